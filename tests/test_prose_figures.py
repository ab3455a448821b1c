"""Every table and figure in the rule pages' prose, against the rules.

A figure is checked by making its phrase from the rules and finding that phrase in the Swedish. None may be
left over. The English has the same figures, by `test_notebooks.py`.
"""

import re
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest

from rpgrules import (
    RULEBOOK,
    Aftermath,
    Bank,
    Character,
    Check,
    Chockslag,
    Damage,
    Explosion,
    Fall,
    Fire,
    Healing,
    Mishap,
    Opposed,
    Poison,
    Privation,
    Radiation,
    Rescue,
    Sedative,
    scenario,
)
from rpgrules.core.language import LANGUAGES, name_of
from rpgrules.omen.complication.rule import BANDS, DICE, NPC_KEEPS_FROM
from rpgrules.omen.points import bank
from rpgrules.planning.words import KITS
from rpgrules.riket.cancer.words import PROGNOSES
from rpgrules.riket.pieces.critical import CRITICAL, DAYS_IN, LAST_ROW, row_number
from rpgrules.riket.pieces.defiance import MOST_EFFORTS
from rpgrules.riket.pieces.harm import LOSSES
from rpgrules.riket.pieces.play_words import BREAKDOWN_ROWS
from rpgrules.riket.pieces.rolls import LOWEST_SUCCESS, MOST_FOKUS, SECONDS_PER_ROUND, SIDES
from rpgrules.riket.pieces.steps import wound_effects
from tests.support.notebooks import RULE_PAGES, page_links, panel_of, prose

WORDS = ["noll", "en", "två", "tre", "fyra", "fem", "sex", "sju", "åtta", "nio", "tio", "elva", "tolv"]
FIGURE = re.compile(rf"\d|\b({'|'.join(WORDS[2:])})\b", re.IGNORECASE)
NOT_A_FIGURE = re.compile(r"\]\([^)]+\)|^\|.*|\b[12]?T(6|8|10|12)\b|\bC4\b", re.MULTILINE)
# What the books say and no rule here computes.
ONLY_TOLD = {
    "basics": ["två Egenskaper", "värden på 1–5"],
    "fokus": ["1 när det är lugnt, 3 under en operation och 5 när"],
    "stress": ["tar bort 1 Stress per framgång", "sjunker till 0"],
    "privation": ["oftast 1–2 KP"],
    "complication": ["+2 för rätt färdighet, +1 till +5 för verktyg och +2 om", "till 21"],
}
TABLES = {"basics": ["check", "damage"], "critical": [], "drowning": [], "points": [], "fokus": []}


def tables_in(page, lang):
    blocks = re.findall(r"(?:^\|.*\n?)+", "\n\n".join(prose(page, lang)).replace("&shy;", ""), re.MULTILINE)
    return [[row[2:-2].split(" | ") for row in block.splitlines() if "---" not in row] for block in blocks]


def as_written(cell, lang):
    return str(cell(lang) if callable(cell) else cell).replace("\xa0", " ")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("page", [page for page in RULE_PAGES if page != "critical"])
def test_each_column_of_a_table_is_the_chapters(page, lang):
    tables = tables_in(page, lang)[: -1 if page == "stress" else None]
    chapters = map(RULEBOOK.chapter, TABLES.get(page, [panel_of(page)]))
    listings = filter(None, (chapter.table(chapter.example) for chapter in chapters))
    for written, listing in zip(tables, listings, strict=True):
        rows = [[as_written(cell, lang) for cell in row] for row in (listing.header, *listing.rows)]
        assert set(zip(*written, strict=True)) <= set(zip(*rows, strict=True))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_critical_tables_are_the_books(lang):
    text = "\n".join(prose("critical", lang))
    assert re.findall("<summary>(.+)</summary>\n\n\\|", text) == [
        name_of(key)(lang) for key in CRITICAL.options
    ]
    for written, (_, table) in zip(tables_in("critical", lang), CRITICAL.items(), strict=True):
        told = [
            f"**{hit.name(lang)}** {wound_effects(hit, with_dice=True)(lang)}".strip() for hit in table.rows
        ]
        assert written[1:] == [
            [str(row_number(n)), as_written(told[n], lang)] for n in range(1, LAST_ROW + 1)
        ]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_table_of_sammanbrott_is_what_the_die_gives(lang):
    rolls = {}
    for total in range(1, 14):
        # The second limit adds 1, which is the only way to 13.
        rule = Chockslag(factor=1, stress=3 if total < 13 else 6)
        row = rule.roll(faces=f"1 1 1 1 1 1 / {min(total, 12)}").trace[-1].facts["row"]
        rolls.setdefault(row, []).append(total)
    spans = [f"{n[0]}–{n[-1]}" if len(n) > 1 else f"{n[0]}{'+' * (n[0] == 13)}" for n in rolls.values()]
    told = [f"**{row.name(lang)}** {BREAKDOWN_ROWS[row](lang)}" for row in rolls]
    assert tables_in("stress", lang)[-1][1:] == [list(row) for row in zip(spans, told, strict=True)]


