"""Its practice questions."""

from rpgrules.core.asking import Prompt, Settings, about_rule, askers
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, NotInThisRoll, Question
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import any_body
from rpgrules.riket.radiation.rule import Radiation

SOURCES = {
    "moderate": Text(
        "Du söker igenom ett förorenat område i {hours}.", "You search a contaminated zone for {hours}."
    ),
    "strong": Text(
        "Du arbetar vid en reaktorläcka i {hours}.", "You work beside a reactor leak for {hours}."
    ),
    "extreme": Text(
        "Du är instängd vid reaktorhärden i {hours}.", "You are shut in by the reactor core for {hours}."
    ),
}
HOURLY_DOSE = Prompt(
    Text("Hur mycket ökar din Stråldos per timme?", "By how much does your Stråldos rise each hour?"),
    Text(
        "Gasmask drar av 1 och dräkten sina steg, och dosen går inte under 0.",
        "A gas mask takes off 1, and a suit its steps. The dose stops at 0.",
    ),
)
INJURY_HOUR = Prompt(
    Text(
        "Efter hur många timmar slår du strålskada första gången?",
        "After how many hours do you first roll a radiation injury?",
    ),
    Text(
        "Stråldos börjar på Permanent stråldos och ökar varje timme, minus skyddet av mask (1) eller "
        "dräkt. Skadan slås när den når 5.",
        "Stråldos starts at the permanent dose and rises each hour, less what mask (1) or suit stops. "
        "The injury is rolled when it reaches 5.",
    ),
)
INJURY_VALUE = Prompt(
    Text(
        "Vilket skadevärde har din första strålskada?",
        "What is the damage value of your first radiation injury?",
    ),
    Text(
        "Stråldos börjar på Permanent stråldos och ökar varje timme, minus skyddet av mask (1) eller "
        "dräkt. När den når 5, eller efter ett dygn, blir hela dosen skadevärde.",
        "Stråldos starts at the permanent dose and rises each hour, less what mask (1) or suit stops. "
        "When it reaches 5, or after a day, all of it is the damage value.",
    ),
)
BOTH_WORN = Text(
    "Enligt vår tolkning räknas bara det bästa av mask och dräkt.",
    "By our ruling only the better of mask and suit counts.",
)
_TIMING = ("radiation_timing",)


def radiation(dealer: Dealer) -> Deal[Radiation]:
    intensity, hours = dealer.pick(SOURCES), dealer.number(3, 5)
    values: Settings = {
        "intensity": intensity,
        "gas_mask": dealer.one_in(2),
        "suit": dealer.pick((0, 0, 2, 3, 4)),
        "permanent_dose": dealer.pick((0, 0, 1, 2)),
    }
    rule = Radiation(**any_body(dealer) | values, hours=hours)
    situation = SOURCES[intensity].fill(hours=amount(hours, "hours"))
    situation = joined([situation, BOTH_WORN if rule.gas_mask and rule.suit else None])
    return Deal(dealer, rule, situation, "intensity", "gas_mask", "suit", "permanent_dose")


def hourly_dose(deal: Deal[Radiation]) -> Question:
    rule = deal.rule
    return about_rule(deal, HOURLY_DOSE, rule.hourly_dose, case=(rule.gas_mask, rule.suit > 0))


def injury_hour(deal: Deal[Radiation]) -> Question:
    step = deal.first("radiation_injury")
    if not step.time:
        raise NotInThisRoll
    return about_rule(deal, INJURY_HOUR, step.time[1], solution=[*deal.before(step), step], keys=_TIMING)


def injury_value(deal: Deal[Radiation]) -> Question:
    step = deal.first("radiation_injury")
    return about_rule(
        deal, INJURY_VALUE, step.facts["dose"], solution=[*deal.before(step), step], keys=_TIMING
    )


PRACTICE = askers(radiation, hourly=hourly_dose, hour=injury_hour, value=injury_value)
