"""The adventure as a campaign of its own.

A campaign has one Time Scale and one set of party Consequences, so two parties cannot share one unharmed.
"""

from pyrules.campaign import Campaign, Move, play
from pyrules.links import Link
from pyrules.revolution.characters.character import Character
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.el_dorado import MARK
from pyrules_web.app import App
from pyrules_web.device import Stored
from pyrules_web.keeping.listings import Listing, enlist, listings
from pyrules_web.registry import BOARDS, SHEETS

OPENING = Link("revolution/el-dorado", {})


def is_apart(app: App) -> bool:
    return MARK in app.device.campaign_id


def must_go_apart(app: App) -> bool:
    """Whether the open campaign has characters, boards or Consequences that are not the adventure's."""
    kinds = (*(kind for kind in SHEETS if kind.endswith("-character")), *BOARDS, Consequence.kind)
    is_left_here = any(MARK in each for each in app.campaign.ids(Character.kind))
    return not (is_apart(app) or is_left_here) and bool(app.campaign.ids(*kinds))


async def go_apart(app: App, load: Move) -> None:
    """Opens the adventure's campaign, which is made the first time."""
    device = app.device
    listing = next((each for each in await listings(device) if MARK in each.id and not each.deleted), None)
    if listing is None:
        listing = Listing(id=f"{app.new_id()}-{MARK}", name="El Dorado")
        preferences = app.preferences.but(game="revolution", tray="revolution/skill", board=MARK)
        loaded = play(Campaign().keeping([preferences]).campaign, load, device.dice).campaign
        await device.add_to_campaign(listing.id, Stored(loaded.saved))
        await enlist(device, listing)
    device.switch_campaign(listing.id, str(OPENING))


async def go_home(app: App) -> None:
    """Opens the table's own campaign, or the list of them if there are several."""
    own = [each for each in await listings(app.device) if MARK not in each.id and not each.deleted]
    if len(own) == 1:
        stored = await app.device.read_campaign(own[0].campaign_id)
        cast = "#/revolution/cast" if Campaign(stored.records).ids(Character.kind) else "#/cast"
        app.device.switch_campaign(own[0].campaign_id, cast)
    else:
        app.go(Link("campaigns", {}))
