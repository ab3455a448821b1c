"""What an exported page says while Python loads."""

from rpgrules.core.language import Text

WORDS = {
    "fetching": Text(
        "Hämtar Python. Sidan visar grundinställningen tills det är klart.",
        "Fetching Python. Until then the page shows its default settings.",
    ),
    "starting": Text(
        "Startar Python. Snart följer oddsen reglagen.",
        "Starting Python. The odds will soon follow the controls.",
    ),
    "failed": Text(
        "Python kunde inte starta, så oddsen följer inte reglagen. Första besöket behöver nätet hela vägen. "
        "Reglerna går att läsa.",
        "Python could not start, so the odds stay as they are. A first visit needs a network throughout. "
        "The rules can be read.",
    ),
    "needs_extras": Text(
        "Sidans reglage kunde inte startas. Första gången den öppnas behöver den nätet.",
        "This page's controls could not start. It needs a network the first time that it is opened.",
    ),
    "needs_server": Text(
        "Reglagen fungerar inte när sidan öppnas som en fil. Lägg mappen på en webbserver.",
        "The controls do not work when the page is opened as a file. Put the folder on a web server.",
    ),
}
