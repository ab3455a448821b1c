"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.damage.rule import Damage

CHAPTER = Chapter(Chain(steps=[Damage(value=3)]), risks={})
