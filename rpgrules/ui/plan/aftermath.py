"""The chosen scene's headline, who lives in the end, and why the medic may not help."""

from collections.abc import Iterator

from rpgrules.core.language import Language, Text, joined, verbatim
from rpgrules.core.numbers import chance_phrase, complement, percent
from rpgrules.core.rule import explanation
from rpgrules.display import plots
from rpgrules.display import words as figures
from rpgrules.display.elements import button
from rpgrules.display.figure import Figure, Mark
from rpgrules.display.headlines import headline_boxes, headlines
from rpgrules.display.homebrew import homebrew_note
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.tables import table
from rpgrules.engine.outputs import without_overshoot
from rpgrules.planning.advice import DOCTOR, deaths_with_doctor
from rpgrules.planning.afterwards import Recovery, doubt_of_help, expected_help, recovery_after
from rpgrules.planning.medic import (
    antidote_can_matter,
    chance_of_no_help,
    in_danger_from,
    who_presses,
)
from rpgrules.planning.ordeal import on_their_feet, ordeal_of, steps_for
from rpgrules.planning.party_odds import (
    at_risk,
    deaths_by_help,
    medic_fares,
    rows_of,
    without_dead_medic,
)
from rpgrules.planning.ready_made import likely_medic
from rpgrules.planning.scene_titles import scene_titles
from rpgrules.planning.words import IF_MEDIC_FALLS
from rpgrules.riket.aftermath.words import explain_care
from rpgrules.riket.character.character import CARE_POOLS, hindered_by_wounds
from rpgrules.riket.pieces.play_words import MOMENTUM, STRAIN_TOLD
from rpgrules.riket.pieces.steps import care_of
from rpgrules.ui.controls import menu, refusal
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import answer_words as words
from rpgrules.ui.plan.outlook import Outlook, chance, expected, unless_refused
from rpgrules.ui.plan.scene_words import CHOSEN, SWITCH
from rpgrules.ui.plan.state import PlanState, free_name, heading, with_medic
from rpgrules.ui.plan.summaries import step_title, why_no_help
from rpgrules.ui.words import CHARACTER, SEE_AFTERMATH

# Close together at first, where heavy bleeding decides.
_MINUTES = (0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 120, 240, 480, 960)
_SHOWN_AT_LEAST = 21


