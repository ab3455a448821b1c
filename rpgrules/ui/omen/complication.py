import re
from collections.abc import Mapping
from secrets import token_hex

from rpgrules.core.errors import quoted
from rpgrules.core.kinds import Flag
from rpgrules.core.language import name_of
from rpgrules.core.numbers import percent
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds, Roll
from rpgrules.display import curves
from rpgrules.display.figure import Figure
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.tables import table
from rpgrules.errors import InputError
from rpgrules.omen.complication.page import outcomes_in
from rpgrules.omen.complication.rule import BANDS, Complication
from rpgrules.omen.complication.words import COMPLICATION
from rpgrules.omen.points.bank import WHO, Who, gives_points
from rpgrules.ui.controls import choices, control
from rpgrules.ui.omen import words
from rpgrules.ui.omen.choosing_panel import ChoosingPanel
from rpgrules.ui.omen.hidden_dice import HIDDEN_KEY, hidden_text, parse_hidden
from rpgrules.ui.omen.mishaps import Items, MishapRoll, offer, read_items
from rpgrules.ui.omen.play import OPTIONS, Play
from rpgrules.ui.omen.stored_bank import KeepsBank
from rpgrules.ui.panel_base import Event
from rpgrules.ui.rules.roller import Roller
from rpgrules.ui.stored.storage import restored
from rpgrules.ui.words import BAD_LINK

_ALLY = Parameter("ally", Flag(), False)
_POINT = "point"
_MISHAP_KEYS = ("mishap", "mishap_faces", "items", "roll_id")
_FOCUS = ".rr-ask input, .rr-mishap:not(:has(.rr-ask)) .rr-next"


