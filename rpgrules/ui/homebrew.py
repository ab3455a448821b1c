"""The page where a visitor opens a homebrew file, and where each hazard that the book lacks is shown."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

from rpgrules.core.errors import InputError, within
from rpgrules.core.kinds import Choice, as_line
from rpgrules.core.language import Text, joined, name_of
from rpgrules.core.tables import Table
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, tag
from rpgrules.display.tables import table
from rpgrules.homebrew.brewing import MOST_ENTRIES, entries_of, tables_of, with_file
from rpgrules.homebrew.file import MOST_KILOBYTES, decoded
from rpgrules.homebrew.kept import File
from rpgrules.homebrew.words import TOO_LARGE
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP
from rpgrules.ui import homebrew_words as words
from rpgrules.ui.contents import PAGES
from rpgrules.ui.controls import menu, upload
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.published import added_rules
from rpgrules.ui.rules.hazard_panel import HazardPanel
from rpgrules.ui.rules.links import as_link, settings_of
from rpgrules.ui.stored.homebrew import LINK_KEY

_EXAMPLE = "example.toml"
_LONGEST_NAME = 80


class HomebrewPanel(HazardPanel[Any]):
    _left: tuple[File, Mapping[str, str]] | None = None
    """The file that Undo holds, and the link that it took with it."""

    @property
    def hazards(self) -> list[str]:
        return added_rules(self.book)

    def open_link(self, link: Mapping[str, str]) -> None:
        wanted = Choice(self.hazards).read("rule", link.get("rule"))
        # With no hazard to show, one of the book's holds the place.
        self.rule_name = wanted or next(iter(self.hazards), "damage")
        if wanted or "rule" not in link:
            super().open_link({**link, "rule": self.rule_name} if link.keys() - {"rule"} else {})
        else:
            super().open_link({})
            self.problems.insert(0, words.NO_SUCH_HAZARD.fill(key=link["rule"][:_LONGEST_NAME]))
            self.unmet_link = link

    def link(self) -> dict[str, str]:
        if self.unmet_link:
            return dict(self.unmet_link)
        if not self.hazards:
            return {}
        # The example's settings too: beside the digest, a link with none means the defaults.
        return {"rule": str(self.rule_name)} | as_link(settings_of(self.rule)) | super().link()

    def on_set(self, event: Event) -> None:
        if event.name == "rule":
            self._switch_to({"rule": event.value})
        else:
            super().on_set(event)

    def _switch_to(self, link: Mapping[str, str]) -> None:
        """The character follows, as between the book's pages."""
        carried = {key: value for key, value in self.rule.to_dict().items() if key in NOT_FOR_A_STEP}
        picked = self.picked
        self.give_up_dice()
        self.open_link(link)
        self.use(self.rule.replace(**carried))
        self.picked = picked

    def on_open(self, event: Event) -> None:
        name = as_line("file", event.value[:_LONGEST_NAME], _LONGEST_NAME)
        with within(name):
            if event.size > MOST_KILOBYTES * 1000:
                raise InputError(TOO_LARGE.fill(most=MOST_KILOBYTES))
            text = decoded(event.content)
            with_file(self.published, text)
            self._replace_by(File(name, text))

    def on_try_example(self, event: Event) -> None:
        self._replace_by(_example())

    def on_remove(self, event: Event) -> None:
        if self.file.text:
            self._replace_by(File())

    def on_undo_file(self, event: Event) -> None:
        if self.file_before is not None:
            self._change_to(self.file_before, None)

    def on_download(self, event: Event) -> None:
        file = self.file if self.file.text else _example()
        self.download(file.name, "application/toml", file.text)

    def parts(self) -> Parts:
        lang = self.lang
        yield "file", self._file_card()
        if self.hazards:
            names = {str(name): name_of(name)(lang) for name in self.hazards}
            chooser = menu("rule", words.HAZARD(lang), names, self.rule_name)
            yield "hazard", tag("div.rr-chosen", tag("h2", names[self.rule_name]), chooser)
            yield from super().parts()

    def _replace_by(self, file: File) -> None:
        """Undo holds one file, and gives it up only for another that would be lost."""
        loses_a_file = self.file.text and self.file != file
        self._change_to(file, self.file if loses_a_file else self.file_before or File())

    def _change_to(self, file: File, before: File | None) -> None:
        was, link = self.file, self.link()
        self.keep_file(file, before)
        if self.unmet_link:
            self.open_link(link)
        elif self._left and self._left[0] == file != was:
            self._reopen(self._left[1])
            self._left = None
        elif self._is_unchanged(link):
            self._reopen(link)
        else:
            self._left = (was, link) if was == before and link else self._left
            self._switch_to({"rule": self.rule_name} if self.rule_name in self.hazards else {})
        self.focus("[data-part=file] h2")

    def _is_unchanged(self, link: Mapping[str, str]) -> bool:
        """Whether the link's hazard is as it was when the link was made."""
        if (name := link.get("rule", "")) not in self.hazards:
            return False
        return self.homebrew_link(self.book.chapter(name).example).get(LINK_KEY) == link.get(LINK_KEY)

    def _reopen(self, link: Mapping[str, str]) -> None:
        """The member was picked here, so the link is not checked against the party as a visitor's is."""
        self.open_link(link)
        self.picked_by_link = False

    def _file_card(self) -> Html:
        lang, file, rows = self.lang, self.file, list(self._entries())
        entries = table([title(lang) for title in words.HEADER], rows)
        status = (words.IN_USE if self.file_fits else words.NOT_IN_USE) if file.text else words.NO_FILE
        replaced = joined(self._replaced(), ", ")
        return tag(
            "section.rr-card",
            tag("h2", words.TITLE(lang), tabindex=-1),
            tag(
                "p",
                status(lang, file=file.name),
                (" ", words.PUBLISHED(lang)) if self.published.original else None,
                role="status",
            ),
            tag("p.rr-warning", words.REPLACES(lang, entries=replaced)) if replaced.en else None,
            tag(
                "div.rr-buttons",
                upload(
                    (words.REPLACE if file.text else words.OPEN)(lang),
                    "open",
                    MOST_KILOBYTES * 1000,
                    accept="",
                ),
                button((words.DOWNLOAD if file.text else words.DOWNLOAD_EXAMPLE)(lang), "download"),
                button(words.REMOVE(lang), "remove")
                if file.text
                else button(words.TRY_EXAMPLE(lang), "try_example"),
                button(words.UNDO(lang), "undo_file", disabled=self.file_before is None),
            ),
            fold(words.CONTENTS(lang, count=len(rows)), entries) if rows else None,
            tag("p.rr-note", words.LIMITS(lang, kilobytes=MOST_KILOBYTES, entries=MOST_ENTRIES)),
        )

    def _replaced(self) -> Iterator[Text]:
        """The site's entries that the visitor's file has other versions of."""
        in_use, tables = entries_of(self.book), tables_of(self.published)
        for kind, rows in entries_of(self.published).items():
            for key, entry in rows.items():
                if in_use[kind].get(key) != entry:
                    yield name_of(
                        tables[kind].term(key) if kind in tables else self.published.chapter(key).name
                    )

    def _entries(self) -> Iterator[list[Content]]:
        """Each with a link to the page that uses it."""
        for kind, rows in entries_of(self.book).items():
            for key in rows:
                name, page, link = self._place_of(kind, key)
                yield [
                    (name(self.lang), tag("br"), tag("small", f"{kind}.{key}")),
                    tag("a", PAGES[page](self.lang), href=f"{page}.ipynb?{urlencode(link)}"),
                ]

    def _place_of(self, kind: str, key: str) -> tuple[Text, str, dict[str, str]]:
        for chapter in self.book.chapters:
            for parameter in chapter.example.parameters.values():
                if chapter.page and isinstance(parameter.kind, Table) and parameter.kind.key == kind:
                    rule = chapter.example.edited(parameter.key, key)
                    return parameter.name_of(key), chapter.page, as_link(settings_of(rule))
        return name_of(self.book.chapter(key).name), self.name, {"rule": key}


def _example() -> File:
    return File(_EXAMPLE, (files("rpgrules.homebrew") / _EXAMPLE).read_text(encoding="utf-8"))
