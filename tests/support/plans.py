"""Plans and character sheets for the planning page's tests."""

import json
from pathlib import Path

SHEETS = Path(__file__).parents[1] / "data" / "characters"
PLAN_KEY = "rpgrules.plan"


def plan_json(party, scenes, **rulings):
    document = {"format": "rpgrules-plan", "version": 1, "party": party, "scenes": scenes, "rulings": rulings}
    return json.dumps(document)


def scene(name, *steps, **settings):
    return {"name": name, "steps": list(steps), **settings}


def down_and_dead(condition):
    """From an oracle's odds of each condition."""
    return 1 - condition.get("fit", 0) - condition.get("wounded", 0), condition.get("dead", 0)
