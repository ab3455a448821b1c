from rpgrules.riket.pieces import Text

IS_DEAD = Text("{name} är död", "{name} is dead")
OTHER_GAME = Text(
    "{rule} hör till ett annat spel och använder ingen rollperson",
    "{rule} belongs to another game and takes no character",
)
A_CLASS = Text("en regels klass, som Fall", "a rule's class, such as Fall")
NOT_THEIR_ROLL = Text(
    "slaget började med {key}={was}, men {name} har {own}. Ge regeln rollpersonens settings(…) före slaget",
    "the roll began with {key}={was}, but {name} has {own}. Give the rule the character's settings(…) first",
)
GIVE_THE_BOOK = Text("{unknown} Ge regelboken som book=", "{unknown} Give its rulebook as book=")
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
ONE_ANSWER_EACH = Text(
    "det ska vara ett svar för var och en av formulärets frågor, alltså {asked}, inte {given}",
    "there must be one answer for each of the sheet's questions, which is {asked}, not {given}",
)
IMPAIRED_FOR = Text("Minuter kvar som Påverkad", "Minutes left as Påverkad")
LOSING = Text("Bestående men som väntar", "Permanent losses to come")
IN_DANGER = Text(
    "{names}: döende eller blöder. Spela ut efterspelet först, eller välj sjukhus",
    "{names}: dying or bleeding. Play out the aftermath first, or choose the hospital",
)
WEARS = Text(
    "Bär {name} detta, så att Skydd är {n}? ”{line}”", "Does {name} wear this, so that Skydd is {n}? “{line}”"
)
UNTREATED = Text(
    "{name} har kryss på spåret Döende, alltså KP-chock. Är den obehandlad, så att {name} är Akut döende?",
    "{name} has marks on the Döende track, which means shock. Is {name} untreated, and so Akut döende?",
)
TICKED_WOUNDED = Text(
    "Sårad är ikryssat, fast KP inte räcker till det. Ska alla slag vara ett steg svårare?",
    "Sårad is ticked, though the KP do not amount to it. Should every roll be a step harder?",
)
TICKED_DOWN = Text(
    "Utslagen är ikryssat, fast KP inte räcker till det. Är {name} medvetslös den närmaste timmen?",
    "Utslagen is ticked, though the KP do not amount to it. Is {name} unconscious for the next hour?",
)
UNUSED = {
    "ability": Text("Förmåga: {text}", "Ability: {text}"),
    "power": Text("Kraft: {text}", "Power: {text}"),
    "gear": Text("Resurs: {text}", "Gear: {text}"),
    "wound": Text("Sår, sparat som anteckning: {text}", "Wound, kept as a note: {text}"),
    "value": Text("Oläsbart värde: {text}", "Unreadable value: {text}"),
    "trauma": Text("Trauma: {text}", "Trauma: {text}"),
    "boxes": Text("Kryss utöver Tålighet: {text}", "Marks beyond Tålighet: {text}"),
}
