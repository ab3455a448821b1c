"""How a rule's settings become dice, in a sentence or two."""

from functools import singledispatch

from rpgrules.omen.inflation import Inflation
from rpgrules.omen.mishap import MISINFORMED_UP_TO, Mishap
from rpgrules.omen.opposed import Opposed
from rpgrules.omen.success import Complication
from rpgrules.riket.cancer import Cancer
from rpgrules.riket.check import Check
from rpgrules.riket.core import DIFFICULTIES, SECONDS_PER_ROUND
from rpgrules.riket.drowning import Drowning
from rpgrules.riket.explosion import SHRAPNEL_WEAPONS, Explosion
from rpgrules.riket.fall import SURFACES, Fall
from rpgrules.riket.fire import BURNING_VALUE, IGNITING_KP, Fire
from rpgrules.riket.hit import Damage
from rpgrules.riket.poison import Poison
from rpgrules.riket.privation import Privation
from rpgrules.riket.radiation import INJURING_DOSE, INTENSITIES, Radiation
from rpgrules.riket.rescue import Rescue
from rpgrules.riket.sedative import Sedative
from rpgrules.rule import Rule
from rpgrules.text.choices import name_of
from rpgrules.text.labels import amount, duration, joined
from rpgrules.text.language import Text

_SURFACES = {
    "soft": Text("på mjukt underlag", "onto a soft surface"),
    "water": Text("i vatten", "into water"),
    "normal": Text("på normalt underlag", "onto a normal surface"),
    "hard": Text("på hårt underlag", "onto a hard surface"),
}


@singledispatch
def working(rule: Rule) -> Text:
    raise NotImplementedError(rule.name)


def needs(needed: int) -> Text:
    return Text("{difficulty} kräver {successes}", "{difficulty} needs {successes}").fill(
        difficulty=name_of("difficulty", DIFFICULTIES[needed]), successes=amount(needed, "successes")
    )


def _hit(value: int, skydd: int) -> Text:
    if not value:
        return Text("Skadevärde 0: ingen skada.", "Damage value 0: no damage.")
    return Text(
        "Skadevärde {value}: {value} KP och {value}T12, där varje 10–12 ger 1 KP till{less}.",
        "Damage value {value}: {value} KP and {value}T12, where each 10–12 adds 1 KP{less}.",
    ).fill(value=value, less=Text(f", minus Skydd {skydd}", f", less Skydd {skydd}") if skydd else "")


@working.register
def _(rule: Check) -> Text:
    changes = [
        Text("Expertis gör slaget ett steg lättare.", "Expertis makes it a step easier.")
        if rule.expertise
        else None,
        Text("Det blir {n} steg svårare.", "Steps harder: {n}.").fill(n=rule.harder) if rule.harder else None,
    ]
    pool = Text("{dice}T12, där 10–12 är en framgång.", "{dice}T12, where 10–12 is a success.")
    return joined(
        [pool.fill(dice=rule.dice), *changes, Text("{needs}.", "{needs}.").fill(needs=needs(rule.needed))]
    )


@working.register
def _(rule: Damage) -> Text:
    return _hit(rule.value, rule.skydd)


@working.register
def _(rule: Fall) -> Text:
    surface = SURFACES[rule.surface]
    lengths = Text(
        "{height} {surface} är {lengths} om {each}.", "{height} {surface} is {lengths} of {each}."
    ).fill(
        height=amount(rule.height, "metres"),
        surface=_SURFACES[rule.surface],
        lengths=amount(rule.lengths, "lengths"),
        each=amount(surface.metres_per_length, "metres"),
    )
    if not rule.lengths:
        return joined([lengths, Text("Det gör ingen skada.", "That does no damage.")])
    tumble = Text(
        "Varje framgång på {dice}T12 (Fysik + Smidighet) drar av {off}.",
        "Each success on {dice}T12 (Fysik + Smidighet) takes off {off}.",
    ).fill(dice=rule.fysik + rule.smidighet, off=amount(surface.lengths_per_success, "lengths"))
    rest = Text("Varje fallängd ger 1 KP och en skadetärning.", "Each length is 1 KP and a damage die.")
    return joined([lengths, tumble if rule.tumble else None, rest])


