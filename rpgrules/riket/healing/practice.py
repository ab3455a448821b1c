"""Its practice questions."""

from rpgrules.core.asking import Prompt, about_rule, about_steps, askers
from rpgrules.core.language import say
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.core.units import amount
from rpgrules.riket.healing import words
from rpgrules.riket.healing.rule import Healing
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.critical import CRITICAL, HEALING, LAST_ROW, healing_of
from rpgrules.riket.pieces.practice import CHARACTER, any_body
from rpgrules.riket.pieces.traits import Injury

BRUISED = Text("Uppdraget är över, och du är mörbultad.", "The mission is over, and you are black and blue.")
KP_DAYS = Prompt(
    Text("Efter hur många dagar är du Tjänstduglig?", "After how many days are you fit?"),
    Text(
        "Det räcker att KP kommer ner till Tålighet, Fysik + Vilja.",
        "It is enough for KP to come down to Tålighet, Fysik + Vilja.",
    ),
)
WOUND_DAYS = Prompt(
    Text("Efter hur många dagar har såret läkt?", "After how many days has the wound healed?"),
    Text(
        "En vecka är 7 dagar. Ett lyckat vårdslag halverar tiden, som enligt vår tolkning avrundas uppåt.",
        "A week is 7 days. A successful care roll halves the time, which by our ruling is rounded up.",
    ),
)


def bruised(dealer: Dealer) -> Deal[Healing]:
    rule = Healing(care=dealer.pick(words.CARES[1:]), **any_body(dealer))
    rule = rule.replace(kp=rule.toughness + dealer.number(1, rule.toughness))
    return Deal(dealer, rule, BRUISED, "care", *CHARACTER)


def broken(dealer: Dealer) -> Deal[Healing]:
    rows = CRITICAL["kross"].rows
    row = dealer.pick(row for row in range(1, LAST_ROW) if rows[row].heals_in(row) == "weeks")
    _, needed = HEALING[healing_of(rows[row], row)]
    situation = say(
        "Du ligger på sjukhus. {wound} läker på 1T12 veckor, och vårdslaget kräver {n}.",
        "You are in hospital. {wound} heals in 1T12 weeks, and the care roll needs {n}.",
        wound=rows[row].name,
        n=amount(needed, "successes"),
    )
    wound = Injury(name=rows[row].name, table="kross", row=row)
    return Deal(dealer, Healing(care="hospital", wounds=(wound,)), situation)


def kp_days(deal: Deal[Healing]) -> Question:
    return about_rule(deal, KP_DAYS, deal.roll["days"], solution=deal.steps("kp_heal"))


def wound_days(deal: Deal[Healing]) -> Question:
    steps = deal.steps("healing_time", "hospital_care", "wound_heals")
    care = deal.first("hospital_care").facts
    return about_steps(
        deal, WOUND_DAYS, deal.roll["days"], steps, case=care["successes"] >= care["needed"], told=()
    )


PRACTICE = askers(bruised, kp=kp_days) | askers(broken, wound=wound_days)
