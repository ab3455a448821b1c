"""What is remembered beside the score: the answers that it has counted, and what a reset took away."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rpgrules.core.kinds import as_list, as_mapping
from rpgrules.core.stored_format import StoredFormat
from rpgrules.ui.practice.score import Score

_FORMAT = StoredFormat("rpgrules-practice-history", 1)
_MOST_ANSWERS = 500


@dataclass(frozen=True)
class History:
    answers: Mapping[str, str] = field(default_factory=dict)
    """By question, oldest first."""
    before_reset: Score = field(default_factory=Score)

    def with_answer(self, question: str, answer: str) -> "History":
        return replace(self, answers=dict([*self.answers.items(), (question, answer)][-_MOST_ANSWERS:]))

    def __str__(self) -> str:
        answers = [{"question": question, "answer": answer} for question, answer in self.answers.items()]
        return _FORMAT.text(answers=answers, before_reset=str(self.before_reset))

    @staticmethod
    def read(text: str) -> "History":
        document = _FORMAT.parse(text)
        entries = (
            as_mapping("answers", e) for e in as_list("answers", document.get("answers"), _MOST_ANSWERS)
        )
        answers = {str(entry.get("question")): str(entry.get("answer")) for entry in entries}
        return History(answers, Score.read(str(document.get("before_reset"))))
