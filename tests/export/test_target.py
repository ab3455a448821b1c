"""An export replaces an export, whole, and nothing else."""

import argparse
import os
import signal
import subprocess
import sys

import pytest

from rpgrules.publish.export import command, runtime
from rpgrules.publish.export.errors import ExportError
from rpgrules.publish.export.target import MANIFEST, replacing
from tests.support.server import wait_until


def write(target, name):
    with replacing(target) as folder:
        (folder / "assets").mkdir()
        (folder / "assets" / name).write_text(name)


def contents(folder):
    return {
        path.name: path.read_text() for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST
    }


def export(target):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args([str(target)]))


def test_a_new_export_replaces_the_last(tmp_path):
    write(tmp_path / "deep/site", "old")
    write(tmp_path / "deep/site", "new")
    assert contents(tmp_path) == {"new": "new"}


def test_an_empty_folder_will_do(tmp_path):
    (tmp_path / "site").mkdir()
    write(tmp_path / "site", "page")
    assert contents(tmp_path / "site") == {"page": "page"}


@pytest.mark.parametrize("trouble", [OSError, KeyboardInterrupt])
def test_an_export_that_breaks_off_leaves_the_last_one(tmp_path, trouble):
    write(tmp_path / "site", "old")
    with pytest.raises(trouble), replacing(tmp_path / "site") as folder:
        (folder / "half").touch()
        raise trouble
    assert contents(tmp_path) == {"old": "old"}


@pytest.mark.parametrize("litter", [".DS_Store", "assets/.DS_Store", "assets/._old", "Thumbs.db"])
def test_what_a_file_manager_leaves_behind_does_not_block_the_next_export(tmp_path, litter):
    write(tmp_path / "site", "old")
    (tmp_path / "site" / litter).touch()
    write(tmp_path / "site", "new")
    assert contents(tmp_path) == {"new": "new"}


def test_a_file_added_to_an_export_is_never_lost(tmp_path):
    write(tmp_path / "site", "old")
    with pytest.raises(ExportError, match="notes"), replacing(tmp_path / "site"):
        (tmp_path / "site/notes").write_text("mine")
    assert contents(tmp_path) == {"old": "old", "notes": "mine"}


def test_a_sites_own_domain_outlasts_each_export(tmp_path):
    write(tmp_path / "site", "old")
    (tmp_path / "site/CNAME").write_text("mine")
    write(tmp_path / "site", "new")
    write(tmp_path / "site", "newer")
    assert contents(tmp_path) == {"newer": "newer", "CNAME": "mine"}


@pytest.mark.parametrize(
    ("target", "cause"), [(".", "no export wrote (notes.txt)"), ("notes.txt", "is a file")]
)
def test_the_command_refuses_what_is_not_its_own(tmp_path, capsys, target, cause):
    (tmp_path / "notes.txt").write_text("mine")
    assert export(tmp_path / target) == 2
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == {"notes.txt": "mine"}


def test_the_command_refuses_the_working_folder(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert export(".") == 2
    assert "outside it" in capsys.readouterr().err


def test_without_npm_the_command_says_so_and_leaves_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(runtime, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    assert export(tmp_path / "site") == 2
    assert "Node.js with npm" in capsys.readouterr().err
    assert list(tmp_path.rglob("*")) == [tmp_path / "cache"]


@pytest.mark.skipif(sys.platform != "linux", reason="the cache folder and the signals are Linux's")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_command_that_is_stopped_says_so_and_leaves_only_the_last_export(tmp_path, stop):
    write(tmp_path / "public/site", "old")
    (npm := tmp_path / "npm").write_text(f"#!/bin/sh\ntouch '{tmp_path}/fetching'\nexec sleep 60\n")
    npm.chmod(0o755)
    exporting = subprocess.Popen(
        [sys.executable, "-m", "rpgrules", "export", tmp_path / "public/site"],
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path), "PATH": f"{tmp_path}:{os.environ['PATH']}"},
        stderr=subprocess.PIPE,
        text=True,
        # Tests that run under nohup or in the background would pass on their deafness.
        preexec_fn=lambda: signal.signal(signal.Signals[stop], signal.SIG_DFL),
    )
    wait_until((tmp_path / "fetching").exists, "the export fetches Python")
    exporting.send_signal(signal.Signals[stop])
    assert (exporting.communicate(timeout=30)[1], exporting.returncode) == ("rpgrules export: stopped\n", 130)
    assert [path.name for path in (tmp_path / "public").iterdir()] == ["site"]
    assert contents(tmp_path / "public") == {"old": "old"} and not any((tmp_path / "rpgrules").iterdir())
