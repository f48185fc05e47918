"""The two things that the app shows: a screen, and a sheet that slides over it.

Both answer taps through methods named `on_<action>`, which `ui.html.tap` names in the HTML.
"""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from htpy import Node

from pyrules.links import Link

if TYPE_CHECKING:
    from pyrules_web.app import App


class View(NamedTuple):
    """A screen's content. `dock` stays under the thumb, and `games` lets the eyebrow switch game."""

    title: str
    main: Node
    game: str = ""
    games: tuple[str, ...] = ()
    tools: Node = None
    dock: Node = None


class Part:
    def __init__(self, app: "App") -> None:
        self.app = app


class Screen(Part, ABC):
    """Made from a link. Making one changes nothing, and raises BadInput if the link is bad."""

    tab: ClassVar[str]
    keeps_awake: ClassVar[bool] = False

    def __init__(self, app: "App", link: Link) -> None:
        super().__init__(app)
        self.link = link

    def shown(self) -> None:
        """Called once the screen is the one in view."""

    @abstractmethod
    def view(self) -> View: ...

    def to_look_at(self) -> Node:
        """What someone sees who can look but not touch: a player, or whoever it was shared with."""
        return self.view().main


class Sheet(Part, ABC):
    title: str

    @abstractmethod
    def view(self) -> Node: ...
