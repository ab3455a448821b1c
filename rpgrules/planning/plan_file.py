"""The plan file. The browser stores the same text."""

import json
from pathlib import Path
from typing import Any

from rpgrules import RULEBOOK
from rpgrules.core.errors import InputError, quoted, within
from rpgrules.core.files import FilePath, parse_json, read_bytes
from rpgrules.core.kinds import Range, as_list, as_mapping, check_keys
from rpgrules.core.rulebook import Rulebook
from rpgrules.homebrew.brewing import MOST_ENTRIES, Entries, entries_for, tables_of, with_entries
from rpgrules.planning import words
from rpgrules.planning.plan import MOST_CHARACTERS, MOST_SCENES, Plan, Scene
from rpgrules.riket.chain.rule import MOST_STEPS
from rpgrules.riket.character.character import Character
from rpgrules.riket.character.sheet import NEEDED_BY_HAZARDS
from rpgrules.riket.pieces.rulings import Rulings

FORMAT = "rpgrules-plan"
VERSION = 2
"""Version 1 is the same without `homebrew`, and is what a plan that has none is written as."""
PLAN_MEGABYTES = 1
# A plan can gather entries from more than one file.
MOST_CARRIED = 5 * MOST_ENTRIES
_KEYS = ("format", "version", "party", "scenes", "rulings", "homebrew")


def plan_text(plan: Plan) -> str:
    homebrew = carried_homebrew(plan)
    document = {
        "format": FORMAT,
        "version": VERSION if homebrew else 1,
        "party": [_character_entry(character) for character in plan.party],
        "scenes": [
            scene.to_dict() | {"steps": [step.to_dict() for step in scene.steps]} for scene in plan.scenes
        ],
        "rulings": plan.rulings.to_dict(),
        **({"homebrew": homebrew} if homebrew else {}),
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def read_plan(path: FilePath, book: Rulebook = RULEBOOK) -> Plan:
    with within(Path(path).name):
        return parse_plan(read_bytes(path, PLAN_MEGABYTES), book)


def parse_plan(content: bytes | str, book: Rulebook = RULEBOOK) -> Plan:
    """The homebrew that the plan carries goes before the rulebook's, so that its odds are as they were."""
    parsed = parse_json(content, PLAN_MEGABYTES, words.OTHER_KIND_OF_FILE)
    document = as_mapping("plan", parsed) if isinstance(parsed, dict) else {}
    if str(document.get("format")).strip().casefold() != FORMAT:
        raise InputError(words.NOT_A_PLAN)
    if Range(1, VERSION).read("version", version := document.get("version")) is None:
        raise InputError(words.UNKNOWN_VERSION.fill(version=quoted(version), known=f"1–{VERSION}"))
    check_keys(document, _KEYS)
    with within("homebrew"):
        book = with_entries(book, document.get("homebrew", {}), most=MOST_CARRIED)
    party = as_list("party", document.get("party", []), MOST_CHARACTERS)
    scenes = as_list("scenes", document.get("scenes", []), MOST_SCENES)
    return Plan(
        party=[_character(number, entry) for number, entry in enumerate(party, 1)],
        scenes=[_scene(number, entry, book) for number, entry in enumerate(scenes, 1)],
        rulings=Rulings.from_dict(document.get("rulings", {})),
        book=book,
    )


def carried_homebrew(plan: Plan) -> Entries:
    return entries_for(plan.book, (step for scene in plan.scenes for step in scene.steps))


def following(plan: Plan, book: Rulebook) -> Plan:
    """The plan by another rulebook. Of its own homebrew it keeps only what that has no word on."""
    known = {kind: table.options for kind, table in tables_of(book).items()} | {"hazard": tuple(book.rules)}
    document = json.loads(plan_text(plan))
    document["homebrew"] = {
        kind: {key: entry for key, entry in rows.items() if key not in known[kind]}
        for kind, rows in carried_homebrew(plan).items()
    }
    return parse_plan(json.dumps(document), book)


def _character_entry(character: Character) -> dict[str, Any]:
    return {key: getattr(character, key) for key in ("name", *NEEDED_BY_HAZARDS)} | character.to_dict()


def _character(number: int, entry: object) -> Character:
    with within(words.CHARACTER_NUMBER.fill(number=number)):
        return Character.from_dict({"name": ""} | as_mapping("character", entry))


def _scene(number: int, entry: object, book: Rulebook) -> Scene:
    with within(words.SCENE_NUMBER.fill(number=number)):
        values = as_mapping("scene", entry)
        steps = as_list("steps", values.get("steps", []), MOST_STEPS)
        return Scene.from_dict({"name": "", **values, "steps": book.steps("steps", steps)})
