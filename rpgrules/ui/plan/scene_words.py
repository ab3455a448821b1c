"""The planning page's words for scenes and the grid."""

from rpgrules.core.language import Text

GRID_TITLE = Text("Så går det för gruppen", "How the party fares")
SCENE = Text("Scen", "Scene")
RISK = Text("Risk", "Risk")
AT_LEAST_ONE = Text("Minst en", "At least one")
EXAMPLE = Text("exempel", "example")
NOT_IN_SCENE = Text("inte med", "not in it")
ALREADY_DEAD = Text("redan död", "already dead")
DEAD = Text("{name} (död)", "{name} (dead)")
DOWN = Text("{name} (utslagen)", "{name} (down)")
DASH = Text(
    "Ett streck står för det som är för tungt att räkna ut.", "A dash is for what is too much to work out."
)
FLAMES_LEFT_OUT = Text(
    "Någon kan brinna längre än vad som räknas", "Someone may burn for longer than is counted"
)
BLEEDS = Text("Någon blöder: {chance}", "Someone bleeds: {chance}")
GRID_HELP = Text(
    "Välj en scen för att ändra den och se efterspelet.", "Pick a scene to edit it and see its aftermath."
)
NO_SCENES = Text(
    "Planen har inga scener. Välj en färdig eller gör en egen.",
    "The plan has no scenes. Pick a ready-made one or make your own.",
)
GRID_CSV = Text("Rutnätet som CSV", "The grid as CSV")
ADD_SCENE = Text("Lägg till en scen: färdig eller egen", "Add a scene: ready-made or your own")
NEW_SCENE = Text("Ny scen", "New scene")
LINKED = Text("Från länken: {step}", "From the link: {step}")
LINKED_USES_THE_PLAN = Text(
    "Här gäller gruppens egna värden och planens tolkningar, inte de som var inställda på farans sida. "
    "Momentum och Stress följer med till scenen.",
    "This uses the party's own values and the plan's rulings, not those that were set on the hazard's page. "
    "Momentum and Stress come along to the scene.",
)
SCENE_IS_NOW = Text("Scenen är nu: {steps}.", "The scene is now: {steps}.")
ADD_LINKED = Text("Lägg till som scen", "Add as a scene")
ADDED = Text("”{name}” är tillagd.", "The scene {name} is added.")
HELP_TAKEN_FROM = Text(
    "Utrustning, motgift, tid till sjukhus och tiden efteråt kommer från ”{name}”, men den som kan "
    "trycka eller ge vård gör det genast. Ändra i scenen det som inte stämmer.",
    "The equipment, the antidote, the time to hospital and the time afterwards are those of “{name}”, but "
    "whoever can press or treat does so at once. Change in the scene what does not fit.",
)
REMOVE_EXAMPLES = Text("Ta bort exempelscenerna", "Remove the example scenes")
EXAMPLES_REMOVED = Text("Exempelscenerna är borttagna.", "The example scenes are removed.")
TOO_MANY_SCENES = Text("En plan rymmer högst {most} scener.", "A plan holds at most {most} scenes.")
TOO_MANY_STEPS = Text("En scen rymmer högst {most} steg.", "A scene holds at most {most} steps.")

