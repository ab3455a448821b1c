from contextlib import nullcontext
from math import comb

import pytest

from rpgrules import (
    RULEBOOK,
    Chain,
    Character,
    Chockslag,
    Drowning,
    Explosion,
    Fall,
    Fire,
    InputError,
    Privation,
    Rescue,
    Sedative,
    Trial,
)
from rpgrules.core.cached_odds import sweep_of
from rpgrules.core.language import Text
from rpgrules.core.limits import best_value, limit_of, safe_limit
from rpgrules.core.numbers import chance_phrase
from rpgrules.core.patience import OutOfTime, for_at_most, with_no_new_work
from rpgrules.core.rule import main_key, main_range
from rpgrules.planning.limits import (
    asked_about,
    breakdown_risks,
    final_limit,
    final_risks,
    own_limit,
    party_limit,
)
from rpgrules.planning.party_odds import deaths
from rpgrules.planning.plan import Plan, Scene
from tests.oracles import expected_odds


def dead(**scenario):
    return expected_odds(scenario)["condition"].get("dead", 0)


def best_dose(rule, most_risk):
    return best_value(rule, "effect", "asleep", "acute", most_risk)


def test_the_greatest_height_is_just_under_the_first_that_fails():
    [stretch] = safe_limit(Fall(height=3, surface="hard"), "condition", "dead", 0.01).stretches
    assert (stretch.low, stretch.high) == (0, 13.9)
    assert (
        dead(rule="fall", height=13.9, surface="hard") <= 0.01 < dead(rule="fall", height=14, surface="hard")
    )


@pytest.mark.parametrize(("blast_edge", "nearest"), [("beyond", 16.1), ("at", 16)])
def test_the_nearest_distance_respects_the_edge(blast_edge, nearest):
    # Value 2 reaches row 13 at most, and value 3 can roll 14 but not 15. Value 4 can kill.
    rule = Explosion(value=7, distance=0, blast_edge=blast_edge, fysik=9)
    [stretch] = safe_limit(rule, "condition", "dead", 0).stretches
    assert (stretch.low, stretch.high) == (nearest, 10000)


def test_no_value_works():
    assert safe_limit(Fire(size="inferno"), "condition", "dead", 0.01).stretches == []


def test_a_risk_that_falls_with_time_is_safe_only_late():
    """Some of the acute pull through on their own, so waiting makes "dying or worse" less likely."""
    [stretch] = safe_limit(Rescue(), "state", "dying", 0.99).stretches
    before, after = (
        1 - expected_odds({"rule": "rescue", "wait": wait})["state"]["stable"]
        for wait in (stretch.low - 1, stretch.low)
    )
    assert (before > 0.99 >= after, stretch.high) == (True, 1440)


def test_the_best_dose_is_the_smallest_with_the_most_sleep():
    # Thiopental: 4–11 is 8/12 asleep, and a second dose only moves that window down.
    assert best_dose(Sedative(drug="thiopental"), 0.5) == (1, pytest.approx(8 / 12), pytest.approx(1 / 12))
    # In a respirator, 8 doses of morphine put anyone to sleep.
    assert best_dose(Sedative(drug="morphine", respirator=True), 0).value == 8
    assert best_dose(Sedative(drug="chloroform"), 0.1) is None


@pytest.mark.parametrize(
    ("step", "key", "just_past"), [(0, "rounds", 1), (1, "height", 0.1), (2, "rounds", 1)]
)
def test_a_step_of_a_scene_is_answered_for_the_whole_party(step, key, just_past):
    party = [Character(name="A"), Character(name="B", fysik=5)]
    scene = Scene(name="x", steps=[Drowning(rounds=7), Fall(height=4), Drowning(rounds=9)])

    def risk(value):
        steps = [
            each.replace(**{key: value}) if index == step else each for index, each in enumerate(scene.steps)
        ]
        a, b = (Chain(steps=steps, fysik=fysik).odds()["condition"]["dead"] for fysik in (3, 5))
        return 1 - (1 - a) * (1 - b)

    [stretch] = party_limit(Plan(party=party), scene, step, "dead", 0.1).stretches
    assert stretch.risk_at_high == pytest.approx(risk(stretch.high))
    assert risk(stretch.high) <= 0.1 < risk(round(stretch.high + just_past, 1))


