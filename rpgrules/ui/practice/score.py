"""The running score."""

import re
from typing import NamedTuple


class Score(NamedTuple):
    right: int = 0
    answered: int = 0
    streak: int = 0

    def after(self, hit: bool) -> "Score":
        return Score(self.right + hit, self.answered + 1, self.streak + 1 if hit else 0)

    def followed_by(self, later: "Score") -> "Score":
        streak = later.streak + (self.streak if later.streak == later.answered else 0)
        return Score(self.right + later.right, self.answered + later.answered, streak)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @staticmethod
    def read(text: str | None) -> "Score":
        """Anything that is not a score starts from nothing."""
        found = re.fullmatch(r"(\d{1,9}) (\d{1,9}) (\d{1,9})", text or "")
        score = Score(*map(int, found.groups())) if found else Score()
        return score if score.streak <= score.right <= score.answered else Score()
