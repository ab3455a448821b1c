"""A second implementation of the rules, in icepool, that shares no code or data with rpgrules."""

from tests.oracles import blows, exposure, omen, rolls

RULES = {
    "check": rolls.check,
    "sedative": rolls.sedative,
    "rescue": rolls.rescue,
    "cancer": rolls.cancer,
    "damage": blows.damage,
    "fall": blows.fall,
    "explosion": blows.explosion,
    "poison": blows.poison,
    "fire": exposure.fire,
    "drowning": exposure.drowning,
    "radiation": exposure.radiation,
    "privation": exposure.privation,
    "complication": omen.complication,
    "opposed": omen.opposed,
}


def expected_odds(scenario):
    """What `rpgrules.scenario(scenario).odds().to_dict()` should give."""
    keys = dict(scenario)
    return RULES[keys.pop("rule")](**keys)
