"""An export runs the notebooks to learn what they show, need and get wrong."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from rpgrules.publish.export.errors import ExportError
from rpgrules.publish.export.first_view import first_views, has_widgets
from rpgrules.publish.export.rehearsal import rehearse
from tests.support.server import wait_until

CELLS = {
    "languages": ["from rpgrules import Fall\nprint('<same>')", "Fall(height=6)", "1 + 1;", ""],
    "failing": ["print('before')\n{}['key']", "def (", "raise SystemExit", "6 * 7"],
    "reading": ["import house\ndef later():\n    import pandas.io", "open('notes.txt', 'w').close()"],
    "reading too": ["import house\nfrom rpgrules.ui import panel\npanel('fall')"],
    "magic": ["%env ANSWER=42", "display(6 * 7)"],
}


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    (folder / "house.py").write_text("import csv\nopen('rows.csv').close()")
    for name in ("rows.csv", "diary.txt"):
        (folder / name).touch()
    notebooks = {folder / name: dict(enumerate(cells)) for name, cells in CELLS.items()}
    return {file.name: run for file, run in rehearse(notebooks, with_shell=False).items()}


def test_only_what_differs_is_written_in_both_languages(plain):
    printed, view, silenced, empty = first_views(plain["languages"]).values()
    assert printed.count("&lt;same&gt;") == 1
    assert view.count("<div data-only=") == 2 and "Fallhöjd" in view and "Height" in view
    assert silenced == empty and "2" not in silenced
    assert not has_widgets(plain["languages"])


def test_a_failure_is_told_to_the_author_alone_and_later_cells_run(plain):
    key, syntax, leaving = plain["failing"].failures
    assert key == "cell 1, line 2: KeyError: 'key'"
    assert syntax.startswith("cell 2: SyntaxError") and leaving == "cell 3, line 1: SystemExit"
    page = "".join(first_views(plain["failing"]).values())
    assert page.count("rr-failure") == 3 and "before" in page and "42" in page and "Error" not in page


def test_a_notebook_takes_along_what_it_reads_and_nothing_else(plain):
    assert plain["reading"].files.keys() == plain["reading too"].files.keys() == {"house.py", "rows.csv"}
    assert plain["reading"].imports == {"csv", "pandas"}
    assert has_widgets(plain["reading too"])


def test_a_file_that_is_read_from_outside_the_folder_is_named_and_not_taken(tmp_path):
    (folder := tmp_path / "notebooks").mkdir()
    for name in ("near.txt", "far.txt"):
        (tmp_path / name).touch()
    code = f"import wave\nopen('../near.txt').close()\nopen({str(tmp_path / 'far.txt')!r}).close()"
    [run] = rehearse({folder / "reading": {0: code}}, with_shell=False).values()
    assert [path.name for path in run.out_of_reach] == ["far.txt", "near.txt"] and not run.files


def test_ipythons_own_syntax_needs_the_shell(plain, tmp_path):
    assert len(plain["magic"].failures) == 2
    [run] = rehearse({tmp_path / "magic": dict(enumerate(CELLS["magic"]))}, with_shell=True).values()
    assert run.failures == [] and all("42" in view for view in first_views(run).values())


def test_a_notebook_that_ends_python_is_named(tmp_path):
    with pytest.raises(ExportError, match=r"stopped while it ran .*crash"):
        rehearse({tmp_path / "crash": {0: "import os\nos._exit(1)"}}, with_shell=False)


_REHEARSING = """
import pathlib, sys, time
if __name__ != "__main__" and sys.argv[1] == "starting":
    pathlib.Path("busy").touch()
    time.sleep(100)
from rpgrules.publish.export.rehearsal import rehearse
from rpgrules.publish.stopping import stopped_as_by_ctrl_c
if __name__ == "__main__":
    try:
        with stopped_as_by_ctrl_c():
            rehearse({pathlib.Path("slow"): {0: "import time; open('busy', 'w'); time.sleep(100)"}}, False)
    except KeyboardInterrupt:
        print("stopped")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups to signal")
@pytest.mark.parametrize(("stop", "when"), [("SIGINT", "starting"), ("SIGINT", "cell"), ("SIGTERM", "cell")])
def test_a_stop_ends_the_notebook_at_once_and_in_silence(tmp_path, stop, when):
    (tmp_path / "main.py").write_text(_REHEARSING)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    main = subprocess.Popen(
        [sys.executable, "main.py", when], cwd=tmp_path, start_new_session=True, **streams
    )
    try:
        wait_until((tmp_path / "busy").exists, "the notebook's process is busy")
        # A terminal sends Ctrl+C to the whole group.
        (os.killpg if stop == "SIGINT" else os.kill)(main.pid, signal.Signals[stop])
        assert main.communicate(timeout=30)[0] == "stopped\n"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(main.pid, signal.SIGKILL)
