"""Where the casting sheet is opened from: who can be a target there, and what move a casting makes."""

from collections.abc import Callable
from functools import partial

from pyrules.campaign import Move, Story
from pyrules.links import Link
from pyrules.revolution.characters.character import Character
from pyrules.revolution.powers.readying import Ready
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast
from pyrules.revolution.time_scale import TimeScale, current_scale
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.boards.reporting import Reporting


def open_board(app: App, board: str) -> None:
    app.go(Link("board", {"id": board}))


class Venue:
    """A character's sheet. `play` makes a move, then runs what it is given."""

    prepares = True
    verb = "Cast"

    def __init__(self, app: App, user_id: str, play: Callable[[Move, Callable[[], None]], None]) -> None:
        self.app, self.user_id, self._play = app, user_id, play

    @property
    def in_combat(self) -> bool:
        return current_scale(self.app.campaign) is TimeScale.COMBAT

    def user(self, user_id: str) -> User:
        return User.of(self.app.campaign, user_id)

    def everyone(self) -> dict[str, str]:
        """The name of each possible target, by its id."""
        return {each.id: each.name for each in self.app.campaign.all(Character)}

    def price(self, ready: Ready) -> str:
        cost = ready.reckoning
        return f"In Advanced Combat: {counted(cost.actions, 'Action')}, {counted(cost.life_points, 'Life Point')}"

    def move(self, cast: Cast) -> Move:
        return cast

    def cast(self, cast: Cast) -> None:
        self._play(self.move(cast), partial(self._done, cast.id))

    def _done(self, board: str) -> None:
        self.app.sheets.clear()
        if board in self.app.campaign.saved:
            open_board(self.app, board)


def play_and_say(app: App, move: Move, then: Callable[[], None] | None = None) -> None:
    """Makes a move away from a sheet, and says what came of it."""

    def say(story: Story) -> None:
        if story.lines:
            app.say(f"{'. '.join(story.lines)}.", "Undo", app.on_undo)

    Reporting(app, move, then, told=say).run()
