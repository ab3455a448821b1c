"""What sets a character apart: abilities, gear, named modifiers and lasting wounds."""

import re
from collections.abc import Mapping
from dataclasses import FrozenInstanceError, dataclass
from typing import Annotated, Any, NoReturn

from rpgrules.core import problems
from rpgrules.core.errors import within
from rpgrules.core.files import parse_json
from rpgrules.core.kinds import Choice, Kind, Line, Range, Words, as_list, folded
from rpgrules.core.language import Term, Text, joined, name_of, say
from rpgrules.core.parameters import Parameter, Parameterised
from rpgrules.core.tables import Table
from rpgrules.riket.pieces.critical import CRITICAL, LAST_ROW, CriticalTable, Wound
from rpgrules.riket.pieces.words import EVERY_ATTRIBUTE

ABILITIES = (
    FALTKIRURG := Term("faltkirurg", "Fältkirurg"),
    STABILISING := Term("stridsstabilisering", "Stridsstabilisering"),
    CALMING := Term("lugnande_narvaro", "Lugnande närvaro"),
    PRECISE_DOSE := Term("precisionsdos", "Precisionsdos"),
    IRON_WILL := Term("jarnvilja", "Järnvilja"),
    LAST_EFFORT := Term("sista_anstrangning", "Sista ansträngning"),
    INSPIRE := Term("inspirera", "Inspirera"),
    TEAMWORK := Term("lagarbete", "Lagarbete"),
    LEATHER_SKIN := Term("laderhud", "Läderhud"),
    COMBAT_TRAINING := Term("stridstraning", "Stridsträning"),
)
KINDS_OF_ROLL = (
    Term("all", "Alla slag", "All rolls", "alla"),
    *EVERY_ATTRIBUTE,
    Term("tumble", "Rulla med fallet", "Tumbling"),
    Term("extinguish", "Släcka eld", "Putting out flames"),
    Term("privation", "Umbäranden", "Privation"),
    Term("survival", "Överlevnadsslag", "Survival rolls"),
    Term("chockslag", "Chockslag", "Chockslag (fear)"),
    Term("medicine", "Medicin"),
    Term("surgery", "Kirurgi", "Kirurgi (surgery)"),
)


@dataclass(frozen=True)
class Several(Kind):
    """A list of keys or of records. As text, keys have commas between them and records are JSON."""

    each: Choice | type[Parameterised]
    most: int

    @property
    def allowed(self) -> Text:
        each = self.each.allowed if isinstance(self.each, Choice) else problems.A_MAPPING
        return problems.LIST_OF.fill(least=0, most=self.most, each=each)

    def read(self, key: str, value: object) -> tuple[Any, ...]:
        if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
            with within(key):
                value = parse_json(value, 1)
        elif isinstance(value, str):
            value = [word for word in re.split(r"[,;+]", value) if word.strip()]
        items = as_list(key, [value] if isinstance(value, Mapping | Parameterised) else value, self.most)
        if isinstance(kind := self.each, Choice):
            return tuple(dict.fromkeys(map(Parameter(key, kind).read, items)))
        with within(key):
            return tuple(item if isinstance(item, kind) else kind.from_dict(item) for item in items)


class _TableKey(Line):
    """It may be of homebrew that is not at hand, so any is accepted."""

    def read(self, key: str, value: object) -> str:
        return CRITICAL.read(key, typed := super().read(key, value)) or folded(typed)


@dataclass(frozen=True, kw_only=True, repr=False)
class _Record(Parameterised, dict[str, Any]):
    """It is its own JSON, since released programs save `vars(character)`."""

    def __post_init__(self) -> None:
        super().__post_init__()
        dict.update(self, self.to_dict())

    def __reduce_ex__(self, protocol: Any) -> Any:
        return self.from_dict, (self.to_dict(),)

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise FrozenInstanceError(f"{type(self).__name__} cannot be changed. Use its `replace`")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in self.to_dict().items())})"
        )

    def to_dict(self) -> dict[str, Any]:
        return {key: _plain(value) for key, value in super().to_dict().items()}


def _plain(value: object) -> object:
    if isinstance(value, Text):
        return value.sv if value.sv == value.en else {"sv": value.sv, "en": value.en}
    return value