CHOSEN = Text("Vald scen", "Chosen scene")
SWITCH = Text("Byt scen", "Switch scene")
NAME = Text("Scenens namn", "Name of the scene")
DUPLICATE = Text("Gör en kopia", "Make a copy")
REMOVE = Text("Ta bort scenen", "Remove the scene")
STEP = Text("{number}. {hazard}", "{number}. {hazard}")
EARLIER = Text("Flytta {step} tidigare", "Move {step} earlier")
LATER = Text("Flytta {step} senare", "Move {step} later")
REMOVE_STEP = Text("Ta bort {step}", "Remove {step}")
FIRST = Text("Scenen börjar med", "The scene begins with")
NO_HAZARD = Text(
    "Ingen ny fara, bara vård av dem som är döende eller blöder",
    "No new hazard, only care for those who are dying or bleeding",
)
IN_DANGER = Text(
    "I livsfara: {names}. Är sjukhuset redan nått, så välj Låt tiden gå under Gruppen.",
    "Dying or bleeding: {names}. If they have reached hospital, use Let time pass under The party.",
)
PLAY_AFTERMATH = Text("Spela ut efterspelet", "Play out the aftermath")
THEN = Text("Och sedan", "And then")
ADD_STEP = Text("Lägg till steg", "Add step")
HELP = Text("Skydd och hjälp", "Protection and help")
MEDIC = Text("Sjukvårdare", "Medic")
NOBODY = Text("Ingen", "Nobody")
HELP_SUMMARY = Text("{medic} efter {help} min", "{medic} after {help} min")
NO_MEDIC_SUMMARY = Text("Ingen sjukvårdare", "No medic")
SAFE_SUMMARY = Text("utanför faran", "out of danger")
ANTIDOTE_SUMMARY = Text("motgift", "antidote")
PRESSURE_SUMMARY = {
    "medic": Text("sjukvårdaren trycker", "the medic presses"),
    "anyone": Text("tryck genast", "pressure at once"),
    "nobody": Text("inget tryck", "no pressure"),
}
HOSPITAL_SUMMARY = Text("sjukhus efter {minutes} min", "hospital after {minutes} min")
SKYDD_SUMMARY = Text("+{skydd} Skydd", "+{skydd} Skydd")
OTHER_HOMEBREW = Text(
    "Planen har med sig eget hemmabygge, som skiljer sig från reglerna på de andra sidorna: {entries}.",
    "The plan carries homebrew of its own, which differs from the rules on the other pages: {entries}.",
)
OWN_VERSIONS = Text(
    "Scenen räknar med planens egen version av {entries}, inte de andra sidornas. Byt högst upp i planen.",
    "This scene uses the plan's own version of {entries}, not the other pages'. Switch at the plan's top.",
)
HOMEBREW_CLASHES = Text(
    "Planen kan inte använda de andra sidornas hemmabygge, för det krockar med planens eget. Ändra i "
    "filen med hemmabygge, eller ta bort det som använder planens ({problem}).",
    "The plan cannot use the other pages' homebrew, which clashes with its own. Change the homebrew "
    "file, or remove what uses the plan's ({problem}).",
)
CANNOT_FOLLOW = Text(
    "Ändra eller ta först bort det som inte passar de andra sidornas regler",
    "First change or remove what does not fit the other pages' rules",
)
NOT_IN_THE_PLANS_RULES = Text(
    "Länkens fara finns inte i det hemmabygge som planen använder.",
    "The link's hazard is not in the homebrew that the plan uses.",
)
FOLLOW_HOMEBREW = Text("Använd samma regler här", "Use the same rules here")
FOLLOWS_HOMEBREW = Text(
    "Planen följer nu de andra sidornas regler. Hemmabygge som de saknar finns kvar i planen.",
    "The plan now follows the other pages' rules. Homebrew that they lack stays in the plan.",
)
EDIT = Text("Ändra scenen", "Edit the scene")
PLAY = Text("Fokus och Stress", "Fokus and Stress")
INSPIRED = Text("En kamrat använder Inspirera på", "A friend uses Inspirera on")
ON_FAILURE = Text("Vid misslyckande: {hazard}", "On a failure: {hazard}")
FAILURE_ALSO = Text("Den som misslyckas drabbas också av", "Whoever fails also meets")
ADD = Text("Lägg till", "Add")
WHO = Text("Vem drabbas", "Whom it hits")
ALL_ALIKE = Text("alla lika", "everyone alike")
HELPS = Text("hjälper", "helps")
SMOTHERS = Text("kväver lågor", "smothers")
CAST_KEY = Text(
    "Steget drabbar dem som är ikryssade. Ett tomt fält betyder stegets gemensamma värde.",
    "The step hits those who are ticked. An empty field means the step's common value.",
)
HELPERS_KEY = Text(
    "En kamrat hjälper alla andra, med de tärningar hen har när scenen börjar.",
    "A friend helps all the others, with the dice that they have when the scene begins.",
)
ONLY = Text("bara {names}", "only {names}")
HITS_NOBODY = Text("drabbar ingen", "hits nobody")
HELPED_BY = Text("hjälp av {names}", "helped by {names}")
OTHERWISE = Text("annars {steps}", "or else {steps}")
