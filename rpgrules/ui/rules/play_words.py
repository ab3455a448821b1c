"""The words of a page's Fokus, Stress and traits."""

from rpgrules.core.language import Text

OFF = Text("Av", "Off")
WITHOUT_FOKUS = Text("Utan Fokus", "No Fokus")
WITH_FOKUS = Text("Med {n} Fokus", "With {n} Fokus")
WITH_STRESS = Text("Med {n} Fokus och {stress} Stress", "With {n} Fokus and {stress} Stress")
IS_OFF = Text(
    "Välj ett Momentum, så räknar hela sidan med Fokus och slaget låter dig köpa tärningar.",
    "Pick a Momentum, and the whole page counts on Fokus and the roll lets you buy dice.",
)
IS_ON = Text(
    "Hela sidan räknar med bästa spel, och slaget stannar där du har ett val.",
    "The whole page assumes best play, and the roll stops where you have a choice.",
)
ROLLED_BY = Text(
    "Det är {who}s Fokus och förmågor som används, inte rollpersonens.",
    "It is {who}'s Fokus and abilities that are used, not the character's.",
)
OWN_FOKUS = Text(
    "Rollpersonen har {n} Fokus kvar i den här scenen.", "The character has {n} Fokus left in this scene."
)
NEW_SCENE = Text("Ny scen", "New scene")
MOMENTUM_REFILLS = Text(
    "Väljer du ett Momentum börjar en ny scen, med nytt Fokus.",
    "Picking a Momentum starts a new scene, with fresh Fokus.",
)
SAME_SCENE = Text("Fortsätt scenen med Fokus", "Go on in this scene with Fokus")
MORE_FOKUS = Text("Mer om Fokus", "More on Fokus")
ABOUT_FOKUS = Text("Så fungerar Fokus.", "How Fokus works.")
ABOUT_STRESS = Text("Så fungerar Stress.", "How Stress works.")
STRESS_IS_OFF = Text(
    "Räkna Stress för att se risken för Sammanbrott. Spelas den ut påverkar den också senare slag.",
    "Count Stress to see the risk of a Sammanbrott. If it is played, it also acts on later rolls.",
)
STRESS_ASIDE = Text(
    "Så går det när Stress räknas. Välj ”Räknas”, så kommer Sammanbrott med i slaget också.",
    "That is with Stress counted. Choose “Counted”, and the roll has Sammanbrott too.",
)
SLOW_TIMELINE = Text(
    "Förloppet runda för runda tar en stund att räkna ut när Fokus används och Stress spelas ut.",
    "The course round by round takes a while to work out when Fokus is spent and Stress is played.",
)
DRAW_IT = Text("Visa förloppet", "Show the course")
MEAN_STRESS = Text("Ny Stress i snitt", "Stress gained on average")
SURVIVES_BREAKDOWN = Text("Överlever med Sammanbrott", "Survives with a Sammanbrott")
SURVIVES_ANOTHER = Text("Överlever med ett Sammanbrott till", "Survives with another Sammanbrott")
SURVIVORS_STRESS = Text("Överlevandes nya Stress i snitt", "Stress that survivors gain on average")
FROM_STRESS = Text("från {n}, Stabilitet {limit}", "from {n}, Stabilitet {limit}")

TRAITS = Text("Förmågor, utrustning och sår", "Abilities, gear and wounds")
WITHOUT_TRAITS = Text(
    "{label}: {this}, mot {other} utan dem.", "{label}: {this}, against {other} without them."
)
NO_DIFFERENCE = Text("De ändrar inte oddsen här.", "They do not change the odds here.")
SET_THE_CARE = Text(
    "Här avgör såren bara vilken vård som krävs.", "Here the wounds only decide what care it takes."
)
NEED_MOMENTUM = Text(
    "Förmågor som kostar Fokus används först när du väljer ett Momentum.",
    "Abilities that cost Fokus are used only once you pick a Momentum.",
)
NEED_PLAYED = Text(
    "Såren är inte medräknade. De påverkar slag först när de spelas ut.",
    "The wounds are not counted. They affect rolls only when they are played.",
)
PLAY_THEM = Text("Spela ut såren", "Play the wounds")
WITHOUT_THEM = Text("Räkna utan dem", "Leave them out")
ADD_WOUND = Text("Lägg till ett kritiskt sår", "Add a critical wound")
PICK_WOUND = Text("Välj …", "Choose …")
REMOVE = Text("Ta bort {name}", "Remove {name}")
ABILITIES = {
    "faltkirurg": Text("1 Fokus ger 3 tärningar på ett vårdslag", "1 Fokus adds 3 dice to a care roll"),
    "stridsstabilisering": Text("vård som stabiliserar läker KP", "care that stabilises also heals KP"),
    "lugnande_narvaro": Text("lyckad vård tar bort 1 Stress", "successful care takes off 1 Stress"),
    "precisionsdos": Text("1 Fokus ger 2 tärningar vid dosering", "1 Fokus adds 2 dice to dosing"),
    "jarnvilja": Text(
        "1 Fokus trotsar Sårad eller Medvetslös scenen ut", "1 Fokus defies Sårad or Medvetslös for the scene"
    ),
    "sista_anstrangning": Text(
        "1 Fokus ger en runda vid medvetande, högst 3", "1 Fokus buys a round of consciousness, 3 at most"
    ),
    "inspirera": Text("1 Fokus ger en allierad 2 tärningar", "1 Fokus gives an ally 2 dice"),
    "lagarbete": Text("en tärning till som hjälpare", "one more die as a helper"),
    "laderhud": Text("1 Fokus ger Skydd +1 mot en träff", "1 Fokus adds 1 Skydd against a hit"),
    "stridstraning": Text("Chockfaktor −1 i strid", "Chockfaktor −1 in combat"),
}
