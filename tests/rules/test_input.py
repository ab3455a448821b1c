"""What a scenario accepts, and how it refuses the rest."""

import math
import re

import pytest

import rpgrules
from tests.oracles.compare import differences
from tests.rules.contract import KEYS, NAMED_SOURCE, OMEN, REQUIRED, Choice, Number, odds, scenario_of

each_rule = pytest.mark.parametrize("rule", KEYS)

NOT_NUMBERS = [
    math.nan,
    math.inf,
    -math.inf,
    "nan",
    "inf",
    "1e999",
    10**400,
    True,
    False,
    "many",
    "1,2,3",
    [3],
]

SWEDISH_NAMES = {
    ("check", "difficulty"): {"lätt": "easy", "svår": "hard", "mycket svår": "very_hard"},
    ("damage", "table"): {"strålning": "stralning", "övriga": "ovriga"},
    ("fall", "surface"): {"mjukt": "soft", "vatten": "water", "normalt": "normal", "hårt": "hard"},
    ("explosion", "charge"): {"handgranat": "grenade", "dynamitladdning": "dynamite", "bilbomb": "car_bomb"},
    ("sedative", "drug"): {
        "kloroform": "chloroform",
        "barbiturater": "barbiturates",
        "tiopental": "thiopental",
        "morfin": "morphine",
    },
    ("poison", "poison"): {"arsenik": "arsenic", "cyanid": "cyanide", "nervgas": "nerve_gas"},
    ("fire", "size"): {
        "fackla": "torch",
        "eldstad": "hearth",
        "brinnande kläder": "clothes",
        "brinnande rum": "room",
        "eldinferno": "inferno",
    },
    ("rescue", "grade"): {"döende": "dying", "akut döende": "acute"},
    ("radiation", "intensity"): {
        "svag": "weak",
        "måttlig": "moderate",
        "kraftig": "strong",
        "extrem": "extreme",
        "kärnvapenexplosion": "nuclear",
    },
}


def keys_of(rule, kind):
    return {key: allowed for key, allowed in KEYS[rule].items() if isinstance(allowed, kind)}


def refusal(scenario):
    with pytest.raises(ValueError, match=r"\S") as caught:
        rpgrules.scenario(scenario)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def missing_from(message, *words):
    """The words that `message` does not hold as words of their own."""
    message = message.replace("−", "-")
    return [word for word in words if not re.search(rf"(?<!\w){re.escape(str(word))}(?!\w)", message)]


def assert_same_odds(scenario, other):
    assert differences(odds(scenario), odds(other), 0) == {}, scenario


@each_rule
def test_each_limit_is_allowed(rule):
    for key, allowed in keys_of(rule, Number).items():
        for limit in (allowed.low, allowed.high):
            assert odds(scenario_of(rule, **{key: limit}))


@each_rule
def test_a_number_out_of_range_is_refused_with_its_limits(rule):
    for key, allowed in keys_of(rule, Number).items():
        step = 1 if allowed.whole else 0.001
        for value in (allowed.low - step, allowed.high + step, str(allowed.high + step)):
            message = refusal(scenario_of(rule, **{key: value}))
            limits = [] if key == "kp" else [allowed.low, allowed.high]
            assert missing_from(message, key, *limits) == [], message


@pytest.mark.parametrize("kp", [-1, 25, 97])
def test_kp_out_of_range_is_refused_with_the_real_limit(kp):
    assert re.search(r"\b(24|4T)\b", refusal(scenario_of("fall", kp=kp)))


@each_rule
def test_what_is_not_a_finite_number_is_refused(rule):
    for key in keys_of(rule, Number):
        for value in NOT_NUMBERS:
            assert missing_from(refusal(scenario_of(rule, **{key: value})), key) == [], value


@each_rule
def test_a_count_must_be_whole(rule):
    for key, allowed in keys_of(rule, Number).items():
        if allowed.whole:
            for value in (1.5, "1,5"):
                assert missing_from(refusal(scenario_of(rule, **{key: value})), key) == []


@each_rule
def test_an_unknown_choice_is_refused_with_the_choices(rule):
    for key, allowed in keys_of(rule, Choice).items():
        for value in ("perhaps", 7, math.nan, ["hard"]):
            message = refusal(scenario_of(rule, **{key: value})).lower()
            assert missing_from(message, key, *(str(name).lower() for name in allowed.names)) == [], message


