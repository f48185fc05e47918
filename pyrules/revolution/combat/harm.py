"""What damage does once it is past the armour."""

from dataclasses import dataclass, replace

from pyrules.dice.any_dice import AnyDice
from pyrules.links import Roll
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.fate import offer_fate
from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.boosts import Boosted
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import MAX_LOSS, WHOLE_BODY, Injury, Plight
from pyrules.revolution.combat.options import CombatOptions
from pyrules.revolution.combat.state import Happened, Stance
from pyrules.revolution.creatures.innate import endures, pain
from pyrules.revolution.creatures.models import Location
from pyrules.revolution.skill import Level, SkillRoll
from pyrules.revolution.wound import Wound, wound_of


@dataclass(frozen=True)
class Harm:
    """Damage after armour. Without hit locations it strikes an earlier Major Wound only if it is `aggravating`."""

    damage: int
    location: Location
    aggravating: bool = False
    roll: Roll | None = None


def hit_location(body: Body, name: str = "", *, ranged: bool = False) -> Location:
    """The location of that name, or else a rolled one. A table without hit locations has only the whole body."""
    faces = location_die(body, name, ranged=ranged)
    return faces[body.roller.die("location", len(faces)).face - 1] if len(faces) > 1 else faces[0]


def location_die(body: Body, name: str = "", *, ranged: bool = False) -> list[Location]:
    """The location on each face of the die, or the one that needs no roll."""
    stats = body.stats
    if not (CombatOptions.of(body.draft).localised and stats.locations):
        faces = [stats.whole_body]
    elif name:
        faces = [stats.location(name)]
    else:
        by_roll = {roll: each for each in stats.locations for roll in each.rolls}
        faces = [by_roll[face + 1] for face in range(len(by_roll) if ranged else stats.close_die)]
    boost = body.boosted(Boosted.TOUGHNESS) if isinstance(body, Fighter) else 0
    return [toughened(each, boost) for each in faces]


def toughened(location: Location, by: int) -> Location:
    return location.but(toughness=min(max(1, location.toughness + by), 99)) if by else location


def deal_damage(body: Body, damage: int, location: str = "") -> Wound:
    """Wounds someone with damage that armour has had its share of, as a power or a trap does."""
    return suffer(body, Harm(damage, hit_location(body, location, ranged=True)))


def short_of_lethal(body: Body, harm: Harm) -> Harm:
    """With no more damage than leaves a Major Wound, counting any that it aggravates."""
    before, toughness = body.health.injury(harm.location.name), harm.location.toughness
    earlier = (before.excess or 0) if before and _aggravates(before, harm) else 0
    return replace(harm, damage=min(harm.damage, max(toughness, 2 * toughness - earlier) - 1))


def _aggravates(before: Injury, harm: Harm) -> bool:
    return before.excess is not None and (harm.aggravating or harm.location.name != WHOLE_BODY)


def suffer(body: Body, harm: Harm) -> Wound:
    """Records a wound, with its pain, its Life Points and its rolls. Gives the wound that this blow made."""
    damage, location = harm.damage, harm.location
    blow = wound_of(damage, location.toughness)
    if blow is Wound.NONE:
        body.tell(Happened.UNHURT, harm.roll, ["roll"], cause="nothing gets through")
        return blow
    before = body.health.injury(location.name) or Injury(location=location.name, toughness=location.toughness)
    again = _aggravates(before, harm)
    excess = max(0, damage - location.toughness)
    injury = before.but(treated=False, toughness=location.toughness)
    if blow is Wound.MINOR:
        injury = injury.but(minor=min(injury.minor + 1, 999))
    else:
        total = excess + (before.excess or 0) if again else max(excess, before.excess or 0)
        injury = injury.but(
            excess=min(total, MAX_LOSS), severed=before.severed or (blow is Wound.LETHAL and not location.vital)
        )
    wound = injury.wound if again and blow is not Wound.MINOR else blow
    body.record(injuries=body.health.with_injury(injury), rested=False)
    where = f", {location.name.lower()}" * (location.name != WHOLE_BODY)
    body.tell(Happened.WOUNDED, harm.roll, ["roll"], damage=damage, wound=f"{wound.title()} Wound{where}")
    if isinstance(body, Fighter):
        body.lose_strike_rank(pain(damage, body.stats.powers), "pain")
    life = body.life - damage * again
    if blow is not Wound.MINOR:
        life = min(life, min(body.life, 0) - excess)
        _grave(body, injury, location, wound)
    body.lose_life(body.life - life, "the wound")
    if wound is Wound.LETHAL:
        bleed(body, location.toughness, location.toughness)
    return wound


def bleed(body: Body, life_points: int, threshold: int) -> None:
    if life_points and not body.immune_to("bleed") and not endures(body.stats.powers):
        body.record(bleeding=min(body.health.bleeding + threshold, MAX_LOSS))
        body.lose_life(life_points, "bleeding")


def _grave(body: Body, injury: Injury, location: Location, wound: Wound) -> None:
    """What a Major or a Lethal Wound does, apart from its Life Points."""
    if body.health.plight is Plight.DEAD:
        return
    if not location.vital:
        _disable(body, location)
        if wound is Wound.LETHAL and not body.immune_to("bleed") and not _is_heroic(body):
            body.fall(Plight.OUT, "Incapacitated")
    elif wound is Wound.LETHAL:
        survives = body.endures()
        body.fall(Plight.OUT if survives else Plight.DEAD, "Incapacitated" * survives)
    elif body.is_able:
        _fight_on(body, injury, location)


def _fight_on(body: Body, injury: Injury, location: Location) -> None:
    options, localised = CombatOptions.of(body.draft), location.name != WHOLE_BODY
    if (localised and not options.localised_endurance) or not body.endures():
        body.fall(Plight.OUT)
    elif localised or options.wound_effects:
        table = entry("revolution", "wounds", "non-localised-wound-effects")
        face = 6 if location.name == "Head" else body.draft.roll(AnyDice(expr="1d6"), body.roller, "Wound effect").total
        skills = str(table.row_for(face)[-1])
        body.record(injuries=body.health.with_injury(injury.but(hampers=f"{injury.hampers} {skills}".strip())))
        body.tell(Happened.BECAME, state=f"has a Penalty to {skills}")


def _disable(body: Body, limb: Location) -> None:
    """A leg gives way. The right arm drops the main weapon, and the left whatever else needs it."""
    if not isinstance(body, Fighter):
        return
    if limb.name.endswith("leg") and body.now.stance is not Stance.PRONE:
        body.set(stance=Stance.PRONE)
        body.tell(Happened.BECAME, state="falls")
    if limb.name.endswith("arm"):
        for weapon in body.in_hand:
            if weapon.hands == 2 or weapon.off_hand == limb.name.startswith("Left"):
                body.drop(weapon)


def _is_heroic(body: Body) -> bool:
    """Under Extreme Heroism, a character's best Motivation may keep them fighting without a limb."""
    sheet = body.sheet
    if not (CombatOptions.of(body.draft).extreme_heroism and sheet and sheet.motivations and body.is_able):
        return False
    motivation = max(sheet.motivations, key=lambda each: each.score)
    request = SkillRoll(skill=motivation.score, penalties=int(not body.stats.knows("Endurance")))
    rolled = body.draft.roll(request, body.roller, f"{body.name}: {motivation.text}")
    level = offer_fate(body.draft, body.roller, rolled, body.character).level
    body.tell(Happened.ROLLED, body.draft.last_roll, test="to be heroic", result=level.title())
    return level is not Level.FAILURE
