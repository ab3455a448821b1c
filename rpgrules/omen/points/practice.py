"""Its practice questions."""

from collections.abc import Hashable, Mapping

from rpgrules.core.asking import Prompt
from rpgrules.core.language import Text, joined
from rpgrules.core.question import Dealer, Question
from rpgrules.omen.complication.rule import T6
from rpgrules.omen.points.bank import Bank, gives_points

MEETING = Prompt(
    Text("Hur många poäng har du när spelet börjar?", "How many points do you have when play begins?"),
    Text(
        "Först tas 2 poäng bort, men aldrig till under 0. Sedan får SL 2.",
        "First 2 points are removed, but never to below 0. Then the GM gains 2.",
    ),
)
SAVING = Prompt(
    Text("Hur många poäng har du nu?", "How many points do you have now?"),
    Text(
        "En rollpersons Komplikation kan sparas som 1 poäng. NPC:er ger aldrig poäng, inte ens allierade.",
        "A player character's Komplikation can be saved as 1 point. NPCs never give points, not even allies.",
    ),
)
SPENDING = Prompt(
    Text("Hur många poäng har du kvar?", "How many points do you have left?"),
    Text(
        "En sparad Komplikation ger 1. Ett omslag kostar 1, Morkvitner 1 och en Rasegenskap det som SL "
        "bestämmer.",
        "A saved Komplikation gives 1. A reroll costs 1, Morkvitner 1, and a racial ability what the GM "
        "says.",
    ),
)
MORKVITNER = Prompt(
    Text("Vad kostar Morkvitner den här gången?", "What does Morkvitner cost this time?"),
    Text(
        "Omslaget kostar 1 poäng. Morkvitner kostar också 1, men är poängen slut tar NPC:n 1T6 i skada i "
        "stället.",
        "The reroll costs 1 point. Morkvitner costs 1 too, but with no points left the NPC takes 1T6 "
        "damage instead.",
    ),
)
YOU_HAVE = Text(
    "Du är SL och har {points} Komplikationspoäng.", "You are the GM, with {points} Komplikationspoäng."
)
NEW_MEETING = Text("Ett nytt Spelmöte inleds.", "A new game meeting starts.")
COMPLICATIONS = {
    "player": Text(
        "En rollperson tar en Komplikation, men du kommer inte på någon bra.",
        "A player character takes a Komplikation, but you cannot think of a good one.",
    ),
    "npc": Text("En fientlig NPC tar en Komplikation.", "A hostile NPC takes a Komplikation."),
    "ally": Text(
        "Gruppens vägvisare, en allierad NPC, tar en Komplikation.",
        "The party's guide, an allied NPC, takes a Komplikation.",
    ),
}
REROLLS = Text("Du låter rövarhövdingen slå om ett slag.", "You let the bandit chief reroll.")
CASTS = Text("En häxa använder Morkvitner mot rollpersonerna.", "A witch uses Morkvitner against the party.")
ABILITY = Text(
    "Ett troll aktiverar en Rasegenskap som du har satt till {cost} poäng.",
    "A troll uses a racial ability that you have priced at {cost} points.",
)
PRICES = {
    "point": Text("1 poäng", "1 point"),
    "damage": Text("Häxan tar 1T6 i skada", "The witch takes 1T6 damage"),
    "nothing": Text("Ingenting", "Nothing"),
}
COUNTS = Text("Dina poäng: {counts}.", "Your points: {counts}.")


def meeting(dealer: Dealer) -> Question:
    bank = Bank(dealer.number(0, 7)).start_meeting()
    return _question(bank, [NEW_MEETING], MEETING, bank.points, min(bank.log[0].before, 3))


def saving(dealer: Dealer) -> Question:
    start, who = Bank(dealer.number(0, 6)), dealer.pick(COMPLICATIONS)
    bank = start.save_complication() if gives_points(who) else start
    return _question(bank, [COMPLICATIONS[who]], SAVING, bank.points, who)


def spending(dealer: Dealer) -> Question:
    cost, saves = dealer.number(2, 3), dealer.one_in(2)
    bank = Bank(dealer.number(5, 9))
    bank = (bank.save_complication() if saves else bank.morkvitner()).reroll().racial_ability(cost)
    events = [
        COMPLICATIONS["player"] if saves else CASTS,
        REROLLS,
        ABILITY.fill(cost=cost),
    ]
    return _question(bank, events, SPENDING, bank.points, saves)


def morkvitner(dealer: Dealer) -> Question:
    bank = Bank(dealer.number(1, 3)).reroll().morkvitner(dealer.number(1, T6.sides))
    price = "damage" if bank.log[-1].damage else "point"
    return _question(bank, [REROLLS, CASTS], MORKVITNER, price, price, PRICES)


def _question(
    bank: Bank,
    events: list[Text],
    prompt: Prompt,
    answer: int | str,
    case: Hashable,
    options: Mapping[str, Text] | None = None,
) -> Question:
    start = bank.log[0].before if bank.log else bank.points
    counts = " → ".join(map(str, [start, *(entry.after for entry in bank.log)]))
    situation = joined([YOU_HAVE.fill(points=start), *events])
    why = joined([prompt.rule, COUNTS.fill(counts=counts)])
    return Question(situation, prompt.ask, answer, why, case, options or {})


PRACTICE = {"meeting": meeting, "saving": saving, "spending": spending, "morkvitner": morkvitner}
