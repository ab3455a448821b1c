"""A roll's steps, with every die drawn."""

from collections.abc import Sequence
from itertools import groupby

from rpgrules.core.language import Language, Text
from rpgrules.core.real_dice import notation, real_sides
from rpgrules.core.telling import AFTERWARDS, Told, moment, source_of, tell, titled
from rpgrules.display import words
from rpgrules.display.elements import fold
from rpgrules.display.html import Html, fragment, tag
from rpgrules.display.tables import source_mark
from rpgrules.engine.trace import Step

_LONG_STORY = 8
_SHOWN_AT_EACH_END = 3


def die(face: int, sides: int, lang: Language, meaning: str = "") -> Html:
    """`meaning` is "success", "twelve" or nothing."""
    label = f"{face}, {words.DIE_MEANINGS[meaning](lang)}" if meaning else None
    return tag(
        "span.rr-die",
        face,
        data_sides=real_sides(sides),
        data_meaning=meaning or None,
        role=label and "img",
        aria_label=label,
    )


def dice(step: Step, lang: Language, *, marked: bool = True) -> Html:
    meaning = step.label.meaning if marked and isinstance(step.label, Told) else lambda face: ""
    faces = (die(face, step.sides, lang, meaning(face)) for face in step.faces)
    return tag("div.rr-dice", faces)


def story(steps: Sequence[Step], lang: Language) -> Html:
    """The steps in order, under a heading for each round, hour or other moment."""
    sections, headings = [], []
    for position, (time, group) in enumerate(groupby(steps, lambda step: step.time)):
        heading = (moment(time) if time else AFTERWARDS)(lang) if time or position else ""
        items = tag("ol.rr-steps", (_step(title, step, lang) for title, step in titled(group)))
        sections.append(fragment(tag("h3.rr-moment", heading) if heading else None, items))
        headings.append(heading)
    if len(sections) > _LONG_STORY:
        middle = slice(_SHOWN_AT_EACH_END, -_SHOWN_AT_EACH_END)
        summary = words.MORE_MOMENTS(lang, first=headings[middle][0], last=headings[middle][-1].lower())
        sections[middle] = [fold(summary, sections[middle])]
    return tag("div.rr-story", sections)


def _step(title: Text, step: Step, lang: Language) -> Html:
    source = source_of(step)
    count = tag("span.rr-count", notation(len(step.faces), step.sides)(lang)) if step.faces else None
    return tag(
        "li.rr-step",
        tag("div.rr-step-title", tag("b", title(lang)), " ", count, " ", source_mark(source, lang)),
        tag("div", dice(step, lang) if step.faces else None, tag("p", tell(step)(lang))),
        data_step=step.label,
    )
