"""What it adds to the handbook."""

from collections.abc import Iterator

from rpgrules.core.chapter import Chances, Chapter, Chart, Curve
from rpgrules.core.results import Odds
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.damage.rule import Damage


def _charts(rule: Chain, odds: Odds) -> Iterator[Chart]:
    yield Chances("condition")
    yield Chances("kp")
    if rule.uses("permanent_dose"):
        yield Curve()


CHAPTER = Chapter(Chain(steps=[Damage(value=3)]), charts=_charts, risks={})
