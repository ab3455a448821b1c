"""The names of parameters and outputs, and of the things that the rules' tables list."""

from rpgrules.text.language import Text

_LABELS = {
    "fysik": Text("Fysik", "Fysik (physique)"),
    "smidighet": Text("Smidighet", "Smidighet (agility)"),
    "vilja": Text("Vilja", "Vilja (will)"),
    "analys": Text("Analys", "Analys (analysis)"),
    "sinnen": Text("Sinnen", "Sinnen (senses)"),
    "skydd": Text("Skydd", "Skydd (armour)"),
    "kp": Text("KP redan tagna", "KP already taken"),
    "stress": Text("Stress", "Stress"),
    "state": Text("Döende-stegen", "Dying ladder"),
    "bleeding": Text("Blödning", "Bleeding"),
    "dice": Text("Tärningar (egenskap + egenskap)", "Dice (attribute + attribute)"),
    "difficulty": Text("Svårighet", "Difficulty"),
    "expertise": Text("Expertis", "Expertis (expertise)"),
    "harder": Text("Steg svårare (Sårad, Påverkad)", "Steps harder (wounded, impaired)"),
    "value": Text("Skadevärde", "Damage value"),
    "table": Text("Kritisk tabell", "Critical table"),
    "height": Text("Fallhöjd", "Height"),
    "surface": Text("Underlag", "Surface"),
    "tumble": Text("Rullar med fallet", "Tumbles"),
    "sharp": Text("Landar på något vasst", "Lands on something sharp"),
    "charge": Text("Laddning", "Charge"),
    "distance": Text("Avstånd", "Distance"),
    "shrapnel": Text("Splitter", "Shrapnel"),
    "confined": Text("Trångt utrymme", "Confined space"),
    "cover": Text("Solitt skydd emellan", "Solid cover"),
    "drug": Text("Medel", "Drug"),
    "doses": Text("Doser", "Doses"),
    "dosing": Text("Vem beräknar dosen?", "Who works out the dose?"),
    "doser_dice": Text("Doserarens Analys + Sinnen", "The doser's Analys + Sinnen"),
    "respirator": Text("Respirator", "Respirator"),
    "poison": Text("Gift", "Poison"),
    "size": Text("Eldens storlek", "Size of the fire"),
    "rounds": Text("Rundor i elden", "Rounds in the fire"),
    "drowning.rounds": Text("Rundor utan luft", "Rounds without air"),
    "rounds_after": Text("Rundor efteråt", "Rounds afterwards"),
    "extinguish": Text("Försöker släcka", "Tries to put it out"),
    "exertion": Text("Ansträngning", "Exertion"),
    "grade": Text("Patienten är", "The patient is"),
    "wait": Text("Tid till vårdslaget", "Time until the treatment roll"),
    "medic_dice": Text("Vårdarens tärningar (0: ingen)", "The medic's dice (0: nobody)"),
    "rescue.expertise": Text("Medicinsk Expertis", "Medical Expertis"),
    "rescue.difficulty": Text("Vårdens svårighet (HLR är Svår)", "Difficulty of the care (CPR is Svår)"),
    "intensity": Text("Intensitet", "Intensity"),
    "hours": Text("Timmar i strålningen", "Hours of exposure"),
    "gas_mask": Text("Gasmask", "Gas mask"),
    "suit": Text("Skyddsdräkt (steg)", "Protective suit (steps)"),
    "permanent_dose": Text("Permanent stråldos", "Permanent stråldos (permanent dose)"),
    "years": Text("År", "Years"),
    "intervals": Text("Intervall", "Intervals"),
    "harsh": Text("Riktigt hårda förhållanden", "Truly harsh conditions"),
    "kp_per_interval": Text("KP per intervall", "KP per interval"),
    "faltmassig": Text("Fältmässig", "Fältmässig (field-hardened)"),
    "complication.value": Text("Värde", "Värde (value)"),
    "opposed.value": Text("Anfallarens Värde", "Attacker's Värde (value)"),
    "policy": Text("Vid Komplikation", "On a Komplikation"),
    "opposed.policy": Text("Anfallaren vid Komplikation", "Attacker on a Komplikation"),
    "die": Text("Tärning", "Die"),
    "defender_value": Text("Försvararens Värde", "Defender's Värde (value)"),
    "defender_policy": Text("Försvararen vid Komplikation", "Defender on a Komplikation"),
    "penalty": Text("Avdrag per nivå (husregel)", "Penalty per level (house rule)"),
    "who": Text("Vem slår?", "Who rolls?"),
    "inflation.value": Text("Spelarnas Värde", "The players' Värde (value)"),
    "meetings": Text("Spelmöten", "Meetings"),
    "rolls": Text("Spelarslag per möte", "Players' rolls a meeting"),
    "banked": Text("Andel som SL sparar", "Share that the GM banks"),
    "spent": Text("Poäng använda per möte", "Points spent a meeting"),
    "points": Text("Poäng från början", "Points at the start"),
    "same_blow": Text("KP-chock och kritisk rad i samma smäll", "Shock and a critical row in one blow"),
    "fall_armour": Text("Skydd gäller mot fall", "Skydd counts against falls"),
    "halving": Text("Halvering avrundas", "Halves are rounded"),
    "blast_edge": Text("Skadevärdet sjunker", "The damage value drops"),
    "burn_order": Text("Ordning i en runda som Brinnande", "Order within a round of burning"),
    "expert_success": Text("Expertens automatiska framgång", "The expert's automatic success"),
    "radiation_timing": Text("Strålskada prövas", "Radiation injury is checked"),
    "extra_skydd": Text("Extra Skydd åt alla", "Extra Skydd for everyone"),
    "medic_safe": Text("Sjukvårdaren står utanför faran", "The medic stays out of danger"),
    "kit": Text("Utrustning", "Equipment"),
    "help_after": Text("Tid till hjälp", "Time until help"),
    "hospital": Text("Tid till sjukhus", "Time until hospital"),
    "pressure": Text("Vem trycker på Kraftig blödning?", "Who presses on heavy bleeding?"),
    "antidote": Text("Sjukvårdaren har motgift", "The medic has the antidote"),
}

