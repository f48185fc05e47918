"""A link, ready to send, copy or scan."""

import segno
from htpy import Node
from markupsafe import Markup

from pyrules.links.syntax import read
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached

# A denser code than this does not scan from a phone's screen.
LONGEST_QR = 1500


class Sharing(Sheet):
    title = "Share"

    def __init__(self, app: App, link: str, note: str = "") -> None:
        super().__init__(app)
        self._url = app.device.site + link
        fields = read(link, lambda link: link.fields)
        self._text = dotted(fields.get("label"), fields.get("says"))
        self._note = note

    def on_send(self) -> None:
        self.app.device.share(self._url, self._text)

    def on_copy(self) -> None:
        self.app.device.copy(self._url)
        self.app.say("Copied.")

    def view(self) -> Node:
        can_share = self.app.device.can_share
        return [
            self._text and h.p(".mid")[self._text],
            self._note and h.p(".dim.mid")[self._note],
            _qr_code(self._url),
            h.input("#shared-link", value=self._url, readonly=True, aria_label="Link"),
            h.div(".buttons")[
                big_button("Copy", "copy", primary=not can_share),
                can_share and big_button("Share…", "send", primary=True),
            ],
        ]


@cached
def _qr_code(url: str) -> Node:
    if len(url) > LONGEST_QR:
        return h.p(".dim.mid")["This link is too long for a QR code."]
    # Any mask scans. Naming one saves trying all eight, which is most of the work.
    code = segno.make_qr(url, error="L", mask=2)
    return h.div(".qr", role="img", aria_label="QR code of the link")[Markup(code.svg_inline(omitsize=True))]
