"""The steps of Komplikationer."""

from rpgrules.omen.mishap import MISINFORMED_UP_TO
from rpgrules.omen.success import BANDS, NPC_KEEPS_FROM
from rpgrules.text.choices import name_of
from rpgrules.text.labels import amount, joined
from rpgrules.text.language import Text
from rpgrules.text.narration.telling import say, tells


@tells("outcome", "defence", "attack")
def _outcome(value: int, outcome: int, band: int, penalty: int) -> Text:
    return say(
        "{rolled} {sign} {value}{less} = {outcome}: {level}{complication}.",
        "{rolled} {sign} {value}{less} = {outcome}: {level}{complication}.",
        rolled=outcome - value + penalty,
        less=f" − {penalty}" if penalty else "",
        sign="−" if value < 0 else "+",
        value=abs(value),
        outcome=str(outcome).replace("-", "−"),
        level=name_of("level", BANDS[band].level),
        complication=Text(" med Komplikation", " with a Komplikation") if BANDS[band].complication else "",
    )


@tells("choice")
def _choice(keeps: bool, level: str) -> Text:
    kept = Text("Behåller {level} och tar Komplikationen.", "Keeps {level} and takes the Komplikation.")
    lowered = Text(
        "Sänker till {level} och slipper Komplikationen.", "Lowers to {level} and avoids the Komplikation."
    )
    return (kept if keeps else lowered).fill(level=name_of("level", level))


@tells("npc_choice")
def _npc_choice(keeps: bool, level: str) -> Text:
    kept = Text(
        "{first}–6: behåller {level}, och Komplikationen får ingen effekt.",
        "{first}–6: keeps {level}, and the Komplikation has no effect.",
    )
    lowered = Text("1–{last}: sänker till {level}.", "1–{last}: lowers to {level}.")
    return (kept if keeps else lowered).fill(
        level=name_of("level", level), first=NPC_KEEPS_FROM, last=NPC_KEEPS_FROM - 1
    )


@tells("penalty")
def _penalty(levels: int, penalty: int) -> Text:
    if not levels:
        return Text(
            "Försvararen misslyckas, så anfallaren får inget avdrag.",
            "The defender fails, so the attacker has no penalty.",
        )
    return say(
        "Försvararen lyckas med {levels}: anfallaren får {n} i avdrag.",
        "The defender succeeds by {levels}: the attacker's penalty is {n}.",
        levels=amount(levels, "levels"),
        n=penalty,
    )


@tells("weapon_wear")
def _weapon_wear() -> Text:
    return Text(
        "Vapnet får Slitage, eller någon annan utrustning om SL hellre vill det.",
        "The weapon suffers Slitage (wear), or some other gear if the GM prefers.",
    )


@tells("hidden")
def _hidden(misinformed: bool) -> Text:
    false = Text(
        "1–{last}: ingenting av det som sades stämmer.", "1–{last}: all of the information is false."
    )
    true = Text("{first}–6: det som sades stämmer.", "{first}–6: the information is true.")
    return (false if misinformed else true).fill(last=MISINFORMED_UP_TO, first=MISINFORMED_UP_TO + 1)


@tells("injury")
def _injury(injury: int) -> Text:
    return say("Den som slog tar {n} i skada.", "The one who rolled takes {n} damage.", n=injury)


@tells("item_wear")
def _item_wear(item: int, items: int) -> Text:
    return say("Sak {n} av {all} får Slitage.", "Item {n} of {all} suffers Slitage.", n=item, all=items)


@tells("meeting")
def _meeting(before: int, after: int) -> Text:
    return say("Banken går från {a} till {b}.", "The bank goes from {a} to {b}.", a=before, b=after)


@tells("player_rolls")
def _player_rolls(rolls: int, taken: int) -> Text:
    return say(
        "Slag med Komplikation: {n} av {all}.", "With a Komplikation: {n} of {all}.", n=taken, all=rolls
    )


@tells("saving")
def _saving(saved: int, above: int | None = None) -> Text:
    dice = Text("Varje T100 över {limit} blir en poäng.", "Each T100 above {limit} is a point.")
    return joined([dice if above else None, Text("Nya poäng: {n}.", "New points: {n}.")]).fill(
        limit=above, n=saved
    )


@tells("spending")
def _spending(spent: int, points: int) -> Text:
    return say("Använda: {n}. Kvar: {left}.", "Spent: {n}. Left: {left}.", n=spent, left=points)
