"""What would help most in a scene, and how far each ruling moves the answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rpgrules.core.errors import InputError
from rpgrules.core.kinds import Choice
from rpgrules.core.parameters import Helps
from rpgrules.planning.cast import hazards_in
from rpgrules.planning.medic import antidote_can_matter, full_help, who_presses
from rpgrules.planning.ordeal import ordeal_of
from rpgrules.planning.party_odds import (
    PartyChance,
    at_least_one,
    at_risk,
    death_by_help,
    deaths,
    exposed,
    without_dead_medic,
)
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.pieces.rulings import Rulings
from rpgrules.riket.pieces.traits import ABILITIES, FALTKIRURG, IRON_WILL
from rpgrules.riket.trial.rule import Trial

DOCTOR = Character(name="doctor", analys=4, sinnen=4, smidighet=4, expertise="Läkare")
"""An outsider who stays out of danger and brings a doctor's bag."""
MORE_SKYDD = 2
SOONEST_HELP = 1
NEAR_HOSPITAL = 10
STRESS_FOR_FOKUS = 1
MOST_MOMENTUM = 5
# Chances that agree to a hundredth of a percentage point are ranked by expected deaths.
_RANKED_DIGITS = 4


class Toll(NamedTuple):
    """PartyChance when the aftermath ends."""

    anyone: float
    expected: float

    @staticmethod
    def of(dead: PartyChance) -> "Toll":
        return Toll(dead.anyone, sum(dead.each.values()))


class Measure(NamedTuple):
    key: str
    in_use: bool
    without: Toll
    with_it: Toll

    @property
    def saves(self) -> Toll:
        return Toll(self.without.anyone - self.with_it.anyone, self.without.expected - self.with_it.expected)


class Switched(NamedTuple):
    """A ruling's other reading."""

    key: str
    value: str | bool
    toll: Toll


def measures(plan: Plan, scene: Scene) -> list[Measure]:
    """Each measure by itself, the one that saves most first."""
    scene = without_dead_medic(plan, scene)
    now, alternatives = Toll.of(deaths(plan, scene)), list(_alternatives(plan, scene))
    found = []
    for key, in_use, other in alternatives:
        found.append(_measure(key, in_use, now, Toll.of(deaths(plan, other))))
    brings_antidote = {"doctor": scene.antidote and bool(scene.medic)}
    if antidote_can_matter(plan, scene) and not scene.medic:
        brings_antidote["doctor_with_antidote"] = True
    for key, antidote in brings_antidote.items():
        (dead,) = deaths_with_doctor(plan, scene.replace(antidote=antidote), [SOONEST_HELP])
        found.append(Measure(key, False, now, Toll.of(dead)))
    return _ranked(found)


def fokus_measures(plan: Plan, scene: Scene) -> tuple[list[Measure], list[Measure]]:
    """Fokus itself and what else helps when it is spent, then those that are too much to work out.

    An ability's key is its name.
    """
    scene = without_dead_medic(plan, scene)
    now = Toll.of(deaths(plan, scene, "best"))
    found = [Measure("fokus", False, Toll.of(deaths(plan, scene)), now)]
    refused = []
    for key, in_use, others, other in _fokus_alternatives(plan, scene):
        try:
            found.append(_measure(key, in_use, now, Toll.of(deaths(others, other, "best"))))
        except InputError:
            refused.append(_measure(key, in_use, now, now))
    return _ranked(found), refused


def _measure(key: str, in_use: bool, now: Toll, turned: Toll) -> Measure:
    return Measure(key, True, turned, now) if in_use else Measure(key, False, now, turned)


def _ranked(found: list[Measure]) -> list[Measure]:
    return sorted(
        found, key=lambda m: (round(m.saves.anyone, _RANKED_DIGITS), m.saves.expected), reverse=True
    )


def switched_rulings(plan: Plan, scene: Scene) -> list[Switched]:
    """For the rulings that concern the scene's hazards."""
    keys = [key for key in Rulings.parameters if any(key in step.rulings for step in hazards_in(scene.steps))]
    found = []
    for key in keys:
        kind = Rulings.parameters[key].kind
        readings: Sequence[str | bool] = kind.options if isinstance(kind, Choice) else (False, True)
        other = next(reading for reading in readings if reading != getattr(plan.rulings, key))
        switched = plan.replace(rulings=plan.rulings.replace(**{key: other}))
        found.append(Switched(key, other, Toll.of(deaths(switched, scene))))
    return found


