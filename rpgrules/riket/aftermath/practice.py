"""Questions about care, played out in a real aftermath."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rpgrules.core.asking import Prompt, about_steps, askers
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, NotInThisRoll, Question
from rpgrules.core.units import amount
from rpgrules.engine.trace import Step
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.critical import Wound
from rpgrules.riket.pieces.words import LADDER
from rpgrules.riket.poison.rule import Poison

MEDICS = {
    True: Text("Du är Läkare.", "You are a Läkare (doctor)."),
    False: Text("Du saknar medicinsk Expertis.", "You have no medical Expertis."),
}
PRESSURE = Prompt(
    Text(
        "Hur många KP har blödningen kostat när vårdslaget slås?",
        "How many KP has the bleeding cost by the time of the treatment roll?",
    ),
    Text(
        "Lätt blödning kostar 1 KP i minuten. Kraftig blödning kostar 1 KP per runda, alltså 12 i minuten, "
        "men inget medan någon trycker. Enligt vår tolkning verkar trycket först efter en runda, och hjälper "
        "inte mot Lätt blödning.",
        "Light bleeding costs 1 KP a minute. Kraftig blödning (heavy bleeding) costs 1 KP a round, which is "
        "12 a minute, but nothing while someone presses. By our ruling pressure takes a round to hold, and "
        "does not help light bleeding.",
    ),
)
WOUND = Prompt(
    Text("Hur är det med patienten efter vårdslaget?", "How is the patient after the treatment roll?"),
    Text(
        "Kirurgi i fält är minst Svår, och ett steg svårare utan medicinsk Expertis. Når slaget kravet "
        "upphör blödningen helt. Gjorde samma sår patienten döende är varje framgång också ett steg ner på "
        "döende-stegen. En annan orsak kräver enligt vår tolkning ett eget slag, efter blödningens.",
        "Kirurgi in the field is at least Svår, and a step harder without medical Expertis. If the roll "
        "meets the need, the bleeding stops altogether. If the same wound left the patient dying, each "
        "success is also a step down the dying ladder. By our ruling another cause needs a roll of its own, "
        "after the bleeding's.",
    ),
)
ANTIDOTE = Prompt(
    Text("Hur många framgångar kräver ditt vårdslag?", "How many successes does your treatment roll need?"),
    Text(
        "Raden kräver motgift, så utan det hjälper ingen vård i fält. Detsamma gäller en rad som kräver "
        "sjukhus. Annars är slaget enligt vår tolkning radens Medicin, eller Normalt om raden inte anger "
        "något. Utan medicinsk Expertis är det ett steg svårare, men kravet är högst 3.",
        "The row needs an antidote, so without one no care in the field helps. The same goes for a row that "
        "needs a hospital. Otherwise, by our ruling, the roll is the row's Medicin, or Normal if it names "
        "none. Without medical Expertis it is a step harder, but the need is 3 at most.",
    ),
)
BLEEDS = {
    "light": Text(
        "Din kollega har en Lätt blödning. Läkarens första vårdslag kommer efter {minutes}.",
        "Your partner is bleeding lightly. The medic's first treatment roll comes after {minutes}.",
    ),
    "heavy": Text(
        "Din kollega har en Kraftig blödning. Läkarens första vårdslag kommer efter {minutes}.",
        "Your partner has Kraftig blödning (heavy bleeding). The medic's first treatment roll comes after "
        "{minutes}.",
    ),
}
PRESSING = {
    "anyone": Text("Du trycker mot såret från första stund.", "You press on the wound from the start."),
    "medic": Text(
        "Läkaren trycker mot såret under minuten före slaget, men ingen gör det tidigare.",
        "The medic presses on the wound in the minute before the roll, but nobody does so earlier.",
    ),
    "nobody": Text("Ingen trycker mot såret.", "Nobody presses on the wound."),
}
STABBED = Text(
    "Din kollega har blivit knivhuggen. Du trycker mot såret i en minut och slår sedan för vården.",
    "Your partner has been stabbed. You press on the wound for a minute, and then roll to treat it.",
)
DYING_ALREADY = Text(
    "Kollegan var Döende av något annat redan före hugget.",
    "Your partner was Döende (dying) of something else before the stab.",
)
PATIENTS = {
    "none": Text("{state}, blöder inte", "{state}, not bleeding"),
    "heavy": Text("{state}, blöder", "{state}, bleeding"),
}
POISONED = Text("Din källa har fått i sig cyanid.", "Your source has swallowed cyanide.")
ANTIDOTES = {
    True: Text("Du har rätt motgift.", "You have the right antidote."),
    False: Text("Du har inget motgift.", "You have no antidote."),
}
NEEDS = {needed: Text(needed, needed) for needed in "123"} | {
    "none": Text("Inget slag hjälper i fält", "No roll helps in the field")
}


def _scene(
    dealer: Dealer, situation: Sequence[Text | None], help_after: int = 1, **values: Any
) -> Deal[Aftermath]:
    """It ends with the first treatment roll, and its patient is too tough for KP-chock to come into it."""
    dice = dealer.number(6, 10)
    rule = Aftermath(
        fysik=5,
        vilja=5,
        help_after=help_after,
        hospital=help_after + 1,
        medicine_dice=dice,
        surgery_dice=dice,
        **values,
    )
    return Deal(dealer, rule, joined([*situation]))


def bleeding(dealer: Dealer) -> Deal[Aftermath]:
    flow, pressure = dealer.pick(("heavy", "heavy", "light")), dealer.pick(PRESSING)
    minutes = dealer.number(1, 2 if pressure == "nobody" else 3)
    situation = [BLEEDS[flow].fill(minutes=amount(minutes, "minutes")), PRESSING[pressure]]
    return _scene(dealer, situation, minutes, steps=[Damage(value=0)], bleeding=flow, pressure=pressure)


def stabbing(dealer: Dealer) -> Deal[Aftermath]:
    state, expertise = dealer.pick(("stable", "stable", "dying")), dealer.one_in(2)
    situation = [STABBED, DYING_ALREADY if state == "dying" else None, MEDICS[expertise]]
    return _scene(
        dealer, situation, steps=[Damage(value=10, table="stick")], state=state, expertise=expertise
    )


def poisoning(dealer: Dealer) -> Deal[Aftermath]:
    antidote, expertise = not dealer.one_in(3), dealer.one_in(2)
    situation = [POISONED, ANTIDOTES[antidote], MEDICS[expertise]]
    return _scene(dealer, situation, steps=[Poison(poison="cyanide")], antidote=antidote, expertise=expertise)


def pressure(deal: Deal[Aftermath]) -> Question:
    steps = deal.steps("bleeds", "pressure")
    lost = sum(step.facts["damage"] for step in steps)
    case = (deal.rule.bleeding == "heavy") and deal.rule.pressure
    return _unlinked(about_steps(deal, PRESSURE, lost, steps, case=case, told=()))


def wound(deal: Deal[Aftermath]) -> Question:
    row, told = _dying_patient(deal)
    # A dying row on top of earlier dying would blur which cause is treated.
    if row.bleeding != "heavy" or (row.grade != "stable") == (deal.rule.state == "dying"):
        raise NotInThisRoll
    step, sheet = deal.first("treatment"), deal.roll["sheet"]
    options = {
        f"{state}_{flow}": outcome.fill(state=state.name)
        for flow, outcome in PATIENTS.items()
        for state in LADDER[:-1]
    }
    answer, case = f"{sheet['state']}_{sheet['bleeding']}", (step.facts["of"], step.facts["success"])
    return _unlinked(about_steps(deal, WOUND, answer, [step], case=case, options=options, told=told))


def antidote(deal: Deal[Aftermath]) -> Question:
    row, told = _dying_patient(deal)
    if not row.antidote:
        raise NotInThisRoll
    steps = deal.steps("treatment")
    answer = str(steps[0].facts["needed"]) if steps else "none"
    question = about_steps(deal, ANTIDOTE, answer, steps, options=NEEDS, told=told)
    return replace(_unlinked(question), thrown=())


def _dying_patient(deal: Deal[Aftermath]) -> tuple[Wound, list[Step]]:
    """The critical row, and the steps that tell of it and of the patient's state when help comes."""
    hit, rolls = deal.first("critical"), deal.steps("survival")
    if not rolls or rolls[-1].facts["state"] not in ("dying", "acute"):
        raise NotInThisRoll
    return hit.details["wound"], [hit, rolls[-1]]


def _unlinked(question: Question) -> Question:
    """No page opens an aftermath from a link."""
    return replace(question, link={})


CARE_PRACTICE = (
    askers(bleeding, pressure=pressure) | askers(stabbing, wound=wound) | askers(poisoning, antidote=antidote)
)
