"""A character's abilities, gear, modifiers and wounds on a rule's page."""

from collections.abc import Iterator
from typing import TypeVar

from rpgrules.core.cached_odds import odds_of
from rpgrules.core.kinds import check_key
from rpgrules.core.language import Language, Text, as_percent, joined, name_of, say
from rpgrules.core.results import Odds
from rpgrules.core.rule import Headline, Rule
from rpgrules.display.elements import button
from rpgrules.display.html import Html, tag
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.play import stress_chances
from rpgrules.riket.pieces.traits import ABILITIES, IRON_WILL, LAST_EFFORT, LEATHER_SKIN, PRECISE_DOSE, Injury
from rpgrules.riket.rescue.rule import Rescue
from rpgrules.ui.controls import menu
from rpgrules.ui.rules import play_words as words
from rpgrules.ui.sheet_changes import wound_line

R = TypeVar("R", bound=RiketRule)
_BOUGHT_FOR_ONESELF = {IRON_WILL, LAST_EFFORT, LEATHER_SKIN, PRECISE_DOSE}


def healing_rows(rule: Rule | type[Rule]) -> dict[str, Injury]:
    """The critical rows that take time to heal, by a key such as `kross.9`."""
    return {
        f"{key}.{row}": Injury(name=wound.name, table=str(key), row=row)
        for key, table in CRITICAL.of(rule).items()
        for row, wound in enumerate(table.rows)
        if wound.heals_in(row)
    }


def wound_names(rule: Rule | type[Rule], lang: Language) -> dict[str, str]:
    return {
        key: f"{name_of(CRITICAL.of(rule).term(wound.table))(lang)} {wound.row}: {wound.name(lang)}"
        for key, wound in healing_rows(rule).items()
    }


def wound_editor(rule: RiketRule, lang: Language) -> Html:
    """Sets `wound` to a row to add, or `healed` to the position of one to remove."""
    lines = (
        tag(
            "p.rr-wound",
            tag("span", wound_line(wound)(lang)),
            button("✕", "set", n, data_name="healed", aria_label=words.REMOVE(lang, name=wound.name)),
        )
        for n, wound in enumerate(rule.wounds)
    )
    adding = menu("wound", words.ADD_WOUND(lang), {"": words.PICK_WOUND(lang)} | wound_names(rule, lang), "")
    return tag("div", tag("div", lines, aria_live="polite"), adding)


def with_wounds_edited(rule: R, name: str, value: str) -> R:
    if name == "healed":
        return rule.replace(wounds=[wound for n, wound in enumerate(rule.wounds) if str(n) != value])
    check_key(value, ["", *(rows := healing_rows(rule))])
    return rule.replace(wounds=[*rule.wounds, rows[value]]) if value else rule


def trait_lines(rule: RiketRule, keys: list[str]) -> Iterator[Text]:
    for ability in (term for term in ABILITIES if term in rule.abilities and "abilities" in keys):
        yield say("{name}: {it}.", "{name}: {it}.", name=ability.name, it=words.ABILITIES[ability])
    yield from (modifier.explain() for modifier in rule.in_force)
    yield from map(wound_line, rule.wounds if "wounds" in keys else ())


def has_unplayed_wounds(rule: RiketRule, keys: list[str]) -> bool:
    is_ignored = "wounds" in keys and bool(rule.rolls_with) and rule.strain != "played"
    return is_ignored and any(rule.hindering_wounds())


def _chances(rule: RiketRule, odds: Odds) -> list[Headline]:
    """The mildest first. A wound may change nothing but Stress."""
    strain = stress_chances(odds) if rule.counts_stress else []
    return [*strain, *rule.headlines(odds)]


def what_they_add(rule: RiketRule, keys: list[str]) -> Text:
    """The gravest of the page's chances that would be another without them."""
    sides = (_chances(rule, odds_of(side)) for side in (rule, rule.replace(**dict.fromkeys(keys, ()))))
    differing = [
        words.WITHOUT_TRAITS.fill(label=label, this=as_percent(this), other=as_percent(other))
        for (label, this), (_, other) in zip(*sides, strict=True)
        if as_percent(this) != as_percent(other)
    ]
    cost_fokus = "abilities" in keys and _BOUGHT_FOR_ONESELF.intersection(rule.abilities)
    unplayed = has_unplayed_wounds(rule, keys)
    sets_care = isinstance(rule, Rescue) and bool(rule.causes_of_dying())
    return joined(
        [
            *differing[-1:],
            words.SET_THE_CARE if sets_care else None,
            None if differing or sets_care or unplayed else words.NO_DIFFERENCE,
            words.NEED_MOMENTUM if cost_fokus and rule.spend == "never" and not rule.why_no_fokus() else None,
            words.NEED_PLAYED if unplayed else None,
        ]
    )
