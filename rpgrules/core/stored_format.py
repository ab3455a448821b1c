"""The envelope of what a browser keeps: JSON that names its format and version."""

import json
from typing import Any, NamedTuple

from rpgrules.core.errors import InputError, quoted
from rpgrules.core.files import parse_json
from rpgrules.core.language import Text

_OTHER_FORMAT = Text('"format": "{format}" saknas', '"format": "{format}" is missing')
_OTHER_VERSION = Text(
    "{format} har version {version}, men den här utgåvan av rpgrules läser version {known}",
    "{format} has version {version}, but this release of rpgrules reads version {known}",
)


class StoredFormat(NamedTuple):
    name: str
    version: int
    megabytes: int = 1

    def text(self, **content: object) -> str:
        return json.dumps({"format": self.name, "version": self.version, **content}, separators=(",", ":"))

    def parse(self, text: bytes | str) -> dict[str, Any]:
        document = parse_json(text, self.megabytes)
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise InputError(_OTHER_FORMAT.fill(format=self.name))
        if (version := document.get("version")) != self.version:
            raise InputError(
                _OTHER_VERSION.fill(format=self.name, version=quoted(version), known=self.version)
            )
        return document
