"""What every panel of I Rikets Tjänst adds: Fokus and Stress."""

from contextlib import suppress
from typing import TypeVar

from rpgrules.core.cached_odds import odds_of
from rpgrules.core.chapter import Bars
from rpgrules.core.language import joined
from rpgrules.core.numbers import one_in, percent
from rpgrules.core.patience import OutOfTime
from rpgrules.display.elements import button, fold
from rpgrules.display.headlines import headline_boxes
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.tables import table
from rpgrules.errors import InputError
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.play import why_rows_fall_short
from rpgrules.riket.pieces.play_words import (
    BREAKDOWN,
    BREAKDOWN_ROWS,
    EACH_BREAKDOWN,
    KOMPLIKATION,
    MOMENTUM,
)
from rpgrules.ui.controls import choices, note
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.rules import play_words as words
from rpgrules.ui.rules.roller import strains_of
from rpgrules.ui.rules.rule_panel import RulePanel
from rpgrules.ui.words import CHANCE

R = TypeVar("R", bound=RiketRule)
_OFF, _SAME_SCENE = "off", "same_scene"
_USUAL_MOMENTUM = 3
"""That of an operation. It is what a page compares with until the visitor picks one."""


class PlayPanel(RulePanel[R]):
    _timeline_asked_for: R | None = None

    def rule_after(self, event: Event) -> R:
        """The one Momentum control also says whether Fokus is spent. Picking one starts a new scene."""
        if event.name != "momentum":
            return super().rule_after(event)
        if event.value == _OFF:
            return self.rule.replace(spend="never", momentum=1)
        if event.value == _SAME_SCENE:
            return self._with_best_play
        return self.rule.replace(spend="best", momentum=event.value, fokus=None)

    def last_resort(self) -> R:
        return self.rule.replace(
            **{"spend": "never"} if self.rule.strain == "ignored" else {"strain": "ignored"}
        )

    def catch_up(self) -> None:
        """The figures beside the Momentum control must not wait for the slow curves above them."""
        super().catch_up()
        if self.rule.has_choices:
            with suppress(InputError, OutOfTime), self._pace():
                odds_of(self.rule.replace(spend="never"))

    def part_chart(self, output: str = "", *, folded: bool = False) -> Parts:
        """Under best play each tick is solved anew, and with Stress played that would hold up every edit."""
        rule, lang = self.rule, self.lang
        is_slow = output == "timeline" and rule.has_choices and rule.strain == "played"
        if not is_slow or rule == self._timeline_asked_for:
            yield from super().part_chart(output, folded=folded)
            return
        offer = tag("p", words.SLOW_TIMELINE(lang)), button(words.DRAW_IT(lang), "draw_timeline")
        yield f"{'folded' if folded else 'figure'}-{output}", tag("div.rr-card", offer)

    def on_draw_timeline(self, event: Event) -> None:
        self._timeline_asked_for = self.rule

    def play_parts(self) -> Parts:
        yield from self.part_fokus()
        yield from self.part_stress()

    def part_fokus(self) -> Parts:
        rule, lang = self.rule, self.lang
        about = self._link_to("fokus", words.ABOUT_FOKUS(lang))
        if why_not := rule.why_no_fokus():
            yield "fokus", tag("p.rr-card.rr-no-fokus", why_not(lang), about)
            return
        is_on, who = rule.spend == "best", self.chapter.rolled_by
        options = {_OFF: words.OFF(lang)} | {str(n): str(n) for n in range(1, 6)}
        more = (self.control(key, compact=True) for key in self._more_on_fokus)
        told = joined([self._with_best_play.others_fokus(), words.IS_ON if is_on else words.IS_OFF])
        yield (
            "fokus",
            tag(
                "section.rr-card.rr-play",
                choices("momentum", MOMENTUM(lang), options, str(rule.momentum) if is_on else _OFF),
                tag("div", self.eventually("comparison", self._comparison)),
                tag(
                    "p.rr-note",
                    told(lang),
                    (" ", words.ROLLED_BY(lang, who=who)) if who else None,
                    about,
                ),
                self._own_fokus() if rule.fokus is not None else None,
                fold(words.MORE_FOKUS(lang), tag("div.rr-fields", more)) if is_on else None,
            ),
        )

    def part_stress(self) -> Parts:
        rule, lang, offered = self.rule, self.lang, self.chapter.stress
        if offered == "never" and rule.strain == "ignored":
            return
        is_shown = rule.counts_stress or offered == "always"
        aside = "" if rule.counts_stress else (words.STRESS_ASIDE if is_shown else words.STRESS_IS_OFF)(lang)
        yield (
            "stress",
            tag(
                "section.rr-card.rr-play",
                self.control("strain"),
                tag("div", self.eventually("strain", self._strain) if is_shown else None),
                tag("p.rr-note", aside, self._link_to("stress", words.ABOUT_STRESS(lang))),
            ),
        )

    @property
    def _more_on_fokus(self) -> list[str]:
        return ["stress_budget", "fokus", *self.chapter.with_fokus, "twelve_now"]

    @property
    def _with_best_play(self) -> R:
        rule = self.rule
        momentum = rule.momentum if rule.spend == "best" or rule.momentum > 1 else _USUAL_MOMENTUM
        return rule.replace(spend="best", momentum=momentum)

    def _comparison(self) -> Html:
        rule, lang, output = self.rule, self.lang, self.chapter.main_output
        asked = rule.replace(spend="never"), self._with_best_play
        # The page's own odds are worked out already.
        sides = [side if side == rule else side.enough_for(output) for side in asked]
        without, best = (dict(rule.headlines(odds_of(side))) for side in sides)
        best[KOMPLIKATION.name] = odds_of(sides[1])[KOMPLIKATION]
        rows = [(label, without.get(label, 0), chance) for label, chance in best.items()]
        paying = words.WITH_STRESS if rule.stress_budget else words.WITH_FOKUS
        return table(
            [
                CHANCE(lang),
                words.WITHOUT_FOKUS(lang),
                paying(lang, n=sides[1].fokus_at_start, stress=rule.stress_budget),
            ],
            (
                [label(lang), percent(plain, lang), tag("b", percent(spent, lang))]
                for label, plain, spent in rows
            ),
            numeric=True,
        )

    def _own_fokus(self) -> Html:
        rule, lang = self.rule, self.lang
        if rule.spend == "best":
            why, label, value = None, words.NEW_SCENE, str(rule.momentum)
        else:
            why, label, value = words.MOMENTUM_REFILLS, words.SAME_SCENE, _SAME_SCENE
        told = joined([words.OWN_FOKUS.fill(n=rule.fokus), why])
        return tag("p", told(lang), " ", button(label(lang), "set", value, data_name="momentum"))

    def _strain(self) -> Html:
        rule, lang = self.rule, self.lang
        odds = odds_of(rule if rule.counts_stress else rule.replace(strain="counted"))
        notes = (
            one_in(odds[BREAKDOWN], lang),
            words.FROM_STRESS(lang, n=rule.stress, limit=rule.stabilitet),
        )
        boxes = [
            (label(lang), figure, remark)
            for (label, figure), remark in zip(strains_of([odds], lang)[0].items(), notes, strict=True)
        ]
        rows = self.drawn.figure(Bars("cracks", EACH_BREAKDOWN, {row: odds[row] for row in BREAKDOWN_ROWS}))
        why = note([reason], lang) if (reason := why_rows_fall_short(odds)) else None
        return fragment(headline_boxes(boxes, "rr-aside"), why, fold(rows.title, self.draw(rows)))

    def _link_to(self, page: str, text: str) -> Content:
        link = tag("a", text, href=f"{page}.ipynb", data_like_menu=True)
        return None if self.chapter.page == page else (" ", link)
