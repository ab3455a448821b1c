"""The game master's bank, kept in the visitor's browser with the rolls that gave its points."""

from collections.abc import Mapping
from itertools import dropwhile
from typing import ClassVar

from rpgrules.core.kinds import as_list
from rpgrules.core.stored_format import StoredFormat
from rpgrules.omen.points.bank import LONGEST_LOG, Bank
from rpgrules.omen.points.bank_file import bank_text, parse_bank
from rpgrules.ui.stored.homebrew import KeepsHomebrew
from rpgrules.ui.stored.storage import restored

BANK_KEY = "rpgrules.points"
ROLLS_KEY = "rpgrules.points.rolls"
_ROLLS = StoredFormat("rpgrules-banked-rolls", 1)


class KeepsBank(KeepsHomebrew):
    stores: ClassVar[tuple[str, ...]] = (BANK_KEY, ROLLS_KEY)
    """Not the homebrew, which cannot change this game, and would hide its first view."""
    bank = Bank()
    bank_is_known = False
    """A first view is made before the browser has said what it holds."""
    _rolls: tuple[str, ...] = ()
    """For each of the log's latest entries, the id of the roll that it banked, or nothing."""

    def restore(self, stored: Mapping[str, str | None]) -> None:
        self.bank, self.bank_is_known = restored(self, stored, BANK_KEY, parse_bank) or Bank(), True
        rolls = restored(self, stored, ROLLS_KEY, parse_rolls) or []
        latest_first = zip(reversed(rolls), reversed(self.bank.log), strict=False)
        self._rolls = tuple(roll if e.action == "complication" else "" for roll, e in latest_first)[::-1]

    def has_banked(self, roll_id: str) -> bool:
        return roll_id in self._rolls

    def keep_bank(self, bank: Bank, roll_id: str = "") -> None:
        """Stores a bank that has one more entry."""
        self._keep(bank, (*self._rolls, roll_id)[-LONGEST_LOG:])

    def undo_last_entry(self) -> None:
        self._keep(self.bank.undo(), self._rolls[:-1])

    def _keep(self, bank: Bank, rolls: tuple[str, ...]) -> None:
        self.bank, self._rolls = bank, tuple(dropwhile(lambda roll: not roll, rolls))
        self.store(BANK_KEY, bank_text(bank))
        self.store(ROLLS_KEY, _ROLLS.text(rolls=self._rolls))


def parse_rolls(text: str) -> list[str]:
    return [str(roll) for roll in as_list("rolls", _ROLLS.parse(text).get("rolls"), LONGEST_LOG)]
