"""Tables, and the marks that say where a rule comes from."""

from collections.abc import Iterable, Mapping, Sequence

from rpgrules.text import Language, Text
from rpgrules.text.choices import name_of
from rpgrules.text.labels import label_of
from rpgrules.text.step_titles import SOURCES, Source
from rpgrules.ui.html import Content, Html, tag


def table(
    header: Sequence[Content],
    rows: Iterable[Sequence[Content]],
    *,
    current: int | None = None,
    numeric: bool = False,
) -> Html:
    """The first cell heads its row. `current` is the position of the row in use."""
    body = (
        tag(
            "tr",
            tag("th", first, scope="row"),
            [tag("td", cell) for cell in rest],
            aria_current="true" if position == current else None,
        )
        for position, (first, *rest) in enumerate(rows)
    )
    head = tag("thead", tag("tr", [tag("th", title, scope="col") for title in header]))
    return tag("table.rr-table.rr-numeric" if numeric else "table.rr-table", head, tag("tbody", body))


def source_mark(source: Source, lang: Language) -> Html:
    return tag("mark.ruling" if source == "house" else f"mark.{source}", SOURCES[source](lang))


def choice_table(
    key: str,
    header: Sequence[Text],
    rows: Mapping[str, Sequence[Text | str | int]],
    chosen: str | None,
    lang: Language,
) -> Html:
    """A row for each option of a choice."""
    cells = (
        [name_of(key, option)(lang), *(cell(lang) if isinstance(cell, Text) else cell for cell in row)]
        for option, row in rows.items()
    )
    titles = [title(lang) for title in (label_of(key), *header)]
    return table(titles, cells, current=list(rows).index(chosen) if chosen else None)
