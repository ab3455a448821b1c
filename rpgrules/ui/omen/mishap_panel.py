"""What follows a Komplikation that was taken: a mishap, or a point in the bank."""

import re
from collections.abc import Iterable, Mapping, Sequence
from secrets import token_hex
from urllib.parse import urlencode

from rpgrules.core.errors import quoted
from rpgrules.core.results import Roll
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.errors import InputError
from rpgrules.omen.points.bank import Who, gives_points
from rpgrules.ui.omen import words
from rpgrules.ui.omen.choosing_panel import C, ChoosingPanel
from rpgrules.ui.omen.hidden_dice import HIDDEN_KEY, hidden_text, parse_hidden
from rpgrules.ui.omen.mishaps import MISHAP_KEYS, Items, MishapRoll, offer, read_items
from rpgrules.ui.omen.play import Play
from rpgrules.ui.omen.stored_bank import KeepsBank
from rpgrules.ui.panel_base import Event
from rpgrules.ui.rules.carrying import link_to
from rpgrules.ui.rules.links import as_link, link_in, settings_of
from rpgrules.ui.rules.roller import Roller, Whose
from rpgrules.ui.stored.storage import restored
from rpgrules.ui.words import BAD_LINK

_POINT = "point"
_ASIDE = "set_aside"
_FOCUS = ".rr-ask input, .rr-mishap:not(:has(.rr-ask)) .rr-next"


