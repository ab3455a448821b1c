"""A rule that is written with the public pieces alone."""

import pickle
from dataclasses import dataclass
from typing import Annotated

import pytest

from rpgrules import RULEBOOK, Chain, Fall, Fire, InputError
from rpgrules.core.language import Term
from rpgrules.core.telling import source_of, tell
from rpgrules.display.settings import title_of
from rpgrules.riket.pieces import ROUNDS, Event, Hazard, Range, State, alive, awake, roll_successes, wounded
from tests.homebrew.books import EXAMPLE, brew, odds, rule
from tests.oracles.compare import differences
from tests.oracles.homebrew import hazard


@dataclass(frozen=True, kw_only=True)
class Wire(Hazard):
    name = "wire"
    criticals = ("ovriga",)
    clocks = (ROUNDS,)
    columns = (State("free", 2),)

    volts: Annotated[int, Range(0, 1000)]
    rounds: Annotated[int, Range(1, 120)] = 1

    def exposure(self):
        return (self._hold,)

    def _hold(self, w):
        w.free = 0
        self.each(w, ROUNDS, self.rounds, self._round, while_=held)

    def _round(self, w):
        self.hit(w, self.volts // 100)
        w.when(alive(w) & awake(w, self), self._let_go)

    def _let_go(self, w):
        successes = roll_successes(w, "let_go", self.fysik + self.vilja)
        w.free = successes > wounded(w, self)
        w.note("let_go", free=w.free)

    def outputs(self, w):
        return super().outputs(w) | {"still_held": Event(held(w))}


def held(w):
    return alive(w) & (w.free == 0)


BOOK = RULEBOOK.with_rule(Wire(volts=230))


@pytest.mark.parametrize("rounds", [2, 8])
def test_it_joins_a_rulebook(rounds):
    expected = hazard(3, "ovriga", rounds=rounds, effect="ends", vilja=1)
    assert differences(odds(BOOK, "wire", volts="380", rounds=rounds, vilja=1), expected) == {}
    assert "wire" not in RULEBOOK.rules


def test_it_joins_a_chain():
    chain = Chain(steps=[Wire(volts=400, rounds=5), Fall(height=0)], kp=3)
    expected = hazard(4, "ovriga", rounds=5, effect="ends", kp=3)["condition"]
    assert differences(chain.odds().to_dict(), {"condition": expected}) == {}
    assert BOOK.scenario(chain.to_dict()) == chain == pickle.loads(pickle.dumps(chain))


def test_it_mixes_with_homebrew_in_either_order():
    first = brew("hazard.acid = { name = 'Syra', value = 1 }", BOOK)
    second = brew("fire.torch.value = 2", EXAMPLE.with_rule(Wire(volts=1)))
    for book in (first, second):
        assert [step.name for step in rule(book, "chain", steps="wire volts=100; acid").steps] == [
            "wire",
            "acid",
        ]


def test_it_has_plain_words_until_it_is_given_some():
    wire = Wire(volts=100)
    step = wire.roll(faces=[[1], [10, 1, 1, 1, 1, 1]]).trace[-1]
    assert (tell(step).en, source_of(step), wire.explain().en) == ("free: 1", "homebrew", "Wire.")


def test_a_name_that_is_taken_is_refused():
    with pytest.raises(InputError, match="already means wire"):
        BOOK.with_rule(Wire(volts=1))


@dataclass(frozen=True, kw_only=True)
class Stone(Hazard):
    name = "stone"

    def exposure(self):
        return [lambda w: self.hit(w, 1 - roll_successes(w, "duck", 3))]


def test_a_damage_value_below_zero_is_no_damage():
    """Any success on three dice is enough."""
    assert Stone().odds()["damage"][0] == pytest.approx(1 - 0.75**3)
    assert Stone().roll(faces=[[12, 12, 12]])["damage"] == 0


@pytest.mark.parametrize("keys", ["kross", ("Kross",)])
def test_wrong_critical_tables_are_named(keys):
    with pytest.raises(InputError, match="criticals must be a list of keys among kross"):
        type("Boulder", (Stone,), {"criticals": keys})().odds()


def test_a_forgotten_dataclass_is_named():
    class Boulder(Stone):
        tons: Annotated[int, Range(1, 9)] = 1

    with pytest.raises(TypeError, match="Boulder needs the line @dataclass"):
        Boulder()


def test_a_name_is_kept_by_a_subclass_and_given_by_a_mixin():
    class Steep:
        name = Term("steep", "Brant", "Steep")

    class Cliff(Steep, Fall):
        pass

    class Blaze(Fire):
        name = Fire.name

    assert (type(Cliff.name), Cliff.name) == (str, "steep")
    assert [title_of(own, "sv") for own in (Cliff(height=3), Blaze(size="hearth"))] == ["Brant", "Eld"]
