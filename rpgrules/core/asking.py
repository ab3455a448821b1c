"""Turns a dealt situation into a question."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from rpgrules.core.language import SETTING, Text, joined, name_of
from rpgrules.core.question import Asker, Deal, Dealer, Question
from rpgrules.core.rule import Rule
from rpgrules.engine.trace import Step

_YES_OR_NO = {"yes": Text("Ja", "Yes"), "no": Text("Nej", "No")}
S = TypeVar("S")
Settings = dict[str, Any]


class Prompt(NamedTuple):
    ask: Text
    rule: Text
    """Shown with the answer."""


def askers(deal: Callable[[Dealer], S], **questions: Callable[[S], Question]) -> dict[str, Asker]:
    """The kinds of question that can be asked of one kind of situation. Links hold their names."""

    def asker(ask: Callable[[S], Question]) -> Asker:
        return lambda dealer: ask(deal(dealer))

    return {name: asker(ask) for name, ask in questions.items()}


def named(options: Iterable[str]) -> dict[str, Text]:
    return {str(option): name_of(option) for option in options}


def about_steps(
    deal: Deal[Rule],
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
        answer, options = "yes" if answer else "no", _YES_OR_NO
    return Question(
        deal.situation,
        prompt.ask,
        answer,
        prompt.rule,
        answer if case is None else case,
        options or {},
        given=[fact for key in dict.fromkeys((*deal.keys, *keys)) if (fact := _given(deal.rule, key))],
        told=deal.before(steps[0]) if told is None else told,
        thrown=[step for step in steps if step.faces],
        solution=steps,
        link=deal.rule.to_dict()
        | {"seed": deal.roll.seed}
        | ({"choices": made} if (made := deal.roll.choices) else {}),
    )


def about_rule(
    deal: Deal[Rule],
    prompt: Prompt,
    answer: int | str,
    *,
    case: Hashable = None,
    options: Mapping[str, Text] | None = None,
    solution: Sequence[Step] = (),
    keys: Sequence[str] = (),
) -> Question:
    """Shows no dice, whose number could give the answer away."""
    prompt = prompt if solution else worked(prompt, deal)
    question = about_steps(deal, prompt, answer, (), case=case, options=options, told=(), keys=keys)
    return replace(question, solution=solution)


def worked(prompt: Prompt, deal: Deal[Rule]) -> Prompt:
    """Adds how the settings become dice."""
    return Prompt(prompt.ask, joined([prompt.rule, deal.rule.explain()]))


def _given(rule: Rule, key: str) -> Text | None:
    """What is off, zero or stable goes without saying."""
    value, label = getattr(rule, key), rule.parameters[key].label
    if value is True:
        return label
    if value in (False, "stable") and not rule.parameters[key].required:
        return None
    shown = rule.parameters[key].name_of(value) if isinstance(value, str) else str(value).replace("-", "−")
    return SETTING.fill(label=label, value=shown)
