"""The situations and questions that practice deals in Komplikationer."""

from rpgrules.text.language import Text
from rpgrules.text.practice import Prompt

LEVEL = Prompt(
    Text(
        "Vilken nivå når du, om du inte sänker utfallet?",
        "Which level do you reach, if you do not lower the outcome?",
    ),
    Text(
        "Lägg ihop tärningarna och Värdet, och läs av tabellen.",
        "Add the dice and the Värde, and read the table.",
    ),
)
COMPLICATED = Prompt(
    Text("Kommer utfallet med en Komplikation?", "Does the outcome come with a Komplikation?"),
    Text(
        "Utfallen 6–7, 10–11 och 14–15 har en Komplikation.",
        "The outcomes 6–7, 10–11 and 14–15 have a Komplikation.",
    ),
)
LOWERED = Prompt(
    Text(
        "Du sänker utfallet för att slippa Komplikationen. Vilken nivå får du?",
        "You lower the outcome to avoid the Komplikation. Which level do you get?",
    ),
    Text(
        "Den som sänker slipper Komplikationen, och får enligt vår tolkning nivån under.",
        "Lowering avoids the Komplikation, and by our ruling gives the level below.",
    ),
)
NPC_LEVEL = Prompt(
    Text("Vilken nivå får NPC:n till slut?", "Which level does the NPC end up with?"),
    Text(
        "På 1–4 avstår en NPC från Komplikationen, och sänker då enligt vår tolkning till nivån under. "
        "På 5–6 behåller den nivån.",
        "On 1–4 an NPC declines the Komplikation, and by our ruling lowers to the level below. "
        "On 5–6 it keeps its level.",
    ),
)
MISINFORMED = Prompt(
    Text("Är uppgifterna du ger felaktiga?", "Is the information that you give false?"),
    Text(
        "Vid en Kunskapskomplikation är allt fel på 1–2.",
        "On a knowledge Komplikation, 1–2 makes all of it false.",
    ),
)
PENALTY = Prompt(
    Text("Hur stort avdrag får du på ditt slag?", "How large is the penalty on your roll?"),
    Text(
        "Försvararen slår och väljer först. Varje nivå som försvararen behåller ger avdrag, med Delvis "
        "lyckat som den första. Avdragets storlek är en husregel.",
        "The defender rolls and chooses first. Each level that the defender keeps adds to the penalty, "
        "with Delvis lyckat as the first. The size of the penalty is a house rule.",
    ),
)
ATTACK_OUTCOME = Prompt(
    Text("Vad blir ditt utfall?", "What is your outcome?"),
    Text(
        "Utfallet är tärningen plus ditt Värde, minus avdraget.",
        "The outcome is the die plus your Värde, less the penalty.",
    ),
)
ATTACK_LEVEL = Prompt(
    Text(
        "Vilken nivå når du, om du inte sänker utfallet?",
        "Which level do you reach, if you do not lower the outcome?",
    ),
    Text(
        "Ta tärningen plus ditt Värde, minus avdraget, och läs av tabellen.",
        "Take the die plus your Värde, less the penalty, and read the table.",
    ),
)

ATTEMPTS = (
    Text("Du klättrar uppför tornets hala mur.", "You climb the slick wall of the tower."),
    Text("Du tyder runorna över gravens port.", "You read the runes above the door of the tomb."),
    Text("Du simmar över älven med packningen på.", "You swim the river with your pack on."),
)
NPC_ATTEMPTS = (
    Text("En rövare, en fientlig NPC, hoppar över klyftan.", "A bandit, a hostile NPC, leaps the chasm."),
    Text("En spejare, en fientlig NPC, söker ert spår.", "A scout, a hostile NPC, looks for your trail."),
)
RESEARCH = Text(
    "Du är SL. En rollperson drar sig en legend till minnes, och tar en Kunskapskomplikation.",
    "You are the GM. A player character recalls a legend, and takes a knowledge Komplikation.",
)
CONTESTS = (
    Text("Du anfaller en annan rollperson i en duell.", "You attack another player character in a duel."),
    Text(
        "Du är anfallare och försöker brotta ner din rival.",
        "As the attacker, you try to wrestle your rival down.",
    ),
)
DEFENDERS = {
    "take": Text(
        "Försvararen tar hellre en Komplikation än sänker.",
        "The defender would rather take a Komplikation than lower.",
    ),
    "lower": Text(
        "Försvararen sänker hellre än tar en Komplikation.",
        "The defender would rather lower than take a Komplikation.",
    ),
}
