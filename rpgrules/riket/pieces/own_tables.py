"""A rule as it is with homebrew tables."""

from collections.abc import Iterable
from typing import Any, TypeVar

from rpgrules.core.kinds import Scenarios
from rpgrules.core.parameters import variant
from rpgrules.core.rule import Rule
from rpgrules.core.tables import Table
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.critical import CRITICAL

R = TypeVar("R", bound=Rule)


def with_tables(rule: R, tables: Iterable[Table[Any]]) -> R:
    """It takes only those that it reads, and so shares the book's cached odds where none matters."""
    kinds = [parameter.kind for parameter in rule.parameters.values()]
    read = {
        kind.key for kind in [*kinds, *[CRITICAL] * isinstance(rule, RiketRule)] if isinstance(kind, Table)
    }
    has_steps = any(isinstance(kind, Scenarios) for kind in kinds)
    taken = tuple(table for table in tables if has_steps or table.key in read)
    return variant(type(rule), tables=taken)(**vars(rule)) if taken else rule
