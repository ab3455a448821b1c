"""A named member of the party."""

import json
import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Self

from rpgrules.core.errors import InputError, warn, wrong_kind
from rpgrules.core.kinds import Line, ListOf, folded
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Roll
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.tables import Table
from rpgrules.riket.character import words
from rpgrules.riket.healing.rule import KP_PER_DAY, Healing
from rpgrules.riket.healing.words import CARES
from rpgrules.riket.pieces import Choice, Range
from rpgrules.riket.pieces.body import MOST_WOUNDS, PermanentDose, Person, RiketRule, unknown_wounds
from rpgrules.riket.pieces.critical import CRITICAL, CriticalTable, Wound
from rpgrules.riket.pieces.hazard import CARRIED, INJURIES, starting_condition
from rpgrules.riket.pieces.rolls import NORMAL
from rpgrules.riket.pieces.sheet import is_dying_treated
from rpgrules.riket.pieces.traits import COMBAT_TRAINING, NOT_BREATHING, TEAMWORK, Injury, gear_in_use
from rpgrules.riket.pieces.words import (
    BLEEDING,
    BLEEDINGS,
    DIFFICULTIES,
    EVERY_ATTRIBUTE,
    EXPERTISE,
    FALTMASSIG,
    LADDER,
    STATE,
)

CARE_POOLS = {"medicine": ("analys", "sinnen"), "surgery": ("analys", "smidighet")}
LONGEST_NAME = 80
LONGEST_EXPERTISE = 500
MEDICAL_EXPERTISES = ("Läkare", "Fältmedicinare", "Apotekare")
SOLDIERS = ("Soldat", "Officer")
DRUGGED_MINUTES = 60
SHORT_REST, LONG_REST, MINUTES_PER_DAY = 60, 8 * 60, 24 * 60
_MOST_LOST = 96
_OF_TOUGHNESS = ("fysik", "vilja", "talighet")
_CARE = Parameter("care", Choice(CARES))
_KIT_DICE = Parameter("kit_dice", Range(0, 40))
_DAYS, _MINUTES = Parameter("days", Range(0, 3650)), Parameter("minutes", Range(0, 100_000, "min"))

Name = Annotated[str, Line(LONGEST_NAME, is_name=True)]


