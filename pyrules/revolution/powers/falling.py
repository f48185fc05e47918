"""A fall that Fly slows. From any height it does damage equal to Size Class, or none to one who lands well."""

from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.body import Body
from pyrules.revolution.powers.auras import Aura, Effect, keep
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.skill import Level

_TRAITS = ("Jump", "Balance")


def landing_damage(body: Body, size: int) -> int:
    trait = next(filter(body.stats.knows, _TRAITS), _TRAITS[0])
    return size if body.test("Landing", Skill.AGILITY, trait) is Level.FAILURE else 0


def let_fall(stage: Stage, aura: Aura, fly: Effect) -> None:
    """Ends a Fly in mid-air."""
    keep(stage.draft, aura.without(lambda each: each.cast == fly.cast))
    faller = stage.user(aura.bearer)
    stage.tell(f"{faller.name} drifts down as {fly} ends")
    if damage := landing_damage(stage.body(faller), faller.size):
        stage.hurt(faller, damage, pain=damage)