@working.register
def _(rule: Explosion) -> Text:
    stages = [
        Text("Laddningens skadevärde är {value}", "The charge's value is {value}").fill(
            value=rule.base_value
        ),
        Text("vilket på {distance} blir {value}", "which is {value} at {distance}").fill(
            distance=amount(rule.distance, "metres"), value=rule.value_at_distance
        ),
        Text("trångt utrymme dubblar", "a confined space doubles it") if rule.confined else None,
        Text("skyddet halverar", "cover halves it") if rule.cover else None,
    ]
    worked = joined([joined(stages, ", "), _hit(rule.damage_value, rule.skydd)], ". ")
    hint = Text(
        "Handgranaten är ett splittervapen, men här räknas den utan splitter.",
        "The hand grenade is a shrapnel weapon, but here it is counted without shrapnel.",
    )
    return joined([worked, hint if rule.charge in SHRAPNEL_WEAPONS and not rule.shrapnel else None])


@working.register
def _(rule: Poison) -> Text:
    doses = Text("{doses} är {doublings}: +{bonus}.", "{doses} is {doublings}: +{bonus}.").fill(
        doses=amount(rule.doses, "doses"), doublings=amount(rule.doublings, "doublings"), bonus=rule.doublings
    )
    no_skydd = Text("Skydd hjälper inte.", "Skydd does not help.")
    return joined([doses if rule.doublings else None, _hit(rule.damage_value, 0), no_skydd])


@working.register
def _(rule: Sedative) -> Text:
    thresholds = Text(
        "{doses}: 1T12 söver på {asleep}+ och stoppar andningen på {dying}+.",
        "{doses}: 1T12 brings sleep on {asleep}+ and stops the breathing on {dying}+.",
    ).fill(
        doses=amount(rule.doses, "doses"),
        asleep=max(rule.asleep_threshold, 1),
        dying=max(rule.dying_threshold, 1),
    )
    doser = Text(
        "Varje framgång på doserarens {dice}T12 höjer Döende-tröskeln, från {dying}, med 1.",
        "Each success on the doser's {dice}T12 raises the dying threshold, from {dying}, by 1.",
    ).fill(dice=rule.doser_dice, dying=rule.dying_threshold)
    respirator = Text("I respirator blir andningsstillestånd sömn.", "In a respirator, that is only sleep.")
    expert = Text(
        "Där ingår +1 för expertens automatiska framgång (vår tolkning).",
        "That includes +1 for the expert's automatic success (our ruling).",
    )
    extras = ((expert, rule.automatic_success), (respirator, rule.respirator), (doser, rule.doser_rolls))
    return joined([thresholds, *(sentence for sentence, applies in extras if applies)])


@working.register
def _(rule: Fire) -> Text:
    return Text(
        "{rounds} i elden med skadevärde {value}, sedan {after} utanför. {igniting} KP i en runda antänder, "
        "och den som brinner tar skadevärde {burning} varje runda tills elden är släckt.",
        "{rounds} in the fire at damage value {value}, then {after} out of it. {igniting} KP in one round "
        "set you alight, and burning is damage value {burning} each round until it is put out.",
    ).fill(
        rounds=amount(rule.rounds, "rounds"),
        value=rule.base_value,
        after=amount(rule.rounds_after, "rounds"),
        igniting=IGNITING_KP,
        burning=BURNING_VALUE,
    )


@working.register
def _(rule: Drowning) -> Text:
    return Text(
        "{rounds} är {time}. Luften räcker i {breath} ({held}). Sedan blir det 1 KP och en skadetärning per "
        "runda, här i {choking}.",
        "{rounds} is {time}. Breath lasts {breath} ({held}). Then comes 1 KP and a damage die each round, "
        "here for {choking}.",
    ).fill(
        rounds=amount(rule.rounds, "rounds"),
        time=duration(rule.rounds * SECONDS_PER_ROUND),
        breath=amount(rule.breath, "rounds"),
        held=duration(rule.breath * SECONDS_PER_ROUND),
        choking=amount(max(rule.rounds - rule.breath, 0), "rounds"),
    )


@working.register
def _(rule: Rescue) -> Text:
    waiting = Text(
        "Från minut 0 till {wait} slår patienten {dice}T12: varje minut som Akut döende, "
        "varje timme som Döende.",
        "From minute 0 to {wait} the patient rolls {dice}T12: each minute when acute, each hour when dying.",
    ).fill(wait=rule.wait, dice=rule.toughness)
    if not rule.medic_dice:
        return joined([waiting, Text("Ingen ger vård.", "Nobody treats.")])
    treatment = Text(
        "Sedan ett vårdslag med {dice}T12{harder}: {needs}.",
        "Then one treatment roll of {dice}T12{harder}: {needs}.",
    )
    harder = (
        "" if rule.expertise else Text(", ett steg svårare utan Expertis", ", a step harder without Expertis")
    )
    return joined([waiting, treatment.fill(dice=rule.medic_dice, harder=harder, needs=needs(rule.needed))])


