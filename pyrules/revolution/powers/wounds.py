"""Powers that heal and harm a body. The wounds and the Life Points are Advanced Combat's own."""

from typing import ClassVar

from pyrules.campaign.belongings import Belonging
from pyrules.dice import Choice
from pyrules.revolution.combat import healing
from pyrules.revolution.combat.blows import armour_met, stun, warding
from pyrules.revolution.combat.body import Body
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.harm import Harm, deal_damage, hit_location, suffer
from pyrules.revolution.combat.health import Injury
from pyrules.revolution.combat.state import Happened, Stance
from pyrules.revolution.combat.strokes import Handful
from pyrules.revolution.creatures import innate
from pyrules.revolution.gear.energy import UNSHIELDED, sides_of
from pyrules.revolution.gear.terms import Energy
from pyrules.revolution.powers.effects import heal
from pyrules.revolution.powers.stage import Stage


class Mending(Belonging):
    """The mightiest Heal on each wounded location. It counts for as long as that wound stays treated."""

    kind: ClassVar[str] = "revolution-mending"

    mights: dict[str, int] = {}


def cure(stage: Stage, body: Body, might: int, wounds: int, *, gradual: bool = False) -> list[str]:
    """A Heal on some wounds, or on none if it is only for Life Points or bleeding.

    A `gradual` one gives the location of each point of damage that it has yet to cure.
    """
    left = sorted(body.health.injuries, key=lambda each: -(each.excess or 0))
    if not (left or body.life < 0 or body.health.bleeding):
        stage.tell(f"{body.name} has nothing to heal")
        return []
    to_cure = []
    for _ in range(max(1, min(wounds, len(left)))):
        injury = _chosen(body, left)
        left = [each for each in left if each is not injury]
        to_cure += _cure_one(body, injury, might, gradual=gradual)
    return to_cure


def _chosen(body: Body, injuries: list[Injury]) -> Injury | None:
    if len(injuries) < 2:
        return next(iter(injuries), None)
    options = {each.location: str(each) for each in injuries}
    answer = body.roller.choose(
        Choice(body.name, "Heal which wound?", options, injuries[0].location, rule="revolution/heal")
    )
    return body.health.injury(answer)


def _cure_one(body: Body, injury: Injury | None, might: int, *, gradual: bool) -> list[str]:
    """Unlike other treatment, Heal takes Life Points no higher than 0."""
    ledger_id, location = f"{body.health.id}/mending", injury.location if injury else ""
    ledger = body.draft.find(Mending, ledger_id) or Mending(id=ledger_id, character=body.character)
    earlier = ledger.mights.get(location, 0) if injury and injury.treated else 0
    damage = (injury.excess or 0) + 1 if injury else 0
    result = heal(might, damage, body.life, earlier_might=earlier, instant=not gradual)
    if injury and earlier:
        body.record(injuries=body.health.with_injury(injury.but(treated=False)))
    healing.heal(body, max(0, might - earlier), location, gradual=gradual)
    body.set_life(min(body.life, result.life_points), "a power restores nothing above 0")
    if injury:
        body.draft.put(ledger.but(mights=ledger.mights | {location: max(might, earlier)}))
    return [location] * result.actions


def disrupt(body: Body, damage: int, pain: int) -> None:
    deal_damage(body, damage)
    if isinstance(body, Fighter):
        body.lose_strike_rank(innate.pain(pain - damage, body.stats.powers), "pain")


def scorch(victim: Fighter, energy: Energy, might: int, coverage: int) -> None:
    """Energy that needed no attack. Kinetic energy Stuns, so it passes armour, and knocks down a smaller target."""
    location = hit_location(victim, ranged=True)
    stuns = energy is Energy.KINETIC and not victim.immune_to("stun")
    armour = UNSHIELDED if stuns else armour_met(victim, location, coverage, energy)
    dice = Handful((sides_of(energy),) * max(0, might - armour.absorb), 0)
    blow = dice.blow(location.toughness, armour.points + warding(victim, coverage), coverage)
    hit = victim.draft.roll(blow, victim.roller, f"{energy.title()} on {victim.name}")
    suffer(victim, Harm(hit.damage, location, roll=victim.draft.last_roll))
    if stuns and hit.damage:
        stun(victim)
    bowl_over(victim, energy, might)


def bowl_over(victim: Fighter, energy: Energy, might: int) -> None:
    if energy is Energy.KINETIC and victim.stats.size < might and victim.now.stance is not Stance.PRONE:
        victim.set(stance=Stance.PRONE)
        victim.tell(Happened.BECAME, state="is knocked down")
