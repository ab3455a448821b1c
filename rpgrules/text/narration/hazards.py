"""The hazards' own steps."""

from rpgrules.riket.radiation import INJURING_DOSE
from rpgrules.text.labels import UNITS, amount, duration, joined
from rpgrules.text.language import Text
from rpgrules.text.narration.telling import against, say, successes_of, tells

PROGNOSES = (
    Text("Ingen cancer", "No cancer"),
    Text("Långsam cancer, dödlig inom 3–5 år utan vård", "Slow cancer, fatal in 3–5 years if untreated"),
    Text("Dödlig inom 12–24 månader", "Fatal in 12–24 months"),
    Text("Ännu snabbare förlopp, SL avgör", "Faster still, as the GM decides"),
)


@tells("tumble")
def _tumble(successes: int, counted: int, before: int, lengths: int) -> Text:
    left = say(
        "Av {all} återstår {n}.", "That leaves {n} of {all}.", all=amount(before, "lengths"), n=lengths
    )
    return joined([successes_of(successes, counted), left])


@tells("cannot_tumble", "cannot_extinguish")
def _cannot() -> Text:
    return Text("Den som är medvetslös får inget slag.", "One who is unconscious gets no roll.")


@tells("poison_onset")
def _poison_onset(unit: str) -> Text:
    return say(
        "Giftet verkar efter några {unit}.", "The poison takes some {unit} to act.", unit=UNITS[unit][1]
    )


@tells("sedative_onset")
def _sedative_onset(seconds: int) -> Text:
    return say("Medlet verkar efter {time}.", "The drug acts after {time}.", time=duration(seconds))


@tells("dosing")
def _dosing(successes: int, dying: int) -> Text:
    threshold = say(
        "Döende-tröskeln går från {old} till {n}.",
        "The dying threshold goes from {old} to {n}.",
        old=dying - successes,
        n=dying,
    )
    threshold = threshold if successes else Text("Tröskeln ändras inte.", "The threshold stays as it is.")
    return joined([successes_of(successes), threshold])


@tells("sedative")
def _sedative(asleep: int, dying: int, effect: str, respirator: bool) -> Text:
    thresholds = say(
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


@tells("sleep")
def _sleep(minutes: int) -> Text:
    return say(
        "Vaknar efter {time} och är sedan Påverkad i en timme: alla handlingar är ett steg svårare.",
        "Wakes after {time}, and is then Påverkad for an hour: every action is a step harder.",
        time=amount(minutes, "minutes"),
    )


@tells("ignited")
def _ignited(by_row: bool, flames: int) -> Text:
    cause = Text("Den kritiska raden antänder.", "The critical row sets you alight.")
    enough = Text("Rundans skada räcker för att antända.", "The round's damage is enough to set you alight.")
    burns = say("Lågorna har skadevärde {n}.", "The flames have damage value {n}.", n=flames)
    return joined([cause if by_row else enough, burns])


@tells("extinguish")
def _extinguish(successes: int, counted: int, flames: int) -> Text:
    burns = say("Lågorna har skadevärde {n}.", "The flames have damage value {n}.", n=flames)
    return joined(
        [successes_of(successes, counted), burns if flames else Text("Släckt.", "The flames are out.")]
    )


@tells("held_breath")
def _held_breath(rounds: int, breath: int) -> Text:
    held = say(
        "Håller andan i {n} utan skada.", "Breath is held for {n}, unharmed.", n=amount(rounds, "rounds")
    )
    return joined([held, Text("Där tar luften slut.", "Then the air is gone.") if rounds == breath else None])


@tells("flash", "dose")
def _dose(added: int, dose: int) -> Text:
    return say("+{added} ger Stråldos {dose}.", "+{added} makes Stråldos {dose}.", added=added, dose=dose)


@tells("radiation_injury")
def _radiation_injury(trigger: str, dose: int) -> Text:
    causes = {
        "dose": say("Stråldos har nått {n}.", "Stråldos has reached {n}.", n=INJURING_DOSE),
        "day": Text("Ett dygn har gått med ny dos kvar.", "A day has passed with new dose left."),
        "end": Text("Exponeringen är slut.", "The exposure is over."),
    }
    return joined([causes[trigger], say("Skadevärdet är {n}.", "The damage value is {n}.", n=dose)])


@tells("overwhelming_dose")
def _overwhelming_dose(dose: int) -> Text:
    return say(
        "Stråldos {n} dödar vad tärningarna än visar.", "Stråldos {n} kills whatever the dice show.", n=dose
    )


@tells("dose_reset")
def _dose_reset(dose: int) -> Text:
    return say(
        "Stråldos går ner till Permanent stråldos, {n}.",
        "Stråldos returns to the permanent dose, {n}.",
        n=dose,
    )


@tells("cancer")
def _cancer(twelves: int, total: int) -> Text:
    if not twelves:
        return Text("Ingen tolva.", "No twelve.")
    return say(
        "{n}. {prognosis}.", "{n}. {prognosis}.", n=amount(twelves, "twelves"), prognosis=PROGNOSES[total]
    )


@tells("privation")
def _privation(successes: int, needed: int, affected: bool, wounded: bool, stress: int) -> Text:
    failed = Text(
        "Misslyckat: +1 Stress, och Påverkad tills behovet är fyllt.",
        "Failure: +1 Stress, and Påverkad until the need is met.",
    )
    return joined(
        [
            Text("Påverkad: ett steg svårare.", "Påverkad: a step harder.") if affected else None,
            Text("Sårad: ett steg svårare.", "Sårad: a step harder.") if wounded else None,
            against(successes, needed),
            failed if stress else Text("Härdar ut.", "Endures."),
        ]
    )


@tells("faltmassig")
def _faltmassig() -> Text:
    return Text("Inga slag och ingen skada.", "No rolls and no damage.")
