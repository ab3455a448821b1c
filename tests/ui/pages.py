"""The hazard pages as the tests expect them, and ways to compare a page with the oracle."""

from urllib.parse import urlencode

import pytest

from tests.oracles import expected_odds

# What each page opens with.
OPENINGS = {
    "check": {"dice": 6},
    "damage": {"value": 5, "table": "kross"},
    "critical": {"value": 5, "table": "kross"},
    "fall": {"height": 10},
    "fire": {"size": "room"},
    "explosion": {"charge": "grenade", "distance": 4, "shrapnel": True},
    "poison": {"poison": "ricin"},
    "sedative": {"drug": "chloroform"},
    "privation": {"intervals": 4, "kp_per_interval": 1},
    "drowning": {"rounds": 16},
    "rescue": {"wait": 1, "medic_dice": 6, "expertise": True},
    "radiation": {"intensity": "moderate", "hours": 4},
    "cancer": {"permanent_dose": 1, "years": 10},
}
OUTCOMES = {
    "condition": ("fit", "wounded", "unconscious", "dying", "acute", "dead"),
    "effect": ("affected", "asleep", "acute"),
    "state": ("stable", "dying", "acute", "dead"),
    "twelves": ("0", "1", "2", "3"),
}


def query(settings):
    return urlencode(
        {key: str(value).lower() if isinstance(value, bool) else value for key, value in settings.items()}
    )


def oracle(name, settings):
    return expected_odds({"rule": "damage" if name == "critical" else name} | settings)


def chances_drawn(page, figure):
    """A named chart's bars in order, or a number chart's columns by their number."""
    rows = page.rows(figure)
    if figure in OUTCOMES:
        return {outcome: row["chance"] / 100 for outcome, row in zip(OUTCOMES[figure], rows, strict=True)}
    return {str(round(row["start"])): row["chance"] / 100 for row in rows if "tip" in row}


def assert_draws(page, odds):
    """Every chart of an output shows these odds. Columns under one in a million are not drawn."""
    figures = [figure["data-figure"] for figure in page.page.select("[data-figure]")]
    compared = [figure for figure in figures if figure in odds]
    assert compared
    for figure in compared:
        drawn = chances_drawn(page, figure)
        for outcome in drawn.keys() | odds[figure].keys():
            assert drawn.get(outcome, 0) == pytest.approx(odds[figure].get(outcome, 0), abs=1e-6), (
                figure,
                outcome,
            )
