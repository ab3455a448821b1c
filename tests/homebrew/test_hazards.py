import pickle
from collections import Counter
from itertools import product

import pytest

from rpgrules import RULEBOOK, Chain, Character, DiceNeeded, Fall, InputError, Poison, Trial
from rpgrules.core.language import name_of
from rpgrules.core.limits import safe_limit
from rpgrules.core.telling import source_of, tell
from rpgrules.planning.advice import measures
from rpgrules.planning.limits import final_risks
from rpgrules.planning.party_odds import deaths, scene_risk
from rpgrules.planning.plan import Plan, Scene
from tests.homebrew.books import EXAMPLE, brew, odds, rule
from tests.oracles import aftermath
from tests.oracles.compare import differences
from tests.oracles.homebrew import hazard, table
from tests.rules.test_rolls import is_plausible

SHOCK = {"rows": table("........kkaaaax"), "effect": "ends"}
ACID = {"value": 5, "rows": "ovriga", "armour": True, "effect": "lessens", "pool": ("fysik", "smidighet")}
COLD = {"value": 1, "effect": "resists", "difficulty": "hard", "when_unconscious": True}
CHARACTERS = [
    {},
    {"fysik": 1, "vilja": 2, "skydd": 2},
    {"kp": 7, "smidighet": 6, "same_blow": "worst"},
    {"kp": 13},
]


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize(
    ("name", "keys", "recipe"),
    [
        ("shock", {}, SHOCK | {"value": 2}),
        ("shock", {"level": "rail", "rounds": 3}, SHOCK | {"value": 4, "rounds": 3}),
        ("shock", {"level": "line", "rounds": 6}, SHOCK | {"value": 8, "rounds": 6}),
        ("shock", {"value": 1, "rounds": 9}, SHOCK | {"value": 1, "rounds": 9}),
        ("acid", {}, ACID),
        ("acid", {"value": 9, "tries": False}, ACID | {"value": 9, "effect": None}),
        ("cold_aura", {"rounds": 3}, COLD | {"rounds": 3}),
        ("cold_aura", {"rounds": 30}, COLD | {"rounds": 30}),
    ],
)
def test_the_example_agrees_with_the_oracle(name, keys, recipe, character):
    assert differences(odds(EXAMPLE, name, **keys, **character), hazard(**recipe, **character)) == {}


@pytest.mark.parametrize("rounds", [1, 5])
@pytest.mark.parametrize("dice", [True, False])
@pytest.mark.parametrize(
    ("effect", "key", "setting"),
    [("lessens", "per_success", 2), *product(["resists", "ends"], ["difficulty"], ["easy", "very_hard"])],
)
def test_every_kind_of_recipe_agrees_with_the_oracle(effect, key, setting, dice, rounds):
    each_round = rounds > 1 or effect == "ends"
    book = brew(f"""
        [critical.mixed]
        name = "Mixed"
        rows.1-5 = {{ name = "a", bleeding = "light" }}
        rows.6 = {{ name = "b", bleeding = "heavy" }}
        rows.7 = {{ name = "c", extra_kp = true }}
        rows.8-9 = {{ name = "d", knocks_out = true }}
        rows.10-15 = {{ name = "e", grade = "dying" }}
        [hazard.x]
        name = "X"
        value = 3
        dice = {dice}
        {'critical = "mixed"' if dice else ""}
        skydd = true
        each_round = {each_round}
        [hazard.x.roll]
        attributes = ["smidighet", "vilja"]
        effect = "{effect}"
        {key} = "{setting}"
    """)
    keys = {"fysik": 1, "vilja": 2, "smidighet": 4, "skydd": 1, "kp": 2} | (
        {"rounds": rounds} if each_round else {}
    )
    rows = table("LLLLLHtkkdddddd") if dice else None
    roll = {"effect": effect, "pool": ("smidighet", "vilja"), key: setting}
    assert differences(odds(book, "x", **keys), hazard(3, rows, armour=True, **roll, **keys)) == {}


def test_a_cold_aura_by_hand():
    """At Tålighet 2 it takes two successes of two dice, and three lost KP make Sårad."""
    condition = odds(EXAMPLE, "cold_aura", rounds=3, fysik=1, vilja=1)["condition"]
    assert condition["wounded"] == pytest.approx((15 / 16) ** 3)


def test_real_dice_hold_on_and_let_go():
    shock = rule(EXAMPLE, "shock", rounds=9, fysik=1, vilja=3)
    first = [[10, 1], [1, 2, 3, 9]]
    with pytest.raises(DiceNeeded) as stopped:
        shock.roll(faces=first)
    assert (stopped.value.label, stopped.value.count, stopped.value.time) == ("damage", 2, ("rounds", 2))
    # 3 KP and then 2 are over Tålighet 4, so it takes two successes.
    roll = shock.roll(faces=[*first, [1, 1], [10, 11, 1, 1]])
    assert (roll["sheet"]["kp"], roll["condition"], roll["still_held"]) == (5, "wounded", False)
    assert "Sårad: a step harder" in tell(roll.trace[-1]).en


