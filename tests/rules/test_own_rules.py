"""Rules that are written as the manual teaches."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from rpgrules import Chain
from rpgrules.riket.pieces import Hazard, counted_successes

ROOT = Path(__file__).parents[2]


def defined(name, source):
    exec(source, names := {"__name__": __name__})
    return names[name]


@pytest.fixture(scope="module")
def stairs():
    cells = json.loads((ROOT / "notebooks/examples/tour.ipynb").read_text("utf-8"))["cells"]
    return defined(
        "Stairs", next(text for cell in cells if "class Stairs" in (text := "".join(cell["source"])))
    )


@pytest.mark.parametrize(
    ("keys", "unhurt"),
    [
        ({}, 1 - 0.75**3),
        ({"impaired": True}, 3 * 0.25**2 * 0.75 + 0.25**3),
        ({"modifiers": [{"name": "Skor", "dice": 2}]}, 1 - 0.75**5),
    ],
)
def test_the_tours_rule_counts_what_helps_and_hinders(stairs, keys, unhurt):
    assert Chain(steps=[stairs(landings=1)], **keys).odds()["kp"][0] == pytest.approx(unhurt)
    assert "Grab the rail" in stairs(landings=1, **keys).roll(seed=1)._repr_html_()


def test_the_manuals_rule_lets_fokus_help():
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/design.md").read_text("utf-8"), re.DOTALL)
    rule = defined("Electrocution", next(block for block in blocks if "class Electrocution" in block))(
        volts=300
    )
    plain, best = (
        each.odds()["condition"].at_least("wounded") for each in (rule, rule.replace(spend="best"))
    )
    assert best < plain


def test_a_roll_that_nothing_can_hinder_is_warned_of():
    @dataclass(frozen=True, kw_only=True)
    class Leap(Hazard):
        name = "leap"

        def exposure(self):
            return [lambda w: counted_successes(w, self, "leap", ("smidighet",))]

    with pytest.warns(UserWarning, match="Leap has no `rolls_with`"):
        Leap(impaired=True).odds()


def test_scoped_hits_leave_no_output_of_the_last_one():
    @dataclass(frozen=True, kw_only=True)
    class Twice(Hazard):
        name = "twice"

        def exposure(self):
            return [self.scoped(lambda w: self.hit(w, 5)), self.scoped(lambda w: self.hit(w, 1))]

    assert "damage" not in Twice().odds() and min(Chain(steps=[Twice()]).odds()["kp"]) == 6
