from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.parameters import Helps, longest
from rpgrules.core.units import amount, duration
from rpgrules.riket.pieces import Term, Text, say, told
from rpgrules.riket.pieces.rolls import SECONDS_PER_ROUND

if TYPE_CHECKING:
    from rpgrules.riket.drowning.rule import Drowning

NAME = Term("drowning", "Drunkning", "Drowning", "kvävning")
WITHOUT_AIR = Text("Rundor utan luft", "Rounds without air")
EXERTION = Text("Ansträngning", "Exertion")
MAIN = longest("rounds", Text("Hur länge har vi på oss?", "How long do we have?"))
EXERTION_HELPS = Helps(
    Text("Hålla sig stilla utan luft", "Keeping still without air"), without=True, with_it=False
)
BREATH = Term("breath", "Rundor som luften räcker", "Rounds of held breath")


def explain(rule: "Drowning") -> Text:
    return Text(
        "{rounds} är {time}. Luften räcker i {breath} ({held}){half}. Sedan blir det 1 KP och en "
        "skadetärning per runda, här i {choking}.",
        "{rounds} is {time}. Breath lasts {breath} ({held}){half}. Then comes 1 KP and a damage die "
        "each round, here for {choking}.",
    ).fill(
        rounds=amount(rule.rounds, "rounds"),
        time=duration(rule.rounds * SECONDS_PER_ROUND),
        breath=amount(rule.breath, "rounds"),
        held=duration(rule.breath * SECONDS_PER_ROUND),
        half=Text(", halva Tåligheten", ", half of Tålighet") if rule.exertion else "",
        choking=amount(max(rule.rounds - rule.breath, 0), "rounds"),
    )


@told("held_breath", "Hålla andan", "Held breath")
def held_breath(rounds: int, breath: int) -> Text:
    held = say(
        "Håller andan i {n} utan skada.", "Breath is held for {n}, unharmed.", n=amount(rounds, "rounds")
    )
    return joined([held, Text("Där tar luften slut.", "Then the air is gone.") if rounds == breath else None])
