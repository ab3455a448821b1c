"""Character files from the game's own web sheet."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rpgrules.core.errors import InputError, within
from rpgrules.core.files import FilePath, parse_json, read_bytes
from rpgrules.core.kinds import as_mapping, folded
from rpgrules.core.parameters import Parameter
from rpgrules.riket.character import words
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces import Range

SHEET_MEGABYTES = 15
ATTRIBUTES = ("analys", "fysik", "list", "samspel", "sinnen", "smidighet", "strid", "vilja")
NEEDED_BY_HAZARDS = ("fysik", "smidighet", "vilja")
_DAMAGE_TRACKS = ("kp_tjanst", "kp_sarad", "kp_utslagen", "kp_doende")
_FALTMASSIG = re.compile(r"f[äa]ltm[äa]ssig(?![^\W_])")


class NotFilledIn(InputError):
    """The sheet lacks attributes that the hazards need. `known` has the rest of the character."""

    def __init__(self, missing: list[str], known: dict[str, Any]) -> None:
        super().__init__(words.NOT_FILLED_IN.fill(attributes=", ".join(missing)), missing[0])
        self.missing, self.known = missing, known


def read_character(path: FilePath, **given: Any) -> Character:
    """The character in a file from the web sheet or from `to_dict`. Keywords fill in or replace values."""
    with within(Path(path).name):
        return parse_character(read_bytes(path, SHEET_MEGABYTES), Path(path).stem, given)


def parse_character(content: bytes, fallback_name: str, given: Mapping[str, Any]) -> Character:
    document = parse_json(content, SHEET_MEGABYTES, words.OTHER_KIND_OF_SHEET)
    sheet = as_mapping("sheet", document) if isinstance(document, dict) else {}
    if "attr" not in sheet and "name" in sheet and sheet.keys() <= Character.parameters.keys():
        return Character.from_dict(sheet | dict(given))
    if "attr" not in sheet:
        raise InputError(words.NOT_A_SHEET)
    attributes = as_mapping("attr", sheet["attr"])
    fields = as_mapping("fields", sheet.get("fields") or {})
    names = (fields.get("kodnamn"), fields.get("namn"), fallback_name)
    abilities = [folded(str(text)) for key, text in fields.items() if re.fullmatch(r"formaga\d+", key)]
    known = {
        "name": next((name for name in names if name and str(name).strip()), ""),
        "expertise": fields.get("expertis") or "",
        "faltmassig": any(_FALTMASSIG.search(ability) for ability in abilities),
        "kp": sum(_count(sheet, track, 96) for track in _DAMAGE_TRACKS),
        # Stress decides no odds, so a sheet that stores it some other way still opens.
        "stress": Range(0, 999).read("stress", sheet.get("stress")) or 0,
        **{key: value for key in ATTRIBUTES if (value := _count(attributes, key, 12))},
        **given,
    }
    if missing := [key for key in NEEDED_BY_HAZARDS if key not in known]:
        raise NotFilledIn(missing, known)
    return Character(**known)


def _count(values: Mapping[str, Any], key: str, most: int) -> int:
    value = values.get(key)
    return 0 if value is None or value == "" else int(Parameter(key, Range(0, most)).read(value))
