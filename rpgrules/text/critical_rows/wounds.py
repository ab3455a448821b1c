"""The rows for harm from outside: blows, stabs, fire and blasts."""

from rpgrules.text.critical_rows.phrases import (
    ALL_HARD,
    ALL_VERY_HARD,
    ARM_USELESS,
    DROPS,
    LIMB_HARD,
    LIMB_USELESS,
    PRONE,
    SLOWED,
    STEP_HARDER,
    hard,
    loses,
    row,
    very_hard,
)
from rpgrules.text.language import Text

_DEAFENED = Text(
    "Slag med Sinnen för att höra är Mycket Svåra.", "Rolls with Sinnen to hear are Mycket Svår."
)

KROSS = (
    row("Blåmärke", "Bruise"),
    row(
        "Andan slagen ur dig",
        "Winded",
        Text(
            "Nästa runda kan rollpersonen handla eller förflytta sig, men inte båda.",
            "Next round the character can act or move, but not both.",
        ),
    ),
    row(
        "Stukat finger",
        "Sprained finger",
        Text(
            "Finmotoriska slag med den skadade handen eller foten är minst Svåra.",
            "Rolls for fine work with the injured hand or foot are at least Svår.",
        ),
    ),
    row("Örfil", "Box on the ear", hard("Sinnen")),
    row(
        "Slagen till marken",
        "Knocked down",
        Text(
            "Rollpersonen faller omkull och tappar det hen håller i.",
            "The character falls over and drops whatever they hold.",
        ),
    ),
    row(
        "Knäckt revben",
        "Cracked rib",
        Text(
            "Varje slag med Fysik eller Smidighet ger 1 Stress.",
            "Each roll with Fysik or Smidighet gives 1 Stress.",
        ),
    ),
    row(
        "Krossad hand",
        "Crushed hand",
        Text(
            "Handen är obrukbar och tappar det den håller i.", "The hand is useless and drops what it holds."
        ),
        Text(
            "Efter vård är slag med den minst Svåra tills den har läkt.",
            "After treatment, rolls with it are at least Svår until it has healed.",
        ),
    ),
    row(
        "Hjärnskakning",
        "Concussion",
        Text(
            "Ett misslyckat slag med Analys eller Sinnen kostar rollpersonen nästa handling.",
            "A failed roll with Analys or Sinnen costs the character their next action.",
        ),
    ),
    row(
        "Brutet ben",
        "Broken leg",
        Text(
            "Rollpersonen faller omkull och kan bara krypa, 1 m per runda.",
            "The character falls over and can only crawl, 1 m a round.",
        ),
    ),
    row("Bruten arm", "Broken arm", ARM_USELESS),
    row(
        "Skalltrauma",
        "Head trauma",
        Text(
            "Rollpersonen blir Medvetslös och slår Fysik + Vilja varje runda för att vakna.",
            "The character is knocked unconscious and rolls Fysik + Vilja each round to wake.",
        ),
    ),
    row("Inslagen skalle", "Caved-in skull"),
    row("Krossat ansikte", "Crushed face", loses(sinnen=2, samspel=1)),
    row("Krossad bröstkorg", "Crushed chest", loses(fysik=3)),
    row("Krossad till döds", "Crushed to death"),
)

STICK = (
    row("Ytlig rispa", "Shallow scratch"),
    row("Skärsår", "Cut", hard("Smidighet")),
    row(
        "Genomstucken lårmuskel",
        "Pierced thigh muscle",
        Text(
            "Rollpersonen rör sig hälften så långt, och varje förflyttning ger 1 Stress.",
            "The character moves half as far, and each move gives 1 Stress.",
        ),
    ),
    row(
        "Genomstucken hand",
        "Pierced hand",
        Text("Slag med den handen är minst Svåra.", "Rolls with that hand are at least Svår."),
    ),
    row("Djupt sticksår", "Deep stab wound"),
    row(
        "Genomstucken hand/fot",
        "Pierced hand or foot",
        Text("Handen eller foten är obrukbar.", "The hand or foot is useless."),
    ),
    row("Stucken i armen", "Stabbed in the arm", ARM_USELESS),
    row("Genomstucken axel", "Pierced shoulder", ALL_HARD),
    row("Perforerad lunga", "Punctured lung", SLOWED, STEP_HARDER),
    row("Njurträff", "Kidney wound"),
    row("Stucken i magen", "Stabbed in the stomach", hard("Fysik")),
    row("Artärblödning", "Arterial bleeding", loses(fysik=1)),
    row("Genomstucket hjärtsäck", "Pierced heart sac", loses(fysik=2)),
    row("Genomstucken halspulsåder", "Pierced carotid artery", loses(fysik=2, analys=2)),
    row("Stucken genom hjärtat", "Stabbed through the heart"),
)

