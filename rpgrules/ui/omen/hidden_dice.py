"""The game master's hidden dice. They are kept in the browser, since a link gets shared with the players."""

from collections.abc import Mapping

from rpgrules.core.kinds import Range, as_mapping
from rpgrules.core.parameters import Parameter
from rpgrules.core.stored_format import StoredFormat
from rpgrules.omen.complication.rule import T6

HIDDEN_KEY = "rpgrules.hidden"
_FORMAT = StoredFormat("rpgrules-hidden-dice", 1)
_FACE = Parameter("dice", Range(1, T6.sides))
_MOST_KEPT = 200


def hidden_text(faces: Mapping[str, int]) -> str:
    """`faces` has a face for each roll's id, oldest first."""
    return _FORMAT.text(dice=dict(list(faces.items())[-_MOST_KEPT:]))


def parse_hidden(text: str) -> dict[str, int]:
    dice = as_mapping("dice", _FORMAT.parse(text).get("dice"))
    return {roll_id: _FACE.read(face) for roll_id, face in dice.items()}
