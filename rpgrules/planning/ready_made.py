"""Our own example party and scenes, and what a new step starts as."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from rpgrules.core.language import LANGUAGES, Language, Term, name_of
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook
from rpgrules.planning.medic import full_help
from rpgrules.planning.ordeal import on_their_feet, ordeal_of
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.chain.rule import is_step
from rpgrules.riket.character.character import Character, is_up
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.drowning.rule import Drowning
from rpgrules.riket.explosion.rule import Explosion
from rpgrules.riket.fall.rule import Fall
from rpgrules.riket.pieces.critical import SHOCK_CARE
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.trial.rule import Trial

EXAMPLE_PARTY = (
    Character(name="Järven", fysik=5, smidighet=2, vilja=3, skydd=1, analys=1, sinnen=2, faltmassig=True),
    Character(name="Vesslan", fysik=2, smidighet=5, vilja=3, analys=2, sinnen=3),
    Character(name="Ugglan", fysik=2, smidighet=3, vilja=4, analys=4, sinnen=3, expertise="Läkare"),
    Character(name="Skatan", fysik=3, smidighet=3, vilja=4, analys=3, sinnen=2),
)
_MIXED: dict[Term, Sequence[Rule]] = {
    Term("window", "Smällen, fönstret och floden", "The blast, the window and the river"): (
        Explosion(charge="dynamite", distance=10),
        Fall(height=9, surface="water"),
        Drowning(rounds=5, exertion=True),
    ),
    Term("sinking_car", "Bilen går genom isen", "The car goes through the ice"): (
        Damage(value=2),
        Drowning(rounds=12),
    ),
    Term("car_bomb", "Bilbomb och glasregn", "Car bomb and falling glass"): (
        Explosion(charge="car_bomb", distance=20, cover=True),
        Damage(value=2, table="stick"),
    ),
    Term("church_wall", "Över kyrkmuren", "Over the church wall"): (
        Trial(difficulty="hard", otherwise=[Fall(height=8)]),
    ),
}
"""The scenes that have more than one hazard. The others are in their hazard's chapter."""
_SHOWN_AT_FIRST = ("grenade", "window", "roof")


@lru_cache(maxsize=8)
def ready_made_steps(book: Rulebook) -> dict[str, tuple[Hazard, ...]]:
    scenes = {name: steps for chapter in book.chapters for name, steps in chapter.scenes.items()} | _MIXED
    return {name: tuple(_by(book, step) for step in steps) for name, steps in scenes.items()}


@lru_cache(maxsize=8)
def new_steps(book: Rulebook) -> dict[str, Hazard]:
    hazards = (chapter for chapter in book.chapters if is_step(type(chapter.example)))
    return {chapter.name: _by(book, chapter.step or chapter.example) for chapter in hazards}


def _by(book: Rulebook, step: Rule) -> Hazard:
    return cast(Hazard, book.scenario(step.to_dict()))


def likely_medic(party: Sequence[Character]) -> str:
    """The first with a medical Expertis who can be a medic, or nobody."""
    return next((member.name for member in party if member.medical_expertise and can_treat(member)), "")


def best_medic(plan: Plan) -> str:
    """Of those on their feet. Nobody treats the medic, so it is one who has someone else to treat."""

    def merit(member: Character) -> tuple[int, ...]:
        scene = Scene(name=member.name, steps=())
        medic = full_help(member, scene, plan.book).given_to(ordeal_of(plan, scene, member)).medic
        needed = int(medic.difficulty(SHOCK_CARE))
        return is_of_help(plan, member.name), -needed, not member.in_danger, medic.medicine_dice

    best = max(filter(can_treat, on_their_feet(plan)), key=merit, default=None)
    return best.name if best else ""


def is_of_help(plan: Plan, name: str) -> bool:
    """Whether they are up, and someone else is dying or bleeding."""
    medic = plan.member(name)
    return bool(medic and is_up(medic)) and any(other.in_danger for other in plan.party if other != medic)


def can_treat(member: Character) -> bool:
    return bool(member.analys and member.sinnen) and member.state != "dead"


def new_scene(name: str, steps: Sequence[Hazard], party: Sequence[Character]) -> Scene:
    """With the help that the party can give. Where there are friends, one of them presses on a wound."""
    scene = Scene(name=name, steps=steps, medic=likely_medic(party))
    return scene.replace(pressure="anyone") if len(party) > 1 else scene


def ready_made(plan: Plan, lang: Language) -> dict[str, Scene]:
    scenes = ready_made_steps(plan.book)
    return {key: new_scene(name_of(key)(lang), steps, plan.party) for key, steps in scenes.items()}


def is_ready_made(plan: Plan, scene: Scene) -> bool:
    """Whether it is one of our scenes, with its name and steps untouched."""
    scenes = ready_made_steps(plan.book).items()
    return not any(own.to_dict() for own in scene.casts) and any(
        scene.steps == steps and scene.name in map(name_of(key), LANGUAGES) for key, steps in scenes
    )


def without_examples(plan: Plan) -> Plan:
    """Without the scenes that the page began with, unless their names or steps have been changed."""
    names = {
        name_of(key)(lang)
        for key in ready_made_steps(plan.book)
        if key in _SHOWN_AT_FIRST
        for lang in LANGUAGES
    }
    return plan.replace(scenes=[s for s in plan.scenes if not (s.name in names and is_ready_made(plan, s))])


@lru_cache(maxsize=4)
def example_plan(lang: Language, book: Rulebook) -> Plan:
    plan = Plan(party=EXAMPLE_PARTY, book=book)
    scenes = ready_made(plan, lang)
    return plan.replace(scenes=[scenes[key] for key in _SHOWN_AT_FIRST])
