"""What to change in a scene, or on a rule's page, that is too much to work out."""

from collections.abc import Iterator
from contextlib import contextmanager

from rpgrules.core.errors import InputError, TooMuchPlay, within
from rpgrules.core.kinds import Range
from rpgrules.core.language import LANGUAGES, Text, joined, name_of
from rpgrules.core.numbers import chance_phrase
from rpgrules.core.rule import Rule, main_key
from rpgrules.planning import words
from rpgrules.planning.cast import hazards_in
from rpgrules.planning.ordeal import is_always_played
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.play_words import MOMENTUM, STRAIN, STRAINS, STRESS_BUDGET


@contextmanager
def concerning(name: str, met: Chain) -> Iterator[None]:
    """Names the character in a refusal, and a scene's settings in place of the library's keys."""
    with within(name):
        try:
            yield
        except TooMuchPlay as error:
            raise InputError(_too_much(met, error.step)) from None


def reason_for(error: InputError, rule: Rule) -> Text:
    """For a rule's page, which has controls where the library has keys."""
    if not isinstance(error, TooMuchPlay):
        return error.message
    is_strained = isinstance(rule, RiketRule) and rule.strain != "ignored"
    remedies = [
        *_less_time(rule),
        *_less_fokus(rule),
        words.SET_TO.fill(it=STRAIN, value=STRAINS[0].name) if is_strained else None,
    ]
    what_helps = words.WHAT_HELPS.fill(remedies=joined(remedies, "; ")) if any(remedies) else None
    return joined([words.TOO_MUCH, what_helps])


def known_until(time: Text, risk: float) -> Text:
    """For a reverse question that is too much only beyond that time."""
    return words.KNOWN_UNTIL.fill(time=time, risk=Text(*(chance_phrase(risk, lang) for lang in LANGUAGES)))


def _too_much(met: Chain, step: int | None) -> Text:
    is_played, has_wound = met.strain == "played", is_always_played(met)
    # Less time in a step that was never reached would change nothing.
    reached = met.steps if step is None else met.steps[: step + 1]
    names_step = step is not None and len(met.steps) > 1
    remedies = [
        words.UNTICK.fill(it=words.STRAIN) if is_played and not has_wound else None,
        *dict.fromkeys(remedy for hazard in hazards_in(reached) for remedy in _less_time(hazard)),
        *_less_fokus(met),
        words.REMOVE_A_STEP if len(met.steps) > 1 else None,
    ]
    return joined(
        [
            words.TOO_MUCH_FROM.fill(it=name_of(reached[-1].name_term)) if names_step else words.TOO_MUCH,
            words.PLAYED_FOR_A_WOUND if is_played and has_wound else None,
            words.WHAT_HELPS.fill(remedies=joined(remedies, "; ") if any(remedies) else words.SMALLER_STEP),
        ]
    )


def _less_time(rule: Rule) -> Iterator[Text]:
    # A time other than the main one is easy to overlook, so it comes first.
    for key in sorted(rule.clocks, key=lambda key: key == main_key(rule)):
        time = rule.parameters[key]
        if isinstance(time.kind, Range) and rule.value_of(key) > time.kind.low:
            yield words.LOWER.fill(it=time.label)


def _less_fokus(rule: Rule) -> Iterator[Text]:
    if isinstance(rule, RiketRule) and rule.has_choices:
        if rule.stress_budget:
            yield words.LOWER.fill(it=STRESS_BUDGET)
        if rule.momentum > 1:
            yield words.LOWER.fill(it=MOMENTUM)
