"""Controls, made from a parameter's declaration. Changing one sends the event `set` with its name."""

from collections.abc import Iterable, Mapping
from typing import Any

from rpgrules.core.chapter import Span
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import Language, Text, capitalised, joined, name_of
from rpgrules.core.numbers import decimal
from rpgrules.core.parameters import Parameter
from rpgrules.core.tables import CUSTOM, Table
from rpgrules.display.html import Content, Html, tag
from rpgrules.ui import words


def control(
    parameter: Parameter,
    value: Any,
    lang: Language,
    *,
    name: str = "",
    span: Span | None = None,
    compact: bool = False,
) -> Html:
    """`name` defaults to the parameter's key. A compact control has no slider, and a menu for its choices."""
    name, label, kind = name or parameter.key, parameter.label(lang), parameter.kind
    if isinstance(kind, Range):
        slider = None if compact else span or Span(kind.low, kind.high)
        return number(name, label, value, lang, unit=kind.unit, slider=slider, allowed=kind)
    if not isinstance(kind, Choice):
        return checkbox(name, label, value)
    options = {str(option): name_of(option)(lang) for option in kind.options}
    # With no row of a table, a number takes its place.
    unset, told = (CUSTOM, words.CUSTOM_VALUE) if isinstance(kind, Table) else ("", words.NOT_PICKED)
    if parameter.default is None:
        options[unset] = told(lang)
    return (menu if compact else choices)(name, label, options, value or unset)


def number(
    name: str,
    label: str,
    value: float | None,
    lang: Language,
    *,
    unit: str = "",
    slider: Span | None = None,
    allowed: Range | None = None,
) -> Html:
    """Typed as text, since a browser's own number field silently drops what it cannot read."""
    keypad = "text" if allowed and allowed.low < 0 else "numeric" if allowed and allowed.whole else "decimal"
    typed = tag(
        "input.rr-number",
        name=name,
        value="" if value is None else decimal(value, lang),
        inputmode=keypad,
        autocomplete="off",
    )
    field = tag("label", tag("span", label), tag("span.rr-entry", typed, tag("span", unit) if unit else None))
    if not slider:
        return tag("div.rr-control.rr-compact", field)
    low, high, step = slider
    spoken = f"{label} ({unit})" if unit else label
    dragged = tag(
        "input", type="range", data_for=name, min=low, max=high, step=step, value=value, aria_label=spoken
    )
    return tag("div.rr-control.rr-slider", field, dragged)


def text_field(name: str, label: str, value: str = "", **attributes: object) -> Html:
    field = tag("input", name=name, value=value, autocomplete="off", **attributes)
    return tag("div.rr-control.rr-compact.rr-text", tag("label", tag("span", label), field))


def checkbox(name: str, label: str, checked: bool) -> Html:
    return tag("label.rr-control.rr-check", tag("input", type="checkbox", name=name, checked=checked), label)


def choices(name: str, label: str, options: Mapping[str, str], chosen: str) -> Html:
    buttons = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=option, checked=option == chosen),
            tag("span", text),
        )
        for option, text in options.items()
    )
    return tag("fieldset.rr-control.rr-choices", tag("legend", label), tag("div", buttons))


def menu(name: str, label: str, options: Mapping[str, str], chosen: str) -> Html:
    entries = (
        tag("option", text, value=option, selected=option == chosen) for option, text in options.items()
    )
    return tag(
        "div.rr-control.rr-compact.rr-menu-control",
        tag("label", tag("span", label), tag("select", entries, name=name)),
    )


def form(
    action: str, *content: Content, submit: str, label: str | None = None, about: str | None = None
) -> Html:
    """Its inputs send nothing until it is submitted, and then all come as the event's `fields`."""
    return tag(
        "form.rr-form",
        content,
        tag("button.rr-button.rr-primary", submit, type="submit"),
        data_action=action,
        data_label=label,
        data_about=about,
    )


def upload(
    label: str,
    action: str,
    most_bytes: int,
    *,
    multiple: bool = False,
    accept: str = ".json,application/json",
) -> Html:
    """Sends one event for each file."""
    chooser = tag(
        "input",
        type="file",
        accept=accept or None,
        multiple=multiple,
        data_action=action,
        data_most=most_bytes,
    )
    return tag("label.rr-button.rr-upload", label, chooser)


def note(sentences: Iterable[Text], lang: Language) -> Html | None:
    text = joined(sentences)(lang)
    return tag("p.rr-note", text) if text else None


def note_on(parameter: Parameter, lang: Language) -> Html | None:
    return note([parameter.note] if parameter.note else [], lang)


def refusal(message: Text, lang: Language) -> Html:
    return tag("p.rr-warning", capitalised(message)(lang))


def pending(lang: Language) -> Html:
    return tag("p.rr-pending", words.WORKING(lang))
