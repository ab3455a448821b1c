"""`rpgrules plan`."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from rpgrules import InputError, read_character
from rpgrules.cli.layout import BAD_INPUT, add_shared_options, print_json, rulebook, table
from rpgrules.core.language import Language
from rpgrules.core.numbers import NO_BREAK, percent
from rpgrules.core.tables import HOMEBREW
from rpgrules.display import words
from rpgrules.planning.party_odds import deaths, scene_risk
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import following, read_plan
from rpgrules.planning.scene_titles import scene_titles
from rpgrules.planning.words import NOTHING_TO_PLAN
from rpgrules.riket.pieces.words import NO_FOKUS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a plan file, as the planning page saves it")
    parser.add_argument(
        "--character", metavar="FILE", action="append", default=[], help="add one from the game's web sheet"
    )
    add_shared_options(parser)


def run(args: argparse.Namespace) -> int:
    book = rulebook(args)
    plan = read_plan(args.file, book)
    plan = following(plan, book) if args.homebrew else plan
    plan = plan.replace(party=[*plan.party, *map(read_character, args.character)])
    if not (plan.party and plan.scenes):
        raise InputError(NOTHING_TO_PLAN)
    scenes = [_scene_figures(plan, scene, args.lang) for scene in _counting(plan.scenes)]
    if args.json:
        print_json({"scenes": scenes})
    else:
        tables = [
            _scene_table(title, scene, args.lang)
            for title, scene in zip(scene_titles(plan), scenes, strict=True)
        ]
        print("\n\n".join([*tables, words.GRID_KEY(args.lang), NO_FOKUS(args.lang)]).replace(NO_BREAK, " "))
    return BAD_INPUT if any("error" in scene for scene in scenes) else 0


def _counting(scenes: Sequence[Scene]) -> Iterator[Scene]:
    """Shows a terminal how far the work has come, on a line that is wiped at the end."""
    for number, scene in enumerate(scenes, 1):
        line = f"{number}/{len(scenes)} {scene.name[:60]}" * sys.stderr.isatty()
        print(line, end="\r" * bool(line), file=sys.stderr, flush=True)
        yield scene
        print(" " * len(line), end="\r" * bool(line), file=sys.stderr, flush=True)


def _scene_figures(plan: Plan, scene: Scene, lang: Language) -> dict[str, Any]:
    try:
        risk, in_the_end = scene_risk(plan, scene), deaths(plan, scene)
    except InputError as error:
        return {"name": scene.name, "error": error.message(lang)}
    return {
        "name": scene.name,
        **({"homebrew": True} if any(step.homebrew for step in scene.steps) else {}),
        "characters": [
            {"name": name, **each._asdict(), "dead_in_the_end": in_the_end.each[name]}
            for name, each in risk.each.items()
        ],
        "anyone": {**risk.anyone._asdict(), "dead_in_the_end": in_the_end.anyone},
    }


def _scene_table(title: str, scene: dict[str, Any], lang: Language) -> str:
    if "error" in scene:
        return f"{title}  {scene['error']}"
    title = HOMEBREW(lang, name=title) if "homebrew" in scene else title
    rows = [*scene["characters"], {"name": words.ANYONE(lang), **scene["anyone"]}]
    return table(
        [
            [title, *(column(lang) for column in words.GRID.values())],
            *([f"  {row['name']}", *(percent(row[key], lang) for key in words.GRID)] for row in rows),
        ]
    )
