import json
from pathlib import Path

import pytest

from rpgrules import Character, Drowning, Explosion, Fall, InputError, read_character
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import parse_plan, plan_text, read_plan
from rpgrules.riket.pieces.rulings import Rulings

ATTRIBUTES = dict(analys=4, fysik=2, list=3, samspel=1, sinnen=5, smidighet=3, strid=2, vilja=4)  # noqa: C408
SHEET = {
    "attr": ATTRIBUTES,
    "fields": {"namn": "Åsa Öberg", "kodnamn": "Räven", "expertis": "Läkare", "formaga2": "FÄLTMÄSSIG"},
    "kp_tjanst": 6,
    "kp_sarad": "2",
    "something_new": [1],
}
VERSION_1 = Path(__file__).parents[1] / "data" / "plan-version-1.json"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "blad.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sheet_as_editors_save_it(saved, encoding):
    text = json.dumps(SHEET, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    expected = Character(name="Räven", expertise="Läkare", faltmassig=True, kp=8, **ATTRIBUTES)
    assert read_character(saved(text.encode(encoding))) == expected


@pytest.mark.parametrize(("fields", "name"), [({"kodnamn": " ", "namn": "Åsa"}, "Åsa"), ({}, "blad")])
def test_the_name_falls_back(saved, fields, name):
    assert read_character(saved(SHEET | {"fields": fields})).name == name


def test_a_photo_of_some_megabytes_is_fine(saved):
    assert read_character(saved(SHEET | {"fields": {"foto": "A" * 6_000_000}})).vilja == 4


def test_an_attribute_that_is_not_filled_in_is_asked_for_and_never_guessed(saved):
    path = saved(SHEET | {"attr": ATTRIBUTES | {"fysik": 0, "strid": 0}})
    with pytest.raises(InputError, match="no value for fysik"):
        read_character(path)
    character = read_character(path, fysik=5)
    assert (character.fysik, character.strid) == (5, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"attr": {', "line 1"),
        (b'{"fields": {"namn": "J\xe4rven"}}', "UTF-8"),
        (b"\x89PNG\r\n\x1a\n", "web sheet.*Exportera"),
        ("# Järven\n\n| Fysik | 5 |".encode(), r"Markdown.*web sheet.*ulmus/Riket.*Exportera.*\.json"),
        (b"---\ntitle: Radar\n---\n", "Markdown"),
        (b"[[Rollpersoner]]\n# Radar", "Markdown"),
        (b"[" * 100_000, "too deeply"),
        (b"1" * 15_000_001, "larger than 15 MB"),
        ([], "not a character sheet"),
        ({"format": "rpgrules-plan"}, "not a character sheet"),
        ({"attr": [3]}, "attr must be"),
        (SHEET | {"attr": ATTRIBUTES | {"vilja": 2.5}}, "vilja"),
        (SHEET | {"kp_doende": 97}, "0 to 96"),
        (SHEET | {"fields": {"namn": "x" * 81}}, "80 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sheet_names_the_file_and_the_cause(saved, content, cause):
    with pytest.raises(InputError, match=f"blad.json: .*{cause}"):
        read_character(saved(content))


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"nothing\.json: the file cannot be read"):
        read_character(tmp_path / "nothing.json")


def test_version_1_opens_whole_and_saves_the_same():
    """The file stands for what users have stored. It must never be edited."""
    medic = {"analys": 4, "list": 2, "samspel": 1, "sinnen": 5, "strid": 2, "expertise": "Läkare"}
    injuries = {"kp": 7, "stress": 2, "state": "dying", "bleeding": "light", "permanent_dose": 1}
    help = {"medic": "Räven", "medic_safe": True, "kit": "first_aid", "help_after": 3, "hospital": 45}
    steps = [
        Explosion(charge="grenade", distance=2.5, shrapnel=True),
        Fall(height=9, surface="water"),
        Drowning(rounds=10),
    ]
    plan = Plan(
        party=[
            Character(name="Räven", fysik=2, vilja=4, **medic),
            Character(name="<b>x</b>", fysik=5, skydd=2, faltmassig=True, **injuries),
        ],
        scenes=[Scene(name="Kajen", steps=steps, extra_skydd=1, **help)],
        rulings=Rulings(same_blow="worst"),
    )
    assert read_plan(VERSION_1) == plan
    assert json.loads(plan_text(plan)) == json.loads(VERSION_1.read_bytes())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a plan file"),
        ({"format": "rpgrules-undo"}, "but 'rpgrules-undo'. “Save plan file”"),
        ({"version": 3}, "version 3"),
        ({"scener": []}, "unknown key 'scener'"),
        ({"party": [{"name": "A", "fysk": 3}]}, "character 1: unknown key 'fysk'"),
        ({"party": [{"name": "A"}, {"name": " A "}]}, "two of the party"),
        ({"party": [{"name": "A"}] * 13}, "at most 12"),
        ({"party": [{"name": 5}]}, "name must be text"),
        ({"party": []}, "medic 'Räven' is not in the party"),
        ({"party": [{"name": "Räven"}]}, "Analys and Sinnen"),
        ({"scenes": [{"name": "S", "steps": [{"rule": "fall", "height": -1}]}]}, "scene 1: step 1: height"),
        ({"scenes": [{"name": "S", "steps": "fall"}]}, "steps must be a list"),
        ({"rulings": {"halving": "sideways"}}, "down, up"),
    ],
)
def test_a_bad_plan_names_the_place_and_the_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        parse_plan(json.dumps(json.loads(VERSION_1.read_bytes()) | change))
