"""The steps that many rules share, in words: damage, critical hits, survival and treatment."""

from collections.abc import Sequence

from rpgrules.core.language import Term, Text, joined, name_of, say, sentence, verbatim
from rpgrules.core.telling import Source, told
from rpgrules.core.units import UNIT_TERMS, amount
from rpgrules.riket.pieces.critical import DETAILS, FIELD_CARE, HLR, Care, Wound, row_number
from rpgrules.riket.pieces.rolls import SIDES, as_success, as_twelve
from rpgrules.riket.pieces.words import DIFFICULTIES, PARTS, needs
from rpgrules.riket.pieces.wound_words import afflictions

_CARE = Text("Vård: {care}.", "Care: {care}.")
_BLEEDS = {
    "light": Text("Lätt blödning: 1 KP per minut.", "Light bleeding: 1 KP a minute."),
    "heavy": Text("Kraftig blödning: 1 KP per runda.", "Heavy bleeding: 1 KP a round."),
}
_MEASURES = {
    "lasts": Text("Varar i {amount}.", "Lasts {amount}."),
    "heals": Text("Läker på {amount}.", "Heals in {amount}."),
    "thrown": Text("Slungas {amount}.", "Thrown {amount}."),
    "dies_within": Text("Dör inom {amount}.", "Dies within {amount}."),
}
_ALREADY_ON_THE_LADDER = Text(
    "Den som redan är döende, också av samma smäll, går ett steg närmare döden.",
    "One who is already dying, even from this same blow, goes a step nearer to death.",
)


def successes_of(successes: int, counted: int | None = None, hindered: bool = False) -> Text:
    if counted in (None, successes):
        return say("{n}.", "{n}.", n=amount(successes, "successes"))
    if hindered:
        return say(
            "{n}, men varje steg svårare kostar en, så det blir {left}.",
            "{n}, but each step harder costs one, which makes {left}.",
            n=amount(successes, "successes"),
            left=counted,
        )
    return say(
        "{n}, men en räknas bort för Sårad.", "{n}, but Sårad costs one.", n=amount(successes, "successes")
    )


def against(successes: int, needed: int) -> Text:
    return joined([successes_of(successes), say("{needs}.", "{needs}.", needs=needs(needed))])


def now(state: str) -> Text:
    return say("Nu: {state}.", "Now: {state}.", state=name_of(state))


def ruled_if_wounded(successes: int, counted: int) -> Source:
    """That Sårad costs a success is our reading."""
    return "ruling" if counted < successes else "text"


def wound_effects(wound: Wound, *, with_dice: bool = False) -> Text:
    """All that a row does. `with_dice` adds the dice that a roll goes on to throw."""
    parts = [
        sentence(Wound.parameters["grade"].name_of(wound.grade)) if wound.grade != "stable" else None,
        *afflictions(wound),
        _BLEEDS.get(wound.bleeding),
        say("+{n} Stress.", "+{n} Stress.", n=wound.stress) if wound.stress else None,
    ]
    if with_dice and wound.parts:
        share = SIDES // len(wound.parts)
        faces = (
            joined([verbatim(f"{position * share + 1}–{(position + 1) * share}"), part_named(part).name])
            for position, part in enumerate(wound.parts)
        )
        parts.append(say("1T12: {parts}.", "1T12: {parts}.", parts=joined(faces, ", ")))
    parts += [
        _MEASURES[key].fill(amount=joined([verbatim("1T12"), UNIT_TERMS[unit].name]))
        for key in DETAILS
        if with_dice and (unit := getattr(wound, key))
    ]
    return joined([*parts, care_of(wound)])


def care_of(wound: Wound) -> Text | None:
    care = [
        Wound.parameters[key].name_of(getattr(wound, key)) for key in ("care", "difficulty") if wound.care
    ]
    if (
        not wound.hospital
        and (level := DIFFICULTIES[FIELD_CARE[wound.field_care].needed]) != wound.difficulty
    ):
        care.append(say("men {level} i fält", "but {level} in the field", level=level.name.sv))
    care += [Text("sjukhus", "hospital")] * wound.hospital + [Text("motgift", "antidote")] * wound.antidote
    return _CARE.fill(care=joined(care, ", ")) if care else None


def part_named(part: str) -> Term:
    return PARTS[PARTS.index(part)]


@told("damage", "Skadetärningar", "Damage dice", meaning=lambda face: as_twelve(face) or as_success(face))
def damage(value: int, successes: int, twelves: int, skydd: int, damage: int) -> Text:
    if not value:
        return Text("Skadevärde 0: inga tärningar och ingen skada.", "Damage value 0: no dice and no damage.")
    total = say(
        "Skadevärde {value} + {successes}{less} = {damage} KP.",
        "Damage value {value} + {successes}{less} = {damage} KP.",
        value=value,
        successes=amount(successes, "successes"),
        less=f" − Skydd {skydd}" if skydd else "",
        damage=damage,
    )
    if not twelves:
        return total
    hit = say("{n}: kritisk träff.", "{n}: a critical hit.", n=amount(twelves, "twelves"))
    stopped = Text("Inget gick igenom, så ingen kritisk träff.", "Nothing got through, so no critical hit.")
    return joined([total, hit if damage else stopped])


