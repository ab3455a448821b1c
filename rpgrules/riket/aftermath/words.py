from typing import TYPE_CHECKING

from rpgrules.core.language import joined, listed, name_of
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.riket.pieces import Term, Text, say, told
from rpgrules.riket.pieces.play_words import explain_helpers, step_harder
from rpgrules.riket.pieces.words import SKILLS

if TYPE_CHECKING:
    from rpgrules.riket.aftermath.rule import Aftermath

NAME = Term("aftermath", "Efterspel", "Aftermath")
HELP_AFTER = Text("Tid till hjälp", "Time until help")
HOSPITAL = Text("Tid till sjukhus", "Time until hospital")
PRESSURE = Text("Vem trycker på Kraftig blödning?", "Who presses on heavy bleeding?")
ANTIDOTE = Text("Sjukvårdaren har motgift", "The medic has the antidote")
MEDICINE_DICE = Text("Tärningar för Medicin", "Dice for Medicin")
SURGERY_DICE = Text("Tärningar för Kirurgi", "Dice for Kirurgi (surgery)")
MEDICINE_HARDER = Text("Fler steg svårare för Medicin", "More steps harder for Medicin")
SURGERY_HARDER = Text("Fler steg svårare för Kirurgi", "More steps harder for Kirurgi")
MEDICINE_AT_LEAST = Text("Lägsta svårighet för Medicin", "Lowest difficulty for Medicin")
SURGERY_AT_LEAST = Text("Lägsta svårighet för Kirurgi", "Lowest difficulty for Kirurgi")
MEDIC_WOUNDED = Text("Sjukvårdaren är Sårad", "The medic is Sårad (wounded)")
PRESSURES = (
    Term("medic", "Sjukvårdaren", "The medic", "sjukvårdare"),
    Term("anyone", "Vem som helst, genast", "Anyone, at once", "vem som helst", "alla"),
    Term("nobody", "Ingen", "Nobody"),
)
FATES = (
    Term("stable", "Klarar sig i fält", "Pulls through in the field", tone="fit"),
    Term("hospital", "Når sjukhus vid liv", "Reaches hospital alive", tone="unconscious"),
    Term("dead", "Död", "Dead"),
)
FATE = Term("fate", "Till slut", "In the end")
MINUTE = Term("minutes", "Minut {tick}", "Minute {tick}")


def headlines(rule: "Aftermath", odds: Odds) -> list[Headline]:
    return [(name_of(fate), chance) for fate, chance in odds["fate"].named.items()]


def ending(rule: "Aftermath", roll: Roll) -> Text:
    return joined([name_of(roll.named["fate"]), rule.lingering(roll)], " · ")


_POOL = Text("{n}T12 för {it}", "{n}T12 for {it}")
_HINDERED_POOL = Text(
    "{n}T12 för {it} (svårighet {harder:+} av Påverkad, sår eller modifikationer)",
    "{n}T12 for {it} (difficulty {harder:+} from Påverkad, wounds or modifiers)",
)
_NO_EXPERTISE = Text("Utan medicinsk Expertis", "Without medical Expertis")
_AT_LEAST = Text(
    "Sjukvårdarens sår gör {it} minst {difficulty}.", "The medic's wounds make {it} at least {difficulty}."
)


def explain_care(rule: "Aftermath") -> Text:
    dice, steps = (rule.medicine_dice, rule.surgery_dice), (rule.medicine_harder, rule.surgery_harder)
    pools = [
        (_HINDERED_POOL if harder else _POOL).fill(n=n, it=skill.name.sv, harder=harder)
        for skill, n, harder in zip(SKILLS, dice, steps, strict=True)
        if n
    ]
    floors = (
        _AT_LEAST.fill(it=skill.name.sv, difficulty=rule.parameters["medicine_at_least"].name_of(floor))
        for skill, floor in zip(SKILLS, (rule.medicine_at_least, rule.surgery_at_least), strict=True)
        if floor and rule.has_medic
    )
    medic = say(
        "Sjukvårdaren kan ge vård från minut {help}, med {pools}.",
        "The medic can treat from minute {help}, with {pools}.",
        help=rule.help_after,
        pools=listed(pools),
    )
    pressing = say(
        "Någon trycker på Kraftig blödning från minut {n}.",
        "Someone presses on heavy bleeding from minute {n}.",
        n=rule.pressed_from,
    )
    return joined(
        [
            medic if rule.has_medic else Text("Ingen ger vård.", "Nobody treats."),
            step_harder(_NO_EXPERTISE) if rule.has_medic and not rule.expertise else None,
            step_harder(MEDIC_WOUNDED) if rule.has_medic and rule.medic_wounded else None,
            *floors,
            explain_helpers(rule.helper_dice * rule.has_medic),
            pressing if rule.pressed_from and rule.may_bleed_heavily else None,
            say("Sjukhuset nås efter {n} min.", "The hospital is reached after {n} min.", n=rule.hospital),
        ]
    )


@told("bleeds", "Blödning", "Bleeding", "core")
def bleeds(damage: int) -> Text:
    return say("Minuten kostar {n} KP.", "The minute costs {n} KP.", n=damage)


@told("beyond_care", "Ingen vård i fält", "No care in the field", "core")
def beyond_care(bleeding: bool, dying: bool) -> Text:
    bleeds_on = Text("Blödningen kan bara stoppas på sjukhus.", "Only a hospital can stop the bleeding.")
    dies_on = Text(
        "Det som gör patienten döende kräver sjukhus, eller ett motgift som saknas.",
        "What the patient is dying of takes a hospital, or an antidote that is not at hand.",
    )
    return joined([bleeds_on if bleeding else None, dies_on if dying else None])


@told("pressure", "Tryck mot såret", "Pressure on the wound", "ruling")
def pressure(damage: int) -> Text:
    return say(
        "Trycket hejdar blödningen efter en runda, som kostar {n} KP. Sedan kostar den inget.",
        "Pressure holds the bleeding after one round, which costs {n} KP. From then on it costs nothing.",
        n=damage,
    )
