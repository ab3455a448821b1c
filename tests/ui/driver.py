"""Drives a panel as a browser would: it finds controls in the HTML and sends their events."""

import json
import re

from bs4 import BeautifulSoup

from rpgrules import RULEBOOK
from rpgrules.core.numbers import NO_BREAK
from rpgrules.ui import panel
from rpgrules.ui.words import PANEL_FAILED

_FOCUSABLE = (
    "a[href], summary, [tabindex], :is(button, input, select, textarea):not([disabled], [type=hidden])"
)


class Driver:
    def __init__(self, name, query="", lang="en", stored=None, link_prefix="", book=RULEBOOK):
        """`name` is a panel's, or a list of widgets from one `Live`."""
        widgets = [panel(name, link_prefix=link_prefix, rulebook=book)] if isinstance(name, str) else name
        self.conversation = widgets[0].conversation
        layouts = [widget.identity["layout"] for widget in widgets]
        self.stored = {} if stored is None else stored
        self.parts, self.blobs, self.downloads, self.effects = {}, {}, [], []
        self.send(action="hello", query=query, lang=lang, stored=self.stored, layouts=layouts)

    def send(self, content=None, patient=True, **event):
        self.messages = []
        self.conversation.answer({"events": [event]}, [content] if content else [], self.messages.append)
        self.look()
        while patient and "progress" in self.messages[-1]:
            self.conversation.answer({"events": [{"action": "go_on"}]}, [], self.messages.append)
            effects, self.effects = self.effects, []
            self.look().effects = effects + self.effects
        return self

    def look(self):
        for message in json.loads(json.dumps(self.messages)):
            self.parts |= message.get("parts", {})
            self.blobs |= message.get("blobs", {})
        self.problem = _text(BeautifulSoup(message["problem"], "html.parser").select("p"))
        assert PANEL_FAILED(message["lang"]) not in self.problem, "the panel raised: see the captured log"
        self.link = message["link"]
        names = [name for columns in message["order"].values() for column in columns for name in column]
        self.page = BeautifulSoup(
            "".join(f'<div data-part="{name}">{self.parts[name]}</div>' for name in names),
            "html.parser",
        )
        self.effects = message["effects"]
        for selector in (effect["selector"] for effect in self.effects if effect["do"] == "focus"):
            target = self.page.select_one(selector)
            assert not target or target.css.match(_FOCUSABLE), f"{selector} first finds {target}"
        self.stored |= {effect["key"]: effect["text"] for effect in self.effects if effect["do"] == "store"}
        fields = set(re.findall(r"\{[a-z_]+\}", self.problem + self.text()))
        unfilled = [field for field in fields if field not in str(self.stored)]
        assert not unfilled, f"a phrase is shown with {unfilled}, which no visitor wrote"
        self.downloads += [effect for effect in self.effects if effect["do"] == "download"]
        return self

    def set(self, name, value):
        """Only what a visitor could do: the control must be there, and offer the value if it is a choice."""
        controls = self.page.select(f'[name="{name}"], details[data-name="{name}"]')
        assert controls, f"no control named {name}"
        value = str(value).lower() if isinstance(value, bool) else str(value)
        offered = [
            option["value"]
            for option in self.page.select(f'[name="{name}"]:is([type=radio]), [name="{name}"] option')
        ]
        assert not offered or value in offered, f"{name} offers {offered}"
        return self.send(action="set", name=name, value=value)

    def click(self, action, value=None):
        buttons = self.page.select(f'button[data-action="{action}"]:not([disabled])')
        button = next((b for b in buttons if value is None or b.get("data-value") == str(value)), None)
        assert button, f"no button for {action} {value}"
        name, value = button.get("data-name", ""), button.get("data-value", "")
        return self.send(action=action, name=name, value=value, **about(button))

    def submit(self, action, **fields):
        form = self.page.select_one(f'form[data-action="{action}"]')
        assert form, f"no form for {action}"
        return self.send(
            action=action, fields={name: str(value) for name, value in fields.items()}, **about(form)
        )

    def upload(self, action, filename, content):
        assert self.page.select(f'input[type=file][data-action="{action}"]'), f"no upload for {action}"
        return self.send(content, action=action, value=filename, size=len(content))

    def text(self, selector="*"):
        return _text([self.page] if selector == "*" else self.page.select(selector))

    def value(self, name):
        return self.page.select_one(
            f'[name="{name}"]:is([checked], :not([type])):not(select), [name="{name}"] [selected]'
        )["value"]

    def rows(self, figure):
        """The rows that a figure's chart draws."""
        return json.loads(
            self.blobs[self.page.select_one(f'[data-figure="{figure}"] .rr-chart')["data-rows"]]
        )


def about(control):
    """What the browser adds to an event from this control."""
    around = control.css.closest("[data-about]")
    return {"about": around["data-about"]} if around else {}


def _text(elements):
    return " ".join(" ".join(element.get_text(" ") for element in elements).replace(NO_BREAK, " ").split())
