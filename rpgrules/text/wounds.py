"""A critical row in words, from its table's data."""

from rpgrules.riket.core import DIFFICULTIES, SIDES
from rpgrules.riket.critical_row import LAST_ROW, Care
from rpgrules.riket.critical_tables import TABLES
from rpgrules.riket.harm import BLEEDING, LADDER
from rpgrules.text.choices import name_of
from rpgrules.text.critical_rows import ROW_WORDS
from rpgrules.text.labels import UNITS, joined
from rpgrules.text.language import Text

PARTS = {
    "left": Text("vänster sida", "left side"),
    "right": Text("höger sida", "right side"),
    "left_arm": Text("vänster arm", "left arm"),
    "right_arm": Text("höger arm", "right arm"),
    "left_leg": Text("vänster ben", "left leg"),
    "right_leg": Text("höger ben", "right leg"),
    "left_hand": Text("vänster hand", "left hand"),
    "right_hand": Text("höger hand", "right hand"),
    "left_foot": Text("vänster fot", "left foot"),
    "right_foot": Text("höger fot", "right foot"),
    "torso": Text("bålen", "torso"),
}
DETAILS = {
    "lasts": Text("Varar i {amount}.", "Lasts {amount}."),
    "heals": Text("Läker på {amount}.", "Heals in {amount}."),
    "thrown": Text("Kastas {amount}.", "Thrown {amount}."),
    "dies_within": Text("Dör inom {amount}.", "Dies within {amount}."),
}
_SKILLS = {"medicine": Text("Medicin", "Medicin"), "surgery": Text("Kirurgi", "Kirurgi (surgery)")}
_BLEEDS = {
    "light": Text("Lätt blödning: 1 KP per minut.", "Light bleeding: 1 KP a minute."),
    "heavy": Text("Kraftig blödning: 1 KP per runda.", "Heavy bleeding: 1 KP a round."),
}
_SENTENCE = Text("{words}.", "{words}.")
_STRESS = Text("+{stress} Stress.", "+{stress} Stress.")
_CARE = Text("Vård: {care}.", "Care: {care}.")
_HOSPITAL = Text("sjukhus", "hospital")
_ANTIDOTE = Text("motgift", "antidote")
_PART_DIE = Text("1T12: {parts}.", "1T12: {parts}.")
_FACES = Text("{low}–{high} {part}", "{low}–{high} {part}")
_A_DIE_OF = Text("1T12 {unit}", "1T12 {unit}")


def row_number(row: int) -> str:
    return f"{row}+" if row == LAST_ROW else str(row)


def row_name(table: str, row: int) -> Text:
    words = ROW_WORDS[table][row - 1]
    return Text(words.name, f"{words.name} ({words.gloss})")


def row_effects(table: str, number: int, *, with_dice: bool = False) -> Text:
    """All that a row does. `with_dice` adds the dice that a roll goes on to throw."""
    row = TABLES[table].rows[number]
    parts = [
        _SENTENCE.fill(words=name_of("state", LADDER[row.grade])) if row.grade else None,
        ROW_WORDS[table][number - 1].effect,
        _BLEEDS.get(BLEEDING[row.bleeding]),
        _STRESS.fill(stress=row.stress) if row.stress else None,
    ]
    if with_dice and row.parts:
        share = SIDES // len(row.parts)
        faces = [
            _FACES.fill(low=position * share + 1, high=(position + 1) * share, part=PARTS[part])
            for position, part in enumerate(row.parts)
        ]
        parts.append(_PART_DIE.fill(parts=joined([*faces], ", ")))
    if with_dice and row.detail:
        label, unit = row.detail
        parts.append(DETAILS[label].fill(amount=_A_DIE_OF.fill(unit=UNITS[unit][1])))
    return joined([*parts, _care(row.care) if row.care else None])


def _care(care: Care) -> Text:
    roll = [_SKILLS[care.skill], name_of("difficulty", DIFFICULTIES[care.needed])] if care.skill else []
    needs = [_HOSPITAL if care.hospital else None, _ANTIDOTE if care.antidote else None]
    return _CARE.fill(care=joined([*roll, *needs], ", "))
