"""The planning page's words for the party and for files."""

from rpgrules.core.language import Text

TITLE = Text("Gruppen", "The party")
EXAMPLE_PARTY = Text("Det här är en exempelgrupp.", "This is an example party.")
USE_YOUR_OWN = Text("Lägg in din egen", "Enter your own")
EXAMPLE_GOES = Text(
    "Exempelgruppen försvinner när du importerar eller skriver in någon. Ändrar du i den blir den din.",
    "The example party goes when you import or type in a character. If you edit it, it becomes yours.",
)
KEPT = Text(
    "Gruppen sparas i den här webbläsaren, och farornas sidor kan välja ur den.",
    "The party is kept in this browser, and the hazards' pages can pick from it.",
)
IMPORT = Text("Importera formulär", "Import sheets")
IMPORT_LIMITS = Text(
    "Formulär är JSON-filer från spelets webbformulär, högst {megabytes} MB styck. Välj gärna flera.",
    "Sheets are JSON files from the game's web sheet, at most {megabytes} MB each. You can pick several.",
)
TYPE_IN = Text("Skriv in en rollperson", "Type in a character")
NAME = Text("Namn", "Name")
EXPERTISE = Text("Expertis", "Expertis (expertise)")
MEDICAL = Text("Medicinsk Expertis är {jobs}.", "A medical Expertis is one of {jobs}.")
ADD = Text("Lägg till", "Add")
CANCEL = Text("Avbryt", "Cancel")
DONE = Text("Klar", "Done")
REMOVE = Text("Ta bort ur gruppen", "Remove from the party")
FULL = Text("Gruppen rymmer högst {most} rollpersoner.", "The party holds at most {most} characters.")
ADDED = Text("{name} är med i gruppen.", "{name} has joined.")
RENAMED = Text(
    "{name} fanns redan, så den nya heter {new_name}. Ta bort den du inte behöver.",
    "The name {name} was taken, so the new one is {new_name}. Remove the one you do not need.",
)
MISSING = Text(
    "Formuläret {file} saknar värden för {name}. Fyll i dem här.",
    "The sheet {file} lacks values for {name}. Fill them in here.",
)
SKIP = Text("Hoppa över", "Skip this one")
LINKED_MEMBER = Text("För {name}: {chances}.", "For {name}: {chances}.")
LINKED_ALONE = Text(
    "För länkens rollperson ({values}), med länkens tolkningar och utan sjukvårdare: {chances}.",
    "For the link's character ({values}), with the link's rulings and no medic: {chances}.",
)
REMOVED = Text("{name} är borttagen.", "{name} is removed.")
HAD_A_PART = Text("Det ändrar också: {scenes}.", "That also changes: {scenes}.")
PART_REMOVED = Text("Borttaget: {name}.", "Removed: {name}.")
IF_FRESH = Text(
    "Är såret färskt, ange också det här högre upp.", "If the wound is fresh, also set this further up."
)
GONE = Text("Det du ändrade finns inte längre i planen.", "What you changed is no longer in the plan.")

