"""Plans and character sheets for the planning page's tests."""

import json
from pathlib import Path

from rpgrules import InputError
from rpgrules.core.language import Text
from rpgrules.planning import afterwards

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


def refuse_starks_healing(monkeypatch):
    """A party and a step, after which only Ada's healing is answered."""

    def unless_strong(healing, recovery=afterwards._recovery):
        if healing.fysik == 7:
            raise InputError(Text("för mycket", "too much"))
        return recovery(healing)

    monkeypatch.setattr(afterwards, "_recovery", unless_strong)
    cold = {"rule": "privation", "intervals": 2, "kp_per_interval": 5}
    return [{"name": "Stark", "fysik": 7}, {"name": "Ada"}], cold
