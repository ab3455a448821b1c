"""Switches for the places where the text can be read in two ways. Each has its label, then its note."""

from dataclasses import dataclass
from typing import Annotated

from rpgrules.core.kinds import Choice
from rpgrules.core.language import Term, Text
from rpgrules.core.parameters import Parameterised


@dataclass(frozen=True, kw_only=True)
class Rulings(Parameterised):
    same_blow: Annotated[
        str,
        Choice(
            (
                Term("stack", "Läggs ihop", "They add up"),
                Term("worst", "Bara den värsta", "Only the worst"),
            )
        ),
        Text("KP-chock och kritisk rad i samma smäll", "Shock and a critical row in one blow"),
        Text(
            "Läggs de ihop tar var och en ett steg på döende-stegen, så "
            "KP-chock plus en rad med Döende dödar.",
            "If they add up, each is a step on the dying ladder, so shock and a dying row kill.",
        ),
    ] = "stack"
    fall_armour: Annotated[
        bool,
        Text("Skydd gäller mot fall", "Skydd counts against falls"),
        Text(
            "Texten säger inte om Skydd hjälper i ett fall.",
            "The text does not say whether Skydd helps in a fall.",
        ),
    ] = False
    halving: Annotated[
        str,
        Choice(
            (
                Term("down", "Nedåt", "Down", "ner", "ned"),
                Term("up", "Uppåt", "Up", "upp"),
            )
        ),
        Text("Halvering avrundas", "Halves are rounded"),
        Text(
            "Gäller solitt skydd mot explosioner och hur länge luften räcker vid ansträngning.",
            "This applies to solid cover against a blast, and to held breath under exertion.",
        ),
    ] = "down"
    blast_edge: Annotated[
        str,
        Choice(
            (
                Term("beyond", "Bortom gränsen", "Beyond the edge"),
                Term("at", "Vid gränsen", "At the edge"),
            )
        ),
        Text("Skadevärdet sjunker", "The damage value drops"),
        Text(
            "Står man precis på 2, 4, 8 … m (5, 10, 20 … m med splitter): har värdet sjunkit än?",
            "At exactly 2, 4, 8 … m (5, 10, 20 … m with shrapnel): has the value dropped yet?",
        ),
    ] = "beyond"
    burn_order: Annotated[
        str,
        Choice(
            (
                Term("action_first", "Släcka först", "Attempt first"),
                Term("damage_first", "Skada först", "Damage first"),
            )
        ),
        Text("Turordning när du brinner", "Order within a round of burning"),
        Text(
            "Vår viktigaste tolkning: får man försöka släcka innan rundans skada slås?",
            "Our weightiest ruling: may you try to put the flames out before the round's damage?",
        ),
    ] = "action_first"
    expert_success: Annotated[
        str,
        Choice(
            (
                Term("counts", "Räknas", "Counts"),
                Term("literal", "Bara slagna framgångar", "Rolled successes only"),
            )
        ),
        Text("Expertens automatiska framgång", "The expert's automatic success"),
        Text(
            "Räknas den höjs Döende-tröskeln med 1 utan slag. Annars ändrar Expertisen inte oddsen.",
            "If it counts, it raises the dying threshold by 1 with no roll. If not, Expertis changes no "
            "odds.",
        ),
    ] = "counts"
    radiation_timing: Annotated[
        str,
        Choice(
            (
                Term("hourly", "Varje timme", "Every hour"),
                Term("after", "Efteråt", "Afterwards"),
            )
        ),
        Text("Strålskadan slås", "Radiation injury is checked"),
        Text(
            "Antingen en skada varje gång Stråldos når 5, eller en enda när exponeringen är slut.",
            "Either one injury each time Stråldos reaches 5, or a single one when the exposure ends.",
        ),
    ] = "hourly"
    twelve_now: Annotated[
        bool,
        Text("En tolvas Fokus kan användas på samma slag", "A twelve's Fokus can be spent on the same roll"),
        Text("Reglerna säger inte när poängen kommer.", "The rules do not say when the point arrives."),
    ] = True
    survival_fokus: Annotated[
        bool,
        Text("Fokus gäller överlevnadsslag", "Fokus counts on survival rolls"),
        Text(
            "I så fall kan också den medvetslösa köpa tärningar, och tolvorna ger Fokus.",
            "If so, even the unconscious can buy dice, and the twelves give Fokus.",
        ),
    ] = True

    def half(self, number: int) -> int:
        return (number + (self.halving == "up")) // 2
