"""A panel's side of the exchange with the browser: events in, changed HTML and chart data out."""

import json
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from secrets import token_hex
from typing import Any
from urllib.parse import parse_qsl

from rpgrules.core.kinds import folded
from rpgrules.core.language import LANGUAGES, Language, Text, capitalised
from rpgrules.core.patience import for_at_most
from rpgrules.display.elements import button
from rpgrules.display.html import Html, tag
from rpgrules.errors import InputError
from rpgrules.ui import words
from rpgrules.ui.controls import refusal
from rpgrules.ui.layout import WHOLE, Layout, Piece
from rpgrules.ui.panel_base import IN_TAB, Event, Panel, Parts

Message = dict[str, Any]
MOST_EVENTS = 50
LONGEST_LINK = 20_000
_SECONDS_AT_A_TIME = 0.3
_MOST_PROBLEMS = 12
_UNSEEN = ("language", "stored", "show", "go_on")
"""Events that are the page's doing, and leave messages standing."""
_TRACKING = ("utm_", "fbclid", "gclid")


class Conversation:
    def __init__(self, panel: Panel, lang: Language, link_prefix: str = "", in_address: bool = True) -> None:
        self.panel, self._in_address = panel, in_address
        dotted = link_prefix and f"{folded(link_prefix).removesuffix('.')}."
        # A page also tells its panels apart by their prefixes. No key can have one that ends without a dot.
        self.link_prefix = dotted if in_address else f"{dotted}{panel.name}"
        self._set_language(lang)
        self._offered = {str(WHOLE): WHOLE}
        self._layouts = [WHOLE]
        """Those of the offered that the browser shows. Every answer covers them all."""
        self._first: Layout | None = None
        self._stored: Mapping[str, Any] | None = None
        self.after_events: Callable[[], None] = lambda: None
        self.listener: Callable[[Message], None] | None = None
        """The way back to the browser that spoke last, while no answer is under way."""
        self._id = token_hex(8)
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
        self.panel.is_at_leisure = not link
        self.panel.open_link(link)

    def identity(self, layout: Layout) -> Message:
        """Offers a layout to the browser."""
        panel, self._offered[str(layout)] = self.panel, layout
        whose = {"id": self._id, "name": panel.name, "prefix": self.link_prefix, "layout": str(layout)}
        return whose | {
            "inAddress": self._in_address,
            "stores": panel.stores,
            "shown": [key for key in panel.shown_stores() if not key.startswith(IN_TAB)],
            "waits": panel.waits_for_browser(),
        }

    def first_view(self, layout: Layout = WHOLE) -> Html:
        """What a page can show before any widget is connected."""
        self._first = self._first or layout
        drawn_before, self.panel.figures = self.panel.figures, {}
        columns = [
            tag("div.rr-parts", [tag("div", html, data_part=name) for name, html in self._parts(column)])
            for column in layout.columns
        ]
        blobs, self.panel.figures = self._blobs(), drawn_before | self.panel.figures
        loading = [tag("span", words.LOADING(lang), data_only=lang) for lang in LANGUAGES]
        return tag(
            "div.rr-panel",
            tag("p.rr-loading", loading, role="status", hidden=True),
            tag("div.rr-problem", self._problems() if layout == self._first else None, role="alert"),
            tag("div.rr-body", tag("div.rr-columns", columns)),
            data_panel=self.panel.name,
            data_identity=json.dumps(self.identity(layout)),
            data_state="starting",
            data_blobs=json.dumps(blobs),
            lang=self.panel.lang,
        )

    def answer(self, message: Any, buffers: Sequence[bytes], send: Callable[[Message], None]) -> None:
        """Always sends one message, since the browser holds further events until then."""
        reply: Message = {}
        self.listener = None
        try:
            # Every view of a widget gets the answer, and only the one that asked may download or store.
            reply["sender"] = message.get("sender")
            self._handle_all(message["events"][:MOST_EVENTS], buffers)
            self.panel.is_at_leisure = all(raw["action"] == "go_on" for raw in message["events"])
            # Until its first answer, a page may have nothing to show of what the browser has stored.
            is_first = any(raw["action"] == "hello" for raw in message["events"])
            reply |= self._render(_SECONDS_AT_A_TIME / (3 if is_first else 1))
        except Exception:
            logging.getLogger(__name__).exception("The panel %s failed", self.panel.name)
            self.panel.problems.append(words.PANEL_FAILED)
            self._shown, self._blobs_shown = {}, set()
        effects, self.panel.effects, self.listener = self.panel.effects, [], send
        send(reply | {"problem": self._problems(), "effects": effects, "lang": self.panel.lang})

    @property
    def is_greeted(self) -> bool:
        return self._stored is not None

    def replace_panel(self, panel: Panel) -> None:
        panel.lang, self.panel = self.panel.lang, panel
        if self._stored is not None:
            self._restore(self._stored, None)

    def tell(self) -> None:
        """Shows a change that Python made unasked."""
        if self.listener:
            self.answer({"events": []}, (), self.listener)

    def _handle_all(self, events: Sequence[Mapping[str, Any]], buffers: Sequence[bytes]) -> None:
        if any(
            raw["action"] not in _UNSEEN and not (raw.get("follows") or raw.get("keepsProblems"))
            for raw in events
        ):
            self.panel.problems.clear()
        for raw in events:
            try:
                self._handle(raw, bytes(buffers[0]) if buffers else b"")
            except InputError as error:
                self._refuse(raw, error)

    def _refuse(self, raw: Mapping[str, Any], error: InputError) -> None:
        """A form with several fields sends their `labels`, and the one at fault takes the focus."""
        label = raw.get("label", "")
        for name, own in raw.get("labels", {}).items():
            if name.rpartition(".")[2] == error.key:
                label = own
                self.panel.focus(f"[data-action={json.dumps(raw['action'])}] [name={json.dumps(name)}]")
        self.panel.problems.append(_in_visitors_words(error, str(label)[:80]))

    def _handle(self, raw: Mapping[str, Any], content: bytes) -> None:
        action = str(raw["action"])
        if action in ("hello", "show"):
            self._shown, self._blobs_shown = {}, set()
            self._layouts = [self._offered[key] for key in raw["layouts"] if key in self._offered]
        if action in ("hello", "stored"):
            self._restore(raw.get("stored", {}), raw.get("query"))
        if action in ("hello", "language"):
            self._set_language(raw.get("lang"))
        if "about" in raw and raw["about"] not in self.panel.subjects().values():
            raise InputError(words.MOVED_ON)
        if action not in ("hello", *_UNSEEN):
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
        panel, link, self._stored = self.panel, self.panel.link(), sent
        stored = {key: sent.get(key) and str(sent[key]) for key in panel.stores}
        other_rules = panel.restore_rules(stored)
        if query is not None:
            self.follow_link(str(query))
        elif other_rules:
            panel.problems.clear()
            panel.open_link(link)
        panel.restore(stored)

    def _render(self, seconds: float) -> Message:
        parts: dict[str, Html] = {}
        made: dict[Piece, list[str]] = {}
        self.panel.figures.clear()
        self.panel.answers.clear()
        with for_at_most(seconds):
            self.panel.catch_up()
            self.after_events()
            for piece in dict.fromkeys(
                p for layout in self._layouts for column in layout.columns for p in column
            ):
                own = dict(self._parts([piece]))
                parts, made[piece] = parts | own, list(own)
        order = {
            str(layout): [[name for piece in column for name in made[piece]] for column in layout.columns]
            for layout in self._layouts
        }
        changes = self._changes(parts)
        self._shown, self._blobs_shown = parts, set(self._blobs())
        link = {self.link_prefix + key: value for key, value in self.panel.link().items() if self._in_address}
        ready = self.panel.answers
        unfinished = {} if all(ready) else {"progress": sum(ready) / len(ready)}
        return changes | {"order": order, "link": link} | unfinished

    def _parts(self, column: Sequence[Piece]) -> Parts:
        for piece in column:
            try:
                yield from self.panel.parts_of(piece)
            except InputError as error:
                yield f"refused {piece}", refusal(error.message, self.panel.lang)

    def _changes(self, parts: Mapping[str, Html]) -> Message:
        changed = {name: html for name, html in parts.items() if self._shown.get(name) != html}
        blobs = {key: blob for key, blob in self._blobs().items() if key not in self._blobs_shown}
        return {"parts": changed, "blobs": blobs}

    def _blobs(self) -> dict[str, str]:
        """Chart specs and rows as JSON, named by their content so that each is sent once."""
        return {blob.key: blob.json for figure in self.panel.figures.values() for blob in figure.blobs}

    def _problems(self) -> Html:
        if not self.panel.problems:
            return Html()
        lang = self.panel.lang
        lines = [tag("p", problem(lang)) for problem in dict.fromkeys(self.panel.problems)][:_MOST_PROBLEMS]
        return tag("div", tag("div", lines), button(words.CLOSE(lang), "dismiss"))

    def _set_language(self, lang: object) -> None:
        self.panel.lang = next((known for known in LANGUAGES if known == lang), self.panel.lang)


def _in_visitors_words(error: InputError, label: str) -> Text:
    """A message that opens with a key opens with the control's visible label instead."""
    if not (label and error.key):
        return error.message
    opening = re.compile(rf"^{re.escape(error.key)}\b")
    said = (opening.sub(lambda _: label, error.message(lang)) for lang in LANGUAGES)
    return capitalised(Text(*said))