def replay(page, rule=None, position=0, **opening):
    """The example's rule and roll, and its steps by label: `.damage` is the first and `.damages` all."""
    link = [link for link in page_links("\n".join(prose(page, "sv"))) if "faces=" in link][position]
    query = link.partition("?")[2].replace("damage.", "").replace("care.", "").replace("choice=", "policy=")
    settings = {key: value for key, value in parse_qsl(query) if not key.startswith("mishap")}
    faces, choices = settings.pop("faces"), settings.pop("choices", "")
    rule = scenario({"rule": rule or panel_of(page)} | opening | settings)
    example = SimpleNamespace(
        rule=rule, roll=rule.roll(faces=faces, choices=choices, ask=True), link=dict(parse_qsl(query))
    )
    for step in example.roll.trace:
        facts = SimpleNamespace(**step.facts, faces=step.faces, shown=listed(step.faces), time=step.time)
        vars(example).setdefault(str(step.label), facts)
        vars(example).setdefault(f"{step.label}s", []).append(facts)
    return example


def listed(numbers):
    return " och ".join(", ".join(map(str, numbers)).rsplit(", ", 1))


def sum_of(hit):
    return f"{hit.value} + {hit.successes}{f' − {hit.skydd}' * bool(hit.skydd)} = {hit.damage} KP"


def hit_name(critical):
    return CRITICAL[critical.table].rows[critical.row].name.sv


def rows_with(table, test):
    return [number for number, row in enumerate(CRITICAL[table].rows) if test(row)]


def kp_per_point():
    return Damage(value=1).roll(faces="1")["damage"]


def each_point():
    return f"{kp_per_point()} KP och en"


def raising_rows():
    rows = rows_with("stralning", lambda row: row.permanent_dose)
    return f"rad {rows[0]}–{rows[-1]}"


def basics():
    lock, flames = replay("basics", "check"), replay("basics", "damage", 1)
    body = Damage(value=1)
    stress = [body.replace(kp=kp).roll(faces="1")["sheet"]["stress"] for kp in (0, body.toughness)]
    yield f"visar {LOWEST_SUCCESS}–{SIDES}"
    yield f"ger {each_point()}"
    yield f"{LOWEST_SUCCESS}–{SIDES} ger {body.roll(faces='10')['damage'] - kp_per_point()} KP till"
    yield f"får {stress[0]} **Stress** varje gång du tar KP, och {stress[1] - stress[0]} till"
    for limit, name in zip(body.kp_limits[1:], ("Medvetslös", "Akut döende", "död"), strict=True):
        yield f"över {limit // body.toughness} × Tålighet {name}"
    yield f"Med Tålighet {body.toughness}"
    light, heavy = (bled_in_a_minute(kind) for kind in ("light", "heavy"))
    yield f"kostar {light} KP i minuten och Kraftig blödning {heavy * SECONDS_PER_ROUND // 60} KP per runda"
    yield f"{WORDS[SECONDS_PER_ROUND]} sekunder"
    assert lock.rule.needed == Check(dice=1).needed
    yield f"visar {lock.check.shown}, så hon lyckas med {lock.check.effect} Effekt"
    hit = flames.damage
    yield (
        f"skadevärde {hit.value}. Tärningarna visar {hit.shown}. Med Skydd {hit.skydd} tar hon {sum_of(hit)}"
    )
    yield f"{flames.critical.shown} betyder {hit_name(flames.critical)}"