class MishapPanel(ChoosingPanel[C], KeepsBank):
    stores = (*KeepsBank.stores, HIDDEN_KEY)
    sides: tuple[str, ...] = ("",)
    """Those who can take a Komplikation, each as the prefix of their outputs and link parameters."""

    items: Items
    roll_id: str
    """Names the roll in the browser's stores, since real dice can fall the same way twice."""
    _mishaps: dict[str, MishapRoll]
    """By side. One waits out of sight while the settings give that side no Komplikation."""
    _said_banked: set[str]
    _hidden_dice: Mapping[str, int] = {}

    @property
    def who(self) -> Who:
        return "player"

    @property
    def side(self) -> str:
        """The one whose Komplikation is on show."""
        return next(iter(self._taken), "")

    @property
    def has_complication(self) -> bool:
        return bool(self._taken)

    @property
    def banked(self) -> bool:
        return self.has_banked(self._store_id)

    @property
    def mishap(self) -> MishapRoll | None:
        return self._mishaps.get(self.side) if self.has_complication and not self.banked else None

    @property
    def awaits_mishap(self) -> bool:
        return self.has_complication and not self.mishap and not self.banked

    @property
    def _taken(self) -> list[str]:
        result = self.play.result
        return [side for side in self.sides if isinstance(result, Roll) and result[f"{side}complication"]]

    @property
    def _banked_in_vain(self) -> list[str]:
        """The sides whose point the settings no longer give."""
        return [s for s in self.sides if s not in self._taken and self.has_banked(s + self.roll_id)]

    @property
    def _store_id(self) -> str:
        return self.side + self.roll_id

    def go_on(self, play: Play) -> None:
        """A mishap stays with its side's die, unless that side ends with no Komplikation."""
        if play.own_dice and not self.play.own_dice:
            # A first die begins a roll, also where a change of die is what emptied the table.
            self._mishaps, self.roll_id = {}, _new_id(play.roller)
        before = self._as_left if self._mishaps else play
        super().go_on(play)
        dice = zip(self.sides, before.own_dice, play.own_dice, strict=False)
        unmoved = {side for side, old, new in dice if old == new}
        kept = unmoved.intersection(self._taken) if isinstance(play.result, Roll) else unmoved
        self._mishaps = {side: mishap for side, mishap in self._mishaps.items() if side in kept}
        self._said_banked = set()

    def start(self, roller: Roller) -> None:
        self._mishaps = {}
        super().start(roller)
        self.roll_id = _new_id(roller)

    def open_link(self, link: Mapping[str, str]) -> None:
        if _ASIDE not in link:
            return self._open(link)
        self._open(link_in(link[_ASIDE]))
        aside = self._as_left, self._mishaps, self.roll_id
        self._open(link)
        self._as_left, self._mishaps, self.roll_id = aside

    def link(self) -> dict[str, str]:
        link, items = super().link(), {"items": ", ".join(self.items)} if self.items else {}
        if self.play.link():
            link |= self._outcomes_link(self._taken)
            link |= {} if self.roll_id == link.get("seed") else {"roll_id": self.roll_id}
        if self._mishaps.keys() - self._taken:
            left = as_link(settings_of(self._as_left.roller.rule)) | self._as_left.link()
            link[_ASIDE] = urlencode(
                left | self._outcomes_link(self.sides) | items | {"roll_id": self.roll_id}
            )
        return link | items

    def shown_stores(self) -> Sequence[str]:
        return self.stores if self.play.link() else ()

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self._hidden_dice = restored(self, stored, HIDDEN_KEY, parse_hidden) or {}
        self._said_banked = {side for side in self._said_banked if not self.has_banked(side + self.roll_id)}

    def on_mishap(self, event: Event) -> None:
        self._begin(event.value, self.items)
        self.on_hide_die(event)

    def on_wear(self, event: Event) -> None:
        self._begin("mobility_wear", read_items(event.fields.get("items", "")))

    def on_bank(self, event: Event) -> None:
        if self.awaits_mishap:
            self.keep_bank(self.bank.save_complication(self.who), self._store_id)
            self._said_banked.discard(self.side)
            self.focus(_FOCUS)

    def on_hide_die(self, event: Event) -> None:
        if self.mishap and self.mishap.hidden and self._store_id not in self._hidden_dice:
            self._hidden_dice = {**self._hidden_dice, self._store_id: self.mishap.random_face()}
            self.store(HIDDEN_KEY, hidden_text(self._hidden_dice))
        self.focus(_FOCUS)

    def on_reveal(self, event: Event) -> None:
        if self.mishap and self.mishap.hidden and (face := self._hidden_dice.get(self._store_id)):
            self._mishaps[self.side] = self.mishap.with_face(str(face))
        self.focus(_FOCUS)

    def on_another_mishap(self, event: Event) -> None:
        self._mishaps.pop(self.side, None)
        self.focus(_FOCUS)

    def subjects(self) -> Mapping[str, str]:
        if not self.mishap:
            return super().subjects()
        return {"roll": f"{self.mishap.roller.subject} {self._store_id}"}

    def on_throw(self, event: Event) -> None:
        if self.mishap and self.mishap.needs_dice:
            self._mishaps[self.side] = self.mishap.with_face(event.fields.get("faces", ""))
            self.focus(_FOCUS)
        else:
            super().on_throw(event)

    def on_random_throw(self, event: Event) -> None:
        if self.mishap and self.mishap.needs_dice:
            self._mishaps[self.side] = self.mishap.with_face(str(self.mishap.random_face()))
            self.focus(_FOCUS)
        else:
            super().on_random_throw(event)

    def is_open_to_change(self) -> bool:
        return not self._outcomes_link([*self._taken, *self._banked_in_vain])

    def afterwards(self, roll: Roll) -> Content:
        lang = self.lang
        if self.banked:
            return tag("div.rr-mishap", self._banked())
        if not self.has_complication or not self.bank_is_known:
            return None
        if self.mishap:
            whose = Whose(self.subjects()["roll"])
            return tag(
                "div.rr-mishap",
                self.mishap.html(lang, whose, can_reveal=self._store_id in self._hidden_dice),
                data_turn=self.side,
            )
        note = tag("p.rr-note", words.NOT_IN_THIS_BANK(lang)) if self.side in self._said_banked else None
        return tag("div.rr-mishap", note, offer(self.items, lang, as_point=gives_points(self.who)))

    def meanwhile(self) -> Content:
        """New settings can clear, or ask for more of, a roll that has given its point."""
        if not self._banked_in_vain:
            return None
        return tag("p.rr-warning", words.BANKED_ALREADY(self.lang), " ", self._to_the_bank())

    def _open(self, link: Mapping[str, str]) -> None:
        own = ["items", "roll_id", _ASIDE, *(side + key for side in self.sides for key in MISHAP_KEYS)]
        self._mishaps = {}
        super().open_link({key: value for key, value in link.items() if key not in own})
        self.items, self.roll_id = (), _new_id(self.play.roller)
        try:
            if self.play.link():
                self.roll_id = _read_id(link.get("roll_id", self.roll_id))
            self.items = read_items(link["items"]) if "items" in link else ()
            for side in self._taken:
                named = {key: link[side + key] for key in MISHAP_KEYS if side + key in link}
                # Only the bank knows whether a point was banked, and a link never banks one.
                if named.get("mishap") == _POINT:
                    self._said_banked.add(side)
                elif "mishap" in named:
                    own_items = read_items(named["mishap_items"]) if "mishap_items" in named else self.items
                    self._mishaps[side] = MishapRoll.from_link(named, own_items)
        except InputError as error:
            self.problems.append(BAD_LINK.fill(problem=error.message))

    def _outcomes_link(self, sides: Iterable[str]) -> dict[str, str]:
        """What has become of each side's Komplikation."""
        link: dict[str, str] = {}
        for side in sides:
            # The bank remembers a point, but only the link a mishap that the point has set aside.
            if side in self._mishaps:
                mishap = self._mishaps[side]
                link |= {side + key: value for key, value in mishap.link().items()}
                if mishap.items and mishap.items != self.items:
                    link[f"{side}mishap_items"] = ", ".join(mishap.items)
            elif self.has_banked(side + self.roll_id):
                link[f"{side}mishap"] = _POINT
        return link

    def _to_the_bank(self) -> Html:
        return link_to(words.TO_THE_BANK(self.lang), "points", self.rule)

    def _banked(self) -> Html:
        lang = self.lang
        holds = words.BANK_HOLDS(lang, points=self.bank.points)
        is_due = self.has_complication and gives_points(self.who)
        return fragment(
            tag("h3.rr-next", words.BANKED(lang), tabindex=-1),
            tag("p", holds, " ", self._to_the_bank()),
            None if is_due else tag("p.rr-warning", words.NO_POINT_NOW(lang)),
            tag("p.rr-note", words.NOT_BOTH(lang)) if self.side in self._mishaps else None,
        )

    def _begin(self, kind: str, items: Items) -> None:
        if self.awaits_mishap:
            by_hand = self.play.roller.throws is not None
            self._mishaps[self.side], self.items = MishapRoll.begin(kind, items, by_hand=by_hand), items
            self.focus(_FOCUS)


def _new_id(roller: Roller) -> str:
    return token_hex(5) if roller.seed is None else str(roller.seed)


def _read_id(typed: str) -> str:
    if not re.fullmatch(r"[0-9a-z]{1,32}", typed):
        raise InputError(words.BAD_ROLL_ID.fill(value=quoted(typed)), "roll_id")
    return typed
