"""The words of the pages on success rolls and opposed rolls."""

from rpgrules.core.language import Text

OUTCOME = Text("Utfall", "Outcome")
LEVEL = Text("Nivå", "Level")
CHANCE = Text("Chans", "Chance")
YES = Text("Ja", "Yes")
ODDS_ASSUME = Text("Val som oddsen räknar med", "The odds assume the choice")
WHO_HELP = {
    "player": Text(
        "När du slår väljer du själv, efter att ha sett tärningen.",
        "When you roll, you make the choice yourself after seeing the die.",
    ),
    "npc": Text(
        "En NPC väljer med 1T6. Dess Komplikationer har ingen effekt och blir aldrig poäng.",
        "An NPC chooses by 1T6. Its complications have no effect and never become points.",
    ),
    "ally": Text(
        "En undantagen allierad väljer som en spelare och drabbas själv, men ger aldrig SL någon poäng.",
        "An exempted ally chooses as a player does and suffers the mishap, but never gives the GM a point.",
    ),
}

GOAL = Text("Nivå som ska nås", "Level to reach")
TAKE_OR_LOWER = Text(
    "Ta eller sänka: chansen till minst {level}", "Take or lower: the chance of at least {level}"
)
PRICE = Text("Risk för missöde om man alltid tar", "Risk of a mishap if one always takes")

CHOOSE = Text("Komplikation! Vad väljer du?", "A Komplikation! Which do you choose?")
CHOOSE_AGAIN = Text("Ändra valet", "Change the choice")
WHAT_HAPPENS = Text("SL avgör vad som händer", "The GM decides what happens")
ALLY_SUFFERS = Text(
    "Den allierade drabbas själv. En NPC:s Komplikation kan inte bli en poäng.",
    "The ally suffers it itself. An NPC's Komplikation cannot become a point.",
)
ANOTHER_MISHAP = Text("Välj ett annat missöde", "Pick another mishap")
HIDDEN_DIE = Text("dold tärning", "hidden die")
HIDDEN_HERE = Text(
    "Tärningen är slagen och dold. Den sparas i den här webbläsaren och står inte i länken.",
    "The die is rolled and hidden. It is kept in this browser, and is not in the link.",
)
HIDDEN_ELSEWHERE = Text(
    "Den dolda tärningen står inte i länken, så den kan bara visas i webbläsaren där den slogs.",
    "The hidden die is not in the link, so only the browser that rolled it can reveal it.",
)
MAY_BE_FALSE = Text(
    "Rollpersonen vet att informationen kan vara fel, och risken är {chance}.",
    "The character knows that the information may be false, and the risk is {chance}.",
)
HIDE_ANOTHER = Text("Slå en ny dold tärning här", "Roll a new hidden die here")
REVEAL = Text("Visa tärningen (SL)", "Reveal the die (GM)")
ITEMS = Text(
    "Rörlighet: Slitage på någon av dessa saker (högst {most}, med komma emellan)",
    "Mobility: wear on one of these things (at most {most}, with commas between)",
)
ITEMS_EXAMPLE = Text("rep, lykta, stövlar", "rope, lantern, boots")
NO_ITEMS = Text("Skriv först vilka saker som kan få Slitage", "First list the things that can suffer wear")
DRAW_ITEM = Text("Lotta en sak", "Draw an item")
WORN = Text("Slitage: {item}", "Slitage (wear): {item}")
AS_POINT = Text("Spara som poäng", "Bank it as a point")
AS_POINT_HELP = Text("Inget händer nu, och SL får 1 poäng.", "Nothing happens now, and the GM gains 1 point.")
BANKED = Text("Sparad som Komplikationspoäng", "Banked as a point")
BANKED_ALREADY = Text(
    "Slaget gav en poäng innan inställningarna ändrades. Ångra den i banken om den inte längre gäller.",
    "This roll gave a point before the settings changed. Undo it in the bank if it no longer holds.",
)
NO_POINT_NOW = Text(
    "Poängen sparades innan inställningarna ändrades. Nu ger slaget ingen, så ångra den i banken om "
    "de nya gäller.",
    "The point was banked before the settings changed. The roll now gives none, so undo it in the bank if "
    "the new ones hold.",
)
NOT_BOTH = Text(
    "Här hade den också fått ett missöde. Det gäller inte så länge poängen står kvar: ångra den i banken "
    "om missödet ska gälla.",
    "Here it had also been given a mishap. That does not count while the point stands: undo the point in "
    "the bank to have the mishap.",
)
NOT_IN_THIS_BANK = Text(
    "Den har sparats som poäng, men ingen poäng i den här banken är knuten till slaget. Poängen kan ha "
    "ångrats, eller finnas i en annan webbläsare. Se efter i bankens logg innan du sparar den igen.",
    "It has been banked, but no point in this bank is tied to the roll. The point may have been undone, "
    "or be in another browser. Check the bank's log before you bank it again.",
)
BAD_ROLL_ID = Text(
    "roll_id ska vara 1–32 små bokstäver och siffror, inte {value}",
    "roll_id must be 1–32 small letters and digits, not {value}",
)
BANK_HOLDS = Text("Poäng i den här webbläsarens bank: {points}.", "Points in this browser's bank: {points}.")
TO_THE_BANK = Text("Till banken", "Go to the bank")

PENALTY = Text("Avdrag", "Penalty")
FOR_THE_ATTACKER = Text(
    "Siffrorna gäller anfallaren. Försvararen får en Komplikation i {chance} av fallen.",
    "These figures are the attacker's. The defender gets a Komplikation {chance} of the time.",
)
OPPOSED_HELP = Text(
    "Oddsen räknar med de val som är inställda. När ni slår väljer var och en själv, utom en NPC. "
    "En undantagen allierad väljer som en spelare.",
    "The odds assume the choices that are set. In a roll each side chooses for itself, unless it is an NPC. "
    "An exempted ally chooses as a player does.",
)
DEFENDER_CHOICE = Text(
    "Försvararens val: anfallarens chans till minst {level}",
    "The defender's choice: the attacker's chance of at least {level}",
)
DEFENDER_CHOOSES = Text(
    "Försvararen väljer först, innan anfallaren slår.",
    "The defender chooses first, before the attacker rolls.",
)
ATTACKER_CHOOSES = Text("Nu väljer anfallaren.", "Now the attacker chooses.")
BOTH_SIDES = Text(
    "Anfallaren: {attacker} · Försvararen: {defender}", "Attacker: {attacker} · Defender: {defender}"
)
WHOSE = Text("Vems Komplikation?", "Whose Komplikation?")
SIDES = {
    "defender": Text("Försvararens", "The defender's"),
    "attacker": Text("Anfallarens", "The attacker's"),
}
