"""Sheets that the visitor is not done with, and the text that the browser keeps of them."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Any, NamedTuple

from rpgrules.core.errors import InputError, wrong_kind
from rpgrules.core.kinds import as_list, as_mapping, check_keys
from rpgrules.core.problems import SOME_TEXT, TOO_INTRICATE
from rpgrules.core.stored_format import StoredFormat
from rpgrules.planning.cast import MOST_CHARACTERS
from rpgrules.riket.character.character import Character
from rpgrules.riket.character.sheet import NotFilledIn, Sheet, parse_sheet

IMPORTS_KEY = "rpgrules.unfinished"
_FORMAT = StoredFormat("rpgrules-unfinished", 1)
_LONGEST_VALUE = 3000
_LONGEST_SHEET = 40_000


class Import(NamedTuple):
    """One who is typed in has no file. One who has not yet joined is no `member`."""

    file: str = ""
    content: str = '{"attr": {}}'
    given: Mapping[str, str] = {}
    member: str = ""

    @property
    def sheet(self) -> Sheet:
        return parse_sheet(self.content.encode(), PurePath(self.file).stem, self.given)

    @property
    def lacking(self) -> NotFilledIn | None:
        """Any other fault is raised now, and not after the visitor has filled in the form."""
        try:
            _ = self.sheet
        except NotFilledIn as lacking:
            _ = self._replace(given=dict.fromkeys(lacking.missing, "12"), file=self.file or "?").sheet
            return lacking
        return None


def import_of(file: str, content: bytes) -> Import:
    """Without the portrait and other long texts, for which the browser has no room."""
    with suppress(NotFilledIn):
        parse_sheet(content, PurePath(file).stem, {})
    slim = json.dumps(_slim(json.loads(content), depth=2), ensure_ascii=True)
    if len(slim) > _LONGEST_SHEET:
        raise InputError(TOO_INTRICATE)
    return Import(file, slim)


def imports_text(imports: Sequence[Import]) -> str:
    return _FORMAT.text(waiting=[one._asdict() for one in imports]) if imports else ""


def parse_imports(text: str) -> list[Import]:
    imports = []
    for entry in as_list("waiting", _FORMAT.parse(text).get("waiting"), 2 * MOST_CHARACTERS + 1):
        values = as_mapping("waiting", entry)
        file, content, member = (str(values.get(key, "")) for key in ("file", "content", "member"))
        given = as_mapping("given", values.get("given"))
        check_keys(given, Character.parameters)
        imports.append(one := Import(file, content, given, member))
        if bool(one.lacking) == bool(member):
            raise wrong_kind("member", SOME_TEXT, member)
    return imports


def _slim(value: Any, depth: int) -> Any:
    if isinstance(value, dict) and depth:
        return {key: _slim(inner, depth - 1) for key, inner in value.items()}
    if isinstance(value, str):
        return "" if value.startswith("data:") else value[:_LONGEST_VALUE]
    return value
