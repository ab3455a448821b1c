"""Reverse questions and their answers."""

from rpgrules.core.language import Text

RISK_OF = Text("Risk för", "Risk of")
AT_MOST = Text("Högsta risk", "Highest risk")

WITH_TIME = Text("{rounds} ({time})", "{rounds} ({time})")
RISK_THERE = Text("Där är risken {risk}.", "The risk there is {risk}.")
JUST_PAST = Text("Vid {value} är den {risk}.", "At {value} it is {risk}.")
UNEVEN = Text(
    "Risken går inte bara åt ett håll. De här värdena är säkra nog: {ranges}.",
    "The risk does not move only one way. These values work: {ranges}.",
)
NOTHING_WORKS = Text("Inget värde håller risken så låg.", "No value keeps the risk that low.")
LEAST_RISK = Text("Som lägst är den {risk}, vid {value}.", "At its lowest it is {risk}, at {value}.")
SAME_RISK = Text("Den är {risk} oavsett värdet.", "It is {risk} whatever the value.")
THE_CHARACTER = Text("Rollpersonen", "The character")
IS_ALREADY = Text("{who} är redan {condition}.", "{who} is already {condition}.")
ARE_ALREADY = Text("Redan {condition}: {who}.", "Already {condition}: {who}.")
ALREADY = {
    "wounded": Text("Sårad eller värre", "wounded or worse"),
    "unconscious": Text("utslagen", "down"),
    "dying": Text("döende", "dying"),
    "acute": Text("Akut döende", "acutely dying"),
}
NO_VALUE_HELPS = Text(
    "Det gäller innan faran börjar, så inget värde hjälper. Fråga om något värre.",
    "That holds before the hazard begins, so no value helps. Ask about something worse.",
)
ANYTHING_WORKS = Text("Risken är så låg även vid {most}.", "The risk is that low even at {most}.")
ENDS_WITH_HAZARD = Text(
    "Gäller risken för ”{risk}” när faran är över. Många dör först efteråt, "
    "av blödning eller i väntan på vård.",
    "This is the risk of “{risk}” when the hazard ends. Many die only later, bleeding or waiting for care.",
)
USE_IT = Text("Använd det värdet", "Use that value")

BEST = Text("Bäst är {value}.", "The best is {value}.")
