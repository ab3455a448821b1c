"""Pools, blows and the dying ladder of I Rikets Tjänst."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from icepool import Die, Vector, d12

from tests.oracles.tables import ACUTE, DEAD, LAST_ROW, STABLE, Row, row

NEED = {"easy": 0, "normal": 1, "hard": 2, "very_hard": 3}
SUCCESS = d12.map(lambda face: int(face >= 10)).simplify()
SUCCESS_AND_TWELVE = d12.map(lambda face: Vector([int(face >= 10), int(face == 12)]))


class Body(NamedTuple):
    kp: int
    ladder: int = STABLE
    knocked_out: bool = False
    bleeding: int = 0


CORPSE = Body(0, DEAD)


class Blow(NamedTuple):
    kp: int
    rows: tuple[Row, ...] = ()
    row_number: int = 0


@cache
def blow(value, skydd, tables):
    """A die of Blows. A critical hit rolls once on each of `tables`."""

    def with_rows(successes, twelves):
        kp = max(value + successes - skydd, 0)
        hit = Die([Blow(kp)])
        if twelves and kp:
            number = (d12 + twelves - 1).clip(None, LAST_ROW)
            for table in tables:
                hit = hit.map(lambda hit, table=table: number.map(lambda n: _add_row(hit, table, n)))
        return hit

    return (value @ SUCCESS_AND_TWELVE).map(with_rows, star=True)


def _add_row(hit, table, number):
    found = row(table, number)
    extra_kp = d12 if found.throws else Die([0])
    return extra_kp.map(lambda extra: Blow(hit.kp + extra, (*hit.rows, found), hit.row_number or number))


def climb(ladder, grade):
    if grade == STABLE:
        return ladder
    return grade if ladder == STABLE or grade == DEAD else min(ladder + 1, DEAD)


@dataclass(frozen=True)
class Character:
    """The character's keys and the ruling switches."""

    fysik: int = 3
    smidighet: int = 3
    vilja: int = 3
    skydd: int = 0
    kp: int = 0
    impaired: bool = False
    same_blow: str = "stack"
    fall_armour: bool = False
    halving: str = "down"
    blast_edge: str = "beyond"
    burn_order: str = "action_first"
    expert_success: str = "counts"
    radiation_timing: str = "hourly"

    @property
    def talighet(self):
        return self.fysik + self.vilja

    def halve(self, number):
        return (number + (self.halving == "up")) // 2

    def agility(self, body):
        """The successes that count on Fysik + Smidighet."""
        if body.knocked_out or body.kp > 2 * self.talighet:
            return Die([0])
        harder = (body.kp > self.talighet) + self.impaired
        return ((self.fysik + self.smidighet) @ SUCCESS - harder).clip(0, None)

    def struck(self, body, hit):
        kp = body.kp + hit.kp
        grades = [ACUTE] if body.kp <= 3 * self.talighet < kp else []
        grades += [found.grade for found in hit.rows]
        if self.same_blow == "worst":
            grades = [max(grades, default=STABLE)]
        ladder = body.ladder
        for grade in grades:
            ladder = climb(ladder, grade)
        if ladder == DEAD or kp > 4 * self.talighet:
            return CORPSE
        knocked_out = body.knocked_out or any(found.knocks_out for found in hit.rows)
        return Body(kp, ladder, knocked_out, max([body.bleeding, *(found.bleeding for found in hit.rows)]))

    def condition(self, body):
        if body.ladder != STABLE:
            return ("dying", "acute", "dead")[body.ladder - 1]
        if body.knocked_out or body.kp > 2 * self.talighet:
            return "unconscious"
        return "wounded" if body.kp > self.talighet else "fit"


def bleeding(body):
    return ("none", "light", "heavy")[body.bleeding]


def shares(die, label=lambda outcome: outcome):
    """The distribution of `label(outcome)`, keyed as in `to_dict()`."""
    labelled = die.map(lambda outcome: str(label(outcome)), star=False)
    return {name: count / labelled.denominator() for name, count in labelled.items()}


def chance(die, holds):
    return sum(count for outcome, count in die.items() if holds(outcome)) / die.denominator()
