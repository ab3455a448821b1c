"""Situations in I Rikets Tjänst, with values such as come up in play."""

from typing import Any

from rpgrules.practice.question import Dealer, Scene
from rpgrules.riket.cancer import Cancer
from rpgrules.riket.check import Check
from rpgrules.riket.core import DIFFICULTIES, Body
from rpgrules.riket.drowning import Drowning
from rpgrules.riket.explosion import SHRAPNEL_WEAPONS, Explosion
from rpgrules.riket.fall import Fall
from rpgrules.riket.fire import Fire
from rpgrules.riket.hit import Damage
from rpgrules.riket.poison import Poison
from rpgrules.riket.privation import Privation
from rpgrules.riket.radiation import Radiation
from rpgrules.riket.rescue import Rescue
from rpgrules.riket.sedative import Sedative
from rpgrules.text import practice_scenes as words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import amount, joined

Settings = dict[str, Any]
_DISTANCES = (1, 2, 3, 4, 5, 6, 7, 9, 10, 12, 15, 18, 25, 30)


def _body(dealer: Dealer, *, hurt: bool = False) -> Settings:
    values = {key: dealer.number(2, 4) for key in ("fysik", "smidighet", "vilja")}
    return values | {"kp": dealer.number(0, Body(**values).kp_limits[1]) if hurt else 0}


def check(dealer: Dealer) -> Scene[Check]:
    rule = Check(
        dice=dealer.number(4, 9),
        difficulty=dealer.pick(DIFFICULTIES[1:]),
        expertise=dealer.one_in(2),
        harder=dealer.pick((0, 0, 1, 1, 2)),
    )
    situation = joined([dealer.pick(words.TASKS), words.HINDRANCES[rule.harder]])
    return Scene(dealer, rule, situation, "difficulty", "expertise")


def blow(dealer: Dealer, **settings: Any) -> Scene[Damage]:
    table = dealer.pick(words.BLOWS)
    values: Settings = {"value": dealer.number(3, 8), "skydd": dealer.number(0, 3), "table": table}
    rule = Damage(**_body(dealer, hurt=dealer.one_in(2)) | values | settings)
    return Scene(dealer, rule, words.BLOWS[table], "value", "skydd")


def blow_on_armour(dealer: Dealer) -> Scene[Damage]:
    return blow(dealer, value=dealer.number(2, 4), skydd=dealer.number(3, 5))


def blow_on_the_ladder(dealer: Dealer) -> Scene[Damage]:
    return blow(dealer, value=dealer.number(7, 10), state=dealer.pick(("stable", "dying")))


def fall(dealer: Dealer) -> Scene[Fall]:
    surface = dealer.pick(words.FALLS)
    height = dealer.number(3, 9) if surface == "hard" else dealer.number(5, 20)
    rule = Fall(**_body(dealer, hurt=dealer.one_in(2)) | Settings(height=height, surface=surface))
    return Scene(dealer, rule, dealer.pick(words.FALLS[surface]).fill(height=amount(height, "metres")))


def fire(dealer: Dealer) -> Scene[Fire]:
    values: Settings = {"size": dealer.pick(words.FIRES), "skydd": dealer.number(0, 2), "rounds_after": 1}
    rule = Fire(**_body(dealer) | values)
    return Scene(dealer, rule, words.FIRES[str(rule.size)], "size", "skydd")


def explosion(dealer: Dealer) -> Scene[Explosion]:
    charge, distance = dealer.pick(words.CHARGES), dealer.pick(_DISTANCES)
    values: Settings = {
        "charge": charge,
        "distance": distance,
        "shrapnel": charge in SHRAPNEL_WEAPONS,
        "confined": distance < 10 and charge != "car_bomb" and dealer.one_in(3),
        "cover": dealer.one_in(3),
        "skydd": dealer.number(0, 3),
    }
    rule = Explosion(**_body(dealer) | values)
    situation = joined(
        [
            words.CHARGES[charge].fill(distance=amount(distance, "metres")),
            words.CONFINED if rule.confined else None,
            words.COVER if rule.cover else None,
        ]
    )
    rulings = ["blast_edge"] * (distance in rule.edges) + ["halving"] * rule.cover
    return Scene(dealer, rule, situation, "shrapnel", "confined", "cover", "skydd", *rulings)


