"""Reverse questions and their answers."""

from rpgrules.text.language import Text

_LONGEST_STAY = Text("Hur länge kan man stanna?", "How long can you stay?")
QUESTIONS = {
    "damage": Text("Hur högt skadevärde tål man?", "How high a damage value can you take?"),
    "fall": Text("Hur högt vågar man falla?", "How far do you dare to fall?"),
    "explosion": Text("Hur nära kan man stå?", "How near can you stand?"),
    "fire": _LONGEST_STAY,
    "radiation": _LONGEST_STAY,
    "poison": Text("Hur många doser tål man?", "How many doses can you take?"),
    "sedative": Text("Vilken dos är bäst?", "Which dose is best?"),
    "privation": Text("Hur länge håller man ut?", "How long can you hold out?"),
    "drowning": Text("Hur länge har vi på oss?", "How long do we have?"),
    "rescue": Text("Hur länge kan hjälpen dröja?", "How long can help wait?"),
    "cancer": Text("Hur många år innan risken blir för stor?", "How many years until the risk is too great?"),
}
RISK_OF = Text("Risk för", "Risk of")
AFFECTED = Text("Påverkad", "Påverkad (affected)")
AT_MOST = Text("Högsta risk", "Highest risk")

UNITS = {
    "height": "metres",
    "distance": "metres",
    "rounds": "rounds",
    "hours": "hours",
    "doses": "doses",
    "intervals": "intervals",
    "wait": "minutes",
    "years": "years",
    "value": "dice",
}
_LONGEST = Text("Som längst {value}.", "{value} at the longest.")
ANSWERS = dict.fromkeys(UNITS, _LONGEST) | {
    "height": Text("Som högst {value}.", "{value} at the highest."),
    "distance": Text("Som närmast {value}.", "{value} at the nearest."),
    "doses": Text("Som mest {value}.", "{value} at the most."),
    "value": Text("Som mest {value}.", "{value} at the most."),
}
WITH_TIME = Text("{rounds} ({time})", "{rounds} ({time})")
RISK_THERE = Text("Där är risken {risk}.", "The risk there is {risk}.")
UNEVEN = Text(
    "Risken går inte bara åt ett håll. De här värdena är säkra nog: {ranges}.",
    "The risk does not move only one way. These values work: {ranges}.",
)
NOTHING_WORKS = Text("Inget värde håller risken så låg.", "No value keeps the risk that low.")
LEAST_RISK = Text("Som lägst är den {risk}, vid {value}.", "At its lowest it is {risk}, at {value}.")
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

BEST_DOSE = Text("Bäst är {value}.", "The best is {value}.")
DOSE_CHANCES = Text(
    "Somnar: {asleep}. Andningen upphör: {risk}.", "Falls asleep: {asleep}. Stops breathing: {risk}."
)
NO_DOSE_WORKS = Text(
    "Ingen dos håller risken så låg. Låt någon beräkna dosen, eller byt medel.",
    "No dose keeps the risk that low. Have someone work out the dose, or change the drug.",
)
