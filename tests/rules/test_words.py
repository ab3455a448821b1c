"""An explanation says what the sum does, and a step says whose rule it is."""

import pytest

from rpgrules import Complication, Fall
from rpgrules.core.telling import source_of


@pytest.mark.parametrize(
    ("keys", "said", "unsaid"),
    [
        ({}, "Each success on 6T12 (Fysik + Smidighet) takes off 1 length", "Sårad"),
        ({"surface": "water"}, "takes off 2 lengths", "Skydd"),
        ({"tumble": False}, "Each length is 1 KP", "success"),
        ({"kp": 7}, "Sårad", "unconscious"),
        ({"kp": 13}, "unconscious cannot tumble", "Each success"),
        ({"sharp": True}, "both Kross and Stick", "Skydd"),
        ({"skydd": 2}, "Skydd does not help", "Skydd 2"),
        ({"skydd": 2, "fall_armour": True}, "Skydd 2", "does not help"),
        ({"height": 1}, "no damage", "success"),
    ],
)
def test_a_falls_explanation(keys, said, unsaid):
    explanation = " ".join(Fall(**{"height": 6} | keys).explain().en.split())
    assert said in explanation
    assert unsaid not in explanation


@pytest.mark.parametrize(
    ("policy", "faces", "sources"),
    [
        ("take", [[6]], ["core", "text"]),
        ("lower", [[6]], ["core", "ruling"]),
        ("npc", [[6], [4]], ["core", "ruling"]),
        ("npc", [[6], [5]], ["core", "text"]),
    ],
)
def test_only_what_the_text_says_is_badged_as_the_text(policy, faces, sources):
    steps = Complication(value=5, policy=policy).roll(faces=faces).trace
    assert list(map(source_of, steps)) == sources
