from rpgrules.riket.pieces import Text

IS_DEAD = Text("{name} är död", "{name} is dead")
OTHER_GAME = Text(
    "{rule} hör till ett annat spel och använder ingen rollperson",
    "{rule} belongs to another game and takes no character",
)
NOT_A_SHEET = Text(
    "det här är inget rollformulär från I Rikets Tjänst: attr med egenskaperna saknas",
    "this is not a character sheet of I Rikets Tjänst: attr, with the attributes, is missing",
)
OTHER_KIND_OF_SHEET = Text(
    "det här är ingen JSON-fil, och formulär i Markdown, PDF eller bild går inte att läsa. "
    "Öppna eller fyll i rollpersonen i spelets webbformulär (se github.com/ulmus/Riket), "
    "välj Exportera och använd den .json-filen",
    "this is not a JSON file, and a sheet in Markdown, PDF or a picture cannot be read. "
    "Open or fill in the character in the game's web sheet (see github.com/ulmus/Riket), "
    "choose Exportera, and use that .json file",
)
NOT_FILLED_IN = Text(
    "formuläret saknar värde för {attributes}. Fyll i det som fattas",
    "the sheet has no value for {attributes}. Supply what is missing",
)
