"""The practice page as a player uses it. The answer to fall-tumble-1 is 4."""

import pytest

from rpgrules.ui.conversation import Conversation
from rpgrules.ui.panels import make_panel
from rpgrules.ui.practice.deck import TOPICS
from tests.ui.driver import Driver

TUMBLE = "question=fall-tumble-1"


def test_a_miss_is_explained_with_the_situations_own_numbers():
    page = Driver("practice", TUMBLE).submit("answer", answer=7)
    assert page.text(".rr-outcome") == "Not quite. Your answer: 7. The right one: 4."
    assert "14 m into water is 4 lengths of 3 m" in page.text(".rr-why")
    assert "0 successes. That leaves 4 of 4 lengths." in page.text(".rr-step")
    assert not page.page.select("details .rr-why")


@pytest.mark.parametrize(
    "typed", ["", "  ", "four", "4.5", "4 or 5", "nan", "9" * 5000, "<b>4</b>"], ids=lambda t: t[:9]
)
def test_what_is_not_a_number_gets_a_message_and_costs_nothing(typed):
    page = Driver("practice", TUMBLE).submit("answer", answer=typed)
    assert "number" in page.problem
    assert typed[:9].strip() in page.problem
    assert page.text(".rr-score") == "0 of 0 right"
    assert page.submit("answer", answer=" 4 ").text(".rr-score") == "1 of 1 right"


def test_an_answer_that_is_not_on_offer_costs_nothing():
    page = Driver("practice", "question=critical-hit-1").send(action="answer", value="perhaps")
    assert (page.problem, page.text(".rr-score")) == ("Pick one of the answers.", "0 of 0 right")


def test_a_double_click_counts_once():
    page = Driver("practice", TUMBLE).submit("answer", answer=7).send(action="answer", fields={"answer": "4"})
    assert page.text(".rr-score") == "0 of 1 right"


def test_the_score_runs_on_across_visits_until_it_is_reset():
    stored, scores = {}, []
    # The answers are 4, 5, 3 and 7.
    answers = {"fall-tumble-1": 4, "fall-lengths-1": 5, "basics-needed-1": 0, "poison-value-1": 7}
    for card, answer in answers.items():
        page = Driver("practice", f"question={card}", stored=stored).submit("answer", answer=answer)
        scores.append(page.text(".rr-score"))
    assert scores == ["1 of 1 right", "2 of 2 right 2 in a row", "2 of 3 right", "3 of 4 right"]
    assert page.click("next").click("next").text(".rr-score") == "3 of 4 right"
    page.click("reset")
    assert Driver("practice", stored=stored).text(".rr-score") == "0 of 0 right"


@pytest.mark.parametrize(("answer", "score"), [(4, "1 of 1 right"), (7, "0 of 1 right")])
def test_an_answered_question_keeps_its_marking_and_counts_once(answer, score):
    page = Driver("practice", TUMBLE).submit("answer", answer=answer)
    reloaded = Driver("practice", TUMBLE, stored=page.stored)
    assert reloaded.text() == page.text()
    assert reloaded.send(action="answer", value="4").text(".rr-score") == score


def test_an_answer_in_another_tab_counts_here_too():
    page, other = Driver("practice", TUMBLE), Driver("practice", TUMBLE).submit("answer", answer=4)
    page.send(action="stored", stored=other.stored).send(action="answer", value="4")
    assert (page.text(".rr-score"), page.text(".rr-outcome")) == ("1 of 1 right", "Right! The answer is: 4.")


def test_one_who_comes_back_gets_a_new_question_and_no_mark_for_the_old():
    first = Driver("practice", TUMBLE).submit("answer", answer=0)
    page = Driver("practice", stored=first.stored)
    assert page.link != first.link
    page.send(action="answer", fields={"answer": "0", "question": first.link["question"]})
    assert (page.problem, page.text(".rr-outcome"), page.effects) == ("", "", [])


@pytest.mark.parametrize(("answer", "score"), [(4, "4 of 6 right 3 in a row"), (7, "3 of 6 right")])
def test_a_reset_is_undone_after_a_reload_and_keeps_the_answers_since(answer, score):
    stored = (
        Driver("practice", stored={"rpgrules.practice": "3 5 2"}).click("reset").send(action="reset").stored
    )
    page = Driver("practice", TUMBLE, stored=stored).submit("answer", answer=answer)
    assert page.click("undo_reset").send(action="undo_reset").text(".rr-score") == score
    assert not page.page.select("[data-action=undo_reset]")


def test_an_unreadable_history_is_set_aside_and_the_score_kept():
    newer = '{"format": "rpgrules-practice-history", "version": 2}'
    page = Driver("practice", stored={"rpgrules.practice": "3 5 0", "rpgrules.practice.history": newer})
    assert "version 2" in page.problem
    assert (page.text(".rr-score"), page.stored["rpgrules.practice.history.unreadable"]) == (
        "3 of 5 right",
        newer,
    )


@pytest.mark.parametrize("saved", ["{}", "5 2 0", "-1 2 0", "1 2"])
def test_a_broken_saved_score_starts_from_nothing(saved):
    assert Driver("practice", stored={"rpgrules.practice": saved}).text(".rr-score") == "0 of 0 right"


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_keeps_to_itself_and_its_link_gives_the_same_question(topic):
    page = Driver("practice").set("topic", topic)
    first = page.link["question"].split("-")
    second = page.click("next").link["question"].split("-")
    assert first[0] == second[0] == topic
    assert first[1] != second[1]
    again = Driver("practice", "&".join(map("=".join, page.link.items())))
    assert (again.text(), again.value("topic")) == (page.text(), topic)


def test_mixed_deals_from_many_topics():
    page = Driver("practice")
    assert len({page.click("next").link["question"].split("-")[0] for _ in range(30)}) > 4


def test_the_first_view_shows_the_question_that_is_marked_or_none():
    conversation = Conversation(make_panel("practice"), "sv")
    assert 'data-action="answer"' not in conversation.first_view()
    conversation.follow_link(TUMBLE)
    assert Driver("practice", TUMBLE, lang="sv").parts["question"] in conversation.first_view()


def test_new_visitors_open_on_different_questions():
    assert len({Driver("practice").link["question"] for _ in range(5)}) > 1


def test_a_change_of_language_keeps_the_question_and_its_marking():
    page = Driver("practice", TUMBLE).submit("answer", answer=4).send(action="language", lang="sv")
    assert "14 m" in page.text(".rr-situation")
    assert page.text(".rr-outcome") == "Rätt! Svaret är: 4."


@pytest.mark.parametrize(
    "query",
    [
        "topic=chess",
        "question=",
        "question=fall",
        "question=fall-x-1",
        "question=fall-row-x",
        "question=fall-row-1e99",
    ],
)
def test_a_bad_link_gets_a_message_and_a_question(query):
    page = Driver("practice", query)
    assert f"{query.split('=')[0]} must be" in page.problem
    assert page.text(".rr-asked")


@pytest.mark.parametrize(("seed", "shows_a_penalty"), [(1483, True), (6714, True), (1, False)])
def test_a_question_says_that_a_penalty_which_it_shows_is_left_out(seed, shows_a_penalty):
    page = Driver("practice", f"question=fire-flames-{seed}")
    assert ("Svår" in page.text(".rr-story")) == shows_a_penalty
    assert ("Leave out that the critical hit" in page.text(".rr-asked")) == shows_a_penalty
