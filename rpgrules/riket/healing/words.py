from typing import TYPE_CHECKING

from rpgrules.core.language import joined, name_of
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.core.units import UNITS, amount
from rpgrules.riket.pieces import Term, Text, say, steps, told
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.sheet import breakdowns_told
from rpgrules.riket.pieces.traits import Injury
from rpgrules.riket.pieces.words import OR_WORSE

if TYPE_CHECKING:
    from rpgrules.riket.healing.rule import Healing

NAME = Term("healing", "Läkning", "Healing")
CARE = Text("Under läkningen", "While healing")
CARES = (
    Term("active", "I tjänst", "Active", "aktiv"),
    Term("rest", "Vila", "Rest", "fältvård"),
    Term("hospital", "Sjukhus", "Hospital"),
)
HOSPITAL_DICE = Text("Sjukhusläkarens tärningar", "The hospital doctor's dice")
DAYS = Term("days", "Dagar tills den som överlever är återställd", "Days until a survivor is fit again")
KP_DAYS = Term("kp_days", "Dagar tills KP inte längre ger Sårad", "Days until KP no longer mean Sårad")
PERMANENT_LOSS = Term(
    "permanent_loss", "Överlever med nya bestående men", "Survives with a new permanent loss"
)
_STILL_LOST = Text("{wound} ger bestående men", "{wound} leaves a permanent loss")
NO_FOKUS = Text(
    "Fokus hjälper inte här: läketider och sjukhusets slag är inte rollpersonens egna slag.",
    "Fokus cannot help here: healing times and the hospital's rolls are not the character's own.",
)


def explain(rule: "Healing", rate: int) -> Text:
    healing = say(
        "{rate} KP läker per dag, och med högst {t} KP är man Tjänstduglig. Kritiska sår läker samtidigt, "
        "på 1T12 dagar, veckor eller månader.",
        "You heal {rate} KP a day, and at {t} or fewer you are fit. Critical wounds heal alongside, "
        "in 1T12 days, weeks or months.",
        rate=rate,
        t=rule.toughness,
    )
    halving = Text(
        "Ett lyckat vårdslag med {n}T12 halverar ett sårs tid.",
        "A successful care roll of {n}T12 halves a wound's time.",
    )
    if rule.care != "hospital":
        return healing
    tended = joined((wound.name for wound in rule.wounds if wound.tended), ", ")
    spent = say(
        "Sjukhuset har redan gjort sitt försök med: {it}.",
        "The hospital has had its one try at: {it}.",
        it=tended,
    )
    return joined([healing, halving.fill(n=rule.hospital_dice), spent if tended.en else None])


def headlines(rule: "Healing", odds: Odds) -> list[Headline]:
    dead = odds["fate"]["dead"]
    return [
        (Text("Återställd inom en vecka", "Fit within a week"), odds["days"].at_most(7)),
        (Text("Återställd inom en månad", "Fit within a month"), odds["days"].at_most(30)),
        (PERMANENT_LOSS.name, odds["permanent_loss"]),
        # Without it, whatever saves lives would seem only to add losses.
        *[(OR_WORSE["dead"], dead)] * bool(dead),
    ]


def ending(rule: "Healing", roll: Roll) -> Text:
    if roll["days"] is None:
        return name_of(roll.named["fate"])
    fit = say("Återställd efter {n}", "Fit again after {n}", n=amount(roll["days"], "days"))
    loss = PERMANENT_LOSS.name if roll["permanent_loss"] else None
    old_losses = (_STILL_LOST.fill(wound=row.name) for row in dict.fromkeys(rule.wound_rows()) if row.loses)
    return joined([fit, loss, *old_losses, breakdowns_told(rule, roll)], " · ")


@told("admitted", "På sjukhus", "In hospital", "ruling")
def admitted() -> Text:
    return Text(
        "Rollpersonen når sjukhuset vid liv, och stabiliseras där.",
        "The character reaches hospital alive, and is stabilised there.",
    )


@told("kp_heal", "KP läker", "KP heal", "core")
def kp_heal(kp: int, toughness: int, rate: int, days: int) -> Text:
    if not days:
        told = Text(
            "{kp} KP är inte över Tålighet {t}, så de behöver inte läka först.",
            "{kp} KP are not over Tålighet {t}, so they need not heal first.",
        )
        return told.fill(kp=kp, t=toughness)
    return say(
        "Av {kp} KP läker {rate} per dag, så efter {days} är högst {t} kvar.",
        "The {kp} KP heal at {rate} a day, so after {days} at most {t} are left.",
        kp=kp,
        rate=rate,
        t=toughness,
        days=amount(days, "days"),
    )


@told("healing_time", "Läketid", "Healing time", "core")
def healing_time(amount: int, unit: str) -> Text:
    return steps.heals.teller(amount, unit)


@told("hospital_care", "Vård på sjukhus", "Care in hospital", "core", meaning=as_success)
def hospital_care(successes: int, needed: int) -> Text:
    halved = Text("Tiden halveras.", "The time is halved.")
    return joined(
        [
            steps.against(successes, needed),
            halved if successes >= needed else Text("Tiden ändras inte.", "The time is unchanged."),
        ]
    )


@told("wound_heals", "Såret läker", "The wound heals", "ruling")
def wound_heals(days: int, wound: Injury) -> Text:
    return say("{it}: läkt efter {n}.", "{it}: healed after {n}.", it=wound.name, n=amount(days, "days"))


def which_wound(wound: Injury, unit: str) -> dict[str, Text]:
    """For each throw, so that a player with several wounds knows which dice are wanted."""
    timed = joined([wound.name, UNITS[unit][1] if unit in UNITS else None], ", ")
    return {healing_time: timed, hospital_care: wound.name}
