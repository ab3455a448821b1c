"""A scene's labels, and what can be wrong with a plan."""

from rpgrules.core.language import Term, Text

EXTRA_SKYDD = Text("Extra Skydd åt alla", "Extra Skydd for everyone")
MEDIC_SAFE = Text("Sjukvårdaren står utanför faran", "The medic stays out of danger")
STRAIN = Text("Sammanbrott och nya sår påverkar senare slag", "Sammanbrott and new wounds affect later rolls")
STRAIN_NOTE = Text(
    "Den som redan har ett sår från en tabell spelas alltid med Sammanbrott och sår.",
    "One who already has a wound from a table is always played with Sammanbrott and wounds.",
)
CARE = Text("Tiden efteråt", "The time afterwards")
KIT = Text("Utrustning", "Equipment")
KITS = (
    Term("none", "Ingen", "None"),
    Term("first_aid", "Förbandslåda", "First-aid kit"),
    Term("doctors_bag", "Läkarväska", "Doctor's bag"),
)
"""A kit's position is the dice that it adds."""

MOMENTUM_SUMMARY = Text("Momentum {momentum}", "Momentum {momentum}")
BUDGET_SUMMARY = Text("{stress} Stress i stället för Fokus", "{stress} Stress in place of Fokus")
INSPIRED_SUMMARY = Text("Inspirera på {name}", "Inspirera on {name}")
STRAIN_SUMMARY = Text("Sammanbrott och sår spelas ut", "Sammanbrott and wounds are played")
NOBODY_TO_INSPIRE = Text(
    "Inspirera på {name} räknas inte (ingen kamrat som är på benen har förmågan)",
    "Inspirera on {name} is not counted (no friend who is on their feet has the ability)",
)
NO_FOKUS_TO_INSPIRE = Text(
    "Inspirera på {name} räknas inte ({friend} lägger sitt enda Fokus på Fältmässig)",
    "Inspirera on {name} is not counted ({friend} spends their only Fokus on Fältmässig)",
)

NOT_A_PLAN = Text(
    'det här är ingen planfil: "format": "rpgrules-plan" saknas',
    'this is not a plan file: "format": "rpgrules-plan" is missing',
)
ANOTHER_OF_OURS = Text(
    "det här är ingen planfil, utan {kind}. En planfil får du med ”Spara planfil” på planeringssidan",
    "this is not a plan file, but {kind}. “Save plan file” on the planning page gives you one",
)
BACKUP_WITHOUT_PLAN = Text("säkerhetskopian innehåller ingen plan", "the backup holds no plan")
OTHER_KIND_OF_FILE = Text(
    "det här är ingen planfil. Använd .json-filen som planeringssidan sparar",
    "this is not a plan file. Use the .json file that the planning page saves",
)
UNKNOWN_VERSION = Text(
    "planen har version {version}, men den här utgåvan av rpgrules läser version {known}",
    "the plan has version {version}, but this release of rpgrules reads version {known}",
)
SAME_NAME = Text("två i gruppen heter {name}", "two of the party are named {name}")
NOT_IN_PARTY = Text("sjukvårdaren {name} finns inte i gruppen", "the medic {name} is not in the party")
MEDIC_NEEDS = Text(
    "Fyll i Analys och Sinnen för {name}, som är sjukvårdare",
    "Fill in Analys and Sinnen for {name}, the medic",
)
CHARACTER_NUMBER = Text("rollperson {number}", "character {number}")
SCENE_NUMBER = Text("scen {number}", "scene {number}")
NOTHING_TO_PLAN = Text(
    "planen behöver minst en rollperson och en scen", "the plan needs at least one character and one scene"
)
NO_HELPERS = Text("helpers gäller bara prövningar och eld", "helpers is only for a trial or a fire")
NO_SUCH_MEMBER = Text(
    "scenen {scene} nämner {name}, som inte finns i gruppen",
    "the scene {scene} names {name}, who is not in the party",
)
NOTHING_TO_VARY = Text(
    "ingen möter stegets gemensamma värde. Töm någons eget värde för att fråga om det",
    "nobody meets the step's common value. Clear someone's own value to ask about it",
)
HURT = Text("Sårad, blöder eller värre", "Sårad, bleeding or worse")
NEEDS_HOSPITAL = Text("Behöver sjukhus, eller dör", "Needs a hospital, or dies")
WAS = Text("var {state}", "was {state}")
LOST = Text("{attribute} −{points} för gott", "{attribute} −{points} for good")
IF_MEDIC_FALLS = Text(
    "Läketiderna förutsätter vård av {name}, som med {risk} risk är utslagen när hjälpen ska ges. "
    "En scen utan sjukvårdare ger tiderna utan vård. Då dör de svårast skadade, så de överlevande "
    "kan läka fortare.",
    "The healing times count on treatment by {name}, who is down {risk} of the time when help is due. "
    "A scene with no medic gives the times without it. The worst hurt then die, so the survivors "
    "can heal sooner.",
)

