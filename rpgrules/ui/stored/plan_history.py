"""What can be undone of the plan's changes, and the text that the browser keeps of it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from rpgrules import RULEBOOK
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.stored_format import StoredFormat
from rpgrules.errors import InputError
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import parse_despite_clash, plan_text
from rpgrules.riket.character.character import Character
from rpgrules.ui.stored.storage import digest, rows_of_text

MOST_CHANGES = 100
# The whole history travels with every change, and shares the browser's few megabytes with the plan.
MOST_CHARACTERS_KEPT = 150_000
_FORMAT = StoredFormat("rpgrules-undo", 1, megabytes=2)


class Change(NamedTuple):
    before: str
    """The plan as it was, or nothing if the visitor had none."""
    member: str = ""
    roll: str = ""
    """For an applied roll: whom it was applied to, and its scenario and dice as a link's query."""


@dataclass(frozen=True)
class History:
    """The plan, and the changes that led to it, oldest first."""

    plan: Plan | None = None
    changes: tuple[Change, ...] = ()
    book: Rulebook = field(default=RULEBOOK, compare=False)

    def with_stored(self, text: str, stored_plan: str) -> "History":
        """Changes that led to another plan are dropped, since undoing them would overwrite this one."""
        document = _FORMAT.parse(text)
        rows = rows_of_text("changes", document.get("changes"), len(Change._fields), MOST_CHANGES)
        changes = tuple(Change(*row) for row in rows)
        return replace(self, changes=changes) if document.get("leads_to") == digest(stored_plan) else self

    def text(self, stored_plan: str) -> str:
        return _FORMAT.text(leads_to=digest(stored_plan), changes=self.changes)

    @property
    def stamp(self) -> str:
        """Differs after any change, so that an Undo pressed before another tab's change can be refused."""
        return digest(f"{len(self.changes)} {_packed(self.plan)}")

    def then(self, plan: Plan, member: str = "", roll: str = "") -> "History":
        changes = [*self.changes, Change(_packed(self.plan), member, roll)][-MOST_CHANGES:]
        while len(changes) > 1 and sum(len(change.before) for change in changes) > MOST_CHARACTERS_KEPT:
            del changes[0]
        return History(plan, tuple(changes), self.book)

    def amended(self, plan: Plan) -> "History":
        """More of the last change."""
        return replace(self, plan=plan)

    def undone(self) -> "History":
        return History(self._before(self.changes[-1]), self.changes[:-1], self.book)

    def holds(self, plan: Plan) -> bool:
        """Whether it is the plan, or one that Undo can reach."""
        return _packed(plan) in (_packed(self.plan), *(change.before for change in self.changes))

    def applications(self, member: str, roll: str) -> list[int]:
        """The positions at which a roll was applied to a member."""
        return [n for n, change in enumerate(self.changes) if (change.member, change.roll) == (member, roll)]

    def can_take_back(self, position: int) -> bool:
        """Whether a change is an applied roll, and its member is still as the roll left them."""
        name = self.changes[position].member
        with suppress(InputError):
            now = self._member(name, len(self.changes)) if name else None
            return bool(now and now == self._member(name, position + 1) and self._member(name, position))
        return False

    def member_around(self, position: int) -> tuple[Character | None, Character | None]:
        """The member before and after an applied roll."""
        name = self.changes[position].member
        return self._member(name, position), self._member(name, position + 1)

    def without_roll(self, position: int) -> "History":
        """As if that roll had never been applied. Everything that was done since stays."""
        name = self.changes[position].member
        before, after = self.member_around(position)

        def healed(plan: Plan | None) -> Plan | None:
            return plan.with_member(name, before) if plan and plan.member(name) == after else plan

        later = [c._replace(before=_packed(healed(self._before(c)))) for c in self.changes[position + 1 :]]
        return History(healed(self.plan), (*self.changes[:position], *later), self.book)

    def _before(self, change: Change) -> Plan | None:
        return plan_from(change.before, self.book) if change.before else None

    def _member(self, name: str, changes_made: int) -> Character | None:
        plan = self._before(self.changes[changes_made]) if changes_made < len(self.changes) else self.plan
        return plan.member(name) if plan else None


def _packed(plan: Plan | None) -> str:
    return json.dumps(json.loads(plan_text(plan)), ensure_ascii=False, separators=(",", ":")) if plan else ""


plan_from = lru_cache(maxsize=MOST_CHANGES)(parse_despite_clash)