class AftermathSection(PlanState):
    def on_appoint_medic(self, event: Event) -> None:
        self.change(with_medic(self.plan, event.value))
        self.focus("[name='scene.medic']")

    def headline(self, outlook: Outlook | Text | None) -> Html:
        lang = self.lang
        scenes = {str(number): title for number, title in enumerate(scene_titles(self.plan), 1)}
        title = tag(
            "div.rr-chosen",
            tag("div", tag("p.rr-moment", CHOSEN(lang)), heading(scenes[str(self.position + 1)])),
            menu("scene", SWITCH(lang), scenes, str(self.position + 1)) if len(scenes) > 1 else None,
        )
        if outlook is None:
            return fragment(
                title, headline_boxes((label(lang), "…", "") for label in words.HEADLINES.values())
            )
        if isinstance(outlook, Text):
            can_be_rolled = tag("p", words.CAN_BE_ROLLED(lang))
            return fragment(title, refusal(outlook, lang), self._beside_momentum(can_be_rolled))
        if not outlook.each:
            nobody = words.NOBODY_EXPOSED if self.scene.steps else words.NOBODY_IN_DANGER
            return fragment(title, refusal(nobody, lang))
        return fragment(
            title,
            headlines([(label, outlook.anyone[key]) for key, label in words.HEADLINES.items()], lang),
            self._with_play(outlook),
            homebrew_note(rows_of(self.plan, self.scene), lang),
            (tag("p.rr-warning", caution(lang)) for caution in outlook.cautions.values()),
            self._bleeding_warning(bleeds) if (bleeds := outlook.anyone["bleeding"]) else None,
        )

    def _bleeding_warning(self, bleeds: float) -> Html:
        risk = words.BLEEDING.fill(chance=chance_phrase(bleeds, self.lang))
        heavy = words.HEAVY_BLEEDING if self._may_bleed_heavily else None
        return tag("p.rr-warning", joined([risk, heavy])(self.lang))

    @property
    def _may_bleed_heavily(self) -> bool:
        plan, scene = self.plan, self.scene
        return any(ordeal_of(plan, scene, member).may_bleed_heavily for member in at_risk(plan, scene))

    def _with_play(self, outlook: Outlook) -> Content:
        lang = self.lang
        chances = (
            tag("p", tag("span", label(lang), ": "), tag("b", outlook.shown(outlook.anyone, key, lang)))
            for key, label in words.LATER_HEADLINES.items()
        )
        return self._beside_momentum(chances), [
            refusal(words.LEFT_OUT.fill(figure=figures.GRID[key], why=why), lang)
            for key, why in outlook.left_out.items()
        ]

    def _beside_momentum(self, content: Content) -> Html:
        levels = {n: n for n in "12345"}
        momentum = menu("scene.momentum", MOMENTUM(self.lang), levels, str(self.scene.momentum))
        return tag("div.rr-with-play", momentum, content, data_about=self.subjects()["scene"])

    def explanation(self) -> Content:
        """For each character, how the scene becomes dice."""
        plan, scene, lang, told = self.plan, self.scene, self.lang, []
        for member in at_risk(plan, scene):
            ordeal = expected_help(plan, scene, member).given_to(ordeal_of(plan, scene, member, "best"))
            steps = (
                joined(
                    [
                        verbatim(step_title(position, scene.steps[position], lang)),
                        explanation(ordeal.step(n)),
                    ],
                    ": ",
                )
                for n, position in enumerate(steps_for(plan, scene, member))
            )
            # A kit helps those whom its owner treats.
            own = [m for m in ordeal.in_force if member.name == scene.medic or m.roll not in CARE_POOLS]
            play = [
                *(modifier.explain() for modifier in own),
                words.STRESS_SO_FAR.fill(
                    stress=member.stress, first=member.stabilitet, second=2 * member.stabilitet
                ),
                STRAIN_TOLD.get(ordeal.strain),
                words.STARTS_WITH.fill(fokus=ordeal.fokus),
                words.COVERED if ordeal.faltmassig > member.faltmassig else None,
                words.IS_INSPIRED if ordeal.inspired else None,
            ]
            lines = (tag("li", line(lang)) for line in (*steps, explain_care(ordeal), joined(play)))
            told.append(tag("div.rr-explained", tag("h3", member.name), tag("ul", lines)))
        return told, tag("p.rr-note", words.BEST_PLAY(lang))

    def aftermath(self, outlook: Outlook) -> Html:
        lang, candidate = self.lang, not self.scene.medic and likely_medic(on_their_feet(self.plan))
        rows = [
            [name, chance(chances["bleeding"], lang), chance(complement(chances["dead_in_the_end"]), lang)]
            for name, chances in outlook.each.items()
        ]
        rows.append([words.EVERYONE(lang), "", chance(complement(outlook.toll.anyone), lang)])
        header = [CHARACTER(lang), figures.GRID["bleeding"](lang), words.LIVES(lang)]
        return tag(
            "section.rr-aftermath",
            tag("h3", SEE_AFTERMATH(lang)),
            table(header, rows, current=len(rows) - 1, numeric=True),
            tag("p", f"{words.EXPECTED(lang)}: ", tag("b", expected(outlook.toll.expected, lang))),
            tag("p.rr-medic", " ".join(remark(lang) for remark in self._remarks(outlook))),
            button(words.MAKE_MEDIC(lang, name=candidate), "appoint_medic", candidate) if candidate else None,
        )

    def recovery(self) -> Html:
        lang = self.lang
        note = tag("p.rr-note", words.HEALS[self.scene.care](lang), " ", figures.RECOVERY_KEY(lang))
        days = tag("div", self.patiently(self._recoveries))
        return tag("section.rr-recovery", tag("h3", words.WHEN_FIT(lang)), days, note)

    def _recoveries(self) -> Content:
        """One whose healing is too much to work out does not hide the others'."""
        plan, scene, lang = self.plan, self.scene, self.lang
        found = {one.name: unless_refused(recovery_after, plan, scene, one) for one in at_risk(plan, scene)}
        header = [title(lang) for title in (CHARACTER, *words.RECOVERY_COLUMNS)]
        rows = [
            [name, *_recovery_cells(fit, lang)] for name, fit in found.items() if not isinstance(fit, Text)
        ]
        refused = [refusal(why, lang) for why in found.values() if isinstance(why, Text)]
        return (table(header, rows, numeric=True), self._if_medic_falls()) if rows else None, refused

    def _if_medic_falls(self) -> Content:
        if not (down := doubt_of_help(self.plan, self.scene)):
            return None
        risk = percent(down, self.lang)
        return tag("p.rr-medic", IF_MEDIC_FALLS(self.lang, name=self.scene.medic, risk=risk))

    def survival_chart(self) -> Html:
        return self.patiently(lambda: self.draw(self._survival()))

    def _remarks(self, outlook: Outlook) -> Iterator[Text]:
        scene = self.scene
        for member, wound in in_danger_from(self.plan):
            if care := care_of(wound):
                yield words.OWN_CARE.fill(name=member.name, wound=wound.name, care=care)
        yield from self.plan.wounds_without_table()
        yield from self._medic_remarks()
        if scene.medic in outlook.each:
            yield (words.SAFE_BUT_HURT if scene.medic_safe else words.NOT_THEMSELF).fill(name=scene.medic)
        if outlook.anyone["bleeding"] and self._may_bleed_heavily:
            yield words.PRESSURE[who_presses(without_dead_medic(self.plan, scene))]

    def _medic_remarks(self) -> Iterator[Text]:
        scene = self.scene
        if why_not := why_no_help(self.plan, scene):
            yield why_not
        elif medic := self.plan.member(scene.medic):
            cases = medic_fares(self.plan, scene)
            down = chance_of_no_help(cases)
            later = sum(case.chance for help, case in cases.items() if help.medic_down_at)
            for remark, risk in ((words.MEDIC_AT_RISK, down), (words.MEDIC_BLEEDS, later)):
                if risk:
                    yield remark.fill(name=medic.name, chance=percent(without_overshoot(risk), self.lang))
            if not medic.medical_expertise:
                yield words.NO_EXPERTISE.fill(name=medic.name)
            if wounds := dict.fromkeys(wound.name for wound in hindered_by_wounds(medic, self.plan.book)):
                yield words.MEDIC_HINDERED.fill(name=medic.name, wounds=joined(wounds, " · "))
            if antidote_can_matter(self.plan, scene) and not scene.antidote:
                yield words.NO_ANTIDOTE

    def _survival(self) -> Figure:
        """With no medic the lines would be flat, so they show what an outside doctor could do."""
        scene, lang = without_dead_medic(self.plan, self.scene), self.lang
        marked = {scene.hospital, scene.help_after} if scene.medic else {scene.hospital}
        minutes = sorted({minute for minute in _MINUTES if minute < max(*marked, _SHOWN_AT_LEAST)} | marked)
        if scene.medic:
            dead = deaths_by_help(self.plan, scene, minutes)
        else:
            dead = deaths_with_doctor(self.plan, scene.replace(antidote=False), minutes)
        each = {name: [complement(at.each[name]) for at in dead] for name in dead[0].each}
        everyone = {free_name(words.EVERYONE(lang), each): [complement(at.anyone) for at in dead]}
        plot = plots.lines(words.MINUTES(lang), minutes, everyone | each, lang)
        if scene.medic:
            return Figure("survival", words.SURVIVAL(lang), plot, [Mark(scene.help_after, figures.NOW(lang))])
        return Figure("survival", words.SURVIVAL_WITH_DOCTOR(lang), plot, note=DOCTOR_NOTE(lang))


def _recovery_cells(fit: Recovery | None, lang: Language) -> list[str]:
    return (
        [str(fit.median_days), str(fit.days_at_most), percent(fit.permanent_loss, lang)] if fit else ["–"] * 3
    )


DOCTOR_NOTE = words.DOCTOR.fill(analys=DOCTOR.analys, sinnen=DOCTOR.sinnen, smidighet=DOCTOR.smidighet)
