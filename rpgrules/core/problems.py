"""What is wrong with a value."""

from rpgrules.core.language import Text

NOT_ALLOWED = Text("{key} ska vara {allowed}, inte {value}", "{key} must be {allowed}, not {value}")
WHOLE_NUMBER = Text("ett heltal från {low} till {high}", "a whole number from {low} to {high}")
NUMBER = Text("ett tal från {low} till {high}", "a number from {low} to {high}")
ONE_OF = Text("något av {options}", "one of {options}")
TRUE_OR_FALSE = Text("ja eller nej", "true or false")
AMBIGUOUS_COMMA = Text(
    "{key}: {value} kan betyda både {small} och {large}. Skriv ett av dem",
    "{key}: {value} can mean both {small} and {large}. Write one of those",
)
MISSING = Text("{key} saknas: ange {allowed}", "{key} is missing: give {allowed}")
UNKNOWN_KEY = Text(
    "{key} är ingen nyckel för {rule}. Nycklarna är {keys}",
    "{key} is not a key of {rule}. Its keys are {keys}",
)
PERHAPS = Text("Menade du {key}?", "Did you mean {key}?")
REPEATED_KEY = Text("{key} anges mer än en gång", "{key} is given more than once")
EITHER = Text(
    "ange antingen {first} ({first_allowed}) eller {second} ({second_allowed})",
    "give either {first} ({first_allowed}) or {second} ({second_allowed})",
)
NOT_BOTH = Text("{either}, inte båda", "{either}, not both")
NOT_A_MAPPING = Text(
    "ett scenario ska bestå av nycklar och värden, inte {value}",
    "a scenario must be a mapping of keys to values, not {value}",
)
SEED_OR_FACES = Text("ange seed eller faces, inte båda", "give seed or faces, not both")
DICE_NEEDED = Text(
    "faces tog slut: nästa slag är {dice} ({label})",
    "faces ran out: the next throw is {dice} ({label})",
)
WRONG_DICE_COUNT = Text(
    "faces: ange {count} {dice}, inte {given} (kast nummer {number})",
    "faces: throw {number} takes {count} {dice}, not {given}",
)
THROW_AGAIN = Text(
    "faces: bara 1 till {sides} räknas här, så slå om {value}",
    "faces: only 1 to {sides} count here, so reroll {value}",
)
WRONG_FACE = Text(
    "faces: en T{sides} visar 1 till {sides}, inte {value}",
    "faces: a T{sides} shows 1 to {sides}, not {value}",
)
NOT_THROWS = Text(
    "faces ska vara en lista av slag, som [[3, 12], [7]], inte {value}",
    "faces must be a list of throws, such as [[3, 12], [7]], not {value}",
)
DICE_LEFT_OVER = Text(
    "faces har {given} slag, men regeln är klar efter {used}",
    "faces has {given} throws, but the rule is done after {used}",
)
TOO_MANY_WORLDS = Text(
    "det här har över {millions} miljoner utfall att följa. Ta bort ett steg eller gör något av dem mindre",
    "this has more than {millions} million outcomes to follow. Remove a step or make one of them smaller",
)
NOT_A_SETTING = Text("skriv nyckel=värde, inte {value}", "write key=value, not {value}")
NOT_IN_RESULT = Text("resultatet har inte {key}, bara {keys}", "the result has no {key}, only {keys}")
A_NUMBER = Text("ett tal", "a number")
SEVERAL_VALUES = Text("en lista av värden", "a list of values")
TWO_KEYS = Text(
    "ett svep går över en nyckel eller två olika", "a sweep is over one key or two different ones"
)
NO_OUTCOMES = Text("det finns inga utfall", "there are no outcomes")
SEVERAL_SWEEPS = Text(
    "oddsen kommer från olika sweep. Jämför med en andra nyckel, som sweep('height', …, surface=[…])",
    "these odds come from different sweeps. Compare with a second key, as in sweep('height', …, surface=[…])",
)
NOT_SWEPT = Text(
    "de här oddsen kommer inte från sweep, så diagrammet har ingen x-axel",
    "these odds do not come from sweep, so the chart has no x axis",
)
NO_MEAN = Text(
    "utfallen är namn och har inget medelvärde. Använd quantile eller at_least",
    "the outcomes are names and have no mean. Use quantile or at_least",
)
WORDS = Text(
    'text, eller en för varje språk: {{ sv = "…", en = "…" }}',
    'text, or one for each language: {{ sv = "…", en = "…" }}',
).fill(none="")
LIST_OF = Text(
    "en lista med {least} till {most} värden, vart och ett {each}",
    "a list of {least} to {most} values, each {each}",
)
LIST_OF_EXACTLY = Text("{most} värden, vart och ett {each}", "{most} values, each {each}")
A_KEY = Text(
    "högst {most} bokstäver, siffror och understreck", "at most {most} letters, digits and underscores"
)
SAME_ROW = Text(
    "{word} betyder redan {key}. Skriv [{kind}.{key}] för att ändra den, eller välj en annan nyckel",
    "{word} already means {key}. Write [{kind}.{key}] to change it, or choose another key",
)
SAME_WORD = Text(
    "{word} betyder redan {key}. Välj ett annat namn", "{word} already means {key}. Choose another name"
)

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
MUST_BE = Text("{key} ska vara {kind}, inte {value}", "{key} must be {kind}, not {value}")
A_LIST = Text("en lista", "a list")
A_MAPPING = Text("nycklar med värden", "keys with values")
SOME_TEXT = Text("text", "text")
TOO_LONG = Text("{key} får ha högst {most} tecken", "{key} may have at most {most} characters")
TOO_MANY = Text("{key}: högst {most}, inte {count}", "{key}: at most {most}, not {count}")
STEP_NUMBER = Text("steg {number}", "step {number}")
NO_SUCH_KEY = Text("okänd nyckel {key}. Nycklarna är {keys}", "unknown key {key}. The keys are {keys}")
A_RULE = Text("en regel med värden, som Fall(height=6)", "a rule with values, such as Fall(height=6)")
NESTED = Text(
    "{rule} kan inte vara ett steg. Ange dess faror var för sig",
    "{rule} cannot be a step. List its hazards one by one",
)
NO_ANSWER = Text("Skriv ett tal först.", "Type a number first.")
OTHER_UNIT = Text(
    "Svara i {unit}. Det här räknas inte som fel.", "Answer in {unit}. This does not count as a miss."
)
NOT_A_NUMBER = Text(
    "Svara med ett heltal i siffror, högst {most}, inte {value}. Det här räknas inte som fel.",
    "Answer with a whole number in digits, up to {most}, not {value}. This does not count as a miss.",
)
NOT_AN_OPTION = Text("Välj ett av svaren.", "Pick one of the answers.")
NO_NAME = Text("namnet får inte vara tomt", "the name must not be empty")
CHOICE_NEEDED = Text(
    "choices tog slut: nästa val är 0 till {most} ({label})",
    "choices ran out: the next choice is 0 to {most} ({label})",
)
IS_BEST = Text("och {best} är bäst", "and {best} is best")
WRONG_CHOICE = Text(
    "choices: val {number} ska vara 0 till {most}, inte {value}",
    "choices: choice {number} must be 0 to {most}, not {value}",
)
CHOICES_LEFT_OVER = Text(
    "choices har {given} val, men slaget hade bara {used}. Val finns bara med spend=best, "
    "och i Komplikationer väljer policy",
    "choices gives {given}, but the roll only had {used}. There are choices only with spend=best, "
    "and in Komplikationer, policy chooses",
)
TOO_MUCH_PLAY = Text(
    "det här har för många lägen att räkna igenom. Ta bort ett steg eller korta tiden. "
    "Med Fokus eller Stress kan du också sänka stress_budget, eller välja strain=ignored eller spend=never",
    "this has too many states to work through. Remove a step or shorten the time. "
    "With Fokus or Stress you can also lower stress_budget, or choose strain=ignored or spend=never",
)
