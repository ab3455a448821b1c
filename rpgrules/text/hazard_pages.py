"""The words in the hazards' own tables and charts."""

from rpgrules.text.language import Text

DAMAGE_VALUE = Text("Skadevärde", "Damage value")
EXAMPLES = Text("Till exempel", "For example")
ONSET = Text("Anslag", "Onset")

SUCCESSES_NEEDED = Text("Framgångar som krävs", "Successes needed")
CHANCE_WITH = Text("Chans med {dice}T12", "Chance with {dice}T12")
ENOUGH = Text("lyckas →", "success →")
BY_DICE = Text("Chansen att lyckas, efter antal tärningar", "The chance of success, by number of dice")
DICE = Text("Tärningar", "Dice")

ROW = Text("Rad", "Row")
WOUND = Text("Träff", "Hit")
CHANCE = Text("Chans", "Chance")
UNREACHABLE = Text("kan inte nås", "out of reach")
TABLE_AT = Text("{table} vid skadevärde {value}", "{table} at damage value {value}")
OTHER_TABLES = Text("De andra tabellerna", "The other tables")
TOTAL_KP = Text("KP totalt", "KP in all")
CONDITION = Text("Tillstånd", "Condition")
BY_VALUE = Text("Samma odds, efter skadevärde", "The same odds, by damage value")

FALL_LENGTH = Text("Fallängd", "Fall length")
PER_SUCCESS = Text("Avdrag per framgång", "Off per success")
SURFACE_EXAMPLES = {
    "soft": Text("snö, sand, buskar", "snow, sand, bushes"),
    "water": Text("sjö, hav, flod", "lake, sea, river"),
    "normal": Text("gräs, jord", "grass, earth"),
    "hard": Text("betong, sten", "concrete, stone"),
}
BY_HEIGHT = Text("Samma odds, efter fallhöjd", "The same odds, by height")

CHARGE_EXAMPLES = {
    "grenade": Text("mindre bomb", "small bomb"),
    "dynamite": Text("granat", "shell"),
    "c4": Text("stor bomb", "large bomb"),
    "car_bomb": Text("tungt sprängämne", "heavy explosives"),
}
SAME_AS = Text("Gäller även", "Also covers")
BY_DISTANCE = Text("Samma odds, efter avstånd", "The same odds, by distance")

ROUTE = Text("Intag och särdrag", "Route and notes")
ROUTES = {
    "swallowed": Text("förtäring", "swallowed"),
    "injected": Text("injektion", "injected"),
    "inhaled": Text("inandning", "inhaled"),
    "touched": Text("kontakt", "by touch"),
}
OTHER_TABLE = Text("kritiska träffar på {table}", "critical hits on {table}")
BY_DOSES = Text("Samma odds, efter antal doser", "The same odds, by number of doses")
SLEEPS_ON = Text("Somnar", "Asleep")
DYING_ON = Text("Döende", "Dying")

ROUND = Text("Runda", "Round")
ROUND_BY_ROUND = Text("Tillståndet runda för runda", "The condition round by round")
LEAVES_FIRE = Text("ut →", "out →")
LEAVING_MARKED = Text("Vid strecket är man ute ur elden.", "At the line you are out of the fire.")
BY_STAY = Text("Slutet, efter antal rundor i elden", "How it ends, by rounds in the fire")
OTHER_ORDER = Text(
    "Ordningen avgör mycket. Med ”{order}” är risken att dö {other} i stället för {this}.",
    "The order matters. With “{order}”, the risk of death is {other} instead of {this}.",
)

AFTER = Text("Efter", "After")
TIME = Text("Tid", "Time")
WHAT_HAPPENS = Text("Vad som hänt", "What has happened")
BREATH_ENDS = Text("Luften är slut", "The air is gone")
MILESTONE = Text("{condition}: minst {chance}", "{condition}: at least {chance}")
THEN_RESCUE = Text("Uppdragen men livlös? Se Räddning.", "Pulled out but lifeless? See Rescue.")

SURVIVAL_SUCCESSES = Text("Framgångar på överlevnadsslaget", "Successes on the survival roll")
RESULT = Text("Följd", "Result")
STEPS = {
    -1: Text("ett steg sämre", "a step worse"),
    0: Text("oförändrat", "no change"),
    1: Text("ett steg bättre", "a step better"),
    2: Text("två steg bättre", "two steps better"),
}
BY_WAIT = Text("Samma odds, efter tid till vårdslaget", "The same odds, by time until the treatment")

CONDITIONS = Text("Förhållanden", "Conditions")
HARSHNESS = {False: Text("Hårda", "Harsh"), True: Text("Riktigt hårda", "Truly harsh")}
EACH_FAILURE = Text("Varje misslyckat slag ger 1 Stress.", "Each failed roll gives 1 Stress.")
BY_INTERVALS = Text("Tillståndet intervall för intervall", "The condition interval by interval")

PER_HOUR = Text("Dos per timme", "Dose per hour")
FLASH_THEN = Text("{flash} direkt, sedan {hourly}", "{flash} at once, then {hourly}")
INTENSITY_EXAMPLES = {
    "weak": Text("bakgrundsstrålning", "background radiation"),
    "moderate": Text("förorenad mark, trasig röntgen", "tainted ground, a broken X-ray"),
    "strong": Text("läckande reaktor, bränslestav", "a leaking reactor, a fuel rod"),
    "extreme": Text("reaktorhärd, bombkrater", "a reactor core, a bomb crater"),
    "nuclear": Text("blixten och nedfallet", "the flash and the fallout"),
}
SURVIVORS_ONLY = Text(
    "Staplarna summerar till chansen att överleva.", "The columns add up to the chance of surviving."
)
BY_HOURS = Text("Samma odds, efter antal timmar", "The same odds, by hours of exposure")

TWELVES = Text("Tolvor", "Twelves")
PROGNOSIS = Text("Prognos", "Prognosis")
BY_YEARS = Text("Risken år för år", "The risk year by year")
