"""`rpgrules serve` refuses what it cannot do, in one clear line."""

import argparse
import socket
import subprocess
import sys

import pytest

from rpgrules.publish.server import command


def parse(*arguments):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return parser.parse_args(arguments)


def test_a_taken_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert command.run(parse("--port", str(port))) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"port {port} is already in use" in line


def test_other_machines_are_let_in_only_on_purpose(capsys):
    assert parse().host == parse("--public").host == "localhost"
    assert command.run(parse("--host", "0.0.0.0")) == 2
    assert "--public" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("given", "meant"), [("", "/"), ("/", "/"), ("rules", "/rules/"), ("//a/v1.2/", "/a/v1.2/")]
)
def test_a_base_url_gets_its_slashes(given, meant):
    assert parse("--base-url", given).base_url == meant


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--port", "65536"),
        ("--port", "http"),
        ("--base-url", "https://example.org/rules"),
        ("--base-url", "/a/../b"),
        ("--base-url", "/a b"),
        ("--max-kernels", "0"),
        ("--idle-minutes", "0"),
        ("--idle-minutes", "nan"),
        ("--notebooks", "no-such-folder"),
    ],
)
def test_a_bad_value_is_named(option, value, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(option, value)
    assert f"{option}: {value!r} is not" in capsys.readouterr().err


def test_other_commands_do_not_pay_for_the_server():
    check = "import sys, rpgrules.publish.server.command;"
    check += "print({'voila', 'tornado', 'altair'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
