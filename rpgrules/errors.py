"""The errors that users can cause."""

from rpgrules.core.errors import DiceNeeded, InputError

__all__ = ["DiceNeeded", "InputError"]