class ComplicationPanel(ChoosingPanel[Complication], KeepsBank):
    options = (*ChoosingPanel.options, _ALLY)
    stores = (*KeepsBank.stores, HIDDEN_KEY)

    items: Items
    roll_id: str
    """Names the roll in the browser's stores, since real dice can fall the same way twice."""
    _mishap: MishapRoll | None
    _link_says_banked: bool
    _hidden_dice: Mapping[str, int] = {}

    @property
    def who(self) -> Who:
        return "npc" if self.rule.policy == "npc" else "ally" if self.chosen["ally"] else "player"

    @property
    def has_complication(self) -> bool:
        return isinstance(result := self.play.result, Roll) and result["complication"]

    @property
    def banked(self) -> bool:
        return self.has_banked(self.roll_id)

    @property
    def mishap(self) -> MishapRoll | None:
        """It waits out of sight while the settings give no Komplikation."""
        return self._mishap if self.has_complication and not self.banked else None

    @property
    def awaits_mishap(self) -> bool:
        return self.has_complication and not self.mishap and not self.banked

    def go_on(self, play: Play) -> None:
        super().go_on(play)
        self._mishap, self._link_says_banked = None, False

    def start(self, roller: Roller) -> None:
        super().start(roller)
        self.roll_id = _new_id(roller)

    def open_link(self, link: Mapping[str, str]) -> None:
        super().open_link({key: value for key, value in link.items() if key not in _MISHAP_KEYS})
        self.items, self.roll_id = (), _new_id(self.play.roller)
        try:
            if self.play.link():
                self.roll_id = _read_id(link.get("roll_id", self.roll_id))
            self.items = read_items(link["items"]) if "items" in link else ()
            # Only the bank knows whether a point was banked, and a link never banks one.
            self._link_says_banked = link.get("mishap") == _POINT
            if "mishap" in link and self.has_complication and not self._link_says_banked:
                self._mishap = MishapRoll.from_link(link, self.items)
        except InputError as error:
            self.problems.append(BAD_LINK.fill(problem=error.message))

    def link(self) -> dict[str, str]:
        link = super().link()
        if self.play.link():
            link |= self.mishap.link() if self.mishap else {"mishap": _POINT} if self.banked else {}
            link |= {} if self.roll_id == link.get("seed") else {"roll_id": self.roll_id}
        return link | ({"items": ", ".join(self.items)} if self.items else {})

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self._hidden_dice = restored(self, stored, HIDDEN_KEY, parse_hidden) or {}
        self._link_says_banked &= not self.banked

    def on_set(self, event: Event) -> None:
        if event.name != "who":
            super().on_set(event)
        elif (who := WHO.read(event.value)) != self.who:
            policy = "npc" if who == "npc" else "take" if self.who == "npc" else self.rule.policy
            self.chosen["ally"] = who == "ally"
            self.use(self.rule.replace(policy=policy))

    def on_mishap(self, event: Event) -> None:
        self._begin(event.value, self.items)
        self.on_hide_die(event)

    def on_wear(self, event: Event) -> None:
        self._begin("mobility_wear", read_items(event.fields.get("items", "")))

    def on_bank(self, event: Event) -> None:
        if self.awaits_mishap:
            self.keep_bank(self.bank.save_complication(self.who), self.roll_id)
            self._link_says_banked = False
            self.focus(_FOCUS)

    def on_hide_die(self, event: Event) -> None:
        if self.mishap and self.mishap.hidden and self.roll_id not in self._hidden_dice:
            self._hidden_dice = {**self._hidden_dice, self.roll_id: self.mishap.random_face()}
            self.store(HIDDEN_KEY, hidden_text(self._hidden_dice))
        self.focus(_FOCUS)

    def on_reveal(self, event: Event) -> None:
        if self.mishap and self.mishap.hidden and (face := self._hidden_dice.get(self.roll_id)):
            self._mishap = self.mishap.with_face(str(face))
        self.focus(_FOCUS)

    def on_another_mishap(self, event: Event) -> None:
        self._mishap = None
        self.focus(_FOCUS)

    def on_throw(self, event: Event) -> None:
        if self.mishap and self.mishap.needs_dice:
            self._mishap = self.mishap.with_face(event.fields.get("faces", ""))
            self.focus(_FOCUS)
        else:
            super().on_throw(event)

    def on_random_throw(self, event: Event) -> None:
        if self.mishap and self.mishap.needs_dice:
            self._mishap = self.mishap.with_face(str(self.mishap.random_face()))
        else:
            super().on_random_throw(event)

    def can_undo(self) -> bool:
        return super().can_undo() and not self.mishap and not self.banked

    def control(self, key: str, *, compact: bool = False) -> Html | None:
        lang = self.lang
        if key == "who":
            return control(WHO, self.who, lang)
        if key != "policy":
            return super().control(key)
        policies = {option: self.rule.parameters[key].name_of(option)(lang) for option in OPTIONS}
        return (
            None if self.who == "npc" else choices(key, words.ODDS_ASSUME(lang), policies, self.rule.policy)
        )

    def table(self) -> Content:
        lang, chances = self.lang, curves.odds_of(self.rule)["band"]
        rows = (
            (
                outcomes_in(position),
                name_of(band.level)(lang),
                words.YES(lang) if band.complication else "–",
                percent(chances.get(position, 0), lang),
            )
            for position, band in enumerate(BANDS)
        )
        header = [words.OUTCOME, words.LEVEL, COMPLICATION.name, words.CHANCE]
        rolled = self.play.steps[0].facts["band"] if self.play.steps else None
        return table([title(lang) for title in header], rows, current=rolled)

    def remarks(self, odds: Odds) -> Content:
        return tag("p.rr-note", words.WHO_HELP[self.who](self.lang))

    def policies(self) -> Figure:
        return self.policy_chart("policy", "value", words.TAKE_OR_LOWER, "complication")

    def afterwards(self, roll: Roll) -> Content:
        lang = self.lang
        if self.banked:
            return tag("div.rr-mishap", self._banked())
        if not roll["complication"] or not self.bank_is_known:
            return None
        if self.mishap:
            return tag("div.rr-mishap", self.mishap.html(lang, can_reveal=self.roll_id in self._hidden_dice))
        note = tag("p.rr-note", words.NOT_IN_THIS_BANK(lang)) if self._link_says_banked else None
        return tag("div.rr-mishap", note, offer(self.items, lang, as_point=gives_points(self.who)))

    def _banked(self) -> Html:
        lang = self.lang
        holds = words.BANK_HOLDS(lang, points=self.bank.points)
        return fragment(
            tag("h3.rr-next", words.BANKED(lang), tabindex=-1),
            tag("p", holds, " ", tag("a", words.TO_THE_BANK(lang), href="points.ipynb")),
        )

    def _begin(self, kind: str, items: Items) -> None:
        if self.awaits_mishap:
            by_hand = self.play.roller.throws is not None
            self._mishap, self.items = MishapRoll.begin(kind, items, by_hand=by_hand), items
            self.focus(_FOCUS)


def _new_id(roller: Roller) -> str:
    return token_hex(5) if roller.seed is None else str(roller.seed)


def _read_id(typed: str) -> str:
    if not re.fullmatch(r"[0-9a-z]{1,32}", typed):
        raise InputError(words.BAD_ROLL_ID.fill(value=quoted(typed)), "roll_id")
    return typed