def test_those_of_the_party_who_are_already_down_are_named():
    party = [Character(name="A", kp=12), Character(name="B", kp=13), Character(name="C", state="dying")]
    plan, scene = Plan(party=party), Scene(name="x", steps=[Fall(height=4)])
    assert party_limit(plan, scene, 0, "unconscious", 0.1).already == ("unconscious", ("B", "C"))
    assert party_limit(plan, scene, 0, "acute", 0.1).already is None


def test_a_certain_risk_is_at_its_lowest_at_the_first_value():
    assert safe_limit(Fall(height=4, kp=13), "condition", "unconscious", 0.1).safest == 0


@pytest.mark.parametrize("first", [Drowning(rounds=7), Explosion(value=2, distance=3)], ids=["time", "level"])
def test_one_who_is_impaired_stays_so_after_the_step_that_is_varied(first):
    plan = Plan(party=[Character(name="A", impaired=True)])
    scene = Scene(name="x", steps=[first, Fall(height=12, surface="hard")])
    value = getattr(first, main_key(first))
    assert final_risks(plan, scene, 0, [value]) == [pytest.approx(deaths(plan, scene).anyone)]


BURNT = Character(name="Eva", wounds=[{"name": "Burns", "table": "eld", "row": 8, "days": 30}])
CLIMB = Trial(otherwise=[Fall(height=12)])


@pytest.mark.parametrize(
    "steps",
    [[Fire(size="room", rounds=2)], [Fall(height=14)], [CLIMB], [Drowning(rounds=8), Fall(height=9)]],
    ids=["fire", "fall", "climb", "two"],
)
@pytest.mark.parametrize("member", [BURNT, Character(name="Eva", fysik=2, stress=3)], ids=["wound", "Stress"])
def test_the_question_counts_wounds_and_breakdowns_as_the_grid_does(member, steps):
    plan, scene = Plan(party=[member]), Scene(name="x", steps=steps, strain_played=not member.wounds)
    for position, step in enumerate(map(asked_about, steps)):
        value = step.value_of(main_key(step))
        assert final_risks(plan, scene, position, [value]) == [pytest.approx(deaths(plan, scene).anyone)]


def test_a_question_that_is_too_much_with_stress_played_says_what_to_untick(monkeypatch):
    monkeypatch.setattr("rpgrules.planning.limits._MOST_PLAYED_ROWS", 10)
    plan, scene = Plan(party=[Character(name="Bo")]), Scene(name="x", steps=[Fall(height=5)])
    assert party_limit(plan, scene, 0, "dead", 0.1).stretches
    with pytest.raises(InputError, match=r"Bo: .* untick"):
        party_limit(plan, scene.replace(strain_played=True), 0, "dead", 0.1)


def test_a_refused_question_takes_no_more_time_from_what_waits_behind_it(monkeypatch):
    monkeypatch.setattr("rpgrules.planning.limits._MOST_PLAYED_ROWS", 10)
    plan = Plan(party=[Character(name="Bo", vilja=2)])
    scene = Scene(name="x", steps=[Fall(height=5)], strain_played=True)
    for pace in (nullcontext(), with_no_new_work()):
        with pace, pytest.raises(InputError, match="too much"):
            final_limit(plan, scene, 0, 0.1)


def test_a_time_that_is_too_much_to_follow_gives_the_risk_as_far_as_it_came(monkeypatch):
    def unless_long(plan, scene, step, points):
        if points[-1] > 9:
            raise InputError(Text("för mycket", "too much"))
        return final_risks(plan, scene, step, points)

    monkeypatch.setattr("rpgrules.planning.limits.final_risks", unless_long)
    plan = Plan(party=[Character(name="Bo", fysik=2, vilja=2)])
    scene = Scene(name="x", steps=[Drowning(rounds=8)], strain_played=True)
    with pytest.raises(InputError, match="To follow it further is too much") as refusal:
        final_limit(plan, scene, 0, 0.99)
    risk = chance_phrase(deaths(plan, scene).anyone, "en")
    assert str(refusal.value).startswith(f"At 8\u00a0rounds the risk is still only {risk}.")