@each_rule
def test_an_unknown_key_is_refused_with_the_keys(rule):
    message = refusal(scenario_of(rule, colour="red"))
    assert missing_from(message, "colour", *KEYS[rule]) == [], message


@pytest.mark.parametrize("rule", OMEN)
@pytest.mark.parametrize("change", [{"fysik": 3}, {"same_blow": "stack"}])
def test_the_games_share_no_keys(rule, change):
    assert missing_from(refusal(scenario_of(rule, **change)), *change) == []


@pytest.mark.parametrize("scenario", [{}, {"rule": "quicksand"}, {"rule": None}, {"rule": ["fall"]}], ids=str)
def test_an_unknown_rule_is_refused_with_the_rules(scenario):
    assert missing_from(refusal(scenario), "rule", *KEYS) == []


@pytest.mark.parametrize(
    ("rule", "key"), [(rule, key) for rule in KEYS for key in REQUIRED[rule] if key != "table"]
)
def test_a_required_key_is_asked_for(rule, key):
    scenario = scenario_of(rule)
    del scenario[key]
    assert missing_from(refusal(scenario), key) == []


@pytest.mark.parametrize(("rule", "key"), NAMED_SOURCE.items())
def test_a_named_source_and_a_value_exclude_each_other(rule, key):
    assert missing_from(refusal({**scenario_of(rule), "value": 3}), key, "value") == []


@each_rule
def test_defaults(rule):
    defaults = {key: allowed.default for key, allowed in KEYS[rule].items() if allowed.default is not None}
    plain = rpgrules.scenario(scenario_of(rule))
    assert plain == rpgrules.scenario(scenario_of(rule, **defaults))
    for key, allowed in keys_of(rule, Choice).items():
        if key in defaults:
            other = next(name for name in allowed.names if name != allowed.default)
            assert plain != rpgrules.scenario(scenario_of(rule, **{key: other})), key


@pytest.mark.parametrize(("fysik", "vilja"), [(1, 1), (2, 5), (12, 12)])
def test_the_limit_of_kp_follows_talighet(fysik, vilja):
    limit = 4 * (fysik + vilja)
    standing = scenario_of("fall", height=0, fysik=fysik, vilja=vilja, kp=limit)
    assert odds(standing)["condition"]["unconscious"] == pytest.approx(1)
    assert missing_from(refusal({**standing, "kp": limit + 1}), "kp", limit) == []


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("height", "6,5", 6.5),
        ("height", "6.5", 6.5),
        ("height", " 3 ", 3),
        ("fysik", " 5 ", 5),
        ("fysik", 5.0, 5),
        ("surface", "Hard", "hard"),
        ("surface", " HÅRT ", "hard"),
        ("sharp", "true", True),
        ("sharp", "True", True),
        ("sharp", "ja", True),
        ("tumble", "false", False),
        ("tumble", " Nej ", False),
        ("same_blow", "WORST", "worst"),
    ],
)
def test_a_value_may_be_typed(key, typed, meant):
    assert rpgrules.scenario(scenario_of("fall", **{key: typed})) == rpgrules.scenario(
        scenario_of("fall", **{key: meant})
    )


@pytest.mark.parametrize("change", [{"value": "-3"}, {"value": "−3"}, {"value": -3, "die": "1t10"}], ids=str)
def test_a_negative_value_and_a_die_may_be_typed(change):
    assert_same_odds(scenario_of("complication", **change), scenario_of("complication", value=-3))


@each_rule
def test_a_whole_scenario_may_be_text(rule):
    ends = {key: allowed.names[-1] for key, allowed in keys_of(rule, Choice).items()}
    scenario = scenario_of(rule, **ends)
    assert_same_odds({key: str(value) for key, value in scenario.items()}, scenario)


@pytest.mark.parametrize(("rule", "key"), SWEDISH_NAMES)
def test_a_choice_may_have_its_swedish_name(rule, key):
    for swedish, name in SWEDISH_NAMES[rule, key].items():
        assert_same_odds(scenario_of(rule, **{key: swedish}), scenario_of(rule, **{key: name}))


def test_the_callers_mapping_is_left_alone():
    typed = {"rule": "fall", "height": "6,5"}
    rpgrules.scenario(typed)
    assert typed == {"rule": "fall", "height": "6,5"}
