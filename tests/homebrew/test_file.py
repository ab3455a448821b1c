import pytest

from rpgrules import InputError, read_rulebook
from tests.homebrew.books import EXAMPLE, EXAMPLE_FILE, HEAD, brew, odds

HAZARD = "[hazard.x]\nname = 'X'\nvalue = 1\n"
ROLL = HAZARD + "[hazard.x.roll]\n"
TABLE = "[critical.c]\nname = 'C'\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "mitt.toml").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return read_rulebook(path)

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_editors_save_it(read, encoding, newline):
    content = EXAMPLE_FILE.read_text("utf-8").replace("\n", newline).encode(encoding)
    assert read(content).homebrew == EXAMPLE.homebrew


@pytest.mark.parametrize(
    "typed",
    [
        "[surface.hö]\nname = Hö\nmetres_per_length = 2,5",
        "[Surface.HÖ]\nName = “Hö”\nMetres-per-length = '2,5 m'  # så långt",
        "[surface.hö]\r\n  name\u00a0= 'Hö'\r\n\tmetres per length = 2.5 m\r\n",
    ],
)
def test_a_file_as_people_type_it(read, typed):
    damage = odds(read(HEAD + typed), "fall", height=5, surface="hö", tumble=False)["damage"]
    assert damage == pytest.approx({"2": 9 / 16, "3": 6 / 16, "4": 1 / 16})


