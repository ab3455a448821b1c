"""Numbers as each language writes them."""

NO_BREAK = "\u00a0"
_RARE = 0.05
_RAREST = 1e-9
# Sums of floats miss 1 by a few units in the last place even when an outcome is certain.
_ROUNDING = 1e-13


def decimal(number: float, lang: str, digits: int = 12) -> str:
    written = f"{number:.{digits}g}"
    return written.replace(".", ",") if lang == "sv" else written


def brief(chance: float) -> str:
    """A chance as Python writes it, to four digits or as many more as keep it short of 1."""
    rounded = (float(f"{chance:.{digits}g}") for digits in range(4, 18))
    return repr(next(near for near in rounded if near != 1 or chance >= 1 - _ROUNDING))


def complement(chance: float) -> float:
    """The chance of the opposite, without the sliver that rounding leaves of a certainty."""
    return 0.0 if chance >= 1 - _ROUNDING else 1 - chance


def percent(chance: float, lang: str) -> str:
    """Rounded for reading, but never to 0 % or 100 % unless it is so."""
    share = chance * 100
    if chance <= 0 or chance >= 1 - _ROUNDING:
        written = f"{share:.0f}"
    elif share < 0.01:
        written = f"<{NO_BREAK}{decimal(0.01, lang)}"
    elif share > 99.99:
        written = f">{NO_BREAK}{decimal(99.99, lang)}"
    elif share > 99:
        written = decimal(share, lang, 4 if share > 99.9 else 3)
    else:
        written = decimal(share, lang, 2)
    return _with_sign(written, lang)


def exact_percent(chance: float, lang: str) -> str:
    """Four significant digits, for tooltips and tables."""
    if 0.9999 < chance < 1 - _ROUNDING:
        return _with_sign(f">{NO_BREAK}{decimal(99.99, lang)}", lang)
    if 0 < chance * 100 < 0.0001:
        return _with_sign(f"<{NO_BREAK}{decimal(0.0001, lang, 4)}", lang)
    return _with_sign(decimal(chance * 100, lang, 4), lang)


def one_in(chance: float, lang: str) -> str:
    """ "1 in 50" for a small chance, and nothing for any other."""
    if not 0 < chance < _RARE:
        return ""
    if chance < _RAREST:
        return "under 1 på en miljard" if lang == "sv" else "under 1 in a billion"
    count = f"{round(float(f'{1 / chance:.3g}')):,}"
    return f"1 på {count.replace(',', NO_BREAK)}" if lang == "sv" else f"1 in {count}"


def chance_phrase(chance: float, lang: str, *, exact: bool = False) -> str:
    written, rare = (exact_percent if exact else percent)(chance, lang), one_in(chance, lang)
    return f"{written} ({rare})" if rare else written


def _with_sign(written: str, lang: str) -> str:
    return f"{written}{NO_BREAK}%" if lang == "sv" else f"{written}%"
