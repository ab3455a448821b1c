"""What the first release wrote must always open whole. Never regenerate the files in data/released."""

# ruff: noqa: C408

import json
from pathlib import Path

import pytest

from rpgrules.omen.points.bank_file import parse_bank
from rpgrules.planning.plan_file import parse_plan, plan_text, read_plan
from tests.ui.driver import Driver

RELEASED = Path(__file__).parent / "data" / "released"

PARTY = [
    dict(name="Räven", fysik=2, smidighet=3, vilja=4, analys=4, list=2, samspel=1, sinnen=5, strid=2,
         expertise="Läkare, botanik", kp=0, state="stable", bleeding="none"),
    dict(name='=Åsa "<b>"', fysik=5, smidighet=2, vilja=3, skydd=2, faltmassig=True, kp=7, stress=2,
         state="dying", bleeding="light", permanent_dose=1),
    dict(name="Kranen", fysik=4, smidighet=4, vilja=2, kp=3, state="acute", bleeding="heavy"),
    dict(name="Skuggan", fysik=3, smidighet=3, vilja=3, state="dead"),
]  # fmt: skip
SCENES = [
    dict(name="Kajen", extra_skydd=1, medic="Räven", medic_safe=True, kit="first_aid", help_after=3,
         hospital=45),
    dict(name="Labbet", medic="Räven", medic_safe=False, kit="doctors_bag", help_after=0, hospital=60),
    dict(name="Labbet", extra_skydd=0, medic="", kit="none", help_after=1, hospital=60),
    dict(name="Branden", hospital=10),
]  # fmt: skip
STEPS = [
    [
        dict(name="explosion", charge="grenade", distance=2.5, shrapnel=True, cover=True, confined=False),
        dict(name="fall", height=4.5, surface="water", tumble=False, sharp=True),
        dict(name="drowning", rounds=5, exertion=True),
    ],
    [
        dict(name="poison", poison="arsenic", doses=2),
        dict(name="sedative", drug="morphine", doses=2, dosing="layman", doser_dice=5, respirator=True),
    ],
    [
        dict(name="radiation", intensity="strong", hours=2, gas_mask=True, suit=2),
        dict(name="privation", intervals=2, harsh=True, kp_per_interval=1),
    ],
    [
        dict(name="fire", size=None, value=2, rounds=2, rounds_after=1, extinguish=False),
        dict(name="damage", value=1, table="stick"),
    ],
]
RULINGS = dict(same_blow="worst", fall_armour=True, halving="up", blast_edge="at", burn_order="damage_first",
               expert_success="literal", radiation_timing="after")  # fmt: skip


@pytest.fixture
def stored():
    return json.loads((RELEASED / "browser-storage.json").read_text(encoding="utf-8"))


def assert_hold(things, expected):
    found = [{key: getattr(thing, key) for key in keys} for thing, keys in zip(things, expected, strict=True)]
    assert found == expected


def assert_whole(plan):
    assert_hold(plan.party, PARTY)
    assert_hold(plan.scenes, SCENES)
    assert_hold([plan.rulings], [RULINGS])
    for scene, steps in zip(plan.scenes, STEPS, strict=True):
        assert_hold(scene.steps, steps)


def test_the_plan_file_opens_whole_and_is_saved_whole():
    plan = read_plan(RELEASED / "plan.json")
    assert_whole(plan)
    assert_whole(parse_plan(plan_text(plan)))


def test_the_stored_plan_opens_whole(stored):
    page = Driver("plan", stored=stored)
    assert page.problem == ""
    assert [entry["name"] for entry in PARTY + SCENES if entry["name"] not in page.text()] == []
    assert_whole(parse_plan(page.stored["rpgrules.plan"]))


def test_the_bank_holds_every_kind_of_entry(stored):
    bank = parse_bank(stored["rpgrules.points"])
    assert [(entry.action, entry.before, entry.after, entry.damage) for entry in bank.log] == [
        ("set", 0, 1, 0),
        ("meeting", 1, 2, 0),
        ("complication", 2, 3, 0),
        ("complication", 3, 4, 0),
        ("reroll", 4, 3, 0),
        ("ability", 3, 1, 0),
        ("morkvitner", 1, 0, 0),
        ("morkvitner", 0, 0, 4),
        ("set", 0, 7, 0),
    ]


def test_the_bank_opens_unchanged_and_undoes_to_its_start(stored):
    page = Driver("points", stored=dict(stored))
    assert (page.problem, page.text(".rr-balance b"), page.stored) == ("", "7", stored)
    assert [int(page.click("undo").text(".rr-balance b")) for _ in range(9)] == [0, 0, 1, 3, 4, 3, 2, 1, 0]


def test_the_score_opens_unchanged_and_runs_on(stored):
    page = Driver("practice", "question=fall-tumble-1", stored=dict(stored))
    assert (page.problem, page.text(".rr-score"), page.stored) == ("", "3 of 4 right 2 in a row", stored)
    assert page.submit("answer", answer=4).text(".rr-score") == "4 of 5 right 3 in a row"
