"""What it adds to the handbook."""

from collections.abc import Iterator
from math import inf

from rpgrules.core.cached_odds import odds_of
from rpgrules.core.chapter import Bars, Chances, Chapter, Chart, Listing, Remark, Span
from rpgrules.core.language import as_percent, say
from rpgrules.core.results import Odds
from rpgrules.core.units import amount
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.healing import words
from rpgrules.riket.healing.practice import PRACTICE
from rpgrules.riket.healing.rule import KP_PER_DAY, Healing
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.traits import Injury

_UNTIL = {
    Term("at_once", "Genast", "At once"): 0,
    Term("week", "1–7 dagar", "1–7 days"): 7,
    Term("month", "8–30 dagar", "8–30 days"): 30,
    Term("quarter", "31–90 dagar", "31–90 days"): 90,
    Term("longer", "Längre", "Longer"): inf,
}
_NO_CARE = Text(", när ingen ger vård före sjukhuset", ", with nobody giving care before the hospital")


def _table(rule: Healing) -> Listing:
    rows = [(care.name, KP_PER_DAY[care]) for care in words.CARES]
    return Listing([words.CARE, Text("KP per dag", "KP a day")], rows, words.CARES.index(rule.care))


def _charts(rule: Healing, odds: Odds) -> Iterator[Chart]:
    chances = dict.fromkeys(_UNTIL, 0.0)
    for days, chance in odds["days"].items():
        chances[next(span for span, last in _UNTIL.items() if days <= last)] += chance
    if dead := odds["fate"]["dead"]:
        chances[Term("dead", "Död", "Dead")] = dead
    yield Bars("when", Text("När är rollpersonen återställd?", "When is the character fit again?"), chances)
    yield Chances("days")


def _remarks(rule: Healing, odds: Odds) -> Iterator[Remark]:
    if odds["days"]:
        rest, hospital = (odds_of(rule.replace(care=care))["days"].median() for care in words.CARES[1:])
        yield Remark(
            say(
                "{half} är återställda efter {rest} med vila, och efter {hospital} på sjukhus.",
                "{half} are fit again after {rest} with rest, and after {hospital} in hospital.",
                half=Text("Hälften av de överlevande", "Half of the survivors")
                if odds["fate"]["dead"]
                else Text("Hälften", "Half"),
                rest=amount(rest, "days"),
                hospital=amount(hospital, "days"),
            )
        )
    for hit in dict.fromkeys(row for row in rule.wound_rows() if row.loses):
        yield Remark(
            say(
                "{wound} ger bestående men. De läker inte, och oddsen gäller bara nya men.",
                "{wound} leaves a permanent loss. It does not heal, and the odds are only for a new one.",
                wound=hit.name,
            )
        )
    if dead := odds["fate"]["dead"]:
        yield Remark(
            say(
                "Risken att dö före läkningen är {p}{why}.",
                "The risk of dying before healing is {p}{why}.",
                p=as_percent(dead),
                why="" if rule.has_medic else _NO_CARE,
            )
        )


CHAPTER = Chapter(
    Healing(kp=8, wounds=(Injury(name=CRITICAL["kross"].rows[9].name, table="kross", row=9),)),
    controls=("kp", "wounds", "care", "hospital_dice", "steps.value", "steps.table", "hospital"),
    inner=Damage(value=0),
    spans={
        "kp": Span(0, 24),
        "hospital_dice": Span(1, 12),
        "steps.value": Span(0, 12),
        "hospital": Span(0, 120),
    },
    character=("fysik", "vilja", "talighet", "skydd", "state", "bleeding"),
    table=_table,
    charts=_charts,
    remarks=_remarks,
    main_output="days",
    risks={},
    page=words.NAME,
    blurb=Text(
        "Hur lång tid tar det att bli återställd, med vila eller på sjukhus?",
        "How long until you are fit again, with rest or in hospital?",
    ),
    practice=PRACTICE,
    glossary=__package__,
)
