"""The core rules of I Rikets Tjänst: rolls, damage, survival and treatment."""

from collections.abc import Callable

from rpgrules.text.choices import name_of
from rpgrules.text.labels import amount, joined
from rpgrules.text.language import Text
from rpgrules.text.narration.telling import TELLERS, against, say, successes_of, tells
from rpgrules.text.wounds import DETAILS, PARTS, row_effects, row_name, row_number


@tells("check")
def _check(successes: int, needed: int, success: bool, effect: int) -> Text:
    succeeded = say("Lyckat, med {n} Effekt.", "Success, with {n} Effekt (to spare).", n=effect)
    return joined([against(successes, needed), succeeded if success else Text("Misslyckat.", "Failure.")])


@tells("damage")
def _damage(value: int, successes: int, twelves: int, skydd: int, damage: int) -> Text:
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


@tells("critical")
def _critical(table: str, bonus: int, row: int, stress: int) -> Text:
    extra = say("+{n} för extra tolvor.", "+{n} for extra twelves.", n=bonus) if bonus else None
    found = say(
        "{table}, rad {row}: {name}.",
        "{table}, row {row}: {name}.",
        table=name_of("table", table),
        row=row_number(row),
        name=row_name(table, row),
    )
    return joined([extra, found, row_effects(table, row)])


@tells("part")
def _part(part: str) -> Text:
    return say("Det är {part}.", "It is the {part}.", part=PARTS[part])


def _detail(phrase: Text) -> Callable[..., Text]:
    return lambda **facts: phrase.fill(amount=amount(facts["amount"], facts["unit"]))


TELLERS.update({label: _detail(phrase) for label, phrase in DETAILS.items()})


@tells("extra_damage")
def _extra_damage(damage: int) -> Text:
    return say("{n} KP till i samma smäll.", "{n} more KP in the same blow.", n=damage)


_ALREADY_ON_THE_LADDER = Text(
    "Den som redan är döende, också av samma smäll, går ett steg närmare döden.",
    "One who is already dying, even from this same blow, goes a step nearer to death.",
)


@tells("harm")
def _harm(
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
            say("Nu: {condition}.", "Now: {condition}.", condition=name_of("condition", condition)),
            say("+{n} Stress.", "+{n} Stress.", n=stress) if stress and condition != "dead" else None,
        ]
    )


def _now(key: str, state: str) -> Text:
    return say("Nu: {state}.", "Now: {state}.", state=name_of(key, state))


@tells("survival")
def _survival(successes: int, steps: int, state: str) -> Text:
    change = {
        -1: Text("Ett steg sämre.", "A step worse."),
        0: Text("Håller ut.", "Holds on."),
        1: Text("Två Effekt: ett steg bättre.", "Two Effekt: a step better."),
    }.get(steps, Text("Fyra Effekt: två steg bättre.", "Four Effekt: two steps better."))
    return joined([successes_of(successes), change, _now("state", state)])


@tells("treatment")
def _treatment(successes: int, needed: int, success: bool, of: str, state: str) -> Text:
    results = {
        "bleeding": Text("Blödningen upphör.", "The bleeding stops."),
        "ladder": Text("Ett steg bättre per framgång.", "A step better for each success."),
        "both": Text(
            "Samma slag stoppar blödningen och gör patienten ett steg bättre per framgång.",
            "The one roll stops the bleeding, and makes the patient a step better for each success.",
        ),
    }
    result = results[of] if success else Text("Vården hjälper inte.", "The treatment does not help.")
    return joined([against(successes, needed), result, None if of == "bleeding" else _now("state", state)])


@tells("hazard")
def _hazard(rule: str) -> Text:
    return say("{name}.", "{name}.", name=name_of("rule", rule))


@tells("bleeds")
def _bleeds(damage: int) -> Text:
    return say("Minuten kostar {n} KP.", "The minute costs {n} KP.", n=damage)


@tells("pressure")
def _pressure(damage: int) -> Text:
    return say(
        "Trycket hejdar blödningen efter en runda, som kostar {n} KP. Sedan kostar den inget.",
        "Pressure holds the bleeding after one round, which costs {n} KP. From then on it costs nothing.",
        n=damage,
    )
