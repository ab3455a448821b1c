"""The handbook's pages. Reading one takes no seat: its script asks for that when someone uses it."""

import asyncio
import re
from collections.abc import AsyncIterator
from dataclasses import asdict
from functools import cached_property, lru_cache, partial
from typing import Any
from urllib.parse import quote

import jinja2
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from rpgrules.core.language import LANGUAGES, Language, Text
from rpgrules.publish.server import wording
from rpgrules.publish.server.assets import Assets
from rpgrules.publish.server.reading import Reading
from rpgrules.publish.server.visitors import VisitorHandler
from rpgrules.publish.site import Frame, Notebook, Site, fill_slot, frame_page, message_page
from rpgrules.publish.site.prose import slot

# Past this, the prose is sent ahead of what the cells show.
PATIENCE_SECONDS = 1
RETRY_SECONDS = 10

_SCRIPTS = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__.rpartition(".")[0]), autoescape=True, trim_blocks=True
).get_template("scripts.html")


def page_url(base_url: str, name: str) -> str:
    return f"{base_url}voila/render/{quote(name)}.ipynb"


@lru_cache(maxsize=128)
def _frame(
    notebook: Notebook, lang: Language, added: tuple[tuple[str, Text], ...], assets: Assets, base_url: str
) -> Frame:
    urls: dict[str, Any] = {"asset_url": assets.url, "page_url": partial(page_url, base_url)}
    return frame_page(notebook.name, notebook.content, lang=lang, added=dict(added), **urls)


class NotebookHandler(VisitorHandler):
    """A request about one of the site's notebooks."""

    @property
    def lang(self) -> Language:
        """The link's, or else the browser's. A crawler states none."""
        linked = self.request.query_arguments.get("lang", [b""])[0].decode("latin-1")
        wishes = re.findall(r"(?:^|,)\s*([a-z]+)", self.request.headers.get("Accept-Language", "").lower())
        known = (lang for wish in (linked, *wishes) for lang in LANGUAGES if lang == wish)
        return next(known, "en" if wishes else "sv")

    @property
    def query(self) -> str:
        """The link as the notebook gets it."""
        others = (pair for pair in self.request.query.split("&") if pair and not pair.startswith("lang="))
        return "&".join([*others, f"lang={self.lang}"])

    @cached_property
    def site(self) -> Site:
        site: Site = self.settings["read_site"]()
        return site

    def notebook(self, name: str) -> Notebook:
        if name not in self.site.notebooks:
            raise HTTPError(404)
        return self.site.notebooks[name]


class HandbookHandler(NotebookHandler):
    """Answers every error with a page of the handbook. By itself, it is the 404 page."""

    def get(self, *args: str) -> Any:
        raise HTTPError(404)

    def head(self, *args: str) -> Any:
        return self.get(*args)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        title, body = wording.NOT_FOUND if status_code == 404 else wording.REFUSED
        self.finish(
            message_page(
                title,
                body,
                lang=self.lang,
                asset_url=self.settings["assets"].url,
                page_url=partial(page_url, self.base_url),
                added=self.site.added,
            )
        )


class HomeHandler(HandbookHandler):
    def get(self, *args: str) -> None:
        link = f"?lang={self.lang}" if "lang" in self.request.query_arguments else ""
        self.redirect(page_url(self.base_url, "index") + link)


class PageHandler(TornadoVoilaHandler, HandbookHandler):  # type: ignore[misc]
    async def get_generator(self, path: str) -> AsyncIterator[str]:
        notebook, assets = self.notebook(path), self.settings["assets"]
        frame = _frame(notebook, self.lang, tuple(self.site.added.items()), assets, self.base_url)
        self.set_header("Cache-Control", "no-store" if notebook.code else "no-cache")
        self.set_header("Vary", "Accept-Language")
        # Reading the token sets its cookie. Voilà never does, so its shutdown request would be refused.
        _ = self.xsrf_token
        if not notebook.code or self.request.method == "HEAD":
            yield frame.opening + frame.closing
            return
        reading: Reading = self.settings["reading"]
        if not (views := reading.views(notebook, self.lang, self.query)):
            self.set_status(503)
            for header in ("Retry-After", "Refresh"):
                self.set_header(header, RETRY_SECONDS)
            yield frame.opening + frame.closing
            return
        scripts = _SCRIPTS.render(
            asset_url=assets.url,
            visit={
                "base": self.base_url,
                "page": notebook.name,
                "version": notebook.version,
                "isAuthors": notebook.is_authors,
                "voila": self.settings["page_config"],
                "words": {key: asdict(text) for key, text in wording.IN_BROWSER.items()},
            },
        )
        await asyncio.wait([views], timeout=PATIENCE_SECONDS)
        page = frame.opening
        if views.done():
            for index, html in views.result().items():
                page = page.replace(slot(index), slot(index, html), 1)
        else:
            yield page
            page = "".join(fill_slot(index, html) for index, html in (await asyncio.shield(views)).items())
        yield page + scripts + frame.closing
