"""A bank as versioned JSON. Reading replays its log through the rules, so it holds no impossible entry."""

import json
from typing import Any

from rpgrules.errors import InputError, quoted
from rpgrules.files import as_list, as_mapping, parse_json, within
from rpgrules.omen.bank import DAMAGE, LONGEST_LOG, Bank, Entry
from rpgrules.parameters import Choice, Parameter
from rpgrules.text import omen_points as words

FORMAT = "rpgrules-points"
VERSION = 1
_MEGABYTES = 1
ACTION = Parameter("action", Choice(("complication", "meeting", "reroll", "ability", "morkvitner", "set")))


def bank_text(bank: Bank) -> str:
    opening = bank.log[0].before if bank.log else bank.points
    log = [_written(entry) for entry in bank.log]
    return json.dumps({"format": FORMAT, "version": VERSION, "opening": opening, "log": log})


def parse_bank(text: str) -> Bank:
    document = parse_json(text, _MEGABYTES)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(words.NOT_A_BANK.fill(format=FORMAT))
    if document.get("version") != VERSION:
        raise InputError(words.UNKNOWN_VERSION.fill(version=quoted(document.get("version")), known=VERSION))
    opening: Any = document.get("opening")
    with within("opening"):
        bank = Bank(opening)
    for number, entry in enumerate(as_list("log", document.get("log"), LONGEST_LOG), 1):
        with within(words.ENTRY_NUMBER.fill(number=number)):
            bank = _replayed(bank, as_mapping("log", entry))
    return bank


def _written(entry: Entry) -> dict[str, Any]:
    details = {"ability": {"cost": entry.before - entry.after}, "set": {"points": entry.after}}
    damage = {"damage": entry.damage} if entry.damage else {}
    return {"action": entry.action, **details.get(entry.action, {}), **damage}


def _replayed(bank: Bank, entry: Any) -> Bank:
    match ACTION.read(entry.get("action")):
        case "complication":
            return bank.save_complication()
        case "meeting":
            return bank.start_meeting()
        case "reroll":
            return bank.reroll()
        case "ability":
            return bank.racial_ability(entry.get("cost"))
        case "set":
            return bank.set_points(entry.get("points"))
        case _:
            # Reading must not roll a die that the log has lost.
            return bank.morkvitner(None if bank.points else DAMAGE.read(entry.get("damage")))