def deaths_with_doctor(plan: Plan, scene: Scene, minutes: Sequence[int]) -> list[PartyChance]:
    """With `DOCTOR` in the medic's place. The medic becomes a patient, but is no nearer the hazards."""
    attended = scene.replace(kit="doctors_bag")
    helps = [full_help(DOCTOR, attended.replace(help_after=minute), plan.book) for minute in minutes]
    patients, chances = at_risk(plan, scene), {}
    for patient in patients:
        ordeal = ordeal_of(plan, scene, patient).replace(tended=True)
        chances[patient.name] = death_by_help(patient.name, ordeal, helps)
    by_time = [{name: dies[help] for name, dies in chances.items()} for help in helps]
    return [PartyChance(each, at_least_one(each.values())) for each in by_time]


def precautions(scene: Scene) -> dict[str, Helps]:
    return {key: p.helps for step in hazards_in(scene.steps) for key, p in step.parameters.items() if p.helps}


def _alternatives(plan: Plan, scene: Scene) -> Iterator[tuple[str, bool, Scene]]:
    """A measure, whether it is in use, and the scene with that turned round."""
    for key, helps in precautions(scene).items():
        helped = [step for step in hazards_in(scene.steps) if _has(step, key, helps)]
        values = {getattr(step, key) for step in helped}
        # One that comes in degrees can be both in use and worth more of.
        turns = [(True, helps.without)] * (helps.without not in values)
        turns += [(False, helps.with_it)] * (values != {helps.with_it})
        for in_use, other in turns:
            yield key, in_use, scene.replace(steps=[_set(step, key, helps, other) for step in scene.steps])
    if any(cast.helpers for cast in scene.casts):
        yield "helpers", True, scene.replace(casts=[cast._replace(helpers=()) for cast in scene.casts])
    if Scene.parameters["extra_skydd"].kind.read("extra_skydd", more := scene.extra_skydd + MORE_SKYDD):
        yield "more_skydd", False, scene.replace(extra_skydd=more)
    if scene.extra_skydd:
        yield "extra_skydd", True, scene.replace(extra_skydd=0)
    if scene.hospital > NEAR_HOSPITAL:
        yield "hospital", False, scene.replace(hospital=NEAR_HOSPITAL)
    if scene.pressure != "anyone":
        yield "pressure_at_once", False, scene.replace(pressure="anyone")
    if who_presses(scene) != "nobody":
        yield "pressure", True, scene.replace(pressure="nobody")
    if scene.medic:
        # The medic stays where they are, and only comes too late to treat anyone.
        yield "medic", True, scene.replace(help_after=scene.hospital)
        yield "medic_safe", scene.medic_safe, scene.replace(medic_safe=not scene.medic_safe)
        has_bag = scene.kit == "doctors_bag"
        yield "kit", has_bag, scene.replace(kit="none" if has_bag else "doctors_bag")
        if antidote_can_matter(plan, scene):
            yield "antidote", scene.antidote, scene.replace(antidote=not scene.antidote)
        if scene.help_after > SOONEST_HELP:
            yield "help_after", False, scene.replace(help_after=SOONEST_HELP)


def _has(step: Hazard, key: str, helps: Helps) -> bool:
    return key in step.parameters and step.parameters[key].helps == helps


def _set(step: Hazard, key: str, helps: Helps, value: object) -> Hazard:
    if isinstance(step, Trial):
        return step.replace(otherwise=[_set(hazard, key, helps, value) for hazard in step.otherwise])
    return step.at(key, value) if _has(step, key, helps) else step


def _fokus_alternatives(plan: Plan, scene: Scene) -> Iterator[tuple[str, bool, Plan, Scene]]:
    """Each ability that the party has is taken away, and two that it lacks are tried."""
    if scene.momentum < MOST_MOMENTUM:
        yield "momentum", False, plan, scene.replace(momentum=scene.momentum + 1)
    budget = 0 if scene.stress_budget else STRESS_FOR_FOKUS
    yield (
        "stress_budget",
        not budget,
        plan,
        scene.replace(stress_budget=budget),
    )
    would_use = {FALTKIRURG: [scene.medic], IRON_WILL: [member.name for member in exposed(plan, scene)]}
    for ability in ABILITIES:
        if any(ability in member.abilities for member in plan.party):
            party = [m.replace(abilities=[own for own in m.abilities if own != ability]) for m in plan.party]
            yield ability, True, plan.replace(party=party), scene
        elif any(names := would_use.get(ability, ())):
            party = [m.replace(abilities=[*m.abilities, *[ability] * (m.name in names)]) for m in plan.party]
            yield ability, False, plan.replace(party=party), scene
