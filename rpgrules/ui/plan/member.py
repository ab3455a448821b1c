"""The editor of one member of the party."""

from collections.abc import Mapping, Sequence

from rpgrules.core.errors import InputError
from rpgrules.core.kinds import Flag, check_key
from rpgrules.core.language import Language, Term, Text, joined
from rpgrules.core.parameters import Parameter
from rpgrules.core.problems import NO_NAME
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Html, fragment, tag
from rpgrules.planning.scene_titles import scene_titles
from rpgrules.riket.character.character import (
    LONGEST_EXPERTISE,
    LONGEST_NAME,
    MEDICAL_EXPERTISES,
    Character,
    wound_tables,
)
from rpgrules.riket.character.sheet import NEEDED_BY_HAZARDS
from rpgrules.riket.pieces.critical import Wound
from rpgrules.riket.pieces.traits import ABILITIES, GEAR, Injury, Modifier
from rpgrules.riket.pieces.words import BLEEDINGS, LADDER
from rpgrules.ui.controls import checkbox, control, form, menu, text_field
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.plan.state import IN_A_MEMBER, PlanState, position_in
from rpgrules.ui.rules.editing import edited
from rpgrules.ui.rules.traits import healing_rows, wound_names
from rpgrules.ui.sheet_changes import waiting_losses, wound_summary
from rpgrules.ui.words import TOUGHNESS

YES = Parameter("value", Flag())
_OFTEN = (
    *NEEDED_BY_HAZARDS,
    "analys",
    "sinnen",
    "skydd",
    "kp",
    "stress",
    "permanent_dose",
    "state",
    "bleeding",
    "faltmassig",
)
_SELDOM = ("list", "samspel", "strid", "talighet", "stabilitet", "fokus", "asleep", "impaired")
_TICKED = {"abilities": ABILITIES, "gear": GEAR}


