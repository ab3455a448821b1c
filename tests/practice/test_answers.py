"""Dealt questions, worked by hand from what the page shows. They also hold links to old questions steady."""

import pytest

from tests.ui.driver import Driver

# The question, what its page must show, its bare dice, and the answer.
WORKED = [
    ("basics-needed-1", ["Mycket Svår"], [], 3),
    # Two successes, of three.
    ("basics-success-1", ["Mycket Svår"], [12, 6, 11, 7], "no"),
    # Normal, a step easier and a step harder, needs the one success.
    ("basics-effect-1", ["Sårad", "Normal", "Expertis"], [2, 10, 2, 3, 5, 9, 4, 2], 0),
    # 8 + 2 - 3
    ("basics-damage-1", ["Damage value: 8", "Skydd (armour): 3"], [12, 4, 3, 8, 8, 1, 5, 10], 7),
    # 17 KP is over 2 x 6, and not over 3 x 6.
    ("basics-condition-1", ["(physique): 3", "(will): 3", "taken: 10", "= 7 KP"], [], "unconscious"),
    ("critical-hit-1", ["Damage value: 2", "Skydd (armour): 5"], [10, 9], "no"),
    # 2, and 1 for the second twelve.
    ("critical-row-1", [], [5, 5, 12, 9, 12, 3, 7, 11, 2], 3),
    # 20 KP is shock, and the row is one more step.
    ("critical-ladder-1", ["(physique): 2", "(will): 4", "taken: 6", "= 14 KP", "row 13"], [], "dead"),
    ("fall-lengths-1", ["5 m onto concrete"], [], 5),
    # Four full lengths of 3 m, and no success.
    ("fall-tumble-1", ["14 m", "into the water"], [1, 3, 6, 3, 1, 3, 1], 4),
    ("fall-damage-1", ["leaves 6 of 6"], [9, 4, 9, 11, 11, 11], 9),
    ("fall-row-1", [], [1, 5, 12, 5, 9], 9),
    # 16 KP is over 3 x 5.
    ("fall-condition-1", ["(physique): 3", "(will): 2", "taken: 7", "= 9 KP"], [], "acute"),
    ("fire-damage-1", ["Burning room", "Skydd (armour): 2"], [3, 6, 2, 1], 2),
    ("fire-ignites-1", ["Inferno"], [2, 10, 2, 3, 5], "yes"),
    ("fire-flames-1", ["damage value 3", "Now: Fit"], [10, 5, 7, 5, 11], 1),
    # 10, less 4 for passing 2, 4, 8 and 16 m, halved.
    ("explosion-value-1", ["car bomb", "25 m", "Solid cover"], [], 3),
    ("explosion-damage-1", ["Skydd (armour): 3"], [6, 6, 6, 9, 2, 12], 4),
    ("explosion-row-1", [], [6, 6, 6, 9, 2, 12, 9], 9),
    # 13 KP is over 3 x 4.
    ("explosion-condition-1", ["(physique): 2", "(will): 2", "= 13 KP", "row 6"], [], "acute"),
    # 4, and three doublings.
    ("poison-value-1", ["8 doses of arsenic"], [], 7),
    ("poison-damage-1", ["8 doses of arsenic"], [11, 10, 9, 12, 11, 5, 7], 11),
    ("poison-table-1", ["arsenic"], [], "gift"),
    ("sedative-threshold-1", ["1 dose of chloroform"], [], 11),
    # The text's own example: a double dose brings sleep on 5.
    ("sedative-effect-1", ["2 doses of chloroform"], [5], "asleep"),
    ("sedative-dosing-1", ["2 doses of chloroform"], [4, 5, 7, 6, 5, 5, 6, 4], 10),
    ("privation-endures-1", ["Truly harsh"], [11, 10, 9, 12, 11, 5, 7], "yes"),
    ("privation-needed-1", ["Truly harsh", "Endures."], [6, 9, 9, 8, 4, 6, 8], 2),
    ("drowning-breath-1", ["(physique): 4", "(will): 2", "Exertion"], [], 3),
    ("drowning-round-1", ["(physique): 4", "(will): 2", "Exertion"], [], 4),
    ("drowning-damage-1", ["6 rounds"], [11, 10, 9], 5),
    # Three successes are two Effekt.
    ("rescue-survival-1", ["quay, Döende"], [12, 6, 11, 7, 11, 4, 2, 4, 6], "stable"),
    ("rescue-needed-1", ["care is Normal", "no medical Expertis"], [], 2),
    ("rescue-treated-1", ["Now: Döende"], [5, 7, 6, 9, 9, 8, 4, 6, 8], "dying"),
    # Two minutes of twelve rounds, and then one round under pressure.
    ("rescue-pressure-5", ["Kraftig blödning", "after 3 minutes", "in the minute before"], [], 25),
    ("rescue-pressure-7", ["Kraftig blödning", "after 2 minutes", "from the start"], [], 1),
    ("rescue-pressure-1", ["Kraftig blödning", "after 2 minutes", "Nobody presses"], [], 24),
    ("rescue-pressure-3", ["lightly", "after 3 minutes", "medic presses"], [], 3),
    # Svår without Expertis needs three successes: two do nothing, and four do both.
    (
        "rescue-wound-1",
        ["no medical", "row 12", "Now: Döende"],
        [5, 7, 7, 4, 12, 4, 5, 4, 11, 8],
        "dying_heavy",
    ),
    ("rescue-wound-2", ["no medical", "row 11", "Now: Döende"], [6, 5, 5, 11, 12, 5, 10, 11], "stable_none"),
    # The wound did not cause the dying, so two successes stop only the bleeding.
    ("rescue-wound-3", ["something else", "Läkare", "row 10"], [4, 3, 9, 8, 9, 12, 3, 10, 3], "dying_none"),
    # Row 10 names no Medicin, row 12 names Mycket Svår, and row 14 needs a hospital.
    ("rescue-antidote-1", ["the right antidote", "Läkare", "row 10"], [], "1"),
    ("rescue-antidote-5", ["the right antidote", "no medical", "row 10"], [], "2"),
    ("rescue-antidote-3", ["the right antidote", "Läkare", "row 12"], [], "3"),
    ("rescue-antidote-7", ["no antidote", "row 10"], [], "none"),
    ("rescue-antidote-8", ["the right antidote", "row 14"], [], "none"),
    ("radiation-hourly-1", ["Intensity: Moderate", "(steps): 2"], [], 0),
    ("radiation-hour-1", ["Intensity: Moderate", "Gas mask", "checked: Every hour"], [], 5),
    # 1 + 8 - 4, since mask and suit do not add up.
    (
        "radiation-value-1",
        ["Intensity: Extreme", "Gas mask", "(steps): 4", "dose): 1", "only the better"],
        [],
        5,
    ),
    ("cancer-dice-1", ["dose): 2"], [], 2),
    ("cancer-prognosis-1", [], [3, 12, 4, 4, 11, 8, 3, 4], "1"),
    # With no later roll to save it for, all the Fokus is spent.
    ("fokus-buy-7", ["a single fence", "Now has 4 Fokus.", "not pay with Stress"], [], 4),
    # One die cannot make two successes, so the point is saved.
    ("fokus-buy-1", ["two fences", "Svår", "0 successes. Now has 1 Fokus."], [], 0),
    ("fokus-left-1", ["Now has 1 Fokus.", "Buys 1 die"], [7], 0),
    # The first throw's 1 does not count.
    ("fokus-komplikation-1", ["11 1 10"], [7], "no"),
    # Factor 2, less one success.
    ("stress-gained-1", ["Event: A death in combat"], [3, 6, 2, 1, 3, 12], 1),
    ("stress-cracks-1", ["(stability): 3", "+1 Stress"], [], "no"),
    # 8 KP less 2 is Tålighet 6.
    ("healing-kp-1", ["Hospital", "(physique): 2", "(will): 4", "taken: 8"], [], 1),
    # Three weeks, and no success to halve them.
    ("healing-wound-1", ["1T12 weeks"], [3, 4, 6, 2, 1, 6, 2], 21),
    ("complication-level-1", ["(value): 7"], [7, 3], "great"),
    ("complication-complicated-1", ["(value): 6"], [6], "no"),
    ("complication-lowered-1", ["(value): 9"], [1, 4], "success"),
    ("complication-npc-1", ["= 14"], [6], "great"),
    ("complication-hidden-1", ["knowledge"], [1], "yes"),
    # 16 is the third level.
    ("opposed-penalty-1", ["Defender's Värde (value): 7", "(house rule): 2"], [9], 6),
    ("opposed-outcome-1", ["Attacker's Värde (value): 8", "penalty is 6"], [4], 6),
    ("opposed-level-1", ["Attacker's Värde (value): 8", "penalty is 6"], [4], "partial"),
    ("points-meeting-1", ["with 1 Komp"], [], 2),
    ("points-saving-1", ["with 3 Komp", "hostile NPC"], [], 3),
    ("points-spending-1", ["with 8 Komp", "Morkvitner", "reroll", "2 points"], [], 4),
    ("points-morkvitner-1", ["with 3 Komp", "reroll"], [], "point"),
]


