"""A reader takes no kernel, and may never see more than a panel's first view."""

import pytest
from bs4 import BeautifulSoup

from rpgrules import RULEBOOK
from rpgrules.ui.conversation import Conversation
from rpgrules.ui.panels import make_panel, panel_names
from tests.ui.driver import Driver


@pytest.mark.parametrize("name", panel_names(RULEBOOK))
def test_a_first_view_is_what_a_new_visitor_would_get_or_says_that_it_waits(name):
    reader = Conversation(make_panel(name), "en")
    reader.follow_link("")
    first = BeautifulSoup(reader.first_view(), "html.parser").select_one(".rr-body")
    is_same = first.get_text().split() == Driver(name).page.get_text().split()
    assert is_same or reader.panel.waits_for_browser()


def test_a_link_with_slow_odds_does_not_show_the_examples_figures_meanwhile():
    reader = Conversation(make_panel("fire"), "en")
    assert "Dead" in BeautifulSoup(reader.first_view(), "html.parser").select_one(".rr-verdict").get_text()
    reader.follow_link("skydd=1&fysik=2&strain=played")
    first = BeautifulSoup(reader.first_view(), "html.parser")
    assert first.select(".rr-pending") and not first.select(".rr-verdict")
