"""A plain file server, as `python -m http.server` is."""

import os
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote, urlsplit


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.server.is_cut:
            return None
        self.server.asked.append(urlsplit(self.path).path)
        return super().send_head()

    def copyfile(self, source, outputfile):
        self.server.bytes_sent += os.fstat(source.fileno()).st_size
        super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder):
    """Serves the folder under a sub-path, at `url`. While `is_cut`, every request is hung up on."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder.parent)) as host:
        host.url = f"http://127.0.0.1:{host.server_port}/{quote(folder.name)}/"
        host.is_cut, host.asked, host.bytes_sent = False, [], 0
        Thread(target=host.serve_forever).start()
        try:
            yield host
        finally:
            host.shutdown()
