"""Turns a scene into a question."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from rpgrules.engine.trace import Step
from rpgrules.practice.question import Question, Scene
from rpgrules.rule import Rule
from rpgrules.text import Text
from rpgrules.text import practice as words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import joined, label_of
from rpgrules.text.practice import Prompt
from rpgrules.text.working import working


def about_steps(
    scene: Scene[Rule],
    prompt: Prompt,
    answer: int | str,
    steps: Sequence[Step],
    *,
    case: Hashable = None,
    options: Mapping[str, Text] | None = None,
    told: Sequence[Step] | None = None,
    keys: Sequence[str] = (),
) -> Question:
    """Shows the dice of `steps` bare. Unless `told` says otherwise, all before them is shown in full."""
    if isinstance(answer, bool):
        answer, options = "yes" if answer else "no", words.YES_OR_NO
    return Question(
        scene.situation,
        prompt.ask,
        answer,
        prompt.rule,
        answer if case is None else case,
        options or {},
        given=[fact for key in dict.fromkeys((*scene.keys, *keys)) if (fact := _given(scene.rule, key))],
        told=scene.before(steps[0]) if told is None else told,
        thrown=[step for step in steps if step.faces],
        solution=steps,
        link=scene.rule.to_dict() | {"seed": scene.roll.seed},
    )


def about_rule(
    scene: Scene[Rule],
    prompt: Prompt,
    answer: int | str,
    *,
    case: Hashable = None,
    options: Mapping[str, Text] | None = None,
    solution: Sequence[Step] = (),
) -> Question:
    """Shows no dice, whose number could give the answer away."""
    prompt = prompt if solution else worked(prompt, scene)
    question = about_steps(scene, prompt, answer, (), case=case, options=options, told=())
    return replace(question, solution=solution)


def worked(prompt: Prompt, scene: Scene[Rule]) -> Prompt:
    """Adds how the settings become dice."""
    return Prompt(prompt.ask, joined([prompt.rule, working(scene.rule)]))


def _given(rule: Rule, key: str) -> Text | None:
    """What is off, zero or stable goes without saying."""
    value, label = getattr(rule, key), label_of(key, rule.name)
    if value is True:
        return label
    if value in (False, "stable") and not rule.parameters[key].required:
        return None
    shown = name_of(key, value) if isinstance(value, str) else str(value).replace("-", "−")
    return words.GIVEN.fill(label=label, value=shown)
