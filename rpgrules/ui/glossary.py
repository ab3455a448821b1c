from rpgrules.text.glossary import BOTH_GAMES, TERMS
from rpgrules.text.pages import PAGES, SECTIONS, Section
from rpgrules.ui.html import tag
from rpgrules.ui.panel_base import Panel, Parts

# Swedish sorts å before ä, and Unicode does not.
_ALPHABETICAL = str.maketrans("åä", "äå")
_BOTH_GAMES = Section(BOTH_GAMES, {"index": PAGES["index"]})


class GlossaryPanel(Panel):
    name = "glossary"

    def parts(self) -> Parts:
        lang = self.lang
        terms = sorted(TERMS, key=lambda term: term.sv.casefold().translate(_ALPHABETICAL))
        for name, section in (SECTIONS | {"both": _BOTH_GAMES}).items():
            entries = [
                tag(
                    "div",
                    tag("dt", tag("b", term.sv, lang="sv"), " ", tag("i", term.en, lang="en")),
                    tag(
                        "dd",
                        term.meaning(lang),
                        " ",
                        tag("a", PAGES[term.page](lang), href=f"{term.page}.ipynb"),
                    ),
                )
                for term in terms
                if term.page in section.pages
            ]
            if entries:
                yield name, tag("section", tag("h2", section.title(lang)), tag("dl.rr-glossary", entries))
