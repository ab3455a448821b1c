"""A parameter is declared once, in a type annotation. Checks, help, links and controls all read that."""

import inspect
from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, replace
from functools import lru_cache, wraps
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, Union, cast, get_args, get_origin

from rpgrules.core import problems as words
from rpgrules.core.errors import InputError, quoted
from rpgrules.core.kinds import Choice, Flag, Kind, Scenarios, as_mapping, check_key
from rpgrules.core.language import Text, name_of, verbatim
from rpgrules.core.shown import Shown

_REQUIRED = object()
P = TypeVar("P", bound="Parameterised")


@dataclass(frozen=True)
class Main:
    """Marks the parameter that a rule's curve and reverse question vary."""

    unit: str = "dice"
    question: Text = Text("Hur mycket tål man?", "How much can you take?")
    answer: Text = Text("Som mest {value}.", "{value} at the most.")
    higher_is_safer: bool = False


def longest(unit: str, question: Text) -> Main:
    """A main parameter that is a time."""
    return Main(unit, question, Text("Som längst {value}.", "{value} at the longest."))


@dataclass(frozen=True)
class Helps:
    """Marks a parameter that is a precaution: what it is called, and its value without it and with it."""

    name: Text
    without: Any = False
    with_it: Any = True
    at_best: Text | None = None
    """Its name with that value, where it comes in degrees."""


@dataclass(frozen=True)
class Parameter:
    key: str
    kind: Kind
    default: Any = _REQUIRED
    label: Text = Text("", "")
    main: Main | None = None
    helps: Helps | None = None
    note: Text | None = None

    @property
    def required(self) -> bool:
        return self.default is _REQUIRED

    def read(self, value: object) -> Any:
        """The value in its own type, from that type or from text as people write it."""
        # These are what `str` and `csv` make of an unset value in a character's settings.
        if self.default is None and (value is None or (isinstance(value, str) and value in ("None", ""))):
            return None
        parsed = self.kind.read(self.key, value)
        if parsed is None:
            if isinstance(value, str) and not value.strip():
                raise self.missing()
            problem = words.NOT_ALLOWED.fill(key=self.key, allowed=self.kind.allowed, value=quoted(value))
            raise InputError(problem, self.key)
        return parsed

    def name_of(self, option: str) -> Text:
        return name_of(cast(Choice, self.kind).term(option))

    def missing(self) -> InputError:
        return InputError(words.MISSING.fill(key=self.key, allowed=self.kind.allowed), self.key)


