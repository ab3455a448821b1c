"""What holds for every question that can be dealt."""

from collections import Counter
from functools import cache
from itertools import pairwise
from urllib.parse import urlsplit

import pytest

from rpgrules import scenario
from rpgrules.core.telling import tell
from rpgrules.ui.contents import SECTIONS
from rpgrules.ui.practice.deck import TOPICS, Card
from tests.support.notebooks import panel_of
from tests.ui.driver import Driver

KINDS = [f"{topic}-{kind}" for topic, kinds in TOPICS.items() for kind in kinds]
UNLINKED = ("points", "complication-hidden", "rescue-pressure", "rescue-wound", "rescue-antidote")
LINKED = [kind for kind in KINDS if not kind.startswith(UNLINKED)]


@cache
def dealt(kind):
    return [Card.read(f"{kind}-{seed}").question() for seed in range(30)]


def replayed(question):
    settings = dict(question.link)
    seed, choices = settings.pop("seed"), settings.pop("choices", "")
    return scenario(settings).roll(seed, choices=choices, ask=True).steps


def test_every_page_of_both_games_has_several_kinds_of_question():
    assert list(TOPICS) == [*SECTIONS["riket"].pages, *SECTIONS["omen"].pages]
    assert min(map(len, TOPICS.values())) >= 2


@pytest.mark.parametrize("kind", KINDS)
def test_questions_can_be_answered_and_do_not_tell_their_solution(kind):
    for question in dealt(kind):
        assert question.read(str(question.answer)) == question.answer
        # A phone's number pad has no minus sign.
        assert question.options or question.answer >= 0
        assert not [step for step in question.solution if step in question.told]
        for text in (
            question.situation,
            question.ask,
            question.why,
            *question.given,
            *map(tell, question.solution),
        ):
            assert text.sv and text.en and "{" not in text.sv + text.en
    assert len({question.answer for question in dealt(kind)}) > 1


@pytest.mark.parametrize("kind", LINKED)
def test_the_dice_are_those_of_a_real_roll(kind):
    for question in dealt(kind):
        steps = replayed(question)
        assert all(step in steps for step in (*question.told, *question.thrown, *question.solution))


@pytest.mark.parametrize("lang", ["sv", "en"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_explanation_waits_for_the_answer(kind, lang):
    question, page = dealt(kind)[7], Driver("practice", f"question={kind}-7", lang)
    assert not page.page.select(".rr-why, .rr-see-rule, .rr-thrown [data-meaning], [data-marked]")
    assert len(page.page.select(".rr-step")) == len(question.told)
    page.send(action="answer", value=str(question.answer))
    assert page.text(".rr-why")
    assert len(page.page.select(".rr-step")) == len(question.told) + len(question.solution)


@pytest.mark.parametrize("kind", LINKED)
def test_the_link_opens_the_rules_page_with_the_same_dice(kind):
    question, page = dealt(kind)[3], Driver("practice", f"question={kind}-3")
    page.send(action="answer", value=str(question.answer))
    address = urlsplit(page.page.select_one(".rr-see-rule a")["href"])
    name, prefix = kind.split("-")[0], ""
    assert address.path == f"{name}.ipynb"
    if name == "basics":
        name, prefix = ("damage", "damage.") if "damage." in address.query else ("check", "")
    rule_page = Driver(panel_of(name), address.query, link_prefix=prefix)
    assert rule_page.problem == ""
    steps = [step.get_text() for step in rule_page.page.select(".rr-roll .rr-step")]
    assert steps
    assert all(step.get_text() in steps for step in page.page.select(".rr-step"))


@pytest.mark.parametrize("kind", LINKED)
def test_a_question_shows_the_critical_hit_behind_any_harm_that_it_shows(kind):
    for question in dealt(kind):
        for cause, effect in pairwise(replayed(question)):
            if cause.label == "critical" and effect in question.told:
                assert cause in question.told


def test_rare_cases_come_up_often():
    # Of 30 questions each.
    stopped = [q for q in dealt("critical-hit") if 12 in q.thrown[0].faces and q.answer == "no"]
    with_bonus = [q for q in dealt("fall-row") if q.thrown[0].faces.count(12) > 1]
    assert len(stopped) >= 3
    assert len(with_bonus) >= 8
    assert Counter(q.answer for q in dealt("cancer-prognosis"))["3"] >= 3
