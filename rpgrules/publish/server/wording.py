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
    "changed": Text(
        "Sidan har ändrats eller tagits bort sedan du öppnade den. Ladda om den för att fortsätta.",
        "This page has been changed or removed since you opened it. Reload it to go on.",
    ),
    "may_start_over": Text(
        "Sidan har tappat kontakten med servern och försöker igen. Den kan sedan behöva börja om.",
        "This page has lost touch with the server, and is trying again. It may then have to start over.",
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
