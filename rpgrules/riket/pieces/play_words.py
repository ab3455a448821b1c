"""Fokus, Stress and abilities in words: their keys, outputs and steps."""

from collections.abc import Sequence

from rpgrules.core.language import Term, Text, joined, name_of, say, sentence
from rpgrules.core.telling import Told, told
from rpgrules.core.units import amount
from rpgrules.riket.pieces.rolls import as_success, as_twelve

SPEND = Text("Använd Fokus", "Spend Fokus")
SPENDINGS = (Term("never", "Aldrig", "Never"), Term("best", "Bästa spel", "Best play", "bäst"))
MOMENTUM = Text("Momentum", "Momentum")
FOKUS = Text("Fokus (annars lika med Momentum)", "Fokus (or else the Momentum)")
MEDIC_FOKUS = Text("Vårdarens Fokus (annars lika med Momentum)", "The medic's Fokus (or else the Momentum)")
STRESS_BUDGET = Text("Högsta Stress i stället för Fokus", "Most Stress in place of Fokus")
STRAIN = Text("Stress och försvårade slag", "Stress and penalties")
STRAINS = (
    Term("ignored", "Räknas inte", "Ignored", "ignoreras"),
    Term("counted", "Räknas", "Counted"),
    Term("played", "Spelas ut", "Played", "spelas"),
)
STABILITET = Text("Stabilitet", "Stabilitet (stability)")
TALIGHET = Text("Tålighet (annars Fysik + Vilja)", "Tålighet (or else Fysik + Vilja)")
ASLEEP = Text("Minuter kvar av sömn eller medvetslöshet", "Minutes left asleep or knocked out")
STAYS_ASLEEP = Text(
    "Rollpersonen är medvetslös från början, och räknas så hela faran ut, hur lång den än är.",
    "The character is unconscious from the start, and counts as such for the whole hazard, however long.",
)
INSPIRED = Text("En allierad kan Inspirera en gång", "An ally can Inspirera once")
ABILITIES = Text("Förmågor", "Abilities")
MEDIC_ABILITIES = Text("Vårdarens förmågor", "The medic's abilities")
GEAR = Text("Utrustning", "Gear")
MODIFIERS = Text("Modifikationer", "Modifiers")
WOUNDS = Text("Kritiska sår", "Lasting wounds")
HELPER_DICE = Text("Hjälparnas tärningar, sammanlagt", "The helpers' dice, in all")

