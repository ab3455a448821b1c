"""A party and the scenes that it may meet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from rpgrules.errors import InputError, quoted
from rpgrules.files import as_line, as_list
from rpgrules.parameters import Parameterised, Range
from rpgrules.planning.aftermath import Minutes, Pressure
from rpgrules.planning.chain import checked_steps
from rpgrules.planning.character import LONGEST_NAME, Character, checked_name
from rpgrules.riket.core import Rulings
from rpgrules.riket.hazard import Hazard
from rpgrules.text import file_problems as words

MOST_CHARACTERS = 12
MOST_SCENES = 30


@dataclass(frozen=True, kw_only=True)
class Scene(Parameterised):
    """A chain of hazards that meets everyone in the party, and the help that follows.

    `medic` is a name in the party, or empty. A safe medic stays out of the scene.
    """

    name: str
    steps: Sequence[Hazard]
    extra_skydd: Annotated[int, Range(0, 20)] = 0
    medic: str = ""
    medic_safe: bool = False
    kit: Literal["none", "first_aid", "doctors_bag"] = "none"
    help_after: Minutes = 1
    hospital: Minutes = 60
    pressure: Pressure = "medic"
    antidote: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "name", checked_name(self.name))
        object.__setattr__(self, "medic", as_line("medic", self.medic, LONGEST_NAME))
        object.__setattr__(self, "steps", checked_steps(self.steps))


@dataclass(frozen=True, kw_only=True)
class Plan:
    party: Sequence[Character] = ()
    scenes: Sequence[Scene] = ()
    rulings: Rulings = field(default_factory=Rulings)

    def __post_init__(self) -> None:
        object.__setattr__(self, "party", tuple(as_list("party", self.party, MOST_CHARACTERS)))
        object.__setattr__(self, "scenes", tuple(as_list("scenes", self.scenes, MOST_SCENES)))
        names = [character.name for character in self.party]
        for name in names:
            if names.count(name) > 1:
                raise InputError(words.SAME_NAME.fill(name=quoted(name)), "name")
        for scene in self.scenes:
            if not scene.medic:
                continue
            medic = self.member(scene.medic)
            if not medic:
                raise InputError(words.NOT_IN_PARTY.fill(name=quoted(scene.medic)), "medic")
            if not (medic.analys and medic.sinnen):
                raise InputError(words.MEDIC_NEEDS.fill(name=quoted(medic.name)), "medic")

    def member(self, name: str) -> Character | None:
        return next((character for character in self.party if character.name == name), None)

    def replace(self, **changes: Any) -> "Plan":
        return Plan(**(vars(self) | changes))

    def with_member(self, name: str, character: Character | None) -> "Plan":
        """Replaces or removes a member. Scenes follow their medic's new name."""
        party = [kept for old in self.party if (kept := character if old.name == name else old)]
        medic = character.name if character else ""
        scenes = [scene.replace(medic=medic) if scene.medic == name else scene for scene in self.scenes]
        return self.replace(party=party, scenes=scenes)