def bled_in_a_minute(bleeding):
    """The hospital stops it before the second minute is counted."""
    rule = Aftermath(steps=[Damage(value=0)], bleeding=bleeding, pressure="nobody", hospital=2)
    return rule.roll(1)["sheet"]["kp"]


def critical():
    e = replay("critical", "damage")
    hit, row = e.damage, e.critical
    yield f"visar {SIDES} och minst {Damage(value=1).roll(faces='12/1')['damage'] - kp_per_point()} KP"
    yield f"+{row.bonus // (hit.twelves - 1)} för varje tolva"
    yield f"rad {rows_with('kross', lambda row: row.grade == 'dead')[0]} dödar"
    twelves = {
        max(Damage(value=n).odds()["row"].records(), key=highest)["outcome"]: WORDS[n] for n in (2, 3, 4)
    }
    yield f"Rad 13 kräver därför minst {twelves[13]} tolvor, rad 14 {twelves[14]} och rad 15 {twelves[15]}"
    yield f"rad 3 står det i boken att du förlorar {CRITICAL['stralning'].rows[3].stress} Stress"
    yield f"skadevärde {hit.value}. Tärningarna visar {hit.shown}, alltså {sum_of(hit)}"
    yield f"{row.shown} + {row.bonus} = rad {row.row}, {hit_name(row)}"
    assert (e.part.part, e.heals.unit) == ("left", "weeks")
    yield (
        f"{e.part.shown} och {e.heals.shown}, så det är vänster ben och läker på "
        f"{WORDS[e.heals.amount]} veckor"
    )


def highest(record):
    return record["outcome"] * bool(record["probability"])


def fall():
    e = replay("fall")
    surfaces = Fall.parameters["surface"].kind
    land, water = (WORDS[surfaces[key].lengths_per_success] for key in ("normal", "water"))
    yield each_point()
    yield f"stryk {land} fallängd per framgång, i vatten {water}"
    yield f"{e.rule.height:g} m ner på en gräsmatta. Det är {WORDS[e.tumble.before]} hela"
    yield f"får {WORDS[e.tumble.successes]} framgång, så {WORDS[e.tumble.lengths]} blir kvar"
    yield f"visar {e.damage.shown}, och hon tar {sum_of(e.damage)}"
    yield f"{e.critical.shown} betyder {hit_name(e.critical)}"


def fire():
    e = replay("fire")
    (first, second), rolled = e.damages, e.extinguish
    yield each_point()
    yield f"minst {Fire.IGNITING_KP} KP"
    yield f"lågor har skadevärde {Fire.BURNING_VALUE}"
    yield f"med {(e.ignited.flames - rolled.flames) // rolled.successes} per framgång"
    yield f"rad {rows_with('eld', lambda row: row.ignites)[0]} på Eld"
    yield f"visar {first.shown}, så han tar {sum_of(first)}"
    yield f"{WORDS[rolled.successes]} framgångar, så lågorna sjunker till {rolled.flames}"
    yield f"visar {second.shown}, och han tar {second.damage} KP till"
    assert not e.roll["still_burning"]
    yield f"slutar på {e.roll['sheet']['kp']} KP"


def explosion():
    def value(distance, **more):
        return Explosion(value=10, distance=distance, **more).roll(1)["value"]

    plain, shrapnel = (
        [m for m in range(21) if value(m + 1, shrapnel=s) < value(m, shrapnel=s)] for s in (False, True)
    )
    e = replay("explosion")
    far, confined = (
        e.rule.replace(cover=False, confined=inside).roll(1)["value"] for inside in (False, True)
    )
    yield each_point()
    yield f"Dra av {value(0) - value(plain[0] + 1)} efter {plain[0]} m"
    yield f"efter {', '.join(map(str, plain[1:]))} m"
    yield f"vid {', '.join(map(str, shrapnel))} m"
    yield f"Rad {rows_with('explosion', lambda row: row.extra_kp)[0]} på Explosion"
    yield f"står {e.rule.distance:g} m bort"
    yield f"till {far}, källaren dubblar det till {confined} och pelaren halverar det till {e.damage.value}"
    ends = name_of(e.roll.named["condition"]).sv
    yield f"visar {e.damage.shown}. Med Skydd {e.damage.skydd} tar hon {sum_of(e.damage)} och är {ends}"


