"""The planning page's words for the aftermath and the questions about a scene."""

from rpgrules.core.language import Text

HEADLINES = {
    "down": Text("Minst en utslagen", "At least one down"),
    "dead": Text("Minst en dör direkt", "At least one dies at once"),
    "dead_in_the_end": Text("Minst en död till slut", "At least one dead in the end"),
}
LATER_HEADLINES = {
    "dead_with_fokus": Text("Minst en död trots Fokus", "At least one dead despite Fokus"),
    "breakdown": Text("Minst en bryter ihop", "At least one cracks"),
}
LEFT_OUT = Text("”{figure}” går inte att räkna ut. {why}", "“{figure}” cannot be worked out. {why}")
CAN_BE_ROLLED = Text("Scenen går ändå att slå.", "The scene can still be rolled.")
BLEEDING = Text(
    "Risken att någon blöder före vården är {chance}.", "The risk of bleeding before care is {chance}."
)
HEAVY_BLEEDING = Text(
    "Utan tryck dödar Kraftig blödning på några minuter.",
    "Without pressure, heavy bleeding kills in minutes.",
)
NOBODY_EXPOSED = Text("Ingen levande rollperson är med i scenen.", "No living character is in the scene.")
NOBODY_IN_DANGER = Text("Ingen är döende eller blöder nu.", "Nobody is dying or bleeding now.")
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
UNDER_WAY = Text("Ett slag för ”{name}” är inte infört än.", "A roll of “{name}” is not yet applied.")
LATER_ROLL = Text("Det finns ett senare slag för ”{name}”.", "There is a later roll of “{name}”.")
GO_ON_ROLLING = Text("Fortsätt slaget", "Go on with the roll")
NO_MEDIC = Text(
    "Ingen är sjukvårdare, så ingen får vård före sjukhuset.",
    "Nobody is the medic, so nobody is treated before the hospital.",
)
MAKE_MEDIC = Text("Låt {name} vårda i scener utan sjukvårdare", "Let {name} treat in scenes with no medic")
MEDIC_OUT = Text(
    "{name} är redan utslagen och kan inte vårda någon. Ingen vaknar under efterspelet.",
    "{name} is down already and can treat nobody. Nobody wakes during the aftermath.",
)
ONLY_PATIENT = Text(
    "Bara sjukvårdaren {name} är i fara, så ingen får vård före sjukhuset.",
    "Only the medic, {name}, is in danger, so nobody is treated before the hospital.",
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
OWN_CARE = Text("{name}: {wound}. {care}", "{name}: {wound}. {care}")
NO_ANTIDOTE = Text(
    "Utan motgift går vissa förgiftningar inte att behandla i fält.",
    "Without the antidote, some poisonings cannot be treated in the field.",
)
NOT_THEMSELF = Text("{name} kan inte vårda sig själv.", "{name} cannot treat themself.")
NO_EXPERTISE = Text(
    "{name} saknar medicinsk Expertis, så vårdslagen är ett steg svårare.",
    "{name} has no medical Expertis, so treatment is a step harder.",
)
MEDIC_HINDERED = Text(
    "{name} har sår som kan göra vårdslagen svårare: {wounds}.",
    "{name} has wounds that can make treatment harder: {wounds}.",
)
TOO_LATE = Text(
    "Hjälpen kommer inte före sjukhuset, så den gör ingen skillnad.",
    "Help comes no sooner than the hospital, so it makes no difference.",
)

WHEN_FIT = Text("Hur många dagar tills var och en är återställd?", "How many days until each is fit again?")
RECOVERY_COLUMNS = Text("Hälften", "Half"), Text("9 av 10", "9 in 10"), Text("Bestående men", "Loss for good")
HEALS = {
    "rest": Text("Alla vilar efteråt.", "Everyone rests afterwards."),
    "hospital": Text("Alla vårdas på sjukhus efteråt.", "Everyone is nursed in hospital afterwards."),
}

EXPLAINED = Text("Vilka tärningar ligger bakom?", "Which dice are behind this?")
STRESS_SO_FAR = Text(
    "Stress {stress} från början. Sammanbrott slås när Stress går över {first}, {second} och så vidare.",
    "Stress {stress} to begin with. A Sammanbrott is rolled as Stress passes {first}, {second} and so on.",
)
STARTS_WITH = Text("Bästa spel börjar med {fokus} Fokus.", "Best play starts with {fokus} Fokus.")
COVERED = Text("En kamrats Fältmässig täcker då gruppen.", "A friend's Fältmässig then covers the group.")
IS_INSPIRED = Text("En kamrat kan då Inspirera ett slag.", "A friend can then Inspirera one roll.")
BEST_PLAY = Text(
    "Vid bästa spel gör var och en sin egen risk att dö så liten som möjligt, och vet hur det har gått för "
    "sjukvårdaren. Sjukvårdaren har scenens Momentum i Fokus för varje patient. Vården ovan är den som ges "
    "om sjukvårdaren klarar sig, och riskerna räknar också med att hen blir Sårad eller utslagen.",
    "In best play each makes their own risk of death as small as it can be, and knows how the medic has "
    "fared. The medic has the scene's Momentum in Fokus for each patient. The treatment above is that of a "
    "medic who comes to no harm, and the risks also count a medic who is Sårad or down.",
)

PLAY = Text("Slå den här scenen", "Roll this scene")
PLAY_KEY = Text(
    "En rollperson i taget slår sina steg och sitt efterspel, sjukvårdaren först. Slaget stannar där "
    "Fokus kan användas. Gruppen ändras först när du för in resultatet.",
    "One character at a time rolls their steps and their aftermath, the medic first. The roll stops where "
    "Fokus can be spent. The party changes only when you apply the result.",
)
PAYS_FOR_FALTMASSIG = Text(
    "{name} betalar 1 Fokus när scenen börjar, så att Fältmässig täcker hela gruppen.",
    "{name} pays 1 Fokus as the scene begins, so that Fältmässig covers the whole group.",
)
PAYS_TO_INSPIRE = Text(
    "{name} betalar 1 Fokus när scenen börjar, för att Inspirera {other}.",
    "{name} pays 1 Fokus as the scene begins, to Inspirera {other}.",
)
MEDICS_FOKUS = Text(
    "{name} har scenens Momentum i Fokus för varje patient, och det som går åt till vården förs inte in.",
    "{name} has the scene's Momentum in Fokus for each patient, and what treatment takes is not applied.",
)
HELP_AT_HAND = Text("Efterspelet har sin egen hjälp. {help}.", "The aftermath has its own help. {help}.")
CANCER_ROLLS = Text(
    "Permanent stråldos ger ett slag om året för {names}: se sidan Cancer.",
    "A permanent dose brings a roll each year for {names}: see the page Cancer.",
)
OUTBURST = Text(
    "Utbrott ({names}): {effect} Det ingår inte i det här slaget.",
    "Utbrott ({names}): {effect} That is not part of this roll.",
)
BY_OUR_RULINGS = Text("Våra tolkningar: {rulings}", "Our rulings: {rulings}")
TURN = Text("{name} ({number} av {total})", "{name} ({number} of {total})")
BACK_TO = Text("Tillbaka till {name}", "Back to {name}")
START_OVER = Text("Börja om", "Start over")
APPLY = Text("För in resultatet", "Apply to the party")
APPLIED = Text("Resultatet av ”{name}” är infört.", "The scene {name} is applied to the party.")
IN_HOSPITAL = Text(
    "Når sjukhus vid liv och överlever: {names}. Faran är över när du väljer Låt tiden gå, under Gruppen. "
    "Till dess räknar planen som om vården inte hade börjat.",
    "Reaching hospital alive, and so surviving: {names}. The danger is over once you use Let time pass, "
    "under The party. Until then the plan counts as if care had not begun.",
)
NEXT_UP = Text(
    "Planens risker gäller nu gruppen med de här skadorna. När var och en är återställd står under Gruppen, "
    "vid Låt tiden gå.",
    "The plan's risks are now for the party with this harm. For when each is fit again, see Let time pass, "
    "under The party.",
)
ROLL_WAS_APPLIED = Text(
    "Det förra slaget är infört i gruppen.", "The last roll has been applied to the party."
)
ROLL_SET_ASIDE = Text(
    "Det förra slaget gällde en annan scen, eller gruppen eller reglerna som de var förut. Det kommer "
    "tillbaka om du byter scen eller ångrar, men inte efter ett nytt slag.",
    "The last roll was for another scene, or for the party or the rules as they were before. It comes back "
    "if you switch or undo, but not after a new roll.",
)

WITHOUT_FOKUS = Text("När ingen använder Fokus", "When nobody spends Fokus")
WITH_FOKUS = Text("Fokus och förmågor", "Fokus and abilities")
FOKUS_ADVICE_KEY = Text(
    "Fokus jämförs med att inte använda något, och resten med bästa spel. Saknar gruppen dem prövas "
    "Fältkirurg för sjukvårdaren och Järnvilja för alla.",
    "Fokus is compared with spending none, and the rest with best play. If the party lacks them, "
    "Fältkirurg is tried for the medic and Järnvilja for everyone.",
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
TOO_MUCH_TO_TRY = Text("För mycket att räkna ut här: {measures}.", "Too much to work out here: {measures}.")
POINT = Text("{change} procent\u00adenhet", "{change} point")
POINTS = Text("{change} procent\u00adenheter", "{change} points")
NOBODY_DIES = Text(
    "Ingen kan dö i den här scenen, så det finns ingen dödsrisk att minska.",
    "Nobody can die in this scene, so there is no risk of death to lessen.",
)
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
    "helpers": Text("Kamraternas hjälp", "The friends' help"),
    "fokus": Text("Väl använd Fokus vid Momentum {momentum}", "Fokus well spent at Momentum {momentum}"),
    "momentum": Text("Momentum {more}", "Momentum {more}"),
    "stress_budget": Text("{stress} Stress i stället för Fokus", "{stress} Stress in place of Fokus"),
    "doctor": Text("En läkare på plats", "A doctor on the spot"),
    "doctor_with_antidote": Text("En läkare med motgift", "A doctor with the antidote"),
}

RULINGS = Text("Hur mycket betyder tolkningarna?", "How much do the rulings matter?")
OTHER_READING = Text("Med den andra tolkningen, utan Fokus", "With the other reading, without Fokus")
NO_RULINGS = Text("Ingen av tolkningarna rör den här scenen.", "None of the rulings concerns this scene.")
PLAN_RULINGS = Text("Tolkningar för hela planen", "Rulings for the whole plan")

ASK = Text("Hur långt kan scenen drivas?", "How far can the scene go?")
ASK_STEP = Text("Steg att ändra", "Step to change")
ASK_RISK_OF = Text("Risken att minst en blir", "The risk that at least one ends up")
ASK_KEY = Text(
    "Risken gäller dem som är med i scenen, när dess sista steg är slut och före efterspelet.",
    "The risk is for those in the scene, as its last step ends and before the aftermath.",
)
DIES_LATER = Text(
    "Det här räknar bara dem som dör direkt. Många dör först efteråt. Välj ”{it}” för att räkna med dem.",
    "This counts only those who die at once. Many die only later. Choose “{it}” to count them.",
)
CRACKED_OR_DEAD = Text("Sammanbruten eller död", "Cracked or dead")
CRACKED_KEY = Text(
    "Både ett Sammanbrott och att dö direkt räknas, så risken kan vara högre än ”Minst en bryter ihop”.",
    "Both a Sammanbrott and dying at once count, so the risk can be higher than “At least one cracks”.",
)
FINAL_KEY = Text(
    "Risken räknar med efterspelet, och med scenens övriga steg och hjälp som de är.",
    "The risk is after the aftermath, with the scene's other steps and its help as they are.",
)
ASK_PLAY = Text(
    "Ingen använder Fokus. Sammanbrott och sår räknas som i scenens övriga siffror. Den som har ett eget "
    "värde i steget behåller det.",
    "Nobody spends Fokus. Sammanbrott and wounds count as in the scene's other figures. Those with a value "
    "of their own in the step keep it.",
)

COMPARE = Text("Jämför två scener", "Compare two scenes")
COMPARE_WITH = Text("Jämför {name} med", "Compare {name} with")
COMPARE_HINT = Text(
    "Gör en kopia av scenen och ändra i den för att jämföra två upplägg.",
    "Make a copy of the scene and change it to compare two set-ups.",
)
STEPS = Text("Steg", "Steps")
DIES = Text("{name} död till slut", "{name} dead in the end")
