"""A named member of the party."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from rpgrules.errors import InputError
from rpgrules.files import as_line
from rpgrules.parameters import Range, folded
from rpgrules.results import Roll
from rpgrules.riket.core import Attribute, Body, PermanentDose, RiketRule
from rpgrules.riket.hazard import Hazard
from rpgrules.riket.hit import Damage
from rpgrules.riket.survival import MEDICAL_EXPERTISES
from rpgrules.rule import Rule
from rpgrules.text import file_problems as words

LONGEST_NAME = 80
LONGEST_EXPERTISE = 500
CARRIED = (*Body.parameters, "state", "bleeding", "permanent_dose", "faltmassig")
"""The scenario keys that a character sets."""


@dataclass(frozen=True, kw_only=True)
class Character(Body):
    """A character of I Rikets Tjänst. An attribute that no hazard needs is None until it is filled in."""

    name: str
    analys: Attribute | None = None
    list: Attribute | None = None
    samspel: Attribute | None = None
    sinnen: Attribute | None = None
    strid: Attribute | None = None
    expertise: str = ""
    faltmassig: bool = False
    permanent_dose: PermanentDose = 0
    stress: Annotated[int, Range(0, 999)] = 0
    state: Literal["stable", "dying", "acute", "dead"] = "stable"
    bleeding: Literal["none", "light", "heavy"] = "none"

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "name", checked_name(self.name))
        object.__setattr__(self, "expertise", as_line("expertise", self.expertise, LONGEST_EXPERTISE))

    @property
    def medical_expertise(self) -> bool:
        """Compounds such as Militärläkare count."""
        return any(
            re.search(rf"{folded(job)}(?![^\W_])", folded(self.expertise)) for job in MEDICAL_EXPERTISES
        )

    @property
    def condition(self) -> str:
        return "dead" if self.state == "dead" else starting_condition(self)

    def settings(self, rule: type[Rule]) -> dict[str, Any]:
        """The scenario keys that put this character in a kind of rule."""
        if not issubclass(rule, RiketRule):
            raise InputError(words.OTHER_GAME.fill(rule=rule.name))
        if self.state == "dead":
            raise InputError(words.IS_DEAD.fill(name=self.name))
        grade = {"grade": self.state} if self.state != "stable" and "grade" in rule.parameters else {}
        return {key: getattr(self, key) for key in CARRIED if key in rule.parameters} | grade

    def after(self, roll: Roll) -> Self:
        """The character with a hazard's or a rescue's result written on the sheet."""
        sheet = roll["sheet"]
        changes = {key: sheet[key] for key in ("state", "bleeding") if key in sheet}
        most = {"kp": self.most_kp, "permanent_dose": 20, "stress": 999}
        totals = {
            "kp": sheet.get("kp", self.kp),
            "permanent_dose": self.permanent_dose + sheet.get("permanent_dose_gained", 0),
            "stress": self.stress + sheet.get("stress", 0),
        }
        return self.replace(**changes, **{key: min(total, most[key]) for key, total in totals.items()})


def starting_condition(body: Character | Hazard) -> str:
    """The condition that the KP and the dying ladder amount to, before anything happens."""
    unhurt = Damage(value=0, **{key: getattr(body, key) for key in CARRIED if key in Damage.parameters})
    return str(unhurt.roll(0)["condition"])


def checked_name(name: object) -> str:
    if not (line := as_line("name", name, LONGEST_NAME)):
        raise InputError(words.NO_NAME, "name")
    return line
