"""A character, a step and a scene's help, each in one line."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from rpgrules.core.kinds import Scenarios
from rpgrules.core.language import SETTING, Language, Text, joined, name_of
from rpgrules.core.numbers import NO_BREAK
from rpgrules.core.tables import Table
from rpgrules.core.units import amount
from rpgrules.display.settings import setting
from rpgrules.planning.cast import Cast, hazards_in, own_parameter
from rpgrules.planning.medic import antidote_can_matter, who_presses
from rpgrules.planning.party_odds import at_risk
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import plan_text
from rpgrules.planning.play_summary import play_summary
from rpgrules.riket.character.character import Character, is_up
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP, Hazard, starting_condition
from rpgrules.riket.pieces.words import FALTMASSIG
from rpgrules.riket.trial.rule import Trial
from rpgrules.ui.plan import scene_words as words
from rpgrules.ui.plan.answer_words import MEDIC_DEAD, MEDIC_OUT, NO_MEDIC, ONLY_PATIENT, TOO_LATE
from rpgrules.ui.sheet_changes import sheet_changes
from rpgrules.ui.words import SHORT_LABELS

_THE_ROLL = ("first", "second", "difficulty")
_MOST_NAMES = 4


def why_no_medic(plan: Plan, scene: Scene) -> Text | None:
    """None if the scene begins with a medic on their feet, who is not its only patient."""
    if not (medic := plan.member(scene.medic)):
        return NO_MEDIC
    if not is_up(medic):
        return (MEDIC_DEAD if medic.state == "dead" else MEDIC_OUT).fill(name=medic.name)
    return ONLY_PATIENT.fill(name=medic.name) if at_risk(plan, scene) == [medic] else None


def why_no_help(plan: Plan, scene: Scene) -> Text | None:
    return why_no_medic(plan, scene) or (TOO_LATE if scene.help_after >= scene.hospital else None)


def step_keys(step: Hazard) -> list[str]:
    """What a step sets: not the character, the rulings or a value that is not in use."""
    own = (key for key, parameter in step.parameters.items() if not isinstance(parameter.kind, Scenarios))
    return [key for key in own if key not in NOT_FOR_A_STEP and step.uses(key)]


def step_title(position: int, step: Hazard, lang: Language) -> str:
    return words.STEP(lang, number=position + 1, hazard=name_of(step.name_term))


def steps_summary(scene: Scene, lang: Language) -> str:
    steps = zip(scene.steps, scene.casts, strict=True)
    return " → ".join(step_summary(step, lang, cast) for step, cast in steps) or words.NO_HAZARD(lang)


def cast_summary(step: Hazard, cast: Cast, lang: Language) -> str:
    main = own_parameter(step).main
    own = (
        f"{name} {amount(value, main.unit)(lang) if main and main.unit != 'dice' else value}"
        for name, value in cast.each
        if cast.meets(name)
    )
    parts = [
        words.ONLY(lang, names=", ".join(cast.only)) if cast.only else None,
        words.HITS_NOBODY(lang) if cast.only == () else ", ".join(own),
        words.HELPED_BY(lang, names=", ".join(cast.helpers)) if cast.helpers else None,
    ]
    return "; ".join(filter(None, parts))


def help_summary(plan: Plan, scene: Scene, lang: Language) -> str:
    if (member := plan.member(scene.medic)) and not is_up(member):
        scene = scene.replace(medic="")
    medic = [
        words.HELP_SUMMARY(lang, medic=scene.medic, help=scene.help_after),
        scene.medic_safe and words.SAFE_SUMMARY(lang),
        scene.kit != "none" and scene.parameters["kit"].name_of(scene.kit)(lang).lower(),
        scene.antidote and antidote_can_matter(plan, scene) and words.ANTIDOTE_SUMMARY(lang),
    ]
    parts = [
        *(medic if scene.medic else [words.NO_MEDIC_SUMMARY(lang)]),
        words.PRESSURE_SUMMARY[who_presses(scene)](lang),
        words.HOSPITAL_SUMMARY(lang, minutes=scene.hospital),
        scene.extra_skydd and words.SKYDD_SUMMARY(lang, skydd=scene.extra_skydd),
        play_summary(plan, scene)(lang),
    ]
    return ", ".join(str(part) for part in parts if part)


def character_summary(member: Character, lang: Language) -> str:
    numbers = {label: getattr(member, key) for key, label in SHORT_LABELS.items()}
    numbers[SHORT_LABELS["skydd"]] = member.armour
    numbers |= {member.parameters[key].label.sv: getattr(member, key) for key in ("stress", "permanent_dose")}
    parts = [f"{label}{NO_BREAK}{value}" for label, value in numbers.items() if value]
    settings, condition = member.to_dict(), starting_condition(member.replace(asleep=0))
    if "stabilitet" in settings:
        parts.append(f"{member.parameters['stabilitet'].label.sv}{NO_BREAK}{member.stabilitet}")
    if condition in ("wounded", "unconscious"):
        parts.append(name_of(condition)(lang))
    parts += [
        member.parameters[key].name_of(settings[key])(lang)
        for key in ("state", "bleeding")
        if key in settings
    ]
    return " · ".join([*parts, FALTMASSIG.sv] if member.faltmassig else parts)


def medic_summary(plan: Plan, member: Character) -> list[str]:
    """What treatment is rolled with, for one who is a scene's medic."""
    if all(scene.medic != member.name for scene in plan.scenes):
        return []
    numbers = [f"{key.title()}{NO_BREAK}{getattr(member, key)}" for key in ("analys", "sinnen")]
    return [*numbers, member.expertise] if member.medical_expertise else numbers


