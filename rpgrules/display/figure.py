"""A chart together with its figures as a table and as a spreadsheet."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from math import inf
from typing import Any, NamedTuple

from rpgrules.core.language import Language
from rpgrules.core.numbers import decimal, exact_percent
from rpgrules.display import words
from rpgrules.display.elements import button
from rpgrules.display.html import Html, tag
from rpgrules.display.specs import Kind, spec_json
from rpgrules.display.spreadsheet import Cell
from rpgrules.display.tables import table

_LETTERS_ACROSS = 22


class Blob(NamedTuple):
    key: str
    json: str

    @staticmethod
    def of(text: str) -> "Blob":
        return Blob(blake2b(text.encode(), digest_size=8).hexdigest(), text)


class Mark(NamedTuple):
    x: float
    label: str


class Key(NamedTuple):
    """One entry of a legend."""

    label: str
    colour: str
    symbol: str = "■"


class Record(NamedTuple):
    """One row of a figure's table."""

    label: Cell
    values: Sequence[float]


@dataclass(frozen=True)
class Plot:
    """The part of a figure that is costly to make, and that a moving mark leaves as it is."""

    kind: Kind
    rows: Sequence[dict[str, Any]]
    header: Sequence[str]
    records: Sequence[Record]
    lang: Language
    keys: Sequence[Key] = ()
    chances: bool = True
    """Whether the values are chances, which are shown in per cent."""
    undrawn: Sequence[Record] = ()
    """Records too small to draw, which only the spreadsheet has."""
    spelled_out: Mapping[Cell, str] = field(default_factory=dict)
    """What the spreadsheet writes for those of our own labels that it would take for formulas."""

    @cached_property
    def blobs(self) -> tuple[Blob, Blob]:
        return Blob.of(spec_json(self.kind)), Blob.of(json.dumps(self.rows, separators=(",", ":")))

    @cached_property
    def legend(self) -> Html | None:
        items = [tag("li", k.label, data_symbol=k.symbol, style=f"--rr-key: {k.colour}") for k in self.keys]
        return tag("ul.rr-legend", items) if items else None

    @cached_property
    def table(self) -> Html:
        written = exact_percent if self.chances else lambda value, lang: decimal(value, lang, 4)
        rows = (
            [
                label if isinstance(label, str) else decimal(label, self.lang),
                *(written(value, self.lang) for value in values),
            ]
            for label, values in self.records
        )
        return table(self.header, rows, numeric=True)


@dataclass(frozen=True)
class Figure:
    key: str
    title: str
    plot: Plot
    marks: Sequence[Mark] = ()
    note: str = ""

    @property
    def blobs(self) -> tuple[Blob, Blob]:
        return self.plot.blobs

    def html(self, lang: Language) -> Html:
        plot, (spec, rows) = self.plot, self.blobs
        has_axes = plot.kind != "bars"
        notes = " ".join(filter(None, [self.note, words.TAILS(lang) if plot.undrawn else ""]))
        as_table, download = words.AS_TABLE(lang), words.DOWNLOAD_CSV(lang)
        return tag(
            "figure.rr-figure",
            tag("figcaption", self.title, tag("span", " (%)") if has_axes and plot.chances else None),
            tag(
                "div.rr-chart",
                role="img",
                aria_label=self.title,
                data_kind=plot.kind,
                data_spec=spec.key,
                data_rows=rows.key,
                data_marks=json.dumps([mark._asdict() for mark in self._legible_marks()])
                if has_axes
                else None,
                style=f"--rr-bars: {len(plot.rows)}" if not has_axes else None,
            ),
            tag("p.rr-axis", plot.header[0]) if has_axes else None,
            plot.legend,
            tag("p.rr-note", notes) if notes else None,
            tag(
                "details.rr-numbers",
                tag("summary", as_table, aria_label=f"{as_table}: {self.title}"),
                tag("div.rr-scroll", plot.table, tabindex=0, role="group", aria_label=self.title),
                button(download, "csv", self.key, aria_label=f"{download}: {self.title}"),
            ),
            data_figure=self.key,
        )

    def _legible_marks(self) -> Iterator[Mark]:
        """A mark that would print its label over its neighbour's on a phone keeps only its line."""
        xs = [
            *(row["x" if "x" in row else "start"] for row in self.plot.rows),
            *(mark.x for mark in self.marks),
        ]
        letter, free_from = (max(xs) - min(xs)) / _LETTERS_ACROSS if xs else 0, -inf
        for x, label in sorted(self.marks):
            half = letter * len(label) / 2
            fits = x - half >= free_from
            free_from = x + half if fits else free_from
            yield Mark(x, label if fits else "")

    def spreadsheet_rows(self) -> list[list[Cell]]:
        plot = self.plot
        unit, scale = (" (%)", 100) if plot.chances else ("", 1)
        records = sorted([*plot.records, *plot.undrawn]) if plot.undrawn else plot.records
        return [
            [plot.header[0], *(plot.spelled_out.get(title, title) + unit for title in plot.header[1:])],
            *(
                [plot.spelled_out.get(label, label), *(value * scale for value in values)]
                for label, values in records
            ),
        ]
