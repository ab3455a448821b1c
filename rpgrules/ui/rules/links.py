"""A rule's settings as the parameters of a link."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from rpgrules.core.rule import Rule


def settings_of(rule: Rule) -> dict[str, Any]:
    """Without the rule's name, which its page implies."""
    return {key: value for key, value in rule.to_dict().items() if key != "rule"}


def as_link(settings: Mapping[str, object]) -> dict[str, str]:
    return {
        key: json.dumps(value) if isinstance(value, bool | list) else str(value)
        for key, value in settings.items()
    }


def link_in(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))
