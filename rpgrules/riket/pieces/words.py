"""The terms and labels that the rules of I Rikets Tjänst share."""

from rpgrules.core.chapter import Risk
from rpgrules.core.language import Term, Text, say
from rpgrules.core.units import amount

DIFFICULTIES = (
    Term("easy", "Lätt", "Lätt (easy)"),
    Term("normal", "Normal", "Normal", "normalt"),
    Term("hard", "Svår", "Svår (hard)", "hård", "hårt", "svårt"),
    Term("very_hard", "Mycket Svår", "Mycket Svår (very hard)", "mycket svårt"),
)
"""A difficulty's position is the successes that it needs."""
CONDITIONS = (
    Term("fit", "Tjänstduglig", "Fit", "stridsduglig"),
    Term("wounded", "Sårad", "Sårad (wounded)"),
    Term("unconscious", "Medvetslös", "Medvetslös (unconscious)"),
    Term("dying", "Döende", "Döende (dying)"),
    Term("acute", "Akut döende", "Akut döende (acute)", "akut"),
    Term("dead", "Död", "Dead"),
)
LADDER = (Term("stable", "Stabil", "Stable", tone="fit"), *CONDITIONS[3:])
BLEEDINGS = (
    Term("none", "Ingen", "None", tone="fit"),
    Term("light", "Lätt blödning", "Light bleeding", "lätt", tone="wounded"),
    Term("heavy", "Kraftig blödning", "Heavy bleeding", "kraftig", "svår", "svår blödning", tone="dying"),
)
OUT_FOR = Text("utslagen i {time}", "out for {time}")
IMPAIRED = Term("affected", "Påverkad", "Påverkad (impaired)", tone="wounded")
ATTRIBUTES = (Term("fysik", "Fysik"), Term("smidighet", "Smidighet"), Term("vilja", "Vilja"))
EVERY_ATTRIBUTE = tuple(
    Term(name.lower(), name)
    for name in "Fysik Smidighet Vilja Analys List Samspel Sinnen Strid".split()  # noqa: SIM905
)
PARTS = (
    Term("left", "vänster sida", "left side"),
    Term("right", "höger sida", "right side"),
    Term("left_arm", "vänster arm", "left arm"),
    Term("right_arm", "höger arm", "right arm"),
    Term("left_leg", "vänster ben", "left leg"),
    Term("right_leg", "höger ben", "right leg"),
    Term("left_hand", "vänster hand", "left hand"),
    Term("right_hand", "höger hand", "right hand"),
    Term("left_foot", "vänster fot", "left foot"),
    Term("right_foot", "höger fot", "right foot"),
    Term("torso", "bålen", "torso"),
)
SKILLS = (Term("medicine", "Medicin"), Term("surgery", "Kirurgi", "Kirurgi (surgery)"))
OR_WORSE = {
    "wounded": Text("Sårad eller värre", "Wounded or worse"),
    "unconscious": Text("Utslagen eller värre", "Down or worse"),
    "dying": Text("Döende eller värre", "Dying or worse"),
    "acute": Text("Akut döende eller värre", "Acutely dying or worse"),
    "dead": Text("Död", "Dead"),
}

FYSIK = Text("Fysik", "Fysik (physique)")
SMIDIGHET = Text("Smidighet", "Smidighet (agility)")
VILJA = Text("Vilja", "Vilja (will)")
ANALYS = Text("Analys", "Analys (analysis)")
SINNEN = Text("Sinnen", "Sinnen (senses)")
LIST = Text("List", "List (cunning)")
SAMSPEL = Text("Samspel", "Samspel (rapport)")
STRID = Text("Strid", "Strid (combat)")
SKYDD = Text("Skydd", "Skydd (armour)")
STRESS = Text("Stress", "Stress")
STATE = Text("Döende-stegen", "Dying ladder")
DIFFICULTY = Text("Svårighet", "Difficulty")
TABLE_KEYS = Text("en lista med nycklar bland {keys}", "a list of keys among {keys}")
EXPERTISE = Text("Expertis", "Expertis (expertise)")
PERMANENT_DOSE = Text("Permanent stråldos", "Permanent stråldos (permanent dose)")
FALTMASSIG = Text("Fältmässig", "Fältmässig (field-hardened)")
KP_TAKEN = Text("Redan tagna KP", "KP already taken")
CONDITION = Term("condition", "Tillstånd efteråt", "Condition afterwards")
DAMAGE = Term("damage", "Skada i KP", "Damage in KP")
BLEEDING = Term("bleeding", "Blödning", "Bleeding")
CRITICAL_HIT = Term("critical", "Kritisk träff", "Critical hit")
DAMAGE_VALUE = Term("value", "Skadevärde", "Damage value")
SURVIVORS_DOSE = Term(
    "permanent_dose", "Permanent stråldos hos den som överlever", "Permanent dose of survivors"
)
ROUNDS = Term("rounds", "Runda {tick}", "Round {tick}")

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
    "Oddsen gäller tills faran är över: blödning, försvårade slag och överlevnadsslag spelas inte ut.",
    "The odds end when the hazard does: bleeding, harder rolls and survival rolls are not played out.",
)
FLAMES_LEFT_OUT = Text(
    "Sätter en kritisk träff eld på kläderna räknas inte lågornas skada.",
    "If a critical hit sets the clothes alight, the flames' damage is not counted.",
)
NO_SKYDD = Text("Skydd hjälper inte.", "Skydd does not help.")
KP_OVER_LIMIT = Text(
    "kp ska vara ett heltal från 0 till {most} (4 × Tålighet {toughness}), inte {value}",
    "kp must be a whole number from 0 to {most} (4 × Tålighet {toughness}), not {value}",
)


def needs(needed: int) -> Text:
    return Text("{difficulty} kräver {successes}", "{difficulty} needs {successes}").fill(
        difficulty=DIFFICULTIES[needed].name, successes=amount(needed, "successes")
    )


def explain_hit(value: int, skydd: int) -> Text:
    if not value:
        return Text("Skadevärde 0: ingen skada.", "Damage value 0: no damage.")
    return Text(
        "Skadevärde {value}: {value} KP och {value}T12, där varje 10–12 ger 1 KP till{less}.",
        "Damage value {value}: {value} KP and {value}T12, where each 10–12 adds 1 KP{less}.",
    ).fill(value=value, less=Text(f", minus Skydd {skydd}", f", less Skydd {skydd}") if skydd else "")


def explain_skydd(skydd: int, counts: bool) -> Text | None:
    if not skydd:
        return None
    return say("Skydd {n} dras av.", "Skydd {n} comes off.", n=skydd) if counts else NO_SKYDD


ROW_NUMBERS = Text(
    "en rad anges med ett tal eller spann från 1 till {last}, som 3 eller 1-4",
    "a row is given by a number or a range from 1 to {last}, such as 3 or 1-4",
)
ROW_TWICE = Text("rad {row} anges mer än en gång", "row {row} is given more than once")
ROW_MISSING = Text(
    "rows saknar rad {row}. En ny tabell behöver raderna 1 till {last}",
    "rows lacks row {row}. A new table needs rows 1 to {last}",
)

CONDITION_RISKS = {level: Risk("condition", level, name) for level, name in OR_WORSE.items()}
