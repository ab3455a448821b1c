"""The few large chances that answer a page's question."""

from collections.abc import Iterable

from rpgrules.core.language import Language, Text
from rpgrules.core.numbers import one_in, percent
from rpgrules.display.html import Html, tag


def headlines(chances: Iterable[tuple[Text, float]], lang: Language) -> Html:
    return headline_boxes((label(lang), percent(p, lang), one_in(p, lang)) for label, p in chances)


def headline_boxes(figures: Iterable[tuple[str, str, str]], kind: str = "") -> Html:
    """Each is a label, the figure itself and a small line below it."""
    boxes = (
        tag("span.rr-headline", tag("span", f"{label}: "), tag("b", figure), " ", tag("small", below), " ")
        for label, figure, below in figures
    )
    return tag(f"p.{kind or 'rr-verdict'}", boxes, role="status")
