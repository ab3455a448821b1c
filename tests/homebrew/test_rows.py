import json

import pytest

from rpgrules import RULEBOOK, Character, InputError
from rpgrules.core.limits import safe_limit
from rpgrules.core.telling import tell
from rpgrules.planning.following import following
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.planning.ready_made import new_steps
from tests.homebrew.books import EXAMPLE, EXAMPLE_FILE, brew, odds, rule
from tests.oracles import aftermath, blows, expected_odds, exposure, homebrew
from tests.oracles.compare import differences

ADDED = brew("""
[poison.curare]
name = { sv = "Kurare", en = "Curare" }
value = 7

[sedative.ether]
name = "Eter"
sleep = 7
dying = 12

[charge.mine]
name = "Trampmina"
value = 7

[surface.awning]
name = "Markis"
metres_per_length = 4
lengths_per_success = 1

[fire.forge]
name = "Ässja"
value = 6

[radiation.leak]
name = "Läcka"
hourly = 3
""")
REPLACED = brew("""
poison.arsenic.value = 7
sedative.morphine = { sleep = 7, dying = 12 }
charge.c4.value = 7
surface.soft.metres_per_length = 4
fire.torch.value = 6
radiation.weak.hourly = 3
""")
# The rule and its other keys, the key that chooses, an added row, its name, and a replaced row.
ROWS = [
    ({"rule": "poison", "doses": 2}, "poison", "curare", "kurare", "arsenic"),
    ({"rule": "sedative"}, "drug", "ether", "ETER", "morphine"),
    ({"rule": "explosion", "distance": 3}, "charge", "mine", "Trampmina", "c4"),
    ({"rule": "fall", "height": 23}, "surface", "awning", "Markis", "soft"),
    ({"rule": "fire", "rounds_after": 2}, "size", "forge", "ässja", "torch"),
    ({"rule": "radiation", "hours": 4}, "intensity", "leak", "Läcka", "weak"),
]
EXPECTED = {
    "poison": lambda: blows.poison(value=7, doses=2),
    "sedative": lambda: {"effect": {"affected": 6 / 12, "asleep": 5 / 12, "acute": 1 / 12}},
    "explosion": lambda: blows.explosion(3, value=7),
    "fall": lambda: blows.fall(5, "hard"),
    "fire": lambda: exposure.fire(value=6, rounds_after=2),
    "radiation": lambda: exposure.radiation("strong", 4, gas_mask=True),
}


@pytest.mark.parametrize(("scenario", "key", "added", "name", "replaced"), ROWS)
def test_a_row_is_added_or_replaced(scenario, key, added, name, replaced):
    expected = EXPECTED[scenario["rule"]]()
    for book, row in ((ADDED, added), (ADDED, name), (REPLACED, replaced)):
        brewed = book.scenario(scenario | {key: row})
        assert differences(brewed.odds().to_dict(), expected) == {}
        assert brewed.homebrew
        assert brewed.parameters[key].name_of(getattr(brewed, key)).en.endswith("(homebrew)")
    for book in (RULEBOOK, ADDED):
        untouched = book.scenario(scenario | {key: replaced})
        assert differences(untouched.odds().to_dict(), expected_odds(scenario | {key: replaced})) == {}
        assert not untouched.homebrew
    with pytest.raises(InputError, match=key):
        RULEBOOK.scenario(scenario | {key: added})


def test_a_second_file_builds_on_the_first():
    book = brew("[poison.mine]\nname = 'Mitt'\nvalue = 2\ncritical = 'current'", EXAMPLE)
    expected = blows.damage(2, homebrew.table("........kkaaaax"))
    del expected["row"]
    assert differences(odds(book, "poison", poison="mine"), expected) == {}


def test_a_critical_table_of_ones_own():
    expected = blows.damage(9, homebrew.table("........kkaaaax"), skydd=2)
    assert differences(odds(EXAMPLE, "damage", value=9, table="Ström", skydd=2), expected) == {}


def test_a_replaced_critical_row_changes_every_rule_that_rolls_on_it():
    book = brew("[critical.kross.rows.1-10]\nname = 'Slut'\ngrade = 'dead'")
    # One damage die: a twelve, and then rows 1–10 of 1–12.
    for scenario in ({"rule": "fall", "height": 2, "tumble": False}, {"rule": "damage", "value": 1}):
        assert odds(book, "chain", steps=[scenario])["condition"]["dead"] == pytest.approx(10 / 144)
        assert book.scenario(scenario).homebrew
    assert not rule(book, "poison", value=1).homebrew
    assert all(step.homebrew for name, step in new_steps(book).items() if name == "fall")