FILE_TITLE = Text("Spara och skriv ut", "Save and print")
PRINT = Text("Skriv ut bladet", "Print the sheet")
SAVE = Text("Spara planfil", "Save plan file")
LOAD = Text("Öppna en fil", "Open a file")
UNDO_LAST = Text("Ångra senaste ändringen", "Undo the last change")
UNDONE = Text("Ändringen är ångrad. Den gällde {what}.", "The change is undone. It concerned {what}.")
UNDONE_AND_GONE = Text("Ändringen är ångrad. Borttaget: {what}.", "The change is undone. Removed: {what}.")
THE_PLAN = Text("hela planen", "the whole plan")
LOADED = Text("Planen {file} har ersatt den du hade.", "The plan {file} has replaced the one you had.")
FILE_LIMITS = Text(
    "Planfilen har gruppen, scenerna och tolkningarna: högst {characters} rollpersoner, {scenes} scener "
    "med {steps} steg var och {megabytes} MB. En säkerhetskopia får vara {backup} MB. Det som den "
    "ersätter finns kvar här, i upp till {copies} versioner, med den senaste överst.",
    "The plan file has the party, the scenes and the rulings: at most {characters} characters, {scenes} "
    "scenes of {steps} steps each, and {megabytes} MB. A backup can be {backup} MB. What it replaces is "
    "kept here, in up to {copies} versions, with the latest at the top.",
)
SHEET_TITLE = Text("Scenplan för I Rikets Tjänst", "Scene plan for I Rikets Tjänst")
CHANGED_RULINGS = Text("Ändrade tolkningar: {rulings}.", "Changed rulings: {rulings}.")
CREDIT = Text(
    "Regler ur I Rikets Tjänst av Jens Alm, CC BY-SA 4.0.",
    "Rules from I Rikets Tjänst by Jens Alm, CC BY-SA 4.0.",
)
BACK_UP = Text("Säkerhetskopiera allt", "Back up everything")
WHERE_IT_LIVES = Text(
    "Planen finns bara i den här webbläsaren, som kan rensa bort den: Safari gör det efter sju dagar utan "
    "besök. Säkerhetskopian är en fil med planen, ditt hemmabygge, poängbanken och övningsresultatet.",
    "The plan lives only in this browser, which may clear it: Safari does after seven days without a "
    "visit. The backup is one file with the plan, your homebrew, the points bank and the practice score.",
)
NEVER_SAVED = Text(
    "Finns bara i webbläsaren: aldrig sparad som fil", "Only in this browser: never saved to a file"
)
SAVED = Text("Planen sparad som fil {date}", "Plan saved to a file on {date}")
CHANGED_SINCE_SAVED = Text(
    "Ändrad sedan den sparades som fil {date}", "Changed since it was saved to a file on {date}"
)
OPENED = Text("Öppnad från en fil {date}", "Opened from a file on {date}")
CHANGED_SINCE_OPENED = Text(
    "Ändrad sedan den öppnades från en fil {date}", "Changed since it was opened from a file on {date}"
)
BACKUP_LOADED = Text(
    "Säkerhetskopian {file} är inläst. Plan, hemmabygge, poängbank och övningsresultat kommer nu från den.",
    "The backup {file} is loaded. The plan, homebrew, points bank and practice score now come from it.",
)
REPLACED_IS_KEPT = Text(
    "Det du hade fram till {date} finns kvar, med {names}.",
    "What you had until {date} is kept, with {names}.",
)
SWAP_CHANGES = Text("Ett byte ändrar {parts}.", "A swap changes {parts}.")
PLANS_DIFFER_IN = Text("Planerna skiljer sig i: {names}.", "The plans differ in: {names}.")
FOR_EXAMPLE = Text("Till exempel ändras {change}.", "For example, it changes {change}.")
THE_RULINGS = Text("tolkningarna", "the rulings")
STORED_PLAN = Text("planen", "the plan")
STORED_HOMEBREW = Text("hemmabygget", "the homebrew")
STORED_BANK = Text("poängbanken", "the points bank")
STORED_SCORE = Text("övningsresultatet", "the practice score")
IN_A_FILE = Text("Det finns också i en säkerhetskopia.", "It is also in a backup file.")
ONLY_COPY = Text("Det kan vara enda kopian.", "This may be the only copy.")
SWAPPED_BACK = Text(
    "Plan, hemmabygge, poängbank och övningsresultat är nu de som du hade fram till {date}, med {names}.",
    "The plan, homebrew, points bank and practice score are now those that you had until {date}, "
    "with {names}.",
)
SWAP_BACK = Text("Byt tillbaka", "Swap back")
SET_ASIDE = Text(
    "En äldre version av sidan lade undan en plan som den inte kunde läsa: {names}. Stäng gamla flikar.",
    "An older version of this page set aside a plan that it could not read: {names}. Close any old tabs.",
)
BRING_BACK = Text("Ta tillbaka den", "Bring it back")
DISCARD = Text("Kasta den", "Discard it")
DISCARDED = Text(
    "Den undanlagda planen är kastad. Ångra sätter den i stället för den här.",
    "The plan that was set aside is discarded. Undo puts it in place of this one.",
)
BROUGHT_BACK = Text(
    "Den undanlagda planen har ersatt den du hade.",
    "The plan that was set aside has replaced the one you had.",
)

