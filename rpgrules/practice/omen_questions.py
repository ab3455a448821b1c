"""Situations and questions in Komplikationer."""

from dataclasses import replace
from typing import Any

from rpgrules.engine.trace import Step
from rpgrules.omen.mishap import Mishap
from rpgrules.omen.opposed import Opposed
from rpgrules.omen.success import BANDS, LEVELS, Complication
from rpgrules.practice.asking import about_steps
from rpgrules.practice.question import Dealer, Question, Scene, named
from rpgrules.text import practice_omen as words
from rpgrules.text.labels import joined

_LEVELS = named("level", LEVELS)


def attempt(dealer: Dealer, policy: str = "take") -> Scene[Complication]:
    values: dict[str, Any] = {"policy": policy, "die": dealer.pick(("1T10", "1T10", "2T10", "2T8"))}
    rule = Complication(value=dealer.number(2, 11), **values)
    situation = dealer.pick(words.NPC_ATTEMPTS if policy == "npc" else words.ATTEMPTS)
    return Scene(dealer, rule, situation, "value")


def careful_attempt(dealer: Dealer) -> Scene[Complication]:
    return attempt(dealer, "lower")


def npc_attempt(dealer: Dealer) -> Scene[Complication]:
    return attempt(dealer, "npc")


def contest(dealer: Dealer) -> Scene[Opposed]:
    rule = Opposed(
        value=dealer.number(7, 14),
        defender_value=dealer.number(2, 8),
        defender_policy=dealer.pick(("take", "lower")),
    )
    situation = joined([dealer.pick(words.CONTESTS), words.DEFENDERS[rule.defender_policy]])
    return Scene(dealer, rule, situation, "value", "defender_value", "penalty")


def research(dealer: Dealer) -> Scene[Mishap]:
    return Scene(dealer, Mishap(kind="knowledge"), words.RESEARCH)


def level(scene: Scene[Complication]) -> Question:
    step = scene.first("outcome")
    return about_steps(scene, words.LEVEL, _level_of(step), [step], options=_LEVELS)


def complicated(scene: Scene[Complication]) -> Question:
    return about_steps(scene, words.COMPLICATED, scene.roll["complication"], [scene.first("outcome")])


def lowered(scene: Scene[Complication]) -> Question:
    steps = [scene.first("outcome"), scene.first("choice")]
    return about_steps(scene, words.LOWERED, scene.roll["level"], steps, options=_LEVELS)


def npc_level(scene: Scene[Complication]) -> Question:
    step = scene.first("npc_choice")
    return about_steps(
        scene, words.NPC_LEVEL, step.facts["level"], [step], case=step.facts["keeps"], options=_LEVELS
    )


def misinformed(scene: Scene[Mishap]) -> Question:
    step = scene.first("hidden")
    # No link, since the page only reaches a mishap through a success roll.
    return replace(about_steps(scene, words.MISINFORMED, step.facts["misinformed"], [step]), link={})


def penalty(scene: Scene[Opposed]) -> Question:
    step = scene.first("penalty")
    question = about_steps(scene, words.PENALTY, step.facts["penalty"], [*scene.before(step), step])
    return replace(question, is_deduction=True)


def attack_outcome(scene: Scene[Opposed]) -> Question:
    step = scene.first("attack")
    case = scene.roll["defender_level"]
    return about_steps(scene, words.ATTACK_OUTCOME, step.facts["outcome"], [step], case=case)


def attack_level(scene: Scene[Opposed]) -> Question:
    step = scene.first("attack")
    return about_steps(scene, words.ATTACK_LEVEL, _level_of(step), [step], options=_LEVELS)


def _level_of(step: Step) -> str:
    band: int = step.facts["band"]
    return BANDS[band].level
