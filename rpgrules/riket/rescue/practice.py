"""Its practice questions."""

from rpgrules.core.asking import Prompt, Settings, about_rule, about_steps, askers, named
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.riket.aftermath.practice import CARE_PRACTICE, MEDICS
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import any_body
from rpgrules.riket.pieces.words import LADDER
from rpgrules.riket.rescue.rule import Rescue

WAITING = Text(
    "Du ligger på kajen och är {grade}. Hjälpen dröjer.",
    "You lie on the quay, {grade}. Help is not here yet.",
)
TREATMENTS = {
    "normal": Text(
        "Din kollega är Akut döende av KP-chock. Vårdslaget är Normalt.",
        "Your partner is Akut döende (acute) from shock. The care is Normal.",
    ),
    "hard": Text(
        "Du drar upp en Akut döende ur vattnet. HLR är Svår.",
        "You pull someone from the water, Akut döende (acute). CPR is Svår (hard).",
    ),
    "very_hard": Text(
        "Din källa är Akut döende av en skallskada. Vårdslaget är Mycket Svårt.",
        "Your source is Akut döende (acute) from a head wound. The care is Mycket Svår (very hard).",
    ),
}
SURVIVAL = Prompt(
    Text("Var på döende-stegen är du efter slaget?", "Where on the dying ladder are you after this roll?"),
    Text(
        "Utan framgångar blir du ett steg sämre. En framgång håller dig kvar, och varje två därutöver är ett "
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
        "Vårdslaget görs efter en minut. Var på döende-stegen är patienten efter det?",
        "The treatment roll is made after a minute. Where on the dying ladder does it leave the patient?",
    ),
    Text(
        "Når slaget kravet blir patienten ett steg bättre per framgång. Kravet är ett steg högre för den "
        "som saknar medicinsk Expertis.",
        "If the roll meets the need, each success is a step better. The need is a step higher for one "
        "without medical Expertis.",
    ),
)


def rescue(dealer: Dealer) -> Deal[Rescue]:
    values: Settings = {"grade": dealer.pick(("dying", "acute")), "fysik": dealer.number(3, 5), "vilja": 4}
    rule = Rescue(**any_body(dealer) | values, wait=1)
    return Deal(dealer, rule, WAITING.fill(grade=rule.parameters["grade"].name_of(rule.grade)))


def treatment(dealer: Dealer) -> Deal[Rescue]:
    difficulty = dealer.pick(TREATMENTS)
    values: Settings = {
        "difficulty": difficulty,
        "medic_dice": dealer.number(5, 9),
        "expertise": dealer.one_in(2),
    }
    rule = Rescue(**any_body(dealer) | values, grade="acute", wait=1)
    situation = joined([TREATMENTS[difficulty], MEDICS[rule.expertise]])
    return Deal(dealer, rule, situation)


def survival(deal: Deal[Rescue]) -> Question:
    step = deal.first("survival")
    options = named(LADDER)
    return about_steps(deal, SURVIVAL, step.facts["state"], [step], case=step.facts["steps"], options=options)


def care_needed(deal: Deal[Rescue]) -> Question:
    return about_rule(deal, CARE_NEEDED, deal.rule.needed)


def treated(deal: Deal[Rescue]) -> Question:
    step = deal.first("treatment")
    return about_steps(deal, TREATED, step.facts["state"], [step], options=named(LADDER))


PRACTICE = (
    askers(rescue, survival=survival) | askers(treatment, needed=care_needed, treated=treated) | CARE_PRACTICE
)
