"""Stress, Sammanbrott, trials and healing, against icepool and by hand."""

from typing import NamedTuple

import pytest
from icepool import Die, d12

from rpgrules import (
    Aftermath,
    Chain,
    Chockslag,
    Damage,
    Drowning,
    Fall,
    Fire,
    Healing,
    Injury,
    Modifier,
    Privation,
    Trial,
)
from rpgrules.core.telling import source_of, tell
from tests.oracles.compare import differences
from tests.oracles.core import CORPSE, SUCCESS, Body, Character, blow, chance, shares
from tests.oracles.tables import DEAD, STRESS

ROWS = {"fokus": (1, 2), "nothing": (3, 4), "skakad": (5,), "uppjagad": (6,), "utbrott": (7,)}
ROWS |= {"panikangest": (8,), "raseri": (9,), "trauma": (10, 11, 12), "worse_trauma": range(13, 99)}


class Mind(NamedTuple):
    body: Body
    stress: int
    cracked: bool = False
    had_row: bool = False
    agitated: bool = False
    failures: int = 0


def stressed(mind, gain, row, conscious=True):
    before, now = (max(total - 1, 0) // 3 for total in (mind.stress, mind.stress + gain))
    mind = mind._replace(stress=mind.stress + gain, cracked=mind.cracked or now > before)
    if now == before or not conscious:
        return Die([mind])
    return (d12 + now - 1).map(
        lambda n: mind._replace(had_row=mind.had_row or n in ROWS[row], agitated=mind.agitated or n == 6)
    )


def expected(minds, start, row):
    def lives(mind):
        return mind.body.ladder != DEAD

    gained = shares(minds, lambda mind: mind.stress - start if lives(mind) else "dead")
    return {
        "stress": {key: share for key, share in gained.items() if key != "dead"},
        "breakdown": chance(minds, lambda mind: lives(mind) and mind.cracked),
        f"breakdown_{row}": chance(minds, lambda mind: lives(mind) and mind.had_row),
    }


@pytest.mark.parametrize("row", ROWS)
def test_drowning_counts_stress(row):
    who = Character(fysik=1, vilja=2)

    def choke(mind, hit):
        if mind.body.ladder == DEAD:
            return mind
        body = who.struck(mind.body, hit)
        gain = 1 + (mind.body.kp <= 3 < body.kp) + STRESS["ovriga"].get(hit.row_number, 0)
        return stressed(mind._replace(body=body), gain, row, body.kp <= 6 and not body.knocked_out)

    minds = Die([Mind(Body(1), 3)])
    for _ in range(3):
        minds = minds.map(
            lambda mind: blow(1, 0, ("ovriga",)).map(lambda hit: choke(mind, hit), star=False), star=False
        )
    odds = Drowning(rounds=6, fysik=1, vilja=2, kp=1, stress=3, strain="counted").odds().to_dict()
    assert differences(odds, expected(minds, 3, row)) == {}


def test_privation_carries_over_into_a_chockslag():
    def endure(mind):
        def outcome(successes):
            failed = successes < 1 + (mind.failures > 0)
            return stressed(mind._replace(failures=mind.failures + failed, agitated=False), failed, "skakad")

        return (6 @ SUCCESS).map(outcome)

    def witness(mind):
        lost = (mind.failures > 0) + mind.agitated
        return (6 @ SUCCESS).map(
            lambda successes: stressed(mind, max(3 - max(successes - lost, 0), 0), "skakad")
        )

    minds = Die([Mind(Body(0), 1)]).map(endure, star=False, repeat=5).map(witness, star=False)
    odds = Chain(steps=[Privation(intervals=5), Chockslag(event="death")], stress=1, strain="played").odds()
    assert differences(odds.to_dict(), expected(minds, 1, "skakad")) == {}


@pytest.mark.parametrize(
    "rule",
    [Fire(size="room", rounds_after=3), Aftermath(steps=[Damage(value=6, table="stick")], surgery_dice=6)],
)
def test_counting_changes_nothing_else(rule):
    assert differences(rule.replace(strain="counted").odds().to_dict(), rule.odds().to_dict()) == {}


def test_sammanbrott_and_burns_stop_one_putting_out_the_flames():
    fire = Fire(value=3, rounds_after=1, stress=3, strain="played")
    assert fire.roll(faces="2 2 2 / 5 / 2 2 2")["still_burning"]
    assert fire.roll(faces="2 2 2 / 8 / 10 2 2 2 2 2 / 2 2 2")["still_burning"]
    assert not fire.roll(faces="2 2 2 / 3 / 10 10 10 2 2 2")["still_burning"]
    # Row 8 makes physical rolls Mycket Svår, which costs two of the three successes.
    assert fire.replace(stress=0).roll(faces="12 2 2 / 8 / 1 / 1 / 10 10 10 2 2 2 / 2 2")["sheet"]["kp"] == 6


def test_a_climb_is_a_check_and_then_a_fall():
    fails = 1 - (6 @ SUCCESS).probability(">=", 2)
    odds, fall = Trial(difficulty="hard", otherwise=[Fall(height=8)]).odds(), Fall(height=8).odds()
    assert odds["failed"] == pytest.approx(float(fails))
    assert odds["condition"].at_least("wounded") == pytest.approx(
        fails * fall["condition"].at_least("wounded")
    )


def test_a_swim_costs_stress_for_each_failure():
    odds = Trial(rounds=3, failure_stress=1, strain="counted").odds().to_dict()
    assert differences(odds, {"stress": shares(3 @ (6 @ SUCCESS).map(lambda n: int(n == 0)))}) == {}


def test_modifiers_move_the_critical_roll():
    for bonus in (-2, 3):
        rows = Damage(value=1, modifiers=[Modifier(name="x", critical=bonus)]).odds().to_dict()["row"]
        wanted = d12.map(lambda face, bonus=bonus: (d12 + bonus).clip(1, 15) if face == 12 else 0)
        assert differences({"row": rows}, {"row": shares(wanted)}) == {}


@pytest.mark.parametrize("care", ["rest", "hospital"])
def test_a_broken_leg_heals_beside_the_kp(care):
    odds = Healing(kp=17, wounds=[Injury(name="Ben", table="kross", row=9)], care=care).odds().to_dict()
    halved = (6 @ SUCCESS) >= 1 if care == "hospital" else Die([False])
    leg = halved.map(lambda yes: (7 * d12 + 1) // 2 if yes else 7 * d12)
    assert differences(odds, {"days": shares(leg.clip(11 if care == "rest" else 6, None))}) == {}


def test_healing_after_a_blow():
    """The hospital is at hand. Kross 1, 2, 4 and 5 leave nothing, and 13 and 14 a loss."""
    units = {3: 1, 6: 1, 7: 7, 8: 7, 9: 7, 10: 7, 11: 30, 12: 30, 13: 30, 14: 30}
    hits = blow(2, 0, ("kross",))
    days = hits.map(lambda hit: (d12 * units.get(hit.row_number, 0)).clip(hit.kp - 1, None), star=False)
    odds = Healing(steps=[Damage(value=2)], kp=5, hospital=0).odds().to_dict()
    loss = chance(hits, lambda hit: hit.row_number in (13, 14))
    assert differences(odds, {"days": shares(days), "permanent_loss": loss}) == {}


@pytest.mark.parametrize(("care", "kp_a_day"), [("rest", 1), ("hospital", 2)])
def test_the_slowest_of_many_wounds_decides(care, kp_a_day):
    """Each row of Övriga that leaves a wound, with the days in its unit and the successes that halve it."""
    wounds = {2: (1, 1), 8: (7, 1), 10: (7, 2), 11: (30, 2), 12: (30, 3), 13: (30, 3), 14: (30, 3)}
    who = Character(fysik=1, vilja=1)

    def time(hit):
        unit, needed = wounds.get(hit.row_number, (0, 0))
        halved = needed <= (6 @ SUCCESS) if care == "hospital" else Die([False])
        return hit, halved.map(lambda yes: (unit * d12 + 1) // 2 if yes else unit * d12)

    hits = blow(1, 0, ("ovriga",)).map(time, star=False)

    def a_round(body, days):
        if body == CORPSE:
            return body, 0
        return hits.map(lambda hit, time: (who.struck(body, hit), max(days, time)), star=True)

    ends = Die([(Body(0), 0)]).map(a_round, star=True, repeat=7)
    days = ends.map(
        lambda body, days: -1 if body == CORPSE else max(days, -((who.talighet - body.kp) // kp_a_day)),
        star=True,
    )
    healing = Healing(steps=[Drowning(rounds=9)], fysik=1, vilja=1, care=care, hospital=0)
    expected = {day: share for day, share in shares(days).items() if day != "-1"}
    assert healing.odds().to_dict()["days"].keys() == expected.keys()
    assert differences(healing.odds().to_dict(), {"days": expected}) == {}


def test_a_roll_names_the_wounds_that_hinder_it():
    """A cracked rib and a punctured lung from before, and then Eld 8, which is worse than Stick 2."""
    old = [
        {"name": "Old", "table": table, "row": row}
        for table, row in [("kross", 6), ("stick", 2), ("stick", 9)]
    ]
    scene = Chain(steps=[Damage(value=1, table="eld"), Trial()], wounds=old, strain="played", stabilitet=6)
    roll = scene.roll(faces="12 / 8 / 1 / 1 / 2 2 2 2 2 2")
    told = {step.label: tell(step).sv for step in roll.trace}
    assert [source_of(step) for step in roll.trace if step.label == "modified"] == ["ruling"]
    assert told["stress"] == "Knäckt revben: +1 Stress."
    assert told["modified"] == (
        "Perforerad lunga: ett steg svårare. Svåra brännskador: minst Mycket Svår, alltså Normal + 2 steg. "
        "Ett ”minst” läggs inte ihop med de andra stegen: det som blir svårast gäller."
    )


def test_a_roll_says_what_its_steps_cost():
    """Sårad and a punctured lung are a step each."""
    lung = {"name": "Lung", "table": "stick", "row": 9}
    fall = Fall(height=2, wounds=[lung], kp=7, strain="played", stabilitet=6)
    told = {step.label: tell(step).en for step in fall.roll(faces="12 12 12 2 2 2").trace}
    assert "successes, but each step harder costs one, which makes 1." in told["tumble"]


@pytest.mark.parametrize(
    ("rule", "before", "acting"),
    [
        (Fire(size="torch", rounds=1, rounds_after=1), [3], {5, 6, 8, 9}),
        (Trial(failure_stress=1), [2] * 6, {6}),
    ],
)
def test_a_played_breakdown_says_so_where_it_changes_nothing(rule, before, acting):
    """Uppjagad is 6. Skakad, Panikångest and Raseri, 5, 8 and 9, take only a fire's rounds."""
    for face in range(5, 13):
        roll = rule.replace(stress=3, strain="played").roll(faces=[before, [face]])
        (told,) = (step for step in roll.trace if step.label == "breakdown")
        assert told.facts["played"] == (face in acting)