ELD = (
    row("Svedd", "Singed"),
    row(
        "Ytlig brännskada",
        "Surface burn",
        Text(
            "Sitter skadan på händerna är finmotoriska slag minst Svåra.",
            "If the burn is on the hands, rolls for fine work are at least Svår.",
        ),
    ),
    row("Bränd hud", "Burnt skin", LIMB_HARD),
    row(
        "Brinnande kläder",
        "Burning clothes",
        Text("Rollpersonen fattar eld och är Brinnande.", "The character catches fire and is Brinnande."),
    ),
    row("Djup brännskada", "Deep burn", ALL_HARD),
    row("Brända händer", "Burnt hands", DROPS, Text("Händerna är obrukbara.", "The hands are useless.")),
    row(
        "Bränt ansikte",
        "Burnt face",
        Text("Slag med Sinnen för att se är Mycket Svåra.", "Rolls with Sinnen to see are Mycket Svår."),
    ),
    row(
        "Svåra brännskador",
        "Severe burns",
        Text("Fysiska slag är Mycket Svåra.", "Physical rolls are Mycket Svår."),
    ),
    row("Inandad het gas", "Hot gas inhaled", SLOWED, very_hard("Fysik")),
    row("Akut lungskada", "Acute lung injury", SLOWED, STEP_HARDER),
    row("Allvarliga brännskador", "Grave burns", ALL_VERY_HARD),
    row("Tredje gradens brännskada", "Third-degree burn", loses(smidighet=1)),
    row("Förkolnad", "Charred", loses(smidighet=2, samspel=1)),
    row("Förkolnade lungor", "Charred lungs", loses(fysik=3)),
    row("Förbränd levande", "Burnt alive"),
)

EXPLOSION = (
    row("Överrumplad", "Caught off guard", PRONE),
    row("Tillfällig dövhet", "Temporary deafness", _DEAFENED),
    row("Splitter i huden", "Shrapnel in the skin"),
    row(
        "Slungades iväg",
        "Hurled away",
        Text(
            "Rollpersonen slungas iväg och tar ytterligare 1T12 KP.",
            "The character is hurled away and takes another 1T12 KP.",
        ),
    ),
    row(
        "Tryckvågsskada",
        "Blast injury",
        Text("Fysiska slag är minst Svåra.", "Physical rolls are at least Svår."),
    ),
    row("Djupt splitter", "Deep shrapnel"),
    row("Örontrumma sprucken", "Burst eardrum", _DEAFENED),
    row("Krossade revben", "Crushed ribs", very_hard("Fysik")),
    row("Splitter i buken", "Shrapnel in the abdomen", very_hard("Fysik")),
    row("Svårt skadad kroppsdel", "Mangled limb", LIMB_USELESS),
    row("Krossade revben, intern skada", "Crushed ribs, internal injury", very_hard("Fysik")),
    row("Kollapsad lunga", "Collapsed lung", SLOWED, STEP_HARDER),
    row(
        "Arm/ben avslitet",
        "Arm or leg torn off",
        Text("Kroppsdelen är förlorad.", "The limb is lost."),
        loses(smidighet=2),
    ),
    row("Bortsprängd bröstkorg", "Chest blown open", loses(fysik=4, sinnen=2)),
    row("Bortsprängd", "Blown apart"),
)
