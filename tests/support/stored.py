"""What a returning visitor's browser holds."""

import json
from urllib.parse import urlsplit

from tests.support.plans import PLAN_KEY, plan_json, scene

BANK_KEY, SCORE_KEY = "rpgrules.points", "rpgrules.practice"
SCENES = ["Taket", "Källaren", "Bron"]
_FALLS = [{"rule": "fall", "height": height} for height in (2, 4, 6)]
STORED = {
    PLAN_KEY: plan_json([{"name": "Ada", "fysik": 3, "vilja": 3}], [scene(name, *_FALLS) for name in SCENES]),
    BANK_KEY: json.dumps({"format": "rpgrules-points", "version": 1, "opening": 7, "log": []}),
    SCORE_KEY: "3 4 0",
}


def holding(url, stored=STORED):
    """A `storage_state` for Playwright."""
    items = [{"name": key, "value": text} for key, text in stored.items()]
    return {"cookies": [], "origins": [{"origin": f"http://{urlsplit(url).netloc}", "localStorage": items}]}


def stored_plan(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", PLAN_KEY))


def scene_names(page):
    return [scene["name"] for scene in stored_plan(page)["scenes"]]
