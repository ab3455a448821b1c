"""The base of the rules that hurt a character."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, NamedTuple, Self

import numpy as np

from rpgrules.core.errors import wrong_kind
from rpgrules.core.kinds import Choice
from rpgrules.core.language import Language, Term, Text, joined, name_of, say
from rpgrules.core.numbers import percent
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.core.tables import Table
from rpgrules.core.units import amount
from rpgrules.engine.columns import Column
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.outputs import Count, Event, Outputs
from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.worlds import Procedure, Steps, Test, Worlds
from rpgrules.riket.pieces import harm, play_words, steps, words
from rpgrules.riket.pieces.actions import Pool
from rpgrules.riket.pieces.body import Body, Person, Play, RiketRule
from rpgrules.riket.pieces.critical import CRITICAL, CriticalTable, Wound
from rpgrules.riket.pieces.damage import Hit
from rpgrules.riket.pieces.defiance import MOST_EFFORTS, can_be_kept_up, hold_on, outlast_efforts
from rpgrules.riket.pieces.fokus import offer
from rpgrules.riket.pieces.harm import State
from rpgrules.riket.pieces.rulings import Rulings
from rpgrules.riket.pieces.sheet import breakdowns_told, lasting, of_play
from rpgrules.riket.pieces.stress import face_stress
from rpgrules.riket.pieces.traits import LEATHER_SKIN
from rpgrules.riket.pieces.words import BLEEDINGS, CONDITIONS, LADDER

CARRIED = (*Person.parameters, "state", "bleeding", "permanent_dose", "faltmassig")
"""The scenario keys that a character sets."""
INJURIES = ("kp", "state", "bleeding")
NOT_FOR_A_STEP = (*CARRIED, *Play.parameters, *Rulings.parameters)
_ROW_EFFECTS = {"knocked_out": "knocks_out", "bleeding": "bleeding"}


class Later(NamedTuple):
    """What can still matter when a step of a chain is over."""

    fokus: bool = True
    actions: bool = True
    rolls_when_down: bool = True
    plain_pools: tuple[Pool, ...] | None = None
    dose: bool = True
    stress: bool = True
    """Its total, and the Sammanbrott themselves, rather than only what they do to rolls."""


_NO_MORE_ROLLS = Later(fokus=False, actions=False, rolls_when_down=False, plain_pools=())


@dataclass(frozen=True, kw_only=True)
class Hazard(RiketRule):
    """`state` and `bleeding` are what the character has already. KP alone never imply either."""

    rulings: ClassVar[tuple[str, ...]] = ("same_blow",)
    columns: ClassVar[tuple[State, ...]] = ()
    """Its own columns that last from one tick to the next."""
    enough_damage: ClassVar[int | None] = None
    """The rule reads a hit's `damage` no further than this, from 1 up. It lets more worlds merge."""
    _closing_phases: ClassVar[int] = 0
    """How many phases of `exposure` come after the main clock has stopped. All its values can share them."""

    state: Annotated[str, Choice(LADDER[: harm.DEAD]), words.STATE] = "stable"
    bleeding: Annotated[str, Choice(BLEEDINGS), words.BLEEDING.name] = "none"
    later: Later | None = field(default=None, repr=False)
    """No parameter: a chain sets it for its steps."""

    @abstractmethod
    def exposure(self) -> Sequence[Procedure]:
        """What the hazard does to a character in any state, so that hazards can follow each other."""

    @property
    def criticals(self) -> Sequence[str]:
        """The keys of the critical tables that a hit rolls on: none, one or two."""
        return ()

    @property
    def armoured(self) -> bool:
        """Whether Skydd counts against a hit."""
        return False

    @property
    def ignores_flames(self) -> bool:
        """Whether a critical row can set the clothes alight with no damage following from it here."""
        return any(table.effects.most["ignites"] for _, table in self.critical_tables)

    def hit(
        self, w: Worlds, value: Column | int, *, care: int | None = None, every_row: bool = False
    ) -> None:
        """A damage value strikes, 0 at the least. That leaves the columns `damage`, `critical` and `row`."""
        bonus = sum(modifier.critical for modifier in self.modifiers) if self.modifiers else 0
        if bonus:
            w.cite(on_criticals=[modifier.explain() for modifier in self.modifiers if modifier.critical])
        w.damage = np.maximum(value, 0) if isinstance(value, np.ndarray) else max(value, 0)
        face_stress(w, self)
        tables = self.critical_tables
        self.against_skydd(w, lambda w, skydd: Hit(tables, skydd, care, every_row, bonus).strike(w, self))

    def against_skydd(self, w: Worlds, strike: Callable[[Worlds, int], None]) -> None:
        """Lets the value in `damage` strike the Skydd that counts, with any that Läderhud adds."""
        skydd = self.armour if self.armoured else 0
        if self.armoured and LEATHER_SKIN in self.abilities and "fokus" in w:
            w.hardened = offer(w, play_words.leather_skin, w.damage)
            w.when(w.hardened, lambda w: strike(w, skydd + 1))
            w.when(vars(w).pop("hardened") == 0, lambda w: strike(w, skydd))
        else:
            strike(w, skydd)

    def idle(self, w: Worlds, rounds: int = 1) -> None:
        """Sista ansträngning is paid for even in rounds without an action, if one can follow."""
        if "efforts" not in w:
            return
        if rounds >= MOST_EFFORTS:
            outlast_efforts(w, self)
        elif (self.rolls_with and not self.rolls_when_down) or (self.later and self.later.actions):
            for _ in range(rounds):
                hold_on(w, self)

    def _end_scope(self, w: Worlds, before: tuple[str, ...]) -> None:
        harm.lay_to_rest(w, *[column.name for column in self.columns if not column.of_the_dead])
        w.keep(*before)
        if self.needs_planner:
            self.let_go(w)
            face_stress(w, self)
            self.let_go(w)
            self.let_go_of_the_fallen(w)
        w.forget()

    def scoped(self, procedure: Procedure) -> Procedure:
        """The procedure in a scope: the columns that it adds, such as a hit's, are forgotten at its end.

        That lets a large table go through it in parts.
        """
        return _Scoped(self._end_scope, procedure)

    def let_go(self, w: Worlds) -> None:
        """Collapses the columns of play where no roll of this hazard's is left. It never changes the odds."""

    @property
    def unused_afterwards(self) -> tuple[str, ...]:
        """The columns that nothing after this hazard depends on."""
        later = self.later or _NO_MORE_ROLLS
        spent = () if later.fokus or LEATHER_SKIN in self.abilities else ("fokus", "budget", "inspired")
        wanted = {
            "permanent_dose": later.dose,
            "stress": later.stress or later.actions or self.spend == "best",
        }
        return (
            *spent,
            *harm.OF_ACTIONS * (not later.actions),
            *(name for name in wanted if not wanted[name]),
        )

    def let_go_of_the_fallen(self, w: Worlds) -> None:
        """Nobody wakes during the hazards, and the unconscious roll for no Sammanbrott."""
        later = self.later or _NO_MORE_ROLLS
        may_roll = self.rolls_when_down or later.rolls_when_down or can_be_kept_up(w)
        w.collapse(~harm.awake(w, self), *harm.OF_ACTIONS * (not may_roll), *["stress"] * (not later.stress))

    @property
    def rolls_when_down(self) -> bool:
        """Whether even the unconscious make its rolls."""
        return bool(self.rolls_with)

    @property
    def plain_pools(self) -> tuple[Pool, ...] | None:
        """The pools of its rolls, if all are known to be Normal or harder and to come in this scene."""
        return None if self.rolls_with else ()

    @property
    def reads_dose(self) -> bool:
        """Whether an earlier step's Permanent stråldos matters to it."""
        return "permanent_dose" in self.parameters

    def each(
        self,
        w: Worlds,
        clock: str,
        times: int,
        procedure: Procedure | Sequence[Procedure],
        while_: Test = harm.alive,
    ) -> None:
        """Runs the procedure, or several in turn, on every tick of a clock, for as long as `while_` holds.

        Each runs in a scope.
        """
        tick = (
            self.scoped(procedure) if callable(procedure) else Steps((*map(self.scoped, procedure),), while_)
        )
        if expected := self._expected_values(w, clock):
            w.repeat(clock, times, tick, while_, expected)
        else:
            for _ in w.ticks(clock, times, while_):
                w.when(while_(w), tick)

    def phases(self) -> Sequence[Procedure]:
        return (self.start, *self.exposure())

    def causes_of_dying(self) -> list[Wound]:
        return super().causes_of_dying() if self.state != "stable" else []

    def causes_of_bleeding(self) -> list[Wound]:
        return [wound for wound in self.open_wounds() if wound.bleeding == self.bleeding != "none"]

    def start(self, w: Worlds) -> None:
        w.kp = self.kp
        w.ladder = LADDER.index(self.state)
        w.bleeding = BLEEDINGS.index(self.bleeding)
        w.permanent_dose = getattr(self, "permanent_dose", 0)
        w.knocked_out = self.asleep > 0

    def outputs(self, w: Worlds) -> Outputs:
        """With those of a hit, if one was left in the table."""
        hit: Outputs = {}
        if "critical" in w:
            hit = {words.DAMAGE: Count(w.damage), words.CRITICAL_HIT: Event(w.critical)}
        return {words.CONDITION: harm.condition(w, self), **hit, words.BLEEDING: harm.bleeding(w)}

    def extras(self, w: OneWorld) -> dict[str, Any]:
        """What to write on the character sheet."""
        return {
            "sheet": {
                "condition": harm.condition(w, self).outcome(),
                "state": LADDER[w.ladder[0]],
                "kp": int(w.kp[0]),
                "bleeding": harm.bleeding(w).outcome(),
                "permanent_dose_gained": int(w.permanent_dose[0]) - getattr(self, "permanent_dose", 0),
                **of_play(w),
                **lasting(w.steps, harm.STABLE < int(w.ladder[0]) < harm.DEAD),
            }
        }

    def headlines(self, odds: Odds) -> list[Headline]:
        levels = ("wounded", "unconscious", "dead")
        return [(words.OR_WORSE[level], odds["condition"].at_least(level)) for level in levels]

    def ending(self, roll: Roll) -> Text:
        sheet = roll.named["sheet"]
        if sheet["condition"] == "dead":
            return name_of(sheet["condition"])
        gained = sheet["permanent_dose_gained"]
        # The time would promise a waking that the KP do not allow.
        wakes = "asleep" in sheet and sheet["kp"] <= self.kp_limits[1]
        parts = [
            name_of(sheet["condition"]),
            say("{n} KP totalt", "{n} KP in all", n=sheet["kp"]),
            say("+{n} Stress", "+{n} Stress", n=sheet["stress"]) if sheet["stress"] else None,
            breakdowns_told(self, roll),
            name_of(sheet["bleeding"]) if sheet["bleeding"] != "none" else None,
            say("Permanent stråldos +{n}", "Permanent dose +{n}", n=gained) if gained else None,
            words.OUT_FOR.fill(time=amount(sheet["asleep"], "minutes")) if wakes else None,
            words.IMPAIRED.name if "impaired" in sheet else None,
            self.lingering(roll),
        ]
        return joined(parts, " · ")

    def lingering(self, roll: Roll) -> Text | None:
        """What else a survivor is left with."""
        burns = any(step.label == steps.left_burning for step in roll.trace)
        return name_of(steps.left_burning) if burns and roll["sheet"]["state"] != "dead" else None

    def caveats(self) -> Sequence[Text]:
        end = play_words.ODDS_END_PLAYED if self.strain == "played" else words.ODDS_END
        flames = [words.FLAMES_LEFT_OUT] * self.ignores_flames
        return (*[play_words.STAYS_ASLEEP] * bool(self.asleep), end, *flames, *super().caveats())

    def why_no_fokus(self) -> Text | None:
        if self.rolls_with or (self.armoured and LEATHER_SKIN in self.abilities):
            return None
        return play_words.ONLY_DAMAGE_DICE if self.criticals else play_words.NO_OWN_ROLL

    def loss(self, w: Worlds) -> Column:
        return harm.LOSSES[harm.condition(w, self).column]

    def no_worse_than_lethal(self) -> Self:
        """The same odds of every condition, without the dice that only add to a certain death."""
        return self

    def rows_in_use(self) -> Iterator[tuple[Table[Any], str]]:
        yield from super().rows_in_use()
        yield from ((CRITICAL.of(self), str(key)) for key, _ in self.critical_tables)

    @property
    def critical_tables(self) -> tuple[tuple[Term, CriticalTable], ...]:
        tables = CRITICAL.of(self).entries
        try:
            return tuple(map(tables.__getitem__, self.criticals))
        except KeyError:
            raise wrong_kind(
                "criticals", words.TABLE_KEYS.fill(keys=", ".join(tables)), self.criticals
            ) from None

    def _expected_values(self, w: Worlds, clock: str) -> dict[str, int] | None:
        """How many values each column that a tick can change takes, unless there is no end to one."""
        effects = [table.effects.most for _, table in self.critical_tables]
        states = [
            state
            for state in (harm.KP, harm.ON_LADDER, *self.columns)
            if state.name in w and state.clock in (None, clock)
        ]
        endless = any(most["permanent_dose"] for most in effects)
        if endless or not all(state.values for state in states):
            return None
        by_rows = {
            column: 1 + max(most[effect] for most in effects)
            for column, effect in _ROW_EFFECTS.items()
            if any(most[effect] for most in effects)
        }
        return by_rows | {
            name: values(self) if callable(values) else values or 0 for name, values, *_ in states
        }


