"""Firefox and WebKit as a distribution ships them. Playwright drives only its own builds of those."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

from tests.support.browser import IS_LIVE
from tests.support.programs import required
from tests.support.server import direct_session, wait_until

ENTER, ESCAPE, RIGHT = "\ue007", "\ue00c", "\ue014"
_ROUTES = {
    "Navigate": "url",
    "Back": "back",
    "Refresh": "refresh",
    "SetWindowRect": "window/rect",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}
_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
}


class Window:
    """`do` sends one of WebDriver's commands."""

    def __init__(self, do):
        self.do = do

    def value(self, expression, *arguments):
        return self.do("ExecuteScript", script=f"return {expression}", args=arguments)

    def wait(self, expression, *arguments):
        return wait_until(lambda: self.value(expression, *arguments), f"{expression} {arguments}")

    def wait_until_live(self):
        self.wait(f'document.readyState === "complete" && ({IS_LIVE})()')

    def open(self, url):
        self.do("Navigate", url=url)
        self.wait_until_live()

    def click(self, selector):
        self.do("ElementClick", id=self._find(selector))

    def type(self, selector, text):
        self.do("ElementSendKeys", id=self._find(selector), text=text)

    def _find(self, selector):
        shown = "[...document.querySelectorAll(arguments[0])].find((one) => one.offsetWidth)"
        (reference,) = self.wait(shown, selector).values()
        return reference


@contextmanager
def _running(command, folder):
    """In a process group and a home of its own, so that nothing of it is left afterwards."""
    environment = os.environ | {"HOME": str(folder)}
    with (folder / "log").open("wb") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    """Through Marionette, which takes WebDriver's commands on a socket and needs no geckodriver."""
    program = required("firefox-esr", "firefox")
    settings = (f'user_pref("{key}", {json.dumps(value)});\n' for key, value in _FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("".join(settings))
    announced = folder / "MarionetteActivePort"
    with _running([program, "--headless", "--marionette", "--no-remote", "--profile", folder], folder):
        port = wait_until(
            lambda: announced.exists() and announced.read_text(), "Firefox listens", seconds=180
        )
        with socket.create_connection(("127.0.0.1", int(port)), 180) as line, line.makefile("rb") as stream:

            def receive():
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def do(command, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
                line.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                assert not error, error
                return result.get("value")

            receive()
            do("NewSession")
            yield Window(do)


@contextmanager
def webkit(folder):
    driver, screen = required("WebKitWebDriver"), required("xvfb-run")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [screen, "--auto-servernum", driver, "--host=127.0.0.1", f"--port={port}"]
    with _running(command, folder), direct_session() as http:

        def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        def post(path, body):
            answer = http.post(f"http://127.0.0.1:{port}/session{path}", json=body, timeout=180)
            assert answer.ok, answer.text
            return answer.json()["value"]

        wait_until(is_listening, "WebKit's driver listens")
        session = post("", {"capabilities": {}})["sessionId"]
        yield Window(lambda command, **body: post(f"/{session}/{_ROUTES[command].format(**body)}", body))
