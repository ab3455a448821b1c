"""Situations and questions about care, played out in a real aftermath."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rpgrules.engine.trace import Step
from rpgrules.planning.aftermath import Aftermath
from rpgrules.practice.asking import about_steps
from rpgrules.practice.question import Dealer, NotInThisRoll, Question, Scene
from rpgrules.riket.critical_row import Row
from rpgrules.riket.critical_tables import TABLES
from rpgrules.riket.harm import HEAVY
from rpgrules.riket.hit import Damage
from rpgrules.riket.poison import Poison
from rpgrules.text import Text
from rpgrules.text import practice_care as words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import amount, joined
from rpgrules.text.practice_scenes import MEDICS


def _scene(
    dealer: Dealer, situation: Sequence[Text | None], help_after: int = 1, **values: Any
) -> Scene[Aftermath]:
    """It ends with the first treatment roll, and its patient is too tough for KP-chock to come into it."""
    dice = dealer.number(6, 10)
    rule = Aftermath(
        fysik=5,
        vilja=5,
        help_after=help_after,
        hospital=help_after + 1,
        medicine_dice=dice,
        surgery_dice=dice,
        **values,
    )
    return Scene(dealer, rule, joined([*situation]))


def bleeding(dealer: Dealer) -> Scene[Aftermath]:
    flow, pressure = dealer.pick(("heavy", "heavy", "light")), dealer.pick(words.PRESSING)
    minutes = dealer.number(1, 2 if pressure == "nobody" else 3)
    situation = [words.BLEEDS[flow].fill(minutes=amount(minutes, "minutes")), words.PRESSING[pressure]]
    return _scene(dealer, situation, minutes, steps=[Damage(value=0)], bleeding=flow, pressure=pressure)


def stabbing(dealer: Dealer) -> Scene[Aftermath]:
    state, expertise = dealer.pick(("stable", "stable", "dying")), dealer.one_in(2)
    situation = [words.STABBED, words.DYING_ALREADY if state == "dying" else None, MEDICS[expertise]]
    return _scene(
        dealer, situation, steps=[Damage(value=10, table="stick")], state=state, expertise=expertise
    )


def poisoning(dealer: Dealer) -> Scene[Aftermath]:
    antidote, expertise = not dealer.one_in(3), dealer.one_in(2)
    situation = [words.POISONED, words.ANTIDOTES[antidote], MEDICS[expertise]]
    return _scene(dealer, situation, steps=[Poison(poison="cyanide")], antidote=antidote, expertise=expertise)


def pressure(scene: Scene[Aftermath]) -> Question:
    steps = scene.steps("bleeds", "pressure")
    lost = sum(step.facts["damage"] for step in steps)
    case = (scene.rule.bleeding == "heavy") and scene.rule.pressure
    return _unlinked(about_steps(scene, words.PRESSURE, lost, steps, case=case, told=()))


def wound(scene: Scene[Aftermath]) -> Question:
    row, told = _dying_patient(scene)
    # A dying row on top of earlier dying would blur which cause is treated.
    if row.bleeding != HEAVY or bool(row.grade) == (scene.rule.state == "dying"):
        raise NotInThisRoll
    step, sheet = scene.first("treatment"), scene.roll["sheet"]
    options = {
        f"{state}_{flow}": outcome.fill(state=name_of("state", state))
        for flow, outcome in words.PATIENTS.items()
        for state in ("stable", "dying", "acute")
    }
    answer, case = f"{sheet['state']}_{sheet['bleeding']}", (step.facts["of"], step.facts["success"])
    return _unlinked(about_steps(scene, words.WOUND, answer, [step], case=case, options=options, told=told))


def antidote(scene: Scene[Aftermath]) -> Question:
    row, told = _dying_patient(scene)
    if not (row.care and row.care.antidote):
        raise NotInThisRoll
    steps = scene.steps("treatment")
    answer = str(steps[0].facts["needed"]) if steps else "none"
    question = about_steps(scene, words.ANTIDOTE, answer, steps, options=words.NEEDS, told=told)
    return replace(_unlinked(question), thrown=())


def _dying_patient(scene: Scene[Aftermath]) -> tuple[Row, list[Step]]:
    """The critical row, and the steps that tell of it and of the patient's state when help comes."""
    hit, rolls = scene.first("critical"), scene.steps("survival")
    if not rolls or rolls[-1].facts["state"] not in ("dying", "acute"):
        raise NotInThisRoll
    return TABLES[hit.facts["table"]].rows[hit.facts["row"]], [hit, rolls[-1]]


def _unlinked(question: Question) -> Question:
    """No page opens an aftermath from a link."""
    return replace(question, link={})
