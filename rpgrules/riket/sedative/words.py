from typing import TYPE_CHECKING

from rpgrules.core.language import joined, name_of
from rpgrules.core.parameters import Helps
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.core.units import amount, duration
from rpgrules.riket.pieces import Main, Term, Text, say, told
from rpgrules.riket.pieces.hazard import starts_as
from rpgrules.riket.pieces.play_words import explain_helpers
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.steps import successes_of
from rpgrules.riket.pieces.words import CONDITIONS, IMPAIRED

if TYPE_CHECKING:
    from rpgrules.riket.sedative.rule import Sedative

NAME = Term("sedative", "Sömnmedel", "Sedative")
DRUG = Text("Medel", "Drug")
DOSES = Text("Doser", "Doses")
DOSING = Text("Vem beräknar dosen?", "Who works out the dose?")
DOSER_DICE = Text("Doserarens Analys + Sinnen", "The doser's Analys + Sinnen")
RESPIRATOR = Text("Respirator", "Respirator")
MAIN = Main(
    "doses",
    Text("Hur många doser tål gruppen?", "How many doses can the party take?"),
)
RESPIRATOR_HELPS = Helps(Text("Respirator", "A respirator"))
DOSINGS = (
    Term("none", "Ingen", "Nobody"),
    Term("layman", "Lekman", "Layman"),
    Term("expert", "Expert"),
    Term("expert_rolls", "Expert som slår", "Expert who rolls"),
)
EFFECT = Term("effect", "Verkan", "Effect")
EFFECTS = (IMPAIRED, Term("asleep", "Sövd", "Asleep", tone="unconscious"), CONDITIONS[4])
EFFECTS_ON_THE_ACUTE = (*EFFECTS[:2], Term("acute", "Död", "Dead", tone="dead"))
"""An overdose keeps its key, though it kills them."""
ASLEEP = Term("asleep", "Somnar", "Falls asleep")
RISK = Text("Risk för överdos", "Risk of an overdose")
NOBODY_DOSES = Text(
    "Fokus hjälper inte här, eftersom ingen slår för dosen. Det gör bara en lekman eller en expert som slår.",
    "Fokus cannot help here, since nobody rolls for the dose. Only a layman or an expert who rolls does.",
)
NO_OVERDOSE = Text(
    "Fokus behövs inte: andningen kan inte upphöra.", "No Fokus is needed: the breathing cannot stop."
)
OVERDOSE = Text("Andningen upphör", "Stops breathing")
_FATAL_OVERDOSE = Text("Dör av överdosen", "Dies of the overdose")


def explain(rule: "Sedative") -> Text:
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
    respirator = Text(
        "I respirator somnar offret i stället för att sluta andas.", "In a respirator, that is only sleep."
    )
    expert = Text(
        "Där ingår +1 för expertens automatiska framgång (vår tolkning).",
        "That includes +1 for the expert's automatic success (our ruling).",
    )
    extras = ((expert, rule.automatic_success), (respirator, rule.respirator), (doser, rule.doser_rolls))
    helpers = explain_helpers(rule.helper_dice * rule.doser_rolls)
    return joined([thresholds, *(sentence for sentence, applies in extras if applies), helpers])


def headlines(rule: "Sedative", odds: Odds) -> list[Headline]:
    overdose = _FATAL_OVERDOSE if rule.state == "acute" else OVERDOSE
    return [(ASLEEP.name, odds["effect"]["asleep"]), (overdose, odds["effect"]["acute"])]


def ending(rule: "Sedative", roll: Roll) -> Text:
    """The effect alone would hide that the victim was down already."""
    effect, state = roll.named["effect"], roll.named["sheet"]["condition"]
    if effect == "acute":
        return name_of(state)
    return joined([name_of(effect), name_of(state) if starts_as(rule, "unconscious") else None], " · ")


@told("sedative_onset", "Anslag", "Onset")
def sedative_onset(seconds: int) -> Text:
    return say("Medlet verkar efter {time}.", "The drug acts after {time}.", time=duration(seconds))


@told("dosing", "Beräkna dosen", "Work out the dose", meaning=as_success)
def dosing(successes: int, dying: int) -> Text:
    threshold = say(
        "Döende-tröskeln går från {old} till {n}.",
        "The dying threshold goes from {old} to {n}.",
        old=dying - successes,
        n=dying,
    )
    threshold = threshold if successes else Text("Tröskeln ändras inte.", "The threshold stays as it is.")
    return joined([successes_of(successes), threshold])


@told(
    "sedative",
    "Sömnmedlet verkar",
    "The sedative acts",
    lambda respirator: "ruling" if respirator else "text",
)
def sedative(asleep: int, dying: int, effect: str, respirator: bool) -> Text:
    thresholds = say(
        "Somnar {a}+, Döende {d}+.", "Sleep {a}+, dying {d}+.", a=max(asleep, 1), d=max(dying, 1)
    )
    results = {
        "affected": Text(
            "Dosen söver inte, men offret blir Påverkad: alla handlingar är ett steg svårare.",
            "The dose brings no sleep, but the victim is Påverkad: every action is a step harder.",
        ),
        "asleep": Text("Offret somnar.", "The victim falls asleep."),
        "acute": Text("Andningen upphör: Akut döende.", "Breathing stops: Akut döende (acutely dying)."),
    }
    saved = Text("Respiratorn håller andningen i gång.", "The respirator keeps the breathing going.")
    return joined([thresholds, saved if respirator else None, results[effect]])


@told("sleep", "Sömnens längd", "Length of the sleep")
def sleep(minutes: int) -> Text:
    return say(
        "Medlet söver i {time}. Sedan är hen Påverkad i en timme: alla handlingar är ett steg svårare.",
        "The drug brings sleep for {time}, and then Påverkad for an hour: every action is a step harder.",
        time=amount(minutes, "minutes"),
    )


@told("overdose_sleep", "Efter en överdos", "After an overdose", "ruling")
def overdose_sleep(minutes: int) -> Text:
    return say(
        "Den som räddas sover så länge som medlet kan verka, {time}, och är sedan Påverkad i en timme.",
        "One who is saved sleeps for as long as the drug can last, {time}, and is then Påverkad for an hour.",
        time=amount(minutes, "minutes"),
    )


@told("overdose_kills", "Redan döende", "Dying already", "core")
def overdose_kills() -> Text:
    return Text(
        "Den som redan är Akut döende går ett steg närmare döden, och dör.",
        "One who is Akut döende already goes a step nearer to death, and dies.",
    )
