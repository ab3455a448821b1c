"""The `rpgrules` command."""

import argparse
import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NoReturn, cast

from rpgrules import RULEBOOK
from rpgrules.cli import lab_command, plan_command, rule_commands
from rpgrules.cli.keys import keys_help
from rpgrules.cli.layout import BAD_INPUT, remark
from rpgrules.core.language import Language, Text
from rpgrules.errors import InputError
from rpgrules.publish.export import command as export_command
from rpgrules.publish.server import command as serve_command

_PLAIN = {"−": "-", "–": "-", "×": "x", "·": "-", "…": "...", "→": "->", "≤": "<=", "≥": ">=", "★": "*"}
_INTERRUPTED = 130
_SHORTENED = {"--c": "--character", "--ch": "--character", "--h": "--help", "--ho": "--host"}
"""These meant one flag until a later flag began the same way."""
_ONLY_THE_LAST = Text("bara sista {flag} används", "only the last {flag} is used")


class _KeepsTheLast(argparse.Action):
    """What argparse does with a repeated flag, but noted, to be told once the language is known."""

    was_given = False

    def __call__(
        self, parser: object, given: argparse.Namespace, value: Any, flag: str | None = None
    ) -> None:
        if flag and self.was_given and getattr(given, self.dest) != value:
            vars(given).setdefault("repeated", set()).add(flag)
        self.was_given = True
        setattr(given, self.dest, value)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, _KeepsTheLast)

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    codecs.register_error("plain", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")
    parser = _parser()
    typed = map(_in_full, sys.argv[1:] if arguments is None else arguments)
    args, loose = parser.parse_known_args(rule_commands.with_numbers_joined(typed))
    if args.command is None:
        parser.print_help()
        return BAD_INPUT
    # argparse hands back the key=value pairs that follow an option.
    if loose and ("settings" not in args or any(word.startswith("-") for word in loose)):
        hint = ". A rule's keys are written as key=value" if "settings" in args else ""
        parser.error(f"unrecognized arguments: {' '.join(loose)}{hint}")
    if loose:
        args.settings += loose
    lang: Language = getattr(args, "lang", "en")
    for flag in sorted(vars(args).pop("repeated", ())):
        remark(_ONLY_THE_LAST(lang, flag=flag))
    try:
        status = int(args.run(args))
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try to flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        print(f"rpgrules {args.command}: stopped", file=sys.stderr)
        return _INTERRUPTED
    except InputError as error:
        remark(error.message(lang))
        return BAD_INPUT


def _in_full(argument: str) -> str:
    flag, equals, value = argument.partition("=")
    return _SHORTENED.get(flag, flag) + equals + value


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """Stands in for what a terminal's encoding lacks."""
    lacking = cast(UnicodeEncodeError, error)
    return _PLAIN.get(lacking.object[lacking.start], "?"), lacking.start + 1


def _parser() -> argparse.ArgumentParser:
    layout = argparse.RawDescriptionHelpFormatter
    parser = _Parser(
        prog="rpgrules",
        description="Exact odds and explained rolls for Särskilda situationer and Komplikationer.",
        epilog=keys_help(RULEBOOK.rules.values()),
        formatter_class=layout,
    )
    parser.add_argument("--version", action="version", version=f"rpgrules {version('rpgrules')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary, add_arguments, run in (
        ("odds", "print a scenario's exact odds", rule_commands.add_arguments, rule_commands.odds),
        ("roll", "roll a scenario and explain it", rule_commands.add_roll_arguments, rule_commands.roll),
        (
            "plan",
            "print a plan file's grid of party and scenes",
            plan_command.add_arguments,
            plan_command.run,
        ),
        ("serve", "serve the dashboard", serve_command.add_arguments, serve_command.run),
        ("lab", "open editable copies of the notebooks", lab_command.add_arguments, lab_command.run),
        ("export", "write a site that needs no server", export_command.add_arguments, export_command.run),
    ):
        command = commands.add_parser(
            name, help=summary, description=summary, formatter_class=layout, conflict_handler="resolve"
        )
        add_arguments(command)
        command.set_defaults(run=run)
    return parser
