"""Questions about the game master's Komplikationspoäng, played out on a real bank."""

from collections.abc import Hashable, Mapping

from rpgrules.omen.bank import Bank, gives_points
from rpgrules.omen.success import T6
from rpgrules.practice.question import Dealer, Question
from rpgrules.text import Text
from rpgrules.text import practice_points as words
from rpgrules.text.labels import joined
from rpgrules.text.practice import Prompt


def meeting(dealer: Dealer) -> Question:
    bank = Bank(dealer.number(0, 7)).start_meeting()
    return _question(bank, [words.NEW_MEETING], words.MEETING, bank.points, min(bank.log[0].before, 3))


def saving(dealer: Dealer) -> Question:
    start, who = Bank(dealer.number(0, 6)), dealer.pick(words.COMPLICATIONS)
    bank = start.save_complication() if gives_points(who) else start
    return _question(bank, [words.COMPLICATIONS[who]], words.SAVING, bank.points, who)


def spending(dealer: Dealer) -> Question:
    cost, saves = dealer.number(2, 3), dealer.one_in(2)
    bank = Bank(dealer.number(5, 9))
    bank = (bank.save_complication() if saves else bank.morkvitner()).reroll().racial_ability(cost)
    events = [
        words.COMPLICATIONS["player"] if saves else words.CASTS,
        words.REROLLS,
        words.ABILITY.fill(cost=cost),
    ]
    return _question(bank, events, words.SPENDING, bank.points, saves)


def morkvitner(dealer: Dealer) -> Question:
    bank = Bank(dealer.number(1, 3)).reroll().morkvitner(dealer.number(1, T6.sides))
    price = "damage" if bank.log[-1].damage else "point"
    return _question(bank, [words.REROLLS, words.CASTS], words.MORKVITNER, price, price, words.PRICES)


def _question(
    bank: Bank,
    events: list[Text],
    prompt: Prompt,
    answer: int | str,
    case: Hashable,
    options: Mapping[str, Text] | None = None,
) -> Question:
    start = bank.log[0].before if bank.log else bank.points
    counts = " → ".join(map(str, [start, *(entry.after for entry in bank.log)]))
    situation = joined([words.YOU_HAVE.fill(points=start), *events])
    why = joined([prompt.rule, words.COUNTS.fill(counts=counts)])
    return Question(situation, prompt.ask, answer, why, case, options or {})
