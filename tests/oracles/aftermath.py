"""The aftermath of one blast, one patient at a time and one round of bleeding at a time."""

from collections import Counter
from functools import cache
from math import comb
from typing import NamedTuple

from tests.oracles.core import Body, Character, blow
from tests.oracles.tables import ACUTE, DEAD, DYING, STABLE

# The Explosion table's care for the rows that bleed or have a grade. None needs a hospital.
CARE = {3: (1, "M"), 6: (2, "K"), 8: (2, "K"), 9: (3, "K"), 10: (2, "K"), 11: (3, "K"), 12: (3, "K")}
CARE |= {13: (3, "K"), 14: None}
SHOCK = (1, "M")


class Patient(NamedTuple):
    kp: int
    ladder: int
    bleeding: int
    wound_care: tuple | None
    ladder_care: tuple | None
    second_attempt: int | str = "no first"


@cache
def successes(dice):
    return [(n, comb(dice, n) * 0.25**n * 0.75 ** (dice - n)) for n in range(dice + 1)]


def fate(value, help_after, hospital, medicine_dice=0, surgery_dice=0, harder=0, **keys):
    who, patients = Character(**keys), Counter()
    hits = blow(value, who.skydd, ("explosion",))
    for hit, ways in hits.items():
        body, care = who.struck(Body(who.kp), hit), CARE.get(hit.row_number)
        ladder_care = care if hit.row_number >= 11 else SHOCK
        patients[Patient(body.kp, body.ladder, body.bleeding, care, ladder_care)] += ways / hits.denominator()

    def treated(patient, field, care):
        needed, skill = care
        for rolled, chance in successes(surgery_dice if skill == "K" else medicine_dice):
            steps = rolled if rolled >= min(needed + harder, 3) else 0
            yield patient._replace(**{field: max(getattr(patient, field) - steps, 0)}), chance

    def bleed(patient, minute):
        for _ in range((0, 1, 12)[patient.bleeding] if minute else 0):
            kp, ladder = patient.kp + 1, patient.ladder
            if kp == 3 * who.talighet + 1:
                ladder = ladder + 1 if ladder else ACUTE
            patient = patient._replace(kp=kp, ladder=DEAD if kp > 4 * who.talighet else ladder)
        yield patient, 1

    def hold_on(patient, minute):
        if patient.ladder == ACUTE or (patient.ladder == DYING and minute % 60 == 0):
            for rolled, chance in successes(who.talighet):
                change = 1 if rolled == 0 else 0 if rolled < 3 else -1 if rolled < 5 else -2
                yield patient._replace(ladder=max(patient.ladder + change, STABLE)), chance
        else:
            yield patient, 1

    def tend(patient, minute):
        since = minute - help_after
        if since < 0 or not (medicine_dice or surgery_dice):
            yield patient, 1
        elif patient.bleeding and since in (0, 60):
            yield from treated(patient, "bleeding", patient.wound_care)
        elif patient.ladder and patient.ladder_care and patient.second_attempt == "no first":
            waiting = patient._replace(second_attempt=61 if since else 60)
            yield from treated(waiting, "ladder", patient.ladder_care)
        elif patient.ladder and patient.second_attempt in (60, 61) and patient.second_attempt <= since <= 61:
            yield from treated(patient._replace(second_attempt="used"), "ladder", patient.ladder_care)
        else:
            yield patient, 1

    for minute in range(hospital):
        for stage in (bleed, hold_on, tend):
            before, patients = patients, Counter()
            for patient, weight in before.items():
                for after, chance in [(patient, 1)] if patient.ladder == DEAD else stage(patient, minute):
                    if after.ladder == STABLE:
                        after = after._replace(ladder_care=SHOCK, second_attempt="no first")
                    patients[after] += weight * chance
    fates = Counter()
    for patient, weight in patients.items():
        in_danger = patient.ladder or patient.bleeding
        fates["dead" if patient.ladder == DEAD else "hospital" if in_danger else "stable"] += weight
    return {"fate": dict(fates)}
