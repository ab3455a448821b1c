"""Best play by plain recursion, one die at a time. It shares nothing with rpgrules.

A value is (loss, chance of the worst outcome, chance of no komplikation).
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from tests.oracles.core import Body, Character, blow
from tests.oracles.tables import ACUTE, DEAD, DYING, STABLE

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
    return tuple(sum(chance * value[n] for chance, value in weighted) for n in range(3))


def ending(loss):
    return loss, float(loss >= 1), 1.0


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