NOT_ON_SHEETS = Text(
    "Formulären saknar Permanent stråldos: välj ett namn för att fylla i den.",
    "Sheets have no Permanent stråldos: pick a name to set it.",
)
FROM_THE_SHEET = Text("Ur formuläret för {name}", "From the sheet of {name}")
TICK_WHAT_HOLDS = Text(
    "Kryssa i det som stämmer. Annars räknas det inte med.", "Tick what is true. Otherwise it is not counted."
)
NOT_USED = Text("Används inte här ({count})", "Not used here ({count})")
ADD_BY_HAND = Text(
    "Om något av detta spelar roll i en fara kan du ge rollpersonen en modifikation för det.",
    "If any of this bears on hazards, you can add it to the character as a modifier.",
)
CLOSE_NOTES = Text("Stäng", "Close")
MORE = Text("Fokus, förmågor, utrustning och sår", "Fokus, abilities, gear and wounds")
OWN_TOUGHNESS = Text("Tålighet är satt till {value}.", "Tålighet (toughness) is set to {value}.")
ALL_SKYDD = Text(
    "Skydd är {total} totalt: {own} i fältet ovan, och resten från utrustning och modifikationer.",
    "Skydd is {total} in all: {own} in the field above, and the rest from gear and modifiers.",
)
ADD_MODIFIER = Text("Lägg till en modifikation", "Add a modifier")
DOES_NOTHING = Text("Fyll i vad modifikationen gör.", "Fill in what the modifier does.")
ADD_WOUND = Text("Lägg till ett sår", "Add a wound")
WOUND = Text("Kritisk träff", "Critical hit")
REMOVE_TRAIT = Text("Ta bort {name}", "Remove {name}")
ASLEEP = Text("Medvetslös i {minutes} min", "Unconscious for {minutes} min")
PASS_TIME = Text("Låt tiden gå", "Let time pass")
DAYS = Text("Dagar", "Days")
HOURS = Text("Timmar", "Hours")
SPENT = Text("Hur?", "Spent how?")
WHAT_TIME_DOES = Text(
    "Allas sår läker, och sömn går över. Vila läker {rest} KP om dagen och sjukhus {hospital}, och båda "
    "tar bort Stress. Läketider som inte är slagna slås nu, och på sjukhus också ett vårdslag per sår, som "
    "kan halvera tiden.",
    "Everyone's wounds heal, and sleep wears off. Rest heals {rest} KP a day and the hospital {hospital}, "
    "and both take off Stress. Healing times not yet rolled are rolled now, and in hospital so is a care "
    "roll for each wound, which can halve its time.",
)
FIT_AGAIN = Text("Dagar kvar tills var och en är återställd", "Days left until each is fit again")
FIT_AGAIN_KEY = Text(
    "Återstår tärningsslag räcker det första talet i hälften av fallen och det andra i 9 av 10. Är de lika "
    "står bara ett. Den som blöder eller är döende måste till sjukhus.",
    "Where dice remain to be rolled, the first figure is enough half the time and the second 9 times in 10. "
    "If they are equal, one is shown. One who is bleeding or dying needs the hospital.",
)
NO_TIME = Text("Ange hur lång tid som går.", "Say how much time passes.")
PART_OF_A_DAY = Text(
    "KP och sår läker bara hela dygn, och timmar sparas inte till nästa gång.",
    "KP and wounds heal by whole days only, and hours are not saved for next time.",
)
TIME_PASSED = Text("Det har gått {time} ({care}).", "Time has passed: {time} ({care}).")
