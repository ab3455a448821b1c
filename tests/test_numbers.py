import pytest

from rpgrules.core.numbers import NO_BREAK, chance_phrase, exact_percent, percent


@pytest.mark.parametrize(
    ("chance", "swedish", "english"),
    [
        (0, "0 %", "0%"),
        (1e-30, "< 0,01 % (under 1 på en miljard)", "< 0.01% (under 1 in a billion)"),
        (1 / 12345, "< 0,01 % (1 på 12 300)", "< 0.01% (1 in 12,300)"),
        (0.02, "2 % (1 på 50)", "2% (1 in 50)"),
        (0.065, "6,5 %", "6.5%"),
        (0.344, "34 %", "34%"),
        (0.996, "99,6 %", "99.6%"),
        (0.9996, "99,96 %", "99.96%"),
        (1 - 1e-9, "> 99,99 %", "> 99.99%"),
        (1 - 2e-16, "100 %", "100%"),
    ],
)
def test_chances_in_words(chance, swedish, english):
    assert [chance_phrase(chance, lang).replace(NO_BREAK, " ") for lang in ("sv", "en")] == [swedish, english]


@pytest.mark.parametrize("written", [percent, exact_percent])
def test_only_certainty_reads_as_100(written):
    assert "100%" not in [written(1 - 10 ** (-step / 20), "en") for step in range(1, 240)]


def test_a_table_writes_no_exponent():
    written = [exact_percent(chance, "en").replace(NO_BREAK, " ") for chance in (0, 7e-7, 1.1e-6, 4.828e-6)]
    assert written == ["0%", "< 0.0001%", "0.00011%", "0.0004828%"]
