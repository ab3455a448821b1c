"""Our own example party and scenes, and what a new step starts as."""

from collections.abc import Sequence

from rpgrules.planning.character import Character
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.drowning import Drowning
from rpgrules.riket.explosion import Explosion
from rpgrules.riket.fall import Fall
from rpgrules.riket.fire import Fire
from rpgrules.riket.hazard import Hazard
from rpgrules.riket.hit import Damage
from rpgrules.riket.poison import Poison
from rpgrules.riket.privation import Privation
from rpgrules.riket.radiation import Radiation
from rpgrules.riket.sedative import Sedative
from rpgrules.text import LANGUAGES, Language
from rpgrules.text.plan_scenes import READY_MADE_NAMES

EXAMPLE_PARTY = (
    Character(name="Järven", fysik=5, smidighet=2, vilja=3, skydd=1, analys=1, sinnen=2, faltmassig=True),
    Character(name="Vesslan", fysik=2, smidighet=5, vilja=3, analys=2, sinnen=3),
    Character(name="Ugglan", fysik=2, smidighet=3, vilja=4, analys=4, sinnen=3, expertise="Läkare"),
    Character(name="Skatan", fysik=3, smidighet=3, vilja=4, analys=3, sinnen=2),
)
READY_MADE: dict[str, tuple[Hazard, ...]] = {
    "grenade": (Explosion(charge="grenade", shrapnel=True, distance=12),),
    "window": (
        Explosion(charge="dynamite", distance=10),
        Fall(height=9, surface="water"),
        Drowning(rounds=5, exertion=True),
    ),
    "roof": (Fall(height=6, surface="hard"),),
    "archive": (Fire(size="hearth", rounds=2, rounds_after=6),),
    "sinking_car": (Damage(value=2), Drowning(rounds=12)),
    "reactor": (Radiation(intensity="moderate", hours=3),),
    "kidnapping": (Sedative(drug="chloroform", doses=2, dosing="layman"),),
    "banquet": (Poison(poison="arsenic"),),
    "blizzard": (Privation(intervals=6, harsh=True, kp_per_interval=2),),
    "car_bomb": (Explosion(charge="car_bomb", distance=20, cover=True), Damage(value=2, table="stick")),
}
_SHOWN_AT_FIRST = ("grenade", "window", "roof")
NEW_STEPS: dict[str, Hazard] = {
    step.name: step
    for step in (
        Fall(height=6),
        Fire(size="hearth"),
        Explosion(charge="dynamite", distance=10),
        Poison(poison="arsenic"),
        Sedative(drug="chloroform"),
        Privation(intervals=4),
        Drowning(rounds=10),
        Radiation(intensity="moderate", hours=2),
        Damage(value=3),
    )
}


def likely_medic(party: Sequence[Character]) -> str:
    """The first with a medical Expertis who can be a medic, or nobody."""
    return next((member.name for member in party if member.medical_expertise and can_treat(member)), "")


def can_treat(member: Character) -> bool:
    return bool(member.analys and member.sinnen) and member.state != "dead"


def new_scene(name: str, steps: Sequence[Hazard], party: Sequence[Character]) -> Scene:
    """With the help that the party can give. Where there are friends, one of them presses on a wound."""
    scene = Scene(name=name, steps=steps, medic=likely_medic(party))
    return scene.replace(pressure="anyone") if len(party) > 1 else scene


def ready_made(key: str, party: Sequence[Character], lang: Language) -> Scene:
    return new_scene(READY_MADE_NAMES[key](lang), READY_MADE[key], party)


def ready_made_key(scene: Scene) -> str | None:
    """Which of our scenes this is, while its name and steps are untouched."""
    for key, steps in READY_MADE.items():
        if scene.steps == steps and scene.name in map(READY_MADE_NAMES[key], LANGUAGES):
            return key
    return None


def example_plan(lang: Language) -> Plan:
    return Plan(party=EXAMPLE_PARTY, scenes=[ready_made(key, EXAMPLE_PARTY, lang) for key in _SHOWN_AT_FIRST])
