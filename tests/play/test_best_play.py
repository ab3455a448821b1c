"""Best play against a plain recursive solver, and what must hold of it."""

from collections import Counter

import pytest

from rpgrules import (
    Aftermath,
    Chain,
    Check,
    Chockslag,
    Damage,
    Explosion,
    Fall,
    Fire,
    InputError,
    Privation,
    Rescue,
    Sedative,
    Trial,
)
from rpgrules.core.limits import safe_limit
from tests.oracles.best_play import LOSS, Solver, StrainedSolver
from tests.oracles.compare import differences
from tests.oracles.tables import ACUTE, DYING

BEST = {"spend": "best", "momentum": 3}
PLAYS = [
    {"momentum": 3},
    {"momentum": 1, "stress_budget": 4, "stabilitet": 2},
    {"momentum": 2, "twelve_now": False},
]
plays = pytest.mark.parametrize("play", PLAYS, ids=["plain", "stress", "twelves_later"])


def loss(odds, output="condition"):
    return sum(LOSS.get(name, 0) * chance for name, chance in odds[output].items())


def agrees(value, expected_loss, worst, odds):
    assert (expected_loss, worst, 1 - odds["komplikation"]) == pytest.approx(value, abs=1e-10)


@plays
def test_a_check(play):
    odds = Check(dice=4, difficulty="very_hard", spend="best", **play).odds()
    agrees(Solver(**play).check(4, 3), 1 - odds["success"], 1 - odds["success"], odds)


@pytest.mark.parametrize("dice", [7, 11])
def test_a_check_whose_purchases_fit_no_matrix(dice):
    play = {"momentum": 3, "stress_budget": 4}
    odds = Check(dice=dice, spend="best", **play).odds()
    agrees(Solver(**play).check(dice, 1), 1 - odds["success"], 1 - odds["success"], odds)


def test_dosing_with_much_to_spend_on_many_successes():
    """Thirteen doses of chloroform stop the breathing on -1 or more."""
    play = {"stress_budget": 2, "twelve_now": False}
    dose = Sedative(drug="chloroform", doses=13, dosing="layman", doser_dice=11)
    odds = dose.replace(spend="best", fokus=12, **play).odds()
    agrees(Solver(momentum=12, **play).dosing(11, -1), odds["effect"]["acute"], odds["effect"]["acute"], odds)


def test_a_check_by_hand():
    """One die and 1 Fokus: a success, or a miss and then a bought success."""
    odds = Check(dice=1, spend="best").odds()
    assert (odds["success"], odds["komplikation"]) == pytest.approx((1 / 4 + 3 / 4 / 4, 3 / 4 / 12))


@plays
def test_dosing(play):
    odds = Sedative(drug="chloroform", doses=3, dosing="layman", spend="best", **play).odds()
    agrees(Solver(**play).dosing(6, 9), odds["effect"]["acute"], odds["effect"]["acute"], odds)


@plays
def test_two_falls_share_the_fokus(play):
    odds = Chain(steps=[Fall(height=4), Fall(height=8)], kp=4, spend="best", **play).odds()
    agrees(Solver(kp=4, **play).falls([2, 4]), loss(odds), odds["condition"]["dead"], odds)


@pytest.mark.parametrize(("skydd", "rounds"), [(0, 12), (1, 2)])
def test_fire(skydd, rounds):
    odds = Fire(size="room", rounds_after=rounds, skydd=skydd, fysik=2, vilja=2, **BEST).odds()
    value = Solver(momentum=3, skydd=skydd, fysik=2, vilja=2).fire(4, rounds)
    agrees(value, loss(odds), odds["condition"]["dead"], odds)


def test_fire_with_its_stress_played():
    who = {"fysik": 2, "smidighet": 1, "vilja": 1, "stabilitet": 1, "momentum": 1}
    odds = Fire(size="hearth", rounds_after=2, spend="best", strain="played", **who).odds()
    stress = sum(gained * chance for gained, chance in odds["stress"].items())
    found = loss(odds), odds["condition"]["dead"], stress, odds["bleeding"]["light"]
    assert found == pytest.approx(StrainedSolver(**who).fire(2, 2), abs=1e-10)
    assert min(found) > 1e-3


@plays
def test_privation(play):
    odds = Privation(intervals=4, harsh=True, spend="best", **play).odds()
    failures = odds["failures"]
    agrees(
        Solver(**play).privation(4, 2), sum(n * p for n, p in failures.items()), failures.at_least(1), odds
    )


