"""Damage landing on someone, and conditions coming and going."""

from pyrules.infinity.cast.conditions import Affliction, Condition
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import Weapon
from pyrules.infinity.damage import Damage, Damaged
from pyrules.infinity.harm import DAMAGE_PER_HARM
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.costs import turn_of
from pyrules.infinity.scene.state import Happened
from pyrules.links import Roll
from pyrules.links.fields import build
from pyrules.reference.markup import spans, use_of
from pyrules.reference.shelf import entry


def listed_damage(text: object) -> Damage:
    """The first damage figure in a rule's text."""
    figure = next(span.text for span in spans(str(text)) if span.is_figure and "CD" in span.text)
    return build(Damage, use_of("infinity", figure).fields)


def aimed_at(
    target: Actor, track: Track, damage: Damage, *, soaked: bool = True, cover: int = 0, prone: bool = False
) -> Damage:
    """The roll with the target's Soak and Stress. Cover is left to the attack, since it depends on the range."""
    place, sheet = target.place, target.sheet
    dice = {Track.RESOLVE: place.confidence + place.inspired, Track.FIREWALL: place.interference}.get(track, 0)
    return damage.but(
        soak=sheet.soak(track) * soaked,
        cover=(damage.cover + cover + dice) * soaked,
        prone=prone,
        stress=sheet.left(track),
        harm=target.stage.pools.harm or damage.harm,
    )


def hurt(target: Actor, track: Track, damage: Damage, source: str, *, soaked: bool = True) -> Damaged:
    """Rolls damage that nobody can spend Momentum on, and applies it."""
    stage = target.stage
    outcome = stage.draft.roll(
        aimed_at(target, track, damage, soaked=soaked), stage.roller, f"{target.name} · {source}"
    )
    land(target, track, stage.draft.last_roll, source)
    return outcome


def land(target: Actor, track: Track, roll: Roll, source: str) -> None:
    damage, outcome = roll.request, roll.outcome
    assert isinstance(damage, Damage)
    assert isinstance(outcome, Damaged)
    if track not in target.sheet.tracks:
        target.does(f"is unmoved by {source}")
        return
    before, taken = target.sheet.left(track), outcome.taken
    fallen = 0
    while target.sheet.standing > 1 and damage.harms(taken, damage.harm):
        taken -= next(n for n in range(1, DAMAGE_PER_HARM + 1) if damage.harms(n, damage.harm))
        _lose_member(target)
        damage, fallen = damage.but(stress=target.sheet.left(track)), fallen + 1
    harms = damage.harms(taken, damage.harm)
    target.becomes(target.sheet.with_stress(track, target.sheet.left(track) - taken))
    results = (fallen and f"{fallen} down", harms and target.sheet.harm_words(track, harms))
    target.tell(
        Happened.HURT,
        roll,
        taken=outcome.taken,
        source=source,
        track=target.sheet.track_name(track),
        before=before,
        after=target.sheet.left(track),
        harms="".join(f" · {each}" for each in results if each),
    )
    harm(target, track, harms)


def harm(target: Actor, track: Track, harms: int = 1) -> None:
    was = target.sheet.out
    for _ in range(harms):
        if target.sheet.standing > 1:
            _lose_member(target)
        else:
            target.becomes(target.sheet.with_harms(track, 1))
    if target.sheet.out != was:
        target.does(target.sheet.out.lower())


def _lose_member(team: Actor) -> None:
    """The next member steps up unhurt."""
    team.becomes(team.sheet.with_state(fallen=team.sheet.state.fallen + 1, lost={}))


def restore(actor: Actor, track: Track, stress: int) -> None:
    sheet = actor.sheet
    actor.becomes(sheet.with_stress(track, sheet.left(track) + stress))
    actor.tell(
        Happened.RESTORED, track=sheet.track_name(track), before=sheet.left(track), after=actor.sheet.left(track)
    )


def trigger_qualities(target: Actor, weapon: Weapon, effects: int) -> None:
    if not effects or target.sheet.out:
        return
    if flames := weapon.quality("Incendiary"):
        afflict(target, Condition.BURNING, level=flames, turns=effects)
    if weapon.quality("Knockdown") and not target.is_object:
        afflict(target, Condition.PRONE)
    if weapon.quality("Stun") and not target.is_object:
        # It lasts through their next turn, so one in progress does not count.
        afflict(target, Condition.STAGGERED, turns=2 if turn_of(target) else 1)


def afflict(target: Actor, condition: Condition, *, level: int = 1, turns: int | None = None, zone: str = "") -> None:
    """Fatigued stacks. Any other condition that they already have keeps the worse level and the longer time."""
    if old := target.sheet.affliction(condition):
        level = old.level + level if condition is Condition.FATIGUED else max(old.level, level)
        turns = old.turns and turns and max(old.turns, turns)
    new = Affliction(condition=condition, level=level, turns=turns, zone=zone)
    if new == old:
        return
    target.becomes(target.sheet.afflicted(new))
    target.tell(Happened.GAINED, condition=str(new))
    if condition in (Condition.BLIND, Condition.DEAFENED) and not old:
        hurt(target, Track.RESOLVE, damage_of(condition), f"being {condition.title()}")


def clear(target: Actor, condition: Condition) -> None:
    if target.sheet.affliction(condition):
        target.becomes(target.sheet.without(condition))
        target.tell(Happened.CLEARED, condition=condition.title())


def damage_of(condition: Condition) -> Damage:
    return listed_damage(entry("infinity", "conditions", condition.value).text)
