"""Words around charts and tables."""

from rpgrules.core.language import Text

VIEWS = {
    "exactly": Text("Exakt", "Exactly"),
    "at_least": Text("Minst", "At least"),
    "at_most": Text("Högst", "At most"),
}
VIEW = Text("Visa chansen", "Show chances")
AS_TABLE = Text("Siffrorna som tabell", "The figures as a table")
DOWNLOAD_CSV = Text("Ladda ner CSV", "Download CSV")
OUTCOME = Text("Utfall", "Outcome")
THIS_OR_WORSE = Text("detta eller värre", "this or worse")
NOW = Text("nu", "now")
TAILS = Text(
    "Utfall under 1 på en miljon ritas inte, men finns med i CSV-filen.",
    "Outcomes under 1 in a million are not drawn, but are in the CSV file.",
)
ANYONE = Text("Minst en i gruppen", "At least one of them")
GRID = {
    "down": Text("Utslagen", "Down"),
    "dead": Text("Död", "Dead"),
    "bleeding": Text("Blöder", "Bleeding"),
    "dead_in_the_end": Text("Död till slut", "Dead in the end"),
    "dead_with_fokus": Text("Död trots Fokus", "Dead despite Fokus"),
    "breakdown": Text("Sammanbrott", "Sammanbrott"),
}
GRID_KEY = Text(
    "Utslagen betyder medvetslös eller värre. Död till slut räknar också blödning, överlevnadsslag och vård. "
    "Död trots Fokus är samma risk vid bästa spel, med scenens Momentum. Ingen använder Fokus i de andra "
    "talen. Sammanbrott är att överleva scenens faror och passera en gräns för Stress. Också den "
    "som då är medvetslös räknas, men slår inte på tabellen.",
    "Down is unconscious or worse. Dead in the end also counts bleeding, survival rolls and treatment. "
    "Dead despite Fokus is that risk under best play, at the scene's Momentum. Nobody spends Fokus in the "
    "other figures. Sammanbrott (breakdown) is living through the steps and passing a limit of Stress. "
    "One who is unconscious by then counts too, but does not roll on the table.",
)
RECOVERY = Text("Återställd", "Fit again")
RECOVERY_KEY = Text(
    "Återställd är högst Tålighet i KP och alla sår läkta. Första talet är dagarna tills hälften av dem "
    "som överlever är återställda, och det andra tills 9 av 10 är det, om ingen använder Fokus och en "
    "eventuell sjukvårdare klarar sig.",
    "Fit again is at most Tålighet in KP, and every wound healed. The first number is the days until half "
    "of the survivors are fit, and the second until 9 in 10 are, if nobody spends Fokus and any "
    "medic comes to no harm.",
)
MORE_MOMENTS = Text("{first} till {last}", "{first} to {last}")
DIE_MEANINGS = {"success": Text("framgång", "success"), "twelve": Text("tolva", "twelve")}
THRESHOLDS = Text(
    "T är Tålighet, här {toughness}. Över T är du Sårad, över 2T Medvetslös, "
    "över 3T i KP-chock och över 4T död.",
    "T is Tålighet, here {toughness}. Past T you are wounded, past 2T unconscious, "
    "past 3T in shock, past 4T dead.",
)
YES_OR_NO = {True: Text("ja", "yes"), False: Text("nej", "no")}
CHANCE = Text("Chans", "Chance")
MEAN = Text("medel", "mean")
SPREAD = Text("medel {mean}, median {median}", "mean {mean}, median {median}")
IN_ALL = Text("Chanserna är tillsammans {total}.", "The chances sum to {total}.")
THIN_TAILS = Text("Utfall under 0,01 % visas inte.", "Outcomes under 0.01% are not shown.")
NO_OUTCOMES = Text("Inga utfall.", "No outcomes.")
SOME_ROWS = Text("{shown} av {all} rader visas.", "{shown} of {all} rows are shown.")
SEED = Text("Slumpfrö {seed}", "Seed {seed}")
ONE_OUTCOME = Text("{output}: {outcome}", "{output}: {outcome}")
AT_LEAST = Text("{output}: minst {outcome}", "{output}: at least {outcome}")
ONLY_A_DISTRIBUTION = Text(
    "at_least gäller en fördelning, och {output} är ett enda tal",
    "at_least is for a distribution, and {output} is a single number",
)
AXIS_LABEL = Text("replace(datum.label, '.', ',')", "datum.label")
"""A Vega expression for a number as the language writes it."""