@dataclass(frozen=True, kw_only=True, repr=False)
class Modifier(_Record):
    """What a power or a thing does. `dice` and `harder` apply to the kind of roll that `roll` names."""

    name: Annotated[Text, Words(80), Text("Namn", "Name")]
    roll: Annotated[str, Choice(KINDS_OF_ROLL), Text("Gäller", "Applies to")] = "all"
    dice: Annotated[int, Range(-10, 10), Text("Tärningar", "Dice")] = 0
    harder: Annotated[int, Range(-3, 3), Text("Steg svårare", "Steps harder")] = 0
    skydd: Annotated[int, Range(0, 10), Text("Skydd", "Skydd (armour)")] = 0
    critical: Annotated[int, Range(-10, 10), Text("På kritiska slag", "On critical rolls")] = 0
    ignores_wounded: Annotated[bool, Text("Ignorerar Sårad", "Ignores Sårad")] = False

    def applies(self, kind: str, attributes: tuple[str, ...]) -> bool:
        return self.roll in ("all", kind, *attributes)

    def explain(self) -> Text:
        on = name_of(KINDS_OF_ROLL[KINDS_OF_ROLL.index(self.roll)])
        effects = (
            (self.skydd, say("Skydd +{n}", "Skydd +{n}", n=self.skydd)),
            (self.dice, say("{n:+}T12 ({on})", "{n:+}T12 ({on})", n=self.dice, on=on)),
            (self.harder, say("svårighet {n:+} ({on})", "difficulty {n:+} ({on})", n=self.harder, on=on)),
            (self.critical, say("kritiska slag {n:+}", "critical rolls {n:+}", n=self.critical)),
            (self.ignores_wounded, Text("Sårad gör inget slag svårare", "Sårad makes no roll harder")),
        )
        told = joined((text for has, text in effects if has), ", ")
        return say("{name}: {told}.", "{name}: {told}.", name=self.name, told=told)


_GEAR = {
    "body_armour": Modifier(name=Text("Skyddsväst", "Body armour"), skydd=1),
    "plated_coat": Modifier(
        name=Text("Rock med insydda plåtar", "Plated coat"), skydd=2, roll="smidighet", harder=1
    ),
    "field_dressing": Modifier(name=Text("Fältförband", "Field dressing"), roll="surgery", dice=2),
    "suture_kit": Modifier(name=Text("Suturkit", "Suture kit"), roll="surgery", dice=2),
}
GEAR = tuple(Term(key, thing.name.sv, thing.name.en) for key, thing in _GEAR.items())
Abilities = Annotated[tuple[str, ...], Several(Choice(ABILITIES), len(ABILITIES))]


def gear_in_use(gear: tuple[str, ...]) -> list[Modifier]:
    """Only the best armour and the best kit count."""
    things = sorted((_GEAR[key] for key in gear), key=lambda thing: (thing.skydd, thing.dice))
    return list({bool(thing.skydd): thing for thing in things}.values())


@dataclass(frozen=True, kw_only=True, repr=False)
class Injury(_Record):
    """A critical effect that has not healed. One without a table and a row is only a note on the sheet."""

    name: Annotated[Text, Words(400), Text("Sår", "Wound")]
    table: Annotated[str, _TableKey(40), Text("Tabell", "Table")] = ""
    row: Annotated[int, Range(0, LAST_ROW), Text("Rad", "Row")] = 0
    days: Annotated[int, Range(1, 999), Text("Dagar kvar", "Days left")] | None = None
    """None until its healing time has been rolled."""
    tended: Annotated[bool, Text("Sjukhuset har gjort sitt försök", "The hospital has had its try")] = False
    settled: Annotated[bool, Text("Inte längre livshotande", "No longer a threat to life")] = False
    """Whether it has no part in the dying or bleeding that the character has now."""
    treated: Annotated[bool, Text("Behandlat", "Treated")] = False
    """Ends the penalties of a row that has them only until then."""

    def row_in(self, tables: Table[CriticalTable]) -> Wound | None:
        return tables[self.table].rows[self.row] if self.table in tables.options else None

    def hinders(self, tables: Table[CriticalTable]) -> bool:
        """Whether the penalties of its row are in force."""
        row = self.row_in(tables)
        return bool(row and not (row.until_treated and self.treated))


NOT_BREATHING = Injury(name=Text("Andningsstopp", "Not breathing"))
"""The note that one who is dying needs HLR. It goes when the danger is over."""
