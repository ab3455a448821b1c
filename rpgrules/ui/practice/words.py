"""The practice page's own words."""

from typing import NamedTuple

from rpgrules.core.language import Text


class Prompt(NamedTuple):
    ask: Text
    rule: Text
    """Shown with the answer."""


TOPIC = Text("Ämne", "Topic")
MIXED = Text("Blandat", "Mixed")
SHUFFLING = Text("Blandar frågorna …", "Shuffling the questions …")
LOOK_UP = Text("Slå upp i tabellen", "Look at the table")
YOUR_ANSWER = Text("Ditt svar", "Your answer")
CHECK = Text("Svara", "Answer")
SKIP = Text("Hoppa över", "Skip")
NEXT = Text("Nästa fråga", "Next question")
HIT = Text("Rätt! Svaret är: {answer}.", "Right! The answer is: {answer}.")
MISS = Text(
    "Inte riktigt. Ditt svar: {given}. Rätt svar: {answer}.",
    "Not quite. Your answer: {given}. The right one: {answer}.",
)
WHY = Text("Så räknas det", "How it is worked out")
SEE_RULE = Text("Öppna regelns sida", "Open the rule's page")
SEE_SITUATION = Text("Öppna situationen på regelns sida", "Open this situation on the rule's page")
COPY_QUESTION = Text("Kopiera länk till frågan", "Copy link to this question")
SCORE = Text("{right} rätt av {answered}", "{right} of {answered} right")
STREAK = Text("{streak} i rad", "{streak} in a row")
RESET = Text("Nollställ räkningen", "Reset the score")
UNDO_RESET = Text("Ångra nollställningen", "Undo the reset")

NO_SUCH_QUESTION = Text(
    "question ska vara ämne-typ-nummer, som fall-tumble-12, inte {value}",
    "question must be topic-kind-number, such as fall-tumble-12, not {value}",
)
