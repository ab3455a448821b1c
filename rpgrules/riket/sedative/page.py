"""What it adds to the handbook."""

from collections.abc import Iterator

from rpgrules.core.chapter import Chapter, Curve, Listing, Remark, Risk, Span, listing
from rpgrules.core.results import Odds
from rpgrules.core.units import duration
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.body import MOST_WOUNDS
from rpgrules.riket.pieces.traits import NOT_BREATHING
from rpgrules.riket.sedative import words
from rpgrules.riket.sedative.practice import PRACTICE
from rpgrules.riket.sedative.rule import Sedative

_THEN_RESCUE = Text("Har andningen upphört? Se Räddning.", "Has the breathing stopped? See Rescue.")
_KILLS = Text(
    "Offret är redan Akut döende, så en överdos dödar.",
    "The victim is Akut döende already, so an overdose kills.",
)


def _remarks(rule: Sedative, odds: Odds) -> Iterator[Remark]:
    if not odds["effect"]["acute"]:
        return
    if rule.state == "acute":
        yield Remark(_KILLS)
    elif rule.state == "dying":
        # Rescue would otherwise take the grade and the care from before the overdose.
        overdosed = rule.replace(state="acute", wounds=(*rule.wounds, NOT_BREATHING)[-MOST_WOUNDS:])
        yield Remark(_THEN_RESCUE, page="rescue", supposing=overdosed)
    else:
        yield Remark(_THEN_RESCUE, page="rescue")


def _table(rule: Sedative) -> Listing:
    header = [Text("Somnar", "Asleep"), Text("Döende", "Dying"), Text("Anslag", "Onset")]
    return listing(
        rule,
        "drug",
        header,
        lambda row: [f"{row.sleep}+", f"{row.dying}+", row.onset_seconds and duration(row.onset_seconds)],
    )


CHAPTER = Chapter(
    Sedative(drug="chloroform"),
    controls=("doses", "drug", "dosing", "doser_dice", "helper_dice", "respirator"),
    with_fokus=("abilities.precisionsdos",),
    rolled_by=Text("doseraren", "the doser"),
    stress="never",
    spans={"doses": Span(1, 10), "doser_dice": Span(1, 12), "helper_dice": Span(0, 12)},
    character=(),
    table=_table,
    looked_up=True,
    curve=Curve(Text("Oddsen vid olika antal doser", "The same odds, by number of doses")),
    remarks=_remarks,
    main_output="effect",
    risks={
        "acute": Risk(
            "effect",
            "acute",
            words.OVERDOSE,
            Text("Vilken dos är bäst?", "Which dose is best?"),
            Text(
                "Risken är att andningen upphör, för var och en som får dosen.",
                "The risk is that breathing stops, for each one who gets the dose.",
            ),
            words.ASLEEP,
            Text(
                "Låt någon beräkna dosen, eller byt medel.",
                "Have someone work out the dose, or change the drug.",
            ),
        )
    },
    scenes={
        Term("kidnapping", "Kloroform i kupén", "Chloroform on the night train"): [
            Sedative(drug="chloroform", doses=2, dosing="layman")
        ]
    },
    page=Term("sedative", "Sömnmedel", "Sedatives"),
    blurb=Text("Att söva någon så att hen vaknar igen.", "Putting someone to sleep so that they wake again."),
    practice=PRACTICE,
    glossary=__package__,
)
