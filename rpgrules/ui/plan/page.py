"""The order of the planning page, and where each control's change goes."""

from collections.abc import Callable, Mapping, Sequence

from rpgrules.core.language import Text
from rpgrules.display.elements import fold
from rpgrules.display.html import Content, Html, fragment
from rpgrules.display.settings import rulings_heading
from rpgrules.ui.controls import pending
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.plan import answer_words as words
from rpgrules.ui.plan.advice import AdviceSection
from rpgrules.ui.plan.aftermath import AftermathSection
from rpgrules.ui.plan.editor import EditorSection
from rpgrules.ui.plan.files import FileSection
from rpgrules.ui.plan.party import PartySection
from rpgrules.ui.plan.questions import QuestionsSection
from rpgrules.ui.plan.roll import RollSection
from rpgrules.ui.plan.scenes import ScenesSection
from rpgrules.ui.plan.set_aside import SetAsideSection


class PlanPanel(
    RollSection,
    PartySection,
    ScenesSection,
    EditorSection,
    AftermathSection,
    AdviceSection,
    QuestionsSection,
    FileSection,
    SetAsideSection,
):
    stores = tuple(
        dict.fromkeys(
            [*RollSection.stores, *PartySection.stores, *FileSection.stores, *SetAsideSection.stores]
        )
    )

    def shown_stores(self) -> Sequence[str]:
        return (*RollSection.stores, *PartySection.stores)

    def subjects(self) -> Mapping[str, str]:
        """By number and not by name, so that an edit can follow a change of name without waiting for it."""
        scenes, names = self.plan.scenes, [member.name for member in self.plan.party]
        scene = f"scene {self.position + 1}/{len(scenes)}"
        member = names.index(self.edited) + 1 if self.edited in names else 0
        return {
            "scene": scene,
            "steps": f"{scene} with {len(self.scene.steps) if scenes else 0}",
            "member": f"member {member}/{len(names)}",
            "roll": self.roll_subject,
        }

    def on_set(self, event: Event) -> None:
        """A control that edits the plan is named like `scene.kit`. The others are options."""
        setters = {
            "character": self.set_character,
            "likely": self.set_likely,
            "scene": self.set_scene,
            "cast": self.set_cast,
            "step": self.set_step,
            "limit": self.use_limit,
            "ruling": self.set_ruling,
        }
        target, _, key = event.name.partition(".")
        if key and target in setters:
            setters[target](key, event.value)
        elif event.name == "scene":
            self.show_scene(event.value)
        else:
            self.choose(event.name, event.value)

    def parts(self) -> Parts:
        """Plain figures are worked out first, and of the rest those of the scene in view."""
        for scene in (*self.plan.scenes[self.position :], *self.plan.scenes[: self.position]):
            self.outlook(scene)
        chosen = list(self._scene_parts()) if self.plan.scenes else []
        yield "grid", fragment(self.set_aside_offer(), self.roll_under_way(), self.overview())
        yield from chosen
        yield "more", self.more_scenes()
        yield "party", self.party()
        yield "files", self.files()
        yield "sheet", self.sheet()

    def _scene_parts(self) -> Parts:
        outlook = self.filled_in(self.scene)
        yield "scene", fragment(self.headline(outlook), self.own_versions_note())
        yield "editor", self.editor(outlook)
        if isinstance(outlook, Text) or (outlook and not outlook.each):
            if isinstance(outlook, Text):
                # A scene that is too much for the odds can still be played.
                yield self._play_fold()
            elif "play" in self.news:
                # A roll that left nobody alive is told of, and can be undone, like any other.
                yield "play", self.told("play")
            yield self._rulings_fold()
            return
        yield "aftermath", self.aftermath(outlook) if outlook else pending(self.lang)
        yield "survival", self.survival_chart()
        # The healing times can be slow, and must not hold up what the visitor has opened.
        folds = list(self._folds())
        yield "recovery", self.recovery()
        yield from folds

    def _play_fold(self) -> tuple[str, Html]:
        return "play", self._costly("play", words.PLAY(self.lang), self.scene_roll, self.roll_buttons)

    def _folds(self) -> Parts:
        yield self._play_fold()
        yield "explained", self._costly("explained", words.EXPLAINED(self.lang), self.explanation)
        yield "advice", self._costly("advice", words.ADVICE(self.lang), self.advice, self.fokus_advice)
        if self.scene.steps:
            yield "ask", self._costly("ask", words.ASK(self.lang), self.reverse_question)
        yield "compare", self._costly("compare", words.COMPARE(self.lang), self.comparison)
        yield self._rulings_fold(self.ruling_effects)

    def _rulings_fold(self, *effects: Callable[[], Content]) -> tuple[str, Html]:
        heading = rulings_heading(words.RULINGS, self.plan.rulings, self.plan.rulings.parameters, self.lang)
        return "rulings", self._costly("rulings", heading, *effects, self.ruling_switches)

    def _costly(self, name: str, title: Content, *answers: Callable[[], Content]) -> Html:
        """A fold whose content is worked out only while it is open."""
        opened = self.chosen[name]
        return fold(title, [*map(self.patiently, answers)] if opened else None, name=name, opened=opened)