STEPS = [{"rule": "shock", "rounds": 2}, {"rule": "fall", "height": 6}, {"rule": "acid"}]
SCENARIOS = [
    {"rule": "shock", "level": "rail", "rounds": 5, "vilja": 1},
    {"rule": "acid", "value": 9, "skydd": 1, "kp": 7},
    {"rule": "cold_aura", "rounds": 8, "fysik": 1, "vilja": 1},
    {"rule": "poison", "poison": "death_cap"},
    {"rule": "damage", "value": 8, "table": "current"},
    {"rule": "chain", "steps": STEPS},
    {"rule": "aftermath", "steps": STEPS, "medicine_dice": 5, "hospital": 4},
]
each_scenario = pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["rule"])


@each_scenario
def test_rolls_follow_the_odds(scenario):
    brewed = EXAMPLE.scenario(scenario)
    rolls = [brewed.roll(seed) for seed in range(400)]
    for output, exact in brewed.odds().to_dict().items():
        seen = Counter(str(roll[output]) for roll in rolls if roll[output] is not None)
        if not isinstance(exact, int):
            chances = exact if isinstance(exact, dict) else {"True": exact, "False": 1 - exact}
            for outcome in {*seen, *chances}:
                assert is_plausible(seen[outcome], 400, chances.get(outcome, 0)), (output, outcome)


@pytest.mark.parametrize("scenario", SCENARIOS[:5], ids=lambda scenario: scenario["rule"])
def test_no_step_is_badged_as_the_text_and_each_is_told(scenario):
    steps = [step for seed in range(60) for step in EXAMPLE.scenario(scenario).roll(seed).trace]
    assert "text" not in set(map(source_of, steps))
    assert all(tell(step).sv and tell(step).en for step in steps)


def test_the_books_own_step_in_a_chain_is_still_the_text():
    chain = rule(EXAMPLE, "chain", steps="acid tries=no value=1; fall height=2")
    steps = chain.roll(faces=[[1], [10, 1, 1, 1, 1, 1]]).trace
    assert [source_of(step) for step in steps if step.label == "tumble"] == ["text"]
    assert (chain.homebrew, rule(EXAMPLE, "fall", height=2).homebrew) == (True, False)


@each_scenario
def test_a_rule_and_its_results_survive_pickling_and_to_dict(scenario):
    brewed = EXAMPLE.scenario(scenario)
    assert EXAMPLE.scenario(brewed.to_dict()) == brewed
    copy, odds, roll = pickle.loads(pickle.dumps((brewed, brewed.odds(), brewed.roll(3))))
    assert (copy, odds, roll) == (brewed, copy.odds(), copy.roll(3))


@pytest.mark.parametrize(
    ("name", "key", "values"), [("shock", "rounds", [1, 2, 7, 120]), ("acid", "value", [0, 3, 50])]
)
def test_a_sweep_gives_the_odds_of_each_point(name, key, values):
    for value, swept in zip(values, rule(EXAMPLE, name).sweep(key, values), strict=True):
        assert differences(swept.to_dict(), odds(EXAMPLE, name, **{key: value})) == {}


@pytest.mark.parametrize(("name", "key", "recipe"), [("cold_aura", "rounds", COLD), ("acid", "value", ACID)])
def test_the_reverse_question(name, key, recipe):
    [stretch] = safe_limit(rule(EXAMPLE, name), "condition", "dead", 0.05).stretches
    at, past = (hazard(**recipe | {key: stretch.high + more})["condition"].get("dead", 0) for more in (0, 1))
    assert at <= 0.05 < past


def test_a_chain_carries_the_kp_on():
    chain = odds(EXAMPLE, "chain", steps="cold_aura rounds=7 tries=no; shock rounds=4")
    expected = hazard(**SHOCK, value=2, rounds=4, kp=7)
    assert differences(chain, {"condition": expected["condition"]}) == {}


def test_an_aftermath_and_a_scene_agree_with_the_oracle():
    steps = [rule(EXAMPLE, "acid", tries=False), rule(EXAMPLE, "explosion", charge="letter_bomb", distance=0)]
    blows = [(5, "ovriga"), (3, "explosion")]
    expected = aftermath.fate(blows, 1, 20, medicine_dice=7, surgery_dice=7, skydd=1)
    care = {"hospital": 20, "medicine_dice": 7, "surgery_dice": 7, "expertise": True}
    assert differences(odds(EXAMPLE, "aftermath", steps=steps, skydd=1, **care), expected) == {}
    party = [Character(name="A", skydd=1), Character(name="B", analys=4, sinnen=3, expertise="Läkare")]
    scene = Scene(name="S", steps=steps, medic="B", medic_safe=True, hospital=20)
    assert deaths(Plan(party=party), scene).anyone == pytest.approx(expected["fate"]["dead"])


