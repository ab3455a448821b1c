"""The plan file. The browser stores the same text."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from rpgrules import RULEBOOK
from rpgrules.core.errors import InputError, quoted, within
from rpgrules.core.files import FilePath, parse_json, read_bytes
from rpgrules.core.kinds import Range, as_list, as_mapping, check_keys
from rpgrules.core.rulebook import Rulebook
from rpgrules.homebrew.brewing import MOST_ENTRIES, entries_for, with_entries
from rpgrules.homebrew.layers import Entries
from rpgrules.planning import words
from rpgrules.planning.backup_file import BACKUP, PLAN_KEY, is_backup, stored_plan
from rpgrules.planning.cast import MOST_CHARACTERS, Cast
from rpgrules.planning.plan import MOST_SCENES, Plan, Scene
from rpgrules.riket.chain.rule import MOST_STEPS
from rpgrules.riket.chain.words import NO_STEPS
from rpgrules.riket.character.character import Character
from rpgrules.riket.character.sheet import NEEDED_BY_HAZARDS
from rpgrules.riket.pieces.rulings import Rulings

FORMAT = "rpgrules-plan"
VERSION = 2
"""It only adds to version 1. A plan that uses nothing new is written as that, which older releases read."""
PLAN_MEGABYTES = 1
# A plan can gather entries from more than one file.
MOST_CARRIED = 5 * MOST_ENTRIES
_KEYS = ("format", "version", "party", "scenes", "rulings", "homebrew")
_NEW_RULES = ("trial", "chockslag")
_NEW_KEYS = {
    *("talighet", "fokus", "stabilitet", "impaired", "impaired_for", "asleep", "losing"),
    *("abilities", "gear", "modifiers", "wounds"),
    *("pressure", "antidote", "momentum", "stress_budget", "inspired", "strain_played", "care"),
    *("helper_dice", "smother_dice", *Cast._fields),
    *("survival_fokus", "twelve_now"),
}


def plan_text(plan: Plan) -> str:
    homebrew, rulings = carried_homebrew(plan), plan.rulings.to_dict()
    party, scenes = [*map(_character_entry, plan.party)], [*map(_scene_entry, plan.scenes)]
    entries = [rulings, *party, *scenes, *(step for scene in scenes for step in scene["steps"])]
    is_new = any(_NEW_KEYS & entry.keys() or entry.get("rule") in _NEW_RULES for entry in entries)
    is_new = is_new or not all(scene.steps for scene in plan.scenes)
    document = {
        "format": FORMAT,
        "version": VERSION if homebrew or is_new else 1,
        "party": party,
        "scenes": scenes,
        "rulings": rulings,
        **({"homebrew": homebrew} if homebrew else {}),
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def read_plan(path: FilePath, book: Rulebook = RULEBOOK) -> Plan:
    """From a plan file or a backup."""
    with within(Path(path).name):
        content = read_bytes(path, BACKUP.megabytes)
        if not is_backup(content):
            return parse_plan(content, book)
        text, book = stored_plan(content, book)
        with within(PLAN_KEY):
            return parse_despite_clash(text, book)


def parse_despite_clash(content: bytes | str, book: Rulebook) -> Plan:
    """A plan carries all the homebrew that it needs, so it opens even where the visitor's own clashes."""
    with suppress(InputError):
        return parse_plan(content, book)
    return parse_plan(content, book.original or book)


def parse_plan(content: bytes | str, book: Rulebook = RULEBOOK) -> Plan:
    """The homebrew that the plan carries goes before the rulebook's, so that its odds are as they were."""
    parsed = parse_json(content, PLAN_MEGABYTES, words.OTHER_KIND_OF_FILE)
    document = as_mapping("plan", parsed) if isinstance(parsed, dict) else {}
    if (kind := str(document.get("format")).strip().casefold()) != FORMAT:
        is_ours = kind.startswith("rpgrules-")
        raise InputError(words.ANOTHER_OF_OURS.fill(kind=quoted(kind)) if is_ours else words.NOT_A_PLAN)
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
    return entries_for(plan.book, plan.rows_in_use(plan.scenes, plan.party))


def _character_entry(character: Character) -> dict[str, Any]:
    return {key: getattr(character, key) for key in ("name", *NEEDED_BY_HAZARDS)} | character.to_dict()


def _scene_entry(scene: Scene) -> dict[str, Any]:
    steps = zip(scene.steps, scene.casts, strict=True)
    return scene.to_dict() | {"steps": [step.to_dict() | cast.to_dict() for step, cast in steps]}


def _character(number: int, entry: object) -> Character:
    with within(words.CHARACTER_NUMBER.fill(number=number)):
        return Character.from_dict({"name": ""} | as_mapping("character", entry))


def _scene(number: int, entry: object, book: Rulebook) -> Scene:
    with within(words.SCENE_NUMBER.fill(number=number)):
        values = as_mapping("scene", entry)
        if "steps" not in values:
            raise InputError(NO_STEPS, "steps")
        steps = as_list("steps", values["steps"], MOST_STEPS)
        entries = [as_mapping("steps", step) if isinstance(step, dict) else {} for step in steps]
        hazards = [
            {key: value for key, value in entry.items() if key not in Cast._fields} if entry else step
            for entry, step in zip(entries, steps, strict=True)
        ]
        scene = Scene.from_dict({"name": "", **values, "steps": book.steps("steps", hazards)})
        return scene.replace(casts=[*map(Cast.from_dict, entries)])
