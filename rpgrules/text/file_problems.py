"""What is wrong with a character, a plan or a file."""

from rpgrules.text.language import Text

WITHIN = Text("{place}: {problem}", "{place}: {problem}")
TOO_LARGE = Text("filen är större än {megabytes} MB", "the file is larger than {megabytes} MB")
UNREADABLE = Text("filen kan inte läsas ({reason})", "the file cannot be read ({reason})")
EMPTY = Text("filen är tom", "the file is empty")
NOT_TEXT = Text("filen är inte JSON-text i UTF-8", "the file is not JSON text in UTF-8")
NOT_JSON = Text(
    "filen är inte hel, giltig JSON (rad {line}, tecken {column})",
    "the file is not whole, valid JSON (line {line}, column {column})",
)
TOO_INTRICATE = Text(
    "filen har för djup nästling eller för långa tal", "the file nests too deeply or has too long a number"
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
NOT_A_PLAN = Text(
    'det här är ingen planfil: "format": "rpgrules-plan" saknas',
    'this is not a plan file: "format": "rpgrules-plan" is missing',
)
UNKNOWN_VERSION = Text(
    "planen har version {version}, men den här utgåvan av rpgrules läser version {known}",
    "the plan has version {version}, but this release of rpgrules reads version {known}",
)
MUST_BE = Text("{key} ska vara {kind}, inte {value}", "{key} must be {kind}, not {value}")
A_LIST = Text("en lista", "a list")
A_MAPPING = Text("nycklar med värden", "keys with values")
SOME_TEXT = Text("text", "text")
HAZARDS = Text("faror ({names})", "hazards ({names})")
UNKNOWN_KEY = Text("okänd nyckel {key}. Nycklarna är {keys}", "unknown key {key}. The keys are {keys}")
NO_NAME = Text("namnet får inte vara tomt", "the name must not be empty")
TOO_LONG = Text("{key} får ha högst {most} tecken", "{key} may have at most {most} characters")
TOO_MANY = Text("{key}: högst {most}, inte {count}", "{key}: at most {most}, not {count}")
NO_STEPS = Text("steps behöver minst en fara", "steps needs at least one hazard")
SAME_NAME = Text("två i gruppen heter {name}", "two of the party are named {name}")
NOT_IN_PARTY = Text("sjukvårdaren {name} finns inte i gruppen", "the medic {name} is not in the party")
MEDIC_NEEDS = Text(
    "Fyll i Analys och Sinnen för {name}, som är sjukvårdare",
    "Fill in Analys and Sinnen for {name}, the medic",
)
NOT_FOR_A_STEP = Text(
    "{key} hör till rollpersonen eller tolkningarna, inte till ett steg",
    "{key} belongs to the character or the rulings, not to a step",
)
IS_DEAD = Text("{name} är död", "{name} is dead")
OTHER_GAME = Text(
    "{rule} hör till ett annat spel och använder ingen rollperson",
    "{rule} belongs to another game and takes no character",
)
CHARACTER_NUMBER = Text("rollperson {number}", "character {number}")
SCENE_NUMBER = Text("scen {number}", "scene {number}")
STEP_NUMBER = Text("steg {number}", "step {number}")
NOTHING_TO_PLAN = Text(
    "planen behöver minst en rollperson och en scen", "the plan needs at least one character and one scene"
)
