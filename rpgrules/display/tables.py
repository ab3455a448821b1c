"""Tables, and the marks that say where a rule comes from."""

from collections.abc import Iterable, Sequence

from rpgrules.core.chapter import Listing
from rpgrules.core.language import Language, Text
from rpgrules.core.telling import SOURCES, Source
from rpgrules.display.html import Content, Html, tag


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


def listing_table(listing: Listing, lang: Language) -> Html:
    rows = ([cell(lang) if isinstance(cell, Text) else cell for cell in row] for row in listing.rows)
    return table([title(lang) for title in listing.header], rows, current=listing.current)