KOMPLIKATION = Term("komplikation", "Minst en komplikation", "At least one komplikation")
STRESS_GAINED = Term("stress", "Ny Stress hos den som överlever", "Stress gained by survivors")
GAINS_STRESS = Text("Får Stress", "Gains Stress")
BREAKDOWN = Term("breakdown", "Sammanbrott", "Sammanbrott (breakdown)")
ANOTHER_BREAKDOWN = Term("another_breakdown", "Ett Sammanbrott till", "Another Sammanbrott")
CRACKS = Text("Sammanbrott: {rows}", "Sammanbrott: {rows}")
BREAKDOWN_LEFT_OUT = Text(
    "Stress ger ett Sammanbrott, som inte slås här", "Stress brings a Sammanbrott, which is not rolled here"
)
BREAKDOWNS_LEFT_OUT = Text(
    "Stress passerar {n} gränser ({limits}) och ger upp till {n} Sammanbrott, som inte slås här",
    "Stress passes {n} limits ({limits}) and brings up to {n} Sammanbrott, which are not rolled here",
)
ONLY_IF_CONSCIOUS = Text(
    "men bara om rollpersonen var vid medvetande då", "but only if the character was conscious at the time"
)
NO_BREAKDOWN_WHEN_DOWN = Text(
    "den medvetslöse slår inte för Sammanbrott", "the unconscious do not roll for Sammanbrott"
)
EACH_BREAKDOWN = Text("Chansen för varje Sammanbrott", "The chance of each Sammanbrott")
_UNTIL = Text(
    "tills ett slag för Vilja + Vilja lyckas, med ett försök per runda.",
    "until a roll of Vilja + Vilja succeeds, with one try each round.",
)
_TRAUMA = Text("Traumat styr resten av scenen.", "The trauma takes over for the rest of the scene.")
ONLY_SURVIVORS = Text(
    "De som dör ({dead}) räknas som utan Sammanbrott, så risken kan sjunka när faran växer.",
    "Those who die ({dead}) count as having no Sammanbrott, so the risk can fall as the danger grows.",
)
NO_ROW_WHEN_DOWN = Text(
    "Den som är medvetslös kan passera en gräns för Sammanbrott, men slår inte på tabellen. "
    "Därför blir tabellens rader mindre än helheten.",
    "The unconscious can pass a limit for Sammanbrott, but do not roll on the table. "
    "So its rows add up to less than the whole.",
)
_SHARPENED = Term("breakdown_fokus", "Skärpt", "Sharpened")
_HOLDS = Term("breakdown_nothing", "Håller ihop", "Holds together")
_WORSENS = Term("breakdown_worse_trauma", "Trauma förvärrat", "Trauma worsened")
_AT_THE_TABLE = Text("Det spelas ut vid bordet, inte här.", "Play that out at the table, not here.")
_FOKUS_AT_THE_TABLE = Text(
    "Poängen används inte i det här slaget. Med Fokus påslaget följer den med när resultatet förs in.",
    "The point is not spent in this roll. With Fokus switched on, it comes along when the result is applied.",
)
_TRAUMA_AT_THE_TABLE = Text(
    "Traumat spelas ut vid bordet. Stabiliteten sänks när resultatet förs in.",
    "Play the trauma out at the table. Stabilitet is lowered when the result is applied.",
)
_LAST_STABILITET = Text(
    "Här stannar den på 1. Spela ut traumat vid bordet, liksom den psykos eller depression som 0 ger.",
    "Here it stops at 1. Play out the trauma at the table, and the psychosis or depression that 0 brings.",
)
BREAKDOWN_ROWS = {
    _SHARPENED: Text("+1 Fokus.", "+1 Fokus."),
    _HOLDS: Text("Inget händer.", "Nothing happens."),
    Term("breakdown_skakad", "Skakad", "Skakad (shaken)"): Text(
        "Nästa runda går förlorad.", "The next round is lost."
    ),
    Term("breakdown_uppjagad", "Uppjagad", "Uppjagad (agitated)"): Text(
        "Alla slag är ett steg svårare tills man lägger en handling på Vilja + Vilja och lyckas.",
        "Every roll is a step harder until an action is spent on a successful Vilja + Vilja.",
    ),
    Term("breakdown_utbrott", "Utbrott", "Utbrott (outburst)"): Text(
        "De som är nära gör ett Chockslag med faktor 1.", "Those nearby make a Chockslag of factor 1."
    ),
    Term("breakdown_panikangest", "Panikångest", "Panikångest (panic)"): joined(
        [Text("Stelnar eller flyr", "Freezes or flees"), _UNTIL]
    ),
    Term("breakdown_raseri", "Raseri", "Raseri (rage)"): joined(
        [Text("Går till angrepp", "Lashes out"), _UNTIL]
    ),
    Term("breakdown_trauma", "Traumat aktiverat", "Trauma triggered"): _TRAUMA,
    _WORSENS: joined(
        [_TRAUMA, Text("Stabilitet sjunker med 1 för gott.", "Stabilitet falls by 1 for good.")]
    ),
}
"""Each row's output, with what it does."""

NO_OWN_ROLL = Text(
    "Fokus hjälper inte här: tärningar köps bara till egna slag, och här finns inget sådant.",
    "Fokus cannot help here: dice are only bought for rolls of one's own, and there is none.",
)
ONLY_DAMAGE_DICE = Text(
    "Fokus hjälper inte här: till skadetärningar och kritiska slag går det inte att köpa tärningar.",
    "Fokus cannot help here: no dice can be bought for damage dice or critical rolls.",
)
ODDS_END_PLAYED = Text(
    "Oddsen slutar när faran gör det: blödning och överlevnadsslag spelas inte ut.",
    "The odds end when the hazard does: bleeding and survival rolls are not played out.",
)
UNKNOWN_WOUND = Text(
    "{wound} påverkar inga slag, eftersom tabellen {table} inte finns i de här reglerna.",
    "{wound} affects no roll, since the table {table} is not in these rules.",
)
STRAIN_TOLD = {
    "counted": Text(
        "Stress räknas, men ett Sammanbrott påverkar inga slag.",
        "Stress is counted, but a Sammanbrott affects no roll.",
    ),
    "played": Text(
        "Sammanbrott, Påverkad och kritiska sår påverkar senare slag.",
        "Sammanbrott, Påverkad and critical wounds affect later rolls.",
    ),
}
RISK_OF_DEATH = Text("Risk att dö", "Risk of death")
RISK_OF_FAILURE = Text("Risk att misslyckas", "Risk of failure")
WOUNDED = Text("Sårad", "Sårad")
IMPAIRED = Text("Påverkad", "Påverkad")
AGITATED = Text("Uppjagad", "Uppjagad")