@dataclass(frozen=True)
class _Scoped:
    """Equal for equal procedures, so that a sweep works out only once what a tick does."""

    end: Callable[[Worlds, tuple[str, ...]], None]
    procedure: Procedure

    def __call__(self, w: Worlds) -> None:
        w.in_parts(self._run)

    def _run(self, w: Worlds) -> None:
        before = tuple(vars(w))
        self.procedure(w)
        self.end(w, before)


def plain_pools_of(hazards: Sequence[Hazard], *more: Pool) -> tuple[Pool, ...] | None:
    each = [hazard.plain_pools for hazard in hazards]
    return None if None in each else (*more, *(pool for pools in each for pool in pools or ()))


def starting_condition(body: Body) -> str:
    """The condition that the KP and the dying ladder amount to, before anything happens."""
    w = AllWorlds()
    w.kp, w.ladder = body.kp, LADDER.index(getattr(body, "state", "stable"))
    w.knocked_out = not body.starts_awake
    return harm.condition(w, body).outcome()


def bleeding_warning(odds: Odds, lang: Language) -> str:
    if "bleeding" not in odds or not (bleeds := odds["bleeding"].at_least("light")):
        return ""
    heavy = odds["bleeding"]["heavy"]
    phrase = words.BLEEDS if heavy else words.BLEEDS_LIGHTLY
    return phrase(lang, any=percent(bleeds, lang), heavy=percent(heavy, lang))


def starts_as(body: Body, condition: str) -> bool:
    """Whether that condition or a worse one holds before anything happens."""
    return CONDITIONS.index(starting_condition(body)) >= CONDITIONS.index(condition)
