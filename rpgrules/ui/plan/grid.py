"""The grid of party × scenes, as a table and as a spreadsheet."""

from collections.abc import Iterator, Sequence

from rpgrules.core.language import Language, Text
from rpgrules.core.numbers import percent
from rpgrules.display import words as figures
from rpgrules.display.homebrew import homebrew_line, marked_title
from rpgrules.display.html import Content, Html, tag
from rpgrules.display.spreadsheet import Cell
from rpgrules.planning.afterwards import LATER
from rpgrules.planning.party_odds import rows_of
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.ready_made import is_ready_made
from rpgrules.planning.scene_titles import scene_titles
from rpgrules.planning.words import NOBODY_AT_RISK
from rpgrules.ui.controls import pending, refusal
from rpgrules.ui.plan import scene_words as words
from rpgrules.ui.plan.outlook import Chances, Outlook, whole_outlook
from rpgrules.ui.plan.summaries import help_summary, steps_summary
from rpgrules.ui.words import CHARACTER

PLAIN_ROWS = ("down", "dead", "dead_in_the_end")
ROWS = (*PLAIN_ROWS, *LATER)


def grid(
    plan: Plan,
    party: Sequence[str],
    outlooks: Sequence[Outlook | Text | None],
    lang: Language,
    chosen: int | None = None,
) -> Html:
    """A column for each name in `party`. With no `chosen` scene it is for paper, and has no buttons."""
    names = [words.AT_LEAST_ONE(lang), *party]
    titles = [words.SCENE(lang), words.RISK(lang), *names]
    return tag(
        "table.rr-grid",
        tag("thead", tag("tr", [tag("th", title, scope="col") for title in titles])),
        (
            tag(
                "tbody",
                _scene_rows(
                    plan, outlooks[position], _title(plan, scene, title, position, chosen, lang), names, lang
                ),
                data_chosen=position == chosen,
                data_scene=position + 1,
            )
            for position, (scene, title) in enumerate(zip(plan.scenes, scene_titles(plan), strict=True))
        ),
        style=f"--rr-columns: {len(names)}",
    )


def grid_rows(plan: Plan, lang: Language) -> Iterator[list[Cell]]:
    yield [words.SCENE(lang), CHARACTER(lang), *(f"{title(lang)} (%)" for title in figures.GRID.values())]
    for scene, bare_title in zip(plan.scenes, scene_titles(plan), strict=True):
        title, outlook = marked_title(bare_title, rows_of(plan, scene), lang), whole_outlook(plan, scene)
        if isinstance(outlook, Text):
            yield [title, outlook(lang)]
            continue
        for name, chances in (*outlook.each.items(), (figures.ANYONE(lang), outlook.anyone)):
            yield [title, name, *(chances[key] * 100 if key in chances else "" for key in figures.GRID)]


def _title(
    plan: Plan, scene: Scene, title: str, position: int, chosen: int | None, lang: Language
) -> Content:
    lines = (
        steps_summary(scene, lang),
        homebrew_line(rows_of(plan, scene), lang),
        help_summary(plan, scene, lang),
    )
    steps = [tag("small", line) for line in lines if line]
    if chosen is None:
        return tag("b", title), steps
    opener = tag(
        "button.rr-scene-name",
        title,
        type="button",
        data_action="show_scene",
        data_value=position + 1,
        aria_current="true" if position == chosen else None,
    )
    return (
        opener,
        " ",
        tag("span.rr-badge", words.EXAMPLE(lang)) if is_ready_made(plan, scene) else None,
        steps,
    )


def _scene_rows(
    plan: Plan, outlook: Outlook | Text | None, title: Content, names: Sequence[str], lang: Language
) -> Content:
    def one_line(message: Html) -> Html:
        cell = tag("td.rr-refused", message, colspan=len(names) + 1)
        return tag("tr", tag("th.rr-scene", title, scope="rowgroup"), cell)

    if not isinstance(outlook, Outlook):
        return one_line(refusal(outlook, lang) if outlook else pending(lang))
    if not outlook.each:
        return one_line(tag("span.rr-absent", NOBODY_AT_RISK(lang)))
    bleeds = outlook.anyone["bleeding"]
    lingering = (
        words.BLEEDS(lang, chance=percent(bleeds, lang)) if bleeds else None,
        words.FLAMES_LEFT_OUT(lang) if "may_burn_on" in outlook.cautions else None,
    )
    warning = [tag("small.rr-bleeds", line) for line in lingering if line]
    # The head scrolls out of sight, and a phone turns each scene on its side.
    names_again = [tag("td.rr-who", name) for name in ("", *names)]
    return (
        tag("tr", tag("th.rr-scene", title, warning, scope="rowgroup", rowspan=len(ROWS) + 1), names_again),
        [_risk_row(plan, names[1:], outlook, key, lang) for key in ROWS],
    )


def _risk_row(plan: Plan, party: Sequence[str], outlook: Outlook, key: str, lang: Language) -> Html:
    cells = [
        _cell(outlook, outlook.each[name], key, lang)
        if name in outlook.each
        else tag("td", tag("span.rr-absent", why_absent(plan, name)(lang)))
        for name in party
    ]
    anyone = _cell(outlook, outlook.anyone, key, lang)
    return tag("tr", tag("th", figures.GRID[key](lang), scope="row"), anyone, cells, data_risk=key)


def why_absent(plan: Plan, name: str) -> Text:
    member = plan.member(name)
    return words.ALREADY_DEAD if member and member.state == "dead" else words.NOT_IN_SCENE


def _cell(outlook: Outlook, chances: Chances, key: str, lang: Language) -> Html:
    return tag("td", outlook.shown(chances, key, lang), style=f"--rr-risk: {chances.get(key, 0):.2f}")
