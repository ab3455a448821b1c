"""The few large chances that answer a page's question."""

from collections.abc import Iterable

from rpgrules.text import Language, Text
from rpgrules.text.numbers import one_in, percent
from rpgrules.ui.html import Html, tag


def headlines(chances: Iterable[tuple[Text, float]], lang: Language) -> Html:
    boxes = (
        tag(
            "span.rr-headline",
            tag("span", f"{label(lang)}: "),
            tag("b", percent(chance, lang)),
            " ",
            tag("small", one_in(chance, lang)),
            " ",
        )
        for label, chance in chances
    )
    return tag("p.rr-verdict", boxes, role="status")