def poison():
    e = replay("poison")
    bonus = {doses: Poison(value=1, doses=doses).roll(1)["value"] - 1 for doses in (2, 3, 4)}
    yield each_point()
    yield f"höjer skadevärdet med {bonus[2]}"
    yield f"3 doser ger +{bonus[3]} och 4 doser ger +{bonus[4]}"
    yield f"på rad {rows_with('gift', lambda row: row.grade == 'dying')[0]}"
    yield f"{WORDS[e.rule.doses]} doser arsenik, så skadevärdet stiger till {e.damage.value}"
    yield f"{e.damage.shown}. Han tar {sum_of(e.damage)} och är {name_of(e.roll.named['condition']).sv}"


def sedative():
    def dying(**settings):
        steps = Sedative(drug="morphine", **settings).roll(1).steps
        return next(step.facts["dying"] for step in steps if step.label == "sedative")

    e = replay("sedative")
    unjudged = dying(doses=e.rule.doses)
    yield f"trösklarna med {dying() - dying(doses=2)}"
    yield f"höjs med {(e.dosing.dying - unjudged) // e.dosing.successes} per framgång"
    yield f"höjer Döende med {dying(dosing='expert') - dying()}"
    yield f"över {SIDES} går inte"
    yield (
        f"{WORDS[e.rule.doses]} doser morfin. Det sänker Somnar till {e.sedative.asleep} och "
        f"Döende till {unjudged}"
    )
    yield f"{WORDS[e.dosing.successes]} framgångar, så Döende stiger till {e.dosing.dying}"
    assert e.roll["effect"] == "asleep" and e.sedative.faces[0] >= unjudged
    yield f"Tärningen visar {e.sedative.shown}"
    yield f"{e.sleep.faces[0]} + {e.sleep.faces[1]} = {e.sleep.minutes} minuter"


def privation():
    e = replay("privation")
    assert [night.successes for night in e.privations] == [1, 0, 1]
    yield f"får du {Privation(intervals=1).roll(faces='1 1 1 1 1 1')['sheet']['stress']} Stress"
    yield f"{WORDS[e.rule.intervals]} nätter"
    yield f"{WORDS[e.privations[-1].needed]} framgångar"
    yield f"fått {e.roll['sheet']['stress']} Stress"


def drowning():
    e = replay("drowning")
    hits = SimpleNamespace(
        **{key: sum(vars(hit)[key] for hit in e.damages) for key in ("value", "successes", "skydd", "damage")}
    )
    yield f"runda {e.damage.damage} KP och en"
    yield f"{WORDS[SECONDS_PER_ROUND]} sekunder"
    yield f"i {WORDS[e.roll['breath']]} rundor, men det tar {WORDS[e.rule.rounds]}"
    yield f"visar {listed(hit.shown for hit in e.damages)}, vilket ger {sum_of(hits)}"
    yield f"men är {name_of(e.roll.named['condition']).sv}"


def rescue():
    e = replay("rescue")
    hourly = Rescue(grade="dying", wait=120).roll(faces=["10 1 1 1 1 1"] * 3).steps
    yield f"minut {', '.join(str(step.time[1]) for step in hourly if step.faces)}"
    yield f"läkarväska {WORDS[KITS.index('doctors_bag')]}"
    yield f"dröjer {WORDS[e.rule.wait]} minuter"
    yield f"ger {listed(roll.successes for roll in e.survivals)} framgångar"
    assert (e.survivals[-1].state, e.roll["state"]) == ("acute", "stable")
    yield f"Läkaren får {WORDS[e.treatment.successes]} framgångar"


def radiation():
    e = replay("radiation")
    first, second = e.damages
    raised = [row.permanent_dose for row in CRITICAL["stralning"].rows if row.permanent_dose]
    yield f"når {Radiation.INJURING_DOSE}"
    yield f"gasmask med {Radiation.parameters['intensity'].kind[e.rule.intensity].hourly - e.dose.added}"
    yield f"upp till {Radiation.parameters['suit'].kind.high}"
    yield f"{raising_rows()} som höjer Permanent stråldos, med {min(raised)}–{max(raised)}"
    yield f"arbetar {WORDS[e.rule.hours]} timmar"
    yield f"Efter {WORDS[first.time[1]]} timmar är Stråldos {first.value}"
    yield f"visar {first.shown}, så hon tar {sum_of(first)}"
    yield f"timmen ger {second.value}"
    yield f"visar {second.shown}, och hon slutar på {e.roll['sheet']['kp']} KP"


