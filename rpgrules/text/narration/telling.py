"""A teller takes the facts of the steps with its label, and words them."""

from collections.abc import Callable

from rpgrules.text.labels import amount, joined
from rpgrules.text.language import Text
from rpgrules.text.working import needs

TELLERS: dict[str, Callable[..., Text]] = {}


def tells(*labels: str) -> Callable[[Callable[..., Text]], None]:
    return lambda teller: TELLERS.update(dict.fromkeys(labels, teller))


def say(sv: str, en: str, **values: object) -> Text:
    return Text(sv, en).fill(**values)


def successes_of(successes: int, counted: int | None = None) -> Text:
    if counted in (None, successes):
        return say("{n}.", "{n}.", n=amount(successes, "successes"))
    return say("{n}, men Sårad kostar en.", "{n}, but Sårad costs one.", n=amount(successes, "successes"))


def against(successes: int, needed: int) -> Text:
    return joined([successes_of(successes), say("{needs}.", "{needs}.", needs=needs(needed))])
