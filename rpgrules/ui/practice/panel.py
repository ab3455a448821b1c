from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlencode

from rpgrules import scenario
from rpgrules.core.kinds import Choice
from rpgrules.core.language import name_of
from rpgrules.core.parameters import Parameter
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.telling import moment
from rpgrules.display.dice import dice, story
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.tables import listing_table
from rpgrules.engine.trace import Step
from rpgrules.errors import InputError
from rpgrules.ui import words as panel_words
from rpgrules.ui.contents import PAGES, SECTIONS
from rpgrules.ui.controls import form, menu, text_field
from rpgrules.ui.omen.play import CHOICES, OPTIONS
from rpgrules.ui.panel_base import Event, Panel, Parts
from rpgrules.ui.practice import words
from rpgrules.ui.practice.deck import CHAPTERS, TOPICS, Card, draw
from rpgrules.ui.practice.history import History
from rpgrules.ui.practice.score import Score
from rpgrules.ui.rules.links import as_link
from rpgrules.ui.rules.roller import LINK_KEYS, copy_link_button
from rpgrules.ui.stored.storage import restored

MIXED = "mixed"
TOPIC = Parameter("topic", Choice((MIXED, *TOPICS)), MIXED)
SCORE_KEY = "rpgrules.practice"
HISTORY_KEY = "rpgrules.practice.history"


