from typing import TYPE_CHECKING

from rpgrules.core.language import joined, name_of
from rpgrules.core.parameters import longest
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.actions import ENDURANCE
from rpgrules.riket.pieces.play_words import explain_helpers
from rpgrules.riket.pieces.sheet import treatments
from rpgrules.riket.pieces.words import LADDER, OR_WORSE, needs

if TYPE_CHECKING:
    from rpgrules.riket.rescue.rule import Rescue

NAME = Term("rescue", "Räddning", "Rescue")
GRADE = Text("Patienten är", "The patient is")
WAIT = Text("Tid till vårdslaget", "Time until the treatment roll")
MEDIC_DICE = Text("Vårdarens tärningar (0: ingen)", "The medic's dice (0: nobody)")
MEDICAL_EXPERTISE = Text("Medicinsk Expertis", "Medical Expertis")
CARE_DIFFICULTY = Text("Vårdens svårighet (HLR är Svår)", "Difficulty of the care (CPR is Svår)")
MAIN = longest("minutes", Text("Hur länge kan hjälpen dröja?", "How long can help wait?"))
STATE_AFTERWARDS = Term("state", "Läge efteråt", "State afterwards")
WAITING = Term("wait", "Minut {tick}", "Minute {tick}")
MEDICS_OWN_FOKUS = Text(
    "Vårdaren har dessutom sitt eget Fokus: {n}.", "The medic also has {n} Fokus of their own."
)
_WAITS = Text(
    "Från minut 0 till {wait} slår patienten {dice}: varje minut som Akut döende, varje timme som Döende.",
    "From minute 0 to {wait} the patient rolls {dice}: each minute when acute, each hour when dying.",
)
_NO_WAIT = Text(
    "Patienten slår ett enda överlevnadsslag, med {dice}.",
    "The patient makes a single survival roll of {dice}.",
)


def explain(rule: "Rescue") -> Text:
    waiting = (_WAITS if rule.wait else _NO_WAIT).fill(
        wait=rule.wait,
        dice=rule.explain_pool("survival", ENDURANCE) if rule.modifiers else f"{rule.fysik + rule.vilja}T12",
    )
    if not rule.medic_dice:
        return joined([waiting, Text("Ingen ger vård.", "Nobody treats.")])
    treatment = Text(
        "Sedan ett vårdslag med {dice}T12{harder}: {needs}.",
        "Then one treatment roll of {dice}T12{harder}: {needs}.",
    )
    harder = (
        "" if rule.expertise else Text(", ett steg svårare utan Expertis", ", a step harder without Expertis")
    )
    return joined(
        [
            waiting,
            treatment.fill(dice=rule.medic_dice, harder=harder, needs=needs(rule.needed)),
            explain_helpers(rule.helper_dice),
        ]
    )


def ending(rule: "Rescue", roll: Roll) -> Text:
    again = Text("ett andra vårdförsök tar en timme", "a second attempt at treatment takes an hour")
    return joined([name_of(roll.named["state"]), again if False in treatments(roll.trace) else None], " · ")


def headlines(rule: "Rescue", odds: Odds) -> list[Headline]:
    state = odds["state"]
    return [
        (LADDER[0].name, state["stable"]),
        (Text("Fortfarande döende", "Still dying"), state["dying"] + state["acute"]),
        (OR_WORSE["dead"], state["dead"]),
    ]
