"""The rules of I Rikets Tjänst that deal no KP."""

import icepool
from icepool import Die, d12

from tests.oracles.core import NEED, SUCCESS, Character, chance, shares
from tests.oracles.tables import ACUTE, DEAD, DYING, STABLE

THRESHOLDS = {"chloroform": (6, 11), "barbiturates": (5, 12), "thiopental": (4, 12), "morphine": (8, 11)}


def check(dice, difficulty="normal", expertise=False, harder=0, **_character):
    need = min(max(NEED[difficulty] - expertise + harder, 0), 3)
    successes = dice @ SUCCESS
    return {"successes": shares(successes), "success": chance(successes, lambda n: n >= need)}


def sedative(drug, doses=1, dosing="none", doser_dice=6, respirator=False, **keys):
    asleep, dying = (threshold - (doses - 1) for threshold in THRESHOLDS[drug])
    margin = doser_dice @ SUCCESS if dosing in ("layman", "expert_rolls") else Die([0])
    if dosing.startswith("expert") and Character(**keys).expert_success == "counts":
        margin += 1

    def effect(face, raised):
        if face >= dying + raised:
            return "asleep" if respirator else "acute"
        return "asleep" if face >= asleep else "affected"

    return {"effect": shares(icepool.map(effect, d12, margin))}


def rescue(grade="acute", wait=0, medic_dice=0, expertise=False, difficulty="hard", **keys):
    survival = Character(**keys).talighet @ SUCCESS
    steps_up = survival.map(lambda n: 1 if n == 0 else -((n - 1) // 2)).simplify()
    after_roll = {ladder: (ladder + steps_up).clip(STABLE, None) for ladder in (DYING, ACUTE)}
    ladder = Die([{"dying": DYING, "acute": ACUTE}[grade]])
    for minute in range(wait + 1):
        ladder = ladder.map(after_roll if minute % 60 == 0 else {ACUTE: after_roll[ACUTE]})
    need = min(NEED[difficulty] + (not expertise), 3)

    def treat(step, successes):
        return step if step == DEAD or successes < need else max(step - successes, STABLE)

    ladder = icepool.map(treat, ladder, medic_dice @ SUCCESS)
    return {"state": shares(ladder, ("stable", "dying", "acute", "dead").__getitem__)}


def cancer(permanent_dose, years, **_character):
    one_year = permanent_dose @ d12.map(lambda face: int(face == 12))
    twelves = Die([0])
    for _ in range(years):
        twelves = (twelves + one_year).clip(None, 3)
    return {"twelves": shares(twelves)}