@working.register
def _(rule: Radiation) -> Text:
    unprotected, flash = INTENSITIES[rule.intensity]
    gear = Text(
        "Utrustningen sänker {dose} per timme till {hourly}; av mask och dräkt räknas bara den bästa.",
        "Gear lowers {dose} an hour to {hourly}; of mask and suit, only the better counts.",
    ).fill(dose=unprotected, hourly=rule.hourly_dose)
    timing = (
        Text(
            "Varje gång den når {limit} slås den som skada och återställs. En rest slås efter ett dygn.",
            "Each time it reaches {limit} it is rolled as damage and reset. "
            "What is left is rolled after a day.",
        ).fill(limit=INJURING_DOSE)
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


@working.register
def _(rule: Cancer) -> Text:
    return Text(
        "{dice} om året i {years}. Varje tolva räknas, och de läggs ihop över åren.",
        "{dice} a year for {years}. Every twelve counts, and they add up over the years.",
    ).fill(dice=amount(rule.permanent_dose, "dice"), years=amount(rule.years, "years"))


@working.register
def _(rule: Privation) -> Text:
    if rule.faltmassig:
        return Text(
            "Den som är Fältmässig slipper både slagen och KP.", "Fältmässig waives the rolls and the KP."
        )
    rolls = Text(
        "{intervals} med ett slag på {dice}T12 (Fysik + Vilja) i varje. {needs}, och en till var för "
        "Påverkad och Sårad, högst 3.",
        "{intervals}, each with a roll of {dice}T12 (Fysik + Vilja). {needs}, and one more each for Påverkad "
        "and Sårad, 3 at most.",
    ).fill(intervals=amount(rule.intervals, "intervals"), dice=rule.toughness, needs=needs(rule.needed))
    kp = Text("Varje intervall kostar {kp} KP.", "Each interval costs {kp} KP.").fill(kp=rule.kp_per_interval)
    return joined([rolls, kp if rule.kp_per_interval else None])


@working.register
def _(rule: Complication) -> Text:
    return Text("Utfallet är {die} + Värde {value}.", "The outcome is {die} + Värde {value}.").fill(
        die=rule.die, value=rule.value
    )


@working.register
def _(rule: Opposed) -> Text:
    return Text(
        "Försvararen slår {die} + Värde {defence} och väljer först. Anfallaren slår {die} + Värde {attack}, "
        "minus {penalty} för varje nivå som försvararen behöll.",
        "The defender rolls {die} + Värde {defence} and chooses first. The attacker rolls {die} + Värde "
        "{attack}, less {penalty} for each level that the defender kept.",
    ).fill(die=rule.die, defence=rule.defender_value, attack=rule.value, penalty=rule.penalty)


@working.register
def _(rule: Mishap) -> Text:
    return {
        "combat": Text("Vapnet får Slitage.", "The weapon suffers Slitage (wear)."),
        "knowledge": Text(
            "SL slår en dold 1T6. På 1–{last} är all information fel.",
            "The GM rolls a hidden 1T6. On 1–{last} all the information is false.",
        ),
        "mobility_damage": Text("Det kostar 1T6 i skada.", "It costs 1T6 damage."),
        "mobility_wear": Text(
            "En slumpvald sak av {items} får Slitage.", "One random item of {items} suffers Slitage (wear)."
        ),
    }[rule.kind].fill(last=MISINFORMED_UP_TO, items=rule.items)


@working.register
def _(rule: Inflation) -> Text:
    return Text(
        "Varje Spelmöte gör spelarna {rolls} slag med {die} + Värde {value} och tar alla Komplikationer. "
        "SL sparar {banked}\u00a0% av dem och använder upp till {spent} poäng.",
        "In each meeting the players make {rolls} rolls of {die} + Värde {value} and take every "
        "Komplikation. The GM banks {banked}% of those, and spends up to {spent} of the points.",
    ).fill(rolls=rule.rolls, die=rule.die, value=rule.value, banked=rule.banked, spent=rule.spent)
