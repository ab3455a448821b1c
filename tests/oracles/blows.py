"""The hazards that are one blow."""

from icepool import Die

from tests.oracles.core import Body, Character, bleeding, blow, chance, shares

FALL_LENGTH = {"soft": 3, "water": 3, "normal": 2, "hard": 1}
CHARGES = {"grenade": 6, "dynamite": 6, "c4": 8, "car_bomb": 10}
POISONS = {"arsenic": 4, "ricin": 6, "polonium": 6, "cyanide": 8, "nerve_gas": 8}


def _outputs(who, hits):
    bodies = hits.map(lambda hit: who.struck(Body(who.kp), hit))
    return {
        "condition": shares(bodies, who.condition),
        "bleeding": shares(bodies, bleeding),
        "damage": shares(hits, lambda hit: hit.kp),
        "critical": chance(hits, lambda hit: hit.rows),
    }


def damage(value, table, **keys):
    who = Character(**keys)
    hits = blow(value, who.skydd, (table,))
    return {**_outputs(who, hits), "row": shares(hits, lambda hit: hit.row_number)}


def fall(height, surface="normal", tumble=True, sharp=False, **keys):
    who = Character(**keys)
    saved = who.agility(Body(who.kp)) * (2 if surface == "water" else 1) if tumble else Die([0])
    lengths = (int(height // FALL_LENGTH[surface]) - saved).clip(0, None)
    tables = ("kross", "stick") if sharp else ("kross",)
    return _outputs(who, lengths.map(lambda value: blow(value, who.skydd if who.fall_armour else 0, tables)))


def explosion(distance, charge=None, value=None, shrapnel=False, confined=False, cover=False, **keys):
    who = Character(**keys)
    value = value or CHARGES[charge]
    edge = 5 if shrapnel else 2
    while value and (distance > edge or (distance == edge and who.blast_edge == "at")):
        value, edge = value - 1, edge * 2
    if confined:
        value *= 2
    if cover:
        value = who.halve(value)
    return {"value": value, **_outputs(who, blow(value, who.skydd, ("explosion",)))}


def poison(poison=None, value=None, doses=1, **keys):
    value = value or POISONS[poison]
    while doses >= 2:
        value, doses = value + 1, doses / 2
    table = "stralning" if poison == "polonium" else "gift"
    return {"value": value, **_outputs(Character(**keys), blow(value, 0, (table,)))}
