"""The character and the rulings that every rule of the game accepts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Self

from rpgrules.core.errors import InputError, quoted
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import Term, Text, joined, say, verbatim
from rpgrules.core.parameters import Parameterised
from rpgrules.core.rule import Rule
from rpgrules.core.tables import Table
from rpgrules.engine.outputs import Outputs
from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.pieces import play, play_words, sheet, words
from rpgrules.riket.pieces.critical import CRITICAL, CriticalTable, Wound
from rpgrules.riket.pieces.rolls import MOST_FOKUS, NORMAL
from rpgrules.riket.pieces.rulings import Rulings
from rpgrules.riket.pieces.stress import face_stress
from rpgrules.riket.pieces.traits import (
    GEAR,
    NOT_BREATHING,
    Abilities,
    Injury,
    Modifier,
    Several,
    gear_in_use,
)
from rpgrules.riket.pieces.words import DIFFICULTIES

MOST_WOUNDS = 30
_NEEDS_HLR = Wound(name=NOT_BREATHING.name, grade="acute", care="medicine", difficulty="hard")
_ASSUMED = Text("{name}, antagen till 3", "{name}, taken as 3")

Attribute = Annotated[int, Range(1, 12)]
Fokus = Annotated[int, Range(0, MOST_FOKUS)]
HelperDice = Annotated[int, Range(0, 40), play_words.HELPER_DICE]
PermanentDose = Annotated[int, Range(0, 20), words.PERMANENT_DOSE]
Difficulty = Annotated[str, Choice(DIFFICULTIES), words.DIFFICULTY]


@dataclass(frozen=True, kw_only=True)
class Body(Parameterised):
    """What the hazards need to know of a character."""

    fysik: Annotated[Attribute, words.FYSIK] = 3
    smidighet: Annotated[Attribute, words.SMIDIGHET] = 3
    vilja: Annotated[Attribute, words.VILJA] = 3
    skydd: Annotated[int, Range(0, 20), words.SKYDD] = 0
    kp: Annotated[int, Range(0, 160, high_in_words="4T (4 × Tålighet)"), words.KP_TAKEN] = 0

    def __post_init__(self) -> None:
        # The limit of KP is known only once Fysik and Vilja are.
        typed, vars(self)["kp"] = self.kp, 0
        super().__post_init__()
        if type(typed) is int and not typed:
            return
        if (kp := Range(0, self.most_kp).read("kp", typed)) is None:
            problem = words.KP_OVER_LIMIT.fill(
                most=self.most_kp, toughness=self.toughness, value=quoted(typed)
            )
            raise InputError(problem, "kp")
        vars(self)["kp"] = kp

    @property
    def toughness(self) -> int:
        """Tålighet."""
        return self.fysik + self.vilja

    @property
    def starts_wounded(self) -> bool:
        return self.kp > self.kp_limits[0]

    @property
    def starts_awake(self) -> bool:
        return self.kp <= self.kp_limits[1]

    @property
    def kp_limits(self) -> list[int]:
        """Past these, KP mean Sårad, Medvetslös, shock and death."""
        return [times * self.toughness for times in (1, 2, 3, 4)]

    @property
    def most_kp(self) -> int:
        """One more kills."""
        return 4 * self.toughness


@dataclass(frozen=True, kw_only=True)
class Person(Body):
    """The whole character. An attribute that is not filled in is rolled as 3."""

    analys: Annotated[Attribute, words.ANALYS] | None = None
    list: Annotated[Attribute, words.LIST] | None = None
    samspel: Annotated[Attribute, words.SAMSPEL] | None = None
    sinnen: Annotated[Attribute, words.SINNEN] | None = None
    strid: Annotated[Attribute, words.STRID] | None = None
    talighet: Annotated[int, Range(1, 40), play_words.TALIGHET] | None = None
    fokus: Annotated[Fokus, play_words.FOKUS] | None = None
    stress: Annotated[int, Range(0, 999), words.STRESS] = 0
    stabilitet: Annotated[int, Range(1, 6), play_words.STABILITET] = 3
    impaired: Annotated[bool, words.IMPAIRED.name] = False
    asleep: Annotated[int, Range(0, 1440, "min"), play_words.ASLEEP] = 0
    abilities: Annotated[Abilities, play_words.ABILITIES] = ()
    gear: Annotated[tuple[str, ...], Several(Choice(GEAR), len(GEAR)), play_words.GEAR] = ()
    modifiers: Annotated[tuple[Modifier, ...], Several(Modifier, 12), play_words.MODIFIERS] = ()
    wounds: Annotated[tuple[Injury, ...], Several(Injury, MOST_WOUNDS), play_words.WOUNDS] = ()

    def to_dict(self) -> dict[str, Any]:
        return {
            key: [item if isinstance(item, str) else item.to_dict() for item in value]
            if isinstance(value, tuple)
            else value
            for key, value in super().to_dict().items()
        }

    @property
    def toughness(self) -> int:
        return self.talighet or self.fysik + self.vilja

    @property
    def shock_limit(self) -> int:
        """Passing so many KP is KP-chock."""
        return 3 * self.toughness

    @property
    def starts_awake(self) -> bool:
        return super().starts_awake and not self.asleep

    @property
    def in_force(self) -> Sequence[Modifier]:
        """The modifiers, with those of the gear."""
        return (*gear_in_use(self.gear), *self.modifiers) if self.gear else self.modifiers

    @property
    def armour(self) -> int:
        """Skydd in all."""
        return self.skydd + sum(modifier.skydd for modifier in self.in_force)

    @property
    def ignores_wounded(self) -> bool:
        return any(modifier.ignores_wounded for modifier in self.modifiers)

    def modifiers_of(self, kind: str, pool: tuple[str, ...]) -> Sequence[Modifier]:
        """Those that change a kind of roll with these attributes."""
        return [m for m in self.in_force if (m.dice or m.harder) and m.applies(kind, pool)]

    def dice_for(self, kind: str, pool: tuple[str, ...]) -> int:
        attributes = sum(getattr(self, attribute) or 3 for attribute in pool)
        return max(attributes + sum(modifier.dice for modifier in self.modifiers_of(kind, pool)), 1)


@dataclass(frozen=True, kw_only=True)
class Play(Parameterised):
    """How the table plays a scene."""

    spend: Annotated[str, Choice(play_words.SPENDINGS), play_words.SPEND] = "never"
    momentum: Annotated[int, Range(1, 5), play_words.MOMENTUM] = 1
    stress_budget: Annotated[int, Range(0, 12), play_words.STRESS_BUDGET] = 0
    strain: Annotated[str, Choice(play_words.STRAINS), play_words.STRAIN] = "ignored"
    inspired: Annotated[bool, play_words.INSPIRED] = False


@dataclass(frozen=True, kw_only=True)
class RiketRule(Person, Play, Rulings, Rule):
    game = Term("riket", "I Rikets Tjänst")
    rulings: ClassVar[tuple[str, ...]] = ()
    """The switches that can change its odds."""
    risk = play_words.RISK_OF_DEATH
    _of_another: ClassVar[tuple[str, ...]] = ()
    """The character's keys that here belong to someone else, who makes the roll."""

    _output_apart_from_stress: ClassVar[str] = words.CONDITION
    """The one that `enough_for` can spare work on."""
    _only_output: str | None = field(default=None, repr=False)
    """No parameter: lets the odds leave out those that are marks, which each take a pass of their own."""

    @property
    def rolls_with(self) -> tuple[str, ...]:
        """The attributes of the character's actions in it."""
        return ()

    @property
    def fokus_at_start(self) -> int:
        return self.fokus_or_momentum(self.fokus)

    def fokus_or_momentum(self, left: int | None) -> int:
        """Whoever has no Fokus given begins a new scene."""
        return self.momentum if left is None else left

    @property
    def most_extra_dice(self) -> int:
        """More than Fokus, Stress and abilities can add to one roll of the character's."""
        return MOST_FOKUS + min(self.stress_budget, self.stabilitet) + 2 * self.inspired + 1

    @property
    def counts_stress(self) -> bool:
        return self.strain != "ignored"

    @property
    def needs_planner(self) -> bool:
        return self.spend == "best" or self.counts_stress

    @property
    def has_choices(self) -> bool:
        return self.spend == "best" and not self.why_no_fokus()

    @property
    def can_be_hindered(self) -> bool:
        """By more than Sårad."""
        return bool(self.strain == "played" or self.impaired or self.gear or self.modifiers)

    def why_no_fokus(self) -> Text | None:
        """Why Fokus cannot matter as the rule stands. None if it can."""
        return None if self.rolls_with else play_words.NO_OWN_ROLL

    def wound_rows(self) -> list[Wound]:
        """Of the lasting wounds that are rows of a table in this rulebook."""
        return [row for wound in self.wounds if (row := wound.row_in(CRITICAL.of(self)))]

    def hindering_wounds(self) -> Iterator[tuple[CriticalTable, int]]:
        tables = CRITICAL.of(self)
        return ((tables[wound.table], wound.row) for wound in self.wounds if wound.hinders(tables))

    def worst_wound(self, penalty: Callable[[Wound], int], new: Iterable[Wound] = ()) -> Wound | None:
        """The oldest of those with the greatest penalty. None if no wound has any."""
        old = (table.rows[row] for table, row in self.hindering_wounds())
        return max(filter(penalty, (*old, *new)), key=penalty, default=None)

    def open_wounds(self) -> list[Wound]:
        """The rows that may be why the character is dying or bleeding."""
        rows = dict.fromkeys(wound.row_in(CRITICAL.of(self)) for wound in self.wounds if not wound.settled)
        return [*filter(None, rows), *[_NEEDS_HLR] * (NOT_BREATHING in self.wounds)]

    def causes_of_dying(self) -> list[Wound]:
        return [wound for wound in self.open_wounds() if wound.grade != "stable"]

    def explain_pool(self, kind: str, pool: tuple[str, ...], counts: bool = False) -> Text:
        """Such as "6T12 (Fysik + Smidighet)", with all that changes it. `counts`: successes are counted."""
        named = (
            verbatim(attribute.title()) if getattr(self, attribute) else _ASSUMED.fill(name=attribute.title())
            for attribute in pool
        )
        parts = [joined(named, " + ")]
        if counts and self.starts_wounded and not self.ignores_wounded:
            parts.append(Text("en framgång mindre för Sårad", "one success less for Sårad"))
        if counts and self.impaired:
            parts.append(Text("en framgång mindre för Påverkad", "one success less for Påverkad"))
        for modifier in self.modifiers_of(kind, pool):
            if modifier.dice:
                parts.append(say("{n:+} för {name}", "{n:+} for {name}", n=modifier.dice, name=modifier.name))
            if modifier.harder and kind != "survival":
                harder = Text("svårighet {n:+} för {name}", "difficulty {n:+} for {name}")
                parts.append(harder.fill(n=modifier.harder, name=modifier.name))
        if self.strain == "played" and kind != "survival":
            parts += self._explain_wounds(pool)
        return say(
            "{n}T12 ({parts})", "{n}T12 ({parts})", n=self.dice_for(kind, pool), parts=joined(parts, ", ")
        )

    def _explain_wounds(self, pool: tuple[str, ...]) -> Iterator[Text]:
        """The worst of each kind of penalty counts."""
        if harder := self.worst_wound(lambda row: row.harder):
            yield say("ett steg svårare för {name}", "a step harder for {name}", name=harder.name)
        if held := self.worst_wound(lambda row: row.floor(*pool)):
            least = Text("sammanlagt minst {level} för {name}", "in all at least {level} for {name}")
            yield least.fill(level=DIFFICULTIES[NORMAL + held.floor(*pool)].name, name=held.name)

    def begin(self, w: Worlds) -> None:
        if self.needs_planner or self.impaired:
            play.begin(w, self)

    def conclude(self, w: Worlds) -> None:
        face_stress(w, self)

    def report(self, w: Worlds) -> Outputs:
        return self.outputs(w) | play.outputs(w, self) if self.needs_planner else self.outputs(w)

    def enough_for(self, output: str) -> Self:
        if output != self._output_apart_from_stress or not self.counts_stress:
            return self
        # Stress that is only counted does not change it, and takes many times as long.
        return (
            self.replace(strain="ignored") if self.strain == "counted" else self.replace(_only_output=output)
        )

    def extras(self, w: OneWorld) -> dict[str, Any]:
        return {"sheet": sheet.of_play(w)} if self.needs_planner else {}

    def others_fokus(self) -> Text | None:
        """What best play spends beside the character's own."""
        return None

    def caveats(self) -> Sequence[Text]:
        fokus = words.NO_FOKUS
        if self.spend == "best":
            fokus = self.why_no_fokus() or play_words.best_play(self.fokus_at_start, self.stress_budget)
            fokus = joined([fokus, self.others_fokus()])
        strain = [play_words.STRAIN_TOLD[self.strain]] if self.strain != "ignored" else []
        modifiers = (modifier.explain() for modifier in self.in_force)
        return (fokus, *strain, *modifiers, *unknown_wounds(self, CRITICAL.of(self)))


def unknown_wounds(person: Person, tables: Table[CriticalTable]) -> Iterator[Text]:
    """Says which wounds affect no roll, since their table is not among these."""
    for wound in person.wounds:
        if wound.table and not wound.row_in(tables):
            yield play_words.UNKNOWN_WOUND.fill(wound=wound.name, table=wound.table)