def test_the_care_of_ones_own_rows_decides_the_aftermath():
    """The book's Stick table, copied under another key, must fare as Stick does."""
    text = (EXAMPLE_FILE.parents[1] / "riket" / "pieces" / "table.toml").read_text("utf-8")
    rows = text[text.index("[critical.stick.rows.1]") : text.index("[critical.eld]")]
    book = brew("critical.mine.name = 'Mine'\n" + rows.replace("critical.stick", "critical.mine"))
    care = {"medicine_dice": 5, "surgery_dice": 6}
    actual = odds(book, "aftermath", steps="damage value=7 table=mine", hospital=15, expertise=True, **care)
    assert differences(actual, aftermath.fate([(7, "stick")], 1, 15, **care)) == {}


def test_a_fall_length_need_not_be_whole():
    book = brew("[surface.gravel]\nname = 'Grus'\nmetres_per_length = 1.1")
    fall = rule(book, "fall", height=3.3, surface="gravel", tumble=False)
    assert differences(fall.odds().to_dict(), blows.fall(3, "hard", tumble=False)) == {}
    # Three lengths are at most 6 KP, and a fourth can wound. No critical row wounds.
    [stretch] = safe_limit(fall, "damage", 7, 0).stretches
    assert stretch.high == 4.3


@pytest.mark.parametrize("name", ["<script>{tick}{0}{", "%s {name.__class__}", "=1+1 **x** $y$"])
def test_names_stay_text(name):
    level = f"{{ name = '{name}', value = 1 }}"
    book = brew(f"""
        surface.s = {{ name = '{name}', metres_per_length = 1 }}
        critical.c = {{ name = '{name}', rows.1-14 = {{ name = '{name}', about = '{name}' }} }}
        hazard.h = {{ name = '{name}', about = '{name}', critical = 'c', levels.l = {level} }}
    """)
    chain = rule(book, "chain", steps=[{"rule": name}, {"rule": "fall", "height": 0, "surface": name}])
    told = {step.label: tell(step).en for step in chain.roll(faces=[[12], [1]]).trace[:3]}
    assert (chain.explain().sv.count(name), told["critical"].count(name)) == (4, 3)
    assert name in told["hazard"]


def plan_of(book, *steps):
    scene = Scene(name="S", steps=[book.scenario(step) for step in steps])
    return Plan(party=[Character(name="A")], scenes=[scene], book=book)


def test_a_plan_carries_the_homebrew_that_it_uses_and_no_more():
    plan = plan_of(EXAMPLE, {"rule": "shock", "rounds": 2}, {"rule": "fall", "height": 9, "surface": "hay"})
    document = json.loads(text := plan_text(plan))
    carried = {kind: [*rows] for kind, rows in document["homebrew"].items()}
    assert (document["version"], carried) == (
        2,
        {"surface": ["hay"], "critical": ["current"], "hazard": ["shock"]},
    )
    opened = parse_plan(text)
    assert plan_text(opened) == text
    assert [step.odds() for step in opened.scenes[0].steps] == [step.odds() for step in plan.scenes[0].steps]


def test_a_plan_that_uses_none_stays_version_1():
    document = json.loads(plan_text(plan_of(EXAMPLE, {"rule": "fall", "height": 9})))
    assert (document["version"], "homebrew" in document) == (1, False)


def test_a_plans_own_homebrew_holds_until_it_is_told_to_follow_another():
    text = plan_text(
        plan_of(ADDED, {"rule": "poison", "poison": "curare"}, {"rule": "fire", "size": "forge"})
    )
    newer = brew("[poison.curare]\nname = 'Kurare'\nvalue = 2")
    opened = parse_plan(text, newer)
    assert [step.base_value for step in opened.scenes[0].steps] == [7, 6]
    assert [step.base_value for step in following(opened, newer).scenes[0].steps] == [2, 6]


def test_a_row_that_knocks_out_for_hours_is_written_as_minutes():
    book = brew("[critical.kross.rows.1]\nname = 'Out'\nknocks_out = true\nlasts = 'hours'")
    assert rule(book, "damage", value=1, table="kross").roll(faces="12 / 1 / 3")["sheet"]["asleep"] == 180
