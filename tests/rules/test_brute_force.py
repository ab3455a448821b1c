"""Small pools against a count of all their faces."""

import pytest

from tests.oracles import brute_force
from tests.oracles.compare import differences
from tests.oracles.tables import GRADES
from tests.rules.contract import odds


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
@pytest.mark.parametrize(("difficulty", "need"), [("easy", 0), ("normal", 1), ("hard", 2), ("very_hard", 3)])
def test_check(dice, difficulty, need):
    actual = odds({"rule": "check", "dice": dice, "difficulty": difficulty})
    assert differences(actual, brute_force.check(dice, need), 1e-12) == {}


# Four dice are the fewest that reach row 15. Tålighet 2 puts every KP threshold within their reach.
@pytest.mark.parametrize("table", GRADES)
@pytest.mark.parametrize(
    ("value", "skydd", "vilja"), [(0, 0, 1), (1, 0, 1), (1, 2, 1), (2, 3, 1), (3, 0, 1), (4, 0, 1), (4, 5, 5)]
)
def test_damage_and_critical_rows(table, value, skydd, vilja):
    character = {"skydd": skydd, "fysik": 1, "vilja": vilja}
    actual = odds({"rule": "damage", "value": value, "table": table, **character})
    assert differences(actual, brute_force.damage(value, table, skydd, 1 + vilja), 1e-12) == {}