class Parameterised(Shown):
    """Base of frozen dataclasses whose `bool`, `Literal` and `Annotated` fields are checked.

    An annotation holds a kind, a `Text` as its label and another as its note, and `Main` or `Helps`.
    """

    parameters: ClassVar[dict[str, Parameter]] = {}
    either: ClassVar[tuple[str, ...]] = ()
    """A choice and the number that can stand in for it. Exactly one of them must be given."""
    tables: ClassVar[tuple[Choice, ...]] = ()
    """Tables that stand in for the ones of the same name. Only a `variant` has any."""
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _recipe: ClassVar[tuple[type["Parameterised"], dict[str, Any]] | None] = None
    _required: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[tuple[tuple[str, Any], ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._defaults = ()
        # Or `dataclass` would make a docstring of every annotation, and that is shown to users.
        cls.__doc__ = cls.__doc__ or f"{cls.__name__}."
        own = {
            key: parameter
            for key, annotation in inspect.get_annotations(cls, eval_str=True).items()
            if (parameter := _declared(key, annotation, vars(cls).get(key, _REQUIRED)))
        }
        for base in cls.__bases__:
            own |= {key: p for key, p in getattr(base, "parameters", {}).items() if key not in own}
        cls.parameters = {key: _in_tables(p, cls.tables) for key, p in own.items()} if cls.tables else own
        cls._required = tuple(key for key, parameter in own.items() if parameter.required)
        # `@dataclass` writes its own, with every field, unless the class itself has one.
        written = (base.__repr__ for base in cls.__mro__ if issubclass(base, Parameterised))
        cls.__repr__ = next(filter(lambda r: r is not Parameterised.__repr__, written), cls.__repr__)  # type: ignore[method-assign]

    def __repr__(self) -> str:
        """The call that makes it, without the defaults."""
        plain = {f.name: f.default for f in fields(cast(Any, self)) if f.repr} if not self._recipe else {}
        defaults = {key: p.default for key, p in self.parameters.items()}
        defaults |= {key: default for key, default in plain.items() if key not in defaults}
        given = (f"{key}={value!r}" for key in defaults if (value := getattr(self, key)) != defaults[key])
        return f"{type(self).__name__}({', '.join(given)})"

    def __post_init__(self) -> None:
        values = vars(self)
        for key, default in self._defaults or _settle(type(self)):
            if values[key] is not default:
                values[key] = self.parameters[key].read(values[key])
        if self.either:
            self._require_either(*self.either)

    def __reduce_ex__(self, protocol: Any) -> Any:
        if not self._recipe:
            return super().__reduce_ex__(protocol)
        return _of_variant, (*self._recipe, {field.name: vars(self)[field.name] for field in fields(self)})

    @classmethod
    def from_dict(cls, given: object) -> Self:
        """Reads what `to_dict` writes. An unknown key is refused, since it may be a misspelt one."""
        return cls.from_values(as_mapping(cls.__name__.lower(), given))

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> Self:
        """The same, from keys that are already tidy."""
        for key, value in values.items():
            # `dataclasses.asdict` also gives the fields that are no parameters, as None.
            if value is not None or key not in cls.__dataclass_fields__:
                cls.check_key(key)
        for key in cls._required:
            if key not in values:
                # What was given and is wrong is the more useful thing to hear first.
                for other in cls.parameters.keys() & values.keys():
                    cls.parameters[other].read(values[other])
                raise cls.parameters[key].missing()
        return cls(**values)

    @classmethod
    def check_key(cls, key: str) -> None:
        check_key(key, cls.parameters)

    def to_dict(self) -> dict[str, Any]:
        """The values that differ from their defaults."""
        values, defaults = vars(self), self._defaults or _settle(type(self))
        return {
            key: values[key] for key, usual in defaults if values[key] is not usual and values[key] != usual
        }

    def replace(self, **changes: Any) -> Self:
        """A copy with some values changed."""
        return type(self)(**(vars(self) | changes))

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


def _settle(cls: type[Parameterised]) -> tuple[tuple[str, Any], ...]:
    """Speeds up a class once `@dataclass` is done with it, which its first instance shows."""
    if cls.parameters.keys() - cls.__dataclass_fields__.keys():
        raise TypeError(f"{cls.__name__} needs the line @dataclass(frozen=True, kw_only=True) above it")
    cls._defaults = tuple((key, parameter.default) for key, parameter in cls.parameters.items())
    if "__dataclass_fields__" in vars(cls) and cls.__init__.__code__.co_filename == "<string>":
        cls.__init__ = _all_at_once(cls)  # type: ignore[method-assign]
    return cls._defaults


def _all_at_once(cls: Any) -> Any:
    """A frozen dataclass sets its fifty fields one call at a time. Its `__init__` is left the odd cases."""
    written, defaults = cls.__init__, {field.name: field.default for field in fields(cls)}
    needed = {key for key, default in defaults.items() if default is MISSING}

    @wraps(written)
    def init(self: Parameterised, *positional: Any, **given: Any) -> None:
        values = defaults | given
        if positional or len(values) > len(defaults) or not needed <= given.keys():
            written(self, *positional, **given)
        else:
            object.__setattr__(self, "__dict__", values)
            self.__post_init__()

    return init


def variant(base: type[P], **class_values: Any) -> type[P]:
    """A subclass with other class attributes. Being a class of its own, it shares no cached odds."""
    original, earlier = base._recipe or (base, {})
    return cast(type[P], _variant(cast(type, original), tuple(sorted((earlier | class_values).items()))))


@lru_cache(maxsize=512)
def _variant(base: type, class_values: tuple[tuple[str, Any], ...]) -> type:
    values = dict(class_values)
    return type(base.__name__, (base,), values | {"_recipe": (base, values), "__doc__": base.__doc__})


def _of_variant(base: type[P], class_values: dict[str, Any], values: dict[str, Any]) -> P:
    return variant(base, **class_values)(**values)


def _in_tables(parameter: Parameter, tables: tuple[Choice, ...]) -> Parameter:
    if isinstance(parameter.kind, Scenarios):
        return replace(parameter, kind=replace(parameter.kind, tables=tables))
    name = getattr(parameter.kind, "key", None)
    return replace(parameter, kind=next((t for t in tables if getattr(t, "key", "") == name), parameter.kind))


def _declared(key: str, annotation: Any, default: Any) -> Parameter | None:
    marks = list(_marks(annotation))

    def found(wanted: type) -> list[Any]:
        return [mark for mark in marks if isinstance(mark, wanted)] + [None, None]

    label, note, *_ = found(Text)
    if not (kind := found(Kind)[0]):
        return None
    return Parameter(key, kind, default, label or verbatim(key), found(Main)[0], found(Helps)[0], note)


def _marks(annotation: Any) -> Iterator[object]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        yield from _marks(next(argument for argument in arguments if argument is not NoneType))
    elif origin is Annotated:
        yield from (*arguments[1:], *_marks(arguments[0]))
    elif origin is Literal:
        yield Choice(arguments)
    elif annotation is bool:
        yield Flag()
