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
IN_BROWSER = {
    "busy": Text(
        "Det är fullt vid bordet just nu. Du står i kö, och sidan fortsätter av sig själv när det går.",
        "The table is full right now. You are in line, and the page carries on by itself when there is room.",
    ),
    "resting": Text(
        "Den här sidan vilar. När du rör ett reglage börjar den om från början.",
        "This page is at rest. When you touch a control, it starts over.",
    ),
    "restarted": Text(
        "Sidan har startats om. Det som inte står i länken är som från början.",
        "This page has been restarted. Whatever is not in its link is back as it began.",
    ),
}
