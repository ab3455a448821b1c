"""Altair, imported without a wait of several seconds.

Altair imports jsonschema. That imports `rfc3987_syntax`, which Jupyter installs, and which builds forty
parsers on import. No chart needs them, so they are left until someone checks an IRI.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any

_SLOW = "rfc3987_syntax"
_on_demand: Any = SimpleNamespace(is_valid_syntax=lambda *given: import_module(_SLOW).is_valid_syntax(*given))

if _SLOW not in sys.modules and find_spec(_SLOW):
    sys.modules[_SLOW] = _on_demand
try:
    import altair as alt
finally:
    if sys.modules.get(_SLOW) is _on_demand:
        del sys.modules[_SLOW]

__all__ = ["alt"]
