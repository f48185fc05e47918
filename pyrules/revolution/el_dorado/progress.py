"""Where a scene stands: what is still being played, how its last Conflict ended, and what comes next."""

from pyrules.campaign import Board, Campaign
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.opponents import WARRIOR
from pyrules.revolution.el_dorado.presets import Battle, Scene
from pyrules.revolution.el_dorado.scenes import BEATEN


def is_over(board: Board) -> bool:
    """Conflicts and Basic Combats have an ending, and an Advanced Combat a last phase."""
    return bool(getattr(board, "ending", None)) or getattr(board, "phase", "") == "over"


def lead_in(campaign: Campaign, adventure: Adventure, scene: Scene) -> Conflict | None:
    """The latest Conflict of the scene, or that one of its fights follows, once it has ended."""
    followed = (title for each in scene.presets if isinstance(each, Battle) for title in each.follows)
    conflicts = (campaign.find(Conflict, each) for each in adventure.boards({*scene.titles, *followed}))
    latest = next(filter(None, conflicts), None)
    return latest if latest and latest.ending else None


def next_preset(adventure: Adventure, scene: Scene, before: Conflict | None) -> int | None:
    """The place of what to start: the scene's first preset, or the fight that a Conflict's result calls for."""
    latest = adventure.boards(scene.titles)[:1]
    if not (before and before.ending):
        return None if latest else 0
    if latest not in ([], [before.id]):
        return None
    for place, preset in enumerate(scene.presets):
        if isinstance(preset, Battle) and before.ending.result in preset.after:
            is_beaten = BEATEN in adventure.ticked and any(squad.source == WARRIOR.id for squad in preset.foes)
            if before.id in adventure.boards(preset.follows) and not is_beaten:
                return place
    return None
