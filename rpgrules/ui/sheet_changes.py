"""How two sheets of a character differ, and what a roll or time changed on one, in words."""

from collections import Counter
from collections.abc import Iterable

from rpgrules.core.language import Text, joined, name_of, verbatim
from rpgrules.core.numbers import NO_BREAK
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.units import amount
from rpgrules.riket.character.character import Character, wound_tables
from rpgrules.riket.pieces.hazard import starting_condition
from rpgrules.riket.pieces.steps import care_of
from rpgrules.riket.pieces.traits import Injury
from rpgrules.riket.pieces.words import EVERY_ATTRIBUTE
from rpgrules.ui.words import ROLL_THE_CARE, SHORT_LABELS, UNTIL_TREATED

_OTHER_NUMBERS = ("stress", "permanent_dose", "stabilitet", "skydd", *EVERY_ATTRIBUTE)
_DAYS_LEFT = Text("{wound}, {days} kvar", "{wound}, {days} left")
_TREATED = Text("{wound}, behandlat", "{wound}, treated")
_FOKUS_LEFT = Text("{n} Fokus kvar", "{n} Fokus left")
_HEALED = Text("läkt: {wound}", "healed: {wound}")
_WITHOUT = Text("utan ”{what}”", "without “{what}”")
_WILL_LOSE = Text("{attribute} −{points} när faran är över", "{attribute} −{points} once the danger is over")
_LOST_UNSET = Text(
    "{attribute} −{points}: inte ifylld här, så för in det på formuläret",
    "{attribute} −{points}: not filled in here, so write it on the sheet",
)
_KP_CAPPED = Text(
    "KP över {n} stryks, eftersom bestående men aldrig dödar",
    "KP above {n} are struck off, since a permanent loss never kills",
)
_SAVED = Text("inte längre döende", "no longer dying")
_ALIVE = Text("vid liv", "alive")
_NOT_BLEEDING = Text("blöder inte längre", "no longer bleeding")
_NOT_WOUNDED = Text("inte längre Sårad", "no longer Sårad")
_UP_AGAIN = Text("på benen igen", "up again")
_NOT_IMPAIRED = Text("inte längre Påverkad", "no longer Påverkad")


def wound_line(wound: Injury) -> Text:
    name = _TREATED.fill(wound=wound.name) if wound.treated else wound.name
    return _DAYS_LEFT.fill(wound=name, days=amount(wound.days, "days")) if wound.days else name


def wound_summary(member: Character, wound: Injury) -> Text:
    return wound.name if member.state == "dead" else wound_line(wound)


def waiting_losses(member: Character, known: Iterable[str] = ()) -> list[Text]:
    points = Counter(member.losing if member.state != "dead" else ()) - Counter(known)
    return [_WILL_LOSE.fill(attribute=key.title(), points=n) for key, n in points.items()]


def sheet_changes(old: Character, new: Character) -> list[Text]:
    """For a sheet that play has changed. There, a waiting loss is gone only if it was taken."""
    healed = Counter(wound.name for wound in old.wounds) - Counter(wound.name for wound in new.wounds)
    taken = Counter(old.losing) - Counter(new.losing)
    is_capped = new.most_kp < old.most_kp and (old.kp > new.most_kp or new.kp == new.most_kp)
    return [
        *_in_common(old, new),
        *(_HEALED.fill(wound=name) for name in healed),
        *[_KP_CAPPED.fill(n=new.most_kp)] * is_capped,
        *(
            _LOST_UNSET.fill(attribute=key.title(), points=points)
            for key, points in taken.items()
            if getattr(old, key) is None
        ),
    ]


def awaiting_care(old: Character, new: Character, book: Rulebook) -> list[Text]:
    """The wounds whose care no page rolls: the new ones, or all that are left when the danger has passed."""
    if new.in_danger or new.state == "dead":
        return []
    tables = wound_tables(book)
    wounds = new.wounds if old.in_danger else new.wounds[len(old.wounds) :]
    rows = (wound.row_in(tables) for wound in wounds if not wound.treated)
    return [
        joined([UNTIL_TREATED.fill(wound=row.name), care_of(row), ROLL_THE_CARE])
        for row in rows
        if row and row.until_treated
    ]


def sheet_differences(one: Character, other: Character) -> list[Text]:
    """For two versions of a sheet. What the other lacks may never have happened to it."""
    wounds = Counter(map(wound_line, one.wounds)) - Counter(map(wound_line, other.wounds))
    lacking = [*wounds, *waiting_losses(one, known=other.losing)]
    return [*_in_common(one, other), *(_WITHOUT.fill(what=what) for what in lacking)]


def _in_common(old: Character, new: Character) -> list[Text]:
    # A sheet holds no more KP than the living can have.
    keys = (*["kp"] * (new.state != "dead"), *_OTHER_NUMBERS)
    numbers = [
        _number_change(SHORT_LABELS.get(key) or old.parameters[key].label.sv, was, now)
        for key in keys
        if (was := getattr(old, key)) != (now := getattr(new, key))
    ]
    known = [wound.replace(settled=False) for wound in old.wounds]
    has_other_fokus = new.fokus not in (None, old.fokus) and new.state != "dead"
    return [
        *numbers,
        *[_FOKUS_LEFT.fill(n=new.fokus)] * has_other_fokus,
        *[_new_condition(old, new)] * (new.condition != old.condition),
        *[new.parameters["bleeding"].name_of(new.bleeding)] * (new.bleeding not in ("none", old.bleeding)),
        *[_NOT_BLEEDING] * (new.bleeding == "none" != old.bleeding and new.state != "dead"),
        *[new.parameters["impaired"].label] * (new.impaired > old.impaired and new.state != "dead"),
        *[_NOT_IMPAIRED] * (new.impaired < old.impaired),
        *(wound_summary(new, wound) for wound in new.wounds if wound.replace(settled=False) not in known),
        *waiting_losses(new, known=old.losing),
    ]


def _number_change(label: str, *values: int | None) -> Text:
    """An attribute need not be set."""
    change = " → ".join("–" if value is None else str(value) for value in values)
    return verbatim(f"{label} {change}".replace(" ", NO_BREAK))


def _new_condition(old: Character, new: Character) -> Text:
    condition = starting_condition(new)
    if old.state == "dead" or new.state == "stable" != old.state:
        spared = _ALIVE if old.state == "dead" else _SAVED
        return joined([spared, name_of(condition) if condition != "fit" else None], ", ")
    if condition != "fit":
        return name_of(condition)
    # Its own name would read as healed, though wounds and KP may be left.
    return _NOT_WOUNDED if old.condition == "wounded" else _UP_AGAIN
