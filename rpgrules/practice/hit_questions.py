"""Questions about a roll and about a hit, whatever dealt it."""

from rpgrules.practice.asking import about_rule, about_steps, worked
from rpgrules.practice.question import NotInThisRoll, Question, Scene, named
from rpgrules.riket.check import Check
from rpgrules.riket.critical_row import LAST_ROW
from rpgrules.riket.critical_tables import TABLES
from rpgrules.riket.harm import CONDITIONS
from rpgrules.riket.hazard import Hazard
from rpgrules.text import practice_prompts as prompts

CHARACTER = ("fysik", "vilja", "kp")


def needed(scene: Scene[Check]) -> Question:
    return about_rule(scene, prompts.NEEDED, scene.rule.needed)


def success(scene: Scene[Check]) -> Question:
    step = scene.first("check")
    margin = step.facts["successes"] - step.facts["needed"]
    return about_steps(
        scene, worked(prompts.SUCCESS, scene), step.facts["success"], [step], case=min(max(margin, -1), 1)
    )


def effect(scene: Scene[Check]) -> Question:
    step = scene.first("check")
    if not step.facts["success"]:
        raise NotInThisRoll
    return about_steps(scene, worked(prompts.EFFECT, scene), step.facts["effect"], [step])


def damage(scene: Scene[Hazard]) -> Question:
    step = scene.first("damage")
    if not step.faces:
        raise NotInThisRoll
    armoured = scene.rule.replace(skydd=1).roll(scene.roll.seed)
    skydd_counts = any(hit.facts["skydd"] for hit in armoured.steps if hit.label == "damage")
    prompt = prompts.DAMAGE if skydd_counts else prompts.DAMAGE_PAST_SKYDD
    case = (min(step.facts["successes"], 2), step.facts["twelves"] > 0)
    keys = CHARACTER if scene.rule.kp else ()
    return about_steps(scene, prompt, step.facts["damage"], [step], case=case, keys=keys)


def critical(scene: Scene[Hazard]) -> Question:
    step = scene.first("damage")
    case = (step.facts["twelves"] > 0, step.facts["damage"] > 0)
    return about_steps(scene, prompts.CRITICAL, scene.roll["critical"], [step], case=case)


def row(scene: Scene[Hazard]) -> Question:
    step = scene.first("critical")
    if step.facts["row"] == LAST_ROW:  # The last row stands for several sums.
        raise NotInThisRoll
    steps = [scene.first("damage"), step]
    return about_steps(scene, prompts.ROW, step.facts["row"], steps, case=step.facts["bonus"])


def condition(scene: Scene[Hazard]) -> Question:
    step = scene.first("harm")
    limits = scene.rule.kp_limits
    case = "at a limit" if step.facts["kp"] in limits else step.facts["condition"]
    rulings = ["same_blow"] * bool(scene.steps("critical"))
    return about_steps(
        scene,
        prompts.CONDITION,
        step.facts["condition"],
        [step],
        case=case,
        options=named("condition", CONDITIONS),
        keys=(*CHARACTER, "state", *rulings),
    )


def ladder(scene: Scene[Hazard]) -> Question:
    facts = scene.first("critical").facts
    if not TABLES[facts["table"]].rows[facts["row"]].grade or facts["row"] == LAST_ROW:
        raise NotInThisRoll
    return condition(scene)
