"""The aftermath of some blows. A patient keeps a list of wounds, and bleeds one round at a time."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from tests.oracles.core import SUCCESS, Body, Character, blow
from tests.oracles.tables import ACUTE, DEAD, DYING, STABLE

LIGHT, HEAVY = 1, 2
ROUNDS_IN_A_MINUTE = 12
# The care of each row that bleeds or has a grade. H needs a hospital, and A an antidote.
CARE = {
    "kross": "11:K2 12:K3 13:K3 14:K3H",
    "stick": "3:M1 4:M1 5:K1 6:M1 7:K2 8:K2 9:K2 10:K2 11:K2 12:K2 13:K3 14:K3H",
    "eld": "7:M2 11:K3 12:K3 13:K3 14:K3H",
    "explosion": "3:M1 6:K2 8:K2 9:K3 10:K2 11:K3 12:K3 13:K3 14:K3H",
    "gift": "10:M1A 11:M1H 12:M3A 13:M3 14:M3HA",
    "stralning": "7:K3H 11:M3H 12:M3H 13:M3H 14:M3H",
    "ovriga": "11:K2 12:K3 13:K3 14:K3H",
}


class Care(NamedTuple):
    """The greater of two is the harder."""

    impossible: bool
    needed: int
    surgery: bool


SHOCK, OLD_BLEEDING = Care(False, 1, False), Care(False, 2, True)


class Wound(NamedTuple):
    """The greater of two is the worse."""

    bleeding: int
    care: Care
    dying: bool


class Patient(NamedTuple):
    kp: int
    ladder: int
    wounds: frozenset
    pressed: bool = False
    second_attempt: int | str = "no first"
    """For the ladder by itself, in minutes after help came."""

    @property
    def bleeder(self):
        return max((wound for wound in self.wounds if wound.bleeding), default=None)

    @property
    def ladder_care(self):
        return max([SHOCK, *(wound.care for wound in self.wounds if wound.dying)])

    def on_step(self, ladder):
        if ladder >= DEAD:
            return Patient(0, DEAD, frozenset())
        if ladder > STABLE:
            return self._replace(ladder=ladder)
        open_wounds = frozenset(wound._replace(dying=False) for wound in self.wounds if wound.bleeding)
        return Patient(self.kp, STABLE, open_wounds, self.pressed)

    def bandaged(self):
        return self._replace(wounds=frozenset(w._replace(bleeding=0) for w in self.wounds if w.dying))


@cache
def successes(dice):
    pool = dice @ SUCCESS
    return [(count, ways / pool.denominator()) for count, ways in pool.items()]


def care_of(table, number, antidote):
    code = dict(entry.split(":") for entry in CARE[table].split())[str(number)]
    if "H" in code or ("A" in code and not antidote):
        return Care(True, 0, False)
    return Care(False, max(int(code[1]), 2 if code[0] == "K" else 0), code[0] == "K")


def each(patients, change, *arguments):
    after = Counter()
    for patient, weight in patients.items():
        for outcome, chance in [(patient, 1)] if patient.ladder == DEAD else change(patient, *arguments):
            after[outcome] += weight * chance
    return after


def fate(
    blows,
    help_after,
    hospital,
    medicine_dice=0,
    surgery_dice=0,
    harder=0,
    pressure="medic",
    antidote=False,
    state="stable",
    bleeding="none",
    medic_leaves=None,
    **keys,
):
    """`blows` is a blast's value, or (value, table) for each blow. From `medic_leaves` there is no medic."""
    who = Character(**keys)

    def medic_is_there(minute):
        return (medicine_dice or surgery_dice) and help_after <= minute < (medic_leaves or hospital)

    def struck(patient, value, table):
        hits = blow(value, who.skydd, (table,))
        for hit, ways in hits.items():
            body = who.struck(Body(patient.kp, patient.ladder), hit)
            new = {
                Wound(row.bleeding, care_of(table, hit.row_number, antidote), row.grade > STABLE)
                for row in hit.rows
                if row.grade != DEAD and (row.bleeding or row.grade)
            }
            hurt = Patient(body.kp, body.ladder, patient.wounds | new)
            yield hurt.on_step(body.ladder), ways / hits.denominator()

    def bleed(patient, minute):
        kind = patient.bleeder.bleeding if patient.bleeder and minute else 0
        rounds = (0, 1, ROUNDS_IN_A_MINUTE)[kind]
        if kind == HEAVY and (pressure == "anyone" or (pressure == "medic" and medic_is_there(minute))):
            rounds, patient = int(not patient.pressed), patient._replace(pressed=True)
        kp, ladder = patient.kp, patient.ladder
        for _ in range(rounds):
            kp += 1
            if kp == 3 * who.talighet + 1:
                ladder = ladder + 1 if ladder else ACUTE
        yield patient._replace(kp=kp).on_step(DEAD if kp > 4 * who.talighet else ladder), 1

    def hold_on(patient, minute):
        if patient.ladder == ACUTE or (patient.ladder == DYING and minute % 60 == 0):
            for rolled, chance in successes(who.talighet):
                change = 1 if rolled == 0 else 0 if rolled < 3 else -1 if rolled < 5 else -2
                yield patient.on_step(patient.ladder + change), chance
        else:
            yield patient, 1

    def treated(patient, care, bleeding, dying):
        for rolled, chance in successes(surgery_dice if care.surgery else medicine_dice):
            if rolled < min(care.needed + harder, 3):
                yield patient, chance
            else:
                better = patient.bandaged() if bleeding else patient
                yield better.on_step(patient.ladder - rolled * dying), chance

    def tend(patient, minute):
        since, wound, care = minute - help_after, patient.bleeder, patient.ladder_care
        one_wound = bool(wound and wound.dying and wound.care >= care)
        if not medic_is_there(minute):
            return [(patient, 1)]
        if wound and not wound.care.impossible and since in (0, 60):
            return treated(patient, wound.care, True, one_wound)
        if patient.ladder and not one_wound and not care.impossible:
            if patient.second_attempt == "no first":
                return treated(patient._replace(second_attempt=61 if since else 60), care, False, True)
            if patient.second_attempt in (60, 61) and patient.second_attempt <= since <= 61:
                return treated(patient._replace(second_attempt="used"), care, False, True)
        return [(patient, 1)]

    old = ("none", "light", "heavy").index(bleeding)
    wounds = frozenset([Wound(old, OLD_BLEEDING, False)] if old else [])
    patients = {Patient(who.kp, ("stable", "dying", "acute").index(state), wounds): 1}
    for value, table in [(blows, "explosion")] if isinstance(blows, int) else blows:
        patients = each(patients, struck, value, table)
    for minute in range(hospital):
        for stage in (bleed, hold_on, tend):
            patients = each(patients, stage, minute)
    fates = Counter()
    for patient, weight in patients.items():
        in_danger = patient.ladder or patient.bleeder
        fates["dead" if patient.ladder == DEAD else "hospital" if in_danger else "stable"] += weight
    return {"fate": dict(fates)}
