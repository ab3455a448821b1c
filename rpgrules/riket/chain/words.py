from typing import TYPE_CHECKING

from rpgrules.core.language import joined, name_of, sentence
from rpgrules.core.rule import explanation
from rpgrules.riket.pieces import Term, Text, say, told

if TYPE_CHECKING:
    from rpgrules.riket.chain.rule import Chain

NAME = Term("chain", "Kedja", "Chain")
STEPS = Text("Steg", "Steps")
SURVIVORS_KP = Term("kp", "KP totalt hos den som överlever", "KP in all, of survivors")
NO_STEPS = Text("steps behöver minst en fara", "steps needs at least one hazard")
NOT_READ_YET = Text(
    "{key} ska vara en lista med faror, som [Fall(height=6)]. Text och nycklar läses av scenario()",
    "{key} must be a list of hazards, such as [Fall(height=6)]. Text and mappings are read by scenario()",
)
OF_THE_CHAIN = Text(
    "{key} hör till rollpersonen eller tolkningarna, inte till ett steg. Ge det till kedjan",
    "{key} belongs to the character or the rulings, not to a step. Give it to the chain",
)
LEFT_OUT = Text(
    "{keys}: räknas inte på ett steg. Ge rollpersonen till kedjan",
    "{keys}: not counted on a step. Give the character to the chain",
)
HAZARDS = Text("en lista med 1 till {most} faror", "a list of 1 to {most} hazards")


def explain(rule: "Chain") -> Text:
    steps = [rule.step(index) for index in range(len(rule.steps))]
    if len(steps) == 1:
        return joined([sentence(name_of(steps[0].name_term)), explanation(steps[0])])
    return joined(
        say(
            "Steg {n}, {name}: {how}",
            "Step {n}, {name}: {how}",
            n=n,
            name=name_of(step.name_term),
            how=step.explain(),
        )
        for n, step in enumerate(steps, 1)
    )


@told("hazard", "Fara", "Hazard", "ruling")
def hazard(rule: str) -> Text:
    return sentence(name_of(rule))
