"""The situations that practice deals in I Rikets Tjänst."""

from rpgrules.text.language import Text

TASKS = (
    Text("Du dyrkar upp dörren till ambassadens arkiv.", "You pick the lock of the embassy's archive."),
    Text("Du skuggar en kurir genom Gamla stan.", "You shadow a courier through the old town."),
    Text("Du försöker prata dig förbi en gränsvakt.", "You try to talk your way past a border guard."),
    Text("Du knäcker ett chiffer före gryningen.", "You work on a cipher that must be broken by dawn."),
)
HINDRANCES = (
    None,
    Text("Du är Sårad.", "You are Sårad (wounded)."),
    Text("Du är både Sårad och Påverkad.", "You are both Sårad (wounded) and Påverkad (impaired)."),
)
BLOWS = {
    "kross": Text("En vakt svingar ett järnrör mot dig.", "A guard swings an iron pipe at you."),
    "stick": Text("En kniv blixtrar till i gränden.", "A knife flashes in the alley."),
}
FALLS = {
    "soft": (
        Text(
            "Du faller {height} från ett tak, ner i djup snö.",
            "You fall {height} from a roof into deep snow.",
        ),
        Text("Du faller {height} från en kran, ner i sand.", "You fall {height} from a crane onto sand."),
    ),
    "water": (
        Text(
            "Du faller {height} från en bro, ner i vattnet.",
            "You fall {height} from a bridge into the water.",
        ),
    ),
    "normal": (
        Text(
            "Stupröret lossnar. Du faller {height} ner på gräs.",
            "The drainpipe gives way. You fall {height} onto grass.",
        ),
    ),
    "hard": (
        Text(
            "Brandstegen brister. Du faller {height} ner på betong.",
            "The fire escape breaks. You fall {height} onto concrete.",
        ),
        Text(
            "Du knuffas av en mur och faller {height} ner på sten.",
            "You are pushed off a wall and fall {height} onto stone.",
        ),
    ),
}
FIRES = {
    "hearth": Text(
        "I slagsmålet trycks du in i eldstaden i en runda.",
        "In the brawl you are forced into the hearth for a round.",
    ),
    "room": Text(
        "Du rusar genom ett brinnande rum efter akten. Det tar en runda.",
        "You dash through a burning room for the file. It takes one round.",
    ),
    "inferno": Text(
        "Bränsledepån är ett eldinferno, och vägen ut tar en runda.",
        "The fuel depot is an inferno, and the way out takes one round.",
    ),
}
CHARGES = {
    "grenade": Text(
        "En handgranat briserar {distance} från dig.", "A hand grenade goes off {distance} from you."
    ),
    "dynamite": Text(
        "Stubinen är för kort. Dynamiten smäller {distance} från dig.",
        "The fuse is too short. The dynamite blows {distance} from you.",
    ),
    "c4": Text("Ett block C4 detonerar {distance} från dig.", "A block of C4 detonates {distance} from you."),
    "car_bomb": Text(
        "En bilbomb exploderar {distance} från dig.", "A car bomb explodes {distance} from you."
    ),
}
CONFINED = Text("Det sker i en trång bunker.", "It happens in a cramped bunker.")
COVER = Text("Du ligger bakom en betongmur.", "You are lying behind a concrete wall.")
POISONS = {
    "arsenic": Text(
        "Någon har rört ner {doses} arsenik i din soppa.",
        "Someone has stirred {doses} of arsenic into your soup.",
    ),
    "ricin": Text(
        "Ett paraply sticker dig i vaden: {doses} ricin.", "An umbrella jabs your calf: {doses} of ricin."
    ),
    "polonium": Text(
        "Teet på hotellet innehöll {doses} polonium.", "The tea at the hotel held {doses} of polonium."
    ),
    "cyanide": Text(
        "Drinken luktar bittermandel: {doses} cyanid.",
        "The drink smells of bitter almonds: {doses} of cyanide.",
    ),
    "nerve_gas": Text(
        "Behållaren spricker och du andas in {doses} nervgas.",
        "The canister cracks and you breathe in {doses} of nerve gas.",
    ),
}
DRUGS = {
    "chloroform": Text(
        "Du trycker en trasa med {doses} kloroform mot vaktens ansikte.",
        "You press a rag with {doses} of chloroform to the guard's face.",
    ),
    "barbiturates": Text(
        "Du blandar {doses} barbiturater i attachéns konjak.",
        "You slip {doses} of barbiturates into the attaché's brandy.",
    ),
    "thiopental": Text(
        "Du ger avhopparen en spruta med {doses} tiopental.",
        "You inject the defector with {doses} of thiopental.",
    ),
    "morphine": Text(
        "Du ger fången {doses} morfin inför resan.",
        "You give the prisoner {doses} of morphine for the journey.",
    ),
}
DOSERS = {
    "none": Text("Ingen har beräknat dosen.", "Nobody has worked out the dose."),
    "layman": Text(
        "Du beräknar dosen först, utan Expertis.", "You work out the dose first, without Expertis."
    ),
}
HARDSHIPS = {
    False: (
        Text(
            "Du spanar i två dygn utan sömn. SL kallar det hårt, men inte riktigt hårt.",
            "You keep watch for two days without sleep. The GM calls it harsh, but not truly harsh.",
        ),
        Text(
            "Du marscherar i två dagar i hettan. SL kallar det hårt, men inte riktigt hårt.",
            "You march for two days in the heat. The GM calls it harsh, but not truly harsh.",
        ),
    ),
    True: (
        Text(
            "Du ligger ute två nätter i snöstorm på fjället.",
            "You lie out for two nights in a mountain blizzard.",
        ),
        Text(
            "Du går i två dygn genom öknen utan vatten.", "You cross the desert for two days without water."
        ),
    ),
}
WATERS = {
    False: (
        Text(
            "Du ligger stilla under bryggan medan patrullen passerar: {rounds} utan luft.",
            "You lie still under the jetty while the patrol passes: {rounds} without air.",
        ),
    ),
    True: (
        Text(
            "Du slåss med en attackdykare: {rounds} utan luft.", "You fight a frogman: {rounds} without air."
        ),
        Text(
            "Du simmar mot strömmen under isen: {rounds} utan luft.",
            "You swim against the current under the ice: {rounds} without air.",
        ),
    ),
}
WAITING = Text(
    "Du ligger på kajen och är {grade}. Hjälpen dröjer.",
    "You lie on the quay, {grade}. Help is not here yet.",
)
TREATMENTS = {
    "normal": Text(
        "Din kollega är Akut döende av KP-chock. Vården är Normal.",
        "Your partner is Akut döende (acute) from shock. The care is Normal.",
    ),
    "hard": Text(
        "Du drar upp en Akut döende ur vattnet. HLR är Svår.",
        "You pull someone from the water, Akut döende (acute). CPR is Svår (hard).",
    ),
    "very_hard": Text(
        "Din källa är Akut döende av en skallskada. Vården är Mycket Svår.",
        "Your source is Akut döende (acute) from a head wound. The care is Mycket Svår (very hard).",
    ),
}
MEDICS = {
    True: Text("Du är Läkare.", "You are a Läkare (doctor)."),
    False: Text("Du saknar medicinsk Expertis.", "You have no medical Expertis."),
}
SOURCES = {
    "moderate": Text(
        "Du söker igenom ett förorenat område i {hours}.", "You search a contaminated zone for {hours}."
    ),
    "strong": Text(
        "Du arbetar vid en reaktorläcka i {hours}.", "You work beside a reactor leak for {hours}."
    ),
    "extreme": Text(
        "Du är instängd vid reaktorhärden i {hours}.", "You are shut in by the reactor core for {hours}."
    ),
}
AFTER_SERVICE = Text(
    "Det går {years} efter uppdraget i reaktorn, utan ny strålning.",
    "After the reactor mission, {years} pass with no new radiation.",
)