@dataclass(frozen=True, kw_only=True)
class Character(Person):
    """A character of I Rikets Tjänst. An attribute that no hazard needs is None until it is filled in."""

    name: Name
    expertise: Annotated[str, Line(LONGEST_EXPERTISE), EXPERTISE] = ""
    faltmassig: Annotated[bool, FALTMASSIG] = False
    permanent_dose: PermanentDose = 0
    state: Annotated[str, Choice(LADDER), STATE] = "stable"
    bleeding: Annotated[str, Choice(BLEEDINGS), BLEEDING.name] = "none"
    impaired_for: Annotated[int, Range(0, 1500, "min"), words.IMPAIRED_FOR] = 0
    """With 0, Påverkad lasts until a long rest."""
    losing: Annotated[tuple[str, ...], ListOf(Choice(EVERY_ATTRIBUTE), 0, _MOST_LOST), words.LOSING] = ()
    """An attribute for each point that will be lost for good, once the danger is over."""

    @property
    def medical_expertise(self) -> bool:
        return self._is_one_of(MEDICAL_EXPERTISES)

    @property
    def condition(self) -> str:
        return str(starting_condition(self))

    @property
    def in_danger(self) -> bool:
        return self.state != "dead" and (self.state != "stable" or self.bleeding != "none")

    def settings(self, rule: type[Rule]) -> dict[str, Any]:
        """The scenario keys that put this character in a kind of rule. Lists are text, as in a link."""
        # Released programs give a rescue's grade beside these.
        return {key: _flat(value) for key, value in starting_values(self, rule).items() if key != "grade"}

    def as_medic(self, kit_dice: int = 0, *, book: Rulebook | None = None) -> dict[str, Any]:
        """The keys of an aftermath in which this character treats. Of kit and gear, only the best counts."""
        kit_dice = _KIT_DICE.read(kit_dice)
        for unknown in () if book else unknown_wounds(self, CRITICAL):
            warn(words.GIVE_THE_BOOK("en", unknown=unknown))
        keys: dict[str, Any] = {"expertise": self.medical_expertise, "medic_fokus": self.fokus}
        rows = hindered_by_wounds(self, book).values()
        for care, pool in CARE_POOLS.items():
            gear = sum(thing.dice for thing in gear_in_use(self.gear) if thing.applies(care, pool))
            harder = self.impaired + sum(modifier.harder for modifier in self.modifiers_of(care, pool))
            harder += any(row.harder for row in rows)
            if floor := max((row.floor(*pool) for row in rows), default=0):
                keys[f"{care}_at_least"] = str(DIFFICULTIES[NORMAL + floor])
            keys[f"{care}_dice"] = min(self.dice_for(care, pool) + max(kit_dice - gear, 0), 40) * is_up(self)
            keys[f"{care}_harder"] = max(min(harder, 3), -3)
        wounded = self.starts_wounded and not self.ignores_wounded
        return keys | {"medic_wounded": wounded, "medic_abilities": list(self.abilities)}

    def helping_dice(self, *attributes: str) -> int:
        """What this character adds to `helper_dice` on a roll with these attributes: none when down."""
        pool = tuple(map(Parameter("attribute", Choice(EVERY_ATTRIBUTE)).read, attributes))
        return self.dice_for("help", pool) + (TEAMWORK in self.abilities) if is_up(self) else 0

    def after(self, roll: Roll) -> Self:
        """The character with all that happened in a roll written on the sheet."""
        sheet, rule = roll["sheet"], getattr(roll, "rule", None)
        # The sheet has totals, so a roll that began unhurt heals. Released programs may count on that.
        written = (key for key in INJURIES if key in sheet)
        for key in (key for key in (*written, *_OF_TOUGHNESS) if hasattr(rule, key)):
            if (was := getattr(rule, key)) != (own := getattr(self, key)):
                warn(words.NOT_THEIR_ROLL("en", name=self.name, key=key, own=own, was=was))
        changes = {key: sheet[key] for key in ("state", "bleeding", "fokus") if key in sheet}
        new = [*map(Injury.from_dict, sheet.get("wounds", ()))]
        old = self.wounds if self.in_danger or not self.replace(**changes).in_danger else self._settled()
        wounds = sheet.get("all_wounds", [*(w for w in old if w != NOT_BREATHING or w not in new), *new])
        lost = (attribute for attribute, points in sheet.get("losses", {}).items() for _ in range(points))
        if cause := sheet.get("impaired"):
            timed = cause == "drugged" and (self.impaired_for or not self.impaired)
            minutes = max(self.impaired_for, sheet.get("asleep", 0) + DRUGGED_MINUTES)
            changes |= {"impaired": True, "impaired_for": minutes if timed else 0}
        now = self.replace(
            **changes,
            kp=min(sheet.get("kp", self.kp), self.most_kp),
            permanent_dose=min(self.permanent_dose + sheet.get("permanent_dose_gained", 0), 20),
            stress=max(min(self.stress + sheet.get("stress", 0), 999), 0),
            stabilitet=max(self.stabilitet - sheet.get("stabilitet_lost", 0), 1),
            asleep=max(self.asleep, sheet.get("asleep", 0)),
            wounds=wounds[-MOST_WOUNDS:],
            losing=(*self.losing, *lost)[:_MOST_LOST],
        )
        now = now.replace(**{key: getattr(self, key) for key in someone_elses(rule)})._with_losses()
        tables = CRITICAL.of(rule) if rule else CRITICAL
        new_rows = [row for wound in new if (row := wound.row_in(tables))]
        if now.bleeding == "none" and now.state != "dead":
            in_hospital = isinstance(rule, Healing) and rule.care == "hospital"
            # Nothing but its treatment stops a wound's bleeding.
            now = now._treated(tables, lambda _, row: in_hospital or self._has_bled(row, row in new_rows))
        if now.state != "dead" and is_dying_treated(getattr(roll, "trace", ())):
            now = now._treated_for_dying(tables)
        # A danger can also begin and end within the roll.
        was_dying = self.state != "stable" or any(row.grade != "stable" for row in new_rows)
        has_bled = self.bleeding != "none" or any(row.bleeding != "none" for row in new_rows)
        is_saved = now.state == "stable" and (was_dying or (has_bled and now.bleeding == "none"))
        return now.replace(wounds=now._settled(now._bleeding_wounds(tables))) if is_saved else now

    def after_time(
        self,
        *,
        days: int = 0,
        minutes: int = 0,
        care: str = "rest",
        seed: int | None = None,
        book: Rulebook | None = None,
    ) -> Self:
        """The character when time has passed, `active`, at `rest` or in `hospital`.

        Wounds with no healing time yet get one from the healing rule, by `seed` and the rulebook's tables.
        """
        care = _CARE.read(care)
        minutes = _DAYS.read(days) * MINUTES_PER_DAY + _MINUTES.read(minutes)
        days = minutes // MINUTES_PER_DAY
        if self.state == "dead" or not minutes:
            return self
        check_time_can_pass([self], care)
        wounds = self._settled() if self.in_danger else self.wounds
        now = self.replace(state="stable", bleeding="none", wounds=wounds)._with_losses()
        healing = book.rules[Healing.name] if book else Healing
        now = now._treated(CRITICAL.of(healing), lambda *_: care == "hospital")
        if days and now.wounds:
            place = "hospital" if care == "hospital" else "rest"
            now = now.after(healing.from_dict(starting_values(now, healing) | {"care": place}).roll(seed))
        long_rests = 0 if care == "active" else days or minutes >= LONG_REST
        short_rest = care != "active" and minutes >= SHORT_REST
        return now.replace(
            kp=max(now.kp - days * KP_PER_DAY[care], 0),
            stress=max(now.stress - (long_rests * now.stabilitet or short_rest), 0),
            fokus=None,
            asleep=max(now.asleep - minutes, 0),
            impaired=now.impaired and (now.impaired_for > minutes if now.impaired_for else not long_rests),
            impaired_for=max(now.impaired_for - minutes, 0),
            wounds=[
                wound.replace(days=wound.days and wound.days - days)
                for wound in now.wounds
                if not wound.days or wound.days > days
            ],
        )

    def _settled(self, but_for: Container[Injury] = ()) -> tuple[Injury, ...]:
        """The wounds once a danger is over, so that they do not decide the care in the next."""
        left = (wound for wound in self.wounds if wound != NOT_BREATHING)
        return tuple(
            wound if wound in but_for else wound.replace(settled=bool(wound.table)) for wound in left
        )

    def _bleeding_wounds(self, tables: Table[CriticalTable]) -> list[Injury]:
        return [
            wound for wound in self.wounds if (row := wound.row_in(tables)) and self._has_bled(row, False)
        ]

    def _has_bled(self, row: Wound, is_new: bool) -> bool:
        bleeding = BLEEDINGS.index(row.bleeding)
        return bleeding > 0 and (is_new or bleeding <= BLEEDINGS.index(self.bleeding))

    def _treated(self, tables: Table[CriticalTable], gets_care: Callable[[Injury, Wound], bool]) -> Self:
        rows = ((wound, wound.row_in(tables)) for wound in self.wounds)
        return self.replace(
            wounds=[
                wound.replace(treated=True) if row and row.until_treated and gets_care(wound, row) else wound
                for wound, row in rows
            ]
        )

    def _treated_for_dying(self, tables: Table[CriticalTable]) -> Self:
        """Care that took an antidote also ends what else that poison does."""
        rows = ((wound, wound.row_in(tables)) for wound in self.wounds if not wound.settled)
        causes = {wound: row for wound, row in rows if row and row.grade != "stable"}
        cured = {wound.table for wound, row in causes.items() if row.antidote}
        return self._treated(
            tables, lambda wound, row: wound.table in cured or (wound in causes and row.bleeding == "none")
        )

    def _with_losses(self) -> Self:
        """They wait until the danger is over, never go below 1, and never kill."""
        if not self.losing or self.in_danger or self.state == "dead":
            return self
        left = {
            name: max(value - self.losing.count(name), 1)
            for name in self.losing
            if (value := getattr(self, name))
        }
        weaker = self.replace(**left, losing=(), kp=0)
        return weaker.replace(kp=min(self.kp, weaker.most_kp))

    def _is_one_of(self, jobs: tuple[str, ...]) -> bool:
        """Compounds such as Militärläkare count."""
        return any(re.search(rf"{folded(job)}(?![^\W_])", folded(self.expertise)) for job in jobs)


