"""A roll's steps in words. Each function takes the facts of the steps that have its name as their label."""

from collections.abc import Callable

from rpgrules.engine.trace import Step
from rpgrules.omen.mishap import MISINFORMED_UP_TO
from rpgrules.omen.success import BANDS, NPC_KEEPS_FROM
from rpgrules.riket.radiation import INJURING_DOSE
from rpgrules.text.choices import name_of
from rpgrules.text.labels import UNITS, amount, duration, joined
from rpgrules.text.language import Text
from rpgrules.text.working import needs
from rpgrules.text.wounds import DETAILS, PARTS, row_effects, row_name, row_number

PROGNOSES = (
    Text("Ingen cancer", "No cancer"),
    Text("Långsam cancer, dödlig inom 3–5 år utan vård", "Slow cancer, fatal in 3–5 years if untreated"),
    Text("Dödlig inom 12–24 månader", "Fatal in 12–24 months"),
    Text("Ännu snabbare förlopp, SL avgör", "Faster still, as the GM decides"),
)

_TELLERS: dict[str, Callable[..., Text]] = {}


def tell(step: Step) -> Text:
    return _TELLERS[step.label](**step.facts)


def _tells(*labels: str) -> Callable[[Callable[..., Text]], None]:
    return lambda teller: _TELLERS.update(dict.fromkeys(labels, teller))


def _say(sv: str, en: str, **values: object) -> Text:
    return Text(sv, en).fill(**values)


def _successes(successes: int, counted: int | None = None) -> Text:
    if counted in (None, successes):
        return _say("{n}.", "{n}.", n=amount(successes, "successes"))
    return _say("{n}, men Sårad kostar en.", "{n}, but Sårad costs one.", n=amount(successes, "successes"))


def _against(successes: int, needed: int) -> Text:
    return joined([_successes(successes), _say("{needs}.", "{needs}.", needs=needs(needed))])


@_tells("check")
def _check(successes: int, needed: int, success: bool, effect: int) -> Text:
    succeeded = _say("Lyckat, med {n} Effekt.", "Success, with {n} Effekt (to spare).", n=effect)
    return joined([_against(successes, needed), succeeded if success else Text("Misslyckat.", "Failure.")])


@_tells("tumble")
def _tumble(successes: int, counted: int, before: int, lengths: int) -> Text:
    left = _say(
        "Av {all} återstår {n}.", "That leaves {n} of {all}.", all=amount(before, "lengths"), n=lengths
    )
    return joined([_successes(successes, counted), left])


@_tells("cannot_tumble", "cannot_extinguish")
def _cannot() -> Text:
    return Text("Den som är medvetslös får inget slag.", "One who is unconscious gets no roll.")


@_tells("damage")
def _damage(value: int, successes: int, twelves: int, skydd: int, damage: int) -> Text:
    if not value:
        return Text("Skadevärde 0: inga tärningar och ingen skada.", "Damage value 0: no dice and no damage.")
    total = _say(
        "Skadevärde {value} + {successes}{less} = {damage} KP.",
        "Damage value {value} + {successes}{less} = {damage} KP.",
        value=value,
        successes=amount(successes, "successes"),
        less=f" − Skydd {skydd}" if skydd else "",
        damage=damage,
    )
    if not twelves:
        return total
    hit = _say("{n}: kritisk träff.", "{n}: a critical hit.", n=amount(twelves, "twelves"))
    stopped = Text("Inget gick igenom, så ingen kritisk träff.", "Nothing got through, so no critical hit.")
    return joined([total, hit if damage else stopped])


@_tells("critical")
def _critical(table: str, bonus: int, row: int, stress: int) -> Text:
    extra = _say("+{n} för extra tolvor.", "+{n} for extra twelves.", n=bonus) if bonus else None
    found = _say(
        "{table}, rad {row}: {name}.",
        "{table}, row {row}: {name}.",
        table=name_of("table", table),
        row=row_number(row),
        name=row_name(table, row),
    )
    return joined([extra, found, row_effects(table, row)])


@_tells("part")
def _part(part: str) -> Text:
    return _say("Det är {part}.", "It is the {part}.", part=PARTS[part])


def _detail(phrase: Text) -> Callable[..., Text]:
    return lambda **facts: phrase.fill(amount=amount(facts["amount"], facts["unit"]))


_TELLERS.update({label: _detail(phrase) for label, phrase in DETAILS.items()})


@_tells("extra_damage")
def _extra_damage(damage: int) -> Text:
    return _say("{n} KP till i samma smäll.", "{n} more KP in the same blow.", n=damage)


@_tells("harm")
def _harm(damage: int, kp: int, toughness: int, shock: bool, condition: str, stress: int) -> Text:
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
            Text("Chock: ett steg på dödstrappan.", "Shock: onto the dying ladder.")
            if shock and passed < 4
            else None,
            _say("Nu: {condition}.", "Now: {condition}.", condition=name_of("condition", condition)),
            _say("+{n} Stress.", "+{n} Stress.", n=stress) if stress and condition != "dead" else None,
        ]
    )


