"""A record, with all that it needs to be shown on another phone."""

from collections.abc import Callable, Iterable
from itertools import islice

from pyrules.campaign.belongings import Belonging, belongings_of
from pyrules.campaign.boards import Board, Page
from pyrules.campaign.records import Campaign, Record

PAGES_SENT = 12

# Opens a record of any kind, by id. None for one that is missing or cannot be read.
Opener = Callable[[Campaign, str], Record | None]


def bundle(campaign: Campaign, root: Record, opened: Opener, *, for_players: bool = False) -> list[Record]:
    """The root, then whatever it refers to or owns, and so on.

    With `for_players`, this is the one place where what the GM hides is taken out. A record is followed only
    through what is left of it, so not even the id of a hidden one gets through.
    """
    found: dict[str, Record] = {}
    seen, waiting = {root.id}, [root]
    while waiting:
        whole = waiting.pop(0)
        record = whole.for_players() if for_players else whole
        if record is None:
            continue
        found[record.id] = record
        # A character whom the players see only in part keeps their gear, wounds and powers hidden too.
        shows_its_own = isinstance(record, Board) or (record is whole and not isinstance(record, Page | Belonging))
        owned = belongings_of(campaign, record.id) if shows_its_own else []
        for record_id in (*record.refers_to(), *owned):
            if record_id not in seen and (other := opened(campaign, record_id)):
                seen.add(record_id)
                waiting.append(other)
        if isinstance(whole, Board):
            waiting += _latest_pages(campaign, whole)
    return list(found.values())


def _latest_pages(campaign: Campaign, board: Board) -> Iterable[Page]:
    """What the board hides now is hidden in its past too."""
    pages = islice(board.journal(campaign), PAGES_SENT)
    return (page.but(events=[*map(board.screened, page.events)]) for page in pages)


def parts_of(campaign: Campaign, board: Board, opened: Opener) -> list[str]:
    """The ids of what exists only for a board: its pages, and the records that it keeps under its own id."""
    own = [board.id]
    for record_id in own:
        record = opened(campaign, record_id)
        others = dict.fromkeys(record.refers_to() if record else ())
        own += [other for other in others if other.startswith(f"{board.id}/") and other not in own]
    return [*own, *map(board.page_id, range(board.pages))]