def cancer():
    e = replay("cancer")
    first, second = (year for year in e.cancers if year.twelves)
    yield raising_rows()
    yield f"Permanent stråldos {e.rule.permanent_dose}. År {first.time[1]} visar tärningarna {first.shown}"
    yield f"År {second.time[1]} kommer"
    yield f"{PROGNOSES[second.total].name.sv.removeprefix('Dödlig inom ')} kvar"


def abilities():
    def added(rule, label):
        rolls = (rule.replace(spend="best").roll(1, choices=[choice]) for choice in (1, 0))
        used, unused = (next(len(step.faces) for step in roll.steps if step.label == label) for roll in rolls)
        return used - unused

    hide = Damage(value=1, abilities="laderhud", spend="best")
    taken, saved = (hide.roll(faces="2", choices=[choice])["sheet"] for choice in (1, 0))
    surgeon = Rescue(grade="dying", fysik=1, vilja=1, medic_dice=4, medic_abilities="faltkirurg", fokus=0)
    strained = hide.replace(fokus=0, stress_budget=3).roll(faces="2", choices=[1])["sheet"]
    yield f"kostar {saved['fokus'] - taken['fokus']} Fokus, eller {strained['stress']} Stress när"
    yield f"Skydd +{saved['kp'] - taken['kp']}"
    yield f"högst {MOST_EFFORTS} i följd"
    yield f"allierad {added(Check(dice=3, inspired=True), 'check')} tärningar"
    yield f"ger {added(surgeon, 'treatment')} tärningar på ett vårdslag"
    doser = Sedative(drug="morphine", dosing="layman", abilities="precisionsdos")
    yield f"ger {added(doser, 'dosing')} tärningar när"


def fokus():
    e = replay("fokus")
    stab = {"steps": "damage value=1 table=stick", "surgery_dice": 6, "fokus": 0, "spend": "best"}
    care = replay("fokus", "aftermath", 1, **stab)
    first, last = e.trials
    yield f"för {e.buy.fokus_cost // e.buy.choice} **Fokus** styck"
    yield f"ger dig {(first.fokus - e.rule.momentum) // first.twelves} Fokus"
    yield f"kostar den {e.komplikation.stress} [Stress"
    assert (first.successes + 1, e.roll["failed"]) == (last.needed, False)
    yield f"har {e.rule.momentum} Fokus. Tärningarna visar {first.shown}"
    yield f"nu {first.fokus} Fokus. Hon köper {e.buy.choice} tärningar, som visar {e.bought.shown}"
    yield f"kostar {e.roll['sheet']['stress']} Stress"
    sheet = care.roll["sheet"]
    assert (care.treatment.faces, care.bought.faces) == ((11, 10, 8, 7, 4, 2), (12,)), "the author's dice"
    assert (sheet["state"], sheet["bleeding"]) == ("stable", "none")
    yield f"behöver {care.treatments[-1].needed} framgångar"
    yield f"sedan {care.treatment.shown}"
    yield f"som visar {care.bought.shown}"
    yield f"har {sheet['medic_fokus']} Fokus igen"
    yield from abilities()
    yield f"mer än {MOST_FOKUS} Fokus"
    (ratio,) = {round(worse / milder) for milder, worse in pairwise(LOSSES[1:])}
    yield f"{ratio} gånger tyngre"


def stress():
    e = replay("stress")
    fails = "1 1 1 1 1 1"
    cracks = [n + 1 for n in range(10) if Chockslag(factor=1, stress=n).odds()["breakdown"]]
    ambush = Chockslag(event="ambush")
    factors = [
        ambush.replace(**more).total_factor for more in ({}, {"trauma": True}, {"abilities": "stridstraning"})
    ]
    yield f"Stabilitet {e.rule.stabilitet} händer det vid {listed(cracks)} Stress"
    yield f"stiger med {factors[1] - factors[0]}"
    yield f"sjunker den med {factors[0] - factors[2]}"
    yield f"lägg till {Chockslag(factor=1, stress=6).roll(faces=fails + '/1').steps[-1].facts['bonus']}"
    assert e.chockslag.successes == 1
    yield f"med {e.rule.stress} Stress hittar sin kontakt död. Chockfaktorn är {e.chockslag.factor}"
    yield f"Stress stiger till {e.breakdown.total}"
    yield f"visar {e.breakdown.shown}, så hon blir {e.breakdown.row.name.sv}"
    yield f"tar bort {5 - Character(name='A', stress=5).after_time(minutes=60).stress} Stress, och"
    worst = Chockslag(factor=1, stress=2, stabilitet=1).roll(faces=fails + "/12")
    assert worst["sheet"]["stabilitet_lost"]
    yield f"stannar den på {Character(name='A', stress=2, stabilitet=1).after(worst).stabilitet}"