BURNS_ON = Text(
    "Någon kan fortfarande brinna när ”Rundor efteråt” är slut. Lågorna räknas då som släckta, "
    "så faran kan vara större än siffrorna visar. Höj antalet för att räkna med dem.",
    "Someone may still be burning when “Rounds afterwards” are over. The flames then count as put out, "
    "so the danger can be greater than the figures show. Raise the number to count them.",
)
HIDES_LIGHT_BLEEDING = Text(
    "{names} blöder redan kraftigt. Bara det värsta såret räknas, så en ny Lätt blödning kostar inget, och "
    "med tryck kan risken se lägre ut än för en oskadd.",
    "Bleeding heavily already: {names}. Only the worst wound counts, so new light bleeding costs nothing, "
    "and with pressure the risk can look lower than for one who is unhurt.",
)
WAITS_IN_DANGER = Text(
    "Någon kan blöda eller vara döende när ett steg på timmar eller dagar börjar. Blödning och "
    "överlevnadsslag räknas först efter sista steget, så faran kan vara mycket större än siffrorna visar. "
    "Gör det långa steget till en egen scen, och ge den första scenen väntan, högst ett dygn, som "
    "”Tid till sjukhus”.",
    "Someone may be bleeding or dying as a step of hours or days begins. Bleeding and survival rolls count "
    "only after the last step, so the danger can be far greater than the figures show. "
    "Make the long step a scene of its own, and give the first scene the wait, up to a day, as "
    "“Time until hospital”.",
)

TOO_MUCH = Text("det här blir för mycket att räkna ut.", "this is too much to work out.")
TOO_MUCH_FROM = Text(
    "det här blir för mycket att räkna ut, från och med steget ”{it}”.",
    "this is too much to work out, from the step “{it}” on.",
)
PLAYED_FOR_A_WOUND = Text(
    "Den som har ett sår från en tabell spelas alltid med Sammanbrott och sår, och det kräver mycket mer.",
    "One who has a wound from a table is always played with Sammanbrott and wounds, which takes much more.",
)
WHAT_HELPS = Text("Det här kan hjälpa: {remedies}.", "What can help: {remedies}.")
KNOWN_UNTIL = Text(
    "Vid {time} är risken ännu bara {risk}. Att följa den längre blir för mycket att räkna ut. "
    "Pröva en lägre högsta risk eller ett lindrigare utfall, som nås tidigare.",
    "At {time} the risk is still only {risk}. To follow it further is too much to work out. "
    "Try a lower highest risk or a milder outcome, which is reached sooner.",
)
UNTICK = Text("kryssa ur ”{it}”", "untick “{it}”")
LOWER = Text("sänk ”{it}”", "lower “{it}”")
SET_TO = Text("välj ”{value}” under ”{it}”", "choose “{value}” under “{it}”")
REMOVE_A_STEP = Text("ta bort ett steg", "remove a step")
SMALLER_STEP = Text("gör steget mindre", "make the step smaller")
NOBODY_AT_RISK = Text("Ingen är i fara.", "Nobody is at risk.")
