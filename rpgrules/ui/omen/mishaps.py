"""What the game master makes of a Komplikation that was taken."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rpgrules.core.kinds import as_line, as_list
from rpgrules.core.language import Language
from rpgrules.core.numbers import percent
from rpgrules.core.results import Roll
from rpgrules.display.dice import story
from rpgrules.display.elements import button
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.errors import DiceNeeded, InputError
from rpgrules.omen.mishap.rule import MOST_ITEMS, Mishap
from rpgrules.ui.controls import form, text_field
from rpgrules.ui.omen import words
from rpgrules.ui.rules.roller import Roller, Whose

LONGEST_ITEM = 40
MISHAP_KEYS = ("mishap", "mishap_faces", "mishap_items")
_KIND = Mishap.parameters["kind"]
_BETWEEN_ITEMS = re.compile(r"[;\n]|(?<!\d),|,(?!\d)")
Items = tuple[str, ...]


def read_items(typed: str) -> Items:
    """A comma between digits is a decimal one, as in "kaliber 7,62", unless there are only numbers."""
    parts = _BETWEEN_ITEMS.split(typed) if any(map(str.isalpha, typed)) else re.split(r"[,;\n]", typed)
    names = [name for part in parts if (name := as_line("items", part, LONGEST_ITEM))]
    if not names:
        raise InputError(words.NO_ITEMS, "items")
    return tuple(as_list("items", names, MOST_ITEMS))


@dataclass(frozen=True)
class MishapRoll:
    """A hidden one holds no die until it is revealed, so neither its link nor its HTML can tell of it."""

    roller: Roller
    items: Items
    hidden: bool

    @staticmethod
    def begin(kind: str, items: Items, *, by_hand: bool) -> "MishapRoll":
        rule = Mishap(kind=_KIND.read(kind), items=len(items) or 1)
        if rule.kind == "mobility_wear" and not items:
            raise InputError(words.NO_ITEMS, "items")
        roller, hidden = Roller(rule).by_hand(), rule.kind == "knowledge"
        return MishapRoll(roller if by_hand or hidden else roller.with_random_throw(), items, hidden)

    @staticmethod
    def from_link(link: Mapping[str, str], items: Items) -> "MishapRoll":
        begun = MishapRoll.begin(link["mishap"], items, by_hand=True)
        if "mishap_faces" not in link:
            return begun
        return replace(begun, roller=begun.roller.from_link({"faces": link["mishap_faces"]}), hidden=False)

    @property
    def needs_dice(self) -> bool:
        return isinstance(self.roller.result, DiceNeeded) and not self.hidden

    def random_face(self) -> int:
        return (self.roller.with_random_throw().throws or ())[0][0]

    def with_face(self, face: str) -> "MishapRoll":
        return replace(self, roller=self.roller.with_throw(face), hidden=False)

    def link(self) -> dict[str, str]:
        faces = {"mishap_faces": self.roller.link()["faces"]} if self.roller.throws else {}
        return {"mishap": self.roller.rule.to_dict()["kind"]} | faces

    def html(self, lang: Language, whose: Whose, *, can_reveal: bool) -> Html:
        result = self.roller.result
        asking = self.roller.ask(result, lang, whose) if isinstance(result, DiceNeeded) else None
        return fragment(
            tag("h3.rr-next", _KIND.name_of(self.link()["mishap"])(lang), tabindex=-1),
            self._numbered_items(),
            self._hidden_die(lang, can_reveal) if self.hidden else asking,
            self._told(result, lang) if isinstance(result, Roll) else None,
            tag("p", button(words.ANOTHER_MISHAP(lang), "another_mishap")),
        )

    def _numbered_items(self) -> Content:
        if self.link()["mishap"] != "mobility_wear":
            return None
        return tag("ol.rr-items", (tag("li", item) for item in self.items))

    def _hidden_die(self, lang: Language, can_reveal: bool) -> Html:
        false = percent(self.roller.rule.odds()["consequence"]["misinformed"], lang)
        return tag(
            "div.rr-hidden",
            tag("span.rr-die", "?", data_sides=6, role="img", aria_label=words.HIDDEN_DIE(lang)),
            tag(
                "p",
                (words.HIDDEN_HERE if can_reveal else words.HIDDEN_ELSEWHERE)(lang),
                " ",
                words.MAY_BE_FALSE(lang, chance=false),
            ),
            button(words.REVEAL(lang), "reveal", primary=True)
            if can_reveal
            else button(words.HIDE_ANOTHER(lang), "hide_die"),
        )

    def _told(self, roll: Roll, lang: Language) -> Html:
        ending = (
            words.WORN(lang, item=self.items[roll["item"] - 1])
            if "item" in roll
            else self.roller.rule.ending(roll)(lang)
        )
        return fragment(story(roll.trace, lang), tag("p.rr-outcome", ending))


def offer(items: Items, lang: Language, *, as_point: bool) -> Html:
    def option(kind: str) -> Html:
        rule = Mishap(kind=_KIND.read(kind))
        return button(_label(_KIND.name_of(kind)(lang), rule.explain()(lang)), "mishap", kind)

    point = button(_label(words.AS_POINT(lang), words.AS_POINT_HELP(lang)), "bank") if as_point else None
    field = text_field(
        "items",
        words.ITEMS(lang, most=MOST_ITEMS),
        ", ".join(items),
        placeholder=words.ITEMS_EXAMPLE(lang),
    )
    return fragment(
        tag("h3.rr-next", words.WHAT_HAPPENS(lang), tabindex=-1),
        None if as_point else tag("p.rr-note", words.ALLY_SUFFERS(lang)),
        tag("div.rr-paths", map(option, ("combat", "knowledge", "mobility_damage")), point),
        form("wear", field, submit=words.DRAW_ITEM(lang)),
    )


def _label(title: str, explanation: str) -> Html:
    return fragment(tag("b", title), " ", tag("span", explanation))
