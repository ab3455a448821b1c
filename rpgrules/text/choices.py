"""The names of choices and outcomes. What a page shows is also accepted as input."""

from rpgrules.text.language import Text


def _same(*names: str) -> dict[str, Text]:
    return {name: Text(name, name) for name in names}


_POLICY = {
    "take": Text("Ta Komplikationen", "Take the Komplikation"),
    "lower": Text("Sänk utfallet", "Lower the outcome"),
    "npc": Text("NPC", "NPC"),
}
_LADDER = {
    "dying": Text("Döende", "Döende (dying)"),
    "acute": Text("Akut döende", "Akut döende (acute)"),
}
_DEAD = {"dead": Text("Död", "Dead")}

NAMES: dict[str, dict[str, Text]] = {
    "rule": {
        "check": Text("Slag", "Roll"),
        "damage": Text("Skada", "Damage"),
        "fall": Text("Fall", "Fall"),
        "fire": Text("Eld", "Fire"),
        "explosion": Text("Explosion", "Explosion"),
        "poison": Text("Gift", "Poison"),
        "sedative": Text("Sömnmedel", "Sedative"),
        "privation": Text("Umbäranden", "Privation"),
        "drowning": Text("Drunkning", "Drowning"),
        "rescue": Text("Räddning", "Rescue"),
        "radiation": Text("Strålning", "Radiation"),
        "cancer": Text("Cancer", "Cancer"),
        "complication": Text("Framgångsslag", "Success roll"),
        "opposed": Text("Motståndsslag", "Opposed roll"),
        "mishap": Text("Typisk Komplikation", "Typical Komplikation"),
        "inflation": Text("Inflation", "Inflation"),
        "chain": Text("Kedja", "Chain"),
        "aftermath": Text("Efterspel", "Aftermath"),
    },
    "who": {
        "player": Text("Rollperson", "Player"),
        "npc": Text("NPC", "NPC"),
        "ally": Text("Undantagen allierad", "Exempted ally"),
    },
    "kind": {
        "combat": Text("Strid", "Combat"),
        "knowledge": Text("Kunskap", "Knowledge"),
        "mobility_damage": Text("Rörlighet: skada", "Mobility: damage"),
        "mobility_wear": Text("Rörlighet: Slitage", "Mobility: wear"),
    },
    "consequence": {
        "informed": Text("Informationen stämmer", "The information is true"),
        "misinformed": Text("All information är fel", "All the information is false"),
        "wear": Text("Slitage", "Slitage (wear)"),
        "injury": Text("Skada", "Damage"),
    },
    "difficulty": {
        "easy": Text("Lätt", "Lätt (easy)"),
        "normal": Text("Normal", "Normal"),
        "hard": Text("Svår", "Svår (hard)"),
        "very_hard": Text("Mycket Svår", "Mycket Svår (very hard)"),
    },
    "table": {
        "kross": Text("Kross", "Kross (crushing)"),
        "stick": Text("Stick", "Stick (piercing)"),
        "eld": Text("Eld", "Eld (fire)"),
        "explosion": Text("Explosion", "Explosion"),
        "gift": Text("Gift", "Gift (poison)"),
        "stralning": Text("Strålning", "Strålning (radiation)"),
        "ovriga": Text("Övriga", "Övriga (other)"),
    },
    "surface": {
        "soft": Text("Mjukt", "Soft"),
        "water": Text("Vatten", "Water"),
        "normal": Text("Normalt", "Normal"),
        "hard": Text("Hårt", "Hard"),
    },
    "charge": {
        "grenade": Text("Handgranat", "Hand grenade"),
        "dynamite": Text("Dynamit", "Dynamite"),
        "c4": Text("C4", "C4"),
        "car_bomb": Text("Bilbomb", "Car bomb"),
    },
    "drug": {
        "chloroform": Text("Kloroform", "Chloroform"),
        "barbiturates": Text("Barbiturater", "Barbiturates"),
        "thiopental": Text("Tiopental", "Thiopental"),
        "morphine": Text("Morfin", "Morphine"),
    },
    "dosing": {
        "none": Text("Ingen", "Nobody"),
        "layman": Text("Lekman", "Layman"),
        "expert": Text("Expert", "Expert"),
        "expert_rolls": Text("Expert som slår", "Expert who rolls"),
    },
    "poison": {
        "arsenic": Text("Arsenik", "Arsenic"),
        "ricin": Text("Ricin", "Ricin"),
        "polonium": Text("Polonium", "Polonium"),
        "cyanide": Text("Cyanid", "Cyanide"),
        "nerve_gas": Text("Nervgas", "Nerve gas"),
    },
    "size": {
        "torch": Text("Fackla", "Torch"),
        "hearth": Text("Eldstad", "Hearth"),
        "clothes": Text("Brinnande kläder", "Burning clothes"),
        "room": Text("Brinnande rum", "Burning room"),
        "inferno": Text("Eldinferno", "Inferno"),
    },
    "intensity": {
        "weak": Text("Svag", "Weak"),
        "moderate": Text("Måttlig", "Moderate"),
        "strong": Text("Kraftig", "Strong"),
        "extreme": Text("Extrem", "Extreme"),
        "nuclear": Text("Kärnvapenexplosion", "Nuclear blast"),
    },
    "grade": _LADDER,
    "policy": _POLICY,
    "defender_policy": _POLICY,
    "die": _same("1T10", "2T10", "2T8"),
    "same_blow": {
        "stack": Text("Läggs ihop", "They add up"),
        "worst": Text("Bara den värsta", "Only the worst"),
    },
    "halving": {"down": Text("Nedåt", "Down"), "up": Text("Uppåt", "Up")},
    "blast_edge": {
        "beyond": Text("Bortom gränsen", "Beyond the edge"),
        "at": Text("Vid gränsen", "At the edge"),
    },
    "burn_order": {
        "action_first": Text("Släcka först", "Attempt first"),
        "damage_first": Text("Skada först", "Damage first"),
    },
    "expert_success": {
        "counts": Text("Räknas", "Counts"),
        "literal": Text("Bara slagna framgångar", "Rolled successes only"),
    },
    "radiation_timing": {
        "hourly": Text("Varje timme", "Every hour"),
        "after": Text("Efteråt", "Afterwards"),
    },
    "condition": {
        "fit": Text("Tjänstduglig", "Fit"),
        "wounded": Text("Sårad", "Sårad (wounded)"),
        "unconscious": Text("Medvetslös", "Medvetslös (unconscious)"),
        **_LADDER,
        **_DEAD,
    },
    "state": {"stable": Text("Stabil", "Stable"), **_LADDER, **_DEAD},
    "bleeding": {
        "none": Text("Ingen", "None"),
        "light": Text("Lätt blödning", "Light bleeding"),
        "heavy": Text("Kraftig blödning", "Heavy bleeding"),
    },
    "effect": {
        "affected": Text("Påverkad", "Påverkad (impaired)"),
        "asleep": Text("Sövd", "Asleep"),
        "acute": _LADDER["acute"],
    },
    "level": {
        "failure": Text("Misslyckat", "Failure"),
        "partial": Text("Delvis lyckat", "Delvis lyckat (partial)"),
        "success": Text("Lyckat", "Lyckat (success)"),
        "great": Text("Väldigt lyckat", "Väldigt lyckat (great)"),
        "plus": Text("+", "+"),
        "plus_plus": Text("++", "++"),
    },
    "fate": {
        "stable": Text("Klarar sig i fält", "Pulls through in the field"),
        "hospital": Text("Når sjukhus vid liv", "Reaches hospital alive"),
        **_DEAD,
    },
    "pressure": {
        "medic": Text("Sjukvårdaren", "The medic"),
        "anyone": Text("Vem som helst, genast", "Anyone, at once"),
        "nobody": Text("Ingen", "Nobody"),
    },
    "kit": {
        "none": Text("Ingen", "None"),
        "first_aid": Text("Förbandslåda", "First-aid kit"),
        "doctors_bag": Text("Läkarväska", "Doctor's bag"),
    },
}
NAMES["defender_level"] = NAMES["level"]

