"""Odds by counting every way that a few T12 can fall, with no dice library and no shortcut."""

from collections import Counter
from fractions import Fraction
from itertools import product

from tests.oracles.tables import BLEEDING, GRADES, KNOCKS_OUT, THROWS

FACES = range(1, 13)


def _floats(counts, total=1):
    return {str(outcome): float(count / total) for outcome, count in counts.items()}


def check(dice, need):
    counts = Counter(sum(face >= 10 for face in faces) for faces in product(FACES, repeat=dice))
    return {
        "successes": _floats(counts, 12**dice),
        "success": sum(count for successes, count in counts.items() if successes >= need) / 12**dice,
    }


def _every_blow(value, table, skydd):
    """(KP, row or 0, dice thrown) for each sequence of faces."""
    for faces in product(FACES, repeat=value):
        kp = max(value + sum(face >= 10 for face in faces) - skydd, 0)
        if 12 not in faces or kp == 0:
            yield kp, 0, value
            continue
        for face in FACES:
            row = min(face + faces.count(12) - 1, 15)
            if (table, row) == THROWS:
                yield from ((kp + extra, row, value + 2) for extra in FACES)
            else:
                yield kp, row, value + 1


def _condition(kp, table, row, talighet):
    """For a character who was unhurt, with shock and the row applied one after the other."""
    grade = GRADES[table][row - 1] if row else "."
    shock = kp > 3 * talighet
    if kp > 4 * talighet or grade == "x" or (shock and grade != "."):
        return "dead"
    if shock or grade == "a":
        return "acute"
    if grade == "d":
        return "dying"
    if kp > 2 * talighet or (table, row) in KNOCKS_OUT:
        return "unconscious"
    return "wounded" if kp > talighet else "fit"


def damage(value, table, skydd, talighet):
    outputs = {name: Counter() for name in ("damage", "row", "condition", "bleeding")}
    for (kp, row, thrown), ways in Counter(_every_blow(value, table, skydd)).items():
        share = Fraction(ways, 12**thrown)
        condition = _condition(kp, table, row, talighet)
        wound = BLEEDING[table][row - 1] if row and condition != "dead" else "."
        outputs["damage"][kp] += share
        outputs["row"][row] += share
        outputs["condition"][condition] += share
        outputs["bleeding"][{".": "none", "L": "light", "H": "heavy"}[wound]] += share
    critical = float(1 - outputs["row"][0])
    return {"critical": critical, **{name: _floats(counts) for name, counts in outputs.items()}}