class PracticePanel(Panel):
    stores = (SCORE_KEY, HISTORY_KEY)

    def __init__(self, name: str, book: Rulebook) -> None:
        super().__init__(name, book)
        self.score, self.history = Score(), History()
        self.open_link({})

    def open_link(self, link: Mapping[str, str]) -> None:
        self.topic, card = MIXED, None
        try:
            self.topic = TOPIC.read(link.get("topic", MIXED))
            card = Card.read(link["question"]) if "question" in link else None
        except InputError as error:
            self.problems.append(panel_words.BAD_LINK.fill(problem=error.message))
        self._deal(card or draw(None if self.topic == MIXED else self.topic))
        # A first view is shared among visitors, so a question that chance picked waits for the browser.
        self._is_face_up = card is not None

    def link(self) -> dict[str, str]:
        return ({} if self.topic == MIXED else {"topic": self.topic}) | {"question": str(self.card)}

    def restore(self, stored: Mapping[str, str | None]) -> None:
        self.score = Score.read(stored[SCORE_KEY])
        self.history = restored(self, stored, HISTORY_KEY, History.read) or History()
        self._is_face_up = True

    def waits_for_browser(self) -> bool:
        return not self._is_face_up

    def on_set(self, event: Event) -> None:
        self.topic = TOPIC.read(event.value)
        self._draw()

    def on_answer(self, event: Event) -> None:
        # An answer given to the first view must not be marked against a question dealt since.
        if self.reply is None and event.fields.get("question", event.name) in ("", str(self.card)):
            reply = self.question.read(event.fields.get("answer", event.value))
            score = self.score.after(reply == self.question.answer)
            self._keep(score, self.history.with_answer(str(self.card), str(reply)))
            self.focus("[data-action=next]" if self._is_hit else ".rr-outcome")

    def on_next(self, event: Event) -> None:
        self._draw()
        self.focus(".rr-situation")

    def on_reset(self, event: Event) -> None:
        if self.score.answered:
            self._keep(Score(), replace(self.history, before_reset=self.score))
            self.focus("[data-action=next]")

    def on_undo_reset(self, event: Event) -> None:
        self._keep(self.history.before_reset.followed_by(self.score), History(self.history.answers))
        self.focus("[data-action=next]")

    def parts(self) -> Parts:
        lang, question = self.lang, self.question
        topics = {MIXED: words.MIXED(lang)} | {topic: PAGES[topic](lang) for topic in TOPICS}
        yield (
            "topic",
            tag("div.rr-practice-bar", menu("topic", words.TOPIC(lang), topics, self.topic), self._score()),
        )
        if not self._is_face_up:
            yield "question", tag("section.rr-card.rr-question", tag("p.rr-shuffling", words.SHUFFLING(lang)))
            return
        game = next(section.title for section in SECTIONS.values() if self.card.topic in section.pages)
        yield (
            "question",
            tag(
                "section.rr-card.rr-question",
                tag("h2", PAGES[self.card.topic](lang), " ", tag("small", game(lang))),
                tag("p.rr-situation", question.situation(lang), tabindex=-1),
                tag("ul.rr-given", [tag("li", fact(lang)) for fact in question.given])
                if question.given
                else None,
                story(question.told, lang) if question.told else None,
                map(self._bare_dice, question.thrown),
                self._table(),
                tag("p.rr-asked", question.ask(lang)),
                self._ways_to_answer() if self.reply is None else None,
                self._marking(),
                None if self.reply is None else self._explanation(),
                self._buttons(),
            ),
        )

    @property
    def reply(self) -> int | str | None:
        with suppress(KeyError, InputError):
            return self.question.read(self.history.answers[str(self.card)])
        return None

    @property
    def _is_hit(self) -> bool:
        return self.reply == self.question.answer

    def _deal(self, card: Card) -> None:
        self.card, self.question = card, card.question()

    def _draw(self) -> None:
        self._deal(draw(None if self.topic == MIXED else self.topic, self.card))

    def _keep(self, score: Score, history: History) -> None:
        self.score, self.history = score, history
        self.store(SCORE_KEY, str(score))
        self.store(HISTORY_KEY, str(history))

    def _score(self) -> Html:
        lang, score = self.lang, self.score
        return tag(
            "p.rr-score",
            tag("b", words.SCORE(lang, right=score.right, answered=score.answered)),
            tag("span", words.STREAK(lang, streak=score.streak)) if score.streak > 1 else None,
        )

    def _bare_dice(self, step: Step) -> Html:
        lang = self.lang
        when = f"{moment(step.time)(lang)}: " if step.time else ""
        count = tag("span.rr-count", f"{len(step.faces)}T{step.sides}")
        title = tag("div", tag("b", when, name_of(step.label)(lang)), " ", count)
        return tag("div.rr-thrown", title, dice(step, lang, marked=False))

    def _table(self) -> Content:
        """What a player would look up, and not be expected to know by heart."""
        chapter = CHAPTERS[self.card.topic]
        if not chapter.looked_up:
            return None
        asked_about = self.question.link.get("rule") == chapter.name
        listing = chapter.table(self._rule() if asked_about else chapter.example)
        return listing and fold(words.LOOK_UP(self.lang), listing_table(listing, self.lang))

    def _ways_to_answer(self) -> Html:
        lang, options = self.lang, self.question.options
        if options:
            buttons = [
                button(name(lang), "answer", option, data_name=self.card) for option, name in options.items()
            ]
            return tag("div.rr-options", buttons, role="group", aria_label=words.YOUR_ANSWER(lang))
        field = text_field("answer", words.YOUR_ANSWER(lang), inputmode="numeric", data_turn=self.card)
        asked = tag("input", type="hidden", name="question", value=self.card)
        return form("answer", field, asked, submit=words.CHECK(lang))

    def _marking(self) -> Html:
        """Empty until there is an answer, since screen readers only announce a region that was there."""
        question, reply = self.question, self.reply
        if reply is None:
            return tag("p.rr-outcome", role="status")
        hit = self._is_hit
        said = (words.HIT if hit else words.MISS)(
            self.lang, given=question.name(reply), answer=question.name(question.answer)
        )
        return tag("p.rr-outcome", said, role="status", tabindex=-1, data_marked="hit" if hit else "miss")

    def _buttons(self) -> Html:
        lang, answered, was_reset = self.lang, self.reply is not None, self.history.before_reset.answered
        return tag(
            "div.rr-buttons",
            button((words.NEXT if answered else words.SKIP)(lang), "next", primary=answered),
            copy_link_button(words.COPY_QUESTION(lang), lang),
            # The spent button keeps its place, so that a second tap does not land on its undo.
            button(words.RESET(lang), "reset", disabled=not self.score.answered)
            if self.score.answered or was_reset
            else None,
            button(words.UNDO_RESET(lang), "undo_reset") if was_reset else None,
        )

    def _explanation(self) -> Html:
        lang, question, page = self.lang, self.question, self.card.topic
        query = self._query()
        explanation = fragment(
            tag("p.rr-why", question.why(lang)),
            story(question.solution, lang) if question.solution else None,
            tag(
                "p.rr-see-rule",
                tag(
                    "a",
                    (words.SEE_SITUATION if query else words.SEE_RULE)(lang),
                    href=f"{page}.ipynb?{query}",
                ),
            ),
        )
        return fold(words.WHY(lang), explanation) if self._is_hit else explanation

    def _query(self) -> str:
        link = self.question.link
        # A success roll's page stops at each choice, unless the link says what was chosen.
        choices = {
            choice.key: chosen
            for policy, choice in CHOICES.items()
            if link and (chosen := getattr(self._rule(), policy, "")) in OPTIONS
        }
        # The damage panel is the second one on its page.
        prefix = "damage." if (self.card.topic, link.get("rule")) == ("basics", "damage") else ""
        return urlencode({prefix + key: value for key, value in as_link({**link, **choices}).items()})

    def _rule(self) -> Rule:
        return scenario({key: value for key, value in self.question.link.items() if key not in LINK_KEYS})
