"""The character and the rulings that every rule of the game accepts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from rpgrules.core.errors import InputError, quoted
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import Term, Text
from rpgrules.core.parameters import Parameterised
from rpgrules.core.rule import Rule
from rpgrules.riket.pieces import words
from rpgrules.riket.pieces.rulings import Rulings
from rpgrules.riket.pieces.words import DIFFICULTIES

Attribute = Annotated[int, Range(1, 12)]
PermanentDose = Annotated[int, Range(0, 20), words.PERMANENT_DOSE]
Difficulty = Annotated[str, Choice(DIFFICULTIES), words.DIFFICULTY]


@dataclass(frozen=True, kw_only=True)
class Body(Parameterised):
    """What the hazards need to know of a character."""

    fysik: Annotated[Attribute, words.FYSIK] = 3
    smidighet: Annotated[Attribute, words.SMIDIGHET] = 3
    vilja: Annotated[Attribute, words.VILJA] = 3
    skydd: Annotated[int, Range(0, 20), words.SKYDD] = 0
    kp: Annotated[int, Range(0, 96, high_in_words="4T (4 × Tålighet)"), words.KP_TAKEN] = 0

    def __post_init__(self) -> None:
        # The limit of KP is known only once Fysik and Vilja are.
        typed, vars(self)["kp"] = self.kp, 0
        super().__post_init__()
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
class RiketRule(Body, Rulings, Rule):
    game = Term("riket", "I Rikets Tjänst")
    rulings: ClassVar[tuple[str, ...]] = ()
    """The switches that can change its odds."""

    def caveats(self) -> Sequence[Text]:
        return (words.NO_FOKUS,)
