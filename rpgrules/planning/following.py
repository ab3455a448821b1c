"""A plan's own homebrew beside another rulebook's, and the plan by that rulebook."""

import json
from collections.abc import Mapping
from typing import Any

from rpgrules.core.kinds import as_mapping
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.tables import Table
from rpgrules.homebrew.brewing import entries_of, tables_of
from rpgrules.homebrew.layers import Entries, layered, other_keys, rekeyed
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import carried_homebrew, parse_plan, plan_text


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
    levels = {
        key: other_keys(_levels(ours, key), _levels(theirs, moved["hazard"].get(key, key)))
        for key in ours.get("hazard", {})
    }

    def by_their_keys(values: dict[str, Any]) -> dict[str, Any]:
        return rekeyed(values, by_name | {"level": levels.get(str(values.get("rule")), {})})

    document = json.loads(plan_text(plan), object_hook=by_their_keys)
    return parse_plan(json.dumps(document | {"homebrew": homebrew_beyond(plan, book)}), book)


def _levels(entries: Entries, hazard: str) -> Mapping[str, Any]:
    entry = as_mapping(hazard, entries.get("hazard", {}).get(hazard, {}))
    return as_mapping("levels", entry.get("levels") or {})
