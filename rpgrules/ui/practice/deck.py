"""Every kind of question, by the page that teaches it."""

import secrets
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple, Self

from rpgrules import RULEBOOK
from rpgrules.core.errors import quoted
from rpgrules.core.kinds import Range
from rpgrules.core.question import SEEDS, Dealer, NotInThisRoll, Question
from rpgrules.errors import InputError
from rpgrules.ui.practice import words

CHAPTERS = {str(chapter.page): chapter for chapter in RULEBOOK.chapters if chapter.practice}
TOPICS = {topic: chapter.practice for topic, chapter in CHAPTERS.items()}
_CANDIDATES = 20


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


def draw(topic: str | None, after: Card | None = None) -> Card:
    """A random card of one topic or of any, never of the same kind twice running."""
    topic = topic or secrets.choice(list(TOPICS))
    kinds = [kind for kind in TOPICS[topic] if not after or (topic, kind) != after[:2]]
    return Card(topic, secrets.choice(kinds), secrets.randbelow(SEEDS))