def test_a_weak_fire_is_answered_for_one_with_skydd_and_a_wound():
    """Some outlive all its 120 rounds, and to follow those would be too much."""
    rib = {"name": "Rib", "table": "kross", "row": 6}
    plan = Plan(party=[Character(name="A", fysik=4, vilja=3, skydd=1, wounds=[rib])])
    scene = Scene(name="x", steps=[Fire(size="torch")])
    [stretch] = final_limit(plan, scene, 0, 0.1).stretches
    there, beyond = (
        deaths(plan, scene.replace(steps=[Fire(size="torch", rounds=stretch.high + more)])).anyone
        for more in (0, 1)
    )
    assert stretch.risk_at_high == pytest.approx(there) and there <= 0.1 < beyond


def test_a_wound_shortens_the_time_until_someone_is_impaired():
    # Eld 8 makes the roll Mycket Svår: three successes on six dice, where one would do.
    scene, affected = Scene(name="x", steps=[Privation(intervals=3)]), RULEBOOK.chapter("privation").risks
    fails = sum(comb(6, hits) * 0.25**hits * 0.75 ** (6 - hits) for hits in range(3))
    [stretch] = own_limit(Plan(party=[BURNT]), scene, 0, affected["affected"], 0.9).stretches
    assert (stretch.high, stretch.risk_at_high) == (1, pytest.approx(fails))


def test_a_question_stops_between_its_values_and_goes_on_from_there(monkeypatch):
    plan = Plan(party=[Character(name="A", fysik=2, smidighet=1, vilja=4)])
    scene, heights, stops = Scene(name="x", steps=[Fall(height=4.3)]), [], []
    monkeypatch.setattr(
        Fall, "exposure", lambda rule, plain=Fall.exposure: heights.append(rule.height) or plain(rule)
    )
    while len(stops) < 100:
        try:
            with for_at_most(0):
                [stretch] = party_limit(plan, scene, 0, "dead", 0.1).stretches
            break
        except OutOfTime:
            stops.append(len(heights))
    assert len(heights) > 10 and stops == [*range(1, len(heights) + 1)]
    assert stretch.risk_at_high == pytest.approx(
        dead(rule="fall", height=stretch.high, fysik=2, smidighet=1, vilja=4)
    )


def test_a_rule_with_stress_played_is_asked_in_pieces_that_give_the_whole_sweep():
    fire, stops = Fire(size="hearth", fysik=2, vilja=1, rounds_after=1, strain="played"), 0
    while True:
        try:
            with for_at_most(0):
                pieces = sweep_of(fire, "rounds", range(1, 10))
            break
        except OutOfTime:
            stops += 1
    assert stops == 2
    for found, whole in zip(pieces, fire.sweep("rounds", range(1, 10)), strict=True):
        assert dict(found["condition"]) == pytest.approx(dict(whole["condition"]))


def test_a_limit_of_the_condition_leaves_counted_stress_out(monkeypatch):
    fire = Fire(size="hearth", skydd=2, vilja=4)
    monkeypatch.setattr("rpgrules.engine.planner.MOST_LINKS", 1)
    counted, plain = (
        safe_limit(rule, "condition", "dead", 0.1) for rule in (fire.replace(strain="counted"), fire)
    )
    assert counted._replace(risks={}) == plain._replace(risks={})
    # With Stress counted, hopeless numbers of rounds are not tried.
    assert counted.risks == pytest.approx({n: plain.risks[n] for n in counted.risks}, abs=1e-12)


@pytest.mark.parametrize("play", [{"strain": "played"}, {"spend": "best", "momentum": 3}])
@pytest.mark.parametrize("outcome", ["wounded", "dead"])
def test_stays_that_are_ruled_out_untried_change_no_answer(play, outcome):
    fire, rounds = Fire(size="torch", fysik=1, vilja=1, rounds_after=2, **play), range(1, 121)
    risks = [odds["condition"].at_least(outcome) for odds in fire.sweep("rounds", rounds)]
    for most_risk in (0, 0.1, 0.6, 1):
        found = safe_limit(fire, "condition", outcome, most_risk)
        every = limit_of(rounds, risks, most_risk, main_range(fire))
        assert found.stretches == [pytest.approx(stretch) for stretch in every.stretches]
        assert (found.safest, found.least_risk) == pytest.approx((every.safest, every.least_risk))


