"""One of the adventure's fights, in Basic Combat."""

from collections.abc import Sequence

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.basic_combat.start import Start
from pyrules.revolution.basic_combat.state import Deployment, Fight, Gap
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.el_dorado.presets import Battle, Squad
from pyrules.revolution.gear.terms import Band


def start(
    draft: Draft,
    roller: Roller,
    board: str,
    battle: Battle,
    party: Sequence[Recruit],
    squads: Sequence[tuple[Squad, Recruit]],
    *,
    distance: Band | None,
    surprised: Camp | None,
    parent: str,
) -> None:
    deployment = Deployment(gap=Gap(distance.value) if distance else Gap.MELEE, surprised=surprised)
    Start(board, battle.title, deployment, (*party, *(recruit for _, recruit in squads))).make(draft, roller)
    draft.put(draft.get(Fight, board).but(parent=parent))
