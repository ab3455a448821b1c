"""The columns and outputs of Fokus and Stress. Each is there only if it is asked for."""

from typing import TYPE_CHECKING

from rpgrules.core.language import Text, as_percent, joined
from rpgrules.core.results import Odds
from rpgrules.core.rule import Headline
from rpgrules.engine.outputs import Count, Event, Outputs, Worst
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.pieces import harm, stress
from rpgrules.riket.pieces import play_words as words
from rpgrules.riket.pieces.damage import hinder
from rpgrules.riket.pieces.traits import IRON_WILL, LAST_EFFORT
from rpgrules.riket.pieces.words import BLEEDINGS

if TYPE_CHECKING:
    from rpgrules.riket.pieces.body import RiketRule

_SHOWS_AS_A_GAP = 0.005


def begin(w: Worlds, rule: "RiketRule") -> None:
    acts, best = bool(rule.rolls_with), rule.spend == "best"
    played = acts and rule.strain == "played"
    wanted = {
        "fokus": (best, rule.fokus_at_start),
        "budget": (best and rule.stress_budget, rule.stress_budget),
        "inspired": (best and rule.inspired, 1),
        "ignores_wounds": (best and acts and IRON_WILL in rule.abilities, 0),
        "stays_up": (best and acts and IRON_WILL in rule.abilities, 0),
        "efforts": (best and acts and LAST_EFFORT in rule.abilities, 0),
        "stress": (rule.counts_stress, 0),
        "new_stress": (rule.counts_stress, 0),
        "impaired": (played or (acts and rule.impaired), rule.impaired),
    }
    for name, (needed, value) in wanted.items():
        if needed:
            setattr(w, name, value)
    if played:
        w.agitated = w.hindered = w.aching = 0
        for attribute in rule.rolls_with:
            setattr(w, harm.floor_of(attribute), 0)
        for table, row in rule.hindering_wounds():
            hinder(w, table.effects, row)


def mark_bleeding(w: Worlds) -> None:
    """Where nothing later depends on bleeding, marks can tell of it without setting worlds apart."""
    if w.bleeding.any():
        for level, mark in stress.BLEEDS.items():
            w.mark(mark, w.bleeding >= level)
        w.collapse(w.bleeding > 0, "bleeding")


def marked_bleeding(w: Worlds) -> Worst:
    return Worst([w.marked(mark) * harm.alive(w) for mark in stress.BLEEDS.values()], BLEEDINGS)


def dead_left_out(odds: Odds) -> float:
    """The share that the figures of Stress leave out, if it is enough to show."""
    dead = 1 - sum(odds[words.STRESS_GAINED].values())
    return dead if dead > _SHOWS_AS_A_GAP else 0


def why_rows_fall_short(odds: Odds) -> Text | None:
    dead, unrolled = dead_left_out(odds), odds[words.BREAKDOWN] - sum(odds[row] for row in stress.ROWS)
    reasons = [words.ONLY_SURVIVORS.fill(dead=as_percent(dead))] * bool(dead)
    reasons += [words.NO_ROW_WHEN_DOWN] * (unrolled > _SHOWS_AS_A_GAP)
    return joined(reasons) if reasons else None


def outputs(w: Worlds, rule: "RiketRule") -> Outputs:
    found: Outputs = {}
    if rule.spend == "best":
        found[words.KOMPLIKATION] = Event(w.marked(stress.KOMPLIKATION))
    if rule.counts_stress and not rule._only_output:
        survives = stress.survives(w)
        found[words.STRESS_GAINED] = Count(w.stress, where=survives)
        for mark, output in enumerate((words.BREAKDOWN, *stress.ROWS), stress.BREAKDOWN):
            found[output] = Event(w.marked(mark) * survives)
        found |= another_breakdown(w)
    return found


def another_breakdown(w: Worlds) -> Outputs:
    """Only for the options of a roll that has had one, where `breakdown` no longer tells them apart."""
    again = w.marked_again(stress.BREAKDOWN)
    return {} if again is None else {words.ANOTHER_BREAKDOWN: Event(again * stress.survives(w))}


def stress_chances(odds: Odds) -> list[Headline]:
    return [
        (words.GAINS_STRESS, odds[words.STRESS_GAINED].at_least(1)),
        (words.BREAKDOWN.name, odds[words.BREAKDOWN]),
    ]
