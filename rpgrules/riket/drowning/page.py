"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter, Curve, Listing, Remark, Span
from rpgrules.core.language import as_percent
from rpgrules.core.limits import safe_limit
from rpgrules.core.units import amount, duration
from rpgrules.riket.drowning.practice import PRACTICE
from rpgrules.riket.drowning.rule import Drowning
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.rolls import SECONDS_PER_ROUND
from rpgrules.riket.pieces.words import OR_WORSE

_MILESTONES = (
    ("wounded", 0.5),
    ("dying", 0.1),
    ("unconscious", 0.5),
    ("dead", 0.1),
    ("dead", 0.5),
    ("dead", 0.99),
)
_THEN_RESCUE = Text("Uppe ur vattnet men livlös? Se Räddning.", "Pulled out but lifeless? See Rescue.")


def _table(rule: Drowning) -> Listing:
    """How long do we have? The first round at which each risk is reached."""
    events = [(rule.breath, Text("Luften är slut", "The air is gone"))]
    for level, chance in _MILESTONES:
        below = safe_limit(rule, "condition", level, chance - 1e-9).stretches
        name = Text("{condition}: minst {chance}", "{condition}: at least {chance}").fill(
            condition=OR_WORSE[level], chance=as_percent(chance)
        )
        # What holds from the start did not happen in the water.
        if below:
            events.append((int(below[0].high) + 1, name))
    events.sort(key=lambda event: event[0])
    rows = [(amount(n, "rounds"), duration(n * SECONDS_PER_ROUND), name) for n, name in events]
    passed = sum(n <= rule.rounds for n, _ in events)
    return Listing(
        [Text("Efter", "After"), Text("Tid", "Time"), Text("Vad som hänt", "What has happened")],
        rows,
        passed - 1,
    )


CHAPTER = Chapter(
    Drowning(rounds=16),
    spans={"rounds": Span(0, 36)},
    table=_table,
    curve=Curve(Text("Tillståndet runda för runda", "The condition round by round")),
    remarks=lambda rule, odds: [Remark(_THEN_RESCUE, page="rescue")],
    step=Drowning(rounds=10),
    page=Term("drowning", "Drunkning", "Drowning"),
    blurb=Text(
        "Hur länge luften räcker, och vad som händer sedan.", "How long the air lasts, and what happens next."
    ),
    practice=PRACTICE,
    glossary=__package__,
)
