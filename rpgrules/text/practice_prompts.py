"""What practice asks about I Rikets Tjänst, and the rule that each answer rests on."""

from rpgrules.text.language import Text
from rpgrules.text.practice import Prompt

NEEDED = Prompt(
    Text("Hur många framgångar behöver du?", "How many successes do you need?"),
    Text(
        "Expertis är ett steg lättare, Sårad och Påverkad ett steg svårare var. Kravet stannar mellan 0 "
        "och 3.",
        "Expertis is a step easier, and Sårad and Påverkad a step harder each. The need stays between 0 "
        "and 3.",
    ),
)
SUCCESS = Prompt(
    Text("Lyckas du?", "Do you succeed?"), Text("Det räcker att nå kravet.", "Meeting the need is enough.")
)
EFFECT = Prompt(
    Text("Du lyckas. Hur mycket Effekt får du?", "You succeed. How much Effekt do you get?"),
    Text("Effekt är framgångarna utöver kravet.", "Effekt is the successes beyond the need."),
)
DAMAGE = Prompt(
    Text(
        "Hur många KP tar du av skadetärningarna, grundskadan inräknad?",
        "How many KP do you take from this throw, base damage included?",
    ),
    Text(
        "Varje tärning är 1 KP, och varje 10–12 ger 1 KP till. Skydd dras av, men aldrig till under 0.",
        "Each die is 1 KP, and each 10–12 adds 1 KP. Any Skydd then comes off, down to 0.",
    ),
)
DAMAGE_PAST_SKYDD = Prompt(
    Text(
        "Hur många KP tar du av skadetärningarna, grundskadan inräknad?",
        "How many KP do you take from this throw, base damage included?",
    ),
    Text(
        "Varje tärning är 1 KP, och varje 10–12 ger 1 KP till. Skydd hjälper inte mot det här.",
        "Each die is 1 KP, and each 10–12 adds 1 KP. Skydd does not help against this.",
    ),
)
CRITICAL = Prompt(
    Text("Blir det en kritisk träff?", "Is it a critical hit?"),
    Text(
        "Det krävs både en tolva och att minst 1 KP går igenom Skydd.",
        "It takes both a twelve and at least 1 KP past Skydd.",
    ),
)
ROW = Prompt(
    Text("Vilken rad i den kritiska tabellen blir det?", "Which row of the critical table is it?"),
    Text(
        "Raden är 1T12, +1 för varje tolva bland skadetärningarna efter den första.",
        "The row is 1T12, +1 for each twelve among the damage dice after the first.",
    ),
)
CONDITION = Prompt(
    Text(
        "Vilket är ditt tillstånd nu? Välj det värsta som gäller.",
        "What is your condition now? Pick the worst that holds.",
    ),
    Text(
        "Tålighet T är Fysik + Vilja. KP över T är Sårad, över 2T Medvetslös, över 3T KP-chock (Akut döende) "
        "och över 4T död. KP-chock och vissa kritiska rader gör dig döende. Är du det redan går du i stället "
        "ett steg närmare döden. En rad kan också slå dig medvetslös.",
        "Tålighet T is Fysik + Vilja. KP over T is Sårad, over 2T Medvetslös, over 3T KP-chock (Akut "
        "döende) and over 4T dead. KP-chock and some critical rows leave you dying. If you already are, "
        "you go a step nearer to death instead. A row can also knock you out.",
    ),
)
LENGTHS = Prompt(
    Text(
        "Hur många fallängder är fallet, innan du rullar?", "How many lengths is the fall, before you tumble?"
    ),
    Text("Bara hela fallängder räknas.", "Only full lengths count."),
)
TUMBLE = Prompt(
    Text("Du rullar med fallet. Hur många fallängder återstår?", "You tumble. How many lengths are left?"),
    Text(
        "Räkna tärningarna som visar 10–12. Är du Sårad (KP över Fysik + Vilja) räknas en av dem bort, "
        "enligt vår tolkning.",
        "Count the dice that show 10–12. If you are Sårad (KP over Fysik + Vilja), one does not count, "
        "by our ruling.",
    ),
)
IGNITES = Prompt(
    Text("Blir du Brinnande?", "Do you catch fire?"),
    Text(
        "Minst 3 KP eldskada i en runda antänder. Enligt vår tolkning räknas de efter Skydd.",
        "At least 3 KP of fire damage in one round sets you alight. By our ruling they count after Skydd.",
    ),
)
FLAMES = Prompt(
    Text(
        "Du rullar runt på marken. Vilket skadevärde har lågorna sedan (0 om de är släckta)?",
        "You roll on the ground. What is the flames' damage value then (0 if they are out)?",
    ),
    Text(
        "Varje framgång sänker lågorna ett steg. Den som är Sårad förlorar en framgång, enligt vår tolkning.",
        "Each success lowers the flames a step. One who is Sårad loses a success, by our ruling.",
    ),
)
BLAST_VALUE = Prompt(
    Text("Vilket skadevärde når dig?", "What damage value reaches you?"),
    Text(
        "Värdet sjunker med 1 bortom 2, 4, 8 … m, eller 5, 10, 20 … m med splitter. Sedan dubblar trångt "
        "utrymme, och sist halverar solitt skydd.",
        "The value drops by 1 beyond 2, 4, 8 … m, or 5, 10, 20 … m with shrapnel. Then a confined space "
        "doubles it, and last solid cover halves it.",
    ),
)
POISON_VALUE = Prompt(
    Text("Vilket skadevärde har giftet i den dosen?", "What is the poison's damage value at that dose?"),
    Text(
        "Varje hel dubblering av dosen ger +1: vid 2, 4, 8 … doser.",
        "Each full doubling of the dose gives +1: at 2, 4, 8 … doses.",
    ),
)
POISON_TABLE = Prompt(
    Text(
        "Skadetärningarna ger en kritisk träff. Vilken tabell slår du på?",
        "The damage dice give a critical hit. Which table do you roll on?",
    ),
    Text(
        "Gifter slås på Gift, utom polonium, som slås på Strålning.",
        "Poisons use the Gift table, but for polonium, which uses Strålning.",
    ),
)
DYING_THRESHOLD = Prompt(
    Text(
        "Vilket är det lägsta slaget på 1T12 som stoppar andningen?",
        "What is the lowest roll of 1T12 that stops the breathing?",
    ),
    Text(
        "Varje dos efter den första sänker båda trösklarna med 1.",
        "Each dose after the first lowers both thresholds by 1.",
    ),
)
DOSING = Prompt(
    Text("Vad blir Döende-tröskeln?", "What is the dying threshold now?"),
    Text(
        "Varje dos efter den första sänker tabellens tröskel med 1, och varje framgång höjer den med 1, "
        "även över 12.",
        "Each dose after the first lowers the table's threshold by 1, and each success raises it by 1, "
        "even past 12.",
    ),
)
DRUG_EFFECT = Prompt(
    Text("Vad händer med offret?", "What happens to the victim?"),
    Text(
        "Varje dos efter den första sänker båda trösklarna med 1. Det räcker att nå en tröskel.",
        "Each dose after the first lowers both thresholds by 1. Reaching a threshold is enough.",
    ),
)
ENDURES = Prompt(
    Text("Klarar du det första slaget?", "Do you pass the first roll?"),
    Text(
        "Slaget är Normalt, eller Svårt i riktigt hårda förhållanden. Sårad (KP över Fysik + Vilja) gör "
        "det ett steg svårare.",
        "The roll is Normal, or Svår in truly harsh conditions. Sårad (KP over Fysik + Vilja) makes it a "
        "step harder.",
    ),
)
NEXT_DIFFICULTY = Prompt(
    Text("Hur många framgångar kräver det andra slaget?", "How many successes does the second roll need?"),
    Text(
        "Normal kräver 1 och Svår 2. Påverkad och Sårad lägger till en var, men kravet är högst 3.",
        "Normal needs 1 and Svår 2. Påverkad and Sårad add one each, but the need is 3 at most.",
    ),
)
BREATH = Prompt(
    Text("I hur många rundor kan du hålla andan?", "For how many rounds can you hold your breath?"),
    Text(
        "Andan räcker lika många rundor som Tålighet (Fysik + Vilja), hälften vid ansträngning.",
        "Breath lasts as many rounds as Tålighet (Fysik + Vilja), or half of that under exertion.",
    ),
)
FIRST_DAMAGE = Prompt(
    Text("I vilken runda tar du skada första gången?", "In which round do you first take damage?"),
    Text(
        "Andan räcker lika många rundor som Fysik + Vilja, hälften vid ansträngning. Skadan börjar rundan "
        "därpå.",
        "Breath lasts as many rounds as Fysik + Vilja, or half of that under exertion. Damage starts the "
        "round after.",
    ),
)
CHOKING = Prompt(
    Text(
        "Hur många KP har du tagit sammanlagt när du får luft?",
        "How many KP have you taken in all when you get air?",
    ),
    Text(
        "Varje runda efter att andan tagit slut ger 1 KP, och 1 KP till om tärningen visar 10–12.",
        "Each round after the breath is gone is 1 KP, and 1 KP more if the die shows 10–12.",
    ),
)
SURVIVAL = Prompt(
    Text("Var på döende-stegen är du efter slaget?", "Where on the dying ladder are you after this roll?"),
    Text(
        "Ingen framgång är ett steg sämre. En framgång håller dig kvar, och varje två därutöver är ett "
        "steg bättre.",
        "No success is a step worse. One success holds you where you are, and each two beyond it are a "
        "step better.",
    ),
)
CARE_NEEDED = Prompt(
    Text("Hur många framgångar kräver vårdslaget?", "How many successes does the treatment roll need?"),
    Text(
        "Vård utan medicinsk Expertis är ett steg svårare, men kravet är högst 3.",
        "Treatment without medical Expertis is a step harder, but the need is 3 at most.",
    ),
)
TREATED = Prompt(
    Text(
        "Var på döende-stegen är patienten efter vårdslaget?",
        "Where on the dying ladder is the patient after the treatment roll?",
    ),
    Text(
        "Vård utan medicinsk Expertis är ett steg svårare. Når slaget kravet blir patienten ett steg "
        "bättre per framgång.",
        "Treatment without medical Expertis is a step harder. If the roll meets the need, each success is "
        "a step better.",
    ),
)
HOURLY_DOSE = Prompt(
    Text("Hur mycket ökar din Stråldos per timme?", "By how much does your Stråldos rise each hour?"),
    Text(
        "Gasmask drar av 1 och dräkten sina steg. Bara den bättre räknas, och dosen går inte under 0.",
        "A gas mask takes off 1, and a suit its steps. Only the better one counts, and the dose stops at 0.",
    ),
)
INJURY_HOUR = Prompt(
    Text(
        "Efter hur många timmar slår du strålskada första gången?",
        "After how many hours do you first roll a radiation injury?",
    ),
    Text(
        "Stråldos börjar på Permanent stråldos och ökar varje timme, minus det bästa av mask (1) och "
        "dräkt. Skadan slås när den når 5.",
        "Stråldos starts at the permanent dose and rises each hour, less the better of mask (1) and suit. "
        "The injury is rolled when it reaches 5.",
    ),
)
INJURY_VALUE = Prompt(
    Text(
        "Vilket skadevärde har din första strålskada?",
        "What is the damage value of your first radiation injury?",
    ),
    Text(
        "Stråldos börjar på Permanent stråldos och ökar varje timme, minus det bästa av mask (1) och "
        "dräkt. När den når 5, eller efter ett dygn, är hela Stråldos skadevärdet.",
        "Stråldos starts at the permanent dose and rises each hour, less the better of mask (1) and suit. "
        "When it reaches 5, or after a day, all of it is the damage value.",
    ),
)
YEARLY_DICE = Prompt(
    Text(
        "Hur många T12 slår du för cancer det sista av de åren?",
        "How many T12 do you roll for cancer in the last of those years?",
    ),
    Text(
        "Du slår lika många tärningar som din Permanenta stråldos. Det är tolvorna som samlas, inte "
        "tärningarna.",
        "You roll as many dice as your permanent dose. It is the twelves that pile up, not the dice.",
    ),
)
PROGNOSIS = Prompt(
    Text("Vad säger läkaren?", "What does the doctor say?"),
    Text(
        "Bara tolvor räknas, och de läggs ihop över åren.",
        "Only twelves count, and they add up over the years.",
    ),
)
