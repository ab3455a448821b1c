"""Amounts with their units."""

from rpgrules.core.language import Term, Text, joined

UNITS = {
    "seconds": (Text("sekund", "second"), Text("sekunder", "seconds")),
    "rounds": (Text("runda", "round"), Text("rundor", "rounds")),
    "minutes": (Text("minut", "minute"), Text("minuter", "minutes")),
    "hours": (Text("timme", "hour"), Text("timmar", "hours")),
    "days": (Text("dag", "day"), Text("dagar", "days")),
    "weeks": (Text("vecka", "week"), Text("veckor", "weeks")),
    "months": (Text("månad", "month"), Text("månader", "months")),
    "years": (Text("år", "year"), Text("år", "years")),
    "metres": (Text("m", "m"), Text("m", "m")),
    "kp": (Text("KP", "KP"), Text("KP", "KP")),
    "intervals": (Text("intervall", "interval"), Text("intervall", "intervals")),
    "doses": (Text("dos", "dose"), Text("doser", "doses")),
    "dice": (Text("tärning", "die"), Text("tärningar", "dice")),
    "successes": (Text("framgång", "success"), Text("framgångar", "successes")),
    "twelves": (Text("tolva", "twelve"), Text("tolvor", "twelves")),
    "lengths": (Text("fallängd", "length"), Text("fallängder", "lengths")),
    "doublings": (Text("dubblering", "doubling"), Text("dubbleringar", "doublings")),
    "levels": (Text("nivå", "level"), Text("nivåer", "levels")),
}
_AMOUNT = Text("{number}\u00a0{unit}", "{number}\u00a0{unit}")


def amount(number: float, unit: str) -> Text:
    """A number with its unit in the singular or the plural."""
    return _AMOUNT.fill(number=number, unit=UNITS[unit][number != 1])


def duration(seconds: int) -> Text:
    minutes, rest = divmod(seconds, 60)
    if not minutes:
        return amount(rest, "seconds")
    return joined([amount(minutes, "minutes"), amount(rest, "seconds") if rest else None])


UNIT_TERMS = {unit: Term(unit, many.sv, many.en, one.sv, one.en) for unit, (one, many) in UNITS.items()}
"""For a unit that a table names."""
