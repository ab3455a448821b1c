"""What a roll leaves on the character sheet beside KP, read from its trace."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from rpgrules.core.language import Term, Text, joined, name_of
from rpgrules.core.results import Roll
from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.trace import Step
from rpgrules.riket.pieces import play_words, steps, stress
from rpgrules.riket.pieces.critical import DAYS_IN, FIELD_CARE, HLR
from rpgrules.riket.pieces.rolls import MOST_FOKUS
from rpgrules.riket.pieces.traits import NOT_BREATHING, Injury
from rpgrules.riket.pieces.words import LADDER

if TYPE_CHECKING:
    from rpgrules.riket.pieces.body import RiketRule

_MINUTES_IN = {"minutes": 1, "hours": 60}


def _breakdown_rows(trace: Sequence[Step]) -> list[Term]:
    return [step.facts["row"] for step in trace if step.label == "breakdown"]


def breakdowns_told(rule: "RiketRule", roll: Roll) -> Text | None:
    """Or why a limit was passed without one."""
    if rows := _breakdown_rows(roll.trace):
        return play_words.CRACKS.fill(rows=joined(map(name_of, rows), ", "))
    if roll.get(play_words.BREAKDOWN):
        return play_words.NO_BREAKDOWN_WHEN_DOWN
    if not (limits := stress.limits_left_out(roll["sheet"]["stress"], rule)):
        return None
    told = play_words.BREAKDOWN_LEFT_OUT if len(limits) == 1 else play_words.BREAKDOWNS_LEFT_OUT
    ends_awake = roll["sheet"].get("condition", "fit") in ("fit", "wounded")
    unless = None if ends_awake else play_words.ONLY_IF_CONSCIOUS
    return joined([told.fill(limits=", ".join(map(str, limits)), n=len(limits)), unless], ", ")


def has_outburst(trace: Sequence[Step]) -> bool:
    return stress.ROWS[stress.UTBROTT] in _breakdown_rows(trace)


def treatments(trace: Sequence[Step]) -> list[bool]:
    """Whether each treatment of the dying succeeded. Where dice are bought, only the last throw tells."""
    told = (step.facts for step in trace if step.label == steps.treatment)
    return [bool(facts["success"]) for facts in told if "success" in facts and facts["of"] != "bleeding"]


def is_dying_treated(trace: Sequence[Step]) -> bool:
    """Whether care helped against what first made the patient dying. Any later danger is shock."""
    until_stable = takewhile(
        lambda step: (step.label, step.facts.get("state")) != (steps.survival, "stable"), trace
    )
    return True in treatments([*until_stable])


def of_play(w: OneWorld) -> dict[str, Any]:
    """Stress gained, the Fokus left, and what Sammanbrott took. Only Stress is always there."""
    rows = _breakdown_rows(w.steps)
    found = {
        "stress": sum(step.facts.get("stress", 0) for step in w.steps),
        **{purse: int(getattr(w, purse)[0]) for purse in ("fokus", "medic_fokus") if purse in w},
    }
    if "fokus" in found:
        found["fokus"] = min(found["fokus"] + _fokus_owed(w.steps), MOST_FOKUS)
    return found | _present(stabilitet_lost=rows.count(stress.ROWS[stress.WORSE_TRAUMA]))


def _fokus_owed(trace: Sequence[Step]) -> int:
    """From each Skärpt in this scene that was only counted."""
    scene = takewhile(lambda step: step.label != play_words.new_scene, reversed(trace))
    unplayed = [step for step in scene if not step.facts.get("played")]
    return _breakdown_rows(unplayed).count(stress.ROWS[stress.SHARPENED])


def lasting(trace: Sequence[Step], is_dying: bool) -> dict[str, Any]:
    """New wounds, permanent losses, sleep and Påverkad. Each is there only if there is any."""
    wounds: list[Injury] = []
    losses: Counter[str] = Counter()
    asleep, wound, unit = 0, None, None
    needs_hlr = False
    for step in trace:
        under_water = step.details.get("rescue") == FIELD_CARE[HLR]
        drowns = under_water and step.label == steps.harmed and step.facts["condition"] in LADDER
        needs_hlr |= drowns or step.label == "overdose_sleep"
        if step.label == steps.critical:
            wound, table, row = step.details["wound"], str(step.facts["table"]), step.facts["row"]
            losses.update(wound.loses)
            if unit := wound.heals_in(row):
                # HLR replaces the care of a row that drowning causes.
                days, settled = 1 if unit == "a_day" else None, under_water and wound.grade != "stable"
                wounds.append(Injury(name=wound.name, table=table, row=row, days=days, settled=settled))
        elif wound and step.label in (steps.heals, steps.lasts):
            if unit == step.facts["unit"]:
                wounds[-1] = wounds[-1].replace(days=step.facts["amount"] * DAYS_IN[step.facts["unit"]])
            elif wound.knocks_out:
                asleep = max(asleep, step.facts["amount"] * _MINUTES_IN.get(step.facts["unit"], 0))
        elif step.label in ("sleep", "overdose_sleep"):
            asleep = max(asleep, step.facts["minutes"])
    wounds += [NOT_BREATHING] * (needs_hlr and is_dying)
    drugged = any(step.label == "sedative" for step in trace)
    deprived = any(step.label == "privation" and step.facts.get("stress") for step in trace)
    return _present(
        wounds=[wound.to_dict() for wound in wounds],
        losses=dict(losses),
        asleep=asleep,
        impaired="deprived" if deprived else "drugged" if drugged else None,
    )


def _present(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
