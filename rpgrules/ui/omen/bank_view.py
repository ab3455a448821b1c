"""The bank on a page: its balance, what can be done with it, and its log."""

from rpgrules.core.language import Language
from rpgrules.display.dice import die
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Html, fragment, tag
from rpgrules.display.tables import table
from rpgrules.omen.complication.rule import T6
from rpgrules.omen.points.bank import (
    GAINED_EACH_MEETING,
    LONGEST_LOG,
    MORKVITNER_COST,
    REROLL_COST,
    Bank,
    Entry,
)
from rpgrules.omen.points.words import NPCS_GIVE_NONE
from rpgrules.ui.controls import form, text_field
from rpgrules.ui.omen import points_words as words


def bank_card(bank: Bank, lang: Language) -> Html:
    balance = tag(
        "div.rr-balance",
        tag("p", tag("b", bank.points), " ", words.IN_THE_BANK(lang)),
        tag("p.rr-latest", _told(bank.log[-1], lang) if bank.log else None),
        role="status",
    )
    return tag(
        "section.rr-card.rr-bank",
        tag("div", tag("h2", words.BANK(lang)), balance, _actions(bank, lang)),
        tag("div", _log(bank, lang)),
    )


def _actions(bank: Bank, lang: Language) -> Html:
    def ask(action: str, name: str, label: str, value: str, submit: str) -> Html:
        return form(action, text_field(name, label, value, inputmode="numeric"), submit=submit, label=label)

    can_pay = bank.points >= MORKVITNER_COST
    morkvitner = words.MORKVITNER(lang, cost=MORKVITNER_COST) if can_pay else words.MORKVITNER_UNPAID(lang)
    return fragment(
        tag("h3", words.GAIN(lang)),
        tag(
            "div.rr-buttons",
            button(words.START_MEETING(lang), "meeting", primary=True),
            button(words.SAVE_COMPLICATION(lang), "bank"),
        ),
        tag("p.rr-note", NPCS_GIVE_NONE(lang)),
        tag("h3", words.SPEND(lang)),
        tag(
            "div.rr-buttons",
            button(words.REROLL(lang, cost=REROLL_COST), "reroll"),
            button(morkvitner, "morkvitner"),
        ),
        ask("ability", "cost", words.ABILITY_COST(lang), "1", words.PAY(lang)),
        None if can_pay else ask("backlash", "damage", words.OWN_DIE(lang), "", words.ENTER(lang)),
        fold(words.CORRECT(lang), ask("correct", "balance", words.NEW_POINTS(lang), "0", words.SET(lang))),
    )


def _log(bank: Bank, lang: Language) -> Html:
    heading = tag(
        "div.rr-log-heading",
        tag("h3", words.LOG(lang)),
        button(words.UNDO(lang), "undo", disabled=not bank.log),
    )
    if not bank.log:
        return fragment(heading, tag("p.rr-note", words.EMPTY_LOG(lang)))
    rows = (
        (
            _told(entry, lang),
            f"{entry.after - entry.before:+}".replace("-", "−").replace("+0", "0"),
            entry.after,
        )
        for entry in reversed(bank.log)
    )
    entries = table([title(lang) for title in words.LOG_HEADER], rows, numeric=True)
    return fragment(
        heading,
        tag("div.rr-scroll.rr-log", entries, tabindex=0, role="group", aria_label=words.LOG(lang)),
        tag("p.rr-note", words.LOG_NOTE(lang, most=LONGEST_LOG)),
    )


def _told(entry: Entry, lang: Language) -> Html:
    if entry.damage:
        return fragment(die(entry.damage, T6.sides, lang), " ", words.BACKLASH(lang, damage=entry.damage))
    removed = entry.before + GAINED_EACH_MEETING - entry.after
    return fragment(words.ENTRIES[entry.action](lang, removed=removed, gained=GAINED_EACH_MEETING))
