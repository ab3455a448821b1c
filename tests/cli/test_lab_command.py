"""`rpgrules lab` makes copies, and keeps what was done to them."""

from rpgrules.cli import main
from rpgrules.cli.lab_command import copy_notebooks
from rpgrules.ui.contents import PAGES


def test_only_what_is_lacking_is_copied(tmp_path):
    assert copy_notebooks(tmp_path) == len(PAGES) + 2
    (tmp_path / "fall.ipynb").write_text("mine")
    (tmp_path / "examples" / "tour.ipynb").unlink()
    assert copy_notebooks(tmp_path) == 1
    assert (tmp_path / "fall.ipynb").read_text() == "mine"
    assert (tmp_path / "examples" / "tour.ipynb").exists()


def test_a_file_in_the_folders_place_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["lab", str(tmp_path / "taken")]) == 2
    assert "cannot keep notebooks in" in capsys.readouterr().err
