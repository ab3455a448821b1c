"""Every output of every rule against the icepool oracle."""

import pytest

from tests.oracles import expected_odds
from tests.oracles.compare import differences
from tests.rules.contract import KEYS, label, odds
from tests.rules.scenarios import EDGES, spread


def disagreements(scenarios):
    found = {label(scenario): differences(odds(scenario), expected_odds(scenario)) for scenario in scenarios}
    return {name: difference for name, difference in found.items() if difference}


@pytest.mark.parametrize("edge", EDGES)
def test_edge(edge):
    assert disagreements(EDGES[edge]) == {}


@pytest.mark.parametrize("rule", KEYS)
def test_seeded_spread(rule):
    assert disagreements(spread(rule, 25)) == {}
