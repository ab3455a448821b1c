"""`rpgrules plan`."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from rpgrules import InputError
from rpgrules.cli.characters import character_in
from rpgrules.cli.layout import BAD_INPUT, add_shared_options, print_json, remark, rulebook, table
from rpgrules.core.language import Language
from rpgrules.core.numbers import NO_BREAK, percent
from rpgrules.core.tables import rests_on_homebrew
from rpgrules.core.units import amount
from rpgrules.display import words
from rpgrules.display.homebrew import marked_title
from rpgrules.planning.afterwards import LATER, doubt_of_help, recovery_after
from rpgrules.planning.cautions import cautions
from rpgrules.planning.following import following
from rpgrules.planning.party_odds import at_risk, deaths, rows_of, scene_risk
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import read_plan
from rpgrules.planning.play_summary import play_summary
from rpgrules.planning.scene_titles import scene_titles
from rpgrules.planning.words import IF_MEDIC_FALLS, NOBODY_AT_RISK, NOTHING_TO_PLAN

T = TypeVar("T")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a plan file or a backup, as the planning page saves it")
    parser.add_argument(
        "--character", metavar="FILE", action="append", default=[], help="add one from the game's web sheet"
    )
    add_shared_options(parser)


def run(args: argparse.Namespace) -> int:
    book = rulebook(args)
    plan = read_plan(args.file, book)
    plan = following(plan, book) if args.homebrew else plan
    plan = plan.replace(party=[*plan.party, *(character_in(path, args.lang) for path in args.character)])
    if not (plan.party and plan.scenes):
        raise InputError(NOTHING_TO_PLAN)
    for told in plan.wounds_without_table():
        remark(told(args.lang))
    scenes = [_scene_figures(plan, scene, args.lang) for scene in _counting(plan.scenes)]
    if args.json:
        print_json({"scenes": scenes})
    else:
        tables = [
            _scene_table(plan, scene, title, figures, args.lang)
            for title, scene, figures in zip(scene_titles(plan), plan.scenes, scenes, strict=True)
        ]
        keys = words.GRID_KEY(args.lang), words.RECOVERY_KEY(args.lang)
        print("\n\n".join([*tables, *keys]).replace(NO_BREAK, " "))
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
    left_out: dict[str, list[str]] = {}

    def unless_refused(key: str, figure: Callable[[Plan, Scene], T]) -> T | None:
        try:
            return figure(plan, scene)
        except InputError as error:
            left_out.setdefault(key, []).append(error.message(lang))
            return None

    chances = {"dead_in_the_end": in_the_end} | {key: unless_refused(key, LATER[key]) for key in LATER}
    fit = {
        member.name: unless_refused("fit_again", partial(recovery_after, character=member))
        for member in at_risk(plan, scene)
    }
    characters = [
        {"name": name, **each._asdict()}
        | {key: chance and chance.each[name] for key, chance in chances.items()}
        | {"fit_again": (own := fit[name]) and own._asdict()}
        for name, each in risk.each.items()
    ]
    doubt = doubt_of_help(plan, scene)
    return {
        "name": scene.name,
        **({"homebrew": True} if rests_on_homebrew(rows_of(plan, scene)) else {}),
        "momentum": scene.momentum,
        "characters": characters,
        "anyone": risk.anyone._asdict() | {key: chance and chance.anyone for key, chance in chances.items()},
        **({"medic_down": {"name": scene.medic, "chance": doubt}} if doubt else {}),
        **dict.fromkeys(cautions(plan, scene), True),
        **({"left_out": {key: "\n".join(whys) for key, whys in left_out.items()}} if left_out else {}),
    }


def _scene_table(plan: Plan, scene: Scene, title: str, figures: dict[str, Any], lang: Language) -> str:
    title = marked_title(title, rows_of(plan, scene), lang)
    if "error" in figures:
        return f"{title}  {figures['error']}"
    if not figures["characters"]:
        return f"{title}  {NOBODY_AT_RISK(lang)}"
    columns = words.GRID | {"fit_again": words.RECOVERY}
    rows = [*figures["characters"], {"name": words.ANYONE(lang), **figures["anyone"]}]
    grid = table(
        [
            [title, *(column(lang) for column in columns.values())],
            *([f"  {row['name']}", *(_cell(row.get(key), lang) for key in columns)] for row in rows),
        ]
    )
    left_out = figures.get("left_out", {})
    reasons = [f"  {columns[key](lang)}: {why}" for key in left_out for why in left_out[key].splitlines()]
    if medic := figures.get("medic_down"):
        reasons.append(f"  {IF_MEDIC_FALLS(lang, name=medic['name'], risk=percent(medic['chance'], lang))}")
    reasons += [f"  {caution(lang)}" for caution in cautions(plan, scene).values()]
    return "\n".join([grid, f"  {play_summary(plan, scene)(lang)}", *reasons])


def _cell(figure: float | dict[str, int] | None, lang: Language) -> str:
    if isinstance(figure, dict):
        return f"{figure['median_days']} / {amount(figure['days_at_most'], 'days')(lang)}"
    return "–" if figure is None else percent(figure, lang)