def test_a_plans_questions_reach_a_homebrew_hazard():
    plan = Plan(party=[Character(name="A")], book=EXAMPLE)
    scenes = [Scene(name="S", steps=[rule(EXAMPLE, "shock", level="rail", rounds=n)]) for n in (1, 6)]
    dead = hazard(**SHOCK, value=4, rounds=6)["condition"]["dead"]
    assert scene_risk(plan, scenes[1]).anyone.dead == pytest.approx(dead)
    assert final_risks(plan, scenes[0], 0, [1, 6]) == pytest.approx([deaths(plan, s).anyone for s in scenes])
    assert next(measure for measure in measures(plan, scenes[1]) if measure.key == "tries").saves.anyone > 0.5


def test_a_hazard_is_marked_goes_by_its_names_and_stays_in_its_own_rulebook():
    shock = rule(EXAMPLE, "ELSTÖT", level="third rail, 750 V")
    assert shock == rule(EXAMPLE, "Electric shock", level="rail")
    assert name_of(shock.name_term).sv == "Elstöt (hemmabygge)"
    assert "shock" not in RULEBOOK.rules


def test_two_recipes_with_one_key_share_no_odds():
    books = [brew(f"[hazard.x]\nname = 'X'\nvalue = 2\ndice = false\nskydd = {skydd}") for skydd in (0, 1)]
    plan = Plan(party=[Character(name="A", kp=12, skydd=5)])
    risks = [scene_risk(plan, Scene(name="S", steps=[rule(book, "x")])).anyone.down for book in books]
    assert risks == [1, 0]


@pytest.mark.parametrize(("breakdown", "held"), [(3, False), (6, True)])
def test_a_sammanbrott_from_the_damage_comes_before_the_roll_to_get_free(breakdown, held):
    # 2 KP give the fourth Stress. A 6 is Uppjagad, and then one success is not enough.
    shock = rule(EXAMPLE, "shock", value=2, rounds=1, stress=3, strain="played")
    assert shock.roll(faces=[[1, 1], [breakdown], [10, 1, 1, 1, 1, 1]])["still_held"] is held


@pytest.mark.parametrize(("rounds", "failed"), [(2, 0), (3, 1)])
def test_its_rounds_use_up_sista_anstrangning(rounds, failed):
    book = brew("[hazard.x]\nname = 'X'\nvalue = 1\ndice = false\neach_round = true")
    who = {
        "kp": 13,
        "abilities": "sista_anstrangning",
        "modifiers": [{"name": "Seg", "ignores_wounded": True}],
    }
    steps = f"x rounds={rounds}; trial difficulty=easy otherwise=damage:value=25"
    found = odds(book, "chain", steps=steps, spend="best", momentum=5, **who)
    assert found["condition"].get("dead", 0) == pytest.approx(failed)


@pytest.mark.parametrize(("abilities", "wounded"), [("laderhud", 0), ("", 1)])
def test_laderhud_counts_against_kp_with_no_dice(abilities, wounded):
    """4 + 3 KP is past Tålighet 6, and 4 + 2 is not."""
    book = brew("[hazard.x]\nname = 'X'\nvalue = 3\ndice = false\nskydd = true")
    assert odds(book, "x", kp=4, abilities=abilities, spend="best")["condition"]["wounded"] == wounded


def test_a_hazards_key_is_no_kind_of_roll():
    roll = "roll = {attributes = ['fysik', 'vilja'], effect = 'resists'}"
    book = brew(f"[hazard.survival]\nname = 'X'\nvalue = 3\n{roll}")
    hazard = rule(book, "survival", modifiers=[{"name": "Seg", "roll": "survival", "dice": 3}])
    assert "6T12" in hazard.explain().en
    assert len(hazard.roll(1).faces[0]) == 6


@pytest.mark.parametrize("step", [Fall(height=8), Trial(otherwise=[Fall(height=8)])])
def test_a_step_from_its_class_rolls_on_the_chains_tables(step):
    book = brew('[critical.kross.rows.1-4]\nname = "Aj"\nbleeding = "heavy"')
    typed = rule(book, "chain", steps=[step.to_dict()])
    assert typed.odds()["bleeding"]["heavy"] > 2 * Chain(steps=[step]).odds()["bleeding"]["heavy"]
    assert rule(book, "chain", steps=[step]) == typed.replace(steps=[step]) == typed
    assert typed.sweep("steps", [[step]])[0].to_dict() == typed.odds().to_dict()


@pytest.mark.parametrize("steps", ["fall height=6", [{"rule": "fall", "height": 6}]])
def test_a_class_says_what_reads_steps_as_text(steps):
    with pytest.raises(InputError, match=r"read by scenario\(\)"):
        Chain(steps=steps)


@pytest.mark.parametrize("step", [Poison(poison="arsenic"), Trial(otherwise=[Poison(poison="arsenic")])])
def test_a_step_from_its_class_has_the_chains_rows(step):
    book = brew("[poison.arsenic]\nvalue = 30")
    chain = rule(book, "chain", steps=[step])
    assert chain == rule(book, "chain", steps=[step.to_dict()])
    # 30 KP kill outright, and a trial's six dice fail 0.75 ** 6 of the time.
    assert chain.odds()["condition"]["dead"] == pytest.approx(
        0.75**6 if isinstance(step, Trial) else 1, abs=0.01
    )
