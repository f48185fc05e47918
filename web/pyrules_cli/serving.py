"""`pyrules serve`: the site from a plain static server."""

import errno
import socket
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

import segno

from pyrules.errors import Refused
from pyrules_cli.site.build import built

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = ("0.0.0.0", "::", "")


class Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".webmanifest": "application/manifest+json"}

    def end_headers(self) -> None:
        # Asset names hold their hash, so a phone without a service worker still fetches each only once.
        is_asset = getattr(self, "path", "").startswith("/assets/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if is_asset else "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


class Server(ThreadingHTTPServer):
    def __init__(self, host: str, port: int, folder: str) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), partial(Files, directory=folder))

    def server_bind(self) -> None:
        """HTTPServer would look its own name up in DNS here. This contacts nothing."""
        TCPServer.server_bind(self)

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves mid-download is no error of ours."""


def serve(host: str | None, port: int) -> None:
    folder = built()
    try:
        server = Server(LOOPBACK if host is None else host, port, str(folder))
    except (OSError, OverflowError) as error:
        advice = (
            "Choose another with --port"
            if getattr(error, "errno", 0) == errno.EADDRINUSE
            else "Check --host and --port"
        )
        raise Refused(f"cannot listen on {host or LOOPBACK}, port {port}: {error}. {advice}") from error
    with server, suppress(KeyboardInterrupt):
        name = LOOPBACK if host is None or host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        address = f"http://{name}:{server.server_address[1]}/"
        if host in EVERY_ADDRESS:
            print("Listening on every address. For a QR code, give --host this machine's address on your network.")
        elif host:
            segno.make_qr(address).terminal(compact=True)
        print(f"pyrules is at {address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