OUTPUTS = {
    "condition": Text("Tillstånd efteråt", "Condition afterwards"),
    "damage": Text("Skada i KP", "Damage in KP"),
    "critical": Text("Kritisk träff", "Critical hit"),
    "bleeding": Text("Blödning", "Bleeding"),
    "row": Text("Kritisk rad (0: ingen)", "Critical row (0: none)"),
    "value": Text("Skadevärde", "Damage value"),
    "successes": Text("Antal framgångar", "Number of successes"),
    "success": Text("Lyckas", "Succeeds"),
    "effect": Text("Verkan", "Effect"),
    "caught_fire": Text("Fattar eld", "Catches fire"),
    "still_burning": Text("Brinner fortfarande", "Still burning"),
    "breath": Text("Rundor som luften räcker", "Rounds of held breath"),
    "state": Text("Läge efteråt", "State afterwards"),
    "permanent_dose": Text("Permanent stråldos hos den som överlever", "Permanent dose of survivors"),
    "twelves": Text("Tolvor sammanlagt (3: tre eller fler)", "Twelves in all (3: three or more)"),
    "failures": Text("Misslyckade slag", "Failed rolls"),
    "level": Text("Framgångsnivå", "Level of success"),
    "complication": Text("Komplikation", "Komplikation"),
    "band": Text("Rad i tabellen (0: misslyckat)", "Band of the table (0: failure)"),
    "defender_level": Text("Försvararens nivå", "Defender's level"),
    "defender_complication": Text("Försvararens Komplikation", "Defender's Komplikation"),
    "consequence": Text("Följd", "Consequence"),
    "injury": Text("Skada", "Damage"),
    "item": Text("Sakens nummer i listan", "The item's number in the list"),
    "kp": Text("KP totalt hos den som överlever", "KP in all, of survivors"),
    "fate": Text("Till slut", "In the end"),
    "points": Text("Poäng till slut", "Points in the end"),
}