@pytest.mark.parametrize("pool", ['"Fysik + Vilja"', "fysik, vilja", '["Fysik", "VILJA"]'])
def test_a_roll_as_people_write_it(pool):
    book = brew(
        f"{HAZARD}dice = Nej\n[hazard.x.roll]\nattributes = {pool}\neffect = motstår\ndifficulty = Svår"
    )
    assert odds(book, "x", fysik=1, vilja=1)["damage"] == pytest.approx({"0": 1 / 16, "1": 15 / 16})


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("[poisson.x]", "unknown kind 'poisson'. The kinds are .*poison.*hazard"),
        ("[poison.x]\nname = 'X'", "poison.x: value is missing: give a whole number from 1 to 50"),
        ("[poison.x]\nvalue = 3", "poison.x: name is missing: give text"),
        ("[poison.x]\nname = 'X'\nvalue = 51", "poison.x: value must be a whole number from 1 to 50, not 51"),
        ("[poison.x]\nname = 'X'\nvalue = nan", "poison.x: value must be .* not nan"),
        ("[poison.x]\nname = 'X'\nvalue = 2024-01-01", "poison.x: value must be"),
        ("[poison.x]\nname = 'X'\nvalu = 5", "poison.x: unknown key 'valu'. The keys are .*value"),
        ("[poison.x]\nname = 'X'\nvalue = 1\ncritical = 'y'", "poison.x: critical must be one of kross"),
        ("[poison.x]\nname = 'Arsenik'\nvalue = 5", "poison.x: 'arsenik' already means arsenic"),
        ("[poison.x]\nname = { de = 'Gift' }\nvalue = 5", "poison.x: name must be text, or one for each"),
        (f"[poison.x]\nname = '{'x' * 81}'\nvalue = 5", "poison.x: name may have at most 80"),
        ("[poison.'a/b']\nname = 'X'\nvalue = 5", "poison.a/b: key must be at most 40 letters"),
        ("[poison]\nname = 'X'\nvalue = 5", "poison.name: .*must be keys with values"),
        ("[[poison]]\nname = 'X'", "poison must be keys with values"),
        ("[poison.x]\nvalue = 1\n[poison.x]", "line 5 gives something that is already given"),
        ("[poison.x]\nname = 'X", "line 4 cannot be read"),
        ("[poison.custom]\nname = 'X'\nvalue = 5", "poison.custom: 'custom' already means"),
        (
            "[sedative.x]\nname = 'X'\nsleep = 9\ndying = 4",
            "sedative.x: dying must be .* from 9 to 30, not 4",
        ),
        ("[surface.x]\nname = 'X'\nmetres_per_length = 0", "surface.x: metres_per_length .* from 1 to 100"),
        (TABLE + "rows.1-13.name = 'a'", "critical.c: .*14"),
        (TABLE + "rows.1-14.name = 'a'\nrows.3.name = 'b'", "critical.c: rows.3: .*3"),
        (TABLE + "rows.1-16.name = 'a'", "critical.c: rows.1-16: .*15"),
        (
            TABLE + "rows.1-14 = { name = 'a', grade = 'x' }",
            "critical.c: rows.1-14: grade must be one of stable",
        ),
        (
            TABLE + "rows.1-14 = { name = 'a', permanent_dose = 1 }",
            "critical.c: rows.1: permanent_dose can only",
        ),
        (
            "critical.stralning.rows.2 = { name = 'a', knocks_out = true }",
            "critical.stralning: rows.2: knocks_out",
        ),
        (TABLE + "rows.1-14 = { name = 'a', extra_kp = true }", "critical.c: extra_kp .* at most 1 of"),
        (
            "critical.eld.rows.2 = { name = 'a', extra_kp = true }",
            "critical.eld: extra_kp .* at most 0 of",
        ),
        (
            ROLL.replace("1", "7\neach_round = true") + "attributes = 'fysik+vilja'\neffect = 'lessens'",
            "hazard.x: value must be at most 6",
        ),
        ("[hazard.fall]\nname = 'X'\nvalue = 1", "hazard.fall: 'fall' already means fall"),
        ("[hazard.x]\nname = 'X'", "hazard.x: give either levels .* or value"),
        ("[hazard.x]\nname = 'X'\nlevels = {}", "hazard.x: levels needs at least one"),
        ("[hazard.x]\nname = 'X'\nlevels.a.name = 'A'", "hazard.x: levels.a: value is missing"),
        ("[hazard.x]\nname = 'X'\nvalue = 11\neach_round = true", "hazard.x: value must be at most 10"),
        (HAZARD + "each_round = true\ncritical = 'stralning'", "hazard.x: critical cannot be stralning"),
        (HAZARD + "dice = false\ncritical = 'eld'", "hazard.x: critical does nothing when dice = false"),
        (
            ROLL + "attributes = 'fysik+vilja'\neffect = 'lessens'\ndifficulty = 'hard'",
            "hazard.x: roll: difficulty does",
        ),
        (ROLL + "attributes = ['fysik', 'sinnen']", "hazard.x: roll: attributes .* fysik, smidighet, vilja"),
        (ROLL + "attributes = 'fysik+vilja'", "hazard.x: roll: effect is missing: .*lessens, resists, ends"),
        (ROLL + "attributes = 'fysik+vilja'\neffect = 'ends'", "hazard.x: roll: .*needs each_round = true"),
    ],
)
def test_a_mistake_names_the_entry_the_key_and_what_is_allowed(read, entries, message):
    with pytest.raises(InputError, match=f"^mitt.toml: {message}") as refused:
        read(HEAD + entries)
    assert refused.value.message.sv != refused.value.message.en


def poisons(count):
    return "".join(f"poison.p{n} = {{ name = 'P{n}', value = 1 }}\n" for n in range(count))


def levels(count):
    return "[hazard.x]\nname = 'X'\n" + poisons(count).replace("poison", "levels")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ('{"format": "rpgrules-plan"}', "not a homebrew file"),
        ("[poison.x]", 'must begin with format = "rpgrules-homebrew"'),
        (HEAD.replace("1", "2"), "version is 2"),
        ((HEAD + "# å").encode("cp1252"), "UTF-8"),
        (b"\x89PNG\r\n\x1a\n", "UTF-8"),
        (HEAD + "#\n" * 50_000, "larger than 100 kB"),
        (HEAD + "a." * 500 + "a = 1", "line 3 has more than 1000"),
        (HEAD + "a = " + "[\n" * 30_000, "nests too deeply"),
        (HEAD + poisons(101), "at most 100 entries, not 101"),
        (HEAD + levels(21), "hazard.x: levels: at most 20, not 21"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_file_that_is_not_homebrew_or_is_past_a_limit(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_file_at_the_limits_is_read(read):
    book = read(HEAD + poisons(99) + levels(20))
    assert (odds(book, "poison", poison="p98")["value"], min(odds(book, "x", level="p19")["damage"])) == (
        1,
        "1",
    )
