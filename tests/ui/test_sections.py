"""A panel is made of sections that share one object."""

from collections import Counter

import pytest

from rpgrules import RULEBOOK
from rpgrules.ui.panels import make_panel, panel_names


@pytest.mark.parametrize("name", panel_names(RULEBOOK))
def test_no_section_hides_anothers_private_method(name):
    sections = [kind for kind in type(make_panel(name)).__mro__ if kind.__module__.startswith("rpgrules")]
    private = Counter(key for kind in sections for key in vars(kind) if key[0] == "_" != key[1])
    assert [key for key, count in private.items() if count > 1] == ["_abc_impl"]
