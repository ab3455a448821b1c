"""Rolls on a page: from a seed, from real dice, and in words."""

import sys
from collections import Counter

import pytest

from rpgrules import Aftermath, Damage, scenario
from rpgrules.core.language import Text
from rpgrules.core.telling import Told, tell
from rpgrules.display.dice import story
from tests.ui.driver import Driver, about
from tests.ui.pages import OPENINGS, query

BEST = {"spend": "best", "momentum": 3}
INNER_BLEEDING = {"name": "Inre blödning", "table": "stralning", "row": 7}
# Between them, these reach every kind of step.
TOLD = [
    *({"rule": name} | settings for name, settings in OPENINGS.items() if name != "critical"),
    *(
        {"rule": "damage", "value": 14, "table": table, "fysik": 12}
        for table in ("kross", "stick", "eld", "explosion", "gift", "stralning", "ovriga")
    ),
    {"rule": "damage", "value": 30, "table": "stralning"},
    {"rule": "fall", "height": 4, "kp": 13},
    {"rule": "fire", "size": "room", "kp": 9},
    {"rule": "sedative", "drug": "morphine", "dosing": "layman", "respirator": True},
    {"rule": "sedative", "drug": "morphine", "doses": 20, "state": "acute"},
    {"rule": "privation", "intervals": 1, "faltmassig": True},
    {"rule": "radiation", "intensity": "nuclear", "hours": 20, "radiation_timing": "after"},
    {"rule": "complication", "value": 5, "policy": "npc"},
    {"rule": "opposed", "value": 9, "defender_value": 4},
    *(
        {"rule": "mishap", "kind": kind}
        for kind in ("combat", "knowledge", "mobility_damage", "mobility_wear")
    ),
    {"rule": "inflation", "value": 5},
    {
        "rule": "fire",
        "value": 3,
        "rounds_after": 3,
        "smother_dice": 1,
        "strain": "played",
        "stress": 3,
        "fysik": 9,
    },
    {
        "rule": "sedative",
        "drug": "morphine",
        "dosing": "layman",
        "helper_dice": 2,
        "abilities": "precisionsdos",
    }
    | BEST,
    {"rule": "privation", "intervals": 2, "kp": 13, "abilities": "jarnvilja", "inspired": True} | BEST,
    {"rule": "trial", "kp": 7, "abilities": "jarnvilja"} | BEST,
    {"rule": "trial", "kp": 13, "abilities": "jarnvilja, sista_anstrangning"} | BEST,
    {"rule": "trial", "kp": 13, "abilities": "sista_anstrangning"} | BEST,
    {"rule": "damage", "value": 5, "abilities": "laderhud"} | BEST,
    {"rule": "rescue", "medic_dice": 8, "kp": 3, "medic_abilities": "faltkirurg, stridsstabilisering"} | BEST,
    {"rule": "trial", "kp": 13, "failure_stress": 1},
    {"rule": "trial"},
    *({"rule": "chockslag", "factor": 3, "kp": kp} for kp in (0, 13)),
    {"rule": "healing", "care": "hospital", "wounds": [{"name": "Ben", "table": "kross", "row": 9}]},
    {"rule": "healing", "state": "dying", "hospital": 0},
    {"rule": "healing", "bleeding": "light", "medicine_dice": 1, "wounds": [INNER_BLEEDING]},
]
AFTERMATHS = [
    Aftermath(steps=[Damage(value=0)], bleeding="heavy", hospital=3, pressure=who)
    for who in ("anyone", "nobody")
]


def test_every_kind_of_step_is_told_in_both_languages(monkeypatch):
    def in_a_language(text, lang, /, say=Text.__call__, **values):
        assert lang in ("sv", "en"), f"a phrase was noted as a fact, and lost its Swedish: {text}"
        return say(text, lang, **values)

    monkeypatch.setattr(Text, "__call__", in_a_language)
    told = Counter()
    for rule in [*map(scenario, TOLD), *AFTERMATHS]:
        for seed in range(40):
            steps = rule.roll(seed).trace
            for step in steps:
                words = tell(step)
                assert words.sv and words.en
                assert not any(slip in words.sv + words.en for slip in ("{", "None", "True", "Text(", "np."))
                told[step.facts.get("told_as", step.label)] += words.sv != words.en
            assert all(story(steps, lang).count("data-step=") == len(steps) for lang in ("sv", "en"))
    games = [
        module for name, module in sys.modules.items() if name.startswith(("rpgrules.riket", "rpgrules.omen"))
    ]
    assert set(+told) == {
        kind for module in games for kind in vars(module).values() if isinstance(kind, Told)
    }


