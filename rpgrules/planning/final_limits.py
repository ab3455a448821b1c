"""The reverse question for who is dead when the aftermath ends."""

from rpgrules.planning.limits import MAIN_KEY, Limit, limit_of, main_range, party_turning_points
from rpgrules.planning.party_odds import Progress, deaths, unwatched
from rpgrules.planning.plan import Plan, Scene

ANSWERED_FOR = ("damage", "fall", "explosion", "poison", "drowning")
"""Each value needs an aftermath of its own, which is too slow for the hundreds that other hazards have."""


def final_limit(
    plan: Plan, scene: Scene, step: int, most_risk: float, progress: Progress = unwatched
) -> Limit:
    """The values of one step at which the chance that anyone dies in the end is at most `most_risk`."""
    hazard, steps = scene.steps[step], list(scene.steps)
    points = party_turning_points(plan, scene, step)
    risks = []
    for done, point in enumerate(points):
        progress(done / len(points))
        steps[step] = hazard.replace(**{MAIN_KEY[hazard.name]: point})
        risks.append(deaths(plan, scene.replace(steps=steps)).anyone)
    return limit_of(points, risks, most_risk, main_range(hazard))