@pytest.mark.parametrize(("card", "shown", "dice", "answer"), WORKED, ids=[case[0] for case in WORKED])
def test_the_hand_worked_answer_is_a_hit_and_another_is_a_miss(card, shown, dice, answer):
    right, wrong = (Driver("practice", f"question={card}") for _ in range(2))
    assert [words for words in shown if words not in right.text(".rr-question")] == []
    assert [int(face) for face in right.text(".rr-thrown .rr-die").split()] == dice
    if isinstance(answer, int):
        right.submit("answer", answer=answer)
        wrong.submit("answer", answer=answer + 1)
    else:
        right.click("answer", answer)
        wrong.click(
            "answer", wrong.page.select_one(f'.rr-options :not([data-value="{answer}"])')["data-value"]
        )
    assert right.text("[data-marked=hit]").startswith("Right!")
    assert wrong.text("[data-marked=miss]").startswith("Not quite.")


@pytest.mark.parametrize(
    ("card", "typed", "marked"),
    [
        # 5 + 5 is Lyckat, lowered to the first level.
        *[("opposed-penalty-77", typed, "hit") for typed in ("−2", "-2", "–2", "− 2", "2")],
        ("opposed-penalty-77", "−4", "miss"),
        ("opposed-outcome-1", "−6", "miss"),
        ("sedative-threshold-1", "11+", "hit"),
        ("fall-damage-1", "+9 KP", "hit"),
        ("fall-row-1", "rad 9", "hit"),
        ("fall-lengths-1", "5 fallängder", "hit"),
        ("drowning-round-1", "Round 4", "hit"),
        ("cancer-dice-1", "2T12", "hit"),
        ("cancer-dice-1", "3T12", "miss"),
    ],
)
def test_an_answer_may_be_written_as_the_pages_write_it(card, typed, marked):
    assert (
        Driver("practice", f"question={card}").submit("answer", answer=typed).text(f"[data-marked={marked}]")
    )


