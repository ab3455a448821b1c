"""Which panel shows what."""

from rpgrules import RULEBOOK
from rpgrules.core.kinds import Choice
from rpgrules.core.parameters import Parameter
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook
from rpgrules.homebrew.brewing import opening_with
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.ui.glossary import GlossaryPanel
from rpgrules.ui.homebrew import HomebrewPanel
from rpgrules.ui.omen.complication import ComplicationPanel
from rpgrules.ui.omen.opposed import OpposedPanel
from rpgrules.ui.omen.points import PointsPanel
from rpgrules.ui.panel_base import Panel
from rpgrules.ui.plan.page import PlanPanel
from rpgrules.ui.practice.panel import PracticePanel
from rpgrules.ui.published import added_rules
from rpgrules.ui.rules.critical import CriticalPanel
from rpgrules.ui.rules.hazard_panel import HazardPanel
from rpgrules.ui.rules.play_panel import PlayPanel
from rpgrules.ui.rules.rule_panel import RulePanel

_OWN: dict[str, type[Panel]] = {
    "critical": CriticalPanel,
    "complication": ComplicationPanel,
    "opposed": OpposedPanel,
    "points": PointsPanel,
    "plan": PlanPanel,
    "practice": PracticePanel,
    "glossary": GlossaryPanel,
    "homebrew": HomebrewPanel,
}
"""Any other rule's panel follows from its chapter."""


def panel_names(book: Rulebook) -> list[str]:
    added = added_rules(book)
    shown = (chapter for chapter in book.chapters if chapter.page or chapter.name in added)
    return [*_OWN, *(chapter.name for chapter in shown if isinstance(chapter.example, RiketRule))]


def make_panel(name: str, book: Rulebook = RULEBOOK) -> Panel:
    name = Parameter("panel", Choice(panel_names(book))).read(name)
    if name in _OWN:
        return _OWN[name](name, book)
    return _plain_panel(name, book)


def rule_panel(rule: Rule, book: Rulebook) -> Panel:
    """One that opens with the rule. It has all the parts that the rule's page has."""
    book = opening_with(book, rule)
    page = book.chapter(rule.name).page
    return _OWN[page](page, book) if page in _OWN else _plain_panel(rule.name, book)


def _plain_panel(name: str, book: Rulebook) -> Panel:
    chapter = book.chapter(name)
    if not isinstance(chapter.example, RiketRule):
        return RulePanel(name, book)
    return HazardPanel(name, book) if chapter.has_character else PlayPanel(name, book)
