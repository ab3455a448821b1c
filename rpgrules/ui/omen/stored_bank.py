"""The game master's bank, kept in the visitor's browser."""

from collections.abc import Mapping
from typing import ClassVar

from rpgrules.omen.bank import Bank
from rpgrules.omen.bank_file import bank_text, parse_bank
from rpgrules.ui.panel_base import Panel
from rpgrules.ui.storage import restored

BANK_KEY = "rpgrules.points"


class KeepsBank(Panel):
    stores: ClassVar[tuple[str, ...]] = (BANK_KEY,)
    bank = Bank()
    bank_is_known = False
    """A first view is made before the browser has said what it holds."""

    def restore(self, stored: Mapping[str, str | None]) -> None:
        self.bank, self.bank_is_known = restored(self, stored, BANK_KEY, parse_bank) or Bank(), True

    def keep_bank(self, bank: Bank) -> None:
        self.bank = bank
        self.store(BANK_KEY, bank_text(bank))
