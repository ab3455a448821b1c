"""The public scenario format as data, written apart from the parameters that rpgrules declares."""

from typing import NamedTuple

import rpgrules


class Number(NamedTuple):
    low: int
    high: int
    default: int | None = None
    whole: bool = True


class Choice(NamedTuple):
    names: tuple
    default: str | bool | None = None


def choice(names, default=None):
    return Choice(tuple(names.split()), default)


OFF, ON = Choice((False, True), False), Choice((False, True), True)
ATTRIBUTE = Number(1, 12, 3)
# The limit of `kp` is 4T, here for the default Tålighet.
CHARACTER = {
    "fysik": ATTRIBUTE,
    "smidighet": ATTRIBUTE,
    "vilja": ATTRIBUTE,
    "skydd": Number(0, 20, 0),
    "kp": Number(0, 24, 0),
}
RULINGS = {
    "same_blow": choice("stack worst", "stack"),
    "fall_armour": OFF,
    "halving": choice("down up", "down"),
    "blast_edge": choice("beyond at", "beyond"),
    "burn_order": choice("action_first damage_first", "action_first"),
    "expert_success": choice("counts literal", "counts"),
    "radiation_timing": choice("hourly after", "hourly"),
}
POLICY = choice("take lower npc", "take")
OUTCOME_ROLL = {"value": Number(-20, 40), "policy": POLICY, "die": choice("1T10 2T10 2T8", "1T10")}

RIKET = {
    "check": {
        "dice": Number(1, 40),
        "difficulty": choice("easy normal hard very_hard", "normal"),
        "expertise": OFF,
        "harder": Number(0, 3, 0),
    },
    "damage": {"value": Number(0, 50), "table": choice("kross stick eld explosion gift stralning ovriga")},
    "fall": {
        "height": Number(0, 1000, whole=False),
        "surface": choice("soft water normal hard", "normal"),
        "tumble": ON,
        "sharp": OFF,
    },
    "explosion": {
        "charge": choice("grenade dynamite c4 car_bomb"),
        "value": Number(1, 50),
        "distance": Number(0, 10000, whole=False),
        "shrapnel": OFF,
        "confined": OFF,
        "cover": OFF,
    },
    "sedative": {
        "drug": choice("chloroform barbiturates thiopental morphine"),
        "doses": Number(1, 20, 1),
        "dosing": choice("none layman expert expert_rolls", "none"),
        "doser_dice": Number(1, 40, 6),
        "respirator": OFF,
    },
    "poison": {
        "poison": choice("arsenic ricin polonium cyanide nerve_gas"),
        "value": Number(1, 50),
        "doses": Number(1, 1024, 1),
    },
    "fire": {
        "size": choice("torch hearth clothes room inferno"),
        "value": Number(1, 20),
        "rounds": Number(1, 120, 1),
        "rounds_after": Number(0, 120, 12),
        "extinguish": ON,
    },
    "drowning": {"rounds": Number(0, 720), "exertion": OFF},
    "rescue": {
        "grade": choice("dying acute", "acute"),
        "wait": Number(0, 1440, 0),
        "medic_dice": Number(0, 40, 0),
        "expertise": OFF,
        "difficulty": choice("normal hard very_hard", "hard"),
    },
    "radiation": {
        "intensity": choice("weak moderate strong extreme nuclear"),
        "hours": Number(0, 720),
        "gas_mask": OFF,
        "suit": Number(0, 4, 0),
        "permanent_dose": Number(0, 20, 0),
    },
    "cancer": {"permanent_dose": Number(0, 20), "years": Number(0, 100)},
    "privation": {
        "intervals": Number(1, 100),
        "harsh": OFF,
        "kp_per_interval": Number(0, 5, 0),
        "faltmassig": OFF,
    },
}
OMEN = {
    "complication": OUTCOME_ROLL,
    "opposed": {
        **OUTCOME_ROLL,
        "defender_value": Number(-20, 40),
        "defender_policy": POLICY,
        "penalty": Number(0, 5, 2),
    },
}
KEYS = {rule: {**keys, **CHARACTER, **RULINGS} for rule, keys in RIKET.items()} | OMEN

# These rules take either the named key or `value`.
NAMED_SOURCE = {"explosion": "charge", "poison": "poison", "fire": "size"}

# A scenario of each rule that holds the required keys and no other.
REQUIRED = {
    "check": {"dice": 5},
    "damage": {"value": 6, "table": "stick"},
    "fall": {"height": 14},
    "explosion": {"charge": "c4", "distance": 4},
    "sedative": {"drug": "morphine"},
    "poison": {"poison": "ricin"},
    "fire": {"size": "hearth"},
    "drowning": {"rounds": 12},
    "rescue": {},
    "radiation": {"intensity": "moderate", "hours": 4},
    "cancer": {"permanent_dose": 2, "years": 5},
    "privation": {"intervals": 4},
    "complication": {"value": 5},
    "opposed": {"value": 8, "defender_value": 4},
}


def scenario_of(rule, **changes):
    """The rule's scenario in REQUIRED, with `changes`."""
    scenario = {"rule": rule, **REQUIRED[rule], **changes}
    if "value" in changes and rule in NAMED_SOURCE:
        del scenario[NAMED_SOURCE[rule]]
    return scenario


def odds(scenario, **changes):
    return rpgrules.scenario({**scenario, **changes}).odds().to_dict()


def label(scenario):
    """A test id."""
    return " ".join(str(value) if key == "rule" else f"{key}={value}" for key, value in scenario.items())
