"""What it adds to the handbook. Its page is the one that teaches Fokus."""

from collections.abc import Iterator

from rpgrules.core.chapter import Chances, Chapter, Chart, Remark, Span
from rpgrules.core.results import Odds
from rpgrules.riket.fall.rule import Fall
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.trial.practice import PRACTICE
from rpgrules.riket.trial.rule import Trial

_CLIMB = Trial(difficulty="hard", otherwise=[Fall(height=8)])


def _charts(rule: Trial, odds: Odds) -> Iterator[Chart]:
    yield Chances("condition")
    yield Chances("failures")


def _remarks(rule: Trial, odds: Odds) -> Iterator[Remark]:
    if rule.otherwise and rule.spend == "best":
        yield Remark(
            Text(
                "Bästa spel undviker skadan, så det köper inga tärningar bara för att lyckas med slaget.",
                "Best play avoids the harm, so it buys no dice just to succeed at the roll.",
            )
        )


CHAPTER = Chapter(
    _CLIMB.replace(spend="best", momentum=3),
    controls=(
        *("difficulty", "otherwise.height", "rounds"),
        *("first", "second", "expertise", "helper_dice", "failure_stress"),
    ),
    inner=_CLIMB.otherwise[0],
    with_fokus=("inspired",),
    spans={"rounds": Span(1, 6), "otherwise.height": Span(0, 20), "helper_dice": Span(0, 12)},
    charts=_charts,
    remarks=_remarks,
    risks={},
    step=_CLIMB,
    page=Term("fokus", "Fokus"),
    blurb=Text(
        "Köp tärningar nu, eller spara poängen till sedan.", "Buy dice now, or save the point for later."
    ),
    practice=PRACTICE,
    glossary=__package__,
)
