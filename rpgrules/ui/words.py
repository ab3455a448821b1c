"""The words that panels share."""

from rpgrules.core.language import Text

NOT_USED = Text(
    "Sidan använder inte de inställningarna: {problem}",
    "The page does not use those settings: {problem}",
)
DOSES = Text("Den som söver {victim}", "Whoever drugs {victim}")
TREATS = Text("{medic} vårdar {patient} med {skill}", "{medic} treats {patient}, with {skill}")
CLOSE = Text("Stäng", "Close")
PANEL_FAILED = Text(
    "Något gick fel hos oss. Sidan visar det senaste som fungerade.",
    "Something went wrong on our side. The page shows what last worked.",
)
MOVED_ON = Text(
    "Sidan hann byta till något annat, så din ändring gäller inte. Se över sidan och gör om det.",
    "The page had moved on to something else, so your change was not made. Look it over, and do it again.",
)
BAD_LINK = Text("Ett värde i länken används inte: {problem}.", "A value in the link was not used: {problem}.")
LINK_TOO_LONG = Text(
    "Länken används inte: den har över {most} tecken.",
    "The link was not used: it has over {most} characters.",
)
LINK_REPEATS = Text(
    "Länken anger {key} två gånger. Det första gäller.", "The link gives {key} twice. The first is used."
)
OTHER_RULE = Text(
    "Länken anger en annan regel än sidans, {rule}.", "The link names another rule than this page's, {rule}."
)
STORED_UNREADABLE = Text(
    "Det som är sparat i webbläsaren går inte att läsa: {problem}. En kopia ligger kvar som {key}.",
    "What is saved in this browser cannot be read: {problem}. A copy is kept as {key}.",
)
CHANGED_SINCE = Text(
    "Planen har ändrats sedan dess, så inget har ångrats.",
    "The plan has changed since, so nothing was undone.",
)

RESET_CHARACTER = Text("Återställ rollpersonen", "Reset the character")
NOT_PICKED = Text("Inget val", "None picked")
CUSTOM_VALUE = Text("Eget värde", "Custom value")
COPY_LINK = Text("Kopiera länk", "Copy link")
COPY_ROLL = Text("Kopiera länk till slaget", "Copy link to this roll")
COPIED = Text("Kopierad", "Copied")
RULINGS = Text("Ändra våra tolkningar", "Change our rulings")
WITH_HOMEBREW = Text("Tabellen med hemmabygge", "The table with homebrew")

ROLL_IT = Text("Prova ett slag", "Try a roll")
SKIP_TO_ROLL = Text("Prova med tärningar ↓", "Try it with dice ↓")
ROLL = Text("Slå", "Roll")
ROLL_AGAIN = Text("Slå igen", "Roll again")
OWN_DICE = Text("Egna tärningar", "Use real dice")
THROW = Text(
    "{title}: slå {dice} och skriv in vad du fick",
    "{title}: throw {dice} and enter the faces",
)
FACES_EXAMPLE = Text("mellanslag eller komma", "spaces or commas")
NO_FACES = Text("Skriv in vad tärningarna visar.", "Enter what the dice show.")
ERASE = Text("Sudda", "Erase")
LOWER_KP_FIRST = Text(
    "Med det värdet vore {kp} KP mer än 4 × Tålighet, alltså död. Sänk ”Redan tagna KP” först.",
    "With that value, {kp} KP would be over 4 × Tålighet, which is dead. Lower “KP already taken” first.",
)
NEXT = Text("Nästa", "Next")
STOP_BEFORE = Text("Sluta före {moment}", "Stop before {moment}")
UNDO_STOP = Text("Fortsätt ändå", "Go on after all")
THROW_FOR_ME = Text("Slå åt mig", "Throw for me")
RESUME = Text("Hämta fram ett tidigare slag", "Bring back an earlier roll")
DICE_SET_ASIDE = Text(
    "Några slag är undanlagda sedan värdena ändrades ({dice}). De används igen när de passar, så länge "
    "du är kvar på sidan.",
    "Some throws were set aside when the settings changed ({dice}). They are used again when they fit, for "
    "as long as you stay on the page.",
)
ROLLED = Text("slog {faces}", "rolled {faces}")
UNDO_THROW = Text("Ångra senaste slaget", "Undo the last throw")
UNDO_CHOICE = Text("Ångra valet", "Undo the choice")

