"""The words of the game master's bank and of its inflation."""

from rpgrules.core.language import Text

BANK = Text("SL:s bank", "The GM's bank")
IN_THE_BANK = Text("poäng i banken", "in the bank")
GAIN = Text("Få poäng", "Gain points")
SPEND = Text("Använd poäng", "Spend points")
START_MEETING = Text("Börja ett Spelmöte", "Start a meeting")
SAVE_COMPLICATION = Text("Spara en spelares Komplikation (+1)", "Bank a player's Komplikation (+1)")
REROLL = Text("Omslag åt en fientlig NPC (−{cost})", "Reroll for a hostile NPC (−{cost})")
MORKVITNER = Text("Morkvitner (−{cost})", "Morkvitner (−{cost})")
MORKVITNER_UNPAID = Text("Morkvitner (1T6 skada)", "Morkvitner (1T6 damage)")
OWN_DIE = Text("Egen T6 för Morkvitner", "Morkvitner with a real 1T6")
ENTER = Text("För in", "Enter")
ABILITY_COST = Text("Rasegenskapens kostnad", "Cost of a racial ability")
PAY = Text("Betala", "Pay")
CORRECT = Text("Rätta eller nollställ banken", "Correct or reset the bank")
NEW_POINTS = Text("Antal poäng", "Number of points")
SET = Text("Ändra", "Set")
UNDO = Text("Ångra senaste", "Undo the last")
LOG = Text("Logg", "Log")
LOG_HEADER = (Text("Händelse", "What happened"), Text("Ändring", "Change"), Text("Bank", "Bank"))
LOG_NOTE = Text(
    "Nyast först. De senaste {most} raderna sparas och kan ångras.",
    "Newest first. The latest {most} entries are kept and can be undone.",
)
EMPTY_LOG = Text("Inget har hänt än. Börja med ett Spelmöte.", "Nothing has happened yet. Start a meeting.")
ENTRIES = {
    "complication": Text("En spelares Komplikation sparas", "A player's Komplikation is banked"),
    "meeting": Text(
        "Nytt Spelmöte: {removed} bort, {gained} till", "New meeting: {removed} off, {gained} on"
    ),
    "reroll": Text("Omslag åt en NPC. Det nya slaget gäller", "An NPC rerolls. The new roll stands"),
    "ability": Text("Rasegenskap", "Racial ability"),
    "morkvitner": Text("Morkvitner", "Morkvitner"),
    "set": Text("Rättelse", "Correction"),
}
BACKLASH = Text(
    "Morkvitner med tom bank: NPC:n tar {damage} i skada",
    "Morkvitner with an empty bank: the NPC takes {damage} damage",
)

INFLATION = Text("Sväller banken?", "Will the bank swell?")
INFLATION_INTRO = Text(
    "En prognos utifrån hur ni spelar. Den påverkar inte din bank.",
    "A forecast from how your group plays. It leaves your bank alone.",
)
MEAN = Text("Medel", "Mean")
LOW = Text("Lågt (10:e percentilen)", "Low (10th percentile)")
HIGH = Text("Högt (90:e percentilen)", "High (90th percentile)")
POINTS_AT_END = Text("poäng till slut", "points in the end")
OVER_MEETINGS = Text("Poäng i banken efter varje Spelmöte", "Points in the bank after each meeting")
PERCENTILES = Text(
    "Minst åtta kampanjer av tio hamnar mellan den låga och den höga linjen.",
    "At least eight campaigns in ten lie from the low line to the high one.",
)
INFLATION_LIMITS = Text(
    "Modellen räknar högst {meetings} Spelmöten med {rolls} slag vardera. Alla slag har samma Värde, "
    "och SL använder sina poäng i slutet av mötet.",
    "The model covers at most {meetings} meetings of {rolls} rolls each. All rolls have the same Värde, "
    "and the GM spends at the end of a meeting.",
)
ONE_CAMPAIGN = Text(
    "Spela igenom en enda kampanj med de här inställningarna, möte för möte.",
    "Play through a single campaign with these settings, meeting by meeting.",
)
