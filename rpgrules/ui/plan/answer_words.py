"""The planning page's words for the aftermath and the questions about a scene."""

from rpgrules.core.language import Text

HEADLINES = {
    "down": Text("Minst en utslagen", "At least one down"),
    "dead": Text("Minst en dör direkt", "At least one dies at once"),
    "dead_in_the_end": Text("Minst en död till slut", "At least one dead in the end"),
}
BLEEDING = Text(
    "Risken att någon blöder efteråt är {chance}. Utan tryck dödar Kraftig blödning på några minuter.",
    "The risk that someone is left bleeding is {chance}. Without pressure, heavy bleeding kills in minutes.",
)
NOBODY_EXPOSED = Text("Ingen levande rollperson är med i scenen.", "No living character is in the scene.")
LIVES = Text("Lever till slut", "Lives in the end")
EVERYONE = Text("Alla överlever", "Everyone lives")
EXPECTED = Text("Döda i snitt", "Expected deaths")
SURVIVAL = Text("Överlevnad ju längre hjälpen dröjer", "Survival by time until help")
SURVIVAL_WITH_DOCTOR = Text("Överlevnad om en läkare kom utifrån", "Survival if an outside doctor came")
MINUTES = Text("Minuter till hjälp", "Minutes until help")
DOCTOR = Text(
    "Läkaren står utanför faran, med läkarväska, Analys {analys}, Sinnen {sinnen} och Smidighet {smidighet}.",
    "The doctor is out of danger, with a bag, Analys {analys}, Sinnen {sinnen} and Smidighet {smidighet}.",
)
NO_MEDIC = Text(
    "Ingen är sjukvårdare, så ingen får vård före sjukhuset.",
    "Nobody is the medic, so nobody is treated before the hospital.",
)
MAKE_MEDIC = Text("Låt {name} vårda i scener utan sjukvårdare", "Let {name} treat in scenes with no medic")
MEDIC_OUT = Text(
    "{name} är redan utslagen och kan inte vårda någon.", "{name} is down already and can treat nobody."
)
MEDIC_DEAD = Text("{name} är död och kan inte vårda någon.", "{name} is dead and can treat nobody.")
MEDIC_AT_RISK = Text(
    "När hjälpen ska komma är {name} själv utslagen i {chance} av fallen. Då får ingen vård.",
    "When help is due, {name} is down {chance} of the time. Then nobody is treated.",
)
MEDIC_BLEEDS = Text(
    "I {chance} av fallen börjar {name} hjälpa, men slås ut av sin egen blödning före sjukhuset.",
    "{chance} of the time {name} starts to help, but passes out from bleeding before the hospital.",
)
SAFE_BUT_HURT = Text(
    "{name} står utanför faran men blöder eller är döende, och räknas därför med. Ingen vårdar {name}.",
    "{name} stays out of danger but is bleeding or dying, and so is counted. Nobody treats {name}.",
)
PRESSURE = {
    "medic": Text(
        "Bara sjukvårdaren trycker på Kraftig blödning, och bara så länge hen är på benen.",
        "Only the medic presses on heavy bleeding, and only while on their feet.",
    ),
    "anyone": Text(
        "Någon trycker genast på all Kraftig blödning, så den kostar bara 1 KP.",
        "Someone presses on all heavy bleeding at once, so it costs only 1 KP.",
    ),
    "nobody": Text(
        "Ingen trycker på Kraftig blödning, så den kostar 12 KP i minuten.",
        "Nobody presses on heavy bleeding, so it costs 12 KP a minute.",
    ),
}
NO_ANTIDOTE = Text(
    "Utan motgift går vissa förgiftningar inte att behandla i fält.",
    "Without the antidote, some poisonings cannot be treated in the field.",
)
NOT_THEMSELF = Text("{name} kan inte vårda sig själv.", "{name} cannot treat themself.")
NO_EXPERTISE = Text(
    "{name} saknar medicinsk Expertis, så vårdslagen är ett steg svårare.",
    "{name} has no medical Expertis, so treatment is a step harder.",
)
TOO_LATE = Text(
    "Hjälpen kommer inte före sjukhuset, så den gör ingen skillnad.",
    "Help comes no sooner than the hospital, so it makes no difference.",
)

ADVICE = Text("Vad skulle hjälpa mest?", "What would help most?")
ADVICE_KEY = Text(
    "Varje åtgärd prövas för sig, för alla i scenen. Döda i snitt skiljer åtgärderna åt även när risken "
    "är nära 100\u00a0%.",
    "Each measure is tried by itself, for everyone in the scene. Expected deaths tell the measures apart "
    "even when the risk is near 100%.",
)
TO_TRY = Text("Att pröva", "To try")
IN_USE = Text("Används redan: utan → med", "In use already: without → with")
NO_EFFECT = Text("Ändrar ingenting här: {measures}.", "No effect here: {measures}.")
POINTS = Text("{change} procentenheter", "{change} points")
MEASURES = {
    "more_skydd": Text("+{skydd} Skydd", "+{skydd} Skydd"),
    "extra_skydd": Text("Scenens extra Skydd", "The scene's extra Skydd"),
    "hospital": Text("Sjukhus efter {hospital} min", "Hospital after {hospital} min"),
    "medic": Text("Sjukvårdarens vård", "The medic's treatment"),
    "medic_safe": Text("Sjukvårdaren utanför faran", "The medic out of danger"),
    "kit": Text("Läkarväska", "A doctor's bag"),
    "antidote": Text("Motgift", "The antidote"),
    "pressure": Text("Tryck på Kraftig blödning", "Pressure on heavy bleeding"),
    "pressure_at_once": Text("Någon trycker genast på Kraftig blödning", "Pressure from anyone at once"),
    "help_after": Text("Hjälp efter {help} min", "Help after {help} min"),
    "doctor": Text("En läkare på plats", "A doctor on the spot"),
    "doctor_with_antidote": Text("En läkare med motgift", "A doctor with the antidote"),
}

RULINGS = Text("Hur mycket betyder tolkningarna?", "How much do the rulings matter?")
OTHER_READING = Text("Med den andra tolkningen", "With the other reading")
NO_RULINGS = Text("Ingen av tolkningarna rör den här scenen.", "None of the rulings concerns this scene.")
PLAN_RULINGS = Text("Tolkningar för hela planen", "Rulings for the whole plan")

ASK = Text("Hur långt kan scenen drivas?", "How far can the scene go?")
ASK_STEP = Text("Steg att ändra", "Step to change")
ASK_RISK_OF = Text("Risken att minst en blir", "The risk that at least one ends up")
ASK_KEY = Text(
    "Risken gäller dem som är med i scenen, när dess sista steg är slut och före efterspelet.",
    "The risk is for those in the scene, as its last step ends and before the aftermath.",
)
FINAL_KEY = Text(
    "Risken gäller efter efterspelet, med scenens övriga steg och hjälp som de är.",
    "The risk is after the aftermath, with the scene's other steps and its help as they are.",
)

COMPARE = Text("Jämför två scener", "Compare two scenes")
COMPARE_WITH = Text("Jämför {name} med", "Compare {name} with")
COMPARE_HINT = Text(
    "Gör en kopia av scenen och ändra i den för att jämföra två upplägg.",
    "Make a copy of the scene and change it to compare two set-ups.",
)
STEPS = Text("Steg", "Steps")
DIES = Text("{name} död till slut", "{name} dead in the end")
