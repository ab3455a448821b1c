"""Who is asking. There are no accounts: a random cookie ties a kernel to the browser that got it."""

import logging
import secrets
from contextlib import suppress
from typing import Any

from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, RequestHandler

from rpgrules.publish.server.pool import Kernel, Pool

COOKIE = "rpgrules-visitor"


class Visitors(IdentityProvider):
    def get_user(self, handler: RequestHandler) -> User:
        name = handler.get_cookie(COOKIE)
        if not name:
            name = secrets.token_urlsafe(24)
            handler.set_cookie(COOKIE, name, httponly=True, **handler.settings["xsrf_cookie_kwargs"])
        return User(name)


class VisitorHandler(JupyterHandler):
    @property
    def pool(self) -> Pool:
        pool: Pool = self.settings["pool"]
        return pool

    def set_cookie(self, *args: Any, **options: Any) -> None:
        """Behind a proxy, the protocol is what its X-Forwarded-Proto says."""
        options["secure"] = self.request.protocol == "https"
        super().set_cookie(*args, **options)

    def check_host(self) -> bool:
        if not (is_allowed := super().check_host()):
            self.advise("A request was refused for its host name. To answer to any name, add --public")
        return is_allowed

    def advise(self, line: str) -> None:
        """Tells the publisher, and only once, since any visitor can be the cause."""
        if line not in (advised := self.settings.setdefault("advised", set())):
            advised.add(line)
            logging.getLogger(__name__).warning(line)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter's own error answers can quote the exception."""
        self.finish({"status": status_code})

    def own_kernel(self, kernel_id: str) -> Kernel:
        """Another visitor's kernel, or a warm one, looks just like one that does not exist."""
        kernel = self.pool.in_use.get(kernel_id)
        if kernel is None or kernel.visitor != self.current_user.username:
            raise HTTPError(404)
        return kernel

    def release(self, kernel_id: str) -> None:
        # The websocket's closing often gets here first.
        with suppress(HTTPError):
            self.pool.release(self.own_kernel(kernel_id))
