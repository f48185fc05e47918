"""Where a scene stands: what is still being played, how its last Conflict ended, and what comes next."""

from pyrules.campaign import Board, Campaign
from pyrules.revolution.combat.health import Plight, health_of
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.el_dorado.adventure import Adventure
from pyrules.revolution.el_dorado.losses import is_ailing
from pyrules.revolution.el_dorado.opponents import WARRIOR
from pyrules.revolution.el_dorado.presets import Battle, Deed, Scene, Trial
from pyrules.revolution.el_dorado.scenes import BEATEN, FED, MISSION, SCENES


def is_over(board: Board) -> bool:
    """Conflicts and Basic Combats have an ending, and an Advanced Combat a last phase."""
    return bool(getattr(board, "ending", None)) or getattr(board, "phase", "") == "over"


def lead_in(campaign: Campaign, adventure: Adventure, scene: Scene) -> Conflict | None:
    """The latest Conflict of the scene, or that one of its fights follows, once it has ended."""
    followed = (title for each in scene.presets if isinstance(each, Battle) for title in each.follows)
    conflicts = (campaign.find(Conflict, each) for each in adventure.boards({*scene.titles, *followed}))
    latest = next(filter(None, conflicts), None)
    return latest if latest and latest.ending else None


def next_preset(campaign: Campaign, adventure: Adventure) -> int | None:
    """The place of whatever the scene calls for now."""
    scene = SCENES[adventure.scene]
    before, played = lead_in(campaign, adventure, scene), adventure.boards(scene.titles)
    if not (played or before):
        return 0
    ailing = [is_ailing(campaign, each.id) for each in adventure.soldiers(campaign)]
    deeds = {
        Deed.WOUND: adventure.rescued and bool(ailing) and not any(ailing),
        Deed.SUNSET: any(ailing) and FED not in adventure.ticked,
    }

    def is_due(preset: Trial | Battle | Deed) -> bool:
        if isinstance(preset, Deed):
            return deeds.get(preset, False)
        if isinstance(preset, Trial):
            return preset.unavoidable and not adventure.boards([preset.title])
        if not (before and before.ending and before.ending.result in preset.after):
            return False
        if preset.rematch:
            return played[1:2] == [before.id] and not _is_dead(campaign, adventure, preset)
        is_next = played[:1] in ([], [before.id]) and before.id in adventure.boards(preset.follows)
        return is_next and not _stay_away(campaign, adventure, preset)

    return next((place for place, preset in enumerate(scene.presets) if is_due(preset)), None)


def _stay_away(campaign: Campaign, adventure: Adventure, battle: Battle) -> bool:
    is_beaten = BEATEN in adventure.ticked and any(squad.source == WARRIOR.id for squad in battle.foes)
    return is_beaten or _result_of(campaign, adventure, battle.repelled_by) is Result.WON


def _result_of(campaign: Campaign, adventure: Adventure, title: str) -> Result | None:
    """How the latest Conflict of that title ended."""
    latest = next((campaign.find(Conflict, each) for each in adventure.boards([title])), None)
    return latest.ending.result if latest and latest.ending else None


def _is_dead(campaign: Campaign, adventure: Adventure, battle: Battle) -> bool:
    last = adventure.last_seen.get(str(battle.foes[0].source), "")
    return health_of(campaign, last).plight is Plight.DEAD


def next_scene(campaign: Campaign, adventure: Adventure) -> int | None:
    """Rescuers lead the party to the mission, wherever they find it."""
    if adventure.rescued:
        return scene_named(MISSION.title)
    scene = SCENES[adventure.scene]
    for trial in (each for each in scene.presets if isinstance(each, Trial) and each.skip):
        if (result := _result_of(campaign, adventure, trial.title)) and result in trial.skip:
            return scene_named(trial.skip[result])
    return adventure.scene + 1 if scene is not SCENES[-1] else None


def scene_named(title: str) -> int:
    return [each.title for each in SCENES].index(title)