def poison(dealer: Dealer) -> Scene[Poison]:
    name, doses = dealer.pick(words.POISONS), dealer.number(1, 9)
    rule = Poison(**_body(dealer) | Settings(poison=name, doses=doses, skydd=dealer.pick((0, 2))))
    return Scene(dealer, rule, words.POISONS[name].fill(doses=amount(doses, "doses")), "skydd")


def sedative(dealer: Dealer, dosing: str = "none") -> Scene[Sedative]:
    drug, doses = dealer.pick(words.DRUGS), dealer.number(1, 3)
    values: Settings = {"drug": drug, "doses": doses, "dosing": dosing}
    rule = Sedative(**values, doser_dice=dealer.number(4, 8))
    situation = joined([words.DRUGS[drug].fill(doses=amount(doses, "doses")), words.DOSERS[dosing]])
    return Scene(dealer, rule, situation)


def measured_sedative(dealer: Dealer) -> Scene[Sedative]:
    return sedative(dealer, "layman")


def privation(dealer: Dealer) -> Scene[Privation]:
    harsh = dealer.one_in(2)
    rule = Privation(**_body(dealer, hurt=dealer.one_in(2)), intervals=2, harsh=harsh)
    return Scene(dealer, rule, dealer.pick(words.HARDSHIPS[harsh]), "harsh", "fysik", "vilja", "kp")


def drowning(dealer: Dealer) -> Scene[Drowning]:
    exertion = dealer.one_in(2)
    rule = Drowning(**_body(dealer), rounds=0, exertion=exertion)
    rule = rule.replace(rounds=rule.breath + dealer.number(2, 4))
    situation = dealer.pick(words.WATERS[exertion]).fill(rounds=amount(rule.rounds, "rounds"))
    return Scene(dealer, rule, situation, "fysik", "vilja", "exertion", *["halving"] * exertion)


def rescue(dealer: Dealer) -> Scene[Rescue]:
    values: Settings = {"grade": dealer.pick(("dying", "acute")), "fysik": dealer.number(3, 5), "vilja": 4}
    rule = Rescue(**_body(dealer) | values, wait=1)
    return Scene(dealer, rule, words.WAITING.fill(grade=name_of("grade", rule.grade)))


def treatment(dealer: Dealer, wait: int = 0) -> Scene[Rescue]:
    difficulty = dealer.pick(words.TREATMENTS)
    values: Settings = {
        "difficulty": difficulty,
        "medic_dice": dealer.number(5, 9),
        "expertise": dealer.one_in(2),
    }
    rule = Rescue(**_body(dealer) | values, grade="acute", wait=wait)
    situation = joined([words.TREATMENTS[difficulty], words.MEDICS[rule.expertise]])
    return Scene(dealer, rule, situation)


def coming_treatment(dealer: Dealer) -> Scene[Rescue]:
    return treatment(dealer, wait=1)


def radiation(dealer: Dealer) -> Scene[Radiation]:
    intensity, hours = dealer.pick(words.SOURCES), dealer.number(3, 5)
    values: Settings = {
        "intensity": intensity,
        "gas_mask": dealer.one_in(2),
        "suit": dealer.pick((0, 0, 2, 3, 4)),
        "permanent_dose": dealer.pick((0, 0, 1, 2)),
    }
    rule = Radiation(**_body(dealer) | values, hours=hours)
    situation = words.SOURCES[intensity].fill(hours=amount(hours, "hours"))
    return Scene(dealer, rule, situation, "intensity", "gas_mask", "suit", "permanent_dose")


def cancer(dealer: Dealer) -> Scene[Cancer]:
    rule = Cancer(permanent_dose=dealer.number(2, 5), years=dealer.number(2, 4))
    return Scene(dealer, rule, words.AFTER_SERVICE.fill(years=amount(rule.years, "years")), "permanent_dose")
