"""What the Advanced Combat board calls each way of attacking with a power at work, and whom it can be aimed at."""

from collections.abc import Iterable, Iterator
from functools import partial

from pyrules.errors import Refused
from pyrules.revolution.powers.assaults import Assail, Assault, assaults
from pyrules.revolution.powers.auras import Aura, Effect, aura_of
from pyrules.revolution.powers.fight_stage import FightStage
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.combat.board import CombatScreen

_LABELS = {
    Assault.HURL: "Hurl {thing} at…",
    Assault.WIELD: "Strike with {spell}…",
    Assault.HAUNT: "Attack with {spell}…",
    Assault.RUIN: "Ruin a weapon with {spell}…",
}


def offers(effects: Iterable[tuple[Aura, Effect]]) -> Iterator[tuple[str, tuple[str, str, str]]]:
    """Each label, with the assault, the casting and the bearer that `aim` is given."""
    for aura, effect in effects:
        for each in assaults(effect):
            label = _LABELS[each].format(thing=effect.thing or "something", spell=effect.spell)
            yield label, (each.value, effect.cast, aura.bearer)


def aim(screen: CombatScreen, assault: str, cast: str, bearer: str) -> None:
    """Asks for a target, foes first."""
    app, fight = screen.app, screen.fight
    user = FightStage(fight).fighter(aura_of(app.campaign, bearer).effect(cast).by)
    others = [each for each in fight.everyone if each.in_the_fight and each is not user]
    items = [
        Item(each.name, partial(screen.act, Assail(screen.id, Assault(assault), cast, bearer, each.id)))
        for each in sorted(others, key=lambda each: (each.now.camp is user.now.camp, each.id != user.now.foe))
    ]
    if not items:
        raise Refused("There is nobody else here. Add them first")
    app.sheets.append(Picker(app, "Whose?" if assault == Assault.RUIN else "At whom?", items))
