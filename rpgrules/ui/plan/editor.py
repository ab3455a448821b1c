"""The chosen scene's name, steps and help."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from rpgrules.core.kinds import Flag, check_key
from rpgrules.core.language import Language, Text, name_of
from rpgrules.core.numbers import percent
from rpgrules.core.parameters import Parameter
from rpgrules.display import words as figures
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, tag
from rpgrules.errors import InputError
from rpgrules.planning.cast import Cast, hazards_in, leading, own_parameter, takes_help
from rpgrules.planning.medic import antidote_can_matter
from rpgrules.planning.ordeal import inspirers, is_always_played
from rpgrules.planning.plan import Scene
from rpgrules.planning.play_summary import why_not_inspired
from rpgrules.planning.ready_made import new_steps
from rpgrules.riket.chain.rule import MOST_STEPS
from rpgrules.riket.character.character import LONGEST_NAME, Character, is_up
from rpgrules.riket.chockslag.rule import Chockslag
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.trial.rule import Trial
from rpgrules.ui.controls import checkbox, control, form, menu, note_on, text_field
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import scene_words as words
from rpgrules.ui.plan.grid import PLAIN_ROWS
from rpgrules.ui.plan.outlook import Outlook
from rpgrules.ui.plan.party_words import PART_REMOVED
from rpgrules.ui.plan.state import PlanState, position_in
from rpgrules.ui.plan.summaries import cast_summary, step_keys, step_title, steps_summary
from rpgrules.ui.rules.editing import edited

_TICK = Parameter("cast", Flag())


class EditorSection(PlanState):
    _removed_from: int | None = None
    """The trial that lost a consequence, or None for a whole step. The removal is told there."""
    _browsed: Mapping[tuple[object, ...], Mapping[str, Scene]] = {}
    """One scene with each hazard that its menu has left, by what those steps and their casts depend on."""

    def set_scene(self, key: str, value: str) -> None:
        check_key(key, [key for key in Scene.parameters if key != "steps"])
        self.edit_scene(**{key: value})

    def set_step(self, address: str, value: str) -> None:
        """Such as `0.height`, or `0.1.height` for the second hazard that follows a failed trial."""
        sent, *inner, key = address.split(".", 2) if "." in address else (address, "")
        step = self.scene.steps[position := position_in(self.scene.steps, sent)]
        if not inner and key == "rule":
            if value != step.name:
                self._swap_hazard(position, value)
            return
        if not inner:
            self._put(position, edited(step, key, value))
            return
        hazards = hazards_in([step])[1:]
        which = position_in(hazards, inner[0])
        hazards[which] = edited(hazards[which], key, value)
        self._put(position, step.replace(otherwise=hazards))

    def use_limit(self, address: str, value: str) -> None:
        """The editor is far from the answer whose value is taken."""
        was = self.scene
        self.set_step(address, value)
        if self.scene != was:
            self.news = {"ask": words.SCENE_IS_NOW.fill(steps=steps_summary(self.scene, self.lang))}
            self.focus("[data-part=ask] .rr-news")

    def set_cast(self, address: str, value: str) -> None:
        """Such as `0.each.2`, for the third in the party."""
        sent, key, member = [*address.split(".", 2), "", ""][:3]
        check_key(key, Cast._fields)
        names, casts = [member.name for member in self.plan.party], list(self.scene.casts)
        cast, name = casts[position := position_in(casts, sent)], names[position_in(names, member)]
        if key == "each":
            # Read here, so that a refusal opens with the field's label.
            typed = value.strip() and own_parameter(self.scene.steps[position]).read(value)
            own: dict[str, Any] = dict(cast.each) | {name: typed}
            casts[position] = cast._replace(each=tuple((n, own[n]) for n in names if own.get(n, "") != ""))
        else:
            before = cast.helpers if key == "helpers" else list(filter(cast.meets, names))
            ticked = tuple(n for n in names if (_TICK.read(value) if n == name else n in before))
            only = None if len(ticked) == len(names) else ticked
            casts[position] = cast._replace(helpers=ticked) if key == "helpers" else cast._replace(only=only)
        self.edit_scene(casts=casts)

    def on_add_step(self, event: Event) -> None:
        steps = self.scene.steps
        self.edit_scene(steps=self._with_new(steps, event.fields.get("hazard", "")))
        self.focus(f"[name^='step.{len(steps)}.']")

    def on_add_consequence(self, event: Event) -> None:
        field, hazard = next(iter(event.fields.items()), ("", ""))
        position = position_in(self.scene.steps, field.removeprefix("otherwise."))
        step, *hazards = hazards_in([self.scene.steps[position]])
        step.check_key("otherwise")
        self._put(position, step.replace(otherwise=self._with_new(hazards, hazard)))
        self.focus(f"[name^='step.{position}.{len(hazards)}.']")

    def on_remove_consequence(self, event: Event) -> None:
        position = position_in(self.scene.steps, event.name)
        step, *hazards = hazards_in([self.scene.steps[position]])
        removed = hazards.pop(position_in(hazards, event.value))
        self._put(position, step.replace(otherwise=hazards))
        self._tell_removed(removed, trial=position)
        self.focus(f"[name='otherwise.{position}']")

    def on_remove_step(self, event: Event) -> None:
        steps = self.scene.steps
        position = position_in(steps, event.value)
        self._reorder([other for other in range(len(steps)) if other != position])
        self._tell_removed(steps[position], trial=None)
        self.focus("[name=hazard]")

    def on_move_step(self, event: Event) -> None:
        steps = self.scene.steps
        source, target = position_in(steps, event.name), position_in(steps, event.value)
        order = list(range(len(steps)))
        order.insert(target, order.pop(source))
        self._reorder(order)
        onward = 2 * target - source
        next_move = onward if 0 <= onward < len(steps) else source
        self.focus(f"[data-action=move_step][data-name='{target}'][data-value='{next_move}']")

    def editor(self, outlook: Outlook | Text | None) -> Html:
        scene, lang, about = self.scene, self.lang, self.subjects()
        members = {"": words.NOBODY(lang)} | {one.name: _as_helper(one, lang) for one in self.plan.party}
        is_anyone_played_anyway = any(map(is_always_played, self.plan.party))
        unpaid = why_not_inspired(self.plan, scene)
        antidote = ("antidote",) if antidote_can_matter(self.plan, scene) else ()
        help_keys = ("kit", *antidote, "medic_safe", "help_after") if scene.medic else ()
        editor = tag(
            "section.rr-editor",
            text_field("scene.name", words.NAME(lang), scene.name, maxlength=LONGEST_NAME),
            tag("ol", map(self._step, count(), scene.steps), data_about=about["steps"]),
            self.told("editor") if self._removed_from is None else None,
            form(
                "add_step",
                menu("hazard", words.THEN(lang), self._hazards(), "fall"),
                submit=words.ADD_STEP(lang),
            ),
            tag("h3", words.HELP(lang)),
            tag(
                "div.rr-fields",
                menu("scene.medic", words.MEDIC(lang), members, scene.medic),
                self._settings(*help_keys, "pressure", "hospital", "extra_skydd", "care"),
            ),
            tag("h3", words.PLAY(lang)),
            tag(
                "div.rr-fields",
                self._settings("stress_budget"),
                menu("scene.inspired", words.INSPIRED(lang), members, scene.inspired)
                if scene.inspired or inspirers(self.plan)
                else None,
                self._settings("strain_played"),
            ),
            tag("p.rr-warning", f"{unpaid(lang)}.") if unpaid else None,
            note_on(Scene.parameters["strain_played"], lang) if is_anyone_played_anyway else None,
            tag(
                "div.rr-buttons",
                button(words.DUPLICATE(lang), "duplicate_scene"),
                button(words.REMOVE(lang), "remove_scene"),
            ),
            self._running_total(outlook) if isinstance(outlook, Outlook) else None,
            data_about=about["scene"],
        )
        return fold((words.EDIT(lang), " ", tag("span", steps_summary(scene, lang))), editor)

    def _running_total(self, outlook: Outlook) -> Html:
        """Repeats the headlines, which scroll out of sight in a long scene."""
        lang = self.lang
        chances = (
            tag("span", f"{figures.GRID[key](lang)} ", tag("b", percent(outlook.anyone[key], lang)))
            for key in PLAIN_ROWS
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
        return tag(
            "li",
            tag("div.rr-buttons", tag("h3", title), moves if total > 1 else None, remove),
            menu("step.0.rule", words.FIRST(lang), self._hazards(), step.name) if total == 1 else None,
            self._step_fields(step, f"step.{position}", title),
            self._consequences(position, step) if isinstance(step, Trial) else None,
            self._cast(position, step),
        )

    def _settings(self, *keys: str) -> Content:
        return [
            control(
                Scene.parameters[key], getattr(self.scene, key), self.lang, name=f"scene.{key}", compact=True
            )
            for key in keys
        ]

    def _step_fields(self, step: Hazard, address: str, title: str) -> Html:
        shown = {key: (step.parameters[key], getattr(step, key)) for key in step_keys(step)}
        if isinstance(step, Chockslag):
            # Until one is picked, the attribute is the event's.
            shown["attribute"] = replace(step.parameters["attribute"], default=""), step.rolls_with[1]
        controls = (control(*shown[key], self.lang, name=f"{address}.{key}", compact=True) for key in shown)
        return tag("div.rr-fields", controls, role="group", aria_label=title)

    def _consequences(self, position: int, trial: Trial) -> Html:
        lang, shown = self.lang, []
        for which, hazard in enumerate(trial.otherwise):
            title = words.ON_FAILURE(lang, hazard=name_of(hazard.name_term))
            label = words.REMOVE_STEP(lang, step=title)
            remove = button("✕", "remove_consequence", which, data_name=position, aria_label=label)
            shown.append(tag("div.rr-buttons", tag("h4", title), remove))
            shown.append(self._step_fields(hazard, f"step.{position}.{which}", title))
        offered = {key: name for key, name in self._hazards().items() if key != Trial.name}
        label = (words.FAILURE_ALSO if trial.otherwise else trial.parameters["otherwise"].label)(lang)
        adding = menu(f"otherwise.{position}", label, offered, "fall")
        told = self.told("editor") if self._removed_from == position else None
        return tag("div.rr-otherwise", shown, told, form("add_consequence", adding, submit=words.ADD(lang)))

    def _cast(self, position: int, step: Hazard) -> Html:
        lang, cast, own = self.lang, self.scene.casts[position], own_parameter(step)
        helps = words.HELPS if isinstance(step, Trial) else words.SMOTHERS
        rows = (
            tag(
                "div.rr-role",
                checkbox(f"cast.{position}.only.{n}", member.name, cast.meets(member.name)),
                control(
                    own,
                    dict(cast.each).get(member.name),
                    lang,
                    name=f"cast.{position}.each.{n}",
                    compact=True,
                )
                if cast.meets(member.name)
                else tag("span"),
                checkbox(f"cast.{position}.helpers.{n}", helps(lang), member.name in cast.helpers)
                if takes_help(step)
                else None,
                role="group",
                aria_label=member.name,
            )
            for n, member in enumerate(self.plan.party)
        )
        summary = words.WHO(lang), " ", tag("span", cast_summary(step, cast, lang) or words.ALL_ALIKE(lang))
        notes = words.CAST_KEY(lang), (" ", words.HELPERS_KEY(lang)) if takes_help(step) else None
        return fold(summary, rows, tag("p.rr-note", notes))

    def _hazards(self) -> dict[str, str]:
        return {str(name): name_of(name)(self.lang) for name in new_steps(self.plan.book)}

    def _with_new(self, steps: Sequence[Hazard], hazard: str) -> list[Hazard]:
        check_key(hazard, new_steps(self.plan.book))
        if len(steps) >= MOST_STEPS:
            raise InputError(words.TOO_MANY_STEPS.fill(most=MOST_STEPS))
        return [*steps, new_steps(self.plan.book)[hazard]]

    def _swap_hazard(self, position: int, hazard: str) -> None:
        """Arrow keys choose each hazard that they pass, so one that is chosen again comes back as it was."""
        was, plan = self.scene, self.plan
        where = self.position, was.name, len(was.steps), plan.book, *(member.name for member in plan.party)
        left = self._browsed.get(where, {})
        if hazard in left:
            self.edit_scene(steps=left[hazard].steps, casts=left[hazard].casts)
        else:
            self._put(position, self._with_new((), hazard)[0])
        self._browsed = {where: {**left, was.steps[position].name: was}}

    def _tell_removed(self, hazard: Hazard, trial: int | None) -> None:
        self.news = {"editor": PART_REMOVED.fill(name=name_of(hazard.name_term))}
        self._removed_from = trial

    def _reorder(self, order: list[int]) -> None:
        """A step takes its cast along."""
        steps, casts = self.scene.steps, self.scene.casts
        self.edit_scene(steps=[steps[old] for old in order], casts=[casts[old] for old in order])

    def _put(self, position: int, step: Hazard) -> None:
        """Own heights mean nothing when a failure no longer brings a fall."""
        steps, casts = list(self.scene.steps), list(self.scene.casts)
        if leading(step).name != leading(steps[position]).name:
            casts[position] = casts[position]._replace(each=())
        if not takes_help(step):
            casts[position] = casts[position]._replace(helpers=())
        steps[position] = step
        self.edit_scene(steps=steps, casts=casts)


def _as_helper(member: Character, lang: Language) -> str:
    if is_up(member):
        return member.name
    return (words.DEAD if member.state == "dead" else words.DOWN)(lang, name=member.name)
