"""What a rule adds to the handbook: its page, its place in plans, practice and terms. All plain data."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from rpgrules.core.kinds import Range
from rpgrules.core.language import Term, Text
from rpgrules.core.question import Asker
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule
from rpgrules.core.tables import Table
from rpgrules.core.telling import Source

R = TypeVar("R", bound=Rule)
Cell = Text | str | int


class Span(NamedTuple):
    """What a slider covers. Values outside it can be typed, and then it widens."""

    low: int
    high: int
    step: float = 1

    def covering(self, value: float, allowed: Range) -> "Span":
        high = self.high
        while high < value:
            high *= 2
        return Span(min(self.low, int(value)), min(high, allowed.high), self.step)


class Listing(NamedTuple):
    """A rule's table. `current` is the position of the row in use."""

    header: Sequence[Text]
    rows: Sequence[Sequence[Cell]]
    current: int | None = None


def listing(
    rule: Rule, key: str, header: Sequence[Text], cells: Callable[[Any], Sequence[Cell | None]]
) -> Listing:
    """The table that one of the rule's parameters chooses from."""
    parameter, chosen = rule.parameters[key], getattr(rule, key)
    table = cast(Table[Any], parameter.kind)
    rows = [
        [term.name, *("–" if cell is None else cell for cell in cells(row))] for term, row in table.items()
    ]
    return Listing([parameter.label, *header], rows, table.options.index(chosen) if chosen else None)


class Mark(NamedTuple):
    """A labelled line across a chart."""

    x: float
    label: Text | str


class Chances(NamedTuple):
    """A chart of one output's distribution. Numbers below `faint_below` are drawn faint."""

    output: str
    title: Text | None = None
    marks: Sequence[Mark] = ()
    note: Text | None = None
    faint_below: int = 0


class Curve(NamedTuple):
    """A chart of the main output across the main parameter."""

    title: Text = Text("{main}: så ändras oddsen", "{main}: how the odds change")


class Timeline(NamedTuple):
    """A chart of the main output after each tick, from the first."""

    title: Text
    axis: Text
    odds: Callable[[Any], Sequence[Odds]]
    marks: Sequence[Mark] = ()
    note: Text | None = None


class Lines(NamedTuple):
    """A chart of some chances across the main parameter. `series` gives them for the values on its slider."""

    title: Text
    axis: Text
    series: Callable[[Sequence[int]], Mapping[Text, Sequence[float]]]


class Bars(NamedTuple):
    """A chart of some named chances, which need not add up to 1."""

    key: str
    title: Text
    chances: Mapping[Term, float]
    note: Text | None = None


Chart = Chances | Curve | Timeline | Lines | Bars


class Remark(NamedTuple):
    """A line under the verdict. It can be a link to another page, for the same character, or a button."""

    text: Text
    source: Source | None = None
    page: str = ""
    sets: tuple[str, str] | None = None
    """The control that its button changes, and to what."""
    supposing: Rule | None = None
    """For a link: the character as something would leave them, in place of how they are now."""


class Risk(NamedTuple):
    """What a reverse question can be about: the chance that an output is this outcome or worse."""

    output: str
    outcome: str | int
    label: Text
    question: Text | None = None
    """How it is asked, if not as the main parameter says. A plan then asks it too, with the `note`."""
    note: Text | None = None
    aim: Term | None = None
    """An outcome that is wanted. The answer is then the value that gives it most often within the risk."""
    otherwise: Text | None = None
    """Advice for when no value will do."""


@dataclass(frozen=True, eq=False)
class Chapter(Generic[R]):
    example: R
    """What the page opens with. A link starts from the defaults and this one's required values."""
    page: Term | None = None
    """Its notebook's name, with its title in the contents."""
    blurb: Text | None = None
    """The page's line in the list on the start page."""
    controls: Sequence[str] = ()
    """In order. By default the main parameter, and then the rule's other ones.

    `steps.value` is a key of the first hazard in a list, and `abilities.jarnvilja` a box for one item.
    """
    inner: Rule | None = None
    """The hazard that such controls add to an empty list."""
    with_fokus: Sequence[str] = ()
    """More controls, which matter only when Fokus is spent."""
    rolled_by: Text | None = None
    """Who rolls and spends Fokus, if not the character that it happens to."""
    stress: Literal["never", "asked", "always"] = "asked"
    """When its page shows the Stress that it gives."""
    spans: Mapping[str, Span] = field(default_factory=dict)
    character: Sequence[str] | None = None
    """What the page asks of the character. By default, all that a hit depends on."""
    table: Callable[[R], Listing | None] = lambda rule: None
    charts: Callable[[R, Odds], Iterable[Chart]] | None = None
    """By default the main output, any damage, and the curve."""
    curve: Curve = field(default_factory=Curve)
    remarks: Callable[[R, Odds], Iterable[Remark]] = lambda rule, odds: ()
    main_output: str = "condition"
    risks: Mapping[str, Risk] | None = None
    """What its reverse question can be about. By default, each condition or worse."""
    step: R | None = None
    """What a new step of a scene starts as, if not the example."""
    scenes: Mapping[Term, Sequence[R]] = field(default_factory=dict)
    """Ready-made scenes."""
    practice: Mapping[str, Asker] = field(default_factory=dict)
    looked_up: bool = False
    """Whether practice shows its table, since nobody is expected to know that by heart."""
    glossary: str | None = None
    """The package that has its `glossary.toml`."""

    @property
    def name(self) -> str:
        return self.example.name_term

    @property
    def has_character(self) -> bool:
        """Whether its page is about someone, who can be one of the party."""
        return self.character != () or self.risks != {}
