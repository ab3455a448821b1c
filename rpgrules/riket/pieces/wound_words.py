"""What a critical row does to the character, in words."""

from collections import Counter

from rpgrules.core.language import Text, listed, verbatim
from rpgrules.riket.pieces.critical import Wound

_KNOCKS_OUT = Text("Rollpersonen blir Medvetslös.", "The character falls unconscious.")
_A_DAY = Text("Det går över inom ett dygn.", "This lasts a day at most.")
_UNTIL_TREATED = Text("Lyckad vård häver det.", "Successful care ends it.")
_IF_TRUE = {
    "ignites": Text(
        "Rollpersonen fattar eld och är Brinnande.", "The character catches fire and is Brinnande."
    ),
    "extra_kp": Text("Rollpersonen tar ytterligare 1T12 KP.", "The character takes another 1T12 KP."),
    "harder": Text("Alla handlingar är ett steg svårare.", "All actions are a step harder."),
    "aches": Text(
        "Varje slag med Fysik eller Smidighet ger 1 Stress.",
        "Each roll with Fysik or Smidighet gives 1 Stress.",
    ),
}
_FLOORS = {
    "hard": Text("{rolls} är minst Svåra.", "{rolls} are at least Svår."),
    "very_hard": Text("{rolls} är Mycket Svåra.", "{rolls} are Mycket Svår."),
}
_GROUPS = {"all": Text("Alla slag", "All rolls"), "physical": Text("Fysiska slag", "Physical rolls")}
_ROLLS_WITH = Text("Slag med {attributes}", "Rolls with {attributes}")
_LOSES = Text("Rollpersonen förlorar {points} för gott.", "The character loses {points} for good.")
_DOSE = Text("Permanent stråldos ökar med {n}.", "Permanent stråldos rises by {n}.")


def afflictions(wound: Wound) -> list[Text | None]:
    hindered = [rolls for group, rolls in _GROUPS.items() if group in wound.hinders]
    if named := [verbatim(name.title()) for name in wound.hinders if name not in _GROUPS]:
        hindered.append(_ROLLS_WITH.fill(attributes=listed(named, Text("eller", "or"))))
    lost = [verbatim(f"{points} {name.title()}") for name, points in Counter(wound.loses).items()]
    penalties = [
        *(told for key, told in _IF_TRUE.items() if getattr(wound, key)),
        *(_FLOORS[wound.at_least].fill(rolls=rolls) for rolls in hindered),
    ]
    return [
        _KNOCKS_OUT if wound.knocks_out else None,
        wound.about,
        *penalties,
        _A_DAY if penalties and wound.lingers == "a_day" else None,
        _UNTIL_TREATED if wound.until_treated else None,
        _LOSES.fill(points=listed(lost)) if lost else None,
        _DOSE.fill(n=wound.permanent_dose) if wound.permanent_dose else None,
    ]