def party_changes(
    before: Plan, after: Plan, in_words: Callable[[Character, Character], list[Text]] = sheet_changes
) -> list[Text]:
    """A line for each whose sheet has changed, for the players to copy."""
    changes = (
        (new.name, in_words(old, new))
        for new in after.party
        if (old := before.member(new.name)) and old != new
    )
    return [SETTING.fill(label=name, value=joined(told, " · ")) for name, told in changes if told]


def step_summary(step: Hazard, lang: Language, cast: Cast | None = None) -> str:
    changed, details, keys = step.to_dict(), [], step_keys(step)
    if isinstance(step, Trial):
        keys = [key for key in keys if key not in _THE_ROLL and (key != "rounds" or step.rounds > 1)]
    for key in keys:
        value, parameter = getattr(step, key), step.parameters[key]
        if parameter.main and parameter.main.unit not in ("dice", "kp"):
            details.append(amount(value, parameter.main.unit)(lang))
        elif key not in changed and not parameter.main:
            continue
        elif isinstance(parameter.kind, Table) or (
            isinstance(value, str) and parameter.label(lang).endswith("?")
        ):
            details.append(parameter.name_of(value)(lang))
        else:
            details.append(parameter.label(lang) if value is True else setting(step, key, lang))
    in_running_text = [d if d[:2].isupper() else d[0].lower() + d[1:] for d in details]
    if isinstance(step, Trial):
        first, second, difficulty = (step.parameters[k].name_of(getattr(step, k))(lang) for k in _THE_ROLL)
        in_running_text[:0] = f"{first} + {second}", difficulty
    otherwise = " + ".join(step_summary(hazard, lang) for hazard in hazards_in([step])[1:])
    parts = [
        ", ".join(in_running_text),
        otherwise and words.OTHERWISE(lang, steps=otherwise),
        cast and cast_summary(step, cast, lang),
    ]
    return f"{name_of(step.name_term)(lang)} ({'; '.join(filter(None, parts))})"


def names_in(plan: Plan) -> str:
    """To tell it from other plans."""
    return _party_and_scenes([member.name for member in plan.party], [scene.name for scene in plan.scenes])


def names_that_differ(one: Plan, other: Plan) -> str:
    """Compared as they are stored, since each plan's homebrew has classes of its own."""
    ours, theirs = _as_stored(one), _as_stored(other)

    def unlike(key: str) -> list[str]:
        entries = (e for e in (*ours[key], *theirs[key]) if e not in ours[key] or e not in theirs[key])
        return [*dict.fromkeys(entry["name"] for entry in entries)]

    return _party_and_scenes(unlike("party"), unlike("scenes"))


@lru_cache(maxsize=8)
def _as_stored(plan: Plan) -> Any:
    """Cached, since every edit compares the plan with each kept version."""
    return json.loads(plan_text(plan))


def _party_and_scenes(*lists: Sequence[str]) -> str:
    return " · ".join(name for names in lists for name in _first_few(names))


def _first_few(names: Sequence[str]) -> Sequence[str]:
    more = len(names) - _MOST_NAMES
    return [*names[:_MOST_NAMES], f"+{more}"] if more > 1 else names
