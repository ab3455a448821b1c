"""What every panel is: some state, the HTML of that state, and methods that events call."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, TypeVar, cast

from rpgrules.core.errors import InputError
from rpgrules.core.kinds import check_key
from rpgrules.core.language import Language, Text
from rpgrules.core.patience import OutOfTime
from rpgrules.core.rulebook import Rulebook
from rpgrules.display.figure import Figure
from rpgrules.display.html import Content, Html, fragment
from rpgrules.display.spreadsheet import csv_text
from rpgrules.ui.controls import pending, refusal
from rpgrules.ui.layout import Piece

T = TypeVar("T")
Parts = Iterator[tuple[str, Html]]
IN_TAB = "rpgrules.tab."
"""Opens the key of a store that lasts as long as the tab. No view is misleading for lack of one."""


@dataclass(frozen=True)
class Event:
    """Something that the visitor did. All of it is untrusted."""

    action: str
    name: str = ""
    value: str = ""
    dragged: bool = False
    fields: Mapping[str, str] = field(default_factory=dict)
    """A submitted form's inputs."""
    content: bytes = b""
    """An uploaded file, whose name is `value`."""
    size: int = 0
    """That file's size. The browser holds back the content of a file over the input's limit."""
    follows: bool = False
    """It was chosen together with the file before it, whose message stays on show."""


class Panel(ABC):
    """The action `x` calls `on_x(event)`. A method that raises `InputError` must have changed nothing."""

    stores: ClassVar[tuple[str, ...]] = ()
    """Keys in the browser's storage. `restore` gets them at the start, and when another tab writes one."""

    def __init__(self, name: str, book: Rulebook) -> None:
        self.name, self.book = name, book
        self.lang: Language = "sv"
        self.problems: list[Text] = []
        """Shown until the next event."""
        self.effects: list[dict[str, Any]] = []
        self.figures: dict[str, Figure] = {}
        self.answers: list[bool] = []
        """For each slow answer in the parts, whether it was ready in time."""
        self.is_at_leisure = True
        """False while the visitor waits to see what a link or an edit did."""

    @abstractmethod
    def parts(self) -> Parts:
        """Named pieces of HTML in order. Only those that changed are sent."""

    def part_all(self) -> Parts:
        return self.parts()

    def parts_of(self, piece: Piece) -> Parts:
        check_key(piece.name, _part_names(type(self)))
        return cast(Parts, getattr(self, f"part_{piece.name}")(*piece.keys))

    def open_link(self, link: Mapping[str, str]) -> None:  # noqa: B027
        """Sets the state from link parameters, whatever it was. Adds to `problems` instead of raising."""

    def link(self) -> dict[str, str]:
        return {}

    def restore_rules(self, stored: Mapping[str, str | None]) -> bool:
        """Comes before `open_link`, since a link can name homebrew. Says whether the rulebook changed."""
        return False

    def restore(self, stored: Mapping[str, str | None]) -> None:  # noqa: B027
        pass

    def shown_stores(self) -> Sequence[str]:
        """A browser that holds one of these must hide the view before `restore`, which is a stand-in."""
        return self.stores

    def subjects(self) -> Mapping[str, str]:
        """What the editors act on now. An event from within any other `data-about` is refused."""
        return {}

    def catch_up(self) -> None:  # noqa: B027
        """Comes before the parts are drawn, and may take up slow work."""

    def when_ready(self, answer: Callable[[], T]) -> T | None:
        """None if time has run out. The browser then asks again, unless the visitor has something new."""
        try:
            found = answer()
        except OutOfTime:
            self.answers.append(False)
            return None
        self.answers.append(True)
        return found

    def patiently(self, answer: Callable[[], Content]) -> Html:
        """The answer, why there is none, or a line that holds its place."""
        try:
            return self.when_ready(lambda: fragment(answer()) or Html(" ")) or pending(self.lang)
        except InputError as error:
            return refusal(error.message, self.lang)

    def waits_for_browser(self) -> bool:
        """Whether the first view is unfinished also for a reader who has stored nothing."""
        return bool(self.effects)

    def draw(self, figure: Figure) -> Html:
        self.figures[figure.key] = figure
        return figure.html(self.lang)

    def store(self, key: str, text: str) -> None:
        self.effects.append({"do": "store", "key": key, "text": text})

    def download(self, filename: str, media_type: str, text: str) -> None:
        self.effects.append({"do": "download", "filename": filename, "type": media_type, "text": text})

    def focus(self, selector: str) -> None:
        self.effects.append({"do": "focus", "selector": selector})

    def reveal(self, selector: str, *, unless_scrolled: bool = False) -> None:
        """Scrolls a section to the top, with the focus on its open choice, or else its first button."""
        self.effects.append({"do": "reveal", "selector": selector, "unlessScrolled": unless_scrolled})

    def print_sheet(self) -> None:
        """Prints the panel's `.rr-sheet` alone."""
        self.effects.append({"do": "print"})

    def on_csv(self, event: Event) -> None:
        if figure := self.figures.get(event.value):
            self.download(
                f"{self.name}-{figure.key}.csv", "text/csv", csv_text(figure.spreadsheet_rows(), self.lang)
            )

    def on_dismiss(self, event: Event) -> None:  # noqa: B027
        """Any event clears the problems."""


@cache
def _part_names(panel: type[Panel]) -> list[str]:
    return [name.removeprefix("part_") for name in dir(panel) if name.startswith("part_")]
