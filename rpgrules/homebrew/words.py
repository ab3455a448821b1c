from typing import TYPE_CHECKING

from rpgrules.core.language import joined, verbatim
from rpgrules.core.parameters import Helps, longest
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Main, Term, Text, say, told
from rpgrules.riket.pieces.play_words import EACH_HARDER, WOUNDED, step_harder
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.steps import NO_ROLL, against, successes_of
from rpgrules.riket.pieces.words import DIFFICULTIES, explain_hit, explain_skydd, needs

if TYPE_CHECKING:
    from rpgrules.homebrew.rule import Brewed

LEVEL = Text("Styrka", "Strength")
PLAIN_KP = Text("Skada i KP", "Damage in KP")
ROUNDS_IN = Text("Rundor", "Rounds")
STAY = longest("rounds", Text("Hur länge håller man ut?", "How long can you hold out?"))
TRIES = Text("Gör slaget", "Makes the roll")
TRIES_HELPS = Helps(Text("Slå för att klara sig", "Making the roll"))
STILL_HELD = Term("still_held", "Inte loss ännu", "Not yet free")
EFFECTS = (Term("lessens", "minskar"), Term("resists", "motstår"), Term("ends", "avslutar"))

TOO_LARGE = Text("filen är större än {most} kB", "the file is larger than {most} kB")
NOT_TEXT = Text(
    "filen är inte text i UTF-8. Spara om den med den kodningen",
    "the file is not text in UTF-8. Save it again with that encoding",
)
LONG_LINE = Text("rad {line} har mer än {most} tecken", "line {line} has more than {most} characters")
NOT_TOML = Text(
    'rad {line} går inte att läsa: {text}. Skriv [typ.nyckel], nyckel = 5 eller nyckel = "text", '
    "och stäng varje klammer och citattecken på samma rad",
    'line {line} cannot be read: {text}. Write [kind.key], key = 5 or key = "text", '
    "and close each bracket and quote on the same line",
)
TWICE = Text(
    "rad {line} anger något som redan är angivet: {text}",
    "line {line} gives something that is already given: {text}",
)
NOT_HOMEBREW = Text(
    'det här är ingen fil med hemmabygge: den ska börja med format = "{format}" och version = {version}',
    'this is not a homebrew file: it must begin with format = "{format}" and version = {version}',
)
UNKNOWN_VERSION = Text(
    "version är {version}, men den här utgåvan av rpgrules läser version {known}",
    "version is {version}, but this release of rpgrules reads version {known}",
)
UNKNOWN_KIND = Text("okänd typ {kind}. Typerna är {kinds}", "unknown kind {kind}. The kinds are {kinds}")
TOO_MANY = Text("högst {most} poster, inte {count}", "at most {most} entries, not {count}")
NO_LEVELS = Text("levels behöver minst en nivå", "levels needs at least one level")
TOO_HIGH = Text(
    "value ska vara högst {most} för den här faran med each_round = true, inte {value}",
    "value must be at most {most} for this hazard with each_round = true, not {value}",
)
IDLE = Text(
    "{key} har ingen verkan när {because}. Ta bort den", "{key} does nothing when {because}. Remove it"
)
ENDS_WHAT = Text(
    'roll: effect = "ends" kräver each_round = true. Annars kan effect vara lessens eller resists',
    'roll: effect = "ends" needs each_round = true. Otherwise effect can be lessens or resists',
)
DOSE_EACH_ROUND = Text(
    "critical kan inte vara {table} när each_round = true. Välj en annan tabell, eller skriv en rad "
    "[radiation.…]",
    "critical cannot be {table} when each_round = true. Pick another table, or write a [radiation.…] row",
)
NOT_AS_THE_BOOK = Text(
    "rows.{row}: {key} ska i den här tabellen vara som i boken, {value}",
    "rows.{row}: {key} must in this table be as in the book, {value}",
)
THROWS = Text(
    "extra_kp = true får stå på högst {most} av raderna i den här tabellen",
    "extra_kp = true can be on at most {most} of this table's rows",
)
ONLY_RADIATION = Text(
    "rows.{row}: permanent_dose får bara användas i critical.stralning",
    "rows.{row}: permanent_dose can only be used in critical.stralning",
)


