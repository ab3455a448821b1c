"""Questions about a hit, whatever dealt it."""

from rpgrules.core.asking import Prompt, Settings, about_steps, named
from rpgrules.core.language import Text
from rpgrules.core.question import Deal, Dealer, NotInThisRoll, Question
from rpgrules.riket.pieces.body import Body
from rpgrules.riket.pieces.critical import LAST_ROW
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.pieces.words import CONDITIONS

_DAMAGE = Prompt(
    Text(
        "Hur många KP tar du av skadetärningarna, grundskadan inräknad?",
        "How many KP do you take from this throw, base damage included?",
    ),
    Text(
        "Varje tärning är 1 KP, och varje 10–12 ger 1 KP till. Skydd dras av, men aldrig till under 0.",
        "Each die is 1 KP, and each 10–12 adds 1 KP. Any Skydd then comes off, down to 0.",
    ),
)
_DAMAGE_PAST_SKYDD = Prompt(
    _DAMAGE.ask,
    Text(
        "Varje tärning är 1 KP, och varje 10–12 ger 1 KP till. Enligt vår tolkning hjälper inte Skydd här.",
        "Each die is 1 KP, and each 10–12 adds 1 KP. By our ruling Skydd does not help against this.",
    ),
)
_CRITICAL = Prompt(
    Text("Blir det en kritisk träff?", "Is it a critical hit?"),
    Text(
        "Det krävs både en tolva och att minst 1 KP går igenom Skydd.",
        "It takes both a twelve and at least 1 KP past Skydd.",
    ),
)
_ROW = Prompt(
    Text("Vilken rad i den kritiska tabellen blir det?", "Which row of the critical table is it?"),
    Text(
        "Raden är 1T12, +1 för varje tolva bland skadetärningarna efter den första.",
        "The row is 1T12, +1 for each twelve among the damage dice after the first.",
    ),
)
_CONDITION = Prompt(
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


def any_body(dealer: Dealer, *, hurt: bool = False) -> Settings:
    values = {key: dealer.number(2, 4) for key in ("fysik", "smidighet", "vilja")}
    return values | {"kp": dealer.number(0, Body(**values).kp_limits[1]) if hurt else 0}


CHARACTER = ("fysik", "vilja", "kp")


def ask_damage(deal: Deal[Hazard]) -> Question:
    step = deal.first("damage")
    if not step.faces:
        raise NotInThisRoll
    prompt = _DAMAGE if deal.rule.armoured else _DAMAGE_PAST_SKYDD
    case = (min(step.facts["successes"], 2), step.facts["twelves"] > 0)
    keys = CHARACTER if deal.rule.kp else ()
    return about_steps(deal, prompt, step.facts["damage"], [step], case=case, keys=keys)


def ask_critical(deal: Deal[Hazard]) -> Question:
    step = deal.first("damage")
    case = (step.facts["twelves"] > 0, step.facts["damage"] > 0)
    return about_steps(deal, _CRITICAL, deal.roll["critical"], [step], case=case)


def ask_row(deal: Deal[Hazard]) -> Question:
    step = deal.first("critical")
    if step.facts["row"] == LAST_ROW:  # The last row stands for several sums.
        raise NotInThisRoll
    steps = [deal.first("damage"), step]
    return about_steps(deal, _ROW, step.facts["row"], steps, case=step.facts["bonus"])


def ask_condition(deal: Deal[Hazard]) -> Question:
    step = deal.first("harm")
    limits = deal.rule.kp_limits
    case = "at a limit" if step.facts["kp"] in limits else step.facts["condition"]
    rulings = ["same_blow"] * bool(deal.steps("critical"))
    return about_steps(
        deal,
        _CONDITION,
        step.facts["condition"],
        [step],
        case=case,
        options=named(CONDITIONS),
        keys=(*CHARACTER, "state", *rulings),
    )


def ask_ladder(deal: Deal[Hazard]) -> Question:
    step = deal.first("critical")
    if step.details["wound"].grade == "stable" or step.facts["row"] == LAST_ROW:
        raise NotInThisRoll
    return ask_condition(deal)
