from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.parameters import Helps, longest
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Term, Text, say, told

if TYPE_CHECKING:
    from rpgrules.riket.radiation.rule import Radiation

NAME = Term("radiation", "Strålning", "Radiation")
INTENSITY = Text("Intensitet", "Intensity")
HOURS = Text("Timmar i strålningen", "Hours of exposure")
GAS_MASK = Text("Gasmask", "Gas mask")
SUIT = Text("Skyddsdräkt (steg)", "Protective suit (steps)")
MAIN = longest("hours", Text("Hur länge kan man stanna?", "How long can you stay?"))
GAS_MASK_HELPS = Helps(Text("Gasmask", "A gas mask"))
SUIT_HELPS = Helps(
    Text("Skyddsdräkt", "A protective suit"),
    without=0,
    with_it=4,
    at_best=Text("Skyddsdräkt, 4 steg", "A protective suit of 4 steps"),
)
HOUR = Term("hours", "Timme {tick}", "Hour {tick}")


def explain(rule: "Radiation") -> Text:
    unprotected, flash = rule.source.hourly, rule.source.flash
    gear = Text(
        "Utrustningen sänker {dose} per timme till {hourly}; av mask och dräkt räknas bara den bästa.",
        "Gear lowers {dose} an hour to {hourly}; of mask and suit, only the better counts.",
    ).fill(dose=unprotected, hourly=rule.hourly_dose)
    timing = (
        Text(
            "Varje gång den når {limit} slås den som skada och återställs. En rest slås efter ett dygn.",
            "Each time it reaches {limit} it is rolled as damage and reset. "
            "What is left is rolled after a day.",
        ).fill(limit=rule.INJURING_DOSE)
        if rule.radiation_timing == "hourly"
        else Text(
            "Hela dosen slås som en skada efteråt.", "The whole dose is rolled as one injury afterwards."
        )
    )
    return joined(
        [
            Text("Blixten ger {dose} direkt.", "The flash gives {dose} at once.").fill(dose=flash)
            if flash
            else None,
            gear if rule.hourly_dose < unprotected else None,
            Text(
                "Stråldos börjar på {start} och ökar med {hourly} per timme i {hours}.",
                "Stråldos starts at {start} and rises by {hourly} an hour for {hours}.",
            ).fill(start=rule.permanent_dose, hourly=rule.hourly_dose, hours=amount(rule.hours, "hours")),
            timing
            if flash or rule.hourly_dose
            else Text("Utan ny dos blir det ingen skada.", "With no new dose there is no injury."),
        ]
    )


@told("dose", "Stråldos", "Stråldos (dose)")
def dose(added: int, dose: int) -> Text:
    return _rises(added, dose)


@told("flash", "Blixten", "The flash")
def flash(added: int, dose: int) -> Text:
    return _rises(added, dose)


def _rises(added: int, dose: int) -> Text:
    return say("+{added} ger Stråldos {dose}.", "+{added} makes Stråldos {dose}.", added=added, dose=dose)


@told(
    "radiation_injury",
    "Strålskada",
    "Radiation injury",
    lambda trigger: "ruling" if trigger == "end" else "text",
)
def radiation_injury(trigger: str, dose: int, limit: int) -> Text:
    causes = {
        "dose": say("Stråldos har nått {n}.", "Stråldos has reached {n}.", n=limit),
        "day": Text(
            "Ett dygn har gått, och den nya dosen finns kvar.", "A day has passed with new dose left."
        ),
        "end": Text("Exponeringen är slut.", "The exposure is over."),
    }
    return joined([causes[trigger], say("Skadevärdet är {n}.", "The damage value is {n}.", n=dose)])


@told("overwhelming_dose", "Strålskada", "Radiation injury", "ruling")
def overwhelming_dose(dose: int) -> Text:
    return say(
        "Stråldos {n} dödar vad tärningarna än visar.", "Stråldos {n} kills whatever the dice show.", n=dose
    )


@told("dose_reset", "Återställning", "Reset")
def dose_reset(dose: int) -> Text:
    return say(
        "Stråldos går ner till Permanent stråldos, {n}.",
        "Stråldos returns to the permanent dose, {n}.",
        n=dose,
    )
