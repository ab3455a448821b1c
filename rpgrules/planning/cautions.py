"""Why a scene's figures may be too kind. The planning page and the command say the same."""

from rpgrules.core.language import Text
from rpgrules.planning import words
from rpgrules.planning.flames import may_burn_on
from rpgrules.planning.long_steps import may_wait_in_danger
from rpgrules.planning.ordeal import ordeal_of
from rpgrules.planning.party_odds import exposed
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.pieces.words import FLAMES_LEFT_OUT


def cautions(plan: Plan, scene: Scene) -> dict[str, Text]:
    """By the keys that mark them in the command's JSON."""
    hidden = ", ".join(
        member.name
        for member in exposed(plan, scene)
        if ordeal_of(plan, scene, member).may_hide_light_bleeding
    )
    possible = (
        ("may_burn_on", may_burn_on(plan, scene), words.BURNS_ON),
        ("flames_left_out", scene.ignores_flames, FLAMES_LEFT_OUT),
        ("hides_light_bleeding", hidden, words.HIDES_LIGHT_BLEEDING.fill(names=hidden)),
        ("may_wait_in_danger", may_wait_in_danger(plan, scene), words.WAITS_IN_DANGER),
    )
    return {key: caution for key, applies, caution in possible if applies}
