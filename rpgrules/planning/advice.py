"""What would help most in a scene, and how far each ruling moves the answer."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from rpgrules.core.kinds import Choice
from rpgrules.core.parameters import Helps
from rpgrules.planning.medic import antidote_can_matter, full_help, who_presses
from rpgrules.planning.party_odds import Deaths, at_least_one, at_risk, death_by_help, deaths
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces.rulings import Rulings

DOCTOR = Character(name="doctor", analys=4, sinnen=4, smidighet=4, expertise="Läkare")
"""An outsider who stays out of danger and brings a doctor's bag."""
MORE_SKYDD = 2
SOONEST_HELP = 1
NEAR_HOSPITAL = 10
# Chances that agree to a hundredth of a percentage point are ranked by expected deaths.
_RANKED_DIGITS = 4


class Toll(NamedTuple):
    """Deaths when the aftermath ends."""

    anyone: float
    expected: float

    @staticmethod
    def of(dead: Deaths) -> "Toll":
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
    now, alternatives = Toll.of(deaths(plan, scene)), list(_alternatives(scene))
    found = []
    for key, in_use, other in alternatives:
        toll = Toll.of(deaths(plan, other))
        found.append(Measure(key, True, toll, now) if in_use else Measure(key, False, now, toll))
    brings_antidote = {"doctor": scene.antidote and bool(scene.medic)}
    if antidote_can_matter(scene) and not scene.medic:
        brings_antidote["doctor_with_antidote"] = True
    for key, antidote in brings_antidote.items():
        (dead,) = deaths_with_doctor(plan, scene.replace(antidote=antidote), [SOONEST_HELP])
        found.append(Measure(key, False, now, Toll.of(dead)))
    return sorted(
        found, key=lambda m: (round(m.saves.anyone, _RANKED_DIGITS), m.saves.expected), reverse=True
    )


def switched_rulings(plan: Plan, scene: Scene) -> list[Switched]:
    """For the rulings that concern the scene's hazards."""
    keys = [key for key in Rulings.parameters if any(key in step.rulings for step in scene.steps)]
    found = []
    for key in keys:
        kind = Rulings.parameters[key].kind
        readings: Sequence[str | bool] = kind.options if isinstance(kind, Choice) else (False, True)
        other = next(reading for reading in readings if reading != getattr(plan.rulings, key))
        switched = plan.replace(rulings=plan.rulings.replace(**{key: other}))
        found.append(Switched(key, other, Toll.of(deaths(switched, scene))))
    return found


def deaths_with_doctor(plan: Plan, scene: Scene, minutes: Sequence[int]) -> list[Deaths]:
    """With `DOCTOR` in the medic's place. The medic becomes a patient, but is no nearer the hazards."""
    attended = scene.replace(kit="doctors_bag")
    helps = [full_help(DOCTOR, attended.replace(help_after=minute)) for minute in minutes]
    patients, chances = at_risk(plan, scene), {}
    for patient in patients:
        chances[patient.name] = death_by_help(plan, scene, patient, helps)
    by_time = [{name: dies[help] for name, dies in chances.items()} for help in helps]
    return [Deaths(each, at_least_one(each.values())) for each in by_time]


def precautions(scene: Scene) -> dict[str, Helps]:
    return {key: p.helps for step in scene.steps for key, p in step.parameters.items() if p.helps}


def _alternatives(scene: Scene) -> Iterator[tuple[str, bool, Scene]]:
    """A measure, whether it is in use, and the scene with that turned round."""
    for key, helps in precautions(scene).items():
        has_it = [key in step.parameters and step.parameters[key].helps == helps for step in scene.steps]
        in_use = all(getattr(step, key) != helps.without for step in compress(scene.steps, has_it))
        other = helps.without if in_use else helps.with_it
        steps = [step.at(key, other) if has else step for step, has in zip(scene.steps, has_it, strict=True)]
        yield key, in_use, scene.replace(steps=steps)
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
        if antidote_can_matter(scene):
            yield "antidote", scene.antidote, scene.replace(antidote=not scene.antidote)
        if scene.help_after > SOONEST_HELP:
            yield "help_after", False, scene.replace(help_after=SOONEST_HELP)