@_tells("poison_onset")
def _poison_onset(unit: str) -> Text:
    return _say("Giftet verkar efter {unit}.", "The poison takes {unit} to act.", unit=UNITS[unit][1])


@_tells("sedative_onset")
def _sedative_onset(seconds: int) -> Text:
    return _say("Medlet verkar efter {time}.", "The drug acts after {time}.", time=duration(seconds))


@_tells("dosing")
def _dosing(successes: int, dying: int) -> Text:
    threshold = _say("Döende-tröskeln är {n}.", "The dying threshold is {n}.", n=dying)
    return joined([_successes(successes), threshold])


@_tells("sedative")
def _sedative(asleep: int, dying: int, effect: str, respirator: bool) -> Text:
    thresholds = _say(
        "Somnar {a}+, Döende {d}+.", "Sleep {a}+, dying {d}+.", a=max(asleep, 1), d=max(dying, 1)
    )
    results = {
        "affected": Text(
            "Offret är vaket men Påverkad: alla handlingar är ett steg svårare.",
            "The victim stays awake, but is Påverkad: every action is a step harder.",
        ),
        "asleep": Text("Offret somnar.", "The victim falls asleep."),
        "acute": Text("Andningen upphör: Akut döende.", "Breathing stops: Akut döende (acutely dying)."),
    }
    saved = Text("Respiratorn håller andningen i gång.", "The respirator keeps the breathing going.")
    return joined([thresholds, saved if respirator else None, results[effect]])


@_tells("sleep")
def _sleep(minutes: int) -> Text:
    return _say(
        "Vaknar efter {time} och är sedan Påverkad i en timme: alla handlingar är ett steg svårare.",
        "Wakes after {time}, and is then Påverkad for an hour: every action is a step harder.",
        time=amount(minutes, "minutes"),
    )


@_tells("ignited")
def _ignited(by_row: bool, flames: int) -> Text:
    cause = Text("Den kritiska raden antänder.", "The critical row sets you alight.")
    enough = Text("Rundans skada räcker för att antända.", "The round's damage is enough to set you alight.")
    burns = _say("Lågorna har skadevärde {n}.", "The flames have damage value {n}.", n=flames)
    return joined([cause if by_row else enough, burns])


@_tells("extinguish")
def _extinguish(successes: int, counted: int, flames: int) -> Text:
    burns = _say("Lågorna har skadevärde {n}.", "The flames have damage value {n}.", n=flames)
    return joined(
        [_successes(successes, counted), burns if flames else Text("Släckt.", "The flames are out.")]
    )


@_tells("held_breath")
def _held_breath(rounds: int, breath: int) -> Text:
    held = _say(
        "Håller andan i {n} utan skada.", "Breath is held for {n}, unharmed.", n=amount(rounds, "rounds")
    )
    return joined([held, Text("Där tar luften slut.", "Then the air is gone.") if rounds == breath else None])


def _now(key: str, state: str) -> Text:
    return _say("Nu: {state}.", "Now: {state}.", state=name_of(key, state))


@_tells("survival")
def _survival(successes: int, steps: int, state: str) -> Text:
    change = {
        -1: Text("Ett steg sämre.", "A step worse."),
        0: Text("Håller ut.", "Holds on."),
        1: Text("Två Effekt: ett steg bättre.", "Two Effekt: a step better."),
    }.get(steps, Text("Fyra Effekt: två steg bättre.", "Four Effekt: two steps better."))
    return joined([_successes(successes), change, _now("state", state)])


@_tells("treatment")
def _treatment(successes: int, needed: int, success: bool, of: str, state: str) -> Text:
    result = Text("Ett steg bättre per framgång.", "A step better for each success.")
    failed = Text("Vården hjälper inte.", "The treatment does not help.")
    return joined([_against(successes, needed), result if success else failed, _now("state", state)])


@_tells("flash", "dose")
def _dose(added: int, dose: int) -> Text:
    return _say("+{added} ger Stråldos {dose}.", "+{added} makes Stråldos {dose}.", added=added, dose=dose)


@_tells("radiation_injury")
def _radiation_injury(trigger: str, dose: int) -> Text:
    causes = {
        "dose": _say("Stråldos har nått {n}.", "Stråldos has reached {n}.", n=INJURING_DOSE),
        "day": Text("Ett dygn har gått med ny dos kvar.", "A day has passed with new dose left."),
        "end": Text("Exponeringen är slut.", "The exposure is over."),
    }
    return joined([causes[trigger], _say("Skadevärdet är {n}.", "The damage value is {n}.", n=dose)])


@_tells("overwhelming_dose")
def _overwhelming_dose(dose: int) -> Text:
    return _say(
        "Stråldos {n} dödar vad tärningarna än visar.", "Stråldos {n} kills whatever the dice show.", n=dose
    )


@_tells("dose_reset")
def _dose_reset(dose: int) -> Text:
    return _say(
        "Stråldos går ner till Permanent stråldos, {n}.",
        "Stråldos returns to the permanent dose, {n}.",
        n=dose,
    )


