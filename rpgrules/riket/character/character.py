"""A named member of the party."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Self

from rpgrules.core.errors import InputError
from rpgrules.core.kinds import Line, folded
from rpgrules.core.results import Roll
from rpgrules.core.rule import Rule
from rpgrules.riket.character import words
from rpgrules.riket.pieces import Choice, Range
from rpgrules.riket.pieces.body import Attribute, Body, PermanentDose, RiketRule
from rpgrules.riket.pieces.hazard import CARRIED, starting_condition
from rpgrules.riket.pieces.words import ANALYS, BLEEDING, BLEEDINGS, FALTMASSIG, LADDER, SINNEN, STATE, STRESS

LONGEST_NAME = 80
LONGEST_EXPERTISE = 500
MEDICAL_EXPERTISES = ("Läkare", "Fältmedicinare", "Apotekare")

Name = Annotated[str, Line(LONGEST_NAME, is_name=True)]


@dataclass(frozen=True, kw_only=True)
class Character(Body):
    """A character of I Rikets Tjänst. An attribute that no hazard needs is None until it is filled in."""

    name: Name
    analys: Annotated[Attribute, ANALYS] | None = None
    list: Attribute | None = None
    samspel: Attribute | None = None
    sinnen: Annotated[Attribute, SINNEN] | None = None
    strid: Attribute | None = None
    expertise: Annotated[str, Line(LONGEST_EXPERTISE)] = ""
    faltmassig: Annotated[bool, FALTMASSIG] = False
    permanent_dose: PermanentDose = 0
    stress: Annotated[int, Range(0, 999), STRESS] = 0
    state: Annotated[str, Choice(LADDER), STATE] = "stable"
    bleeding: Annotated[str, Choice(BLEEDINGS), BLEEDING.name] = "none"

    @property
    def medical_expertise(self) -> bool:
        """Compounds such as Militärläkare count."""
        return any(
            re.search(rf"{folded(job)}(?![^\W_])", folded(self.expertise)) for job in MEDICAL_EXPERTISES
        )

    @property
    def condition(self) -> str:
        return starting_condition(self)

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
