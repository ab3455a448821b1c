from rpgrules.core.cached_odds import odds_of
from rpgrules.core.kinds import Flag
from rpgrules.core.language import name_of
from rpgrules.core.numbers import percent
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds
from rpgrules.display.figure import Figure
from rpgrules.display.html import Content, Html, tag
from rpgrules.display.tables import table
from rpgrules.omen.complication.page import outcomes_in
from rpgrules.omen.complication.rule import BANDS, Complication
from rpgrules.omen.complication.words import COMPLICATION
from rpgrules.omen.points.bank import WHO, Who
from rpgrules.ui.controls import choices, control
from rpgrules.ui.omen import words
from rpgrules.ui.omen.earlier_rolls import KeepsRolls
from rpgrules.ui.omen.play import OPTIONS
from rpgrules.ui.panel_base import Event

_ALLY = Parameter("ally", Flag(), False)


class ComplicationPanel(KeepsRolls[Complication]):
    options = (*KeepsRolls.options, _ALLY)

    @property
    def who(self) -> Who:
        return "npc" if self.rule.policy == "npc" else "ally" if self.chosen["ally"] else "player"

    def on_set(self, event: Event) -> None:
        if event.name != "who":
            super().on_set(event)
        elif (who := WHO.read(event.value)) != self.who:
            policy = "npc" if who == "npc" else "take" if self.who == "npc" else self.rule.policy
            self.chosen["ally"] = who == "ally"
            self.use(self.rule.replace(policy=policy))

    def control(self, key: str, *, compact: bool = False) -> Html | None:
        lang = self.lang
        if key == "who":
            return control(WHO, self.who, lang)
        if key != "policy":
            return super().control(key)
        policies = {option: self.rule.parameters[key].name_of(option)(lang) for option in OPTIONS}
        return (
            None if self.who == "npc" else choices(key, words.ODDS_ASSUME(lang), policies, self.rule.policy)
        )

    def table(self) -> Content:
        lang, chances = self.lang, odds_of(self.rule)["band"]
        rows = (
            (
                outcomes_in(position),
                name_of(band.level)(lang),
                words.YES(lang) if band.complication else "–",
                percent(chances.get(position, 0), lang),
            )
            for position, band in enumerate(BANDS)
        )
        header = [words.OUTCOME, words.LEVEL, COMPLICATION.name, words.CHANCE]
        rolled = self.play.steps[0].facts["band"] if self.play.steps else None
        return table([title(lang) for title in header], rows, current=rolled)

    def remarks(self, odds: Odds) -> Content:
        return tag("p.rr-note", words.WHO_HELP[self.who](self.lang))

    def policies(self) -> Figure:
        return self.policy_chart("policy", "value", words.TAKE_OR_LOWER, "complication")
