"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter
from rpgrules.omen.mishap.rule import Mishap

CHAPTER = Chapter(Mishap(kind="knowledge"), main_output="consequence")