def best_play(fokus: int, stress: int) -> Text:
    more = say(" och högst {n} Stress", " and at most {n} Stress", n=stress) if stress else ""
    return say(
        "Bästa spel med {n} Fokus{more}: tärningar köps när det lönar sig i längden.",
        "Best play with {n} Fokus{more}: dice are bought when that pays in the long run.",
        n=fokus,
        more=more,
    )


def explain_helpers(dice: int) -> Text | None:
    told = Text(
        "Hjälparna slår {n}T12 först, och varje framgång ger en tärning till.",
        "The helpers roll {n}T12 first, and each success adds a die.",
    )
    return told.fill(n=dice) if dice else None


_NOW_HOLDS = Text("Har nu {n} Fokus.", "Now has {n} Fokus.")
_MEDIC_HOLDS = Text("Den som vårdar har nu {n} Fokus.", "The medic now has {n} Fokus.")


def _face(face: int) -> str:
    return as_twelve(face) or as_success(face)


def _gained(successes: int, twelves: int, fokus: int, by_medic: bool) -> Text:
    gain = say("{dice} ger {n} Fokus.", "{n} Fokus from {dice}.", dice=amount(twelves, "twelves"), n=twelves)
    held = (_MEDIC_HOLDS if by_medic else _NOW_HOLDS).fill(n=fokus)
    return joined([sentence(amount(successes, "successes")), gain if twelves else None, held])


@told("first_throw", "Slaget", "The roll", "core", meaning=_face)
def first_throw(successes: int, twelves: int, fokus: int, by_medic: bool = False) -> Text:
    return _gained(successes, twelves, fokus, by_medic)


@told("rerolled", "Ettor slås om", "Ones are rerolled", "core", meaning=_face)
def rerolled(successes: int, twelves: int, fokus: int, by_medic: bool = False) -> Text:
    return _gained(successes, twelves, fokus, by_medic)


@told("buy", "Köpa tärningar", "Buy dice", "core")
def buy(choice: int, fokus_cost: int, stress_cost: int) -> Text:
    if not choice:
        return Text("Köper inga tärningar.", "Buys no dice.")
    costs = (
        say("{n} {what}", "{n} {what}", n=n, what=what)
        for n, what in ((fokus_cost, "Fokus"), (stress_cost, "Stress"))
        if n
    )
    return say(
        "Köper {dice} för {cost}.",
        "Buys {dice} for {cost}.",
        dice=amount(choice, "dice"),
        cost=joined(costs, " + "),
    )


@told("bought", "Köpta tärningar", "Bought dice", "core", meaning=_face)
def bought(successes: int, twelves: int, fokus: int, by_medic: bool = False) -> Text:
    return _gained(successes, twelves, fokus, by_medic)


@told("komplikation", "Komplikation", "Komplikation", "core")
def komplikation(stress: int) -> Text:
    cost = Text("+1 Stress, om inte SL väljer något annat.", "+1 Stress, unless the GM picks something else.")
    picked = Text("SL väljer vad som går fel.", "The GM picks what goes wrong.")
    return joined([Text("En köpt tärning visar 1.", "A bought die shows 1."), cost if stress else picked])


@told("stress", "Stress", "Stress", "core")
def stressed(stress: int, cause: Text) -> Text:
    return say("{cause}: {n:+} Stress.", "{cause}: {n:+} Stress.", cause=cause, n=stress)


PAYING = Text("I stället för Fokus", "In place of Fokus")


@told("help", "Hjälp", "Help", "core", meaning=as_success)
def helping(successes: int) -> Text:
    return say("Hjälpen ger {n} till.", "The help adds {n}.", n=amount(successes, "dice"))


@told(
    "modified",
    "Ändrar slaget",
    "What changes the roll",
    lambda causes: "ruling" if WORSE_KIND in causes else "core",
)
def modified(causes: Sequence[Text]) -> Text:
    return joined(causes)


def step_harder(cause: Text) -> Text:
    return say("{cause}: ett steg svårare.", "{cause}: a step harder.", cause=cause)


