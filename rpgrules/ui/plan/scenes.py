"""The list of scenes: choosing, adding, copying and removing them."""

from collections.abc import Container, Mapping
from functools import partial
from typing import cast

from rpgrules.core.errors import within
from rpgrules.core.kinds import check_key
from rpgrules.core.language import Language, Text, name_of
from rpgrules.core.numbers import percent
from rpgrules.core.tables import RowsInUse
from rpgrules.display import words as figures
from rpgrules.display.elements import button, fold
from rpgrules.display.headlines import headlines
from rpgrules.display.homebrew import homebrew_names
from rpgrules.display.html import Html, fragment, tag
from rpgrules.errors import InputError
from rpgrules.planning.following import following, homebrew_against
from rpgrules.planning.party_odds import rows_of
from rpgrules.planning.plan import MOST_SCENES, Plan, Scene
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.planning.ready_made import (
    best_medic,
    is_of_help,
    new_scene,
    new_steps,
    ready_made,
    without_examples,
)
from rpgrules.riket.aftermath.words import NAME as AFTERMATH
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces.hazard import CARRIED, NOT_FOR_A_STEP, Hazard
from rpgrules.riket.pieces.rulings import Rulings
from rpgrules.ui.controls import refusal
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as plan_party
from rpgrules.ui.plan import scene_words as words
from rpgrules.ui.plan.answer_words import HEADLINES
from rpgrules.ui.plan.grid import PLAIN_ROWS, grid
from rpgrules.ui.plan.outlook import Chances, Outlook, outlook_of
from rpgrules.ui.plan.state import OPTIONS, PlanState, free_name, heading
from rpgrules.ui.plan.summaries import character_summary, step_summary, steps_summary
from rpgrules.ui.rules.links import as_link
from rpgrules.ui.stored.homebrew import LINK_KEY
from rpgrules.ui.words import BAD_LINK

_HELP_AT_HAND = ("kit", "antidote", "hospital", "care")
"""What a new aftermath takes from the open scene, which it most often follows."""


