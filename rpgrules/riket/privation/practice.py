"""Its practice questions."""

from rpgrules.core.asking import Prompt, about_steps, askers
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import any_body
from rpgrules.riket.privation.rule import Privation

HARDSHIPS = {
    False: (
        Text(
            "Du spanar i två dygn utan sömn. SL kallar det hårt, men inte riktigt hårt.",
            "You keep watch for two days without sleep. The GM calls it harsh, but not truly harsh.",
        ),
        Text(
            "Du marscherar i två dagar i hettan. SL kallar det hårt, men inte riktigt hårt.",
            "You march for two days in the heat. The GM calls it harsh, but not truly harsh.",
        ),
    ),
    True: (
        Text(
            "Du ligger ute två nätter i snöstorm på fjället.",
            "You lie out for two nights in a mountain blizzard.",
        ),
        Text(
            "Du går i två dygn genom öknen utan vatten.", "You cross the desert for two days without water."
        ),
    ),
}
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


def privation(dealer: Dealer) -> Deal[Privation]:
    harsh = dealer.one_in(2)
    rule = Privation(**any_body(dealer, hurt=dealer.one_in(2)), intervals=2, harsh=harsh)
    return Deal(dealer, rule, dealer.pick(HARDSHIPS[harsh]), "harsh", "fysik", "vilja", "kp")


def endures(deal: Deal[Privation]) -> Question:
    step = deal.first("privation")
    return about_steps(deal, ENDURES, not step.facts["stress"], [step])


def next_difficulty(deal: Deal[Privation]) -> Question:
    step = deal.steps("privation")[-1]
    return about_steps(deal, NEXT_DIFFICULTY, step.facts["needed"], [step])


PRACTICE = askers(privation, endures=endures, needed=next_difficulty)
