"""A parameter is declared once, in a type annotation. Checks, help, links and controls all read that."""

import inspect
import re
import unicodedata
from dataclasses import dataclass
from numbers import Real
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, Union, get_args, get_origin

from rpgrules.errors import InputError, quoted
from rpgrules.text import Text
from rpgrules.text import problems as words
from rpgrules.text.choices import spellings

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.ASCII)
_SPACED_THOUSANDS = re.compile(r"(?<=\d) (?=\d{3}(?!\d))")
_COMMA_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_REQUIRED = object()
_TRUE = ("true", "yes", "on", "1", "ja", "sant")
_FALSE = ("false", "no", "off", "0", "nej", "falskt")


def folded(text: str) -> str:
    """One spelling for the ways that people type a name."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


@dataclass(frozen=True)
class Range:
    low: int
    high: int
    unit: str = ""
    whole: bool = True
    high_in_words: str = ""
    """For a limit that depends on other parameters, of which `high` is the largest."""

    @property
    def allowed(self) -> Text:
        high = self.high_in_words or f"{self.high} {self.unit}".strip()
        return (words.WHOLE_NUMBER if self.whole else words.NUMBER).fill(low=self.low, high=high)

    def read(self, key: str, value: object) -> float | None:
        number: Any = self._typed(key, value) if isinstance(value, str) else value
        if isinstance(number, bool) or not isinstance(number, (int, float, Real)):
            return None
        if not self.low <= number <= self.high:  # type: ignore[operator]
            return None
        amount = float(number)
        if amount.is_integer():
            return int(amount)
        return None if self.whole else amount

    def _typed(self, key: str, typed: str) -> float | None:
        text = unicodedata.normalize("NFKC", typed).strip().casefold().removesuffix(self.unit).strip()
        text = _SPACED_THOUSANDS.sub("", text).replace("−", "-").replace("–", "-")
        if not _NUMBER.fullmatch(text):
            return None
        number = float(text.replace(",", "."))
        if _COMMA_THOUSANDS.fullmatch(text) and (large := int(text.replace(",", ""))) <= self.high:
            raise InputError(
                words.AMBIGUOUS_COMMA.fill(key=key, value=quoted(typed), small=f"{number:g}", large=large),
                key,
            )
        return number


@dataclass(frozen=True)
class Choice:
    options: tuple[str, ...]

    @property
    def allowed(self) -> Text:
        return words.ONE_OF.fill(options=", ".join(self.options))

    def read(self, key: str, value: object) -> str | None:
        if not isinstance(value, str):
            return None
        if value in self.options:
            return value
        typed = folded(value)
        return next((o for o in self.options if typed in map(folded, spellings(key, o))), None)


@dataclass(frozen=True)
class Flag:
    allowed: ClassVar[Text] = words.TRUE_OR_FALSE

    def read(self, key: str, value: object) -> bool | None:
        typed = quoted(value) if isinstance(value, int) else str(value)
        spelled = typed.strip().casefold()
        return True if spelled in _TRUE else False if spelled in _FALSE else None


@dataclass(frozen=True)
class Parameter:
    key: str
    kind: Range | Choice | Flag
    default: Any = _REQUIRED

    @property
    def required(self) -> bool:
        return self.default is _REQUIRED

    def read(self, value: object) -> Any:
        """The value in its own type, from that type or from text as people write it."""
        if value is None and self.default is None:
            return None
        parsed = self.kind.read(self.key, value)
        if parsed is None:
            problem = words.NOT_ALLOWED.fill(key=self.key, allowed=self.kind.allowed, value=quoted(value))
            raise InputError(problem, self.key)
        return parsed


class Parameterised:
    """Base of frozen dataclasses whose `bool`, `Literal` and `Annotated[…, Range]` fields are checked."""

    parameters: ClassVar[dict[str, Parameter]] = {}
    _required: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        own = {
            key: Parameter(key, kind, vars(cls).get(key, _REQUIRED))
            for key, annotation in inspect.get_annotations(cls).items()
            if (kind := _kind_of(annotation))
        }
        for base in cls.__bases__:
            own |= {key: p for key, p in getattr(base, "parameters", {}).items() if key not in own}
        cls.parameters = own
        cls._required = tuple(key for key, parameter in own.items() if parameter.required)

    def __post_init__(self) -> None:
        values = vars(self)
        for key, parameter in self.parameters.items():
            if values[key] is not parameter.default:
                values[key] = parameter.read(values[key])

    def replace(self, **changes: Any) -> Self:
        """A copy with some values changed."""
        return type(self)(**(vars(self) | changes))

    def _settings(self) -> dict[str, Any]:
        """The values that differ from their defaults."""
        return {
            key: getattr(self, key) for key, p in self.parameters.items() if getattr(self, key) != p.default
        }

    def _require_either(self, first: str, second: str) -> None:
        given = (getattr(self, first) is not None) + (getattr(self, second) is not None)
        if given != 1:
            either = words.EITHER.fill(
                first=first,
                first_allowed=self.parameters[first].kind.allowed,
                second=second,
                second_allowed=self.parameters[second].kind.allowed,
            )
            raise InputError(words.NOT_BOTH.fill(either=either) if given else either, first)


def _kind_of(annotation: Any) -> Range | Choice | Flag | None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return _kind_of(next(argument for argument in arguments if argument is not NoneType))
    if origin is Annotated:
        return next(argument for argument in arguments if isinstance(argument, Range))
    if origin is Literal:
        return Choice(arguments)
    return Flag() if annotation is bool else None