RULING_HELP = {
    "same_blow": Text(
        "Läggs de ihop tar var och en ett steg på döende-stegen, så KP-chock och en döende-rad dödar.",
        "If they add up, each is a step on the dying ladder, so shock and a dying row kill.",
    ),
    "fall_armour": Text(
        "Texten säger inte om Skydd hjälper i ett fall.",
        "The text does not say whether Skydd helps in a fall.",
    ),
    "halving": Text(
        "Gäller solitt skydd mot explosioner och andan vid ansträngning.",
        "This applies to solid cover against a blast, and to held breath under exertion.",
    ),
    "blast_edge": Text(
        "Står man precis på 2, 4, 8 … m (5, 10, 20 … m med splitter): har värdet sjunkit än?",
        "At exactly 2, 4, 8 … m (5, 10, 20 … m with shrapnel): has the value dropped yet?",
    ),
    "burn_order": Text(
        "Vår tyngsta tolkning: får man försöka släcka innan rundans skada slås?",
        "Our weightiest ruling: may you try to put the flames out before the round's damage?",
    ),
    "expert_success": Text(
        "Räknas den höjs Döende-tröskeln med 1 utan slag. Annars ändrar Expertisen inte oddsen.",
        "If it counts, it raises the dying threshold by 1 with no roll. If not, Expertis changes no odds.",
    ),
    "radiation_timing": Text(
        "Antingen en skada varje gång Stråldos når 5, eller en enda när exponeringen är slut.",
        "Either one injury each time Stråldos reaches 5, or a single one when the exposure ends.",
    ),
}

UNITS = {
    "seconds": (Text("sekund", "second"), Text("sekunder", "seconds")),
    "rounds": (Text("runda", "round"), Text("rundor", "rounds")),
    "minutes": (Text("minut", "minute"), Text("minuter", "minutes")),
    "hours": (Text("timme", "hour"), Text("timmar", "hours")),
    "days": (Text("dag", "day"), Text("dagar", "days")),
    "weeks": (Text("vecka", "week"), Text("veckor", "weeks")),
    "months": (Text("månad", "month"), Text("månader", "months")),
    "years": (Text("år", "year"), Text("år", "years")),
    "metres": (Text("m", "m"), Text("m", "m")),
    "intervals": (Text("intervall", "interval"), Text("intervall", "intervals")),
    "doses": (Text("dos", "dose"), Text("doser", "doses")),
    "dice": (Text("tärning", "die"), Text("tärningar", "dice")),
    "successes": (Text("framgång", "success"), Text("framgångar", "successes")),
    "twelves": (Text("tolva", "twelve"), Text("tolvor", "twelves")),
    "lengths": (Text("fallängd", "length"), Text("fallängder", "lengths")),
    "doublings": (Text("dubblering", "doubling"), Text("dubbleringar", "doublings")),
    "levels": (Text("nivå", "level"), Text("nivåer", "levels")),
}
_AMOUNT = Text("{number}\u00a0{unit}", "{number}\u00a0{unit}")


def label_of(key: str, rule: str = "") -> Text:
    return _LABELS.get(f"{rule}.{key}") or _LABELS[key]


def amount(number: float, unit: str) -> Text:
    """A number with its unit in the singular or the plural."""
    return _AMOUNT.fill(number=number, unit=UNITS[unit][number != 1])


def duration(seconds: int) -> Text:
    minutes, rest = divmod(seconds, 60)
    if not minutes:
        return amount(rest, "seconds")
    return joined([amount(minutes, "minutes"), amount(rest, "seconds") if rest else None])


def joined(parts: "list[Text | None]", separator: str = " ") -> Text:
    present = [part for part in parts if part]
    return Text(separator.join(part.sv for part in present), separator.join(part.en for part in present))