@told("critical", "Kritisk träff", "Critical hit", lambda wound: "homebrew" if wound.homebrew else "core")
def critical(
    table: str,
    bonus: int,
    row: int,
    wound: Wound,
    on_criticals: Sequence[Text] = (),
    rescue: Care | None = None,
) -> Text:
    extra = say("+{n} för extra tolvor.", "+{n} for extra twelves.", n=bonus) if bonus else None
    found = Text("{table}, rad {row}: {name}.", "{table}, row {row}: {name}.")
    return joined(
        [
            extra,
            *on_criticals,
            found.fill(table=name_of(table), row=row_number(row), name=wound.name),
            wound_effects(wound),
            _rescued_by(rescue) if rescue and wound.grade in ("dying", "acute") else None,
        ]
    )


def skill_for(care: Care) -> Text:
    return Wound.parameters["care"].name_of("surgery" if care.surgery else "medicine")


def _rescued_by(care: Care) -> Text:
    roll = verbatim(f"{skill_for(care).sv}, {DIFFICULTIES[care.needed].name.sv}")
    return say(
        "Här är sårets vård i stället {care}.",
        "Here the care for this wound is {care} instead.",
        care=say("HLR ({roll})", "CPR ({roll})", roll=roll) if care == FIELD_CARE[HLR] else roll,
    )


@told("left_burning", "Brinnande", "Brinnande (burning)", "ruling")
def left_burning() -> Text:
    return Text(
        "Lågornas fortsatta skada räknas inte här. Slå den vid bordet, som under Eld, tills de är släckta.",
        "Further damage from the flames is not counted here. Roll it at the table, as under Fire, until they "
        "are out.",
    )


@told("part", "Kroppsdel", "Body part", "core")
def part(part: str) -> Text:
    return say("Det är {part}.", "It is the {part}.", part=name_of(part))


@told("lasts", "Varaktighet", "Duration", "core")
def lasts(amount: int, unit: str) -> Text:
    return _measured("lasts", amount, unit)


@told("heals", "Läketid", "Healing time", "core")
def heals(amount: int, unit: str) -> Text:
    return _measured("heals", amount, unit)


@told("thrown", "Kastlängd", "Distance thrown", "core")
def thrown(amount: int, unit: str) -> Text:
    return _measured("thrown", amount, unit)


@told("dies_within", "Tid kvar", "Time left", "core")
def dies_within(amount: int, unit: str) -> Text:
    return _measured("dies_within", amount, unit)


def _measured(key: str, number: int, unit: str) -> Text:
    return _MEASURES[key].fill(amount=amount(number, unit))


@told("extra_damage", "Extra skada", "Extra damage", "core")
def extra_damage(damage: int) -> Text:
    return say("{n} KP till i samma smäll.", "{n} more KP in the same blow.", n=damage)


@told("harm", "Följd", "Result", lambda shock, pushed_up: "ruling" if shock and pushed_up else "core")
def harmed(
    damage: int, kp: int, toughness: int, shock: bool, pushed_up: bool, condition: str, stress: int
) -> Text:
    passed = min((kp - 1) // toughness, 4)
    limit = ("över", "over") if passed else ("inte över", "not over")
    times = f"{passed} × " if passed > 1 else ""
    total = Text(
        f"+{damage} KP ger {kp} totalt, {limit[0]} {times}Tålighet {toughness}.",
        f"+{damage} KP makes {kp} in all, {limit[1]} {times}Tålighet {toughness}.",
    )
    return joined(
        [
            total,
            Text("Det ger KP-chock.", "That brings shock.") if shock and passed < 4 else None,
            _ALREADY_ON_THE_LADDER if pushed_up and passed < 4 else None,
            say("Nu: {condition}.", "Now: {condition}.", condition=name_of(condition)),
            say("+{n} Stress.", "+{n} Stress.", n=stress) if stress and condition != "dead" else None,
        ]
    )


@told("survival", "Överlevnadsslag", "Survival roll", "core", meaning=as_success)
def survival(successes: int, steps: int, state: str) -> Text:
    change = {
        -1: Text("Ett steg sämre.", "A step worse."),
        0: Text("Håller ut.", "Holds on."),
        1: Text("Två Effekt: ett steg bättre.", "Two Effekt: a step better."),
    }.get(steps, Text("Fyra Effekt: två steg bättre.", "Four Effekt: two steps better."))
    return joined([successes_of(successes), change, now(state)])


OF_BLEEDING = Text("mot blödningen", "for the bleeding")


@told("treatment", "Vårdslag", "Treatment roll", "core", meaning=as_success)
def treatment(successes: int, needed: int, success: bool, of: str, state: str) -> Text:
    results = {
        "bleeding": Text("Blödningen upphör.", "The bleeding stops."),
        "ladder": Text("Ett steg bättre per framgång.", "A step better for each success."),
        "both": Text(
            "Samma slag stoppar blödningen och gör patienten ett steg bättre per framgång.",
            "The one roll stops the bleeding, and makes the patient a step better for each success.",
        ),
    }
    bleeds_on = Text("Blödningen fortsätter.", "The bleeding goes on.")
    no_help = bleeds_on if of == "bleeding" else Text("Vården hjälper inte.", "The treatment does not help.")
    result = results[of] if success else no_help
    return joined([against(successes, needed), result, None if of == "bleeding" else now(state)])


@told("stridsstabilisering", "Stridsstabilisering", "Stridsstabilisering", "core")
def stabilising(healed: int) -> Text:
    return say("Effekten läker {n} KP.", "The Effekt heals {n} KP.", n=healed)


NO_ROLL = Text("Den som är medvetslös får inget slag.", "One who is unconscious gets no roll.")
