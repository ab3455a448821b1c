"""One rule's state, and the widgets that show and change it."""

import os
from typing import Any, cast

from traitlets import HasTraits, Instance, observe

from rpgrules.core.errors import wrong_kind
from rpgrules.core.language import Language, Text
from rpgrules.core.patience import forget_results
from rpgrules.core.rule import Rule, has_outside_code
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.shown import language
from rpgrules.ui.conversation import Conversation
from rpgrules.ui.layout import Piece, alone
from rpgrules.ui.panels import rule_panel
from rpgrules.ui.part import Part, new_part
from rpgrules.ui.published import published_rulebook
from rpgrules.ui.rules.rule_panel import RulePanel

_A_RULEBOOK = Text(
    "en regelbok, som den från read_rulebook(fil)", "a rulebook, such as read_rulebook(file) gives"
)


class Live(HasTraits):
    """Every part follows `rule`, and a control that is moved sets it.

    On a published page it also follows the address. A second one there needs a `link_prefix`, such as "b.".
    With `in_address=False` it leaves the address alone, so a reload starts from the notebook's own rule.
    """

    rule = Instance(Rule)  # type: ignore[type-abstract]

    def __init__(
        self,
        rule: Rule,
        *,
        lang: Language | None = None,
        link_prefix: str = "",
        in_address: bool = True,
        rulebook: Rulebook | None = None,
    ) -> None:
        if not isinstance(rulebook, Rulebook | None):
            raise wrong_kind("rulebook", _A_RULEBOOK, rulebook)
        # An author's rule can read values that have changed since the cell last ran.
        if isinstance(rule, Rule) and has_outside_code(rule):
            forget_results()
        self._book = rulebook or published_rulebook()
        self._conversation = Conversation(
            rule_panel(rule, self._book), language(lang), link_prefix, in_address
        )
        self._conversation.follow_link(os.environ.get("QUERY_STRING", ""))
        self._conversation.after_events = self._follow_panel
        super().__init__(rule=self._panel.rule)

    def controls(self, *keys: str) -> Part:
        """For some of the rule's parameters, or else for all that its page has."""
        return self.part("controls", *keys)

    def character(self) -> Part:
        """Who it happens to: one of the visitor's party, or values typed in."""
        return self.part("character")

    def rulings(self) -> Part:
        return self.part("rulings")

    def verdict(self) -> Part:
        """The two or three chances that answer "how will it go?"."""
        return self.part("verdict")

    def explanation(self) -> Part:
        """How the settings become dice, and what the odds leave out."""
        return self.part("explanation")

    def table(self) -> Part:
        """The rule's table, with the row in use marked."""
        return self.part("table")

    def homebrew(self) -> Part:
        """The rule's table, but only while homebrew has changed it. It goes after the book's in the prose."""
        return self.part("homebrew")

    def chart(self, output: str = "", *, folded: bool = False) -> Part:
        """The chance of each outcome of an output, by default the main one."""
        return self.part("folded_chart" if folded else "chart", *filter(None, [output]))

    def curve(self, key: str = "", *, folded: bool = False) -> Part:
        """The odds across a parameter, by default the main one."""
        return self.part("folded_curve" if folded else "curve", *filter(None, [key]))

    def fokus(self) -> Part:
        """The Momentum, and the odds without Fokus and with it. Where it cannot matter, the reason."""
        return self.part("fokus")

    def stress(self) -> Part:
        """Whether Stress is counted or played, and the chance of each Sammanbrott."""
        return self.part("stress")

    def roller(self) -> Part:
        return self.part("roller")

    def reverse(self) -> Part:
        """How far the main parameter can go before the risk is too great."""
        return self.part("reverse")

    def part(self, name: str, *keys: str) -> Part:
        """Any part by its name, also those that only one rule has."""
        # What is wrong is said here, in the cell, and not later in a callback.
        list(self._panel.parts_of(Piece(name, keys)))
        return new_part(self._conversation, alone(name, *keys))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self.part("all")._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        return f"Live({self.rule!r})"

    @property
    def _panel(self) -> RulePanel[Any]:
        return cast(RulePanel[Any], self._conversation.panel)

    def _follow_panel(self) -> None:
        self.rule = self._panel.rule

    @observe("rule")
    def _show(self, change: Any) -> None:
        old = self._panel
        if self.rule == old.rule:
            return
        # Until a browser has spoken, the rule that was set last is what a page with no link opens with.
        if type(self.rule) is type(old.rule) and self._conversation.is_greeted:
            old.change_to(self.rule)
        else:
            self._conversation.replace_panel(rule_panel(self.rule, self._book))
        self._conversation.tell()
