"""What each step of a roll is called, and where its rule comes from."""

from typing import Literal

from rpgrules.text.language import Text

Source = Literal["text", "core", "ruling", "house"]
SOURCES: dict[Source, Text] = {
    "text": Text("Texten", "The text"),
    "core": Text("Grundregel", "Core rule"),
    "ruling": Text("Vår tolkning", "Our ruling"),
    "house": Text("Husregel", "House rule"),
}

TITLES: dict[str, tuple[Text, Source]] = {
    "check": (Text("Slaget", "The roll"), "core"),
    "tumble": (Text("Rulla med fallet", "Tumble"), "text"),
    "cannot_tumble": (Text("Rulla med fallet", "Tumble"), "ruling"),
    "damage": (Text("Skadetärningar", "Damage dice"), "text"),
    "critical": (Text("Kritisk träff", "Critical hit"), "core"),
    "part": (Text("Kroppsdel", "Body part"), "core"),
    "lasts": (Text("Varaktighet", "Duration"), "core"),
    "heals": (Text("Läketid", "Healing time"), "core"),
    "thrown": (Text("Kastlängd", "Distance thrown"), "core"),
    "dies_within": (Text("Tid kvar", "Time left"), "core"),
    "extra_damage": (Text("Extra skada", "Extra damage"), "core"),
    "harm": (Text("Följd", "Result"), "core"),
    "poison_onset": (Text("Anslag", "Onset"), "text"),
    "sedative_onset": (Text("Anslag", "Onset"), "text"),
    "dosing": (Text("Beräkna dosen", "Work out the dose"), "text"),
    "sedative": (Text("Sömnmedlet verkar", "The sedative acts"), "text"),
    "sleep": (Text("Sömnens längd", "Length of the sleep"), "text"),
    "ignited": (Text("Brinnande", "Brinnande (burning)"), "text"),
    "extinguish": (Text("Släcka elden", "Put out the flames"), "text"),
    "cannot_extinguish": (Text("Släcka elden", "Put out the flames"), "ruling"),
    "held_breath": (Text("Hålla andan", "Held breath"), "text"),
    "survival": (Text("Överlevnadsslag", "Survival roll"), "core"),
    "treatment": (Text("Vårdslag", "Treatment roll"), "core"),
    "hazard": (Text("Nästa fara", "The next hazard"), "ruling"),
    "bleeds": (Text("Blödning", "Bleeding"), "core"),
    "pressure": (Text("Tryck mot såret", "Pressure on the wound"), "ruling"),
    "flash": (Text("Blixten", "The flash"), "text"),
    "dose": (Text("Stråldos", "Stråldos (dose)"), "text"),
    "radiation_injury": (Text("Strålskada", "Radiation injury"), "text"),
    "overwhelming_dose": (Text("Strålskada", "Radiation injury"), "text"),
    "dose_reset": (Text("Återställning", "Reset"), "text"),
    "cancer": (Text("Årets tärningar", "The year's dice"), "text"),
    "privation": (Text("Härda ut", "Endure"), "text"),
    "faltmassig": (Text("Fältmässig", "Fältmässig"), "text"),
    "outcome": (Text("Framgångsslag", "Success roll"), "text"),
    "defence": (Text("Försvararens slag", "The defender's roll"), "text"),
    "attack": (Text("Anfallarens slag", "The attacker's roll"), "text"),
    "choice": (Text("Valet", "The choice"), "text"),
    "npc_choice": (Text("NPC:ns val", "The NPC's choice"), "text"),
    "penalty": (Text("Avdrag", "Penalty"), "house"),
    "weapon_wear": (Text("Strid", "Combat"), "text"),
    "hidden": (Text("Den dolda tärningen", "The hidden die"), "text"),
    "injury": (Text("Skada", "Damage"), "text"),
    "item_wear": (Text("Vilken sak?", "Which item?"), "text"),
    "meeting": (Text("Mötet börjar", "The meeting starts"), "text"),
    "player_rolls": (Text("Spelarnas slag", "The players' rolls"), "core"),
    "saving": (Text("SL sparar", "The GM banks"), "ruling"),
    "spending": (Text("SL använder poäng", "The GM spends"), "ruling"),
}

_CLOCKS = {
    "rounds": Text("Runda {tick}", "Round {tick}"),
    "rounds_after": Text("Runda {tick} utanför elden", "Round {tick} out of the fire"),
    "wait": Text("Minut {tick}", "Minute {tick}"),
    "minutes": Text("Minut {tick}", "Minute {tick}"),
    "hours": Text("Timme {tick}", "Hour {tick}"),
    "meetings": Text("Spelmöte {tick}", "Meeting {tick}"),
    "years": Text("År {tick}", "Year {tick}"),
    "intervals": Text("Intervall {tick}", "Interval {tick}"),
}
AFTERWARDS = Text("Därefter", "After that")


def moment(time: tuple[str, int]) -> Text:
    return _CLOCKS[time[0]].fill(tick=time[1])
