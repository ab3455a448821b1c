"""`rpgrules odds` and `rpgrules roll`."""

import argparse
import re
import warnings
from collections.abc import Iterable
from functools import partial
from typing import Any

from rpgrules import RULEBOOK
from rpgrules.cli import reports
from rpgrules.cli.characters import rule_for
from rpgrules.cli.keys import keys_help
from rpgrules.cli.layout import add_shared_options, print_json, remark, rulebook
from rpgrules.core.errors import ChoiceNeeded, DiceNeeded, InputError
from rpgrules.core.language import Text
from rpgrules.core.rule import SEED, Rule
from rpgrules.core.rulebook import typed_scenario

_OF_NUMBERS = ("--faces", "--choices")
_ADD_THE_THROW = Text("{problem}. Lägg till det efter ett /", "{problem}. Add it after a /")
_ONE_CHARACTER = Text(
    "bara den sista --character används. En hel grupp räknas ut med rpgrules plan",
    "only the last --character is used. For a whole party, use rpgrules plan",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rule = parser.add_argument("rule", metavar="RULE", help=", ".join(RULEBOOK.rules))

    class Help(argparse.Action):
        """Waits for the rest of the line, which may name a rule and its homebrew."""

        def __call__(self, *given: Any, **_: Any) -> None:
            rule.required, given[1].run = False, partial(_help, parser)

    parser.add_argument("-h", "--help", action=Help, nargs=0, help="show the keys of RULE, or of every rule")
    parser.add_argument("settings", nargs="*", default=[], metavar="KEY=VALUE", help="see the keys below")
    parser.add_argument(
        "--character",
        metavar="FILE",
        action="append",
        help="a file from the game's web sheet; keys override it",
    )
    add_shared_options(parser)


def add_roll_arguments(parser: argparse.ArgumentParser) -> None:
    add_arguments(parser)
    parser.add_argument("--seed", help="the same seed gives the same roll")
    parser.add_argument("--faces", help='real dice instead, with / between throws: "3 10 12 / 7"')
    parser.add_argument(
        "--choices", default="", help="with spend=best, the dice to buy at each choice: 1.0.2"
    )
    parser.add_argument(
        "--ask", action="store_true", help="stop at the next choice, instead of taking the best"
    )


def with_numbers_joined(arguments: Iterable[str]) -> list[str]:
    """Dice and choices that were typed without quotes would otherwise join the value of the last key."""
    found: list[str] = []
    for word in arguments:
        before, last = ["", "", *found][-2:]
        follows_numbers = before in _OF_NUMBERS or ("=" in last and last.partition("=")[0] in _OF_NUMBERS)
        if follows_numbers and re.fullmatch("[0-9/,._]+", word):
            found[-1] += f" {word}"
        else:
            found.append(word)
    return found


def odds(args: argparse.Namespace) -> int:
    rule = _rule(args)
    if args.json:
        print_json(rule.odds().to_dict())
    else:
        print(reports.odds_report(rule, rule.odds(), args.lang))
    return 0


def roll(args: argparse.Namespace) -> int:
    rule = _rule(args)
    seed = None if args.seed is None else SEED.read(args.seed)
    try:
        rolled = rule.roll(seed, faces=args.faces, choices=args.choices, ask=args.ask)
    except ChoiceNeeded as stop:
        if args.json:
            print_json(reports.stop_as_data(stop))
        else:
            print(reports.stop_report(rule, stop, args.lang))
        return 0
    except DiceNeeded as stop:
        if args.ask and not args.json:
            print(reports.roll_so_far(rule, stop, args.lang), flush=True)
        raise InputError(_ADD_THE_THROW.fill(problem=stop.message), stop.key) from None
    if args.json:
        print_json(rolled.to_dict())
    else:
        print(reports.roll_report(rule, rolled, args.lang))
    return 0


def _help(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    book = rulebook(args)
    rules = [type(book.chapter(args.rule).example)] if args.rule else book.rules.values()
    print(parser.format_help(), keys_help(rules), sep="\n")
    return 0


def _rule(args: argparse.Namespace) -> Rule:
    book, settings = rulebook(args), typed_scenario(args.rule, args.settings)
    with warnings.catch_warnings(record=True, action="default") as caught:
        if args.character and args.character[-1]:
            if args.character[1:]:
                # Not an error: a script may repeat the flag to override it.
                remark(_ONE_CHARACTER(args.lang))
            rule = rule_for(args.character[-1], book, settings, args.lang)
        else:
            rule = book.scenario(settings)
    for warning in caught:
        remark(warning.message)
    return rule
