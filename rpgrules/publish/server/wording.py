"""What the server itself tells a visitor."""

from rpgrules.core.language import Text

NOT_FOUND = (
    Text("Sidan finns inte", "There is no such page"),
    Text(
        "Länken kan vara felskriven. Välj en sida i menyn.",
        "The link may be mistyped. Pick a page from the menu.",
    ),
)
REFUSED = (
    Text("Sidan kunde inte visas", "The page could not be shown"),
    Text("Försök igen, eller välj en sida i menyn.", "Try again, or pick a page from the menu."),
)
BUSY = Text(
    "Det är fullt vid bordet just nu. Regeln går att läsa, men oddsen får vänta: försök igen om en stund.",
    "The table is full right now. You can read the rule, but the odds must wait: try again in a moment.",
)
FAILED = Text(
    "Oddsen kunde inte räknas ut. Regeln går att läsa ändå.",
    "The odds could not be worked out. You can still read the rule.",
)
