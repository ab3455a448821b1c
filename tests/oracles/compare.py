"""Comparing odds in the form that `to_dict()` gives."""

TOLERANCE = 1e-9


def differences(actual, expected, tolerance=TOLERANCE):
    """{what: (actual, expected)} for each figure of `expected` that `actual` misses."""
    pairs = {}
    for output, wanted in expected.items():
        got = actual[output]
        if isinstance(wanted, dict):
            for outcome in {*wanted, *got}:
                pairs[f"{output}={outcome}"] = (got.get(outcome, 0), wanted.get(outcome, 0))
        else:
            pairs[output] = (got, wanted)
    # Written as "not within", so that NaN counts as a difference.
    return {what: pair for what, pair in pairs.items() if not abs(pair[0] - pair[1]) <= tolerance}