class ScenesSection(PlanState):
    linked_step: Hazard | None = None
    """A hazard that a link brought from its own page. It joins the plan only when the visitor says so."""
    linked_hazard: Hazard | None = None
    """The same, with the character and the rulings that it had there."""
    linked_member = ""

    def open_link(self, link: Mapping[str, str]) -> None:
        settings = {key: value for key, value in link.items() if key not in OPTIONS} if "rule" in link else {}
        super().open_link({key: value for key, value in link.items() if key not in settings})
        self.linked_step = self.linked_hazard = None
        self.linked_member = settings.pop("character", "")
        settings.pop(LINK_KEY, None)
        if settings:
            try:
                step = self.book.scenario(
                    {key: settings[key] for key in settings if key not in NOT_FOR_A_STEP}
                )
                if not self.lacks_homebrew(link, step):
                    (self.linked_step,) = Scene(name=step.name, steps=[cast(Hazard, step)]).steps
                    self.linked_hazard = cast(Hazard, self.book.scenario(settings))
            except InputError as error:
                if not self.lacks_homebrew(link, None):
                    self.problems.append(BAD_LINK.fill(problem=error.message))

    def link(self) -> dict[str, str]:
        if not self.linked_step:
            return super().link()
        member = {"character": self.linked_member} if self.linked_member else {}
        return (
            as_link((self.linked_hazard or self.linked_step).to_dict())
            | self.homebrew_link(self.linked_step)
            | member
            | super().link()
        )

    def on_add_linked(self, event: Event) -> None:
        if self.linked_step:
            self._insert(self._linked_scene(self.linked_step), len(self.plan.scenes))
            self.linked_step = None
            self.focus("[data-part=scene] h2")

    def on_show_scene(self, event: Event) -> None:
        self.show_scene(event.value)
        self.focus("[data-part=scene] h2")

    def on_add_ready_made(self, event: Event) -> None:
        check_key(event.value, offered := ready_made(self.plan, self.lang))
        self._insert(offered[event.value], len(self.plan.scenes))
        self.focus("[data-part=scene] h2")

    def on_new_scene(self, event: Event) -> None:
        scene = new_scene(words.NEW_SCENE(self.lang), [new_steps(self.plan.book)["fall"]], self.plan.party)
        self._insert(scene, len(self.plan.scenes))
        self.focus("[name='scene.name']")

    def on_aftermath(self, event: Event) -> None:
        """Opens the scene that has no hazard, and adds it if there is none."""
        scenes = self.plan.scenes
        if number := next((number for number, scene in enumerate(scenes, 1) if not scene.steps), 0):
            self.show_scene(number)
            medic, best = self.scene.medic, best_medic(self.plan)
            if medic and is_of_help(self.plan, best) > is_of_help(self.plan, medic):
                self.edit_scene(medic=best)
        else:
            scene = new_scene(AFTERMATH.name(self.lang), (), self.plan.party)
            at_hand = {key: getattr(self.scene, key) for key in _HELP_AT_HAND} if scenes else {}
            news = {"play": words.HELP_TAKEN_FROM.fill(name=self.scene.name)} if scenes else {}
            self._insert(scene.replace(medic=best_medic(self.plan), **at_hand), len(scenes))
            self.news |= news
        self.chosen["play"] = True
        self.focus("[data-part=play] summary")
        self.reveal("[data-part=play]")

    def on_duplicate_scene(self, event: Event) -> None:
        original = self.position
        self._insert(self.scene, original + 1)
        self.chosen["other"] = original + 1
        self.focus("[name='scene.name']")

    def on_remove_scene(self, event: Event) -> None:
        news, scenes = plan_party.REMOVED.fill(name=self.scene.name), list(self.plan.scenes)
        del scenes[self.position]
        self.change(self.plan.replace(scenes=scenes), grid=news)
        self.focus("[data-part=grid] [data-action=undo]")

    def on_remove_examples(self, event: Event) -> None:
        self.change(without_examples(self.plan), grid=words.EXAMPLES_REMOVED)
        self.focus("[data-part=grid] [data-action=undo]")

    def overview(self) -> Html:
        plan, lang = self.plan, self.lang
        example = tag(
            "p.rr-news",
            tag("span", plan_party.EXAMPLE_PARTY(lang)),
            button(plan_party.USE_YOUR_OWN(lang), "show_party"),
        )
        key = " ".join(note(lang) for note in (words.GRID_HELP, figures.GRID_KEY))
        table = tag(
            "div.rr-wide",
            grid(
                plan,
                [member.name for member in plan.party],
                [*map(self.filled_in, plan.scenes)],
                lang,
                self.position,
            ),
            tabindex=0,
            role="group",
            aria_label=words.GRID_TITLE(lang),
        )
        return tag(
            "section",
            heading(words.GRID_TITLE(lang)),
            self.patiently(partial(self._offer, self.linked_step)) if self.linked_step else None,
            self._those_in_danger(),
            self._other_homebrew(),
            example if self.shows_example_party else None,
            (table, tag("p.rr-note", key)) if plan.scenes else tag("p", words.NO_SCENES(lang)),
            button(words.REMOVE_EXAMPLES(lang), "remove_examples")
            if 0 < len(without_examples(plan).scenes) < len(plan.scenes) - 1
            else None,
            self.told("grid"),
        )

    def more_scenes(self) -> Html:
        lang = self.lang
        tiles = [
            button(
                (tag("b", scene.name), " ", tag("small", steps_summary(scene, lang))), "add_ready_made", key
            )
            for key, scene in ready_made(self.plan, lang).items()
        ]
        choice = tag("div.rr-tiles", tiles, button(tag("b", "+ ", words.NEW_SCENE(lang)), "new_scene"))
        return fold(words.ADD_SCENE(lang), choice) if self.plan.scenes else fragment(choice)

    def on_follow_homebrew(self, event: Event) -> None:
        with within(words.CANNOT_FOLLOW):
            plan = following(self.plan, self.book)
        self.change(plan, grid=words.FOLLOWS_HOMEBREW)

    def _those_in_danger(self) -> Html | None:
        if not (names := ", ".join(member.name for member in self.plan.party if member.in_danger)):
            return None
        play = button(words.PLAY_AFTERMATH(self.lang), "aftermath")
        return tag("p.rr-news", tag("span", words.IN_DANGER(self.lang, names=names)), play)

    def _other_homebrew(self) -> Html | None:
        plan, book, lang = self.plan, self.book, self.lang
        if plan.book is book:
            return None
        try:
            parse_plan(plan_text(plan), book)
        except InputError as error:
            return tag("p.rr-warning", words.HOMEBREW_CLASHES(lang, problem=error.message))
        if not any((against := homebrew_against(plan, book)).values()):
            return None
        names = _names_among(against, plan.rows_in_use(plan.scenes, plan.party))
        told = tag("span", words.OTHER_HOMEBREW(lang, entries=names))
        return tag("p.rr-news", told, button(words.FOLLOW_HOMEBREW(lang), "follow_homebrew"))

    def own_versions_note(self) -> Html | None:
        """Beside the chosen scene's odds, from where the offer above the grid is out of sight."""
        if self.plan.book is self.book:
            return None
        names = _names_among(homebrew_against(self.plan, self.book), rows_of(self.plan, self.scene))
        return tag("p.rr-warning", words.OWN_VERSIONS(self.lang, entries=names)) if names.en else None

    def _offer(self, linked: Hazard) -> Html:
        """Answers the link's question for the party, before the hazard is part of the plan."""
        scene = self._linked_scene(linked)
        lang, step, outlook = self.lang, scene.steps[0], outlook_of(self.plan, scene)
        add = button(words.ADD_LINKED(lang), "add_linked", primary=True)
        answer = (
            refusal(outlook, lang)
            if isinstance(outlook, Text)
            else headlines([(label, outlook.anyone[key]) for key, label in HEADLINES.items()], lang)
        )
        return tag(
            "div.rr-linked",
            tag("p.rr-news", tag("span", words.LINKED(lang, step=step_summary(step, lang))), add),
            answer,
            tag("p.rr-note", words.LINKED_USES_THE_PLAN(lang)),
            None if isinstance(outlook, Text) else self._for_the_links_character(step, outlook),
        )

    def _for_the_links_character(self, step: Hazard, outlook: Outlook) -> Html | None:
        lang, name = self.lang, self.linked_member
        if name in outlook.each:
            return tag(
                "p", plan_party.LINKED_MEMBER(lang, name=name, chances=_listed(outlook.each[name], lang))
            )
        if not self.linked_hazard or self.linked_hazard == self.linked_step:
            return None
        values = vars(self.linked_hazard)
        body = Character(name=step.name, **{key: values[key] for key in CARRIED if key in values})
        alone = Plan(party=[body], rulings=Rulings(**{key: values[key] for key in Rulings.parameters}))
        own = outlook_of(alone, Scene(name=step.name, steps=[step]))
        if isinstance(own, Text):
            return refusal(own, lang)
        summary, chances = character_summary(body, lang), _listed(own.anyone, lang)
        return tag("p", plan_party.LINKED_ALONE(lang, values=summary, chances=chances))

    def _linked_scene(self, step: Hazard) -> Scene:
        """With the Momentum and Stress that were set on the hazard's page."""
        played = self.linked_hazard or step
        scene = new_scene(name_of(step.name_term)(self.lang), [self._by_the_plan(step)], self.plan.party)
        return scene.replace(
            momentum=played.momentum,
            stress_budget=played.stress_budget if played.spend == "best" else 0,
            strain_played=played.strain == "played",
        )

    def _by_the_plan(self, step: Hazard) -> Hazard:
        """A plan's steps are of the plan's own rulebook, which is what its file carries."""
        try:
            return cast(Hazard, self.plan.book.scenario(step.to_dict()))
        except InputError:
            raise InputError(words.NOT_IN_THE_PLANS_RULES) from None

    def _insert(self, scene: Scene, position: int) -> None:
        scenes = list(self.plan.scenes)
        if len(scenes) >= MOST_SCENES:
            raise InputError(words.TOO_MANY_SCENES.fill(most=MOST_SCENES))
        name = free_name(scene.name, [other.name for other in scenes])
        scenes.insert(position, scene.replace(name=name))
        left = self.position + 1
        self.change(self.plan.replace(scenes=scenes), grid=words.ADDED.fill(name=name))
        self.left_for_new_scene = {self.history.stamp: left}
        self.show_scene(position + 1)


def _listed(chances: Chances, lang: Language) -> str:
    return ", ".join(f"{figures.GRID[key](lang).lower()} {percent(chances[key], lang)}" for key in PLAIN_ROWS)


def _names_among(entries: Mapping[str, Container[str]], in_use: RowsInUse) -> Text:
    return homebrew_names((table, key) for table, key in in_use if key in entries.get(table.key, ()))