@pytest.mark.parametrize(
    ("grade", "wait", "play"),
    [(ACUTE, 3, PLAYS[1]), (ACUTE, 8, PLAYS[2]), (DYING, 60, {"momentum": 2, "fysik": 1, "vilja": 1})],
)
def test_rescue(grade, wait, play):
    name = "acute" if grade == ACUTE else "dying"
    odds = Rescue(grade=name, wait=wait, medic_dice=5, medic_fokus=4, spend="best", **play).odds()
    value = Solver(**play).dying(grade, wait + 1, (wait,), 5, 3, 4)
    agrees(value, loss(odds, "state"), odds["state"]["dead"], odds)


def test_an_aftermath_with_both_attempts():
    keys = {
        "state": "acute",
        "help_after": 2,
        "hospital": 66,
        "medicine_dice": 3,
        "medic_fokus": 0,
        "fysik": 1,
        "vilja": 1,
    }
    odds = Aftermath(steps=[Damage(value=0)], spend="best", momentum=2, **keys).odds()
    _, dead, calm = Solver(momentum=2, fysik=1, vilja=1).dying(ACUTE, 66, (2, 62), 3, 2, 0)
    assert (odds["fate"]["dead"], 1 - odds["komplikation"]) == pytest.approx((dead, calm), abs=1e-10)


@pytest.mark.parametrize(
    "rule",
    [
        Fall(height=14),
        Fire(size="room", rounds_after=4),
        Trial(difficulty="hard", otherwise=[Fall(height=12)]),
    ],
    ids=lambda rule: rule.name,
)
def test_more_fokus_never_raises_the_loss(rule):
    losses = [loss(rule.odds()), *map(loss, rule.replace(spend="best").sweep("fokus", [0, 1, 2, 5, 12]))]
    assert losses == sorted(losses, reverse=True)
    assert losses[-1] < losses[0] / 1.5


@pytest.mark.parametrize(
    ("rule", "output"),
    [
        (Check(dice=3, difficulty="hard", **BEST), "successes"),
        (Fall(height=10, kp=3, strain="played", **BEST), "stress"),
        (Rescue(wait=1, medic_dice=3, **BEST), "state"),
        (Chockslag(factor=4, stress_budget=2, **BEST), "stress"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_rolls_that_follow_the_advice_follow_the_odds(rule, output):
    rolls, odds = [rule.roll(seed) for seed in range(300)], rule.odds()
    seen = Counter(roll[output] for roll in rolls)
    for count, chance in [
        *((seen[key], p) for key, p in odds[output].items()),
        (sum(r["komplikation"] for r in rolls), odds["komplikation"]),
    ]:
        assert abs(count - 300 * chance) <= 4 * (300 * chance * (1 - chance)) ** 0.5 + 1


@pytest.mark.parametrize(
    ("rule", "key", "points"),
    [
        (Fire(size="room", **BEST), "rounds_after", [0, 1, 3, 30]),
        (Fire(size="torch", fysik=1, vilja=2, rounds_after=2, strain="played", **BEST), "rounds", [1, 2]),
        (Rescue(medic_dice=4, **BEST), "wait", [0, 1, 9, 59, 60, 61, 125]),
        (Privation(intervals=1, stress_budget=2, strain="counted", **BEST), "intervals", [1, 2, 5]),
        (Aftermath(steps=[Fall(height=16)], surgery_dice=6, **BEST), "help_after", [0, 5]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_point_of_a_sweep_has_its_own_best_play(rule, key, points):
    for point, odds in zip(points, rule.sweep(key, points), strict=True):
        assert differences(odds.to_dict(), rule.at(key, point).odds().to_dict()) == {}, point


def test_the_reverse_question_counts_on_fokus():
    fall = Fall(height=1, fokus=8, **BEST)
    highest = safe_limit(fall, "condition", "dead", 0.01).stretches[0].high
    assert fall.at("height", highest).odds()["condition"]["dead"] <= 0.01
    assert fall.at("height", highest + 0.1).odds()["condition"]["dead"] > 0.01
    assert highest > safe_limit(Fall(height=1), "condition", "dead", 0.01).stretches[0].high


def test_a_rule_says_when_fokus_cannot_matter():
    blast = Explosion(value=6, distance=1)
    assert "damage dice" in blast.why_no_fokus().en
    assert differences(blast.replace(**BEST).odds().to_dict(), blast.odds().to_dict()) == {}
    assert Fall(height=6, tumble=False).why_no_fokus()
    assert not Fall(height=6).why_no_fokus()
    assert not blast.replace(abilities="Läderhud").why_no_fokus()


def test_too_much_is_refused_with_what_to_reduce(monkeypatch):
    monkeypatch.setattr("rpgrules.engine.planner.MOST_LINKS", 1000)
    with pytest.raises(InputError, match="stress_budget"):
        Fire(size="room", **BEST).odds()