def strength(dice: bool) -> Main:
    return Main("dice" if dice else "kp", Text("Hur starkt får det vara?", "How strong can it be?"))


def explain(rule: "Brewed") -> Text:
    recipe, value = rule.recipe, rule.base_value
    skydd = rule.armour * rule.armoured
    plain = say("{n} KP, utan skadetärningar.", "{n} KP, with no damage dice.", n=value)
    tables = (
        say("Kritiska träffar slås på {table}.", "Critical hits are rolled on {table}.", table=table.name)
        for table, _ in rule.critical_tables
    )
    every = say("Varje runda i {rounds}:", "Each round for {rounds}:", rounds=amount(rule.rounds, "rounds"))
    return joined(
        [
            recipe.about,
            every if recipe.each_round else None,
            explain_hit(value, skydd) if recipe.dice else plain,
            None if skydd and recipe.dice else explain_skydd(rule.armour, rule.armoured),
            *tables,
            _explain_attempt(rule),
        ]
    )


def _explain_attempt(rule: "Brewed") -> Text | None:
    if not (attempt := rule.attempt):
        return None
    effects = {
        "lessens": Text(
            "Varje framgång på {dice} drar först av {off}.", "First, each success on {dice} takes off {off}."
        ),
        "resists": Text(
            "Den som lyckas med {dice} tar ingen skada. {needs}. {harder}",
            "Whoever first succeeds with {dice} takes no damage. {needs}. {harder}",
        ),
        "ends": Text(
            "Den som efter rundans skada lyckas med {dice} kommer loss. {needs}. {harder}",
            "Whoever succeeds with {dice} after the round's damage gets free. {needs}. {harder}",
        ),
    }
    effect = effects[attempt.effect].fill(
        dice=rule.explain_pool(attempt.effect, attempt.attributes, counts=attempt.effect == "lessens"),
        off=attempt.per_success,
        needs=needs(DIFFICULTIES.index(attempt.difficulty)),
        harder=EACH_HARDER,
    )
    return joined([effect, None if attempt.when_unconscious else NO_ROLL])


@told("lessen", "Minska skadan", "Lessen the damage", "homebrew", as_success)
def lessen(successes: int, counted: int, before: int, value: int, hindered: bool = False) -> Text:
    return joined(
        [
            successes_of(successes, counted, hindered),
            say("Av {all} återstår {n}.", "That leaves {n} of {all}.", all=before, n=value),
        ]
    )


@told("resist", "Stå emot", "Resist", "homebrew", as_success)
def resist(successes: int, needed: int, wounded: bool, hindered: bool = False) -> Text:
    return _tried(successes, needed, wounded and not hindered, Text("Ingen skada.", "No damage."))


@told("get_free", "Komma loss", "Get free", "homebrew", as_success)
def get_free(successes: int, needed: int, wounded: bool, hindered: bool = False) -> Text:
    return _tried(successes, needed, wounded and not hindered, Text("Kommer loss.", "Gets free."))


def _tried(successes: int, needed: int, wounded: bool, success: Text) -> Text:
    harder = step_harder(WOUNDED) if wounded else None
    return joined(
        [
            harder,
            against(successes, needed),
            success if successes >= needed else Text("Misslyckat.", "Failure."),
        ]
    )


@told("cannot_try", "Slaget", "The roll", "homebrew")
def cannot_try() -> Text:
    return NO_ROLL


@told("plain_damage", "Skada", "Damage", "homebrew")
def plain_damage(value: int, skydd: int, damage: int) -> Text:
    return verbatim(f"{value} − Skydd {skydd} = {damage} KP." if skydd else f"{damage} KP.")
