"""What the search box can find: pages, glossary terms, table rows, homebrew hazards and the prose's words."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from rpgrules.core.language import LANGUAGES, name_of
from rpgrules.core.tables import Table
from rpgrules.publish.site.notebooks import Notebook, Site
from rpgrules.publish.site.prose import plain_text
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.ui.glossary import TERMS
from rpgrules.ui.published import added_rules, published_rulebook

Entry = dict[str, object]


def search_index(site: Site) -> list[Entry]:
    """Of two equally good matches, the earlier is shown first."""
    pages = site.notebooks.values()
    return [
        *({**asdict(page.title), "page": page.name, "isPage": True} for page in pages),
        *map(asdict, TERMS),
        *_rows(),
        *_homebrew_hazards(),
        *({"page": page.name, "prose": _vocabulary(page)} for page in pages),
    ]


def _rows() -> Iterator[Entry]:
    for chapter in published_rulebook().chapters:
        for parameter in chapter.example.parameters.values():
            if not chapter.page or not isinstance(parameter.kind, Table):
                continue
            for term, row in parameter.kind.of(chapter.example).items():
                if parameter.kind.key == CRITICAL.key:
                    place = {"page": chapter.page, "settings": {"table": term}, "isWound": True}
                    yield from (asdict(hit.name) | place for hit in row.rows[1:])
                else:
                    also = [*dict.fromkeys(term.also)]
                    yield asdict(term.name) | {"page": chapter.page, "also": also, "meaning": row.about}


def _homebrew_hazards() -> Iterator[Entry]:
    for name in added_rules(published_rulebook()):
        yield asdict(name_of(name)) | {"page": "homebrew", "settings": {"rule": name}}


def _vocabulary(page: Notebook) -> dict[str, str]:
    """The commonest words first."""
    found = {lang: re.findall(r"\w\w+", plain_text(page.content, lang).lower()) for lang in LANGUAGES}
    return {lang: " ".join(word for word, _ in Counter(found[lang]).most_common()) for lang in LANGUAGES}
