"""A character, a step and a scene's help, each in one line."""

from rpgrules.parameters import Flag, Parameterised, Range
from rpgrules.planning.character import CARRIED, Character
from rpgrules.planning.limits import MAIN_KEY
from rpgrules.planning.medic import antidote_can_matter, who_presses
from rpgrules.planning.plan import Scene
from rpgrules.riket.core import Rulings
from rpgrules.riket.hazard import Hazard
from rpgrules.riket.sedative import Sedative
from rpgrules.text import Language
from rpgrules.ui.rules import reverse_words as reverse
from rpgrules.ui.plan import scene_words as words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import amount, label_of
from rpgrules.text.numbers import NO_BREAK
from rpgrules.ui.words import SHORT_LABELS

NOT_FOR_A_STEP = (*CARRIED, *Rulings.parameters)


def step_keys(step: Hazard) -> list[str]:
    """What a step sets: not the character, the rulings or a value that is not in use."""
    unused = {
        "value": getattr(step, "value", None) is None,
        "doser_dice": isinstance(step, Sedative) and not step.doser_rolls,
    }
    return [key for key in step.parameters if key not in NOT_FOR_A_STEP and not unused.get(key)]


def step_title(position: int, step: Hazard, lang: Language) -> str:
    return words.STEP(lang, number=position + 1, hazard=name_of("rule", step.name))


def steps_summary(scene: Scene, lang: Language) -> str:
    return " → ".join(step_summary(step, lang) for step in scene.steps)


def help_summary(scene: Scene, lang: Language) -> str:
    medic = [
        words.HELP_SUMMARY(lang, medic=scene.medic, help=scene.help_after),
        scene.medic_safe and words.SAFE_SUMMARY(lang),
        scene.kit != "none" and name_of("kit", scene.kit)(lang).lower(),
        scene.antidote and antidote_can_matter(scene) and words.ANTIDOTE_SUMMARY(lang),
    ]
    parts = [
        *(medic if scene.medic else [words.NO_MEDIC_SUMMARY(lang)]),
        words.PRESSURE_SUMMARY[who_presses(scene)](lang),
        words.HOSPITAL_SUMMARY(lang, minutes=scene.hospital),
        scene.extra_skydd and words.SKYDD_SUMMARY(lang, skydd=scene.extra_skydd),
    ]
    return ", ".join(str(part) for part in parts if part)


def character_summary(member: Character, lang: Language) -> str:
    numbers = {label: getattr(member, key) for key, label in SHORT_LABELS.items()}
    numbers |= {label_of(key)("sv"): getattr(member, key) for key in ("stress", "permanent_dose")}
    parts = [f"{label}{NO_BREAK}{value}" for label, value in numbers.items() if value]
    settings = member._settings()
    parts += [name_of(key, settings[key])(lang) for key in ("state", "bleeding") if key in settings]
    return " · ".join([*parts, label_of("faltmassig")("sv")] if member.faltmassig else parts)


def setting(owner: Parameterised, key: str, lang: Language, rule: str = "") -> str:
    value, kind = getattr(owner, key), owner.parameters[key].kind
    if isinstance(kind, Flag):
        value = words.YES if value else words.NO
    elif not isinstance(kind, Range):
        value = name_of(key, value)(lang).lower()
    return words.SETTING(lang, label=label_of(key, rule), value=value)


def step_summary(step: Hazard, lang: Language) -> str:
    main, changed = MAIN_KEY[step.name], step._settings()
    details = []
    for key in step_keys(step):
        value = getattr(step, key)
        if key == main != "value":
            details.append(amount(value, reverse.UNITS[key])(lang))
        elif key not in changed:
            continue
        elif key == "dosing":
            details.append(words.DOSED_BY(lang, doser=name_of(key, value)(lang).lower()))
        elif isinstance(value, str):
            details.append(name_of(key, value)(lang))
        else:
            details.append(label_of(key)(lang) if value is True else setting(step, key, lang, step.name))
    in_running_text = (d if d[:2].isupper() else d[0].lower() + d[1:] for d in details)
    return f"{name_of('rule', step.name)(lang)} ({', '.join(in_running_text)})"
