"""Drives the app on CPython as a user would: by what is written on the screen."""

import json
from html.parser import HTMLParser

from pyrules.dice import Replay
from pyrules_web import shell
from pyrules_web.desk import Desk

VOID = {"input", "br", "meta", "link", "img"}


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.text = tag, attributes, ""

    @property
    def name(self):
        return self.attributes.get("aria-label") or " ".join(self.text.split())


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], [Element("", {})]
        self.feed(str(html))  # Slices of Markup would escape the text that they are added to.
        self.text = " ".join(self._open[0].text.split())

    def handle_starttag(self, tag, attrs):
        self.handle_data("" if tag in ("mark", "s") else " ")
        inherited = (
            {"disabled": None} if any("disabled" in each.attributes for each in self._open) and tag != "a" else {}
        )
        self.elements.append(Element(tag, dict(attrs) | inherited))
        if ("role", "img") in attrs:
            self.handle_data(f"{self.elements[-1].name} ")
        if tag not in VOID:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        while len(self._open) > 1 and self._open.pop().tag != tag:
            pass

    def handle_data(self, data):
        for element in self._open:
            element.text += data


class Phone:
    """`faces` are the next dice to fall, and seeded ones follow them. While a sheet is open, only it is in view."""

    def __init__(self, address="", desk=None):
        self.desk = desk or Desk()
        self._seeded = self.desk.dice
        self.app = self.desk.start(address)

    def restarted(self, address=""):
        return Phone(address, self.desk)

    def faces(self, *faces):
        self.desk.dice = Replay(faces, more_dice=self._seeded)
        return self

    def open(self, address):
        self.desk.show_address(address, new_entry=True)
        self.app.open(address)
        return self

    @property
    def address(self):
        return self.desk.addresses[-1]

    @property
    def page(self):
        regions = shell.regions(self.app)
        return Parsed(regions["sheet"] or "".join(regions[name] for name in ("head", "main", "notice", "dock", "tabs")))

    @property
    def text(self):
        return self.page.text

    @property
    def targets(self):
        elements = [each for each in self.page.elements if "disabled" not in each.attributes]
        return [
            each for each in elements if "data-tap" in each.attributes or each.attributes.get("href", "")[:2] == "#/"
        ]

    @property
    def fields(self):
        return [each for each in self.page.elements if "data-type" in each.attributes]

    def tap(self, *names):
        """Taps each in turn: the button with just that name, or else the first whose name holds it."""
        for name in names:
            self.press(_named(self.targets, name))
        return self

    def press(self, element):
        if "data-tap" in element.attributes:
            self.app.handle(*json.loads(element.attributes["data-tap"]))
        else:
            self.open(element.attributes["href"])

    def type(self, name, text):
        self.app.handle(*json.loads(_named(self.fields, name).attributes["data-type"]), str(text))
        return self

    def value(self, name):
        return _named(self.fields, name).attributes["value"]

    def wander(self, random, taps):
        """Taps and types at random. Every button must have something to answer it, and nothing may crash."""
        for _ in range(taps):
            if self.fields and random.random() < 0.25:
                field = random.choice([each for each in self.fields if each.tag != "select"] or [None])
                if field:
                    self.type(field.name, random.choice(["", "3", "12", "-1", "999999", "<i>x</i>", "2d6"]))
                continue
            target = random.choice([each for each in self.targets if "href" not in each.attributes] or self.targets)
            if action := target.attributes.get("data-tap"):
                parts = [*self.app.sheets[-1:], self.app.screen, self.app]
                assert any(hasattr(part, f"on_{json.loads(action)[0]}") for part in parts), action
            self.press(target)
            assert not any(each.tag == "i" for each in self.page.elements), "typed text became markup"
        return self


def _named(elements, name):
    found = [each for each in elements if each.name == name] or [each for each in elements if name in each.name]
    assert found, f"{name!r} is not among {[each.name for each in elements]}"
    return found[0]
