"""The seven critical-hit tables. The rows' names and effects in words are in `text.critical_rows`."""

from typing import Literal

from rpgrules.riket.critical_row import Care, CriticalTable, Row
from rpgrules.riket.harm import ACUTE, DEAD, DYING, HEAVY, LIGHT

M1, M2, M3 = (Care("medicine", needed) for needed in (1, 2, 3))
K1, K2, K3 = (Care("surgery", needed) for needed in (1, 2, 3))
HOSPITAL = Care(hospital=True)
M3_HOSPITAL = Care("medicine", 3, hospital=True)
K3_HOSPITAL = Care("surgery", 3, hospital=True)

SIDE = ("left", "right")
LIMB = ("left_arm", "right_arm", "left_leg", "right_leg")
HAND_OR_FOOT = ("left_hand", "right_hand", "left_foot", "right_foot")

ROUNDS, MINUTES, DAYS = (("lasts", unit) for unit in ("rounds", "minutes", "days"))
WEEKS, MONTHS = (("heals", unit) for unit in ("weeks", "months"))

KROSS = CriticalTable(
    "kross",
    Row(stress=1),
    Row(),
    Row(care=M1, parts=HAND_OR_FOOT),
    Row(detail=ROUNDS),
    Row(stress=1),
    Row(care=M1),
    Row(care=K1, parts=SIDE, detail=WEEKS),
    Row(),
    Row(care=K1, parts=SIDE, detail=WEEKS),
    Row(care=K1, parts=SIDE, detail=WEEKS),
    Row(DYING, care=K2, knocks_out=True),
    Row(ACUTE, care=K3),
    Row(ACUTE, care=K3),
    Row(ACUTE, care=K3_HOSPITAL),
    Row(DEAD),
)
STICK = CriticalTable(
    "stick",
    Row(stress=1),
    Row(care=M1),
    Row(bleeding=LIGHT, care=M1),
    Row(bleeding=LIGHT, care=M1, parts=SIDE),
    Row(bleeding=HEAVY, stress=1, care=K1),
    Row(bleeding=LIGHT, care=M1, parts=HAND_OR_FOOT),
    Row(bleeding=HEAVY, care=K2, parts=SIDE, detail=WEEKS),
    Row(bleeding=HEAVY, care=K2, parts=SIDE, detail=WEEKS),
    Row(bleeding=HEAVY, care=K2),
    Row(bleeding=HEAVY, stress=2, care=K2),
    Row(DYING, HEAVY, care=K2),
    Row(ACUTE, HEAVY, care=K2),
    Row(ACUTE, care=K3),
    Row(ACUTE, HEAVY, care=K3_HOSPITAL),
    Row(DEAD),
)
ELD = CriticalTable(
    "eld",
    Row(stress=1),
    Row(),
    Row(care=M1, parts=LIMB),
    Row(ignites=True),
    Row(stress=2, care=M1),
    Row(care=M1),
    Row(bleeding=LIGHT, care=M2, detail=WEEKS),
    Row(care=K2, parts=("left_arm", "right_arm", "left_leg", "torso"), detail=WEEKS),
    Row(care=M2, detail=DAYS),
    Row(care=K3, detail=WEEKS),
    Row(DYING, care=K3, detail=MONTHS),
    Row(ACUTE, care=K3, detail=MONTHS),
    Row(ACUTE, care=K3, detail=MONTHS),
    Row(ACUTE, care=K3_HOSPITAL, detail=MONTHS),
    Row(DEAD),
)
EXPLOSION = CriticalTable(
    "explosion",
    Row(stress=1),
    Row(detail=MINUTES),
    Row(bleeding=LIGHT, stress=1, care=M1),
    Row(detail=("thrown", "metres"), extra_kp=True),
    Row(stress=2, care=M1),
    Row(bleeding=HEAVY, care=K2),
    Row(detail=MONTHS),
    Row(bleeding=HEAVY, care=K2, detail=WEEKS),
    Row(bleeding=HEAVY, care=K3, detail=WEEKS),
    Row(bleeding=HEAVY, care=K2, parts=LIMB, detail=MONTHS),
    Row(DYING, HEAVY, care=K3),
    Row(ACUTE, HEAVY, care=K3),
    Row(ACUTE, HEAVY, care=K3, parts=("left_leg", "right_leg", "left_arm", "right_arm")),
    Row(ACUTE, care=K3_HOSPITAL),
    Row(DEAD),
)
GIFT = CriticalTable(
    "gift",
    Row(stress=1),
    Row(detail=MINUTES),
    Row(care=M1),
    Row(stress=1, care=M1),
    Row(care=M1),
    Row(stress=2, care=M2),
    Row(detail=ROUNDS),
    Row(care=M2),
    Row(care=M2),
    Row(DYING, care=Care(antidote=True)),
    Row(DYING, care=HOSPITAL),
    Row(ACUTE, stress=2, care=Care("medicine", 3, antidote=True)),
    Row(ACUTE, care=M3),
    Row(ACUTE, care=Care("medicine", 3, hospital=True, antidote=True)),
    Row(DEAD),
)
STRALNING = CriticalTable(
    "stralning",
    Row(stress=1),
    Row(detail=DAYS),
    Row(stress=1),
    Row(detail=DAYS),
    Row(stress=2),
    Row(detail=DAYS),
    Row(bleeding=LIGHT, care=K3_HOSPITAL),
    Row(care=HOSPITAL),
    Row(care=HOSPITAL),
    Row(care=HOSPITAL, permanent_dose=1),
    Row(DYING, care=M3_HOSPITAL, permanent_dose=1),
    Row(DYING, care=M3_HOSPITAL, permanent_dose=2),
    Row(ACUTE, care=M3_HOSPITAL, permanent_dose=3),
    Row(ACUTE, care=M3_HOSPITAL, permanent_dose=4),
    Row(DEAD, detail=("dies_within", "hours")),
)
OVRIGA = CriticalTable(
    "ovriga",
    Row(stress=1),
    Row(parts=LIMB, detail=DAYS),
    Row(stress=1),
    Row(),
    Row(detail=MINUTES),
    Row(stress=1),
    Row(),
    Row(care=K1, parts=LIMB, detail=WEEKS),
    Row(detail=MINUTES, knocks_out=True),
    Row(care=K2),
    Row(DYING, care=K2),
    Row(ACUTE, care=K3),
    Row(ACUTE, care=K3),
    Row(ACUTE, care=K3_HOSPITAL),
    Row(DEAD),
)

TableName = Literal["kross", "stick", "eld", "explosion", "gift", "stralning", "ovriga"]
TABLES = {table.name: table for table in (KROSS, STICK, ELD, EXPLOSION, GIFT, STRALNING, OVRIGA)}
