"""A roll's steps, with every die drawn."""

from collections.abc import Sequence
from itertools import groupby

from rpgrules.engine.trace import Step
from rpgrules.riket.core import LOWEST_SUCCESS, SIDES
from rpgrules.text import Language
from rpgrules.text import panel as words
from rpgrules.text.narration import tell
from rpgrules.text.step_titles import AFTERWARDS, TITLES, moment
from rpgrules.ui.controls import fold
from rpgrules.ui.html import Html, fragment, tag
from rpgrules.ui.tables import source_mark

_COUNT_SUCCESSES = {"check", "tumble", "damage", "dosing", "extinguish", "survival", "treatment", "privation"}
_LONG_STORY = 8
_SHOWN_AT_EACH_END = 3
_COUNT_TWELVES = {"damage", "cancer"}


def die(face: int, sides: int, lang: Language, meaning: str = "") -> Html:
    """`meaning` is "success", "twelve" or nothing."""
    label = f"{face}, {words.DIE_MEANINGS[meaning](lang)}" if meaning else None
    return tag(
        "span.rr-die",
        face,
        data_sides=sides,
        data_meaning=meaning or None,
        role=label and "img",
        aria_label=label,
    )


def dice(step: Step, lang: Language, *, marked: bool = True) -> Html:
    faces = (die(face, step.sides, lang, _meaning(step.label, face) if marked else "") for face in step.faces)
    return tag("div.rr-dice", faces)


def story(steps: Sequence[Step], lang: Language) -> Html:
    """The steps in order, under a heading for each round, hour or other moment."""
    sections, headings = [], []
    for position, (time, group) in enumerate(groupby(steps, lambda step: step.time)):
        heading = (moment(time) if time else AFTERWARDS)(lang) if time or position else ""
        items = tag("ol.rr-steps", (_step(step, lang) for step in group))
        sections.append(fragment(tag("h3.rr-moment", heading) if heading else None, items))
        headings.append(heading)
    if len(sections) > _LONG_STORY:
        middle = slice(_SHOWN_AT_EACH_END, -_SHOWN_AT_EACH_END)
        summary = words.MORE_MOMENTS(lang, first=headings[middle][0], last=headings[middle][-1].lower())
        sections[middle] = [fold(summary, sections[middle])]
    return tag("div.rr-story", sections)


def _step(step: Step, lang: Language) -> Html:
    title, source = TITLES[step.label]
    count = tag("span.rr-count", f"{len(step.faces)}T{step.sides}") if step.faces else None
    return tag(
        "li.rr-step",
        tag("div.rr-step-title", tag("b", title(lang)), " ", count, " ", source_mark(source, lang)),
        tag("div", dice(step, lang) if step.faces else None, tag("p", tell(step)(lang))),
        data_step=step.label,
    )


def _meaning(label: str, face: int) -> str:
    if face == SIDES and label in _COUNT_TWELVES:
        return "twelve"
    return "success" if face >= LOWEST_SUCCESS and label in _COUNT_SUCCESSES else ""
