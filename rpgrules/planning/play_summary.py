"""What best play counts on in a scene, in words."""

from rpgrules.core.language import Text, joined
from rpgrules.planning import words
from rpgrules.planning.ordeal import inspirers, payers
from rpgrules.planning.plan import Plan, Scene


def play_summary(plan: Plan, scene: Scene) -> Text:
    inspired = why_not_inspired(plan, scene) or words.INSPIRED_SUMMARY.fill(name=scene.inspired)
    parts = [
        words.MOMENTUM_SUMMARY.fill(momentum=scene.momentum),
        words.BUDGET_SUMMARY.fill(stress=scene.stress_budget) if scene.stress_budget else None,
        inspired if scene.inspired else None,
        words.STRAIN_SUMMARY if scene.strain_played else None,
    ]
    return joined(parts, ", ")


def why_not_inspired(plan: Plan, scene: Scene) -> Text | None:
    """None unless the scene names someone for Inspirera, and nobody pays for it."""
    paying = payers(plan, scene)
    if paying.inspire or not scene.inspired:
        return None
    if inspirers(plan, scene.inspired):
        return words.NO_FOKUS_TO_INSPIRE.fill(name=scene.inspired, friend=paying.faltmassig)
    return words.NOBODY_TO_INSPIRE.fill(name=scene.inspired)
