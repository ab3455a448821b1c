"""Every kind of question, by the page that teaches it."""

import secrets
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple, Self, TypeVar

from rpgrules.errors import InputError, quoted
from rpgrules.parameters import Range
from rpgrules.practice import care_questions as care
from rpgrules.practice import hazard_questions as hazard
from rpgrules.practice import hit_questions as hit
from rpgrules.practice import omen_questions as omen
from rpgrules.practice import points_questions as points
from rpgrules.practice import riket_scenes as scenes
from rpgrules.practice.question import SEEDS, Dealer, NotInThisRoll, Question
from rpgrules.ui.practice import words

S = TypeVar("S")
Kind = Callable[[Dealer], Question]
_CANDIDATES = 20


def _kinds(scene: Callable[[Dealer], S], **askers: Callable[[S], Question]) -> dict[str, Kind]:
    def kind(ask: Callable[[S], Question]) -> Kind:
        return lambda dealer: ask(scene(dealer))

    return {name: kind(ask) for name, ask in askers.items()}


TOPICS: dict[str, dict[str, Kind]] = {
    "basics": _kinds(scenes.check, needed=hit.needed, success=hit.success, effect=hit.effect)
    | _kinds(scenes.blow, damage=hit.damage, condition=hit.condition),
    "critical": _kinds(scenes.blow_on_armour, hit=hit.critical)
    | _kinds(scenes.blow_on_the_ladder, row=hit.row, ladder=hit.ladder),
    "fall": _kinds(
        scenes.fall,
        lengths=hazard.lengths,
        tumble=hazard.tumble,
        damage=hit.damage,
        row=hit.row,
        condition=hit.condition,
    ),
    "fire": _kinds(scenes.fire, damage=hit.damage, ignites=hazard.ignites, flames=hazard.flames),
    "explosion": _kinds(
        scenes.explosion, value=hazard.blast_value, damage=hit.damage, row=hit.row, condition=hit.condition
    ),
    "poison": _kinds(scenes.poison, value=hazard.poison_value, damage=hit.damage, table=hazard.poison_table),
    "sedative": _kinds(scenes.sedative, threshold=hazard.dying_threshold, effect=hazard.drug_effect)
    | _kinds(scenes.measured_sedative, dosing=hazard.dosing),
    "privation": _kinds(scenes.privation, endures=hazard.endures, needed=hazard.next_difficulty),
    "drowning": _kinds(
        scenes.drowning, breath=hazard.breath, round=hazard.first_damage, damage=hazard.choking
    ),
    "rescue": _kinds(scenes.rescue, survival=hazard.survival)
    | _kinds(scenes.coming_treatment, needed=hazard.care_needed)
    | _kinds(scenes.treatment, treated=hazard.treated)
    | _kinds(care.bleeding, pressure=care.pressure)
    | _kinds(care.stabbing, wound=care.wound)
    | _kinds(care.poisoning, antidote=care.antidote),
    "radiation": _kinds(
        scenes.radiation, hourly=hazard.hourly_dose, hour=hazard.injury_hour, value=hazard.injury_value
    ),
    "cancer": _kinds(scenes.cancer, dice=hazard.yearly_dice, prognosis=hazard.prognosis),
    "complication": _kinds(omen.attempt, level=omen.level, complicated=omen.complicated)
    | _kinds(omen.careful_attempt, lowered=omen.lowered)
    | _kinds(omen.npc_attempt, npc=omen.npc_level)
    | _kinds(omen.research, hidden=omen.misinformed),
    "opposed": _kinds(
        omen.contest, penalty=omen.penalty, outcome=omen.attack_outcome, level=omen.attack_level
    ),
    "points": {
        "meeting": points.meeting,
        "saving": points.saving,
        "spending": points.spending,
        "morkvitner": points.morkvitner,
    },
}


class Card(NamedTuple):
    """Names one question. As text it is the link parameter."""

    topic: str
    kind: str
    seed: int

    def __str__(self) -> str:
        return "-".join(map(str, self))

    @classmethod
    def read(cls, text: str) -> Self:
        with suppress(ValueError):
            topic, kind, number = text.strip().lower().split("-")
            seed = Range(0, SEEDS).read("question", number)
            if kind in TOPICS.get(topic, ()) and seed is not None:
                return cls(topic, kind, int(seed))
        raise InputError(words.NO_SUCH_QUESTION.fill(value=quoted(text)), "question")

    def question(self) -> Question:
        """Plays several honest rolls and picks among their cases, so that the rare ones come up often."""
        dealer, kind = Dealer(self.seed), TOPICS[self.topic][self.kind]
        cases: dict[Hashable, Question] = {}
        tries = 0
        while tries < _CANDIDATES or not cases:
            tries += 1
            with suppress(NotInThisRoll):
                question = kind(dealer)
                cases.setdefault(question.case, question)
        return dealer.pick(cases.values())


def draw(topic: str | None, after: Card) -> Card:
    """A random card of one topic or of any, never of the same kind twice running."""
    topic = topic or secrets.choice(list(TOPICS))
    kinds = [kind for kind in TOPICS[topic] if (topic, kind) != (after.topic, after.kind)]
    return Card(topic, secrets.choice(kinds), secrets.randbelow(SEEDS))
