"""The rows for harm from within: poison, radiation and lack of air."""

from rpgrules.text.critical_rows.phrases import (
    ALL_HARD,
    ALL_VERY_HARD,
    DROPS,
    LIMB_HARD,
    LIMB_USELESS,
    PRONE,
    SLOWED,
    STEP_HARDER,
    hard,
    loses,
    permanent_dose,
    row,
)
from rpgrules.text.language import Text

_A_DAY_AT_MOST = Text("Det går över inom ett dygn.", "This lasts a day at most.")

GIFT = (
    row("Illamående", "Nausea"),
    row("Yrsel", "Dizziness", ALL_HARD),
    row("Magkramper", "Stomach cramps", hard("Fysik"), _A_DAY_AT_MOST),
    row("Förvirring", "Confusion", hard("Analys"), _A_DAY_AT_MOST),
    row("Muskelspasmer", "Muscle spasms", DROPS, hard("Smidighet"), _A_DAY_AT_MOST),
    row("Hallucinationer", "Hallucinations", ALL_VERY_HARD, _A_DAY_AT_MOST),
    row(
        "Kramper",
        "Convulsions",
        Text("Rollpersonen faller omkull och kan inte handla.", "The character falls over and cannot act."),
    ),
    row("Svår förgiftning", "Severe poisoning", ALL_VERY_HARD),
    row(
        "Andnöd",
        "Shortness of breath",
        SLOWED,
        ALL_VERY_HARD,
        Text(
            "Det varar tills rollpersonen får vård eller giftet har gått ur kroppen.",
            "This lasts until it is treated or the poison clears.",
        ),
    ),
    row("Andningssvikt", "Respiratory failure", SLOWED, STEP_HARDER),
    row("Lever-/njursvikt", "Liver or kidney failure", ALL_VERY_HARD),
    row("Hjärtarytmi", "Irregular heartbeat"),
    row("Neurologisk skada", "Nerve damage", loses(smidighet=1)),
    row("Systemisk kollaps", "Systemic collapse", loses(fysik=1)),
    row("Dödligt gift", "Fatal poisoning"),
)

STRALNING = (
    row("Illamående", "Nausea"),
    row("Svaghet", "Weakness", hard("Fysik")),
    row(
        "Kräkningar",
        "Vomiting",
        Text(
            "Rollpersonen får inte behålla mat eller dryck på ett dygn.",
            "The character keeps nothing down for a day.",
        ),
    ),
    row("Hudutslag", "Rash", hard("Smidighet")),
    row("Håravfall", "Hair loss"),
    row("Feber", "Fever", ALL_HARD),
    row("Inre blödning", "Internal bleeding"),
    row("Benmärgsskada", "Bone marrow damage", ALL_VERY_HARD),
    row("Lungskada", "Lung damage", SLOWED, ALL_VERY_HARD),
    row("Njursvikt", "Kidney failure", ALL_VERY_HARD, permanent_dose(1)),
    row(
        "Benmärgsskada, systemkollaps",
        "Bone marrow damage, systemic collapse",
        ALL_VERY_HARD,
        permanent_dose(1),
    ),
    row("Organsvikt", "Organ failure", permanent_dose(2)),
    row("Multipel organsvikt", "Multiple organ failure", loses(fysik=2), permanent_dose(3)),
    row("Total cellnedbrytning", "Total cell breakdown", loses(fysik=3, vilja=2), permanent_dose(4)),
    row(
        "Akut stråldöd",
        "Acute radiation death",
        Text(
            "Rollpersonen dör inom några timmar, och ingen vård hjälper.",
            "The character dies within hours, and no care can help.",
        ),
    ),
)

OVRIGA = (
    row("Skärrad", "Shaken"),
    row("Stukad led", "Sprained joint", LIMB_HARD),
    row(
        "Smärta",
        "Pain",
        Text(
            "Nästa runda är rollpersonen Påverkad: alla handlingar är ett steg svårare.",
            "Next round the character is Påverkad: all actions are a step harder.",
        ),
    ),
    row(
        "Tappat andan",
        "Out of breath",
        Text("Rollpersonen förlorar sin nästa handling.", "The character loses their next action."),
    ),
    row(
        "Desorienterad",
        "Disoriented",
        Text("Slag med Sinnen eller Analys är Mycket Svåra.", "Rolls with Sinnen or Analys are Mycket Svår."),
    ),
    row("Slagen till marken", "Knocked down", PRONE),
    row(
        "Bedövad",
        "Stunned",
        Text("Rollpersonen kan inte handla nästa runda.", "The character cannot act next round."),
    ),
    row("Bruten kroppsdel", "Broken limb", LIMB_USELESS),
    row(
        "Medvetslös",
        "Unconscious",
        Text(
            "Rollpersonen blir Medvetslös, men kan väckas tidigare med vård.",
            "The character falls unconscious, though treatment can wake them early.",
        ),
    ),
    row("Intern skada", "Internal injury", ALL_VERY_HARD),
    row("Svår intern skada", "Severe internal injury", ALL_VERY_HARD),
    row("Svår systemisk skada", "Severe systemic injury"),
    row("Kritisk organsvikt", "Critical organ failure", loses(fysik=1)),
    row("Total systemkollaps", "Total systemic collapse", loses(fysik=2, vilja=2)),
    row("Katastrofal skada", "Catastrophic injury"),
)
