"""The wording of one critical row, and the sentences that several rows share."""

from dataclasses import dataclass

from rpgrules.text.language import Text


@dataclass(frozen=True)
class RowWords:
    name: str
    gloss: str
    effect: Text | None


def row(name: str, gloss: str, *sentences: Text) -> RowWords:
    effect = Text(" ".join(part.sv for part in sentences), " ".join(part.en for part in sentences))
    return RowWords(name, gloss, effect if sentences else None)


def hard(attribute: str) -> Text:
    return Text(f"Slag med {attribute} är minst Svåra.", f"Rolls with {attribute} are at least Svår.")


def very_hard(attribute: str) -> Text:
    return Text(f"Slag med {attribute} är Mycket Svåra.", f"Rolls with {attribute} are Mycket Svår.")


def loses(**points: int) -> Text:
    losses = [f"{amount} {attribute.capitalize()}" for attribute, amount in points.items()]
    return Text(
        f"Rollpersonen förlorar {' och '.join(losses)} för gott.",
        f"The character loses {' and '.join(losses)} for good.",
    )


def permanent_dose(rise: int) -> Text:
    return Text(f"Permanent stråldos ökar med {rise}.", f"Permanent stråldos rises by {rise}.")


ALL_HARD = Text("Alla slag är minst Svåra.", "All rolls are at least Svår.")
ALL_VERY_HARD = Text("Alla slag är Mycket Svåra.", "All rolls are Mycket Svår.")
STEP_HARDER = Text("Alla handlingar är ett steg svårare.", "All actions are a step harder.")
SLOWED = Text(
    "Rollpersonen kan handla eller förflytta sig under en runda, men inte båda.",
    "The character can act or move in a round, but not both.",
)
PRONE = Text("Rollpersonen faller omkull.", "The character is knocked to the ground.")
DROPS = Text("Rollpersonen tappar det hen håller i.", "The character drops whatever they hold.")
ARM_USELESS = Text("Armen är obrukbar.", "The arm is useless.")
LIMB_USELESS = Text("Kroppsdelen är obrukbar.", "The limb is useless.")
LIMB_HARD = Text("Slag där kroppsdelen används är minst Svåra.", "Rolls that use the limb are at least Svår.")
