"""A rule's settings as the parameters of a link."""

from collections.abc import Mapping
from typing import Any

from rpgrules.core.rule import Rule


def settings_of(rule: Rule) -> dict[str, Any]:
    """Without the rule's name, which its page implies."""
    return {key: value for key, value in rule.to_dict().items() if key != "rule"}


def as_link(settings: Mapping[str, object]) -> dict[str, str]:
    return {
        key: str(value).lower() if isinstance(value, bool) else str(value) for key, value in settings.items()
    }
