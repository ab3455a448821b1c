"""A party and the scenes that it may meet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Annotated, Any, Self

from rpgrules import RULEBOOK
from rpgrules.core.errors import InputError, quoted
from rpgrules.core.kinds import Choice, Line, Range, as_list
from rpgrules.core.language import Text, joined, verbatim
from rpgrules.core.parameters import Parameterised
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.tables import RowsInUse
from rpgrules.planning import words
from rpgrules.planning.cast import MOST_CHARACTERS, Cast
from rpgrules.riket.aftermath.rule import Antidote, HelpAfter, Hospital, Pressure
from rpgrules.riket.chain.rule import SceneSteps
from rpgrules.riket.character.character import LONGEST_NAME, Character, Name, wound_tables
from rpgrules.riket.healing.words import CARES
from rpgrules.riket.pieces.body import unknown_wounds
from rpgrules.riket.pieces.play_words import MOMENTUM, STRESS_BUDGET
from rpgrules.riket.pieces.rulings import Rulings

MOST_SCENES = 30


@dataclass(frozen=True, kw_only=True)
class Scene(Parameterised):
    """A chain of hazards that meets the party, and the help that follows.

    With no steps, it is the aftermath for those who are dying or bleeding already.

    `medic` and `inspired` are names in the party, or empty. A safe medic stays out of the scene.
    """

    name: Name
    steps: SceneSteps
    extra_skydd: Annotated[int, Range(0, 20), words.EXTRA_SKYDD] = 0
    medic: Annotated[str, Line(LONGEST_NAME)] = ""
    medic_safe: Annotated[bool, words.MEDIC_SAFE] = False
    kit: Annotated[str, Choice(words.KITS), words.KIT] = "none"
    help_after: HelpAfter = 1
    hospital: Hospital = 60
    pressure: Pressure = "medic"
    antidote: Antidote = False
    momentum: Annotated[int, Range(1, 5), MOMENTUM] = 1
    stress_budget: Annotated[int, Range(0, 12), STRESS_BUDGET] = 0
    inspired: Annotated[str, Line(LONGEST_NAME)] = ""
    strain_played: Annotated[bool, words.STRAIN, words.STRAIN_NOTE] = False
    care: Annotated[str, Choice(CARES[1:]), words.CARE] = "rest"
    casts: Sequence[Cast] = ()
    """One for each step."""

    def __post_init__(self) -> None:
        super().__post_init__()
        casts = chain(self.casts, repeat(Cast()))
        vars(self)["casts"] = tuple(map(Cast.checked, casts, self.steps))

    @property
    def ignores_flames(self) -> bool:
        return any(step.ignores_flames for step in self.steps)

    def renamed(self, old: str, new: str) -> Self:
        """With no new name, the old one is left out."""
        roles = {role: new for role in ("medic", "inspired") if getattr(self, role) == old}
        return self.replace(**roles, casts=[cast.renamed(old, new) for cast in self.casts])


@dataclass(frozen=True, kw_only=True)
class Plan:
    party: Sequence[Character] = ()
    scenes: Sequence[Scene] = ()
    rulings: Rulings = field(default_factory=Rulings)
    book: Rulebook = field(default=RULEBOOK, compare=False)
    """Where its steps come from."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "party", tuple(as_list("party", self.party, MOST_CHARACTERS)))
        object.__setattr__(self, "scenes", tuple(as_list("scenes", self.scenes, MOST_SCENES)))
        names = [character.name for character in self.party]
        for name in names:
            if names.count(name) > 1:
                raise InputError(words.SAME_NAME.fill(name=quoted(name)), "name")
        for scene in self.scenes:
            for name in (scene.inspired, *(name for cast in scene.casts for name in cast.names)):
                if name and name not in names:
                    raise InputError(words.NO_SUCH_MEMBER.fill(scene=quoted(scene.name), name=quoted(name)))
            if not scene.medic:
                continue
            medic = self.member(scene.medic)
            if not medic:
                raise InputError(words.NOT_IN_PARTY.fill(name=quoted(scene.medic)), "medic")
            if not (medic.analys and medic.sinnen):
                raise InputError(words.MEDIC_NEEDS.fill(name=quoted(medic.name)), "medic")

    def member(self, name: str) -> Character | None:
        return next((character for character in self.party if character.name == name), None)

    def rows_in_use(self, scenes: Iterable[Scene], members: Iterable[Character]) -> RowsInUse:
        """Of the scenes' steps, and of the members' wounds, whose care and healing follow their tables."""
        yield from (row for scene in scenes for step in scene.steps for row in step.rows_in_use())
        tables, wounds = wound_tables(self.book), (w for m in members for w in m.wounds)
        yield from ((tables, wound.table) for wound in wounds if wound.table in tables.options)

    def wounds_without_table(self) -> Iterator[Text]:
        """Says whose wounds affect no roll, since the rulebook lacks their table."""
        for member in self.party:
            unknown = unknown_wounds(member, wound_tables(self.book))
            yield from (joined([verbatim(member.name), told], ": ") for told in unknown)

    def replace(self, **changes: Any) -> "Plan":
        return Plan(**(vars(self) | changes))

    def with_member(self, name: str, character: Character | None) -> "Plan":
        """Replaces or removes a member. Scenes follow their new name."""
        party = [kept for old in self.party if (kept := character if old.name == name else old)]
        scenes = [scene.renamed(name, character.name if character else "") for scene in self.scenes]
        return self.replace(party=party, scenes=scenes)
