"""Questions that belong to one hazard."""

from rpgrules.practice.asking import about_rule, about_steps, worked
from rpgrules.practice.hit_questions import CHARACTER
from rpgrules.practice.question import NotInThisRoll, Question, Scene, named
from rpgrules.riket.cancer import Cancer
from rpgrules.riket.critical_tables import TABLES
from rpgrules.riket.drowning import Drowning
from rpgrules.riket.explosion import Explosion
from rpgrules.riket.fall import Fall
from rpgrules.riket.fire import IGNITING_KP, Fire
from rpgrules.riket.harm import LADDER
from rpgrules.riket.poison import Poison
from rpgrules.riket.privation import Privation
from rpgrules.riket.radiation import Radiation
from rpgrules.riket.rescue import Rescue
from rpgrules.riket.sedative import EFFECTS, Sedative
from rpgrules.text import practice_prompts as prompts
from rpgrules.text.narration import PROGNOSES


def lengths(scene: Scene[Fall]) -> Question:
    return about_rule(scene, prompts.LENGTHS, scene.rule.lengths, case=scene.rule.surface)


def tumble(scene: Scene[Fall]) -> Question:
    step = scene.first("tumble")
    facts = step.facts
    case = (facts["counted"] > 0, facts["counted"] < facts["successes"], scene.rule.surface == "water")
    return about_steps(
        scene,
        worked(prompts.TUMBLE, scene),
        facts["lengths"],
        [step],
        case=case,
        keys=("smidighet", *CHARACTER),
    )


def ignites(scene: Scene[Fire]) -> Question:
    hit = scene.first("damage")
    if scene.steps("critical"):
        raise NotInThisRoll
    case = min(max(hit.facts["damage"] - IGNITING_KP, -2), 1)
    return about_steps(scene, prompts.IGNITES, scene.roll["caught_fire"], [hit], case=case)


def flames(scene: Scene[Fire]) -> Question:
    step = scene.first("extinguish")
    told = scene.steps("harm")[:1] + scene.steps("ignited")
    return about_steps(scene, prompts.FLAMES, step.facts["flames"], [step], told=told)


def blast_value(scene: Scene[Explosion]) -> Question:
    rule = scene.rule
    return about_rule(
        scene, prompts.BLAST_VALUE, rule.damage_value, case=(rule.shrapnel, rule.confined, rule.cover)
    )


def poison_value(scene: Scene[Poison]) -> Question:
    return about_rule(scene, prompts.POISON_VALUE, scene.rule.damage_value, case=scene.rule.doses)


def poison_table(scene: Scene[Poison]) -> Question:
    step = scene.first("critical")
    return about_rule(
        scene, prompts.POISON_TABLE, step.facts["table"], options=named("table", TABLES), solution=[step]
    )


def dying_threshold(scene: Scene[Sedative]) -> Question:
    return about_rule(scene, prompts.DYING_THRESHOLD, scene.rule.dying_threshold, case=scene.rule.doses)


def dosing(scene: Scene[Sedative]) -> Question:
    step = scene.first("dosing")
    return about_steps(scene, prompts.DOSING, step.facts["dying"], [step], case=step.facts["successes"])


def drug_effect(scene: Scene[Sedative]) -> Question:
    step = scene.first("sedative")
    facts = step.facts
    case = (facts["effect"], step.faces[0] in (facts["asleep"], facts["dying"]))
    options = named("effect", EFFECTS)
    return about_steps(scene, prompts.DRUG_EFFECT, facts["effect"], [step], case=case, options=options)


def endures(scene: Scene[Privation]) -> Question:
    step = scene.first("privation")
    return about_steps(scene, prompts.ENDURES, not step.facts["stress"], [step])


def next_difficulty(scene: Scene[Privation]) -> Question:
    step = scene.steps("privation")[-1]
    return about_steps(scene, prompts.NEXT_DIFFICULTY, step.facts["needed"], [step])


def breath(scene: Scene[Drowning]) -> Question:
    return about_rule(scene, prompts.BREATH, scene.rule.breath, case=scene.rule.exertion)


def first_damage(scene: Scene[Drowning]) -> Question:
    held, hit = scene.first("held_breath"), scene.first("damage")
    _, tick = hit.time or ("", 0)
    return about_rule(scene, prompts.FIRST_DAMAGE, tick, case=scene.rule.exertion, solution=[held, hit])


def choking(scene: Scene[Drowning]) -> Question:
    if scene.steps("critical"):
        raise NotInThisRoll
    hits = scene.steps("damage")
    case = any(hit.facts["successes"] for hit in hits)
    return about_steps(scene, prompts.CHOKING, scene.roll["sheet"]["kp"], hits, case=case)


def survival(scene: Scene[Rescue]) -> Question:
    step = scene.first("survival")
    options = named("state", LADDER)
    return about_steps(
        scene, prompts.SURVIVAL, step.facts["state"], [step], case=step.facts["steps"], options=options
    )


def care_needed(scene: Scene[Rescue]) -> Question:
    return about_rule(scene, prompts.CARE_NEEDED, scene.rule.needed)


def treated(scene: Scene[Rescue]) -> Question:
    step = scene.first("treatment")
    return about_steps(scene, prompts.TREATED, step.facts["state"], [step], options=named("state", LADDER))


def hourly_dose(scene: Scene[Radiation]) -> Question:
    rule = scene.rule
    return about_rule(scene, prompts.HOURLY_DOSE, rule.hourly_dose, case=(rule.gas_mask, rule.suit > 0))


def injury_hour(scene: Scene[Radiation]) -> Question:
    step = scene.first("radiation_injury")
    if not step.time:
        raise NotInThisRoll
    return about_rule(scene, prompts.INJURY_HOUR, step.time[1], solution=[*scene.before(step), step])


def injury_value(scene: Scene[Radiation]) -> Question:
    step = scene.first("radiation_injury")
    return about_rule(scene, prompts.INJURY_VALUE, step.facts["dose"], solution=[*scene.before(step), step])


def yearly_dice(scene: Scene[Cancer]) -> Question:
    return about_rule(scene, prompts.YEARLY_DICE, len(scene.first("cancer").faces))


def prognosis(scene: Scene[Cancer]) -> Question:
    options = {str(twelves): name for twelves, name in enumerate(PROGNOSES)}
    answer = str(scene.roll["twelves"])
    return about_steps(scene, prompts.PROGNOSIS, answer, scene.steps("cancer"), options=options)
