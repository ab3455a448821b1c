"""The ipywidgets widget behind a panel, or behind a part of one. It syncs no state: only messages pass."""

from collections.abc import Sequence
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import Dict, Unicode

from rpgrules.ui import bundle
from rpgrules.ui.conversation import Conversation
from rpgrules.ui.layout import Layout
from rpgrules.ui.part import Part


class PanelWidget(Part, AnyWidget):
    # As traits, since anywidget would otherwise make a class for each widget to hold them.
    _esm = Unicode(bundle.asset("widget.js")).tag(sync=True)
    _anywidget_id = Unicode("rpgrules.PanelWidget").tag(sync=True)
    identity = Dict().tag(sync=True)
    sends_assets: ClassVar[bool] = True

    def __init__(self, conversation: Conversation, shows: Layout) -> None:
        Part.__init__(self, conversation, shows)
        AnyWidget.__init__(self)
        self.on_msg(self._receive)

    def add_traits(self, **traits: Any) -> None:
        if new := {name: trait for name, trait in traits.items() if not self.has_trait(name)}:
            super().add_traits(**new)

    def _receive(self, _: object, message: Any, buffers: Sequence[bytes]) -> None:
        if message == {"wants": "assets"} and self.sends_assets:
            scripts = [bundle.vega_script(), bundle.panel_script()]
            self.send({"scripts": scripts, "style": bundle.panel_style()})
        else:
            self.conversation.answer(message, buffers, self.send)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = AnyWidget._repr_mimebundle_(self, **options) or ({}, {})
        return data | super()._repr_mimebundle_()[0], metadata
