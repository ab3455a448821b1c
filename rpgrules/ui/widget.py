"""The one ipywidgets widget behind a panel. It syncs no state: only messages pass."""

from collections.abc import Sequence
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import Dict

from rpgrules.ui import bundle
from rpgrules.ui.conversation import Conversation


class PanelWidget(AnyWidget):
    _esm = bundle.asset("widget.js")
    identity = Dict().tag(sync=True)
    sends_assets: ClassVar[bool] = True

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(identity=conversation.identity)
        self._conversation = conversation
        self.on_msg(self._receive)

    def _receive(self, _: object, message: Any, buffers: Sequence[bytes]) -> None:
        if message == {"wants": "assets"} and self.sends_assets:
            scripts = [bundle.vega_script(), bundle.panel_script()]
            self.send({"scripts": scripts, "style": bundle.panel_style()})
        else:
            self._conversation.answer(message, buffers, self.send)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        first_view = {"text/html": str(self._conversation.first_view()), "text/plain": repr(self)}
        return data | first_view, metadata

    def __repr__(self) -> str:
        return f"panel({self.identity['name']!r})"
