"""The headline of some odds, and of a roll."""

from typing import NamedTuple

from rpgrules.results import Odds, Roll
from rpgrules.text.choices import name_of
from rpgrules.text.labels import OUTPUTS, joined
from rpgrules.text.language import Text
from rpgrules.text.narration import PROGNOSES

OR_WORSE = {
    "wounded": Text("Sårad eller värre", "Wounded or worse"),
    "unconscious": Text("Utslagen eller värre", "Down or worse"),
    "dying": Text("Döende eller värre", "Dying or worse"),
    "acute": Text("Akut döende eller värre", "Acutely dying or worse"),
    "dead": Text("Död", "Dead"),
}
GETS_CANCER = Text("Får cancer", "Gets cancer")
OVERDOSE = Text("Andningen upphör", "Stops breathing")
BLEEDS = Text(
    "Blöder efteråt: {any}, varav kraftigt {heavy}. "
    "Kraftig blödning kostar 12 KP i minuten tills den stoppas.",
    "Left bleeding: {any}, heavily {heavy}. Heavy bleeding costs 12 KP a minute until it is stopped.",
)
BLEEDS_LIGHTLY = Text(
    "Blöder efteråt: {any}. Det kostar 1 KP i minuten tills blödningen stoppas.",
    "Left bleeding: {any}. That costs 1 KP a minute until it is stopped.",
)
NO_FOKUS = Text("Ingen använder Fokus.", "Nobody spends Fokus.")
ODDS_END = Text(
    "Oddsen slutar när faran gör det: blödning, försvårade slag och överlevnadsslag spelas inte ut.",
    "The odds end when the hazard does: bleeding, harder rolls and survival rolls are not played out.",
)


class Headline(NamedTuple):
    label: Text
    chance: float


def headlines(odds: Odds) -> list[Headline]:
    """The two or three chances that answer "how will it go?"."""
    if "failures" in odds:
        condition = odds["condition"]
        return [
            Headline(Text("Blir Påverkad", "Becomes Påverkad"), odds["failures"].at_least(1)),
            *(Headline(OR_WORSE[level], condition.at_least(level)) for level in ("unconscious", "dead")),
        ]
    if "condition" in odds:
        levels = ("wounded", "unconscious", "dead")
        return [Headline(OR_WORSE[level], odds["condition"].at_least(level)) for level in levels]
    if "effect" in odds:
        effect = odds["effect"]
        return [
            Headline(Text("Somnar", "Falls asleep"), effect["asleep"]),
            Headline(OVERDOSE, effect["acute"]),
        ]
    if "state" in odds:
        state = odds["state"]
        return [
            Headline(name_of("state", "stable"), state["stable"]),
            Headline(Text("Ännu döende", "Still dying"), state["dying"] + state["acute"]),
            Headline(OR_WORSE["dead"], state["dead"]),
        ]
    if "twelves" in odds:
        fast = Text("Dödlig inom två år", "Fatal within two years")
        return [
            Headline(GETS_CANCER, odds["twelves"].at_least(1)),
            Headline(fast, odds["twelves"].at_least(2)),
        ]
    if "level" in odds:
        return [
            Headline(
                Text("Minst Delvis lyckat", "Partial success or better"), odds["level"].at_least("partial")
            ),
            Headline(Text("Minst Lyckat", "Success or better"), odds["level"].at_least("success")),
            Headline(OUTPUTS["complication"], odds["complication"]),
        ]
    if "consequence" in odds:
        return [Headline(name_of("consequence", key), p) for key, p in odds["consequence"].items() if p]
    if "points" in odds:
        return [
            Headline(Text("Tom bank", "Empty bank"), odds["points"].at_most(0)),
            Headline(Text("Minst 10 poäng", "10 points or more"), odds["points"].at_least(10)),
        ]
    return [Headline(OUTPUTS["success"], odds["success"])]


def bleeding_warning(odds: Odds) -> tuple[Text, float, float] | None:
    """The phrase, with the chances of any and of heavy bleeding."""
    if "bleeding" not in odds or not (bleeds := odds["bleeding"].at_least("light")):
        return None
    heavy = odds["bleeding"]["heavy"]
    return BLEEDS if heavy else BLEEDS_LIGHTLY, bleeds, heavy


def outcome(roll: Roll) -> Text:
    """How a roll ended, in one line."""
    if "success" in roll:
        return Text("Lyckat", "Success") if roll["success"] else Text("Misslyckat", "Failure")
    if "twelves" in roll:
        return PROGNOSES[roll["twelves"]]
    if "level" in roll:
        complication = Text("med Komplikation", "with a Komplikation") if roll["complication"] else None
        return joined([name_of("level", roll["level"]), complication])
    if "injury" in roll:
        return Text("{n} i skada", "{n} damage").fill(n=roll["injury"])
    if "consequence" in roll:
        return name_of("consequence", roll["consequence"])
    if "points" in roll:
        return Text("Poäng i banken: {n}", "Points in the bank: {n}").fill(n=roll["points"])
    if "condition" not in roll:
        return next(name_of(key, roll[key]) for key in ("effect", "state") if key in roll)
    if roll["condition"] == "dead":
        return name_of("condition", "dead")
    sheet = roll["sheet"]
    gained = sheet["permanent_dose_gained"]
    parts = [
        name_of("condition", roll["condition"]),
        Text("{n} KP totalt", "{n} KP in all").fill(n=sheet["kp"]),
        Text("+{n} Stress", "+{n} Stress").fill(n=sheet["stress"]) if sheet["stress"] else None,
        name_of("bleeding", sheet["bleeding"]) if sheet["bleeding"] != "none" else None,
        Text("Permanent stråldos +{n}", "Permanent dose +{n}").fill(n=gained) if gained else None,
        name_of("effect", "affected") if roll.get("failures") else None,
        OUTPUTS["still_burning"] if roll.get("still_burning") else None,
    ]
    return joined(parts, " · ")
