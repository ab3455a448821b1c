"""`rpgrules odds` and `rpgrules roll`."""

import argparse
import inspect
from typing import Any

from rpgrules.cli import reports
from rpgrules.cli.layout import add_output_options, print_json
from rpgrules.errors import InputError, quoted
from rpgrules.parameters import Parameter
from rpgrules.planning.character import Character
from rpgrules.planning.sheet import read_character
from rpgrules.riket.core import Body, Rulings
from rpgrules.riket.hazard import Hazard
from rpgrules.rule import SEED, Rule
from rpgrules.scenarios import RULE, RULES, scenario, tidy_keys
from rpgrules.core import problems as words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = keys_help()
    parser.add_argument("rule", metavar="RULE", help=", ".join(RULES))
    parser.add_argument("settings", nargs="*", default=[], metavar="KEY=VALUE", help="see the keys below")
    parser.add_argument(
        "--character", metavar="FILE", help="a file from the game's web sheet; keys override it"
    )
    add_output_options(parser)


def add_roll_arguments(parser: argparse.ArgumentParser) -> None:
    add_arguments(parser)
    parser.add_argument("--seed", help="the same seed gives the same roll")
    parser.add_argument("--faces", help='real dice instead, with / between throws: "3 10 12 / 7"')


def odds(args: argparse.Namespace) -> int:
    rule = _rule(args)
    if args.json:
        print_json(rule.odds().to_dict())
    else:
        print(reports.odds_report(rule, rule.odds(), args.lang))
    return 0


def roll(args: argparse.Namespace) -> int:
    rule = _rule(args)
    rolled = rule.roll(None if args.seed is None else SEED.read(args.seed), faces=args.faces)
    if args.json:
        print_json(rolled.to_dict())
    else:
        print(reports.roll_report(rule, rolled, args.lang))
    return 0


def keys_help() -> str:
    shared = {
        "character, for the rules of I Rikets Tjänst": Body.parameters,
        "injuries, for the rules that hurt": {key: Hazard.parameters[key] for key in ("state", "bleeding")},
        "rulings, for the rules of I Rikets Tjänst": Rulings.parameters,
    }
    own = {
        f"{name}: {inspect.cleandoc(rule.__doc__ or '')}": {
            key: parameter for key, parameter in rule.parameters.items() if key not in Hazard.parameters
        }
        for name, rule in RULES.items()
    }
    sections = [
        "\n".join([f"  {title}", *map(_key_help, parameters.values())])
        for title, parameters in (own | shared).items()
    ]
    return "rules and their keys:\n" + "\n\n".join(sections)


def _key_help(parameter: Parameter) -> str:
    default = str(parameter.default).lower() if isinstance(parameter.default, bool) else parameter.default
    note = (
        "required" if parameter.required else "this or its pair" if default is None else f"default {default}"
    )
    return f"    {parameter.key:<18}{parameter.kind.allowed.en} ({note})"


def _rule(args: argparse.Namespace) -> Rule:
    for setting in args.settings:
        if "=" not in setting:
            raise InputError(words.NOT_A_SETTING.fill(value=quoted(setting)))
    settings: dict[str, Any] = tidy_keys([("rule", args.rule), *(s.split("=", 1) for s in args.settings)])
    if args.character:
        kind = RULES[RULE.read(args.rule)]
        given = {key: value for key, value in settings.items() if key in Character.parameters}
        settings = read_character(args.character, **given).settings(kind) | settings
    return scenario(settings)