CHARACTER = Text("Rollperson", "Character")
SHORT_LABELS = {"fysik": "Fysik", "smidighet": "Smidighet", "vilja": "Vilja", "skydd": "Skydd", "kp": "KP"}
TOUGHNESS = Text("Tålighet är Fysik + Vilja = {value}.", "Tålighet (toughness) is Fysik + Vilja = {value}.")
OWN_TOUGHNESS = Text("Tålighet är satt till {value}.", "Tålighet (toughness) is set to {value}.")
FROM_PARTY = Text("Ur gruppen", "From the party")
NOBODY = Text("Egna värden", "Custom values")
EDIT_PARTY = Text("Lägg in din grupp", "Enter your party")
APPLY = Text("För in resultatet på {name}", "Apply the result to {name}")
APPLIED = Text(
    "Resultatet är infört på {name}{changes}. "
    "Ingen tid har gått. Trauman och SL:s egna komplikationer håller ni själva reda på.",
    "The result is applied to {name}{changes}. "
    "No time has passed. Traumas and the GM's own komplikationer are yours to keep track of.",
)
NOT_ON_THE_SHEET = Text(
    "{what}. Det förs inte in, så håll reda på det själva.",
    "{what}. That is not written down, so keep track of it yourselves.",
)
NOTHING_CHANGED = Text("inget ändrades", "nothing changed")
APPLIED_EARLIER = Text("Infört tidigare: {hazard}, på {name}.", "Applied earlier: {hazard}, to {name}.")
TAKEN_BACK = Text("Ångrat: {hazard}, på {name}.", "Taken back: {hazard}, from {name}.")
APPLY_AGAIN = Text("För in det igen", "Apply it again")
NOT_DYING = Text(
    "{name} är inte döende. Oddsen visar läget om {name} vore {grade}, och slaget kan inte föras in. "
    "Blev {name} döende av ett slag på en annan sida, så gå tillbaka och för in det först.",
    "{name} is not dying. The odds suppose that {name} is {grade}, and the roll cannot be applied. "
    "If a roll on another page made {name} dying, go back and apply it first.",
)
PLANS_RULINGS = Text("Tolkas som i din plan: {rulings}.", "Ruled as in your plan: {rulings}.")
LINKED_CHARACTER_NOT_USED = Text(
    "{name} {why}. Länkens egna värden används.", "{name} {why}. The link's values are used."
)
NOT_IN_YOUR_PARTY = Text("finns inte i din grupp", "is not in your party")
DEAD_NOW = Text("är död i din grupp", "is dead in your party")
CHANGED_NOW = Text("har andra värden nu", "has other values now")
UNDO = Text("Ångra", "Undo")
UNDO_APPLY = Text("Ångra införandet", "Take the result back")
ON_TO_RESCUE = Text(
    "Gå vidare till Räddning, för överlevnadsslag och vård.",
    "Go on to Rescue, for survival rolls and treatment.",
)
BLEEDING_LEFT_OUT = Text(
    "{name} blöder, och det räknar oddsen här inte med.", "{name} is bleeding, which these odds leave out."
)
MEDIC_NOT_FROM_PARTY = Text(
    "Vårdaren här är den som reglagen anger, inte någon ur gruppen.",
    "The medic here is the one that the controls describe, not one of the party.",
)
NOT_THEIR_VALUES = Text(
    "Värdena här skiljer sig från dem som {name} har i gruppen, så resultatet kan inte föras in. "
    "Det gäller: {values}.",
    "The values here differ from those that {name} has in the party, so the result cannot be applied. "
    "What differs: {values}.",
)
EDIT_MEMBER = Text("Ändra {name} i gruppen.", "Edit {name} in the party.")
ON_TO_CANCER = Text("Se vad dosen ger för cancerrisk.", "See the risk of cancer that the dose brings.")
ADD_EARLIER_DOSE = Text("Lägg till eventuell tidigare dos där.", "Add any earlier dose there.")
UNTIL_TREATED = Text("{wound} verkar tills det behandlas.", "{wound} takes its toll until it is treated.")
ROLL_THE_CARE = Text(
    "Slå vården vid bordet, och kryssa i Behandlat bland rollpersonens sår om den lyckas.",
    "Roll the care at the table, and if it succeeds tick Treated among the character's wounds.",
)
NOT_THEIR_RULINGS = Text(
    "Gruppen följer planens tolkningar, så resultatet kan inte föras in på {name}. Ändra tolkningen i planen "
    "för att spela med den.",
    "The party follows the plan's rulings, so the result cannot be applied to {name}. To play by this "
    "ruling, change it in the plan.",
)
STAYS_IMPAIRED = Text(
    "{name} är Påverkad i {time} till, men räknas så hela faran ut. Låt tid gå i planen om det har "
    "gått över.",
    "{name} is Påverkad for another {time}, but counts as such for the whole hazard. If it has worn off, let "
    "time pass in the plan.",
)
NO_FOKUS_FROM_TWELVES = Text(
    "Med Momentum av ger tolvor inget Fokus till {name}.", "With Momentum off, twelves give {name} no Fokus."
)
PICK_AGAIN = Text("Använd gruppens värden för {name}", "Use the party's values for {name}")
ROLL_THE_BREAKDOWN = Text("Räkna Stress och slå Sammanbrott", "Count Stress and roll the Sammanbrott")
HEALS_IN_THE_PLAN = Text(
    "Här slås läketiden, men ingen tid går. Låt sedan tiden gå under Gruppen i planen, så läker {name}.",
    "The healing time is rolled here, but no time passes. To heal {name}, let it pass under The party in "
    "the plan.",
)
PLANS_OWN_TABLES = Text(
    "Planen har en egen version av {tables}, så sår därifrån kan räknas annorlunda här än i planen.",
    "The plan has its own version of {tables}, so wounds from there can count differently here.",
)
TO_THE_PLAN = Text("Öppna planen.", "Open the plan.")
NOT_YET_SAFE = Text(
    "{name} är ännu inte utom fara, och räknas här ha {time} kvar till sjukhuset.",
    "{name} is not yet out of danger, and counts here as {time} from the hospital.",
)
IN_HOSPITAL = Text("Redan på sjukhus", "Already in hospital")
HAS_ARRIVED = Text("{name} räknas som framme på sjukhuset.", "{name} counts as having reached the hospital.")
RESTS = Text(
    "Läkningen sker ändå i vila, tills du väljer Sjukhus.",
    "Healing is still at rest, until you choose Hospital.",
)
NOT_THERE_YET = Text("Inte framme än", "Not there yet")
WITH_A_NEW_HIT = Text(
    "Oddsen och slaget räknar med att {name} först får en ny träff.",
    "The odds and the roll have {name} take a new hit first.",
)
NO_NEW_HIT = Text("Ingen ny träff", "No new hit")
NO_OUTCOME = Text(
    "{title}: inget att visa, eftersom det aldrig inträffar här.",
    "{title}: nothing to show, since it never happens here.",
)
RESCUE_LEAVES_BLEEDING = Text("Blödningen räknas inte där.", "The bleeding is not counted there.")
ON_TO_AFTERMATH = Text(
    "Spela ut efterspelet för {name} i planen, med gruppens sjukvårdare.",
    "Play out the aftermath for {name} in the plan, with the party's medic.",
)
SEE_AFTERMATH = Text("Vem överlever till slut?", "Who lives in the end?")
LOADING = Text("Hämtar det du har sparat …", "Loading what you have saved …")
FILE_DOES_NOT_FIT = Text(
    "{file} används inte ({problem}). Hämta, byt eller ta bort filen på sidan Hemmabygge.",
    "{file} is not in use ({problem}). Download, replace or remove it on the Homebrew page.",
)
NEEDS_HOMEBREW = Text(
    "De här värdena valdes med hemmabygge som saknas här eller har ändrats, så oddsen kan vara andra nu. "
    "Ett slag i länken visas inte. Har du fått länken av någon, så be om filen och öppna den på sidan "
    "Hemmabygge.",
    "These values were chosen with homebrew that is missing here or has changed, so the odds may differ now. "
    "A roll in the link is not shown. If someone sent you the link, ask for their file and open it on the "
    "Homebrew page.",
)
BOTH_GAMES = Text("Båda spelen", "Both games")
ROW = Text("Rad", "Row")
WOUND = Text("Träff", "Hit")
CHANCE = Text("Chans", "Chance")
UNREACHABLE = Text("kan inte nås", "out of reach")
TABLE_AT = Text("{table} vid skadevärde {value}", "{table} at damage value {value}")
OTHER_TABLES = Text("De andra tabellerna", "The other tables")
NO_REVERSE = Text(
    "{rule} har inget värde att fråga hur långt det kan gå. Använd sweep",
    "{rule} has no one value to ask how far it can go. Use sweep",
)
NOT_OF_ONE_LIVE = Text(
    "Bara delar av samma Live kan sättas ihop med | och &. Använd HBox eller VBox till annat.",
    "Only parts of one Live combine with | and &. Use HBox or VBox for anything else.",
)
WORKING = Text("Räknar …", "Working it out …")
