"""What it adds to the handbook."""

from collections.abc import Iterator, Sequence

from rpgrules.core.chapter import Chances, Chapter, Chart, Lines, Listing, Mark, Span
from rpgrules.core.language import as_percent
from rpgrules.core.results import Odds
from rpgrules.riket.check.practice import PRACTICE
from rpgrules.riket.check.rule import Check
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.words import DIFFICULTIES, DIFFICULTY


def _table(rule: Check) -> Listing:
    successes = rule.replace(spend="never").odds()["successes"]
    header = [
        DIFFICULTY,
        Text("Framgångar som krävs", "Successes needed"),
        Text("Chans med {dice}T12", "Chance with {dice}T12").fill(dice=rule.dice),
    ]
    rows = [
        (level.name, needed, as_percent(successes.at_least(needed)))
        for needed, level in enumerate(DIFFICULTIES)
    ]
    return Listing(header, rows, rule.needed)


def _by_difficulty(pools: Sequence[int]) -> dict[Text, list[float]]:
    sweep = Check(dice=1).sweep("dice", pools)
    return {
        level.name: [odds["successes"].at_least(needed) for odds in sweep]
        for needed, level in enumerate(DIFFICULTIES)
        if needed
    }


def _charts(rule: Check, odds: Odds) -> Iterator[Chart]:
    yield Chances(
        "successes", marks=[Mark(rule.needed - 0.5, Text("lyckas →", "success →"))], faint_below=rule.needed
    )
    yield Lines(
        Text("Chansen att lyckas vid olika antal tärningar", "The chance of success, by number of dice"),
        Text("Tärningar", "Dice"),
        _by_difficulty,
    )


CHAPTER = Chapter(
    Check(dice=6),
    controls=("dice", "difficulty", "expertise", "harder", "helper_dice"),
    spans={"dice": Span(1, 12), "helper_dice": Span(0, 12)},
    table=_table,
    charts=_charts,
    main_output="successes",
    character=(),
    risks={},
    stress="never",
    page=Term("basics", "Grunderna", "The basics"),
    blurb=Text(
        "Slag, svårighet, skada och vägen från Tjänstduglig till död.",
        "Rolls, difficulty, damage and the road from fit to dead.",
    ),
    practice=PRACTICE,
    glossary=__package__,
)