def at_least(wound: Text, difficulty: Term, steps: int) -> Text:
    return say(
        "{wound}: minst {name}, alltså Normal + {n} steg.",
        "{wound}: at least {name}, which is Normal + {n}.",
        wound=wound,
        name=difficulty.name,
        n=steps,
    )


EACH_HARDER = Text(
    "Sårad och Påverkad gör slaget ett steg svårare var.", "Sårad and Påverkad each make it a step harder."
)
WORSE_KIND: Text = Text(
    "Ett ”minst” läggs inte ihop med de andra stegen: det som blir svårast gäller.",
    "An “at least” is not added to the other steps: whichever is harder applies.",
)


@told("new_scene", "Ny scen", "A new scene", "ruling")
def new_scene(fokus: int) -> Text:
    return say("Fokus sätts till Momentum, {n}.", "Fokus is set to the Momentum, {n}.", n=fokus)


@told("jarnvilja_ends", "Järnvilja", "Järnvilja", "core")
def iron_will_ends() -> Text:
    return Text(
        "Scenen är slut, och skadan får full verkan.", "The scene is over, and the damage takes full effect."
    )


@told("breakdown", "Sammanbrott", "Sammanbrott (breakdown)", "core")
def breakdown(total: int, limit: int, bonus: int, row: Term, played: bool) -> Text:
    passed = say("Stress {n} är över {limit}.", "Stress {n} is over {limit}.", n=total, limit=limit)
    at_the_table = _FOKUS_AT_THE_TABLE if row == _SHARPENED else _AT_THE_TABLE
    if row == _WORSENS:
        stabilitet = limit // (bonus + 1)
        at_the_table = _TRAUMA_AT_THE_TABLE if stabilitet > 1 else _LAST_STABILITET
    return joined(
        [
            passed,
            say("+{n} på slaget.", "+{n} on the roll.", n=bonus) if bonus else None,
            sentence(name_of(row)),
            BREAKDOWN_ROWS[row],
            None if played or row == _HOLDS else at_the_table,
        ]
    )


@told("shaken", "Skakad", "Skakad (shaken)", "core")
def shaken() -> Text:
    return Text("Rundan går förlorad.", "The round is lost.")


@told("recover", "Samla sig", "Pull oneself together", "core", meaning=as_success)
def recover(success: bool) -> Text:
    if success:
        return Text("Samlar sig, och kan handla nästa runda.", "Recovers, and can act next round.")
    return Text("Kan ännu inte handla.", "Still cannot act.")


def _offer(name: str, key: str, title: str, sv: str, en: str) -> Told:
    """The choice of whether to use an ability. `name` is what this module calls it."""

    def teller(choice: int, stress_cost: int = 0) -> Text:
        if not choice:
            return Text("Används inte.", "Not used.")
        return Text(sv, en).fill(paid="Stress" if stress_cost else "Fokus")

    teller.__name__ = name
    return told(key, title, title, "core")(teller)


field_surgeon = _offer(
    "field_surgeon", "faltkirurg", "Fältkirurg", "1 Fokus ger 3 tärningar.", "1 Fokus adds 3 dice."
)
precise_dose = _offer(
    "precise_dose",
    "precisionsdos",
    "Precisionsdos",
    "1 {paid} ger 2 tärningar, och ettor slås om.",
    "1 {paid} adds 2 dice, and ones are rerolled.",
)
inspire = _offer(
    "inspire", "inspirera", "Inspirera", "En allierads Fokus ger 2 tärningar.", "An ally's Fokus adds 2 dice."
)
leather_skin = _offer(
    "leather_skin", "laderhud", "Läderhud", "1 {paid} ger Skydd +1.", "1 {paid} adds 1 Skydd."
)
ignore_wounds = _offer(
    "ignore_wounds",
    "jarnvilja_sarad",
    "Järnvilja (Sårad)",
    "1 {paid}: Sårad ignoreras scenen ut.",
    "1 {paid}: Sårad is ignored for the scene.",
)
stay_up = _offer(
    "stay_up",
    "jarnvilja_medvetslos",
    "Järnvilja (Medvetslös)",
    "1 {paid}: vid medvetande scenen ut.",
    "1 {paid}: conscious for the scene.",
)
last_effort = _offer(
    "last_effort",
    "sista_anstrangning",
    "Sista ansträngning",
    "1 {paid}: vid medvetande en runda.",
    "1 {paid}: conscious for a round.",
)
