"""A panel, or some of its parts, as the value of a cell. It needs no ipywidgets, but usually is a widget."""

from typing import Any, ClassVar

from rpgrules.core.errors import InputError
from rpgrules.ui import words
from rpgrules.ui.conversation import Conversation
from rpgrules.ui.layout import WHOLE, Layout


class Part:
    """Parts of one `Live` combine: `a | b` side by side where there is room, and `a & b` stacked."""

    as_widgets: ClassVar[bool] = True
    """A host that carries the conversation's messages itself turns this off, and loads no IPython."""

    def __init__(self, conversation: Conversation, shows: Layout) -> None:
        self.conversation, self._shows = conversation, shows
        self.identity: Any = conversation.identity(shows)

    def __or__(self, other: "Part") -> "Part":
        return new_part(self.conversation, self._shows.beside(self._sibling(other)))

    def __and__(self, other: "Part") -> "Part":
        return new_part(self.conversation, self._shows.above(self._sibling(other)))

    def _sibling(self, other: object) -> Layout:
        if not isinstance(other, Part) or other.conversation is not self.conversation:
            raise InputError(words.NOT_OF_ONE_LIVE)
        return other._shows

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return {"text/html": str(self.conversation.first_view(self._shows)), "text/plain": repr(self)}, {}

    def __repr__(self) -> str:
        name = self.identity["name"]
        return f"panel({name!r})" if self._shows == WHOLE else f"<{name}: {self._shows}>"


def new_part(conversation: Conversation, shows: Layout) -> Part:
    if not Part.as_widgets:
        return Part(conversation, shows)
    from rpgrules.ui.widget import PanelWidget

    return PanelWidget(conversation, shows)
