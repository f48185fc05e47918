"""An attack that a power makes for its user: a bolt, a hurled thing, a flying blade or an Illusion."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.attacking import Deliver, ask_defence, fight_out
from pyrules.revolution.combat.blows import land
from pyrules.revolution.combat.body import Shift
from pyrules.revolution.combat.costs import Price
from pyrules.revolution.combat.defences import Defence, Reaction
from pyrules.revolution.combat.exchange import Clash, Declaration, Exchange
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.situations import ON_THE_GROUND, Situation
from pyrules.revolution.combat.strokes import WAYS_PAST, listings
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.opposed import Contestant
from pyrules.revolution.powered import CONFUSION_RULE
from pyrules.revolution.skill import SkillRoll

# Against a blow whose maker is elsewhere, a defender can only better their own position.
_FOR_THE_DEFENDER = {"instinctive-defence", "regain-footing"}
_NEED_A_BODY = {"regain-footing", "change-distance", "grapple", "entangle", "subdue"}


class Remote(NamedTuple):
    """`roll` is its score before the board's Bonuses and Penalties, and `shifts` are those of the Action.

    One that `activates` its power leaves nothing to stray if it fails. A `phantom` gives no Lethal Wound.
    `size` is the Size Class that it attacks with, where that is not its user's.
    """

    weapon: Weapon
    skill: Skill
    roll: SkillRoll
    shifts: Collection[Shift] = ()
    activates: bool = False
    phantom: bool = False
    size: int | None = None


class RemoteExchange(Exchange):
    """Its Action is already paid for. Its user need hold nothing, and is not drawn into a melee."""

    in_person = False

    def __init__(self, user: Fighter, target: Fighter, remote: Remote) -> None:
        declared = Declaration(
            attacker=user.id,
            target=target.id,
            weapon=remote.weapon.name,
            situations=tuple(map(Situation, user.fight.board.conditions)),
            band=user.now.distance or Band.CLOSE,
        )
        self.remote = remote
        super().__init__(user.fight, declared)
        self.skill, self.strays, self.deadly = remote.skill, not remote.activates, not remote.phantom

    def _wielded(self) -> Weapon:
        return self.remote.weapon

    @property
    def size(self) -> int:
        return super().size if self.remote.size is None else self.remote.size

    @cached_property
    def price(self) -> Price:
        return Price(0, free=True)

    @property
    def striker(self) -> Contestant:
        shifts = (each.by for each in (*self.remote.shifts, *self.shifts) if each.name != ON_THE_GROUND)
        return Contestant(name=self.attacker.name, **dict(self.remote.roll.shifted(*shifts)))

    @property
    def might(self) -> int:
        return self.weapon.might

    def _can_meet(self, defence: Defence) -> bool:
        return defence.reaction is not Reaction.GAZE

    def allows(self, effect: str, *, attacking: bool) -> bool:
        if not attacking:
            return self.ranged or effect in _FOR_THE_DEFENDER
        wounds = listings()[effect].kind == "Damage"
        if not self.weapon.damage:
            return not (wounds or effect in WAYS_PAST or effect in _NEED_A_BODY)
        real = (wounds and effect != "aimed-blow") or effect == "damage-weapon"
        return effect not in _NEED_A_BODY and (self.deadly or not real)


def strike_from_afar(user: Fighter, target: Fighter, remote: Remote, deliver: Deliver = land) -> Clash:
    user.draft.require(user.may_attack, f"{user.name} is Confused", CONFUSION_RULE)
    exchange = RemoteExchange(user, target, remote)
    ask_defence(exchange)
    return fight_out(exchange, deliver)
