"""A fire with Järnvilja, Sista ansträngning and Läderhud, by plain recursion. A value is as in best_play."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tests.oracles.best_play import Solver, hits, mean
from tests.oracles.core import Body
from tests.oracles.tables import DEAD, STABLE


class Agent(NamedTuple):
    body: Body
    fokus: int
    budget: int
    flames: int = 0
    paid: frozenset = frozenset()
    passed: frozenset = frozenset()
    efforts: int = 0


@dataclass(frozen=True)
class AbleSolver(Solver):
    abilities: tuple = ()

    def offer(self, now, ability, yes, no):
        """`yes` and `no` give the value of going on."""
        if ability not in self.abilities or not now.fokus + now.budget:
            return no(now)
        poorer = now._replace(fokus=now.fokus - 1) if now.fokus else now._replace(budget=now.budget - 1)
        declined, taken = no(now), yes(poorer)
        return taken if taken[0] < declined[0] - 1e-12 else declined

    def iron_will(self, now, condition, suffers, then):
        if not suffers or condition in now.paid | now.passed:
            return then(now)

        def no(now):
            return then(now._replace(passed=now.passed | {condition}))

        if now.body.ladder != STABLE:
            return no(now)
        return self.offer(now, "jarnvilja", lambda now: then(now._replace(paid=now.paid | {condition})), no)

    def ignores(self, now, condition):
        return condition in now.paid and now.body.ladder == STABLE

    def new_round(self, now, up, down):
        def effort(now):
            if self.is_up(now.body) or self.ignores(now, "down"):
                return up(now)
            if now.efforts == 3:
                return down(now)
            return self.offer(
                now,
                "sista_anstrangning",
                lambda now: up(now._replace(efforts=now.efforts + 1)),
                lambda now: down(now._replace(efforts=3)),
            )

        return self.iron_will(now, "down", not self.is_up(now.body), effort)

    def fire(self, value, rounds, rounds_after):
        @cache
        def at(time, now):
            is_inside = time < rounds
            if now.body.ladder == DEAD or time == rounds + rounds_after or not (is_inside or now.flames):
                return self.end(now.body)

            def burn(now):
                return self.offer(
                    now, "laderhud", lambda now: burnt(time, now, 1), lambda now: burnt(time, now, 0)
                )

            def roll(now):
                lost = now.body.kp > self.talighet and not self.ignores(now, "wounded")

                def rolled(successes, fokus, budget):
                    flames = max(now.flames - max(successes - lost, 0), 0)
                    after = now._replace(flames=flames, fokus=fokus, budget=budget)
                    return burn(after) if flames else self.end(now.body)

                return self.roll(self.fysik + self.smidighet, now.fokus, now.budget, rolled)

            def act(now):
                return self.iron_will(now, "wounded", now.body.kp > self.talighet, roll)

            return self.new_round(now, burn if is_inside else act, burn)

        @cache
        def burnt(time, now, hardened):
            def struck(hit):
                lit = time < rounds and (hit.kp >= 3 or any(row.ignites for row in hit.rows))
                body = self.struck(now.body, hit)._replace(bleeding=0)
                return at(time + 1, now._replace(body=body, flames=3 if lit else now.flames))

            strength = max(value, now.flames) if time < rounds else now.flames
            return mean((p, struck(hit)) for p, hit in hits(strength, self.skydd + hardened, "eld"))

        return at(0, Agent(Body(self.kp), self.momentum, self.stress_budget))
