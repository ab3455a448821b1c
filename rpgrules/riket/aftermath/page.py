"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.damage.rule import Damage

CHAPTER = Chapter(Aftermath(steps=[Damage(value=3)]), main_output="fate")
