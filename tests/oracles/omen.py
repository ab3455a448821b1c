"""Komplikationer."""

from typing import NamedTuple

from icepool import d6, d8, d10

from tests.oracles.core import chance, shares

DICE = {"1T10": d10, "2T10": 2 @ d10, "2T8": 2 @ d8}
LEVELS = ("failure", "partial", "success", "great", "plus", "plus_plus")
LOWEST_OUTCOMES = (6, 10, 14, 18, 20)
COMPLICATED_OUTCOMES = (6, 7, 10, 11, 14, 15)


class Result(NamedTuple):
    level: int
    complication: bool = False


def _result(value, policy, die):
    def choose(outcome):
        level = sum(outcome >= lowest for lowest in LOWEST_OUTCOMES)
        if outcome not in COMPLICATED_OUTCOMES:
            return Result(level)
        if policy == "npc":
            return d6.map(lambda face: Result(level - 1 if face <= 4 else level))
        return Result(level, True) if policy == "take" else Result(level - 1)

    return (DICE[die] + value).map(choose)


def _outputs(results):
    return {
        "level": shares(results, lambda result: LEVELS[result.level]),
        "complication": chance(results, lambda result: result.complication),
    }


def complication(value, policy="take", die="1T10"):
    return _outputs(_result(value, policy, die))


def opposed(value, defender_value, policy="take", die="1T10", defender_policy="take", penalty=2):
    defence = _result(defender_value, defender_policy, die)
    attack = defence.map(lambda kept: _result(value - penalty * kept.level, policy, die))
    return {**_outputs(attack), "defender_complication": _outputs(defence)["complication"]}
