"""What a use takes out of a Blessing or an item, and how a Blessing comes back."""

from collections.abc import Iterator

from pyrules.campaign import Draft
from pyrules.dice import Roller
from pyrules.revolution.powered import A_POWER
from pyrules.revolution.powers.casting import Breach, insist
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.options import Regained
from pyrules.revolution.powers.repertoire import Gadget, Prayed, Source, Stored, Vessel
from pyrules.revolution.powers.terms import System, Use
from pyrules.revolution.powers.users import User
from pyrules.revolution.skill import Level, SkillRoll

OTHER_WAYS = "revolution/other-ways-of-gaining-blessings"


def used_up(user: User, source: Source) -> Iterator[Breach]:
    if isinstance(source, Prayed) and user.options.blessings is Regained.POOL:
        faith = user.repertoire.faith(source.faith)
        if faith.drawn >= faith.holiness_of(user.block):
            yield Breach(f"{user.name} has no Holiness left until they pray", OTHER_WAYS)
    elif isinstance(source, Prayed) and not source.count:
        yield Breach(f"{source.name} is spent until it is prayed for again", "revolution/using-blessings")
    if isinstance(source, Stored | Gadget) and not source.count:
        yield Breach(f"{source.name} is used up", "revolution/power-duration")
    if isinstance(source, Gadget) and source.broken:
        yield Breach(f"{source.name} needs repair or recharging", "revolution/device-creation")


def use_up(draft: Draft, roller: Roller, user: User, source: Source) -> None:
    """A Blessing or a one-use item is gone, and so is what a divine matrix held. A beam drains its device."""
    insist(draft, used_up(user, source))
    repertoire = user.repertoire
    match source:
        case Prayed() if user.options.blessings is Regained.POOL:
            faith = repertoire.faith(source.faith)
            repertoire = repertoire.with_(faith.but(drawn=min(99, faith.drawn + 1)))
        case Prayed():
            returning = min(99, source.returning + _is_kept(draft, roller, user, source))
            repertoire = repertoire.with_(source.but(count=max(0, source.count - 1), returning=returning))
        case Stored(vessel=Vessel.MATRIX) if source.spell.system is System.DIVINE:
            repertoire = repertoire.with_(source.but(count=0))
        case Stored(vessel=Vessel.CHARM | Vessel.SCROLL) | Gadget() if _is_one_use(source):
            left = source.count - 1
            repertoire = repertoire.with_(source.but(count=left)) if left > 0 else repertoire.without(source.key)
        case Gadget() if Use.PROJECTION in source.design.spell().power.uses:
            repertoire = repertoire.with_(source.but(broken=True))
        case _:
            return
    draft.put(repertoire)


def lend(draft: Draft, roller: Roller, user: User, source: Source) -> None:
    """A use as Support, in which a projector only glows and keeps its charge."""
    if user.repertoire.secret:
        draft.veil(A_POWER, source.name)
    if isinstance(source, Gadget) and Use.PROJECTION in source.design.spell().power.uses:
        insist(draft, used_up(user, source))
    else:
        use_up(draft, roller, user, source)


def _is_kept(draft: Draft, roller: Roller, user: User, prayed: Prayed) -> bool:
    if user.options.blessings is not Regained.ROLL:
        return False
    allegiance = SkillRoll(skill=user.repertoire.faith(prayed.faith).allegiance_of(user.block))
    kept = draft.roll(allegiance, roller, f"{user.name}: Allegiance, to keep {prayed.name}").level is not Level.FAILURE
    draft.story.lines.append(f"{prayed.name} {'will come back by itself' if kept else 'must be prayed for again'}")
    return kept


def _is_one_use(source: Stored | Gadget) -> bool:
    return isinstance(source, Stored) or source.design.lifetime is Lifetime.ONE_USE
