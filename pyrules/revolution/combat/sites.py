"""A target's hit locations as a link holds them: `2:5:2/1+,5s/3+;1:4` is two faces of one, and one of another."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pyrules.wording import shortened

MAX_SITES = 30

_SITE = re.compile(r"([1-9][0-9]?):([1-9][0-9]?)(?::([^:]*))?(:d10)?")
_STEP = re.compile(r"([0-9]{1,3})(s?)(?:a([0-9]{1,3}))?(?:/([0-9]{1,2})\+?)?")


class Covering(NamedTuple):
    """What a blow meets on one Coverage Roll: Armour Points, whether they are soft, and dice that are Absorbed."""

    points: int = 0
    soft: bool = False
    absorb: int = 0

    def __str__(self) -> str:
        return f"{self.points}{'s' * self.soft}{f'a{self.absorb}' * bool(self.absorb)}"


BARE = Covering()


class Site(NamedTuple):
    """A location, on so many faces of the die. Each of its `steps` holds from one Coverage Roll until the next.

    Where Coverage is `rolled_apart`, a d10 stands in for the attack's units die.
    """

    faces: int
    toughness: int
    steps: tuple[tuple[int, Covering], ...] = ()
    rolled_apart: bool = False

    def __str__(self) -> str:
        steps = ",".join(f"{covering}/{roll}+" for roll, covering in self.steps)
        return f"{self.faces}:{self.toughness}:{steps}{':d10' * self.rolled_apart}".rstrip(":")

    def at(self, coverage: int) -> Covering:
        met = BARE
        for roll, covering in self.steps:
            if roll <= coverage:
                met = covering
        return met


def steps_of(coverings: Iterable[tuple[int, Covering]]) -> tuple[tuple[int, Covering], ...]:
    """Only the rolls at which the covering changes."""
    steps, last = [], BARE
    for roll, covering in coverings:
        if covering != last:
            steps.append((roll, last := covering))
    return tuple(steps)


def sites_in(text: str) -> list[Site]:
    """
    >>> [(site.faces, site.toughness, site.at(4).points) for site in sites_in("2:5:2/1+,5s/3+; 1:4")]
    [(2, 5, 5), (1, 4, 0)]
    """
    sites = [_site(each) for each in "".join(text.lower().split()).split(";") if each]
    if len(sites) > MAX_SITES:
        raise ValueError(f"a body has {MAX_SITES} locations at most")
    return sites


def _site(text: str) -> Site:
    site = _SITE.fullmatch(text)
    steps = [_STEP.fullmatch(each) for each in ((site and site[3]) or "").split(",") if each]
    if not (site and all(steps)):
        raise ValueError(f"“{shortened(text)}” is not a location: write faces:Toughness:armour, such as 2:5:2/1+")
    found = [(int(s[4] or 0), Covering(int(s[1]), bool(s[2]), int(s[3] or 0))) for s in steps if s]
    return Site(int(site[1]), int(site[2]), tuple(sorted(found)), bool(site[4]))
