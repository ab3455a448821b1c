"""The errors that users can cause."""

from rpgrules.core.errors import ChoiceNeeded, DiceNeeded, InputError

__all__ = ["ChoiceNeeded", "DiceNeeded", "InputError"]
