"""What it adds to the handbook."""

from collections.abc import Iterator

from rpgrules.core.cached_odds import odds_of, sweep_of
from rpgrules.core.chapter import Chances, Chapter, Chart, Curve, Mark, Remark, Span, Timeline, listing
from rpgrules.core.language import as_percent, joined
from rpgrules.core.results import Odds
from rpgrules.riket.fire.practice import PRACTICE
from rpgrules.riket.fire.rule import Fire
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.hazard import INJURIES
from rpgrules.riket.pieces.words import DAMAGE_VALUE

_STEP = Fire(size="hearth", rounds_after=24)
"""A scene counts flames as put out after these rounds, and after twelve some still burn."""
_EACH_ROUND_APART = Text(
    "Varje runda visar bästa spel för en scen som slutar där.",
    "Each round shows best play for a scene that ends there.",
)


def _remarks(rule: Fire, odds: Odds) -> Iterator[Remark]:
    order = "damage_first" if rule.burn_order == "action_first" else "action_first"
    this, other = (
        as_percent(each["condition"]["dead"]) for each in (odds, odds_of(rule.replace(burn_order=order)))
    )
    if this != other:
        contrast = Text(
            "Ordningen avgör mycket. Med ”{order}” är risken att dö {other} i stället för {this}.",
            "The order matters. With “{order}”, the risk of death is {other} instead of {this}.",
        )
        yield Remark(
            contrast.fill(order=rule.parameters["burn_order"].name_of(order), other=other, this=this),
            "ruling",
        )


def _round_by_round(rule: Fire) -> list[Odds]:
    rule = rule.enough_for("condition")
    inside = sweep_of(rule.replace(rounds_after=0), "rounds", range(1, rule.rounds + 1))
    return inside + sweep_of(rule, "rounds_after", range(1, rule.rounds_after + 1))


def _charts(rule: Fire, odds: Odds) -> Iterator[Chart]:
    yield Chances("condition")
    timeline = Timeline(
        Text("Tillståndet runda för runda", "The condition round by round"),
        Text("Runda", "Round"),
        _round_by_round,
    )
    leaving = Mark(rule.rounds + 0.5, Text("ut →", "out →"))
    notes = [
        Text("Vid strecket är man ute ur elden.", "At the line you are out of the fire.")
        if rule.rounds_after
        else None,
        _EACH_ROUND_APART if rule.has_choices else None,
    ]
    yield timeline._replace(marks=[leaving] if rule.rounds_after else (), note=joined(notes))
    yield Curve(Text("Oddsen vid olika lång tid i elden", "How it ends, by rounds in the fire"))


CHAPTER = Chapter(
    Fire(size="room"),
    controls=("rounds", "size", "value", "burn_order", "rounds_after", "extinguish", "smother_dice"),
    spans={
        "rounds": Span(1, 8),
        "rounds_after": Span(0, 24),
        "value": Span(1, 10),
        "smother_dice": Span(0, 12),
    },
    character=("fysik", "smidighet", "vilja", "skydd", *INJURIES),
    table=lambda rule: listing(rule, "size", [DAMAGE_VALUE.name], lambda row: [row.value]),
    looked_up=True,
    charts=_charts,
    remarks=_remarks,
    step=_STEP,
    scenes={Term("archive", "Arkivet brinner", "The archive burns"): [_STEP.replace(rounds=2)]},
    page=Term("fire", "Eld", "Fire"),
    blurb=Text(
        "Att stå i lågorna, fatta eld och släcka.",
        "Standing in the flames, catching fire and putting it out.",
    ),
    practice=PRACTICE,
    glossary=__package__,
)
