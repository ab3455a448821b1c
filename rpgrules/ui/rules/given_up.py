"""Real dice that have left the table. The tab keeps them, so that they outlast a kernel."""

from collections.abc import Mapping
from urllib.parse import urlencode

from rpgrules.core.rule import Rule
from rpgrules.ui.panel_base import IN_TAB
from rpgrules.ui.rules.links import link_in
from rpgrules.ui.rules.roller import Roller
from rpgrules.ui.stored.storage import digest

DICE_KEY = f"{IN_TAB}dice"
# A drag leaves dice behind at each value that it passes.
_MOST_KEPT = 200


class GivenUp:
    """A roll's link parameters, for each scenario."""

    def __init__(self, text: str = "") -> None:
        self._rolls = link_in(text)

    def text(self) -> str:
        return urlencode(list(self._rolls.items())[-_MOST_KEPT:])

    def link_for(self, rule: Rule) -> Mapping[str, str]:
        return link_in(self._rolls.get(_name(rule), ""))

    def forget(self, rule: Rule) -> None:
        self._rolls.pop(_name(rule), None)

    def keep(self, roller: Roller) -> bool:
        """Says whether it had dice that were not kept already."""
        kept = self.link_for(roller.rule).get("faces", "")
        if not roller.throws or f"{kept}_".startswith(f"{roller.link()['faces']}_"):
            return False
        self.forget(roller.rule)
        self._rolls[_name(roller.rule)] = urlencode(roller.link())
        return True


def _name(rule: Rule) -> str:
    return digest(urlencode(rule.to_dict()))
