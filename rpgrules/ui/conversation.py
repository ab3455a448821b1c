"""A panel's side of the exchange with the browser: events in, changed HTML and chart data out."""

import json
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from time import monotonic
from typing import Any
from urllib.parse import parse_qsl

from rpgrules.core.kinds import folded
from rpgrules.core.language import LANGUAGES, Language, Text
from rpgrules.display.elements import button
from rpgrules.display.html import Html, tag
from rpgrules.errors import InputError
from rpgrules.ui import words
from rpgrules.ui.panel_base import Event, Panel

Message = dict[str, Any]
MOST_EVENTS = 50
LONGEST_LINK = 20_000
_PROGRESS_EVERY_SECONDS = 0.15
_MOST_PROBLEMS = 12
_TRACKING = ("utm_", "fbclid", "gclid")


class Conversation:
    def __init__(self, panel: Panel, lang: Language, link_prefix: str = "") -> None:
        self.panel, self.link_prefix = panel, link_prefix
        self._set_language(lang)
        self._shown: dict[str, Html] = {}
        self._blobs_shown: set[str] = set()

    def follow_link(self, query: str) -> None:
        if len(query) > LONGEST_LINK:
            self.panel.problems.append(words.LINK_TOO_LONG.fill(most=LONGEST_LINK))
            query = ""
        link: dict[str, str] = {}
        for typed, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
            prefix, dot, key = folded(typed).rpartition(".")
            is_ours = prefix + dot == self.link_prefix and not key.startswith(_TRACKING)
            if key == "lang":
                self._set_language(value.strip().lower())
            elif is_ours and link.setdefault(key, value) != value:
                self.panel.problems.append(words.LINK_REPEATS.fill(key=key[:40]))
        self.panel.open_link(link)

    @property
    def identity(self) -> Message:
        panel = self.panel
        shown = panel.shown_stores()
        return {"name": panel.name, "prefix": self.link_prefix, "stores": panel.stores, "shown": shown}

    def first_view(self) -> Html:
        """The whole panel, which a page can show before any widget is connected."""
        self.panel.figures.clear()
        sections = [tag("div", html, data_part=name) for name, html in self.panel.parts()]
        loading = [tag("span", words.LOADING(lang), data_only=lang) for lang in LANGUAGES]
        return tag(
            "div.rr-panel",
            tag("p.rr-loading", loading, role="status", hidden=True),
            tag("div.rr-problem", self._problems(), role="alert"),
            tag("div.rr-body", tag("div.rr-parts", sections)),
            data_panel=self.panel.name,
            data_identity=json.dumps(self.identity),
            data_state="starting",
            data_blobs=json.dumps(self._blobs()),
            lang=self.panel.lang,
        )

    def answer(self, message: Any, buffers: Sequence[bytes], send: Callable[[Message], None]) -> None:
        """Always ends with a message that is `done`, since the browser holds further events until then."""
        reply: Message = {"done": True}
        try:
            # Every view of a widget gets the answer, and only the one that asked may download or store.
            reply["sender"] = message.get("sender")
            self._handle_all(message["events"][:MOST_EVENTS], buffers)
            reply |= self._render(send)
        except Exception:
            logging.getLogger(__name__).exception("The panel %s failed", self.panel.name)
            self.panel.problems.append(words.PANEL_FAILED)
            self._shown, self._blobs_shown = {}, set()
        effects, self.panel.effects = self.panel.effects, []
        send(reply | {"problem": self._problems(), "effects": effects, "lang": self.panel.lang})

    def _handle_all(self, events: Sequence[Mapping[str, Any]], buffers: Sequence[bytes]) -> None:
        if any(raw["action"] not in ("language", "stored") and not raw.get("follows") for raw in events):
            self.panel.problems.clear()
        for raw in events:
            try:
                self._handle(raw, bytes(buffers[0]) if buffers else b"")
            except InputError as error:
                self.panel.problems.append(_in_visitors_words(error, str(raw.get("label", ""))[:80]))

    def _handle(self, raw: Mapping[str, Any], content: bytes) -> None:
        action = str(raw["action"])
        if action == "hello":
            self._shown, self._blobs_shown = {}, set()
        if action in ("hello", "stored"):
            self._restore(raw.get("stored", {}), raw.get("query"))
        if action in ("hello", "language"):
            self._set_language(raw.get("lang"))
        if action not in ("hello", "language", "stored"):
            event = Event(
                action,
                str(raw.get("name", "")),
                str(raw.get("value", "")),
                bool(raw.get("dragged")),
                {str(name): str(value) for name, value in raw.get("fields", {}).items()},
                content,
                max(int(raw.get("size", 0)), len(content)),
                bool(raw.get("follows")),
            )
            getattr(self.panel, f"on_{action}")(event)

    def _restore(self, sent: Mapping[str, Any], query: object) -> None:
        panel, link = self.panel, self.panel.link()
        stored = {key: sent.get(key) and str(sent[key]) for key in panel.stores}
        other_rules = panel.restore_rules(stored)
        if query is not None:
            self.follow_link(str(query))
        elif other_rules:
            panel.problems.clear()
            panel.open_link(link)
        panel.restore(stored)

    def _render(self, send: Callable[[Message], None]) -> Message:
        parts: dict[str, Html] = {}
        last_sent = monotonic()

        def progress(share: float) -> None:
            nonlocal last_sent
            if monotonic() - last_sent > _PROGRESS_EVERY_SECONDS:
                send(self._changes(parts) | {"progress": share})
                last_sent = monotonic()

        self.panel.figures.clear()
        self.panel.progress = progress
        for name, html in self.panel.parts():
            parts[name] = html
        changes = self._changes(parts)
        self._shown, self._blobs_shown = parts, set(self._blobs())
        link = {self.link_prefix + key: value for key, value in self.panel.link().items()}
        return changes | {"order": list(parts), "link": link}

    def _changes(self, parts: Mapping[str, Html]) -> Message:
        changed = {name: html for name, html in parts.items() if self._shown.get(name) != html}
        blobs = {key: blob for key, blob in self._blobs().items() if key not in self._blobs_shown}
        self._shown = self._shown | changed
        self._blobs_shown |= blobs.keys()
        return {"parts": changed, "blobs": blobs}

    def _blobs(self) -> dict[str, str]:
        """Chart specs and rows as JSON, named by their content so that each is sent once."""
        return {blob.key: blob.json for figure in self.panel.figures.values() for blob in figure.blobs}

    def _problems(self) -> Html:
        if not self.panel.problems:
            return Html()
        lang = self.panel.lang
        lines = [tag("p", problem(lang)) for problem in self.panel.problems[:_MOST_PROBLEMS]]
        return tag("div", tag("div", lines), button(words.CLOSE(lang), "dismiss"))

    def _set_language(self, lang: object) -> None:
        self.panel.lang = next((known for known in LANGUAGES if known == lang), self.panel.lang)


def _in_visitors_words(error: InputError, label: str) -> Text:
    """A message that opens with a key opens with the control's visible label instead."""
    if not (label and error.key):
        return error.message
    opening = re.compile(rf"^{re.escape(error.key)}\b")
    return Text(*(opening.sub(lambda _: label, error.message(lang)) for lang in LANGUAGES))
