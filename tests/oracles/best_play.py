"""Best play by plain recursion, one die at a time. It shares nothing with rpgrules.

A value is (loss, chance of the worst outcome, chance of no komplikation).
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tests.oracles.core import Body, Character, blow
from tests.oracles.tables import ACUTE, DEAD, DYING, STABLE, STRESS

LOSS = {"fit": 0, "wounded": 1e-4, "unconscious": 1e-3, "dying": 0.01, "acute": 0.1, "dead": 1}


@cache
def pool(dice):
    """{(successes, twelves, any one): chance}"""
    found = Counter({(0, 0, False): 1.0} if not dice else {})
    for (hits, twelves, one), chance in pool(dice - 1).items() if dice else ():
        for face in range(1, 13):
            found[hits + (face >= 10), twelves + (face == 12), one or face == 1] += chance / 12
    return found


def mean(weighted):
    weighted = list(weighted)
    return tuple(sum(chance * value[n] for chance, value in weighted) for n in range(len(weighted[0][1])))


def ending(loss):
    return loss, float(loss >= 1), 1.0


@cache
def hits(value, skydd, table):
    die = blow(value, skydd, (table,))
    return [(count / die.denominator(), hit) for hit, count in die.items()]


@dataclass(frozen=True)
class Solver(Character):
    momentum: int = 1
    stress_budget: int = 0
    stabilitet: int = 3
    twelve_now: bool = True

    def roll(self, dice, fokus, budget, then):
        """`then(successes, fokus, budget)` is the value of going on. Every number of dice is tried."""
        then = cache(then)

        def buying(bought, successes, twelves):
            spendable = min(fokus + twelves, 12) if self.twelve_now else fokus
            paid = min(bought, spendable)
            left = spendable - paid + (0 if self.twelve_now else twelves)
            return mean(
                (chance, (*value[:2], 0 if one else value[2]))
                for (more, tops, one), chance in pool(bought).items()
                for value in [then(successes + more, min(left + tops, 12), budget - (bought - paid))]
            )

        @cache
        def best(successes, twelves):
            spendable = min(fokus + twelves, 12) if self.twelve_now else fokus
            options = [
                buying(n, successes, twelves) for n in range(spendable + min(budget, self.stabilitet) + 1)
            ]
            least = min(value[0] for value in options)
            return next(value for value in options if value[0] <= least + 1e-12)

        return mean(
            (chance, best(successes, twelves)) for (successes, twelves, _), chance in pool(dice).items()
        )

    def end(self, body):
        return ending(LOSS[self.condition(body)])

    def is_up(self, body):
        return body.ladder != DEAD and not body.knocked_out and body.kp <= 2 * self.talighet

    def check(self, dice, needed):
        return self.roll(dice, self.momentum, self.stress_budget, lambda s, *_: ending(s < needed))

    def dosing(self, dice, dying):
        def then(successes, *_):
            return mean((1 / 12, ending(face >= dying + successes)) for face in range(1, 13))

        return self.roll(dice, self.momentum, self.stress_budget, then)

    def falls(self, lengths):
        @cache
        def fall(index, body, fokus, budget):
            if index == len(lengths) or body.ladder == DEAD:
                return self.end(body)

            def land(successes, fokus, budget):
                left = max(lengths[index] - max(successes - (body.kp > self.talighet), 0), 0)
                return landed(index, body, left, fokus, budget)

            if not self.is_up(body):
                return land(0, fokus, budget)
            return self.roll(self.fysik + self.smidighet, fokus, budget, land)

        @cache
        def landed(index, body, left, fokus, budget):
            return mean(
                (p, fall(index + 1, self.struck(body, hit), fokus, budget))
                for p, hit in hits(left, 0, "kross")
            )

        return fall(0, Body(self.kp), self.momentum, self.stress_budget)

    def fire(self, value, rounds_after):
        @cache
        def burning(rounds, body, flames, fokus, budget):
            if not rounds or not flames or body.ladder == DEAD:
                return self.end(body)

            def smothered(successes, fokus, budget):
                left = max(flames - max(successes - (body.kp > self.talighet), 0), 0)
                return burn(rounds, body, left, fokus, budget)

            if not self.is_up(body):
                return smothered(0, 0, 0)
            return self.roll(self.fysik + self.smidighet, fokus, budget, smothered)

        @cache
        def burn(rounds, body, flames, fokus, budget):
            return mean(
                (p, burning(rounds - 1, self.struck(body, hit)._replace(bleeding=0), flames, fokus, budget))
                for p, hit in hits(flames, self.skydd, "eld")
            )

        return mean(
            (
                p,
                burning(
                    rounds_after, self.struck(Body(self.kp), hit), 3 * lit, self.momentum, self.stress_budget
                ),
            )
            for p, hit in hits(value, self.skydd, "eld")
            for lit in [hit.kp >= 3 or any(row.ignites for row in hit.rows)]
        )

    def privation(self, intervals, needed):
        @cache
        def interval(left, failures, budget):
            if not left:
                return ending(failures)
            need = min(needed + (failures > 0), 3)
            return self.roll(
                self.talighet,
                self.momentum,
                budget,
                lambda s, _, b: interval(left - 1, failures + (s < need), b),
            )

        return interval(intervals, 0, self.stress_budget)

    def dying(self, grade, minutes, treatments, dice, needed, medic_fokus):
        """Survival rolls in each of the minutes, and after those in `treatments` a medic's roll."""

        @cache
        def minute(now, ladder, fokus, medic, budget):
            if ladder in (STABLE, DEAD) or now == minutes:
                return ending((0, 0.01, 0.1, 1)[ladder])
            if now and not now % 60:
                fokus = medic = self.momentum

            def survived(successes, fokus, budget):
                return care(now, max(ladder - (successes - 1) // 2, 0), fokus, medic, budget)

            if ladder == ACUTE or (ladder == DYING and not now % 60):
                return self.roll(self.talighet, fokus, budget, survived)
            return care(now, ladder, fokus, medic, budget)

        @cache
        def care(now, ladder, fokus, medic, budget):
            if now not in treatments or ladder in (STABLE, DEAD):
                return minute(now + 1, ladder, fokus, medic, budget)

            def treated(successes, _left, _budget):
                # No treatment follows another in the same scene.
                return minute(now + 1, max(ladder - successes * (successes >= needed), 0), fokus, 0, budget)

            return self.roll(dice, medic, 0, treated)

        # From the end, so that the recursion stays shallow.
        for now in range(minutes - 10, 0, -10):
            for ladder in (DYING, ACUTE):
                minute(now, ladder, self.momentum, 0, self.stress_budget)
        return minute(0, grade, self.momentum, medic_fokus, self.stress_budget)


class Burning(NamedTuple):
    body: Body
    fokus: int
    flames: int = 0
    stress: int = 0
    agitated: bool = False
    shaken: bool = False
    panicked: bool = False
    rows: frozenset = frozenset()
    """Those of the fire table that make rolls harder."""


# The successes that a row of the fire table costs at least. Row 10 is a step harder instead.
FLOORS = {"agility": {5: 1, 8: 2, 9: 2, 11: 2}, "will": {5: 1, 11: 2}}


@dataclass(frozen=True)
class StrainedSolver(Solver):
    """With `strain=played`. A value is (loss, dead, and of survivors: Stress gained, bleeding)."""

    def fire(self, value, rounds_after):
        start = Burning(Body(self.kp), self.momentum)

        @cache
        def in_round(left, now):
            if not left or not now.flames or now.body.ladder == DEAD:
                lives = now.body.ladder != DEAD
                return *self.end(now.body)[:2], now.stress * lives, float(now.body.bleeding > 0)

            def burn(now):
                return burnt(left - 1, now, now.flames)

            if not self.is_up(now.body):
                return burn(now)
            if now.shaken:
                return burn(now._replace(shaken=False))
            lost = self.lost(now, "will" if now.panicked else "agility")
            if now.panicked:
                needed = min(1 + lost, 3)
                return self.act(now, 2 * self.vilja, needed, lambda s: {"panicked": s < needed}, burn)
            dice, useful = self.fysik + self.smidighet, lost + now.flames
            return self.act(now, dice, useful, lambda s: {"flames": min(useful - s, now.flames)}, burn)

        @cache
        def burnt(left, now, value):
            def struck(hit):
                body = self.struck(now.body, hit)
                gain = (hit.kp > 0) + (now.body.kp <= self.talighet < body.kp)
                lit = now is start and (hit.kp >= 3 or any(row.ignites for row in hit.rows))
                rows = now.rows | {hit.row_number} & {10, *FLOORS["agility"]}
                hurt = now._replace(body=body, flames=3 if lit else now.flames, rows=rows)
                gain += STRESS["eld"].get(hit.row_number, 0)
                return self.stressed(hurt, gain, lambda now: in_round(left, now))

            return mean((chance, struck(hit)) for chance, hit in hits(value, self.skydd, "eld"))

        return burnt(rounds_after, start, value)

    def lost(self, now, kind):
        steps = (now.body.kp > self.talighet) + now.agitated + (10 in now.rows)
        return max([steps, *(FLOORS[kind].get(row, 0) for row in now.rows)])

    def act(self, now, dice, useful, changes, then):
        @cache
        def done(successes, fokus, one):
            return self.stressed(now._replace(fokus=fokus, **changes(successes)), one, then)

        @cache
        def best(successes, fokus):
            options = [
                mean(
                    (chance, done(min(successes + more, useful), min(fokus - bought + tops, 12), one))
                    for (more, tops, one), chance in pool(bought).items()
                )
                for bought in range(1 + fokus * (successes < useful))
            ]
            least = min(value[0] for value in options)
            return next(value for value in options if value[0] <= least + 1e-12)

        return mean(
            (chance, best(successes, min(now.fokus + tops, 12)))
            for (successes, tops, _), chance in pool(dice).items()
        )

    def stressed(self, now, gain, then):
        before, passed = (max(total - 1, 0) // self.stabilitet for total in (now.stress, now.stress + gain))
        now = now._replace(stress=now.stress + gain)
        if passed == before or not self.is_up(now.body):
            return then(now)
        rows = {5: {"shaken": True}, 6: {"agitated": True}, 8: {"panicked": True}, 9: {"panicked": True}}
        rows |= dict.fromkeys((1, 2), {"fokus": min(now.fokus + 1, 12)})  # noqa: RUF024
        return mean((1 / 12, then(now._replace(**rows.get(face + passed, {})))) for face in range(12))