def test_a_limit_tries_no_stay_that_the_fire_alone_makes_too_dangerous(monkeypatch):
    tried, sweep = [], Fire.sweep

    def noting(rule, key, values):
        tried.extend(values if rule.needs_planner else ())
        return sweep(rule, key, values)

    monkeypatch.setattr(Fire, "sweep", noting)
    fire = Fire(size="hearth", skydd=1, fysik=2, vilja=1, rounds_after=1)
    safe_limit(fire.replace(strain="played"), "condition", "dead", 0.1)
    inside = [dead(**fire.to_dict() | {"rounds": n, "rounds_after": 0}) for n in sorted(set(tried))]
    assert inside[-2] <= 0.1 < inside[-1]


@pytest.mark.parametrize("strain", ["counted", "played"])
def test_the_condition_alone_needs_no_odds_of_stress(strain):
    fire = Fire(size="hearth", fysik=1, vilja=2, rounds_after=2, spend="best", momentum=2, strain=strain)
    whole, enough = fire.odds(), fire.enough_for("condition").odds()
    assert "breakdown" in whole and "breakdown" not in enough
    assert dict(enough["condition"]) == pytest.approx(dict(whole["condition"]))
    assert fire.enough_for("breakdown") == fire


@pytest.mark.parametrize("strain", ["counted", "played"])
def test_the_days_of_healing_need_no_odds_of_stress(strain):
    keys = {
        "fysik": 1,
        "vilja": 2,
        "stress": 2,
        "hospital": 4,
        "spend": "best",
        "momentum": 2,
        "strain": strain,
    }
    healing = RULEBOOK.scenario({"rule": "healing", "steps": "damage value=4", **keys})
    whole, enough = healing.odds(), healing.enough_for("days").odds()
    assert whole["breakdown"] > 0 and "breakdown" not in enough
    assert dict(enough["days"]) == pytest.approx(dict(whole["days"]))
    assert enough["permanent_loss"] == pytest.approx(whole["permanent_loss"])


@pytest.mark.parametrize("strain", ["counted", "played"])
@pytest.mark.parametrize(("step", "values"), [(0, (2, 9, 30)), (1, (1, 2, 3))])
def test_the_risk_of_cracking_is_that_of_the_chain_with_its_dead(strain, step, values):
    """The question reads the Stress that is left, where a chain marks each Sammanbrott as it comes."""
    steps = [Fall(height=4), Fire(size="torch", rounds=1, rounds_after=1)]
    body = {"fysik": 2, "vilja": 2, "stress": 4}
    scene = Scene(name="A", steps=steps, strain_played=strain == "played")
    found = breakdown_risks(Plan(party=[Character(name="Ada", **body)]), scene, step, values)
    for value, risk in zip(values, found, strict=True):
        steps[step] = steps[step].at(main_key(steps[step]), value)
        odds = Chain(steps=steps, strain=strain, **body).odds()
        assert risk == pytest.approx(odds["breakdown"] + odds["condition"]["dead"])


def test_the_question_rolls_an_ambush_with_strid():
    """One more Stress is a Sammanbrott. A Soldat takes a level off, and rolls Vilja 2 + Strid 5."""
    plan = Plan(party=[Character(name="Ada", strid=5, vilja=2, stress=3, expertise="Soldat")])
    risks = breakdown_risks(plan, Scene(name="A", steps=[Chockslag(event="ambush")]), 0, (1, 2))
    assert list(risks) == pytest.approx([0, 0.75**7])


@pytest.mark.parametrize(
    ("before", "member"),
    [([], {"impaired": True}), ([Sedative(drug="chloroform")], {}), ([], BURNT.to_dict())],
)
@pytest.mark.parametrize(
    "shape", [lambda fall: fall, lambda fall: Trial(first="list", second="list", otherwise=[fall])]
)
def test_the_answer_does_not_depend_on_the_value_that_the_step_has_now(before, member, shape):
    """A fall of 0 m has no roll to tumble, which a higher one has."""
    plan = Plan(party=[Character.from_dict({"name": "Eva"} | member)])
    flat, high = (
        Scene(name="x", steps=[*before, shape(Fall(height=m))], strain_played=True) for m in (0, 16)
    )
    assert final_risks(plan, flat, len(before), [0, 16]) == pytest.approx(
        [deaths(plan, flat).anyone, deaths(plan, high).anyone]
    )


def test_a_sweep_from_a_time_with_no_rolls_hinders_those_of_longer_ones():
    fire = Fire(size="hearth", rounds_after=0, impaired=True)
    for odds in fire.sweep("rounds_after", [0, 6]):
        assert dict(odds["condition"]) == pytest.approx(dict(odds.rule.odds()["condition"]))
