"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter, Span
from rpgrules.riket.fall.rule import Fall
from rpgrules.riket.trial.rule import Trial

CHAPTER = Chapter(Trial(difficulty="hard", otherwise=[Fall(height=8)]), spans={"rounds": Span(1, 12)})
