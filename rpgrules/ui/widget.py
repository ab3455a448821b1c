"""The ipywidgets widget behind a panel, or behind a part of one. It syncs no state: only messages pass."""

from collections.abc import Sequence
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import Dict

from rpgrules.core.errors import InputError
from rpgrules.ui import bundle, words
from rpgrules.ui.conversation import Conversation
from rpgrules.ui.layout import WHOLE, Layout


class PanelWidget(AnyWidget):
    """Parts of one `Live` combine: `a | b` side by side where there is room, and `a & b` stacked."""

    _esm = bundle.asset("widget.js")
    identity = Dict().tag(sync=True)
    sends_assets: ClassVar[bool] = True

    def __init__(self, conversation: Conversation, shows: Layout) -> None:
        super().__init__(identity=conversation.identity(shows))
        self._conversation, self._shows = conversation, shows
        self.on_msg(self._receive)

    def __or__(self, other: "PanelWidget") -> "PanelWidget":
        return PanelWidget(self._conversation, self._shows.beside(self._sibling(other)))

    def __and__(self, other: "PanelWidget") -> "PanelWidget":
        return PanelWidget(self._conversation, self._shows.above(self._sibling(other)))

    def _sibling(self, other: object) -> Layout:
        if not isinstance(other, PanelWidget) or other._conversation is not self._conversation:
            raise InputError(words.NOT_OF_ONE_LIVE)
        return other._shows

    def _receive(self, _: object, message: Any, buffers: Sequence[bytes]) -> None:
        if message == {"wants": "assets"} and self.sends_assets:
            scripts = [bundle.vega_script(), bundle.panel_script()]
            self.send({"scripts": scripts, "style": bundle.panel_style()})
        else:
            self._conversation.answer(message, buffers, self.send)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        first_view = {"text/html": str(self._conversation.first_view(self._shows)), "text/plain": repr(self)}
        return data | first_view, metadata

    def __repr__(self) -> str:
        name = self.identity["name"]
        return f"panel({name!r})" if self._shows == WHOLE else f"<{name}: {self._shows}>"
