"""The words of the homebrew page."""

from rpgrules.core.language import Text

TITLE = Text("Ditt hemmabygge", "Your homebrew")
OPEN = Text("Öppna en fil", "Open a file")
REPLACE = Text("Byt fil", "Replace the file")
REMOVE = Text("Ta bort filen", "Remove the file")
DOWNLOAD = Text("Ladda ner filen", "Download the file")
TRY_EXAMPLE = Text("Prova exemplet", "Try the example")
DOWNLOAD_EXAMPLE = Text("Ladda ner exemplet", "Download the example")
UNDO = Text("Ångra senaste bytet", "Undo the last change")
IN_USE = Text(
    "{file} gäller i den här webbläsaren, på alla sidor utom Öva.",
    "{file} is in use in this browser, on every page but Practice.",
)
NOT_IN_USE = Text(
    "{file} är sparad, men passar inte ihop med reglerna här och används inte.",
    "{file} is kept, but does not fit the rules here and is not in use.",
)
REPLACES = Text(
    "Din fil ersätter det som är publicerat här: {entries}. Ta bort filen för att se samma odds som andra.",
    "Your file replaces what is published here: {entries}. Remove the file to see the same odds as others.",
)
NO_FILE = Text("Du har inte öppnat någon fil.", "You have not opened a file.")
PUBLISHED = Text(
    "Den som publicerat sidan har lagt till hemmabygge för alla.",
    "The site's publisher has added homebrew for everyone.",
)
LIMITS = Text(
    "Filen sparas bara i din webbläsare, och ingen annan besökare ser den. "
    "Högst {kilobytes} kB och {entries} poster.",
    "The file is kept only in your browser, and no other visitor sees it. "
    "At most {kilobytes} kB and {entries} entries.",
)
HAZARD = Text("Egen fara", "Homebrew hazard")
HEADER = (Text("Post och nyckel", "Entry and key"), Text("Finns under", "Found under"))
CONTENTS = Text("Poster som gäller: {count}", "Entries in use: {count}")
NO_SUCH_HAZARD = Text(
    "Faran ”{key}” finns inte i det hemmabygge som gäller här. Öppna filen som har den, eller ångra "
    "om du just har bytt fil. Har du fått länken av någon, så be om filen.",
    "The hazard “{key}” is not in the homebrew that is in use here. Open the file that has it, or undo "
    "if you just changed files. If someone sent you the link, ask for their file.",
)
