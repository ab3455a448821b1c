"""The rolls that others took the place of. The tab keeps them, so that they outlast a kernel."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from rpgrules.core.errors import InputError
from rpgrules.core.language import Text, joined
from rpgrules.core.rule import Rule
from rpgrules.core.stored_format import StoredFormat
from rpgrules.display.html import Content
from rpgrules.ui.omen.choosing_panel import NEXT_TO_DO, C
from rpgrules.ui.omen.mishap_panel import MishapPanel
from rpgrules.ui.omen.play import Play
from rpgrules.ui.panel_base import IN_TAB, Event
from rpgrules.ui.rules.links import link_in
from rpgrules.ui.rules.roller import Roller, dice_in_brief, resume_button
from rpgrules.ui.stored.storage import restored, rows_of_text

_KEY = f"{IN_TAB}rolls"
_FORMAT = StoredFormat("rpgrules-earlier-rolls", 1)
_MOST_FOR_A_PAGE = 6
_MOST_IN_ALL = 60


class _Kept(NamedTuple):
    page: str
    roll_id: str
    query: str


class KeepsRolls(MishapPanel[C]):
    stores = (*MishapPanel.stores, _KEY)
    _kept: Sequence[_Kept] = ()
    """The latest first, and the one on show among them."""
    _last_seen: tuple[Rule, object] | None = None

    def open_link(self, link: Mapping[str, str]) -> None:
        super().open_link(link)
        self._last_seen = None

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self._kept = restored(self, stored, _KEY, _parse) or ()

    def catch_up(self) -> None:
        """A roll is kept as it was played. New settings alone are most often meant for the next one."""
        super().catch_up()
        progress = self.roll_id, self.play.link(), self._outcomes_link(self.sides)
        rule, earlier_progress = self._last_seen or (self.rule, progress)
        self._last_seen = self.rule, progress
        if (rule == self.rule and progress != earlier_progress) or not self._on_show:
            played = _Kept(self.name, self.roll_id, urlencode(self.link()))
            self._keep_rolls([played] * self.play.is_worth_keeping + self._earlier)

    def on_resume_roll(self, event: Event) -> None:
        wanted, items = link_in(event.value), self.items
        if wanted.get("roll_id", wanted.get("seed")) != self.roll_id:
            # The one on show goes last, so that repeated presses visit them all.
            self._keep_rolls(self._earlier + self._on_show)
            self.open_link(wanted)
            self.items = items or self.items
            self.focus(NEXT_TO_DO)

    def more_buttons(self) -> Content:
        links = (link_in(kept.query) for kept in self._earlier[:1])
        return [resume_button(link, self.lang, self._in_brief(link)) for link in links]

    def follow_view(self, key: str) -> None:
        """The kept roll takes this link parameter as it is now, and keeps its own settings."""
        for kept in self._on_show:
            link = {**link_in(kept.query), key: str(self.chosen[key])}
            self._keep_rolls([kept._replace(query=urlencode(link)), *self._earlier])

    def _in_brief(self, link: Mapping[str, str]) -> Text | None:
        """Its Värde is named, since it comes back with that one and not with the one on show."""
        try:
            rule = self.rule.from_dict({key: link[key] for key in link.keys() & self.rule.parameters})
            dice = Play(Roller(rule)).from_link(link).own_dice
        except InputError:
            return None
        values = "\u00a0/\u00a0".join(str(getattr(rule, f"{side}value")) for side in self.sides)
        value = f"Värde\u00a0{values}".replace("-", "−")
        return joined([Text(value, value), dice_in_brief(dice)], ", ")

    @property
    def _on_show(self) -> list[_Kept]:
        return [kept for kept in self._kept if kept.page == self.name and kept.roll_id == self.roll_id]

    @property
    def _earlier(self) -> list[_Kept]:
        return [kept for kept in self._kept if kept.page == self.name and kept.roll_id != self.roll_id]

    def _keep_rolls(self, own: Sequence[_Kept]) -> None:
        if own != [kept for kept in self._kept if kept.page == self.name]:
            others = (kept for kept in self._kept if kept.page != self.name)
            self._kept = [*own[:_MOST_FOR_A_PAGE], *others][:_MOST_IN_ALL]
            self.store(_KEY, _FORMAT.text(rolls=self._kept))


def _parse(text: str) -> list[_Kept]:
    rows = rows_of_text("rolls", _FORMAT.parse(text).get("rolls"), len(_Kept._fields), _MOST_IN_ALL)
    return [_Kept(*row) for row in rows]
