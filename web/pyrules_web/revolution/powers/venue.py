"""Where the casting sheet is opened from: who can be a target there, and what move a casting makes."""

from collections.abc import Callable
from functools import partial

from pyrules.campaign import Move
from pyrules.links import Link
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.models import MeleeWeapon, RangedWeapon
from pyrules.revolution.powers.auras import Aura
from pyrules.revolution.powers.readying import Ready, at_hand
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast
from pyrules.revolution.time_scale import TimeScale, current_scale
from pyrules.wording import counted
from pyrules_web.app import App
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.powers import words
from pyrules_web.ui.controls import Control


def open_board(app: App, board: str) -> None:
    app.go(Link("board", {"id": board}))


def leave_for(app: App, board: str) -> None:
    """Closes the sheets, and shows the Conflict if a move has opened one."""
    app.sheets.clear()
    if board in app.campaign.saved:
        open_board(app, board)


class Venue:
    """A character's sheet. `play` makes a move, then runs what it is given."""

    prepares = True
    controls: tuple[Control, ...] = ()

    def __init__(self, app: App, user_id: str, play: Callable[[Move, Callable[[], None]], None]) -> None:
        self.app, self.user_id, self._play = app, user_id, play

    @property
    def in_combat(self) -> bool:
        return current_scale(self.app.campaign) is TimeScale.COMBAT

    def user(self, user_id: str) -> User:
        return User.of(self.app.campaign, user_id)

    def everyone(self, *, foes_first: bool) -> dict[str, str]:
        """The name of each possible target, by its id. A board puts the likeliest first."""
        return {each.id: each.name for each in self.app.campaign.all(Character)}

    def with_powers_at_work(self) -> set[str]:
        return {each.bearer for each in self.app.campaign.all(Aura) if each.effects}

    def usual_foe(self) -> tuple[str, ...]:
        """Whom a hostile power starts out aimed at, if the user has already named a target."""
        return ()

    def weapons(self, user_id: str) -> list[str]:
        """What a power that enhances a weapon could lie on."""
        things = kit_of(self.app.campaign, user_id).possessions
        return [each.gear.name for each in things if isinstance(each.gear, MeleeWeapon | RangedWeapon)]

    def price(self, ready: Ready) -> str:
        cost = ready.reckoning
        return f"In Advanced Combat: {counted(cost.actions, 'Action')}, {counted(cost.life_points, 'Life Point')}"

    def move(self, cast: Cast) -> Move:
        return cast

    def pick_power(self, *more: Item) -> None:
        """Lists what the user can use here. Rituals and the workbench stay on the sheet."""
        user = self.user(self.user_id)
        items = [Item(each.name, partial(self.open, each.key), words.asset_detail(each)) for each in at_hand(user)]
        self.app.sheets.append(Picker(self.app, f"{user.name}'s powers", [*items, *more]))

    def open(self, key: int) -> None:
        self.app.sheets.append(load(f"{__package__}.casting:CastingSheet")(self, key))

    def cast(self, cast: Cast) -> None:
        self._play(self.move(cast), partial(leave_for, self.app, cast.id))