def healing():
    e = replay("healing")
    assert e.rule == RULEBOOK.chapter(Healing.name).example.replace(care="hospital")
    assert e.hospital_care.successes == 1
    yield f"med {e.rule.kp} KP och ett {e.rule.wounds[0].name.sv.lower()}. Efter {e.roll['kp_days']} dag"
    yield f"visar {e.healing_time.shown}, alltså {e.healing_time.amount * DAYS_IN[e.healing_time.unit]} dagar"
    yield f"efter {e.roll['days']} dagar"
    yield f"månad är {DAYS_IN['months']} dagar"
    lasting = CRITICAL["kross"].rows[9].replace(heals=None)
    days, weeks = (
        [n for n in range(1, LAST_ROW) if lasting.heals_in(n) == unit] for unit in ("days", "weeks")
    )
    yield f"dagar på rad {days[0]}–{days[-1]}, veckor på rad {weeks[0]}–{weeks[-1]}"
    weakest = Character(name="A", fysik=1, losing=["fysik"]).after_time(minutes=1)
    yield f"Egenskap under {weakest.fysik}"


def complication():
    e = replay("complication")
    injury = Mishap(kind=e.link["mishap"]).roll(faces=e.link["mishap_faces"])["injury"]
    assert "slår {1} eller {2}".format(*DICE) in "".join(prose("complication", "sv"))
    yield f"går från {BANDS[1].lowest}"
    yield f"På 1–{Mishap.MISINFORMED_UP_TO} är allt"
    yield f"På 1–{NPC_KEEPS_FROM - 1} avstår den från Komplikationen, och på {NPC_KEEPS_FROM}–6"
    yield f"Värde {e.rule.value} simmar"
    yield f"visar {e.outcome.shown}, så utfallet är {e.outcome.outcome}: {e.rule.ending(e.roll).sv}"
    yield f"tar {injury} i skada"


def opposed():
    e = replay("opposed")
    defence, attack = e.defence, e.attack
    yield f"drar av {Opposed(value=0, defender_value=0).penalty} för varje nivå"
    yield f"{defence.shown} + {defence.value} = {defence.outcome}, Lyckat med Komplikation"
    yield f"sänker till {name_of(e.roll.named['defender_level']).sv}"
    yield f"−{attack.penalty} i stället för −{e.rule.penalty_for(e.penalty.levels + 1)}"
    yield (
        f"{attack.shown} + {attack.value} − {attack.penalty} = {attack.outcome}, "
        f"{e.rule.ending(e.roll).sv} utan"
    )


def points():
    begun = Bank(1).start_meeting()
    saved = begun.save_complication()
    left = saved.reroll().reroll()
    yield (
        f"stryker {bank.REMOVED_EACH_MEETING} poäng, så långt de räcker, och sedan får "
        f"{bank.GAINED_EACH_MEETING}"
    )
    yield f"omslag kostar {bank.REROLL_COST} poäng"
    yield f"betalar SL {bank.MORKVITNER_COST} poäng"
    yield f"har 1 poäng kvar sedan sist, och {begun.points} när"
    yield f"ger {saved.points}. Rövarhövdingen slår om två gånger, så {left.points} poäng"
    yield f"visar 4, och besvärjaren tar {left.morkvitner().morkvitner(4).log[-1].damage} i skada"


@pytest.mark.parametrize("page", RULE_PAGES)
def test_every_figure_in_the_prose_comes_from_the_rules(page):
    # The last cell is the credit.
    text = NOT_A_FIGURE.sub("", "\n".join(prose(page, "sv")[:-1]))
    for phrase in [*globals()[page](), *ONLY_TOLD.get(page, ())]:
        assert phrase in text
        text = text.replace(phrase, "")
    assert [line for line in text.splitlines() if FIGURE.search(line)] == []
