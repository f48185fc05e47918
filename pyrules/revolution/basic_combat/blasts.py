"""A blast that catches others besides its target."""

from pyrules.campaign import Draft
from pyrules.dice import Choice, Roller
from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.moves import lose, tell_of
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.basic_combat.wards import arriving
from pyrules.revolution.basic_combat.weapons import Weapon
from pyrules.revolution.gear.energy import DISTANCE_SIDES, sides_of

_RULE = "revolution/blasts-basic-combat"


def catch_others(fight: Fight, who: Fighter, weapon: Weapon, target: Fighter, draft: Draft, roller: Roller) -> Fight:
    """Each is 1d10 metres off, and takes the energy's die and whatever Might is left at that distance."""
    for each in _caught(fight, who, target, roller):
        metres = draft.roll(AnyDice(expr=f"1d{DISTANCE_SIDES}"), roller, f"Metres to {each.name}").total
        weakened = weapon.but(dice=f"1d{sides_of(weapon.energy)}", might=max(0, weapon.might - metres))
        if metres >= weapon.might:
            tell_of(draft, fight, each, Happened.CLEAR, metres=metres)
        elif (blow := arriving(weakened, who, each)) is None:
            tell_of(draft, fight, each, Happened.IMMUNE, weapon=weapon.name)
        else:
            dice = AnyDice(expr=damage(blow, each, BasicCombatOptions.of(draft)))
            loss = max(0, draft.roll(dice, roller, f"{each.name}, {metres} m from the blast").total)
            fight = lose(fight, draft, each.key, loss, draft.last_roll)
    return fight


def _caught(fight: Fight, who: Fighter, target: Fighter, roller: Roller) -> list[Fighter]:
    """The usual answer is the target's melee, or else the target's side in that Zone."""
    near = [each for each in fight.fighters if each.standing and each.zone == target.zone and each.key != target.key]
    groups = {
        "Those in the same melee": [each for each in near if each.reaches(target)],
        f"The rest of {target.name}'s side in the Zone": [each for each in near if each.camp is not who.camp],
        "Everyone in the Zone": near,
    }
    offered: dict[str, list[Fighter]] = {}
    for words, group in groups.items():
        if group and group not in offered.values():
            offered[words] = group
    if not offered:
        return []
    options = {words: words for words in (*offered, "Nobody")}
    notes = {words: ", ".join(each.name for each in group) for words, group in offered.items()}
    choice = Choice("Narrator", "Who else is near the blast?", options, next(iter(options)), notes, _RULE)
    return offered.get(roller.choose(choice), [])
