"""A plan's own homebrew beside another rulebook's, and the plan by that rulebook."""

import json
from collections.abc import Mapping
from typing import Any

from rpgrules.core.kinds import as_mapping
from rpgrules.core.language import Text
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.tables import Table
from rpgrules.homebrew.brewing import entries_of, tables_of
from rpgrules.homebrew.layers import Entries, layered, other_keys, rekeyed
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import carried_homebrew, parse_plan, plan_text
from rpgrules.riket.character.character import wound_tables
from rpgrules.riket.pieces.critical import CriticalTable
from rpgrules.riket.pieces.traits import Injury


def homebrew_beyond(plan: Plan, book: Rulebook) -> Entries:
    """What the plan carries that another rulebook has no word on."""
    known = {kind: table.options for kind, table in tables_of(book).items()} | {"hazard": tuple(book.rules)}
    return {
        kind: {key: entry for key, entry in rows.items() if key not in known[kind]}
        for kind, rows in layered(carried_homebrew(plan), entries_of(book)).items()
    }


def homebrew_against(plan: Plan, book: Rulebook) -> Entries:
    """What the plan carries another version of than the rulebook has."""
    beyond, theirs = homebrew_beyond(plan, book), entries_of(book)
    return {
        kind: {
            key: entry
            for key, entry in rows.items()
            if key not in beyond[kind] and entry != theirs.get(kind, {}).get(key)
        }
        for kind, rows in carried_homebrew(plan).items()
    }


def tables_unlike(plan: Plan, book: Rulebook) -> list[Text]:
    """The names of the critical tables that the plan has another version of, or that only it has."""
    if plan.book is book:
        return []
    ours, theirs = carried_homebrew(plan).get("critical", {}), entries_of(book).get("critical", {})
    return [wound_tables(plan.book)[key].name for key, entry in ours.items() if entry != theirs.get(key)]


def following(plan: Plan, book: Rulebook) -> Plan:
    """The plan by another rulebook. Of its own homebrew it keeps only what is beyond that."""
    ours, theirs = carried_homebrew(plan), entries_of(book)
    moved = {kind: other_keys(rows, theirs.get(kind, {})) for kind, rows in ours.items()}
    kinds = {"rule": "hazard", "table": "critical"} | {
        key: parameter.kind.key
        for rule in plan.book.rules.values()
        for key, parameter in rule.parameters.items()
        if isinstance(parameter.kind, Table)
    }
    by_name = {name: moved.get(kind, {}) for name, kind in kinds.items()}

    def by_their_keys(old: dict[str, Any]) -> dict[str, Any]:
        new = rekeyed(old, by_name)
        if "level" in old and new.get("rule") in theirs.get("hazard", {}):
            return _at_its_level(new, _levels(ours, old["rule"]), _levels(theirs, new["rule"]))
        if "row" in old and new.get("table") in theirs.get("critical", {}):
            return new | {"row": _row_of(Injury.from_dict(new), wound_tables(book))}
        return new

    without_homebrew = json.dumps(json.loads(plan_text(plan)) | {"homebrew": {}})
    document = json.loads(without_homebrew, object_hook=by_their_keys)
    return parse_plan(json.dumps(document | {"homebrew": homebrew_beyond(plan, book)}), book)


def _at_its_level(step: dict[str, Any], ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    """A level that is gone stays as the step's own value, also where another has taken its key."""
    level, moved = step.pop("level"), other_keys(ours, theirs)
    if level in moved or (level in theirs and level not in moved.values()):
        return step | {"level": moved.get(level, level)}
    return step | {"value": as_mapping(level, ours[level])["value"]}


def _levels(entries: Entries, hazard: str) -> Mapping[str, Any]:
    return as_mapping("levels", as_mapping(hazard, entries["hazard"][hazard]).get("levels") or {})


def _row_of(wound: Injury, tables: Table[CriticalTable]) -> int:
    """The nearest that has its name, since rows can be moved."""
    named = (number for number, row in enumerate(tables[wound.table].rows) if row.name == wound.name)
    return min(named, key=lambda number: abs(number - wound.row), default=wound.row)
