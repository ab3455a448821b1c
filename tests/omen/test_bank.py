"""The game master's bank and its stored form."""

import json

import pytest

from rpgrules import Bank, InputError
from rpgrules.omen.points.bank_file import bank_text, parse_bank


@pytest.mark.parametrize(("before", "after"), [(0, 2), (1, 2), (2, 2), (3, 3), (9, 9)])
def test_a_meeting_removes_two_and_then_gives_two(before, after):
    assert Bank(before).start_meeting().points == after


def test_costs():
    bank = Bank(5)
    actions = (bank.save_complication(), bank.reroll(), bank.racial_ability(5), bank.morkvitner())
    assert [(b.points, b.log[-1].damage) for b in actions] == [(6, 0), (4, 0), (0, 0), (4, 0)]
    assert bank == Bank(5)


def test_morkvitner_hurts_the_npc_only_when_the_bank_is_empty():
    assert Bank(1).morkvitner(damage=4).log[-1].damage == 0
    assert Bank(0).morkvitner(damage=4).log[-1].damage == 4
    unpaid = [Bank().morkvitner() for _ in range(300)]
    assert {(bank.points, bank.log[-1].damage) for bank in unpaid} == {(0, face) for face in range(1, 7)}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: Bank().save_complication("npc"), "NPCs never"),
        (lambda: Bank().save_complication("ally"), "NPCs never"),
        (lambda: Bank(999).save_complication(), "at most 999"),
        (lambda: Bank().reroll(), "costs 1, and the bank has 0"),
        (lambda: Bank(2).racial_ability(3), "costs 3, and the bank has 2"),
        (lambda: Bank(2).racial_ability(-1), "cost must be"),
        (lambda: Bank().morkvitner(7), "damage must be"),
        (lambda: Bank().undo(), "nothing to undo"),
        (lambda: Bank(-1), "points must be"),
    ],
)
def test_refusals_name_the_cause(action, cause):
    with pytest.raises(InputError, match=cause):
        action()


def test_undo_retraces_every_action_even_after_storing():
    history = [Bank(1)]
    for action, *arguments in [
        (Bank.start_meeting,),
        (Bank.save_complication,),
        (Bank.reroll,),
        (Bank.morkvitner,),
        (Bank.racial_ability, 1),
        (Bank.morkvitner,),
        (Bank.set_points, 12),
    ]:
        history.append(action(history[-1], *arguments))
    assert [bank.points for bank in history] == [1, 2, 3, 2, 1, 0, 0, 12]
    bank = parse_bank(bank_text(history.pop()))
    while history:
        bank = bank.undo()
        assert bank == history.pop()


def test_a_long_log_drops_its_oldest_entries_but_not_their_points():
    bank = Bank()
    for _ in range(250):
        bank = bank.save_complication()
    assert (bank.points, len(bank.log)) == (250, 200)
    assert parse_bank(bank_text(bank)) == bank
    assert len(bank_text(bank)) < 10_000


def stored(**changes):
    return json.dumps({"format": "rpgrules-points", "version": 1, "opening": 0, "log": []} | changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": ', "valid JSON"),
        ("[]", '"rpgrules-points" is missing'),
        (stored(format="rpgrules-plan"), '"rpgrules-points" is missing'),
        (stored(version=2), "version 2"),
        (stored(opening="many"), "opening"),
        (stored(log=None), "log must be a list"),
        (stored(log=[3]), "log entry 1"),
        (stored(log=[{"action": "steal"}]), "action must be"),
        (stored(log=[{"action": "meeting"}, {"action": "ability", "cost": 3}]), "entry 2: Too few"),
        (stored(log=[{"action": "morkvitner"}]), "damage must be"),
        (stored(log=[{"action": "meeting"}] * 201), "at most 200"),
        (stored(padding="x" * 1_000_000), "larger than 1 MB"),
    ],
    ids=lambda value: value[-30:],
)
def test_unreadable_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_bank(text)
