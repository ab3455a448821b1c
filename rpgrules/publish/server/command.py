"""`rpgrules serve`. Every command imports this file, so the server itself is imported late."""

import argparse
import errno
import math
import re
import sys
import tempfile
from pathlib import Path

from rpgrules.publish.arguments import folder_of_notebooks
from rpgrules.ui.published import publish

LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")
PUBLIC_IDLE_MINUTES = 20
LOCAL_IDLE_MINUTES = 12 * 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--port",
        type=port_number,
        default=8866,
        metavar="N",
        help="0 picks a free one (default: %(default)s)",
    )
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--public", action="store_true", help="answer to any host name, and free idle kernels sooner")
    add("--host", default="localhost", help="address to listen on; any other than localhost needs --public")
    add("--base-url", type=_base_url, default="/", metavar="PATH", help="serve under a path, such as /rules/")
    add(
        "--max-kernels",
        type=_count,
        default=100,
        metavar="N",
        help="pages that can be in use at once (default: %(default)s)",
    )
    add(
        "--idle-minutes",
        type=_minutes,
        metavar="M",
        help=f"free an untouched page's kernel after this long "
        f"(default: {LOCAL_IDLE_MINUTES}, or {PUBLIC_IDLE_MINUTES} with --public)",
    )
    add(
        "--notebooks",
        type=folder_of_notebooks,
        metavar="DIR",
        help="add your own notebooks, or edited copies of ours",
    )
    add("--homebrew", type=Path, metavar="FILE", help="add a homebrew file for every visitor")


def run(args: argparse.Namespace) -> int:
    if args.host not in LOCAL_HOSTS and not args.public:
        return _refuse(f"--host {args.host} lets other machines in; add --public if you mean that")

    if args.homebrew:
        publish(args.homebrew)

    from tornado.netutil import bind_sockets

    try:
        sockets = bind_sockets(args.port, args.host)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return _refuse(f"port {args.port} is already in use; stop what uses it, or pick one with --port")
        return _refuse(f"cannot listen on {args.host} port {args.port}: {error.strerror}")

    from rpgrules.publish.server import process
    from rpgrules.publish.server.options import Options

    idle_minutes = args.idle_minutes or (PUBLIC_IDLE_MINUTES if args.public else LOCAL_IDLE_MINUTES)
    options = Options(
        notebooks=args.notebooks,
        host=args.host,
        port=sockets[0].getsockname()[1],
        base_url=args.base_url,
        public=args.public,
        open_browser=not (args.no_browser or args.public),
        max_kernels=args.max_kernels,
        idle_seconds=60 * idle_minutes,
    )
    with tempfile.TemporaryDirectory(prefix="rpgrules-") as scratch:
        process.prepare(args.max_kernels, scratch)

        from rpgrules.publish.server.app import serve

        serve(options, sockets, scratch)
    return 0


def _refuse(reason: str) -> int:
    print(f"rpgrules serve: {reason}", file=sys.stderr)
    return 2


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _minutes(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of minutes above 0")
    return float(text)


def _base_url(text: str) -> str:
    steps = [step for step in text.split("/") if step]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", step, re.ASCII) for step in steps):
        allowed = "use only a-z, digits and -_.~/, with no scheme or host"
        raise argparse.ArgumentTypeError(f"{text!r} is not a path such as /rules/ ({allowed})")
    return "/".join(["", *steps, ""])
