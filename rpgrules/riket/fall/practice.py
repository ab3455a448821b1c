"""Its practice questions."""

from rpgrules.core.asking import Prompt, Settings, about_rule, about_steps, askers, worked
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.core.units import amount
from rpgrules.riket.fall.rule import Fall
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import CHARACTER, any_body, ask_condition, ask_damage, ask_row

FALLS = {
    "soft": (
        Text(
            "Du faller {height} från ett tak, ner i djup snö.",
            "You fall {height} from a roof into deep snow.",
        ),
        Text("Du faller {height} från en kran, ner i sand.", "You fall {height} from a crane onto sand."),
    ),
    "water": (
        Text(
            "Du faller {height} från en bro, ner i vattnet.",
            "You fall {height} from a bridge into the water.",
        ),
    ),
    "normal": (
        Text(
            "Stupröret lossnar. Du faller {height} ner på gräs.",
            "The drainpipe gives way. You fall {height} onto grass.",
        ),
    ),
    "hard": (
        Text(
            "Brandstegen brister. Du faller {height} ner på betong.",
            "The fire escape breaks. You fall {height} onto concrete.",
        ),
        Text(
            "Du knuffas ner från en mur och faller {height} mot sten.",
            "You are pushed off a wall and fall {height} onto stone.",
        ),
    ),
}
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


def fall(dealer: Dealer) -> Deal[Fall]:
    surface = dealer.pick(FALLS)
    height = dealer.number(3, 9) if surface == "hard" else dealer.number(5, 20)
    rule = Fall(**any_body(dealer, hurt=dealer.one_in(2)) | Settings(height=height, surface=surface))
    return Deal(dealer, rule, dealer.pick(FALLS[surface]).fill(height=amount(height, "metres")))


def lengths(deal: Deal[Fall]) -> Question:
    return about_rule(deal, LENGTHS, deal.rule.lengths, case=deal.rule.surface)


def tumble(deal: Deal[Fall]) -> Question:
    step = deal.first("tumble")
    facts = step.facts
    case = (facts["counted"] > 0, facts["counted"] < facts["successes"], deal.rule.surface == "water")
    return about_steps(
        deal,
        worked(TUMBLE, deal),
        facts["lengths"],
        [step],
        case=case,
        keys=("smidighet", *CHARACTER),
    )


PRACTICE = askers(
    fall, lengths=lengths, tumble=tumble, damage=ask_damage, row=ask_row, condition=ask_condition
)
