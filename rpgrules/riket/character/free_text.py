"""What players write in their own words on the sheet: abilities, powers, gear and wounds."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from rpgrules.core.kinds import as_line, folded
from rpgrules.core.language import Term, Text, verbatim
from rpgrules.riket.character import words
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces.body import MOST_WOUNDS
from rpgrules.riket.pieces.critical import CRITICAL, LAST_ROW
from rpgrules.riket.pieces.traits import ABILITIES, GEAR, Injury, Modifier

_LONGEST_LINE, _MOST_LINES = 300, 200
_FALTMASSIG = Term("faltmassig", "Fältmässig")
_KITS = [kit for kit in GEAR if kit in ("field_dressing", "suture_kit")]
_SKYDD = re.compile(r"\bskydd\s*[:+]?\s*(\d{1,2})\b", re.IGNORECASE)
_CLUMSY = re.compile(r"smidighet.*ett steg svårare", re.IGNORECASE)
_WITHOUT_DOTS = str.maketrans("åäöÅÄÖ", "aaoAAO")
_ROWS = [
    (table.rows[row].name.sv, str(key), row)
    for key, table in CRITICAL.items()
    for row in range(1, LAST_ROW)
    if table.rows[row].heals_in(row)
]
_LONGEST_FIRST = sorted((name.translate(_WITHOUT_DOTS) for name, _, _ in _ROWS), key=len, reverse=True)
_ANY_ROW = re.compile(rf"\b(?:{'|'.join(map(re.escape, _LONGEST_FIRST))})(?!\w)", re.IGNORECASE)
_BETWEEN_WOUNDS = re.compile(r" ?[,;+./&] ?| (?:och|samt) ", re.IGNORECASE)


class Armour(NamedTuple):
    skydd: int
    line: str
    modifiers: tuple[Modifier, ...]


class FreeText:
    """`certain` has a character's values, `armour` the best that is named, and `unused` the rest."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.unused: list[Text] = []
        self.armour: Armour | None = None
        abilities = [
            ability
            for kind, keys in (("ability", r"formaga\d+"), ("power", r"sf\d+_namn"))
            for line in _lines(text for key, text in fields.items() if re.fullmatch(keys, key))
            for ability in self._named(kind, line, (_FALTMASSIG, *ABILITIES))
        ]
        gear = [
            line
            for line in _lines([fields.get("resurser")])
            if not self._is_armour(line) or any(_mentions(line, kit.name.sv) for kit in _KITS)
        ]
        wounds = [wound for line in _lines([fields.get("kritiska_sar")]) for wound in _wounds_in(line)]
        for line in wounds[MOST_WOUNDS:]:
            self.leave("value", line)
        self.certain: dict[str, Any] = {
            "faltmassig": _FALTMASSIG in abilities,
            "abilities": list(dict.fromkeys(ability for ability in abilities if ability != _FALTMASSIG)),
            "gear": list(dict.fromkeys(kit for line in gear for kit in self._named("gear", line, _KITS))),
            "wounds": [self._wound(line) for line in wounds[:MOST_WOUNDS]],
        }

    def leave(self, kind: str, text: object) -> None:
        self.unused.append(
            words.UNUSED[kind].fill(text=as_line(kind, str(text)[:_LONGEST_LINE], _LONGEST_LINE))
        )

    def numbers(self, **typed: object) -> dict[str, Any]:
        """Those that can be read. A sheet that stores one some other way still opens."""
        given = {key: value for key, value in typed.items() if value not in (None, "")}
        read = {key: Character.parameters[key].kind.read(key, value) for key, value in given.items()}
        for key in (key for key in read if read[key] is None):
            self.leave("value", f"{key} {given[key]}")
        return {key: number for key, number in read.items() if number is not None}

    def _named(self, kind: str, line: str, terms: Iterable[Term]) -> list[Term]:
        if not (found := [term for term in terms if _mentions(line, term.name.sv)]):
            self.leave(kind, line)
        return found

    def _is_armour(self, line: str) -> bool:
        stated = _SKYDD.search(line)
        skydd = min(int(stated[1]), 20) if stated else int(_mentions(line, "skyddsväst"))
        if not skydd or (self.armour and self.armour.skydd >= skydd):
            return False
        if self.armour:
            self.leave("gear", self.armour.line)
        name = verbatim(re.split(r"\s[—–-]\s|[:(,]", line)[0].strip()[:80] or "Skydd")
        clumsy = (Modifier(name=name, roll="smidighet", harder=1),) if _CLUMSY.search(line) else ()
        self.armour = Armour(skydd, line, clumsy)
        return True

    def _wound(self, line: str) -> Injury:
        """It is a row of a table if the longest name that it mentions is of one row only."""
        rows = [(len(name), table, row) for name, table, row in _ROWS if _mentions(line, name)]
        longest = [found for found in rows if found[0] == max(rows)[0]]
        if len(longest) == 1:
            return Injury(name=verbatim(line), table=longest[0][1], row=longest[0][2])
        self.leave("wound", line)
        return Injury(name=verbatim(line))


def _wounds_in(line: str) -> list[str]:
    """A line can list several. It is cut at the last separator between two rows' names."""
    names = _ANY_ROW.finditer(line.translate(_WITHOUT_DOTS))
    wounds, start = [], 0
    for one, other in pairwise(names):
        if separators := list(_BETWEEN_WOUNDS.finditer(line, one.end(), other.start())):
            wounds.append(line[start : separators[-1].start()])
            start = separators[-1].end()
    return [*wounds, line[start:]]


def _lines(texts: Iterable[object]) -> Iterator[str]:
    lines = [line for text in texts if isinstance(text, str) for line in text.splitlines() if line.strip()]
    return filter(
        None, (as_line("line", line[:_LONGEST_LINE], _LONGEST_LINE) for line in lines[:_MOST_LINES])
    )


def _mentions(line: str, name: str) -> bool:
    word, text = (folded(typed).translate(_WITHOUT_DOTS) for typed in (name, line))
    return bool(re.search(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", text))
