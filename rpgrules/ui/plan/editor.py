"""The chosen scene's name, steps and help."""

from typing import Any

from rpgrules.core.kinds import check_key
from rpgrules.core.language import Text, name_of
from rpgrules.core.numbers import percent
from rpgrules.display import words as figures
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Html, tag
from rpgrules.errors import InputError
from rpgrules.planning.medic import antidote_can_matter
from rpgrules.planning.plan import Scene
from rpgrules.planning.ready_made import new_steps
from rpgrules.riket.chain.rule import MOST_STEPS
from rpgrules.riket.character.character import LONGEST_NAME
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.ui.controls import control, form, menu, text_field
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import scene_words as words
from rpgrules.ui.plan.grid import ROWS
from rpgrules.ui.plan.outlook import Outlook
from rpgrules.ui.plan.state import PlanState, position_in
from rpgrules.ui.plan.summaries import step_keys, step_title, steps_summary
from rpgrules.ui.rules.editing import edited


class EditorSection(PlanState):
    def set_scene(self, key: str, value: str) -> None:
        check_key(key, [key for key in Scene.parameters if key != "steps"])
        self._edit(**{key: value})

    def set_step(self, address: str, value: str) -> None:
        sent, _, key = address.partition(".")
        steps = list(self.scene.steps)
        position = position_in(steps, sent)
        steps[position] = edited(steps[position], key, value)
        self._edit(steps=steps)

    def on_add_step(self, event: Event) -> None:
        hazard, steps = event.fields.get("hazard", ""), self.scene.steps
        check_key(hazard, new_steps(self.plan.book))
        if len(steps) >= MOST_STEPS:
            raise InputError(words.TOO_MANY_STEPS.fill(most=MOST_STEPS))
        self._edit(steps=[*steps, new_steps(self.plan.book)[hazard]])
        self.focus(f"[name^='step.{len(steps)}.']")

    def on_remove_step(self, event: Event) -> None:
        steps = list(self.scene.steps)
        del steps[position_in(steps, event.value)]
        self._edit(steps=steps)
        self.focus("[name=hazard]")

    def on_move_step(self, event: Event) -> None:
        steps = list(self.scene.steps)
        source, target = position_in(steps, event.name), position_in(steps, event.value)
        steps.insert(target, steps.pop(source))
        self._edit(steps=steps)
        onward = 2 * target - source
        next_move = onward if 0 <= onward < len(steps) else source
        self.focus(f"[data-action=move_step][data-name='{target}'][data-value='{next_move}']")

    def editor(self, outlook: Outlook | Text | None) -> Html:
        scene, lang = self.scene, self.lang
        hazards = {str(name): name_of(name)(lang) for name in new_steps(self.plan.book)}
        medics = {"": words.NOBODY(lang)} | {member.name: member.name for member in self.plan.party}
        antidote = ("antidote",) if antidote_can_matter(scene) else ()
        help_keys = ("kit", *antidote, "medic_safe", "help_after") if scene.medic else ()
        editor = tag(
            "section.rr-editor",
            text_field("scene.name", words.NAME(lang), scene.name, maxlength=LONGEST_NAME),
            tag("ol", (self._step(position, step) for position, step in enumerate(scene.steps))),
            form("add_step", menu("hazard", words.THEN(lang), hazards, "fall"), submit=words.ADD_STEP(lang)),
            tag("h3", words.HELP(lang)),
            tag(
                "div.rr-fields",
                menu("scene.medic", words.MEDIC(lang), medics, scene.medic),
                (
                    control(
                        Scene.parameters[key], getattr(scene, key), lang, name=f"scene.{key}", compact=True
                    )
                    for key in (*help_keys, "pressure", "hospital", "extra_skydd")
                ),
            ),
            tag(
                "div.rr-buttons",
                button(words.DUPLICATE(lang), "duplicate_scene"),
                button(words.REMOVE(lang), "remove_scene"),
            ),
            self._running_total(outlook) if isinstance(outlook, Outlook) else None,
        )
        return fold((words.EDIT(lang), " ", tag("span", steps_summary(scene, lang))), editor)

    def _running_total(self, outlook: Outlook) -> Html:
        """Repeats the headlines, which scroll out of sight in a long scene."""
        lang = self.lang
        chances = (
            tag("span", f"{figures.GRID[key](lang)} ", tag("b", percent(outlook.anyone[key], lang)))
            for key in ROWS
        )
        return tag("p.rr-running-total", chances, aria_hidden="true")

    def _step(self, position: int, step: Hazard) -> Html:
        lang, title, total = self.lang, step_title(position, step, self.lang), len(self.scene.steps)
        moves = [
            button(
                arrow,
                "move_step",
                target,
                data_name=position,
                aria_label=label(lang, step=title),
                disabled=not 0 <= target < total,
            )
            for arrow, label, target in (("↑", words.EARLIER, position - 1), ("↓", words.LATER, position + 1))
        ]
        remove = button("✕", "remove_step", position, aria_label=words.REMOVE_STEP(lang, step=title))
        controls = (
            control(
                step.parameters[key],
                getattr(step, key),
                lang,
                name=f"step.{position}.{key}",
                compact=True,
            )
            for key in step_keys(step)
        )
        return tag(
            "li",
            tag("div.rr-buttons", tag("h3", title), (moves, remove) if total > 1 else None),
            tag("div.rr-fields", controls, role="group", aria_label=title),
        )

    def _edit(self, **changes: Any) -> None:
        edited, scenes = self.scene.replace(**changes), list(self.plan.scenes)
        scenes[self.position] = edited
        self.change(self.plan.replace(scenes=scenes))
