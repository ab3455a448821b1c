"""A rulebook with homebrew added, and the part of it that some rules need."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from rpgrules.core import problems
from rpgrules.core.errors import InputError, quoted, within
from rpgrules.core.kinds import as_mapping
from rpgrules.core.rule import Rule, nested_in
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.tables import RowsInUse, Table, check_free
from rpgrules.homebrew import words
from rpgrules.homebrew.file import parse_homebrew
from rpgrules.homebrew.layers import Entries, layered
from rpgrules.homebrew.recipe import Level, Recipe
from rpgrules.homebrew.rule import chapter_for
from rpgrules.riket.pieces.critical import CRITICAL, CriticalTable
from rpgrules.riket.pieces.own_tables import with_tables

MOST_ENTRIES = 100


def with_file(book: Rulebook, text: str) -> Rulebook:
    return with_entries(book, parse_homebrew(text))


def with_entries(book: Rulebook, added: object, most: int = MOST_ENTRIES) -> Rulebook:
    """An entry replaces the rulebook's homebrew of the same kind and the same key or name."""
    new = {kind: as_mapping(kind[:40], rows) for kind, rows in as_mapping("homebrew", added).items()}
    if (count := sum(map(len, new.values()))) > most:
        raise InputError(words.TOO_MANY.fill(most=most, count=count))
    if not count:
        return book
    merged = layered(entries_of(book), new)
    try:
        text = json.dumps(merged, default=str)
    except (RecursionError, ValueError):
        raise InputError(problems.TOO_INTRICATE) from None
    return _brewed(book.original or book, text)


def opening_with(book: Rulebook, rule: Rule) -> Rulebook:
    """With the rule as its chapter's example, and with all that reading its steps back takes."""
    if not isinstance(rule, Rule):
        return book.with_rule(rule)
    for step in nested_in(rule):
        if not issubclass(book.rules.get(step.name, Rule), type(step)):
            book = _with_example(book, step)
    return _with_example(book, rule)


def _with_example(book: Rulebook, rule: Rule) -> Rulebook:
    if rule.name not in book.rules:
        return book.with_rule(rule)
    if book.original and type(rule) is book.original.rules.get(rule.name):
        return _brewed(_with_example(book.original, rule), book.homebrew)
    if book.chapter(rule.name).example == rule:
        return book
    chapters = (replace(old, example=rule) if old.name == rule.name else old for old in book.chapters)
    return replace(book, chapters=tuple(chapters))


def entries_of(book: Rulebook) -> Entries:
    return cast(Entries, json.loads(book.homebrew))


def entries_for(book: Rulebook, in_use: RowsInUse) -> Entries:
    used = {(table.key, key) for table, key in in_use}
    found = {
        kind: {key: entry for key, entry in rows.items() if (kind, key) in used}
        for kind, rows in entries_of(book).items()
    }
    return {kind: rows for kind, rows in found.items() if rows}


def tables_of(book: Rulebook) -> dict[str, Table[Any]]:
    """Every table that a rule chooses from."""
    kinds = (parameter.kind for rule in book.rules.values() for parameter in rule.parameters.values())
    return {kind.key: kind for kind in kinds if isinstance(kind, Table) and kind.row_type is not Level}


@lru_cache(maxsize=16)
def _brewed(original: Rulebook, text: str) -> Rulebook:
    entries, tables = json.loads(text), tables_of(original) | {"hazard": Table("hazard", Recipe)}
    for kind in entries.keys() - tables.keys():
        raise InputError(words.UNKNOWN_KIND.fill(kind=quoted(kind), kinds=", ".join(tables)), kind)
    critical: tuple[Table[Any], ...] = ()
    if CRITICAL.key in entries:
        critical = (_affordable(CRITICAL.with_rows(entries[CRITICAL.key], homebrew=True)),)
    changed = {
        kind: tables[kind].with_rows(rows, homebrew=True, tables=critical)
        for kind, rows in entries.items()
        if kind != CRITICAL.key
    }
    offered = [*(table for kind, table in changed.items() if kind != "hazard"), *critical]
    chapters = [
        replace(chapter, example=with_tables(chapter.example, offered)) for chapter in original.chapters
    ]
    for name, recipe in changed.get("hazard", tables["hazard"]).items():
        with within(f"hazard.{name}"):
            check_free(name, original.rules)
        chapters.append(chapter_for(name, recipe, critical))
    return Rulebook(tuple(chapters), text, original)


def _affordable(tables: Table[CriticalTable]) -> Table[CriticalTable]:
    """Radiation is the costliest rule, a dose has no ceiling, and a further die multiplies the outcomes."""
    for key, table in tables.items():
        with within(f"critical.{key}"):
            most = int(CRITICAL[key].effects.extra_kp.sum()) if key in CRITICAL.options else 1
            if table.effects.extra_kp.sum() > most:
                raise InputError(words.THROWS.fill(most=most), "extra_kp")
            if key == "stralning":
                _check_same(table, CRITICAL[key])
            elif table.effects.most["permanent_dose"]:
                row = int(table.effects.permanent_dose.nonzero()[0][0])
                raise InputError(words.ONLY_RADIATION.fill(row=row), "permanent_dose")
    return tables


def _check_same(table: CriticalTable, book: CriticalTable) -> None:
    for key in ("grade", "bleeding", "knocks_out", "permanent_dose"):
        for row in (getattr(table.effects, key) != getattr(book.effects, key)).nonzero()[0]:
            value = str(getattr(book.rows[row], key)).lower()
            raise InputError(words.NOT_AS_THE_BOOK.fill(row=int(row), key=key, value=value), key)
