"""The plan file. The browser stores the same text."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from rpgrules.errors import InputError, quoted
from rpgrules.files import FilePath, as_list, as_mapping, parse_json, read_bytes, within
from rpgrules.planning.chain import MOST_STEPS
from rpgrules.planning.character import Character
from rpgrules.planning.plan import MOST_CHARACTERS, MOST_SCENES, Plan, Scene
from rpgrules.riket.core import Rulings
from rpgrules.scenarios import scenario
from rpgrules.text import file_problems as words

FORMAT = "rpgrules-plan"
VERSION = 1
PLAN_MEGABYTES = 1


def plan_text(plan: Plan) -> str:
    document = {
        "format": FORMAT,
        "version": VERSION,
        "party": [_character_entry(character) for character in plan.party],
        "scenes": [_scene_entry(scene) for scene in plan.scenes],
        "rulings": plan.rulings._settings(),
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def read_plan(path: FilePath) -> Plan:
    with within(Path(path).name):
        return parse_plan(read_bytes(path, PLAN_MEGABYTES))


def parse_plan(content: bytes | str) -> Plan:
    parsed = parse_json(content, PLAN_MEGABYTES)
    document = as_mapping("plan", parsed) if isinstance(parsed, dict) else {}
    if str(document.get("format")).strip().casefold() != FORMAT:
        raise InputError(words.NOT_A_PLAN)
    if str(version := document.get("version")).strip() not in (str(VERSION), str(float(VERSION))):
        raise InputError(words.UNKNOWN_VERSION.fill(version=quoted(version), known=VERSION))
    document = _entry("plan", document, ("format", "version", "party", "scenes", "rulings"))
    party = as_list("party", document.get("party", []), MOST_CHARACTERS)
    scenes = as_list("scenes", document.get("scenes", []), MOST_SCENES)
    return Plan(
        party=[_character(number, entry) for number, entry in enumerate(party, 1)],
        scenes=[_scene(number, entry) for number, entry in enumerate(scenes, 1)],
        rulings=Rulings(**_entry("rulings", document.get("rulings", {}), Rulings.parameters)),
    )


def _character_entry(character: Character) -> dict[str, Any]:
    attributes = {key: getattr(character, key) for key in ("fysik", "smidighet", "vilja")}
    expertise = {"expertise": character.expertise} if character.expertise else {}
    return {"name": character.name} | attributes | character._settings() | expertise


def _scene_entry(scene: Scene) -> dict[str, Any]:
    medic = {"medic": scene.medic} if scene.medic else {}
    return {"name": scene.name, "steps": [step.to_dict() for step in scene.steps]} | medic | scene._settings()


def _character(number: int, entry: object) -> Character:
    with within(words.CHARACTER_NUMBER.fill(number=number)):
        values = _entry("character", entry, ("name", "expertise", *Character.parameters))
        return Character(**{"name": "", **values})


def _scene(number: int, entry: object) -> Scene:
    with within(words.SCENE_NUMBER.fill(number=number)):
        values = _entry("scene", entry, ("name", "steps", "medic", *Scene.parameters))
        steps = []
        for position, step in enumerate(as_list("steps", values.get("steps", []), MOST_STEPS), 1):
            with within(words.STEP_NUMBER.fill(number=position)):
                steps.append(scenario(step))
        return Scene(**{"name": "", **values, "steps": steps})


def _entry(what: str, entry: object, keys: Collection[str]) -> dict[str, Any]:
    """Unknown keys are refused, since a misspelt one would silently change the odds."""
    values = as_mapping(what, entry)
    for key in values:
        if key not in keys:
            raise InputError(words.UNKNOWN_KEY.fill(key=quoted(key), keys=", ".join(keys)), key)
    return values
