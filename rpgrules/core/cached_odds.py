"""Odds for pages. Those with Fokus or Stress can be slow, and come in pieces that a page can stop between."""

from collections.abc import Iterable
from typing import Any

from rpgrules.core.patience import piece_of_work, remembered
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule

# With Stress, one value of a sweep can take a second. But each piece runs the rule from its start.
_VALUES_OF_A_PIECE, _MOST_PIECES = 4, 30


def odds_of(rule: Rule) -> Odds:
    return _piece(rule, None, ())[0] if rule.needs_planner else _plain(rule)


def sweep_of(rule: Rule, key: str, values: Iterable[Any]) -> list[Odds]:
    if not rule.needs_planner:
        return rule.sweep(key, values)
    # The best choice depends on the time left, so no run can serve two values.
    if rule.has_choices:
        return [odds_of(rule.at(key, value)) for value in values]
    given = tuple(values)
    size = max(_VALUES_OF_A_PIECE, len(given) // _MOST_PIECES)
    pieces = (given[start : start + size] for start in range(0, len(given), size))
    return [odds for piece in pieces for odds in _piece(rule, key, piece)]


@remembered(64)
def _plain(rule: Rule) -> Odds:
    return rule.odds()


@piece_of_work(kept=1500)
def _piece(rule: Rule, key: str | None, values: tuple[Any, ...]) -> list[Odds]:
    return rule.sweep(key, values) if key else [rule.odds()]
