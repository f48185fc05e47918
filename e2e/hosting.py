"""A plain static host on loopback, with sites under sub-paths. It can gzip and throttle, as the benchmark needs."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

CHUNK = 16_384


@cache
def gzipped(content):
    return gzip.compress(content, 6)


class Host(ThreadingHTTPServer):
    """`sites` maps a path such as /games/pyrules/ to a folder. `faults` maps part of a path to a status."""

    def __init__(self, sites, *, port=0, phone=False):
        super().__init__(("127.0.0.1", port), _Handler)
        self.sites, self.phone = sites, phone
        self.faults = {}
        self.served = []
        self.bytes_sent = 0
        self.stopped = False
        self._line_free_at = 0.0
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def url(self, path=None):
        return f"http://127.0.0.1:{self.server_address[1]}{path or next(iter(self.sites))}"

    def stop(self):
        if not self.stopped:
            self.stopped = True
            self.shutdown()
            self.server_close()

    def handle_error(self, request, client_address):
        """Browsers hang up mid-download whenever a test closes one."""

    def wait_for_the_line(self, size):
        """Every connection shares one 9 Mbit/s line."""
        with self._lock:
            self.bytes_sent += size
            self._line_free_at = done = max(self._line_free_at, time.monotonic() - 0.01) + size * 8 / 9e6
        if self.phone:
            time.sleep(max(0, done - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        if host.stopped:
            self.close_connection = True
            return
        host.served.append(path)
        site = next((site for site in host.sites if path.startswith(site)), None)
        file = site and host.sites[site] / (path.removeprefix(site) or "index.html")
        fault = next((status for part, status in host.faults.items() if part in path), None)
        if fault or not file or not file.is_file():
            self.send_error(fault or 404)
            return
        content = file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/octet-stream")
        if host.phone:
            time.sleep(0.06)
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        for start in range(0, len(content), CHUNK):
            chunk = content[start : start + CHUNK]
            host.wait_for_the_line(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass
