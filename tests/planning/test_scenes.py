"""Casts, trials, friends, whole characters and best play in a scene."""

import json
from functools import cache
from math import comb

import pytest

from rpgrules import (
    Chain,
    Character,
    Chockslag,
    Damage,
    Explosion,
    Fall,
    Fire,
    Healing,
    InputError,
    Poison,
    Privation,
    Sedative,
    Trial,
)
from rpgrules.planning import party_odds
from rpgrules.planning.afterwards import breakdowns, recovery_after
from rpgrules.planning.cast import Cast
from rpgrules.planning.limits import final_limit, final_risks
from rpgrules.planning.medic import Help
from rpgrules.planning.ordeal import Ordeal, ordeal_of, steps_for
from rpgrules.planning.party_odds import death_by_help, deaths, scene_risk
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.riket.pieces import Hazard
from tests.oracles import aftermath, best_play, expected_odds
from tests.oracles.compare import differences
from tests.support.plans import down_and_dead, plan_json, scene

ADA, BO, CIA = (Character(name=name) for name in ("Ada", "Bo", "Cia"))
DOC = Character(name="Doc", analys=3, sinnen=3, expertise="Läkare")
CLIMB = Trial(difficulty="hard", otherwise=[Fall(height=20)])
CHLOROFORM = Sedative(drug="chloroform")


def exactly(successes, dice):
    return comb(dice, successes) * 0.25**successes * 0.75 ** (dice - successes)


def fewer_than(successes, dice):
    return sum(exactly(rolled, dice) for rolled in range(successes))


def down_after_fall(height):
    return down_and_dead(expected_odds({"rule": "fall", "height": height})["condition"])[0]


def test_a_step_hits_some_only_and_each_at_their_own_distance():
    cast = Cast(only=("Ada", "Bo"), each=(("Bo", 5),))
    blast = Scene(name="A", steps=[Explosion(value=6, distance=0)], casts=[cast])
    # 5 m is past the edges at 2 and 4 m.
    near, far = (aftermath.fate(value, 1, 60)["fate"]["dead"] for value in (6, 4))
    dead = deaths(Plan(party=[ADA, BO, CIA]), blast)
    assert dead.each == pytest.approx({"Ada": near, "Bo": far})
    assert dead.anyone == pytest.approx(1 - (1 - near) * (1 - far))


def test_one_whom_no_step_hits_is_still_treated_for_old_bleeding():
    plan = Plan(party=[ADA.replace(bleeding="light"), DOC])
    elsewhere = Scene(name="A", steps=[Fall(height=50)], casts=[Cast(only=())], medic="Doc")
    assert deaths(plan, elsewhere).each == {"Ada": pytest.approx(fewer_than(2, 6))}


def test_whoever_fails_the_climb_falls_from_their_own_height():
    wall = Scene(name="A", steps=[CLIMB], casts=[Cast(each=(("Bo", 14),))])
    risk = scene_risk(Plan(party=[ADA, BO]), wall).each
    assert risk["Ada"].down == pytest.approx(fewer_than(2, 6) * down_after_fall(20))
    assert risk["Bo"].down == pytest.approx(fewer_than(2, 6) * down_after_fall(14))


def test_a_friend_helps_the_others_unless_down_already():
    """Bo has six dice and one for Lagarbete. Each success is a die for Ada."""
    plan = Plan(party=[ADA, BO.replace(abilities="lagarbete"), CIA.replace(kp=13)])
    risk = scene_risk(plan, Scene(name="A", steps=[CLIMB], casts=[Cast(helpers=("Bo", "Cia"))])).each
    fails = sum(exactly(more, 7) * fewer_than(2, 6 + more) for more in range(8))
    assert risk["Ada"].down == pytest.approx(fails * down_after_fall(20))
    assert risk["Bo"].down == pytest.approx(fewer_than(2, 6) * down_after_fall(20))


def test_the_best_of_the_friends_smothers():
    plan = Plan(party=[ADA, BO.replace(fysik=5), CIA])
    fire = Scene(name="A", steps=[Fire(size="hearth")], casts=[Cast(helpers=("Bo", "Cia"))])
    assert [steps_for(plan, fire, member)[0].smother_dice for member in plan.party] == [8, 6, 8]


@pytest.mark.parametrize(
    ("whole", "fails"),
    [
        ({"impaired": True}, fewer_than(2, 6)),
        ({"modifiers": [{"name": "Klor", "roll": "fysik", "dice": 2}]}, fewer_than(1, 8)),
        # Örfil makes rolls with Sinnen at least Svår.
        ({"wounds": [{"name": "Örfil", "table": "kross", "row": 4}]}, fewer_than(2, 6)),
    ],
)
def test_the_whole_character_meets_the_scene(whole, fails):
    abyss = Scene(name="A", steps=[Trial(second="sinnen", otherwise=[Fall(height=1000)])])
    assert deaths(Plan(party=[ADA.replace(**whole)]), abyss).anyone == pytest.approx(fails)


@pytest.mark.parametrize(
    ("whole", "needed", "dice"),
    [
        ({"gear": "suture_kit"}, 2, 8),
        ({"impaired": True}, 3, 6),
        ({"kp": 7}, 3, 6),
        ({"kp": 7, "modifiers": [{"name": "Seg", "ignores_wounded": True}]}, 2, 6),
        # Perforerad lunga makes every action a step harder.
        ({"wounds": [{"name": "Lunga", "table": "stick", "row": 9}]}, 3, 6),
    ],
)
def test_so_does_the_whole_medic(whole, needed, dice):
    """Light bleeding kills before the hospital unless one roll of Kirurgi, Svår, stops it."""
    plan = Plan(party=[ADA.replace(bleeding="light"), DOC.replace(**whole)])
    quiet = Scene(name="A", steps=[Damage(value=0)], medic="Doc", medic_safe=True)
    assert deaths(plan, quiet).anyone == pytest.approx(fewer_than(needed, dice))


def overdose_kills(fokus, momentum, medic_dice):
    """By plain recursion: four survival rolls, and HLR after the second."""
    solver = best_play.Solver()

    @cache
    def minute(now, ladder, fokus):
        if ladder in (0, 3) or now == 4:
            return best_play.ending(float(ladder == 3))
        if ladder == 1:
            return care(now, ladder, fokus)
        return solver.roll(
            6, fokus, 0, lambda rolled, left, _: care(now, max(2 - (rolled - 1) // 2, 0), left)
        )

    @cache
    def care(now, ladder, fokus):
        if now != 1 or ladder in (0, 3) or not medic_dice:
            return minute(now + 1, ladder, fokus)
        return solver.roll(
            medic_dice,
            momentum,
            0,
            lambda rolled, *_: minute(2, max(ladder - rolled * (rolled > 1), 0), fokus),
        )

    return minute(0, 2, fokus)[0]


def test_best_play_for_the_party_agrees_with_plain_recursion():
    """Chloroform is an overdose on 11–12 and sleep on 6–10. A sheet's own Fokus gives way to the Momentum."""
    plan = Plan(party=[ADA.replace(fokus=0), BO, DOC])
    dead = deaths(plan, Scene(name="A", steps=[CHLOROFORM], medic="Doc", hospital=4, momentum=2), "best")
    alone, treated = (2 / 12 * overdose_kills(2, 2, dice) for dice in (0, 6))
    patient = 5 / 12 * treated + 7 / 12 * alone
    assert dead.each == pytest.approx({"Ada": patient, "Bo": patient, "Doc": alone})
    all_live = 5 / 12 * (1 - treated) ** 2 + (7 / 12 - alone) * (1 - alone) ** 2
    assert dead.anyone == pytest.approx(1 - all_live)


def test_whoever_inspires_pays_a_point():
    plan = Plan(party=[ADA, BO.replace(abilities="inspirera")])
    sleep = Scene(name="A", steps=[CHLOROFORM], hospital=4, momentum=2, inspired="Ada")
    dead = deaths(plan, sleep, "best").each
    assert dead["Bo"] == pytest.approx(2 / 12 * overdose_kills(1, 2, 0))
    assert dead["Ada"] < 2 / 12 * overdose_kills(2, 2, 0) * 0.9


def test_faltmassig_covers_the_group_only_with_fokus():
    """Five intervals of 5 KP are more than four times Tålighet 6."""
    plan = Plan(party=[ADA, BO.replace(faltmassig=True)])
    cold = Scene(name="A", steps=[Privation(intervals=5, kp_per_interval=5)])
    assert (deaths(plan, cold).each, deaths(plan, cold, "best").anyone) == ({"Ada": 1, "Bo": 0}, 0)


@pytest.mark.parametrize("spend", ["never", "best"])
@pytest.mark.parametrize(
    ("hospital", "pressure", "help"),
    [
        (60, "medic", {"help_after": 1, "medic_down_at": 5}),
        (12, "medic", {"help_after": 2, "medic_down_at": 11}),
        (9, "nobody", {"help_after": 0, "medic_abilities": ("stridsstabilisering", "faltkirurg")}),
        (125, "anyone", {"help_after": 3, "antidote": True}),
    ],
)
def test_working_backwards_agrees_with_playing_every_minute(spend, hospital, pressure, help):
    frail, steps = Character(name="A", fysik=2, vilja=1), [Explosion(value=3, distance=0), Poison(value=1)]
    both = Scene(name="A", steps=steps, hospital=hospital, pressure=pressure, medic="Doc")
    ordeal = ordeal_of(Plan(party=[frail, DOC]), both, frail, spend)
    help = Help(medicine_dice=4, surgery_dice=5, expertise=True, **help)
    forwards = help.given_to(ordeal).odds()["fate"]["dead"]
    assert death_by_help("A", ordeal, [help]) == {help: pytest.approx(forwards, rel=1e-9)}


def test_who_cracks_depends_on_the_stress_that_they_bring():
    """A death is Chockfaktor 3 against six dice, and a Sammanbrott comes above 3 Stress."""
    plan = Plan(party=[ADA, BO.replace(stress=1), CIA.replace(stress=3)])
    cracks = breakdowns(plan, Scene(name="A", steps=[Chockslag(event="death")]))
    assert cracks.each == pytest.approx({"Ada": 0, "Bo": fewer_than(1, 6), "Cia": fewer_than(3, 6)})
    assert cracks.anyone == pytest.approx(1 - (1 - fewer_than(1, 6)) * (1 - fewer_than(3, 6)))


@pytest.mark.parametrize(("care", "days"), [("rest", 4), ("hospital", 2)])
def test_when_each_is_fit_again(care, days):
    """Ten KP are four over Tålighet."""
    plan = Plan(party=[ADA, BO.replace(kp=24)])
    scene = Scene(name="A", steps=[Privation(intervals=2, kp_per_interval=5)], care=care)
    assert [recovery_after(plan, scene, member) for member in plan.party] == [(days, days, 0), None]


@pytest.mark.parametrize(("treated", "median"), [(False, 4), (True, 1)])
def test_a_wound_that_hinders_a_roll_delays_being_fit(treated, median):
    """Six dice give no success 18 % of the time, and at most one 53 %. A failure costs four days."""
    lung = {"name": "Lung", "table": "stick", "row": 9, "days": 1, "treated": treated}
    plan = Plan(party=[ADA.replace(wounds=[lung])])
    climb = Trial(difficulty="normal", otherwise=[Privation(intervals=2, kp_per_interval=5)])
    assert recovery_after(plan, Scene(name="A", steps=[climb]), plan.party[0]) == (median, 4, 0)


@pytest.mark.parametrize("care", ["rest", "hospital"])
@pytest.mark.parametrize("height", [4, 9, 12, 16, 24])
def test_fit_again_is_that_of_the_whole_distribution(height, care):
    """It works out only the days up to its own quantile."""
    steps = [Fall(height=height)]
    days = Healing(steps=steps, care=care).odds()["days"]
    fit = recovery_after(Plan(party=[ADA]), Scene(name="A", steps=steps, care=care), ADA)
    assert fit[:2] == (days.median(), days.quantile(0.9))


def test_the_reverse_question_leaves_own_values_alone():
    plan, steps = Plan(party=[ADA, BO, CIA]), [Damage(value=1), Explosion(value=6, distance=9)]
    casts = [Cast(only=("Bo",)), Cast(only=("Ada", "Bo"), each=(("Bo", 5),))]
    blast = Scene(name="A", steps=steps, casts=casts)
    bo = aftermath.fate([(1, "ovriga"), (4, "explosion")], 1, 60)["fate"]["dead"]
    expected = [1 - (1 - aftermath.fate(value, 1, 60)["fate"]["dead"]) * (1 - bo) for value in (6, 5)]
    assert final_risks(plan, blast, 1, [0, 3]) == pytest.approx(expected)
    with pytest.raises(InputError, match="common value"):
        final_limit(Plan(party=[BO]), blast, 1, 0.5)


WALL = {"rule": "trial", "otherwise": [{"rule": "fall", "height": 8}]}
FALL = {"rule": "fall", "height": 8}


@pytest.mark.parametrize(
    ("ada", "step", "settings", "version"),
    [
        ({"stress": 2}, FALL, {"hospital": 9}, 1),
        ({}, FALL, {"pressure": "anyone"}, 2),
        ({"stabilitet": 4}, FALL, {}, 2),
        ({}, FALL, {"momentum": 3}, 2),
        ({}, FALL, {"inspired": "Ada", "stress_budget": 1, "strain_played": True, "care": "hospital"}, 2),
        ({}, FALL | {"only": []}, {}, 2),
        ({}, WALL | {"only": ["Ada"], "each": {"Ada": 4.5}, "helpers": ["Ada"]}, {}, 2),
        ({}, {"rule": "chockslag", "event": "ambush"}, {}, 2),
        ({}, {"rule": "fire", "size": "torch", "smother_dice": 5}, {}, 2),
    ],
)
def test_a_plan_is_written_whole_in_the_oldest_version_that_holds_it(ada, step, settings, version):
    scenes = [scene("A", step, **settings)]
    written = json.loads(plan_text(parse_plan(plan_json([{"name": "Ada", **ada}], scenes))))
    assert (written["version"], written["scenes"]) == (version, scenes)


@pytest.mark.parametrize(
    ("cast", "cause"),
    [
        ({"only": ["Bo"]}, "names 'Bo', who is not in the party"),
        ({"only": 3}, "only must be a list"),
        ({"each": {"Ada": "high"}}, "Ada: height"),
        ({"each": {"Ada": None}}, "Ada: height"),
        ({"each": ["Ada"]}, "each must be"),
        ({"helpers": "Ada"}, "only for a trial or a fire"),
    ],
)
def test_a_bad_cast_names_its_cause(cast, cause):
    with pytest.raises(InputError, match=cause):
        parse_plan(plan_json([{"name": "Ada"}], [scene("A", FALL | cast)]))


def test_a_cast_follows_renaming_and_removal():
    wall = Scene(name="A", steps=[CLIMB], casts=[Cast(("Ada",), (("Ada", 3),), ("Bo",))], inspired="Ada")
    plan = Plan(party=[ADA, BO], scenes=[wall]).with_member("Ada", CIA).with_member("Bo", None)
    assert (plan.scenes[0].casts, plan.scenes[0].inspired) == ((Cast(("Cia",), (("Cia", 3),)),), "Cia")


BURN = Fire(size="hearth", rounds_after=2)
PLAYED_SCENES = {
    "a_fall_later": [BURN, Fall(height=6)],
    "an_easy_roll": [BURN, Trial(difficulty="easy", otherwise=[Damage(value=3)])],
    "overlapping_pools": [BURN, Trial(first="smidighet", second="vilja", otherwise=[Damage(value=3)])],
    "a_roll_when_down": [Damage(value=5), BURN, Privation(intervals=2, kp_per_interval=1)],
    "one_inside_a_trial": [Damage(value=6), Trial(otherwise=[Privation(intervals=2)]), Fall(height=4)],
}


@pytest.mark.parametrize("spend", ["never", "best"])
@pytest.mark.parametrize(
    "abilities", [(), ("jarnvilja",), ("sista_anstrangning",)], ids=["plain", "stays_up", "efforts"]
)
@pytest.mark.parametrize("name", PLAYED_SCENES)
def test_letting_go_of_idle_columns_changes_no_odds(name, abilities, spend, monkeypatch):
    plan = Plan(party=[Character(name="Ada", fysik=2, vilja=1, abilities=abilities)])
    played = Scene(name="Scene", steps=PLAYED_SCENES[name], strain_played=True, hospital=2)
    ordeal = ordeal_of(plan, played, plan.party[0], spend)
    chain = Chain(steps=played.steps, fysik=2, vilja=1, abilities=abilities, spend=spend, strain="played")
    found = [ordeal.odds().to_dict(), chain.odds().to_dict()]
    monkeypatch.setattr(Hazard, "let_go_of_the_fallen", lambda *_: None)
    monkeypatch.setattr("rpgrules.riket.fire.rule.drop_idle_floors", lambda *_: None)
    monkeypatch.setattr(Ordeal, "stress_outlasts_steps", True)
    assert differences(found[0], ordeal.odds().to_dict()) == {}
    assert differences(found[1], chain.odds().to_dict()) == {}


@pytest.mark.parametrize(
    ("steps", "fysik", "vilja", "medic"),
    [
        ([Fire(size="torch", rounds=2), Damage(value=5), Privation(intervals=2)], 4, 4, ""),
        ([Fire(size="hearth", rounds=2), Fall(height=3)], 6, 5, "Doc"),
    ],
)
def test_a_fire_before_other_rolls_is_answered_with_stress_played(steps, fysik, vilja, medic):
    plan = Plan(party=[Character(name="Ada", fysik=fysik, smidighet=2, vilja=vilja, skydd=1), DOC])
    burning = Scene(name="S", steps=steps, medic=medic)
    plain, played = (scene_risk(plan, burning.replace(strain_played=on)) for on in (False, True))
    assert 0 < plain.anyone.dead < played.anyone.dead < 1


@pytest.mark.parametrize(
    "modifier",
    [
        {"skydd": 1},
        {"harder": 1},
        {"harder": 1, "roll": "fysik"},
        {"harder": -1, "roll": "extinguish"},
        {"harder": -1, "roll": "vilja"},
        {"ignores_wounded": True},
    ],
    ids=str,
)
def test_letting_go_of_idle_penalties_changes_no_odds_with_a_modifier(modifier, monkeypatch):
    steps = [Fire(size="hearth", rounds_after=4), Fall(height=4)]
    chain = Chain(steps=steps, fysik=2, vilja=2, strain="played", modifiers=[{"name": "X", **modifier}])
    found = chain.odds().to_dict()
    monkeypatch.setattr("rpgrules.riket.fire.rule.drop_idle_floors", lambda *_: None)
    assert differences(found, chain.odds().to_dict()) == {}


def test_one_with_a_wound_and_armour_is_answered_in_a_fire():
    rib, coat = {"name": "Rib", "table": "kross", "row": 6}, {"name": "Coat", "skydd": 1}
    plan = Plan(party=[Character(name="A", fysik=5, smidighet=2, vilja=4, wounds=[rib], modifiers=[coat])])
    own_skydd = plan.replace(party=[plan.party[0].replace(skydd=1, modifiers=[])])
    torch = Scene(name="S", steps=[Fire(size="torch", rounds=2)])
    assert scene_risk(plan, torch).anyone == pytest.approx(scene_risk(own_skydd, torch).anyone)


def test_an_aftermath_whose_stages_would_not_fit_together_is_refused(monkeypatch):
    plan = Plan(party=[Character(name="Eve", fysik=4, vilja=1), DOC])
    cut = Scene(name="S", steps=[Damage(value=7, table="stick")], medic="Doc", medic_safe=True)
    # Past the cache, which would keep the refusal.
    monkeypatch.setattr(party_odds, "_death_chances", party_odds._death_chances.__wrapped__)
    monkeypatch.setattr("rpgrules.planning.prospects._MOST_BYTES", 1000)
    with pytest.raises(InputError, match="Eve: this is too much to work out"):
        deaths(plan, cut)
    monkeypatch.undo()
    assert 0 < deaths(plan, cut).anyone < 1
