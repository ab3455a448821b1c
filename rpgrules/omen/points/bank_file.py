"""A bank as versioned JSON. Reading replays its log through the rules, so it holds no impossible entry."""

from typing import Any

from rpgrules.core.errors import within
from rpgrules.core.kinds import Choice, as_list, as_mapping
from rpgrules.core.parameters import Parameter
from rpgrules.core.stored_format import StoredFormat
from rpgrules.omen.points import words
from rpgrules.omen.points.bank import DAMAGE, LONGEST_LOG, Bank, Entry

FORMAT = StoredFormat("rpgrules-points", 1)
ACTION = Parameter("action", Choice(("complication", "meeting", "reroll", "ability", "morkvitner", "set")))


def bank_text(bank: Bank) -> str:
    opening = bank.log[0].before if bank.log else bank.points
    log = [_written(entry) for entry in bank.log]
    return FORMAT.text(opening=opening, log=log)


def parse_bank(text: str) -> Bank:
    document = FORMAT.parse(text)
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
