"""The notebooks' panels. Importing this loads neither Altair nor ipywidgets until a panel is made."""

import os
from typing import TYPE_CHECKING

from rpgrules.text import Language

if TYPE_CHECKING:
    from rpgrules.ui.widget import PanelWidget

__all__ = ["panel"]


def panel(name: str, *, lang: Language = "sv", link_prefix: str = "") -> "PanelWidget":
    """The widget of a rule or a tool. A page's second panel needs a `link_prefix` that ends with a dot."""
    from rpgrules.ui.conversation import Conversation
    from rpgrules.ui.panels import make_panel
    from rpgrules.ui.widget import PanelWidget

    conversation = Conversation(make_panel(name), lang, link_prefix)
    conversation.follow_link(os.environ.get("QUERY_STRING", ""))
    return PanelWidget(conversation)


def warm_up() -> None:
    """For a host whose pages load the scripts themselves: does all that needs no visitor."""
    from rpgrules.ui.conversation import Conversation
    from rpgrules.ui.panels import NAMES, make_panel
    from rpgrules.ui.widget import PanelWidget

    PanelWidget.sends_assets = False
    for name in NAMES:
        Conversation(make_panel(name), "sv").first_view()
