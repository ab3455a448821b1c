"""Programs that some tests need, and that a developer may lack."""

import os
import shutil

import pytest


def lacking(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def required(*names):
    """The path of the first of the programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} is not installed")
