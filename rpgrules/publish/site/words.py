"""The words of the page frame."""

from rpgrules.core.language import Text

SITE = Text("Fälthandbok", "Field Manual")
TAGLINE = Text("Regler, odds och tärningar", "Rules, odds and dice")
DESCRIPTION = Text(
    "Regler för två svenska rollspel, med exakta odds och förklarade tärningsslag.",
    "Rules for two Swedish role-playing games, with exact odds and explained rolls.",
)
SKIP = Text("Hoppa till innehållet", "Skip to the content")
CONTENTS = Text("Innehåll", "Contents")
ADDED = Text("Fler sidor", "More pages")
CLOSE = Text("Stäng", "Close")
SEARCH = Text("Sök en regel", "Find a rule")
DARK = Text("Mörkt läge", "Dark mode")
NEIGHBOURS = Text("Bläddra", "Turn the page")
PREVIOUS = Text("Föregående", "Previous")
NEXT = Text("Nästa", "Next")
RETRY = Text("Försök igen", "Try again")
NEEDS_SCRIPT = Text(
    "Reglerna går att läsa som de är, men odds och tärningsslag kräver JavaScript.",
    "The rules can be read as they are, but odds and rolls need JavaScript.",
)
RIKET_BY = Text(
    "av Jens Alm. Det som här bygger på spelet delas under",
    "by Jens Alm. What derives from it is shared under",
)
OMEN_BY = Text(
    "av Louie, från omen.wiki (24 mars 2018), återberättad med egna ord.",
    "by Louie, from omen.wiki (24 March 2018), retold in our own words.",
)

IN_BROWSER = {
    "reload": Text("Ladda om", "Reload"),
    "dismiss": CLOSE,
    "no_match": Text("Ingen regel matchar. Pröva ordlistan.", "No rule matches. Try the glossary."),
    "matches": Text("Träffar", "Matches"),
    "disconnected": Text(
        "Sidan har tappat kontakten med servern och försöker igen. Bleka siffror är inaktuella. "
        "Det du gör utförs när kontakten är tillbaka.",
        "This page has lost touch with the server, and is trying again. Faded figures are out of date. "
        "What you do is carried out when it is back.",
    ),
    "failed": Text(
        "Oddsen kunde inte räknas ut. Reglerna går fortfarande att läsa.",
        "The odds could not be worked out. The rules can still be read.",
    ),
}
