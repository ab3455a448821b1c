"""Character files from the game's own web sheet."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rpgrules.core.errors import InputError, within
from rpgrules.core.files import FilePath, parse_json, read_bytes
from rpgrules.core.kinds import Flag, as_mapping
from rpgrules.core.parameters import Parameter
from rpgrules.riket.character import words
from rpgrules.riket.character.character import Character
from rpgrules.riket.character.free_text import Armour, FreeText
from rpgrules.riket.pieces import Range, Text
from rpgrules.riket.pieces.play_words import WOUNDED
from rpgrules.riket.pieces.traits import Modifier, gear_in_use

SHEET_MEGABYTES = 15
ATTRIBUTES = ("analys", "fysik", "list", "samspel", "sinnen", "smidighet", "strid", "vilja")
NEEDED_BY_HAZARDS = ("fysik", "smidighet", "vilja")
_DAMAGE_TRACKS = ("kp_tjanst", "kp_sarad", "kp_utslagen", "kp_doende")
_ANSWER = Parameter("answers", Flag())


class NotFilledIn(InputError):
    """The sheet lacks attributes that the hazards need. `known` has the rest of the character."""

    def __init__(self, missing: list[str], known: dict[str, Any]) -> None:
        super().__init__(words.NOT_FILLED_IN.fill(attributes=", ".join(missing)), missing[0])
        self.missing, self.known = missing, known


class Likely(NamedTuple):
    """What the sheet suggests, as a question whose likely answer is yes."""

    question: Text
    changes: Mapping[str, Any]
    modifiers: tuple[Modifier, ...] = ()


class Sheet(NamedTuple):
    certain: Character
    questions: tuple[Likely, ...] = ()
    unused: tuple[Text, ...] = ()
    """What the sheet holds that changes no odds here."""

    def answered(self, answers: Sequence[bool] | None = None) -> Character:
        """With one answer for each question. By default they are all yes."""
        character, asked = self.certain, len(self.questions)
        answers = [True] * asked if answers is None else answers
        if len(answers) != asked:
            raise InputError(words.ONE_ANSWER_EACH.fill(asked=asked, given=len(answers)), "answers")
        for likely, answer in zip(self.questions, answers, strict=True):
            if _ANSWER.read(answer) if isinstance(answer, str) else answer:
                character = character.replace(
                    **likely.changes, modifiers=character.modifiers + likely.modifiers
                )
        return character


def read_character(path: FilePath, **given: Any) -> Character:
    """The character in a file from the web sheet or from `to_dict`, with all that is likely taken as true.

    Keywords fill in or replace values.
    """
    return read_sheet(path, **given).answered()


def read_sheet(path: FilePath, **given: Any) -> Sheet:
    """The same file as what is certain, what is only likely, and what was not used."""
    with within(Path(path).name):
        return parse_sheet(read_bytes(path, SHEET_MEGABYTES), Path(path).stem, given)


def parse_sheet(content: bytes, fallback_name: str, given: Mapping[str, Any]) -> Sheet:
    document = parse_json(content, SHEET_MEGABYTES, words.OTHER_KIND_OF_SHEET)
    sheet = as_mapping("sheet", document) if isinstance(document, dict) else {}
    if "attr" not in sheet and "name" in sheet and sheet.keys() <= Character.parameters.keys():
        return Sheet(Character.from_dict(sheet | dict(given)))
    if "attr" not in sheet:
        raise InputError(words.NOT_A_SHEET)
    attributes = as_mapping("attr", sheet["attr"])
    fields = as_mapping("fields", sheet.get("fields") or {})
    ticked = sheet["tillstand"] if isinstance(sheet.get("tillstand"), dict) else {}
    names = (fields.get("kodnamn"), fields.get("namn"), fallback_name)
    tracks = [_count(sheet, track, 96) for track in _DAMAGE_TRACKS]
    text = FreeText(fields)
    filled_in = {key: value for key in ATTRIBUTES if (value := _count(attributes, key, 12))}
    known = {
        "name": next((name for name in names if name and str(name).strip()), ""),
        "expertise": fields.get("expertis") or "",
        "kp": sum(tracks),
        "impaired": ticked.get("paverkad") is True,
        **text.numbers(
            stress=sheet.get("stress"), fokus=sheet.get("fokus"), stabilitet=fields.get("stabilitet")
        ),
        **text.certain,
        **filled_in,
        **given,
    }
    if missing := [key for key in NEEDED_BY_HAZARDS if key not in known]:
        raise NotFilledIn(missing, known)
    unhurt = Character.from_dict(known | {"kp": 0})
    # To suppose a lower attribute must not take damage away.
    boxes = max(unhurt.toughness, unhurt.replace(talighet=None, **filled_in).toughness)
    marked = min(sum(min(track, boxes) for track in tracks), unhurt.most_kp)
    character = Character(**known | {"kp": given.get("kp", marked)})
    if sum(tracks) > character.kp and "kp" not in given:
        text.leave("boxes", sum(tracks) - character.kp)
    if trauma := sheet.get("trauma"):
        # The sheet keeps its menu's key, which has no dots.
        text.leave("trauma", "förlust" if trauma == "forlust" else trauma)
    questions = _questions(character, ticked, in_shock=tracks[-1] > 0 and "kp" not in given)
    still_open = (likely for likely in questions if not likely.changes.keys() & given.keys())
    return Sheet(character, (*_worn(character, text.armour, given), *still_open), tuple(text.unused))


def _worn(who: Character, armour: Armour | None, given: Mapping[str, Any]) -> Iterator[Likely]:
    """A given Skydd changes only the armour's number. None at all, or armour among the gear, takes it off."""
    if not armour or any(thing.skydd for thing in gear_in_use(who.gear)):
        return
    skydd = who.skydd if "skydd" in given else armour.skydd
    if skydd and ("skydd" not in given or armour.modifiers):
        question = words.WEARS.fill(name=who.name, n=skydd, line=armour.line)
        yield Likely(question, {} if "skydd" in given else {"skydd": skydd}, armour.modifiers)


def _questions(who: Character, ticked: Mapping[str, Any], in_shock: bool) -> Iterator[Likely]:
    if in_shock:
        yield Likely(words.UNTREATED.fill(name=who.name), {"state": "acute"})
    if ticked.get("sarad") is True and not who.starts_wounded:
        # It stands in for Sårad, so that the two never add up.
        yield Likely(words.TICKED_WOUNDED, {}, (Modifier(name=WOUNDED, harder=1, ignores_wounded=True),))
    if ticked.get("utslagen") is True and who.starts_awake:
        yield Likely(words.TICKED_DOWN.fill(name=who.name), {"asleep": 60})


def _count(values: Mapping[str, Any], key: str, most: int) -> int:
    value = values.get(key)
    return 0 if value is None or value == "" else int(Parameter(key, Range(0, most)).read(value))