@_tells("cancer")
def _cancer(twelves: int, total: int) -> Text:
    if not twelves:
        return Text("Ingen tolva.", "No twelve.")
    return _say(
        "{n}. {prognosis}.", "{n}. {prognosis}.", n=amount(twelves, "twelves"), prognosis=PROGNOSES[total]
    )


@_tells("privation")
def _privation(successes: int, needed: int, affected: bool, wounded: bool, stress: int) -> Text:
    failed = Text(
        "Misslyckat: +1 Stress, och Påverkad tills behovet är fyllt.",
        "Failure: +1 Stress, and Påverkad until the need is met.",
    )
    return joined(
        [
            Text("Påverkad: ett steg svårare.", "Påverkad: a step harder.") if affected else None,
            Text("Sårad: ett steg svårare.", "Sårad: a step harder.") if wounded else None,
            _against(successes, needed),
            failed if stress else Text("Härdar ut.", "Endures."),
        ]
    )


@_tells("faltmassig")
def _faltmassig() -> Text:
    return Text("Inga slag och ingen skada.", "No rolls and no damage.")


@_tells("outcome", "defence", "attack")
def _outcome(value: int, outcome: int, band: int) -> Text:
    return _say(
        "{rolled} {sign} {value} = {outcome}: {level}{complication}.",
        "{rolled} {sign} {value} = {outcome}: {level}{complication}.",
        rolled=outcome - value,
        sign="−" if value < 0 else "+",
        value=abs(value),
        outcome=str(outcome).replace("-", "−"),
        level=name_of("level", BANDS[band].level),
        complication=Text(" med Komplikation", " with a Komplikation") if BANDS[band].complication else "",
    )


@_tells("choice")
def _choice(keeps: bool, level: str) -> Text:
    kept = Text("Behåller {level} och tar Komplikationen.", "Keeps {level} and takes the Komplikation.")
    lowered = Text(
        "Sänker till {level} och slipper Komplikationen.", "Lowers to {level} and avoids the Komplikation."
    )
    return (kept if keeps else lowered).fill(level=name_of("level", level))


@_tells("npc_choice")
def _npc_choice(keeps: bool, level: str) -> Text:
    kept = Text(
        "{first}–6: behåller {level}, och Komplikationen får ingen effekt.",
        "{first}–6: keeps {level}, and the Komplikation has no effect.",
    )
    lowered = Text("1–{last}: sänker till {level}.", "1–{last}: lowers to {level}.")
    return (kept if keeps else lowered).fill(
        level=name_of("level", level), first=NPC_KEEPS_FROM, last=NPC_KEEPS_FROM - 1
    )


@_tells("penalty")
def _penalty(levels: int, penalty: int) -> Text:
    return _say(
        "Försvararen har {levels}: anfallaren får {n} i avdrag.",
        "The defender has {levels}: the attacker's penalty is {n}.",
        levels=amount(levels, "levels"),
        n=penalty,
    )


@_tells("weapon_wear")
def _weapon_wear() -> Text:
    return Text(
        "Vapnet får Slitage, eller någon annan utrustning om SL hellre vill det.",
        "The weapon suffers Slitage (wear), or some other gear if the GM prefers.",
    )


@_tells("hidden")
def _hidden(misinformed: bool) -> Text:
    false = Text("1–{last}: ingenting av det som sades stämmer.", "1–{last}: nothing that was told is true.")
    true = Text("{first}–6: det som sades stämmer.", "{first}–6: what was told is true.")
    return (false if misinformed else true).fill(last=MISINFORMED_UP_TO, first=MISINFORMED_UP_TO + 1)


@_tells("injury")
def _injury(injury: int) -> Text:
    return _say("Den som slog tar {n} i skada.", "The one who rolled takes {n} damage.", n=injury)


@_tells("item_wear")
def _item_wear(item: int, items: int) -> Text:
    return _say("Sak {n} av {all} får Slitage.", "Item {n} of {all} suffers Slitage.", n=item, all=items)


@_tells("meeting")
def _meeting(before: int, after: int) -> Text:
    return _say("Banken går från {a} till {b}.", "The bank goes from {a} to {b}.", a=before, b=after)


@_tells("player_rolls")
def _player_rolls(rolls: int, taken: int) -> Text:
    return _say(
        "Slag med Komplikation: {n} av {all}.", "With a Komplikation: {n} of {all}.", n=taken, all=rolls
    )


@_tells("saving")
def _saving(saved: int, above: int | None = None) -> Text:
    dice = Text("Varje T100 över {limit} blir en poäng.", "Each T100 above {limit} is a point.")
    return joined([dice if above else None, Text("Nya poäng: {n}.", "New points: {n}.")]).fill(
        limit=above, n=saved
    )


@_tells("spending")
def _spending(spent: int, points: int) -> Text:
    return _say("Använda: {n}. Kvar: {left}.", "Spent: {n}. Left: {left}.", n=spent, left=points)