# Other words that the rule texts use for a choice. "Granat" is the text's shell, beside dynamite.
_ALSO = {
    "soft": ("mjuk", "snö", "sand", "buskage"),
    "hard": ("hård", "hårt", "svårt", "betong", "sten"),
    "normal": ("normalt", "gräs", "jord"),
    "very_hard": ("mycket svårt",),
    "grenade": ("mindre bomb",),
    "dynamite": ("dynamitladdning", "granat"),
    "c4": ("block c4", "stor bomb"),
    "car_bomb": ("tungt sprängämne",),
    "nerve_gas": ("sarin", "vx"),
    "clothes": ("kläder",),
    "room": ("rum",),
    "nuclear": ("kärnvapen",),
    "acute": ("akut",),
    "fit": ("stridsduglig",),
    "light": ("lätt",),
    "heavy": ("kraftig", "svår", "svår blödning"),
    "anyone": ("vem som helst", "alla"),
    "medic": ("sjukvårdare",),
    "take": ("ta",),
    "lower": ("sänk", "sänka"),
    "down": ("ner", "ned"),
    "up": ("upp",),
    "1T10": ("1d10", "t10", "d10"),
    "2T10": ("2d10",),
    "2T8": ("2d8",),
    "fall": ("fallskada",),
    "fire": ("eldskada",),
    "drowning": ("kvävning",),
    "complication": ("komplikation",),
}


def name_of(key: str, option: str) -> Text:
    return NAMES[key][option]


def spellings(key: str, option: str) -> tuple[str, ...]:
    name = NAMES.get(key, {}).get(option)
    return (option, *((name.sv, name.en) if name else ()), *_ALSO.get(option, ()))
