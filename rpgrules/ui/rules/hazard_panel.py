"""What the panels of I Rikets Tjänst's hazards add: a character, their traits, and the reverse question."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeVar
from urllib.parse import urlencode

from rpgrules.core.chapter import Remark, Risk
from rpgrules.core.distribution import VIEW
from rpgrules.core.errors import InputError
from rpgrules.core.kinds import Choice, Flag
from rpgrules.core.language import name_of
from rpgrules.core.numbers import chance_phrase
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds
from rpgrules.core.rule import main_key
from rpgrules.core.units import amount
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.tables import source_mark
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.hazard import CARRIED, INJURIES, Hazard, bleeding_warning
from rpgrules.riket.pieces.play_words import BREAKDOWN, BREAKDOWN_ROWS, KOMPLIKATION
from rpgrules.riket.pieces.words import CONDITION_RISKS, OUT_FOR
from rpgrules.ui import words
from rpgrules.ui.controls import menu, number
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.rules import play_words, traits
from rpgrules.ui.rules import reverse_words as reverse
from rpgrules.ui.rules.carrying import for_other_links, link_to
from rpgrules.ui.rules.editing import edited
from rpgrules.ui.rules.links import as_link
from rpgrules.ui.rules.party_panel import PartyPanel
from rpgrules.ui.rules.reverse import RISK, question_of, reverse_answer

R = TypeVar("R", bound=RiketRule)
ASK = Parameter("ask", Flag(), False)
_TRAITS = ("abilities", "gear", "modifiers", "wounds")
_SHOWN_APART = (KOMPLIKATION, BREAKDOWN, *BREAKDOWN_ROWS)


class HazardPanel(PartyPanel[R]):
    @property
    def character_keys(self) -> Sequence[str]:
        rule, keys = self.rule, self.chapter.character
        if keys is None:
            keys = ("fysik", "vilja", *["skydd"] * (isinstance(rule, Hazard) and rule.armoured), *INJURIES)
        strained = ["stress", "stabilitet"] * (rule.counts_stress or self.chapter.stress == "always")
        impaired = ["impaired"] * bool(rule.rolls_with)
        more = (*rule.rolls_with, *["talighet"] * ("kp" in keys), *strained, *impaired) if keys else ()
        # What came along from another page must be there to see, and to clear.
        carried = (key for key in ("impaired", "asleep") if getattr(rule, key))
        others = rule.parameters.keys() - self.controls
        return [key for key in dict.fromkeys((*keys, *more, *carried)) if key in others]

    @property
    def risks(self) -> Mapping[str, Risk]:
        """What the reverse question can be about, by the link's `risk_of`."""
        return self.chapter.risks or CONDITION_RISKS

    def open_link(self, link: Mapping[str, str]) -> None:
        risk_of = Parameter("risk_of", Choice({**CONDITION_RISKS, **self.risks}), "unconscious")
        self.options = (VIEW, ASK, RISK, risk_of)
        self._was_reset = False
        super().open_link(link)

    def rule_after(self, event: Event) -> R:
        if event.name == "without_traits":
            return self.rule.replace(**dict.fromkeys(self._traits, ()))
        if event.name == "usual_character":
            self._was_reset = True
            return self.rule.replace(**self._to_reset)
        if event.name == "healed":
            # The button that removes a wound goes with it.
            self.focus("select[name=wound]")
        if event.name in ("wound", "healed"):
            return traits.with_wounds_edited(self.rule, event.name, event.value)
        # KP that a page neither shows nor uses must not hold Tålighet up.
        if "kp" not in self.character_keys and event.name in ("fysik", "vilja"):
            unhurt = edited(self.rule.replace(kp=0), event.name, event.value)
            return unhurt.replace(kp=min(self.rule.kp, unhurt.most_kp))
        return super().rule_after(event)

    def character_controls(self) -> Content:
        lang, character = self.lang, self.character
        living = {member.name: member.name for member in self.plan.party if member.state != "dead"}
        picker = menu(
            "character",
            words.FROM_PARTY(lang),
            {"": words.NOBODY(lang)} | living,
            character.name if character else "",
        )
        notes = self.notes_on(character) if character else None, self._traits_shown()
        carry = for_other_links(
            self.rule, character, was_reset=self._was_reset, has_roll=any(self.roller.link().values())
        )
        if not self.character_keys:
            return picker if living else None, notes, carry
        given = self.rule.to_dict()
        reset = button(words.RESET_CHARACTER(lang), "set", data_name="usual_character")
        toughness = words.OWN_TOUGHNESS if self.rule.talighet else words.TOUGHNESS
        summary = [
            f"{words.SHORT_LABELS.get(key) or self.rule.parameters[key].label.sv.split()[0]}\u00a0{value}"
            for key in self.character_keys
            if type(value := getattr(self.rule, key)) is int
            and value
            and (key != "stabilitet" or key in given)
            and key != "asleep"
        ]
        summary += [
            self.rule.parameters[key].name_of(value)(lang)
            for key, value in given.items()
            if key in ("state", "bleeding")
        ]
        summary += [self.rule.parameters["impaired"].label(lang)] * self.rule.impaired
        summary += [OUT_FOR(lang, time=amount(self.rule.asleep, "minutes"))] * bool(self.rule.asleep)
        return (
            picker if living else None,
            notes,
            carry,
            fold(
                fragment(tag("b", words.CHARACTER(lang)), " ", tag("span", " · ".join(summary))),
                tag("div.rr-fields", (self.control(key, compact=True) for key in self.character_keys)),
                tag(
                    "p.rr-note",
                    (toughness(lang, value=self.rule.toughness), " ")
                    if "fysik" in self.character_keys
                    else None,
                    tag("a", words.EDIT_PARTY(lang), href="plan.ipynb"),
                ),
                tag("p", reset) if self._to_reset else None,
            ),
        )

    @property
    def _to_reset(self) -> dict[str, object]:
        """The example's values, where the character has others."""
        usual = {key: getattr(self.example, key) for key in self.rule.parameters.keys() & CARRIED}
        return {key: value for key, value in usual.items() if value != getattr(self.rule, key)}

    def remarks(self, odds: Odds) -> Content:
        lang = self.lang
        said = [*dict(self.rule.headlines(odds)), *map(name_of, _SHOWN_APART)]
        events = (
            key
            for key, chance in odds.named.items()
            if isinstance(chance, float) and name_of(key) not in said
        )
        also = " ".join(f"{name_of(key)(lang)}: {chance_phrase(odds[key], lang)}." for key in events)
        link = tag("a", words.SEE_AFTERMATH(lang), href=self._address_in_plan())
        return (
            map(self._remark, self.chapter.remarks(self.rule, odds)),
            tag("p.rr-also", also) if also else None,
            tag("p.rr-warning", bleeds, " ", link) if (bleeds := bleeding_warning(odds, lang)) else None,
            super().remarks(odds),
        )

    def more_parts(self) -> Parts:
        return self.part_reverse() if self.chapter.risks != {} else iter(())

    def part_reverse(self) -> Parts:
        if self.chapter.risks == {}:
            raise InputError(words.NO_REVERSE.fill(rule=self.rule.name))
        lang, asked, answer = self.lang, self.chosen["ask"], None
        labels = {key: risk.label(lang) for key, risk in self.risks.items()}
        key = self.chosen["risk_of"] if len(labels) > 1 else next(iter(labels))
        fields = tag(
            "div.rr-fields",
            menu("risk_of", reverse.RISK_OF(lang), labels, key) if len(labels) > 1 else tag("p", labels[key]),
            number("risk", reverse.AT_MOST(lang), self.chosen["risk"], lang, unit="%"),
        )
        if asked:
            main = main_key(self.rule)
            lowest = self.sliders[main].low if main in self.chapter.spans else 0
            asking = partial(
                reverse_answer, self.rule, self.risks[key], self.chosen["risk"] / 100, lowest, lang
            )
            answer = tag("div", self.eventually("reverse", asking))
        yield (
            "reverse",
            fold(question_of(self.rule, self.risks[key])(lang), fields, answer, name="ask", opened=asked),
        )

    def control(self, key: str, *, compact: bool = False) -> Html | None:
        return (
            traits.wound_editor(self.rule, self.lang)
            if key == "wounds"
            else super().control(key, compact=compact)
        )

    @property
    def _traits(self) -> list[str]:
        """Those that the character has, unless they are the page's own controls or somebody else's."""
        ticked = all(f"abilities.{ability}" in self.controls for ability in self.rule.abilities)
        others = (*self.controls, *["abilities"] * bool(self.chapter.rolled_by or ticked))
        return [key for key in _TRAITS if getattr(self.rule, key) and key not in others]

    def _traits_shown(self) -> Html | None:
        rule, lang = self.rule, self.lang
        if not (keys := self._traits):
            return None
        return tag(
            "div.rr-traits",
            tag("b", play_words.TRAITS(lang)),
            tag("ul", (tag("li", line(lang)) for line in traits.trait_lines(rule, keys))),
            tag("div", self.eventually("traits", lambda: tag("p", traits.what_they_add(rule, keys)(lang)))),
            tag(
                "div.rr-buttons",
                button(play_words.PLAY_THEM(lang), "set", "played", data_name="strain")
                if traits.has_unplayed_wounds(rule, keys)
                else None,
                button(play_words.WITHOUT_THEM(lang), "set", data_name="without_traits"),
            ),
        )

    def _remark(self, remark: Remark) -> Html:
        text = remark.text(self.lang)
        if remark.page:
            # A member's sheet would overrule what is only supposed.
            member = None if remark.supposing else self.character
            return tag("p", link_to(text, remark.page, remark.supposing or self.rule, member))
        if remark.sets:
            name, value = remark.sets
            return tag("p", button(text, "set", value, data_name=name))
        return tag("p.rr-contrast", remark.source and (source_mark(remark.source, self.lang), " "), text)

    def _address_in_plan(self) -> str:
        link = as_link(self.rule.to_dict()) | self.homebrew_link(self.rule)
        link |= {"character": self.picked} if self.character else {}
        return f"plan.ipynb?{urlencode(link)}"