@pytest.mark.parametrize("typed", ["2 weeks", "2 Veckor"])
def test_an_answer_in_another_unit_is_asked_for_again(typed):
    page = Driver("practice", "question=healing-wound-922588").submit("answer", answer=typed)
    assert page.problem.startswith("Answer in days.") and not page.text("[data-marked]")
    assert page.submit("answer", answer="14 dagar").text("[data-marked=hit]")


def test_the_unit_to_answer_in_is_in_the_pages_language():
    page = Driver("practice", "question=healing-wound-922588", lang="sv").submit("answer", answer="2 veckor")
    assert page.problem.startswith("Svara i dagar.")


def test_a_penalty_is_marked_as_the_rules_page_writes_it():
    page = Driver("practice", "question=opposed-penalty-77").submit("answer", answer=4)
    assert page.text(".rr-outcome") == "Not quite. Your answer: −4. The right one: −2."


@pytest.mark.parametrize(
    ("card", "said"),
    [
        # None of these characters has any Skydd.
        ("poison-damage-77", "Skydd does not help"),
        ("fall-damage-5", "Skydd does not help"),
        ("basics-damage-77", "Any Skydd then comes off"),
        ("complication-lowered-1", "by our ruling"),
        ("complication-npc-1", "by our ruling"),
        ("opposed-penalty-1", "house rule"),
    ],
)
def test_the_explanation_holds_for_its_own_situation(card, said):
    page = Driver("practice", f"question={card}")
    option = page.page.select_one(".rr-options button")
    assert said in page.send(action="answer", value=option["data-value"] if option else "0").text(".rr-why")
