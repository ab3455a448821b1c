"""`--quick`: the first case of each test of the library, the command line and the manual."""

from collections import Counter

CASES = 1
SLOW = (
    "notebooks",
    "tests/browser",
    "tests/display/test_examples.py",
    "tests/export",
    "tests/server",
    "tests/site",
    "tests/ui",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="a sample of the tests, for use while editing")


def pytest_ignore_collect(collection_path, config):
    is_slow = any(collection_path.is_relative_to(config.rootpath / place) for place in SLOW)
    return (config.getoption("quick") and is_slow) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        seen, kept, dropped = Counter(), [], []
        for item in items:
            seen[test := item.nodeid.partition("[")[0]] += 1
            (kept if seen[test] <= CASES else dropped).append(item)
        config.hook.pytest_deselected(items=dropped)
        items[:] = kept
