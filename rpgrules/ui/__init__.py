"""The notebooks' panels. Importing this loads neither Altair nor ipywidgets until they are needed."""

import os
from typing import TYPE_CHECKING

from rpgrules.core.language import Language
from rpgrules.core.rulebook import Rulebook
from rpgrules.ui.layout import WHOLE
from rpgrules.ui.published import published_rulebook

if TYPE_CHECKING:
    from rpgrules.ui.live import Live
    from rpgrules.ui.part import Part

__all__ = ["Live", "panel"]


def __getattr__(name: str) -> object:
    if name != "Live":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from rpgrules.ui.live import Live

    return Live


def panel(
    name: str, *, lang: Language = "sv", link_prefix: str = "", rulebook: Rulebook | None = None
) -> "Part":
    """The widget of a rule or a tool. A page's second panel needs a `link_prefix`, such as "b."."""
    from rpgrules.ui.conversation import Conversation
    from rpgrules.ui.panels import make_panel
    from rpgrules.ui.part import new_part

    conversation = Conversation(make_panel(name, rulebook or published_rulebook()), lang, link_prefix)
    conversation.follow_link(os.environ.get("QUERY_STRING", ""))
    return new_part(conversation, WHOLE)
