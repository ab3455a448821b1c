"""Scenes may share a name, but must be told apart wherever they are listed."""

from itertools import count

from rpgrules.planning.plan import Plan


def scene_titles(plan: Plan) -> list[str]:
    """The names, with a number after each that an earlier scene has too."""
    names = [scene.name for scene in plan.scenes]
    titles: list[str] = []
    for name in names:
        numbered = (title for number in count(2) if (title := f"{name} ({number})") not in (*names, *titles))
        titles.append(next(numbered) if name in titles else name)
    return titles
