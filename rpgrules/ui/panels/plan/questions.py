"""The reverse question for a step, and two scenes side by side."""

from rpgrules.planning.final_limits import ANSWERED_FOR, final_limit
from rpgrules.planning.limits import MAIN_KEY, party_limit
from rpgrules.planning.plan import Scene
from rpgrules.riket.sedative import Sedative
from rpgrules.text import Text, figures, reverse, verdict
from rpgrules.text import plan_answers as words
from rpgrules.text.plan_scenes import HELP, NOT_IN_SCENE, SCENE
from rpgrules.ui.controls import menu, number
from rpgrules.ui.html import Content, tag
from rpgrules.ui.panels.plan.outlook import Outlook, chance, expected, outlook_of, refusal, unless_refused
from rpgrules.ui.panels.plan.state import IN_THE_END, PlanState
from rpgrules.ui.panels.plan.summaries import help_summary, step_title, steps_summary
from rpgrules.ui.reverse import dose_answer, limit_answer
from rpgrules.ui.tables import table


class QuestionsSection(PlanState):
    def reverse_question(self) -> Content:
        lang, steps = self.lang, self.scene.steps
        position = min(self.chosen["step"], len(steps)) - 1
        titles = {str(other + 1): step_title(other, step, lang) for other, step in enumerate(steps)}
        step, levels = steps[position], dict(verdict.OR_WORSE)
        if step.name in ANSWERED_FOR:
            levels[IN_THE_END] = figures.GRID[IN_THE_END]
        level = self.chosen["risk_of"] if self.chosen["risk_of"] in levels else "dead"
        offered = {key: name(lang) for key, name in levels.items()}
        is_dose = isinstance(step, Sedative)
        note = words.DOSE_KEY if is_dose else words.FINAL_KEY if level == IN_THE_END else words.ASK_KEY
        return (
            tag(
                "div.rr-fields",
                menu("step", words.ASK_STEP(lang), titles, str(position + 1)) if len(steps) > 1 else None,
                None if is_dose else menu("risk_of", words.ASK_RISK_OF(lang), offered, level),
                number("risk", reverse.AT_MOST(lang), self.chosen["risk"], lang, unit="%"),
            ),
            tag("h3", reverse.QUESTIONS[step.name](lang)),
            unless_refused(lambda: self._limit(position, level), lang),
            tag("p.rr-note", note(lang)),
        )

    def comparison(self, outlook: Outlook) -> Content:
        lang, scenes = self.lang, self.plan.scenes
        hint = tag("p.rr-note", words.COMPARE_HINT(lang))
        others = {str(number): s.name for number, s in enumerate(scenes, 1) if number != self.position + 1}
        if not others:
            return hint
        picked = str(self.chosen["other"]) if str(self.chosen["other"]) in others else next(iter(others))
        other = scenes[int(picked) - 1]
        theirs = outlook_of(self.plan, other)
        return (
            menu("other", words.COMPARE_WITH(lang, name=self.scene.name), others, picked),
            refusal(theirs, lang) if isinstance(theirs, Text) else self._side_by_side(outlook, other, theirs),
            hint,
        )

    def _limit(self, position: int, level: str) -> Content:
        plan, step, most_risk = self.plan, self.scene.steps[position], self.chosen["risk"] / 100
        name = f"step.{position}.{MAIN_KEY[step.name]}"
        if isinstance(step, Sedative):
            return dose_answer(step.replace(**vars(plan.rulings)), most_risk, self.lang, name)
        if level == IN_THE_END:
            limit = final_limit(plan, self.scene, position, most_risk, self.progress)
        else:
            limit = party_limit(plan, self.scene, position, level, most_risk, self.progress)
        return limit_answer(step, limit, self.lang, name)

    def _side_by_side(self, ours: Outlook, other: Scene, theirs: Outlook) -> Content:
        lang = self.lang
        titles = [
            *(title(lang) for title in (words.STEPS, HELP, *words.HEADLINES.values(), words.EXPECTED)),
            *(words.DIES(lang, name=member.name) for member in self.plan.party),
        ]
        rows = zip(titles, self._column(self.scene, ours), self._column(other, theirs), strict=True)
        return tag("div.rr-compared", table([SCENE(lang), self.scene.name, other.name], rows))

    def _column(self, scene: Scene, outlook: Outlook) -> list[Content]:
        lang = self.lang
        each = [outlook.each.get(member.name) for member in self.plan.party]
        return [
            steps_summary(scene, lang),
            help_summary(scene, lang),
            *(chance(outlook.anyone[key], lang) for key in words.HEADLINES),
            expected(outlook.toll.expected, lang),
            *(chance(own["dead_in_the_end"], lang) if own else NOT_IN_SCENE(lang) for own in each),
        ]
