"""The reverse question for a step, and two scenes side by side."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from rpgrules.core.language import Text, joined
from rpgrules.core.limits import Limit
from rpgrules.core.rule import main_key
from rpgrules.display import words as figures
from rpgrules.display.html import Content, tag
from rpgrules.display.tables import table
from rpgrules.planning.limits import asked_about, breakdown_limit, final_limit, own_limit, party_limit
from rpgrules.planning.party_odds import exposed
from rpgrules.planning.plan import Scene
from rpgrules.planning.scene_titles import scene_titles
from rpgrules.riket.pieces import words as verdict
from rpgrules.ui.controls import menu, number, refusal
from rpgrules.ui.plan import answer_words as words
from rpgrules.ui.plan.grid import why_absent
from rpgrules.ui.plan.outlook import Outlook, chance, expected, whole_outlook
from rpgrules.ui.plan.scene_words import HELP, SCENE
from rpgrules.ui.plan.state import CRACKS, IN_THE_END, PlanState
from rpgrules.ui.plan.summaries import help_summary, step_title, steps_summary
from rpgrules.ui.rules import reverse_words as reverse
from rpgrules.ui.rules.reverse import best_answer, limit_answer, question_of

_COMPARED = words.HEADLINES | words.LATER_HEADLINES


class QuestionsSection(PlanState):
    def reverse_question(self) -> Content:
        lang, steps = self.lang, self.scene.steps
        if not exposed(self.plan, self.scene):
            return refusal(words.NOBODY_EXPOSED, lang)
        position = min(self.chosen["step"], len(steps)) - 1
        titles = {str(other + 1): step_title(other, step, lang) for other, step in enumerate(steps)}
        levels = verdict.OR_WORSE | {IN_THE_END: figures.GRID[IN_THE_END], CRACKS: words.CRACKED_OR_DEAD}
        offered = {key: name(lang) for key, name in levels.items()}
        return (
            tag(
                "div.rr-fields",
                menu("step", words.ASK_STEP(lang), titles, str(position + 1)) if len(steps) > 1 else None,
                menu("risk_of", words.ASK_RISK_OF(lang), offered, self.chosen["risk_of"]),
                number("risk", reverse.AT_MOST(lang), self.chosen["risk"], lang, unit="%"),
            ),
            tag("p.rr-warning", words.DIES_LATER(lang, it=offered[IN_THE_END]))
            if self.chosen["risk_of"] == "dead"
            else None,
            [
                (tag("h3", question(lang)), self.patiently(answer), tag("p.rr-note", note(lang)))
                for question, answer, note in self._questions(position)
            ],
            self.told("ask"),
            tag("p.rr-note", words.ASK_PLAY(lang)),
        )

    def comparison(self) -> Content:
        lang, scenes = self.lang, self.plan.scenes
        hint = tag("p.rr-note", words.COMPARE_HINT(lang))
        others = {str(number): title for number, title in enumerate(scene_titles(self.plan), 1)}
        title = others.pop(str(self.position + 1))
        if not others:
            return hint
        picked = str(self.chosen["other"]) if str(self.chosen["other"]) in others else next(iter(others))
        other = scenes[int(picked) - 1]
        outlook, theirs = cast(Outlook, whole_outlook(self.plan, self.scene)), whole_outlook(self.plan, other)
        return (
            menu("other", words.COMPARE_WITH(lang, name=title), others, picked),
            refusal(theirs, lang)
            if isinstance(theirs, Text)
            else self._side_by_side(
                {title: self._column(self.scene, outlook), others[picked]: self._column(other, theirs)}
            ),
            hint,
        )

    def _questions(self, position: int) -> Iterator[tuple[Text, Callable[[], Content], Text]]:
        """The one that the menu asks, and then any that only this hazard has."""
        plan, scene, lang, level = self.plan, self.scene, self.lang, self.chosen["risk_of"]
        whole, most_risk = scene.steps[position], self.chosen["risk"] / 100
        step = asked_about(whole)
        name = f"limit.{position}.{'' if step is whole else '0.'}{main_key(step)}"

        def answer(limit: Callable[..., Limit], *asked: object) -> Callable[[], Content]:
            return lambda: limit_answer(step, limit(plan, scene, position, *asked), most_risk, lang, name)

        question = question_of(step)
        if level == IN_THE_END:
            yield question, answer(final_limit, most_risk), words.FINAL_KEY
        elif level == CRACKS:
            yield question, answer(breakdown_limit, most_risk), joined([words.ASK_KEY, words.CRACKED_KEY])
        else:
            yield question, answer(party_limit, level, most_risk), words.ASK_KEY
        for risk in (plan.book.chapter(whole.name).risks or {}).values():
            if risk.question and risk.note:
                best = partial(best_answer, step.replace(**vars(plan.rulings)), risk, most_risk, lang, name)
                yield risk.question, best if risk.aim else answer(own_limit, risk, most_risk), risk.note

    def _side_by_side(self, columns: dict[str, list[Content]]) -> Content:
        lang = self.lang
        titles = [
            *(title(lang) for title in (words.STEPS, HELP, *_COMPARED.values(), words.EXPECTED)),
            *(words.DIES(lang, name=member.name) for member in self.plan.party),
        ]
        rows = zip(titles, *columns.values(), strict=True)
        return tag("div.rr-compared", table([SCENE(lang), *columns], rows))

    def _column(self, scene: Scene, outlook: Outlook) -> list[Content]:
        lang = self.lang
        each = {member.name: outlook.each.get(member.name) for member in self.plan.party}
        return [
            steps_summary(scene, lang),
            help_summary(self.plan, scene, lang),
            *(outlook.shown(outlook.anyone, key, lang) for key in _COMPARED),
            expected(outlook.toll.expected, lang),
            *(
                chance(own["dead_in_the_end"], lang) if own else why_absent(self.plan, name)(lang)
                for name, own in each.items()
            ),
        ]
