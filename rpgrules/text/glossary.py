"""The terms of both games, each with the page that explains it."""

from dataclasses import dataclass

from rpgrules.text.language import Text


@dataclass(frozen=True)
class Term:
    sv: str
    en: str
    meaning: Text
    page: str
    also: tuple[str, ...] = ()
    """More words that a search should find the term by."""


TERMS: tuple[Term, ...] = (
    Term(
        "T12",
        "twelve-sided die",
        Text(
            "Den tolvsidiga tärningen. 2T12 betyder två sådana.",
            "The twelve-sided die. 2T12 means two of them.",
        ),
        "basics",
        ("d12", "tärning", "dice"),
    ),
    Term(
        "Slag",
        "roll",
        Text(
            "Lika många T12 som två Egenskaper tillsammans, alltid minst en.",
            "As many T12 as two attributes added together, and never fewer than one.",
        ),
        "basics",
        ("tärningspöl", "pool", "check"),
    ),
    Term(
        "Egenskap",
        "attribute",
        Text(
            "Ett av karaktärens åtta grundvärden, oftast 1–5.",
            "One of a character's eight basic scores, usually 1–5.",
        ),
        "basics",
    ),
    Term(
        "Analys",
        "analysis",
        Text(
            "En Egenskap. Den ingår i både Medicin och Kirurgi.",
            "An attribute. Both Medicin and Kirurgi use it.",
        ),
        "basics",
    ),
    Term(
        "Fysik",
        "physique",
        Text(
            "En Egenskap. Den ingår i Tålighet och i de flesta slag mot faror.",
            "An attribute. It is part of Tålighet and of most rolls against hazards.",
        ),
        "basics",
    ),
    Term(
        "List",
        "cunning",
        Text(
            "En av de åtta Egenskaperna. Ingen av farorna här använder den.",
            "One of the eight attributes. None of the hazards here uses it.",
        ),
        "basics",
    ),
    Term(
        "Samspel",
        "rapport",
        Text(
            "En Egenskap. Vissa kritiska träffar sänker den för gott.",
            "An attribute. Some critical hits lower it for good.",
        ),
        "basics",
    ),
    Term(
        "Sinnen",
        "senses",
        Text(
            "En Egenskap. Den ingår i Medicin och i att beräkna en dos.",
            "An attribute. It is used for Medicin and for judging a dose.",
        ),
        "basics",
    ),
    Term(
        "Smidighet",
        "agility",
        Text(
            "En Egenskap. Den används för att rulla med ett fall och för att släcka lågor.",
            "An attribute. It is used to tumble in a fall and to put out flames.",
        ),
        "basics",
    ),
    Term(
        "Strid",
        "combat",
        Text(
            "En av de åtta Egenskaperna. Ingen av farorna här använder den.",
            "One of the eight attributes. None of the hazards here uses it.",
        ),
        "basics",
    ),
    Term(
        "Vilja",
        "will",
        Text(
            "En Egenskap. Den ingår i Tålighet och i överlevnadsslag.",
            "An attribute. It is part of Tålighet and of survival rolls.",
        ),
        "basics",
    ),
    Term(
        "Framgång",
        "success",
        Text("En T12 som visar 10, 11 eller 12.", "A T12 that shows 10, 11 or 12."),
        "basics",
    ),
    Term(
        "Svårighet",
        "difficulty",
        Text(
            "Hur många framgångar ett slag kräver, från 0 till 3.",
            "How many successes a roll needs, from 0 to 3.",
        ),
        "basics",
        ("steg", "step"),
    ),
    Term(
        "Lätt",
        "easy",
        Text("Svårigheten som inte kräver någon framgång.", "The difficulty that needs no success."),
        "basics",
    ),
    Term(
        "Normal",
        "normal",
        Text("Svårigheten som kräver en framgång.", "The difficulty that needs one success."),
        "basics",
    ),
    Term(
        "Svår",
        "hard",
        Text("Svårigheten som kräver två framgångar.", "The difficulty that needs two successes."),
        "basics",
    ),
    Term(
        "Mycket Svår",
        "very hard",
        Text(
            "Den högsta svårigheten. Den kräver tre framgångar.",
            "The highest difficulty. It needs three successes.",
        ),
        "basics",
    ),
    Term(
        "Effekt",
        "effect",
        Text("Framgångar utöver dem som slaget krävde.", "Successes beyond those that the roll needed."),
        "basics",
    ),
    Term(
        "Expertis",
        "expertise",
        Text(
            "Ett specialområde som gör slaget ett steg lättare.",
            "A speciality that makes a roll a step easier.",
        ),
        "basics",
    ),
    Term(
        "Fokus",
        "focus",
        Text(
            "Köper extra tärningar efter ett slag. Oddsen här räknar utan Fokus.",
            "Buys extra dice after a roll. The odds here leave Fokus out.",
        ),
        "basics",
    ),
    Term(
        "Runda",
        "round",
        Text("Ungefär fem sekunder i spelet.", "About five seconds in the game."),
        "basics",
        ("omgång", "turn"),
    ),
    Term(
        "KP",
        "damage points",
        Text(
            "Måttet på skada. Summan jämförs med Tålighet.",
            "The measure of damage. The total is compared with Tålighet.",
        ),
        "basics",
        ("skada", "hit points", "hp"),
    ),
    Term(
        "Tålighet",
        "toughness",
        Text(
            "Fysik + Vilja. Avgör hur många KP karaktären tål.",
            "Fysik + Vilja. It decides how many KP a character can take.",
        ),
        "basics",
    ),
    Term(
        "Skydd",
        "armour",
        Text(
            "Dras från skadan från eld och explosioner.", "Is taken off the damage from fire and explosions."
        ),
        "basics",
        ("rustning", "armor", "protection"),
    ),
    Term(
        "Skadevärde",
        "damage value",
        Text("Varje poäng ger 1 KP och en skadetärning.", "Each point gives 1 KP and one damage die."),
        "basics",
    ),
    Term(
        "Skadetärning",
        "damage die",
        Text(
            "En T12 där 10–12 ger 1 KP extra och 12 kan ge en kritisk träff.",
            "A T12 on which 10–12 adds 1 KP and 12 can give a critical hit.",
        ),
        "basics",
        ("damage dice",),
    ),
    Term(
        "Sårad",
        "wounded",
        Text(
            "Fler KP än Tålighet. Alla handlingar är ett steg svårare.",
            "More KP than Tålighet. All actions are a step harder.",
        ),
        "basics",
    ),
    Term(
        "Påverkad",
        "impaired",
        Text(
            "Alla handlingar är ett steg svårare, till exempel av en drog eller av köld.",
            "All actions are a step harder, for instance from a drug or from cold.",
        ),
        "basics",
        ("affected",),
    ),
    Term(
        "Medvetslös",
        "unconscious",
        Text(
            "Fler KP än två gånger Tålighet, eller utslagen av en kritisk träff.",
            "More KP than twice Tålighet, or knocked out by a critical hit.",
        ),
        "basics",
        ("utslagen", "knocked out"),
    ),
    Term(
        "Chock",
        "shock",
        Text(
            "Fler KP än tre gånger Tålighet. Karaktären blir Akut döende.",
            "More KP than three times Tålighet. The character becomes Akut döende.",
        ),
        "basics",
    ),
    Term(
        "Döende",
        "dying",
        Text(
            "Första steget mot döden. Ett överlevnadsslag i timmen.",
            "The first step towards death. One survival roll an hour.",
        ),
        "basics",
        ("dödstrappan", "dying ladder"),
    ),
    Term(
        "Akut döende",
        "acutely dying",
        Text(
            "Sista steget före döden. Ett överlevnadsslag i minuten.",
            "The last step before death. One survival roll a minute.",
        ),
        "basics",
        ("acute",),
    ),
    Term(
        "Död",
        "dead",
        Text(
            "Fler KP än fyra gånger Tålighet, rad 15 eller ett steg bortom Akut döende.",
            "More KP than four times Tålighet, row 15, or a step beyond Akut döende.",
        ),
        "basics",
        ("death",),
    ),
    Term(
        "Stress",
        "stress",
        Text(
            "Ökar när karaktären tar KP, blir Sårad eller får vissa kritiska träffar.",
            "Rises when a character takes KP, becomes Sårad or suffers certain critical hits.",
        ),
        "basics",
    ),
    Term(
        "Blödning",
        "bleeding",
        Text(
            "Lätt blödning kostar 1 KP i minuten och kraftig 1 KP per runda.",
            "Light bleeding costs 1 KP a minute, and heavy bleeding 1 KP a round.",
        ),
        "basics",
        ("blöda", "bleed"),
    ),
    Term(
        "SL",
        "game master",
        Text(
            "Spelledaren, som beskriver världen och avgör vilka regler som används.",
            "The person who runs the game and decides which rules to use.",
        ),
        "index",
        ("spelledare", "GM", "improvisera", "improvise"),
    ),
    Term(
        "Kritisk träff",
        "critical hit",
        Text(
            "En tolva på en skadetärning när minst 1 KP går igenom. Slås på en tabell.",
            "A twelve on a damage die when at least 1 KP gets through. It is rolled on a table.",
        ),
        "critical",
        ("kritträff", "crit"),
    ),
    Term(
        "Kross",
        "crushing",
        Text("Tabellen för kritiska träffar vid fall.", "The critical table for falls."),
        "critical",
    ),
    Term(
        "Stick",
        "piercing",
        Text(
            "Den extra tabellen för den som landar på något vasst.",
            "The extra critical table for landing on something sharp.",
        ),
        "critical",
    ),
    Term(
        "Övriga",
        "other injuries",
        Text(
            "Tabellen för kritiska träffar vid drunkning och kvävning.",
            "The critical table for drowning and suffocation.",
        ),
        "critical",
    ),
    Term(
        "Fallängd",
        "fall length",
        Text(
            "Den höjd som ger 1 i skadevärde: 3, 2 eller 1 m beroende på underlaget.",
            "The height that gives 1 damage value: 3, 2 or 1 m, depending on the surface.",
        ),
        "fall",
        ("fallskada", "höjd", "height", "falling"),
    ),
    Term(
        "Underlag",
        "surface",
        Text("Det man landar på: mjukt, normalt eller hårt.", "What one lands on: soft, normal or hard."),
        "fall",
        (
            "snö",
            "sand",
            "buskage",
            "vatten",
            "gräs",
            "jord",
            "betong",
            "sten",
            "vasst",
            "snow",
            "bushes",
            "water",
            "grass",
            "earth",
            "concrete",
            "stone",
            "sharp",
        ),
    ),
    Term(
        "Rulla med fallet",
        "tumble",
        Text(
            "Fysik + Smidighet. Varje framgång tar bort en fallängd, i vatten två.",
            "Fysik + Smidighet. Each success removes one fall length, or two in water.",
        ),
        "fall",
    ),
    Term(
        "Eld",
        "fire",
        Text(
            "Ger skada varje runda, med skadevärde 1–5 efter storlek.",
            "Does damage each round, with a damage value of 1–5 by its size.",
        ),
        "fire",
        (
            "eldskada",
            "fackla",
            "eldstad",
            "brinnande rum",
            "eldinferno",
            "torch",
            "hearth",
            "burning room",
            "inferno",
        ),
    ),
    Term(
        "Brinnande",
        "burning",
        Text(
            "Karaktären har fattat eld och tar skada varje runda tills lågorna är släckta.",
            "The character has caught fire and takes damage each round until the flames are out.",
        ),
        "fire",
        ("brinnande kläder", "släcka", "burning clothes", "extinguish"),
    ),
    Term(
        "Explosion",
        "explosion",
        Text(
            "Laddningen ger skadevärdet, som sjunker med avståndet.",
            "The charge sets the damage value, which drops with distance.",
        ),
        "explosion",
        (
            "handgranat",
            "granat",
            "dynamit",
            "C4",
            "bomb",
            "bilbomb",
            "sprängämne",
            "hand grenade",
            "shell",
            "dynamite",
            "car bomb",
            "blast",
        ),
    ),
    Term(
        "Splitterbomb",
        "shrapnel bomb",
        Text(
            "En laddning vars skadevärde börjar sjunka först efter 5 m.",
            "A charge whose damage value does not start to drop until after 5 m.",
        ),
        "explosion",
        ("splitter", "fragmentation"),
    ),
    Term(
        "Trångt utrymme",
        "confined space",
        Text("Dubblar en explosions skadevärde.", "Doubles an explosion's damage value."),
        "explosion",
    ),
    Term(
        "Solitt skydd",
        "solid cover",
        Text(
            "Halverar en explosions skadevärde. Inte samma sak som Skydd.",
            "Halves an explosion's damage value. It is not the same thing as Skydd.",
        ),
        "explosion",
    ),
    Term(
        "Gift",
        "poison",
        Text(
            "Ger skada en gång, när det verkar. Varje dubblad dos ger +1 i skadevärde.",
            "Does damage once, when it takes effect. Each doubling of the dose adds 1 to the damage value.",
        ),
        "poison",
        (
            "arsenik",
            "ricin",
            "polonium",
            "cyanid",
            "nervgas",
            "sarin",
            "VX",
            "arsenic",
            "cyanide",
            "nerve gas",
        ),
    ),
    Term(
        "Anslag",
        "onset",
        Text(
            "Tiden innan ett gift eller sömnmedel verkar.",
            "The time before a poison or sedative takes effect.",
        ),
        "poison",
    ),
    Term(
        "Sömnmedel",
        "sedative",
        Text(
            "Avgörs med 1T12 mot två trösklar, Somnar och Döende.",
            "Settled by 1T12 against two thresholds, Somnar and Döende.",
        ),
        "sedative",
        (
            "kloroform",
            "barbiturater",
            "tiopental",
            "morfin",
            "chloroform",
            "barbiturates",
            "thiopental",
            "morphine",
            "drug",
        ),
    ),
    Term(
        "Somnar",
        "falls asleep",
        Text(
            "Tröskeln som tärningen ska nå för att offret ska somna.",
            "The threshold that the die must reach for the victim to fall asleep.",
        ),
        "sedative",
        ("tröskel", "threshold", "sleep"),
    ),
    Term(
        "Dos",
        "dose",
        Text(
            "Varje extra dos sömnmedel sänker båda trösklarna med 1.",
            "Each extra dose of a sedative lowers both thresholds by 1.",
        ),
        "sedative",
        ("dosering", "överdos", "dosing", "overdose"),
    ),
    Term(
        "Respirator",
        "respirator",
        Text(
            "Hindrar att sömnmedel gör offret Akut döende.",
            "Keeps a sedative from making the victim Akut döende.",
        ),
        "sedative",
        ("andningsstillestånd", "ventilator"),
    ),
    Term(
        "Umbäranden",
        "privation",
        Text(
            "Hårda förhållanden som kräver ett slag för Fysik + Vilja per intervall.",
            "Harsh conditions that call for a Fysik + Vilja roll each interval.",
        ),
        "privation",
        ("köld", "hetta", "hunger", "törst", "sömnbrist", "cold", "heat", "thirst", "lack of sleep"),
    ),
    Term(
        "Fältmässig",
        "field-hardened",
        Text(
            "En förmåga som gör karaktären immun mot umbäranden.",
            "An ability that makes a character immune to privation.",
        ),
        "privation",
    ),
    Term(
        "Drunkning",
        "drowning",
        Text(
            "Skadevärde 1 varje runda när luften har tagit slut.",
            "Damage value 1 each round once the air has run out.",
        ),
        "drowning",
        ("kvävning", "suffocation", "choking"),
    ),
    Term(
        "Hålla andan",
        "holding one's breath",
        Text(
            "Går i lika många rundor som Tålighet, hälften vid ansträngning.",
            "Lasts as many rounds as Tålighet, or half as many with exertion.",
        ),
        "drowning",
        ("ansträngning", "exertion"),
    ),
    Term(
        "Överlevnadsslag",
        "survival roll",
        Text(
            "Fysik + Vilja. Avgör om en döende blir sämre eller bättre.",
            "Fysik + Vilja. It decides whether a dying character gets worse or better.",
        ),
        "rescue",
        ("stabil", "stable"),
    ),
    Term(
        "Vårdslag",
        "treatment roll",
        Text(
            "Tar en minut. Lyckas det blir patienten ett steg bättre per framgång.",
            "Takes a minute. If it succeeds, the patient improves a step per success.",
        ),
        "rescue",
        ("vård", "första hjälpen", "läkarväska", "first aid", "doctor's bag"),
    ),
    Term(
        "HLR",
        "CPR",
        Text(
            "Hjärt-lungräddning: ett Svårt slag för Medicin.",
            "Cardiopulmonary resuscitation: a Svår roll for Medicin.",
        ),
        "rescue",
        ("hjärt-lungräddning",),
    ),
    Term(
        "Medicin",
        "medicine",
        Text("Ett vårdslag med Analys + Sinnen.", "A treatment roll with Analys + Sinnen."),
        "rescue",
    ),
    Term(
        "Kirurgi",
        "surgery",
        Text(
            "Ett vårdslag med Analys + Smidighet, minst Svårt i fält.",
            "A treatment roll with Analys + Smidighet, at least Svår in the field.",
        ),
        "rescue",
    ),
    Term(
        "Medicinsk Expertis",
        "medical expertise",
        Text(
            "Läkare, Fältmedicinare eller Apotekare. Utan den är vård ett steg svårare.",
            "Läkare, Fältmedicinare or Apotekare. Without it, treatment is a step harder.",
        ),
        "rescue",
        ("Läkare", "Fältmedicinare", "Apotekare", "doctor", "field medic", "pharmacist"),
    ),
    Term(
        "Intensitet",
        "intensity",
        Text("Hur mycket Stråldos ett område ger per timme.", "How much Stråldos an area gives each hour."),
        "radiation",
        ("strålning", "reaktor", "kärnvapen", "radiation", "reactor", "nuclear"),
    ),
    Term(
        "Stråldos",
        "radiation dose",
        Text(
            "Dosen som byggs upp under exponering och blir strålskadans skadevärde.",
            "The dose that builds up during exposure and becomes the injury's damage value.",
        ),
        "radiation",
    ),
    Term(
        "Permanent stråldos",
        "permanent dose",
        Text(
            "Nivån som Stråldos återgår till efter en strålskada.",
            "The level that Stråldos returns to after a radiation injury.",
        ),
        "radiation",
    ),
    Term(
        "Strålskada",
        "radiation injury",
        Text(
            "Slås när ny strålning har fört Stråldos till 5, eller efter ett dygn.",
            "Rolled when new radiation has brought Stråldos to 5, or after a day.",
        ),
        "radiation",
        ("strålsjuka", "radiation sickness"),
    ),
    Term(
        "Skyddsutrustning",
        "protective gear",
        Text(
            "Gasmask tar bort 1 Stråldos per timme och skyddsdräkt upp till 4.",
            "A gas mask removes 1 Stråldos an hour, and a suit up to 4.",
        ),
        "radiation",
        ("gasmask", "skyddsdräkt", "gas mask", "hazmat suit"),
    ),
    Term(
        "Cancer",
        "cancer",
        Text(
            "En T12 per Permanent stråldos varje år. Tolvorna läggs ihop.",
            "One T12 per point of Permanent stråldos each year. The twelves add up.",
        ),
        "cancer",
        ("prognos", "prognosis"),
    ),
    Term(
        "Framgångsslag",
        "success roll",
        Text(
            "Slaget i spelet på omen.wiki: 1T10 + Värde.", "The roll in the game of omen.wiki: 1T10 + Värde."
        ),
        "complication",
        ("framgångstabell", "success table", "T10", "d10"),
    ),
    Term(
        "Värde",
        "value",
        Text(
            "En egenskap plus tillägg för färdighet, verktyg, tid och svårighet.",
            "An attribute plus modifiers for skill, tools, time and difficulty.",
        ),
        "complication",
    ),
    Term(
        "Utfall",
        "outcome",
        Text("Summan av tärningen och Värde.", "The sum of the die and Värde."),
        "complication",
    ),
    Term(
        "Delvis lyckat",
        "partial success",
        Text("Utfall 6–9. Förkortas DL.", "An outcome of 6–9. DL for short."),
        "complication",
        ("DL",),
    ),
    Term(
        "Lyckat",
        "full success",
        Text("Utfall 10–13. Förkortas L.", "An outcome of 10–13. L for short."),
        "complication",
    ),
    Term(
        "Väldigt lyckat",
        "great success",
        Text(
            "Utfall 14–17. Förkortas VL. Över det ligger + och ++.",
            "An outcome of 14–17. VL for short. Above it come + and ++.",
        ),
        "complication",
        ("VL",),
    ),
    Term(
        "Komplikation",
        "complication",
        Text(
            "Ett litet missöde som följer med utfallen 6–7, 10–11 och 14–15.",
            "A small mishap that comes with the outcomes 6–7, 10–11 and 14–15.",
        ),
        "complication",
        ("strid", "kunskap", "rörlighet", "combat", "knowledge", "mobility"),
    ),
    Term(
        "Sänka utfallet",
        "lowering the outcome",
        Text(
            "Att gå ner en nivå för att slippa en Komplikation.",
            "Going down a level to be rid of a Komplikation.",
        ),
        "complication",
    ),
    Term(
        "Slitage",
        "wear",
        Text(
            "Det som en Komplikation kan ge vapen och annan utrustning.",
            "What a Komplikation can do to a weapon or other gear.",
        ),
        "complication",
        ("utrustning", "equipment"),
    ),
    Term(
        "NPC",
        "non-player character",
        Text(
            "En figur som SL styr. Den ger aldrig Komplikationspoäng.",
            "A character run by the game master. It never gives Komplikationspoäng.",
        ),
        "complication",
        ("SLP", "allierad", "allied"),
    ),
    Term(
        "Motståndsslag",
        "opposed roll",
        Text(
            "Ett slag för att hindra någon annan. Försvararen väljer först.",
            "A roll to hinder someone else. The defender chooses first.",
        ),
        "opposed",
        ("försvarare", "anfallare", "defender", "attacker"),
    ),
    Term(
        "Komplikationspoäng",
        "complication points",
        Text(
            "Sparade Komplikationer som SL kan betala med senare.",
            "Saved complications that the game master can spend later.",
        ),
        "points",
        ("bank", "inflation"),
    ),
    Term(
        "Spelmöte",
        "game meeting",
        Text(
            "Ett speltillfälle. Det börjar med att SL stryker 2 poäng och sedan får 2.",
            "One sitting of play. It starts with the game master losing 2 points, then gaining 2.",
        ),
        "points",
    ),
    Term(
        "Omslag",
        "reroll",
        Text(
            "Ett nytt slag åt en fientlig NPC, för en Komplikationspoäng.",
            "A new roll for a hostile NPC, at the cost of one point.",
        ),
        "points",
    ),
    Term(
        "Rasegenskap",
        "racial ability",
        Text(
            "Vissa sådana kan SL aktivera med Komplikationspoäng.",
            "The game master can activate some of these with Komplikationspoäng.",
        ),
        "points",
    ),
    Term(
        "Morkvitner",
        "Morkvitner",
        Text(
            "Kostar SL en poäng när det används mot rollpersonerna, annars NPC:n 1T6 i skada.",
            "Costs a point when used against the players' characters, or else the NPC takes 1T6 damage.",
        ),
        "points",
    ),
)
