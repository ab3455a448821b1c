"""Pieces of a page that both results and controls use."""

from rpgrules.display.html import Content, Html, tag


def button(
    label: Content, action: str, value: object = None, *, primary: bool = False, **attributes: object
) -> Html:
    """Sends the event `action`, with `value` and any `data_name`."""
    element = "button.rr-button.rr-primary" if primary else "button.rr-button"
    return tag(element, label, type="button", data_action=action, data_value=value, **attributes)


def fold(summary: Content, *content: Content, name: str | None = None, opened: bool = False) -> Html:
    """A folded section. One with a `name` reports being opened, so that its content can wait until then."""
    inside = tag("summary", summary), tag("div", content)
    # The browser changes `open` as the visitor clicks.
    return tag("details.rr-fold", inside, data_name=name, open=opened, data_opened=opened)