@pytest.mark.parametrize("lang", ["sv", "en"])
@pytest.mark.parametrize("name", OPENINGS)
def test_a_link_reproduces_a_roll(name, lang):
    page = Driver(name, lang=lang).click("roll")
    assert page.page.select(".rr-die") and page.text(".rr-outcome")
    assert Driver(name, query(page.link), lang).parts == page.parts


@pytest.mark.parametrize("name", OPENINGS)
def test_real_dice_can_be_played_to_the_end_and_linked(name):
    page = Driver(name).click("own_dice")
    while page.page.select(".rr-ask"):
        assert Driver(name, query(page.link)).parts["roll"] == page.parts["roll"]
        page.click("random_throw")
    assert page.text(".rr-outcome")
    assert Driver(name, query(page.link)).parts == page.parts


def test_a_fall_with_real_dice():
    page = Driver("fall", "height=5&surface=hard").click("own_dice")
    assert "Tumble: throw 6T12" in page.text(".rr-ask")
    page.submit("throw", faces="1 2 3 4 5 10")
    assert "Damage dice: throw 4T12" in page.text(".rr-ask")
    page.submit("throw", faces="12, 12, 10, 1").submit("throw", faces="1")
    meanings = [die.get("data-meaning") for die in page.page.select("[data-step=damage] .rr-die")]
    assert meanings == ["twelve", "twelve", "success", None]
    assert "row 2: Andan slagen ur dig" in page.text("[data-step=critical]")
    # 4 + 3 KP passes Tålighet 6: a Stress for the KP, and one for becoming Sårad.
    assert page.text(".rr-outcome") == "Sårad (wounded) · 7 KP in all · +2 Stress"
    assert page.link["faces"] == "1.2.3.4.5.10_12.12.10.1_1"
    assert "Critical hit, Kross (crushing): throw 1T12" in page.click("undo_throw").text(".rr-ask")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Enter"), ("1 2", "takes 3 dice"), ("1 2 13", "13"), ("1 2 <b>", "<b>"), ("0 1 2", "1 to 12")],
)
def test_a_wrong_throw_is_refused_and_the_earlier_ones_are_kept(typed, cause):
    page = Driver("fall", "height=6&faces=1.1.1.1.1.1")
    before = dict(page.parts)
    assert cause in page.submit("throw", faces=typed).problem
    assert page.parts == before


@pytest.mark.parametrize(
    ("name", "link", "first", "corrected"),
    [
        ("fall", "height=6&surface=hard", "1 1 1 1 1 1", "1 1 1 1 1 10"),
        ("opposed", "", "5", "6"),
        ("plan", "play=1", "1 1 1 1", "1 1 1 10"),
    ],
)
def test_a_throw_counts_only_for_the_question_that_was_on_show(name, link, first, corrected):
    page = Driver(name, link).click("own_dice")
    asked = about(page.page.select_one("form[data-action=throw]"))
    assert not page.submit("throw", faces=first).problem
    after = page.link
    assert "had moved on" in page.send(action="throw", fields={"faces": corrected}, **asked).problem
    assert page.link == after


TYPED = {"height": "5", "surface": "hard", "faces": "1.2.3.4.5.10_12.12.10.1"}
RESUME = "[data-action=resume_roll]"


@pytest.mark.parametrize("presses", [["roll"], ["own_dice"], ["skip_to_roll"], ["roll", "roll", "own_dice"]])
def test_real_dice_that_a_press_threw_away_can_be_brought_back(presses):
    page = Driver("fall", query(TYPED))
    for press in presses:
        page.click(press)
    kept = page.page.select_one(RESUME)["data-value"]
    other_kernel = Driver("fall", query(page.link)).send(action="resume_roll", value=kept)
    assert page.click("resume_roll").link == other_kernel.link == TYPED
    assert not page.page.select(RESUME)


@pytest.mark.parametrize(
    ("name", "link"),
    [("fall", query(TYPED)), ("check", "dice=2&faces=3.4"), ("points", "value=5&meetings=1&rolls=1&faces=3")],
)
def test_dice_that_left_the_table_outlast_the_kernel_until_they_are_back(name, link):
    def anew(page):
        return Driver(name, query(page.link), stored=page.stored)

    page = Driver(name, link)
    typed = page.link
    page = anew(page.click("own_dice")).click("resume_roll")
    assert page.link == typed and "faces" in typed
    assert not Driver(name, query({**typed, "faces": ""}), stored=page.stored).page.select(RESUME)


def test_the_button_names_the_first_dice_that_it_brings_back():
    assert Driver("fall", query(TYPED)).click("own_dice").text(RESUME).endswith("(rolled 1 2 3 4 5 10, 12 …)")


