"""A roll's steps in words. A step's label carries its own title, source and wording."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeVar

from rpgrules.core.language import Term, Text, joined, name_of, verbatim
from rpgrules.engine.trace import Step

Source = Literal["text", "core", "ruling", "house", "homebrew"]
Teller = Callable[..., Text]
SOURCES: dict[Source, Text] = {
    "text": Text("Texten", "The text"),
    "core": Text("Grundregel", "Core rule"),
    "ruling": Text("Vår tolkning", "Our ruling"),
    "house": Text("Husregel", "House rule"),
    "homebrew": Text("Hemmabygge", "Homebrew"),
}
AFTERWARDS = Text("Därefter", "After that")
_IN_ALL = Text("Sammanlagt", "In all")


class Told(Term):
    """The label of a kind of step."""

    teller: Teller
    source: Source | Callable[..., Source]
    meaning: Callable[[int], str]
    """What a face means: "success", "twelve" or nothing."""

    def __reduce__(self) -> str:
        return self.teller.__name__


def told(
    label: str,
    sv: str,
    en: str,
    source: Source | Callable[..., Source] = "text",
    meaning: Callable[[int], str] = lambda face: "",
) -> Callable[[Teller], Told]:
    """Makes a label of a function from a step's facts to words. `source` can depend on the facts too."""

    def labelled(teller: Teller) -> Told:
        kind = Told(label, sv, en)
        kind.teller, kind.source, kind.meaning, kind.__module__ = teller, source, meaning, teller.__module__
        return kind

    return labelled


def title_of(step: Step) -> Text:
    """With what it concerns, where the label leaves that open: which wound, or which table."""
    return joined([name_of(step.label), step.details.get("concerns", {}).get(step.label)], ", ")


def titled(steps: Iterable[Step]) -> Iterator[tuple[Text, Step]]:
    """A throw that a choice can add to is summed up by a later step of its label, with a title of its own."""
    unfinished = None
    for step in steps:
        sums_up = step.label == unfinished and not step.faces
        yield _IN_ALL if sums_up else title_of(step), step
        if sums_up or "told_as" in step.facts:
            unfinished = None if sums_up else step.label


def tell(step: Step) -> Text:
    if isinstance(label := _told_as(step), Told):
        return _with_facts(label.teller, step)
    return verbatim(", ".join(f"{name}: {fact}" for name, fact in step.facts.items()))


def source_of(step: Step) -> Source:
    """What rests on homebrew is never the text's."""
    is_the_games = isinstance(step.label, Told) and step.label.source != "homebrew"
    if not (is_the_games and isinstance(label := _told_as(step), Told)):
        return "homebrew"
    source = _with_facts(label.source, step) if callable(label.source) else label.source
    return "homebrew" if source == "text" and step.details.get("homebrew") else source


def _told_as(step: Step) -> object:
    """A throw that a choice can still add to is told by other words than its label's."""
    return step.facts.get("told_as", step.label)


def moment(time: tuple[str, int]) -> Text:
    """A clock's name says how a tick is written."""
    clock, tick = time
    return clock.name.fill(tick=tick) if isinstance(clock, Term) else verbatim(f"{clock} {tick}")


T = TypeVar("T")


def _with_facts(function: Callable[..., T], step: Step) -> T:
    """The function names the facts that it needs."""
    known = {**step.details, **step.facts}
    return function(**{name: known[name] for name in inspect.signature(function).parameters if name in known})