class MemberSection(PlanState):
    edited = ""

    def open_link(self, link: Mapping[str, str]) -> None:
        self.edited = link.get("edit", "")
        super().open_link({key: value for key, value in link.items() if key != "edit"})
        if link.keys() == {"edit"}:
            self.focus("[data-action=edit_character][aria-expanded=true]")

    def link(self) -> dict[str, str]:
        return super().link() | ({"edit": self.edited} if self.plan.member(self.edited) else {})

    def set_character(self, key: str, value: str) -> None:
        """A box in a list is named like `abilities.jarnvilja`."""
        member, (key, _, option) = self._member, key.partition(".")
        check_key(key, ("name", "expertise", *_OFTEN, *_SELDOM, *_TICKED, "treated"))
        if key == "treated":
            wounds, position = list(member.wounds), position_in(member.wounds, option)
            wounds[position] = wounds[position].replace(treated=YES.read(value))
            self._replace(member.replace(wounds=wounds))
        elif key in _TICKED:
            others = [had for had in getattr(member, key) if had != option]
            self._replace(member.replace(**{key: others + [option] * YES.read(value)}))
        else:
            is_cleared = member.parameters[key].default is None and not value.strip()
            self._replace(edited(member, key, None if is_cleared else value))

    def on_edit_character(self, event: Event) -> None:
        self.drop_news(IN_A_MEMBER)
        closed, self.edited = self.edited, "" if event.value == self.edited else event.value
        names = [member.name for member in self.plan.party]
        # After a new name, the button that closes the editor can still have the old one.
        if closed in names and self.edited not in names:
            self.focus(f"[data-part=party] .rr-tiles > :nth-child({names.index(closed) + 1})")
        else:
            self.focus("[name='character.name']")

    def on_remove_character(self, event: Event) -> None:
        name = self._member.name
        without = self.plan.with_member(name, None)
        scenes = zip(scene_titles(self.plan), self.plan.scenes, without.scenes, strict=True)
        changed = ", ".join(title for title, was, now in scenes if was != now)
        told = [words.REMOVED.fill(name=name), words.HAD_A_PART.fill(scenes=changed) if changed else None]
        self.change(without, party=joined(told))
        self.edited = ""
        self.focus("[data-part=party] [data-action=undo]")

    def on_add_modifier(self, event: Event) -> None:
        typed = {key.removeprefix("modifier."): value for key, value in event.fields.items() if value.strip()}
        if "name" not in typed:
            raise InputError(NO_NAME, "name")
        modifier = Modifier.from_dict(typed)
        if modifier == Modifier(name=modifier.name, roll=modifier.roll):
            raise InputError(words.DOES_NOTHING, "dice")
        self._add_trait("modifiers", modifier)

    def on_add_wound(self, event: Event) -> None:
        wounds = healing_rows(self.plan.book.rules["damage"])
        check_key(chosen := event.fields.get("wound", ""), wounds)
        self._add_trait("wounds", wounds[chosen])

    def on_remove_trait(self, event: Event) -> None:
        check_key(event.name, IN_A_MEMBER)
        kept = list(getattr(self._member, event.name))
        told = words.PART_REMOVED.fill(name=kept.pop(position_in(kept, event.value)).name)
        self._replace(self._member.replace(**{event.name: kept}), **{event.name: told})
        self.focus(f"[data-list={event.name}] h3")

    def member_editor(self, member: Character) -> Html:
        lang = self.lang
        return tag(
            "div.rr-inset",
            tag(
                "div.rr-fields",
                text_field("character.name", words.NAME(lang), member.name, maxlength=LONGEST_NAME),
                text_field(
                    "character.expertise",
                    words.EXPERTISE(lang),
                    member.expertise,
                    maxlength=LONGEST_EXPERTISE,
                ),
                self._fields(member, _OFTEN),
            ),
            tag(
                "p.rr-note",
                (words.OWN_TOUGHNESS if member.talighet else TOUGHNESS)(lang, value=member.toughness),
                " ",
                (words.ALL_SKYDD(lang, own=member.skydd, total=member.armour), " ")
                if member.armour != member.skydd
                else None,
                words.MEDICAL(lang, jobs=", ".join(MEDICAL_EXPERTISES)),
            ),
            fold(
                words.MORE(lang),
                tag("div.rr-fields", self._fields(member, _SELDOM)),
                [self._boxes(member, key, options) for key, options in _TICKED.items()],
                self._modifiers(member),
                self._wound_list(member),
            ),
            tag(
                "div.rr-buttons",
                button(words.DONE(lang), "edit_character", member.name, primary=True),
                button(words.REMOVE(lang), "remove_character"),
            ),
            data_about=self.subjects()["member"],
        )

    def field(self, key: str, value: object, name: str) -> Html:
        return control(Character.parameters[key], value, self.lang, name=name, compact=True)

    @property
    def _member(self) -> Character:
        if not (member := self.plan.member(self.edited)):
            raise InputError(words.GONE)
        return member

    def _replace(self, changed: Character, **news: Text) -> None:
        self.change(self.plan.with_member(self.edited, changed), **news)
        self.edited = changed.name

    def _add_trait(self, key: str, item: object) -> None:
        self._replace(self._member.replace(**{key: [*getattr(self._member, key), item]}))
        self.focus(f"[data-list={key}] h3")

    def _fields(self, member: Character, keys: Sequence[str]) -> list[Html]:
        return [self.field(key, getattr(member, key), f"character.{key}") for key in keys]

    def _boxes(self, member: Character, key: str, options: Sequence[Term]) -> Html:
        """What a sheet brought as a modifier is not offered again, since it would count twice."""
        lang, has, own = self.lang, getattr(member, key), [modifier.name.sv for modifier in member.modifiers]
        offered = (option for option in options if option in has or option.name.sv not in own)
        boxes = (checkbox(f"character.{key}.{o}", o.name(lang), o in has) for o in offered)
        return tag(
            "fieldset.rr-control.rr-boxes",
            tag("legend", member.parameters[key].label(lang)),
            tag("div", boxes),
        )

    def _modifiers(self, member: Character) -> Html:
        lang = self.lang
        fields = [
            text_field("modifier.name", words.NAME(lang), maxlength=LONGEST_NAME)
            if parameter.required
            else control(parameter, parameter.default, lang, name=f"modifier.{key}", compact=True)
            for key, parameter in Modifier.parameters.items()
        ]
        adding = form("add_modifier", tag("div.rr-fields", fields), submit=words.ADD(lang))
        return self._list(
            "modifiers",
            [modifier.explain() for modifier in member.modifiers],
            fold(words.ADD_MODIFIER(lang), adding),
            {},
        )

    def _wound_list(self, member: Character) -> Html:
        lang, options = self.lang, wound_names(self.plan.book.rules["damage"], self.lang)
        adding = form("add_wound", menu("wound", words.WOUND(lang), options, ""), submit=words.ADD(lang))
        wounds = [wound_summary(member, wound) for wound in member.wounds]
        tables, label = wound_tables(self.plan.book), Injury.parameters["treated"].label(lang)
        below = {
            position: fragment(
                checkbox(f"character.treated.{position}", label, wound.treated)
                if row.until_treated
                else None,
                None if wound.settled else _left_to_set(member, row, lang),
            )
            for position, wound in enumerate(member.wounds)
            if (row := wound.row_in(tables))
        }
        return self._list("wounds", wounds, fold(words.ADD_WOUND(lang), adding), below)

    def _list(self, key: str, lines: Sequence[Text], adding: Html, below: Mapping[int, Html]) -> Html:
        lang = self.lang
        items = (
            tag(
                "p.rr-news",
                tag("span", line(lang), below.get(n)),
                button("✕", "remove_trait", n, data_name=key, aria_label=words.REMOVE_TRAIT(lang, name=line)),
            )
            for n, line in enumerate(lines)
        )
        # A new element for each length, so that the form is empty again.
        fresh = tag("div", adding, data_turn=len(lines))
        title = tag("h3", Character.parameters[key].label(lang), tabindex=-1)
        return tag("div", title, self.told(key), items, fresh, data_list=key)


def _left_to_set(member: Character, row: Wound, lang: Language) -> Html | None:
    """A wound on the sheet makes nobody bleed or die by itself."""
    brings = (("state", LADDER, row.grade), ("bleeding", BLEEDINGS, row.bleeding))
    unset = [
        f"{member.parameters[key].label(lang)}: {member.parameters[key].name_of(level)(lang)}."
        for key, levels, level in brings
        if levels.index(level) > levels.index(getattr(member, key)) and member.state != "dead"
    ]
    return tag("small.rr-note", " ", words.IF_FRESH(lang), " ", " ".join(unset)) if unset else None


def traits_summary(member: Character, lang: Language) -> str:
    named = [term.name for key, terms in _TICKED.items() for term in terms if term in getattr(member, key)]
    lives = member.state != "dead"
    wakes = lives and member.asleep and member.replace(asleep=0).starts_awake
    states = [member.parameters["impaired"].label] if member.impaired and lives else []
    asleep = [words.ASLEEP.fill(minutes=member.asleep)] if wakes else []
    modifiers = [modifier.name for modifier in member.modifiers]
    wounds = [wound_summary(member, wound) for wound in member.wounds]
    return joined([*states, *asleep, *named, *modifiers, *wounds, *waiting_losses(member)], " · ")(lang)