def test_bringing_back_real_dice_keeps_those_that_they_replace():
    page = Driver("fall", query(TYPED)).click("own_dice").submit("throw", faces="1 1 1 1 1 1")
    assert page.click("resume_roll").link == TYPED
    assert page.click("resume_roll").link["faces"] == "1.1.1.1.1.1"


def test_real_dice_that_a_setting_threw_away_return_once_it_is_set_back():
    page = Driver("fall", query(TYPED)).set("height", 6).set("height", 7)
    assert page.link["faces"] == "1.2.3.4.5.10" and not page.page.select(RESUME)
    reloaded = Driver("fall", query(page.link), stored=dict(page.stored))
    assert page.set("height", 5).link == TYPED
    assert reloaded.set("height", 5).click("resume_roll").link == TYPED


def test_a_slider_that_passes_many_values_loses_no_dice():
    page = Driver("fire", "size=torch&rounds=6&faces=1_2_3_4_5_6")
    for rounds in (5, 4, 5, 6, 3, 6):
        page.set("rounds", rounds)
    assert page.link["faces"] == "1_2_3_4_5_6"


def test_rolling_again_with_the_pages_own_dice_offers_nothing_back():
    assert not Driver("fall").click("roll").click("roll").page.select(RESUME)


def test_a_changed_setting_clears_the_roll_but_a_changed_view_does_not():
    page = Driver("fall", "height=6&seed=5")
    assert page.set("view", "at_most").page.select(".rr-die")
    assert not page.set("height", 8).page.select(".rr-die")
    assert "seed" not in page.link


def by_hand(name, link, *throws):
    page = Driver(name, link).click("own_dice")
    for faces in throws:
        page.submit("throw", faces=faces)
    return page


@pytest.mark.parametrize(
    ("name", "link", "throws", "before", "shorter", "then"),
    [
        # Six rounds of held breath, then 1 KP and 2 KP.
        ("drowning", "rounds=20", ["1", "10"], "round 9", "rounds=8", "3 KP in all"),
        ("fire", "value=1&rounds=5", ["1"], "round 2", "rounds=1", "1 KP in all"),
        ("fire", "value=3&rounds=5", ["1 1 1"], "round 2", "rounds=1", "Round 1 out of the fire"),
        ("privation", "intervals=9", ["10 1 1 1 1 1"], "interval 2", "intervals=1", "0 KP in all"),
        ("rescue", "wait=9&medic_dice=2", ["10 1 1 1 1 1"] * 2, "minute 2", "wait=1", "throw 2T12"),
    ],
)
def test_real_dice_can_stop_before_the_time_is_up(name, link, throws, before, shorter, then):
    page = by_hand(name, link, *throws)
    assert page.text("[data-action=stop_early]") == f"Stop before {before}"
    key, value = shorter.split("=")
    assert page.click("stop_early").value(key) == value
    assert page.link["faces"] == "_".join(throws).replace(" ", ".")
    assert then in page.text(".rr-roll") and not page.page.select("[data-action=stop_early]")


@pytest.mark.parametrize(
    ("name", "link", "throws"),
    [
        ("rescue", "wait=5&medic_dice=6", ["10 1 1 1 1 1"]),
        ("drowning", "rounds=20", ["12"]),
        ("fire", "value=1&rounds=5", []),
        ("fall", "height=9", []),
    ],
)
def test_no_stop_within_a_round_or_before_the_least_time(name, link, throws):
    page = by_hand(name, link, *throws)
    assert page.page.select("input[name=faces]") and not page.page.select("[data-action=stop_early]")


def test_each_critical_roll_of_a_sharp_landing_names_its_table():
    page = by_hand("fall", "height=3&tumble=false&sharp=true", "12")
    assert "Kross" in page.text(".rr-ask") and "Stick" not in page.text(".rr-ask")
    while "Stick" not in page.text(".rr-ask"):
        page.submit("throw", faces="1")
    assert "Kross" not in page.text(".rr-ask")


def test_a_stop_can_be_taken_back():
    page = by_hand("drowning", "rounds=12", "3", "4")
    before = page.link
    assert page.click("stop_early").click("undo_stop").link == before
    assert page.text("[data-action=stop_early]") == "Stop before round 9"


def test_a_later_twelve_of_cancer_gives_the_total_that_its_prognosis_is_for():
    page = Driver("cancer", "years=2&permanent_dose=1").click("own_dice")
    told = page.submit("throw", faces="12").submit("throw", faces="12").text()
    assert "1 twelve. Fatal in 3–5 years" in told and "1 twelve, 2 in all. Fatal in 12–24 months" in told
