"""What is wrong with a value."""

from rpgrules.text.language import Text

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
REPEATED_KEY = Text("{key} anges mer än en gång", "{key} is given more than once")
EITHER = Text(
    "ange antingen {first} ({first_allowed}) eller {second} ({second_allowed})",
    "give either {first} ({first_allowed}) or {second} ({second_allowed})",
)
NOT_BOTH = Text("{either}, inte båda", "{either}, not both")
KP_OVER_LIMIT = Text(
    "kp ska vara ett heltal från 0 till {most} (4 × Tålighet {toughness}), inte {value}",
    "kp must be a whole number from 0 to {most} (4 × Tålighet {toughness}), not {value}",
)
NOT_A_MAPPING = Text(
    "ett scenario ska bestå av nycklar och värden, inte {value}",
    "a scenario must be a mapping of keys to values, not {value}",
)
SEED_OR_FACES = Text("ange seed eller faces, inte båda", "give seed or faces, not both")
DICE_NEEDED = Text(
    "faces tog slut: nästa slag är {count}T{sides} ({label})",
    "faces ran out: the next throw is {count}T{sides} ({label})",
)
WRONG_DICE_COUNT = Text(
    "faces: antalet tärningar i slag {number} ska vara {count}, inte {given}",
    "faces: throw {number} takes {count} dice, not {given}",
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
