"""The situations and questions that practice deals about care."""

from rpgrules.text.language import Text
from rpgrules.text.practice import Prompt

PRESSURE = Prompt(
    Text(
        "Hur många KP har blödningen kostat när vårdslaget slås?",
        "How many KP has the bleeding cost by the time of the treatment roll?",
    ),
    Text(
        "Lätt blödning kostar 1 KP i minuten. Kraftig blödning kostar 1 KP per runda, alltså 12 i minuten, "
        "men inget medan någon trycker. Enligt vår tolkning tar trycket en runda att få grepp, och hjälper "
        "inte mot Lätt blödning.",
        "Light bleeding costs 1 KP a minute. Kraftig blödning (heavy bleeding) costs 1 KP a round, which is "
        "12 a minute, but nothing while someone presses. By our ruling pressure takes a round to hold, and "
        "does not help light bleeding.",
    ),
)
WOUND = Prompt(
    Text("Hur är det med patienten efter vårdslaget?", "How is the patient after the treatment roll?"),
    Text(
        "Kirurgi i fält är minst Svår, och ett steg svårare utan medicinsk Expertis. Når slaget kravet "
        "upphör blödningen helt. Gjorde samma sår patienten döende är varje framgång också ett steg ner på "
        "döende-stegen. En annan orsak kräver enligt vår tolkning ett eget slag, efter blödningens.",
        "Kirurgi in the field is at least Svår, and a step harder without medical Expertis. If the roll "
        "meets the need, the bleeding stops altogether. If the same wound left the patient dying, each "
        "success is also a step down the dying ladder. By our ruling another cause needs a roll of its own, "
        "after the bleeding's.",
    ),
)
ANTIDOTE = Prompt(
    Text("Hur många framgångar kräver ditt vårdslag?", "How many successes does your treatment roll need?"),
    Text(
        "Raden kräver motgift, så utan det hjälper ingen vård i fält. Detsamma gäller en rad som kräver "
        "sjukhus. Annars är slaget enligt vår tolkning radens Medicin, eller Normalt om raden inte anger "
        "något. Utan medicinsk Expertis är det ett steg svårare, men kravet är högst 3.",
        "The row needs an antidote, so without one no care in the field helps. The same goes for a row that "
        "needs a hospital. Otherwise, by our ruling, the roll is the row's Medicin, or Normal if it names "
        "none. Without medical Expertis it is a step harder, but the need is 3 at most.",
    ),
)

BLEEDS = {
    "light": Text(
        "Din kollega har en Lätt blödning. Läkarens första vårdslag kommer efter {minutes}.",
        "Your partner is bleeding lightly. The medic's first treatment roll comes after {minutes}.",
    ),
    "heavy": Text(
        "Din kollega har en Kraftig blödning. Läkarens första vårdslag kommer efter {minutes}.",
        "Your partner has Kraftig blödning (heavy bleeding). The medic's first treatment roll comes after "
        "{minutes}.",
    ),
}
PRESSING = {
    "anyone": Text("Du trycker mot såret från första stund.", "You press on the wound from the start."),
    "medic": Text(
        "Läkaren trycker mot såret under minuten före slaget, men ingen gör det tidigare.",
        "The medic presses on the wound in the minute before the roll, but nobody does so earlier.",
    ),
    "nobody": Text("Ingen trycker mot såret.", "Nobody presses on the wound."),
}
STABBED = Text(
    "Din kollega har blivit knivhuggen. Du trycker mot såret i en minut och slår sedan för vården.",
    "Your partner has been stabbed. You press on the wound for a minute, and then roll to treat it.",
)
DYING_ALREADY = Text(
    "Kollegan var Döende av något annat redan före hugget.",
    "Your partner was Döende (dying) of something else before the stab.",
)
PATIENTS = {
    "none": Text("{state}, blöder inte", "{state}, not bleeding"),
    "heavy": Text("{state}, blöder", "{state}, bleeding"),
}
POISONED = Text("Din källa har fått i sig cyanid.", "Your source has swallowed cyanide.")
ANTIDOTES = {
    True: Text("Du har rätt motgift.", "You have the right antidote."),
    False: Text("Du har inget motgift.", "You have no antidote."),
}
NEEDS = {needed: Text(needed, needed) for needed in "123"} | {
    "none": Text("Inget slag hjälper i fält", "No roll helps in the field")
}
