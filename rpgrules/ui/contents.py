"""The handbook's pages in reading order. A page's name is its notebook's."""

from dataclasses import dataclass

from rpgrules.text.language import Text


@dataclass(frozen=True)
class Section:
    title: Text
    pages: dict[str, Text]


SECTIONS = {
    "riket": Section(
        Text("I Rikets Tjänst", "I Rikets Tjänst"),
        {
            "basics": Text("Grunderna", "The basics"),
            "critical": Text("Kritiska träffar", "Critical hits"),
            "fall": Text("Fall", "Falls"),
            "fire": Text("Eld", "Fire"),
            "explosion": Text("Explosioner", "Explosions"),
            "poison": Text("Gift", "Poison"),
            "sedative": Text("Sömnmedel", "Sedatives"),
            "privation": Text("Umbäranden", "Privation"),
            "drowning": Text("Drunkning", "Drowning"),
            "rescue": Text("Räddning", "Rescue"),
            "radiation": Text("Strålning", "Radiation"),
            "cancer": Text("Cancer", "Cancer"),
        },
    ),
    "omen": Section(
        Text("Komplikationer", "Komplikationer"),
        {
            "complication": Text("Framgångsslag", "Success rolls"),
            "opposed": Text("Motståndsslag", "Opposed rolls"),
            "points": Text("Komplikationspoäng", "Complication points"),
        },
    ),
    "tools": Section(
        Text("Verktyg", "Tools"),
        {
            "plan": Text("Planera en scen", "Plan a scene"),
            "practice": Text("Öva", "Practice"),
            "glossary": Text("Ordlista", "Glossary"),
        },
    ),
}

PAGES = {"index": Text("Start", "Home")} | {
    name: title for section in SECTIONS.values() for name, title in section.pages.items()
}