def _flat(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    return json.dumps(value, ensure_ascii=False) if value else ""


def starting_values(character: Character, rule: type[Rule]) -> dict[str, Any]:
    """What puts the character in a kind of rule, with each value in its own type."""
    if not isinstance(rule, type):
        raise wrong_kind("rule", words.A_CLASS, rule)
    if not issubclass(rule, RiketRule):
        raise InputError(words.OTHER_GAME.fill(rule=rule.name))
    if character.state == "dead":
        raise InputError(words.IS_DEAD.fill(name=character.name))
    values = {key: getattr(character, key) for key in CARRIED if key in rule.parameters}
    if character._is_one_of(SOLDIERS) and COMBAT_TRAINING not in character.abilities:
        values["abilities"] += (str(COMBAT_TRAINING),)
    if character.state != "stable" and "grade" in rule.parameters:
        values["grade"] = character.state
    return values


def someone_elses(rule: Rule | None) -> tuple[str, ...]:
    """The keys that in this rule belong to whoever rolls, and not to the character."""
    return rule._of_another if isinstance(rule, RiketRule) else ()


def is_up(member: Character) -> bool:
    return member.state == "stable" and member.starts_awake


def wound_tables(book: Rulebook | None) -> Table[CriticalTable]:
    """The critical tables, with a rulebook's homebrew."""
    return CRITICAL.of(book.rules[Healing.name]) if book else CRITICAL


def hindered_by_wounds(medic: Character, book: Rulebook | None) -> dict[Injury, Wound]:
    """The medic's wounds that bear on treatment, with their rows."""
    tables = wound_tables(book)
    return {
        wound: row
        for wound in medic.wounds
        if wound.hinders(tables) and (row := wound.row_in(tables))
        if row.harder or any(row.floor(*pool) for pool in CARE_POOLS.values())
    }


def check_time_can_pass(party: Iterable[Character], care: str) -> None:
    names = ", ".join(member.name for member in party if member.in_danger)
    if names and care != "hospital":
        raise InputError(words.IN_DANGER.fill(names=names), "care")
