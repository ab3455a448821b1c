"""A roll's steps in words."""

from rpgrules.engine.trace import Step
from rpgrules.text.language import Text
from rpgrules.text.narration import core, hazards, omen  # noqa: F401  Importing them registers their tellers.
from rpgrules.text.narration.hazards import PROGNOSES
from rpgrules.text.narration.telling import TELLERS

__all__ = ["PROGNOSES", "tell"]


def tell(step: Step) -> Text:
    return TELLERS[step.label](**step.facts)
