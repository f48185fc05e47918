"""A combatant's figures in Advanced Combat, in a new shape or with other Traits."""

from pyrules.revolution import attributes
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.rounds import refigure, reread_sheet
from pyrules.revolution.combat.stats import Stats, of_creature
from pyrules.revolution.powers.lending import Loan
from pyrules.revolution.powers.shapes import Shape

# A shape's attacks are numbered clear of any kit's weapons.
FIRST_THING = 100_000


def reshape(fighter: Fighter, shape: Shape | None, loan: Loan) -> None:
    """Their own figures are brought up to date, and any shape's are worked out from them.

    That is done once for each casting, so what the Narrator edits lasts as long as the shape.
    """
    draft, before, key = fighter.draft, fighter.now.stats, (shape.effect.cast if shape else "") + loan.key
    if before == (shaped := f"{fighter.id}/shape/{key}"):
        return
    if fighter.now.own_stats:
        refigure(fighter, draft.get(Stats, fighter.now.own_stats))
        fighter.set(own_stats="")
        draft.drop(before)
    reread_sheet(fighter)
    if key:
        fighter.set(own_stats=fighter.now.stats)
        refigure(fighter, loan.on(_in_shape(fighter.stats, shape) if shape else fighter.stats).but(id=shaped))


def _in_shape(own: Stats, shape: Shape) -> Stats:
    scores = own.characteristics
    body = of_creature("", shape.worn_by(scores, own.size))
    attacks = [
        each.but(
            thing=FIRST_THING + each.thing,
            trained=shape.gives_traits or own.knows(each.name),
            off_hand=not shape.whole,
        )
        for each in body.weapons
    ]
    names = {each.name for each in attacks}
    changed = own.but(
        weapons=[*(each for each in own.weapons if shape.keeps_gear and each.name not in names), *attacks]
    )
    if not shape.whole:
        return _with_a_hard_head(changed, shape.hide) if shape.hide else changed
    was, now = (attributes.toughness(scores.strength, scores.constitution, each.size) for each in (own, body))
    toughness = max(1, own.toughness + now - was)
    return changed.but(
        **{name: getattr(body, name) for name in ("size", "melee_size", "might", "move", "natural", "close_die")},
        toughness=toughness,
        worn="",
        pieces=(),
        traits=", ".join(filter(None, (own.traits, body.traits * shape.gives_traits))),
        locations=[
            each.but(toughness=min(max(1, each.toughness + toughness - body.toughness), 99), worn="")
            for each in body.locations
        ],
    )


def _with_a_hard_head(stats: Stats, points: int) -> Stats:
    """It takes the place of any helm."""
    return stats.but(
        natural=", ".join(filter(None, (stats.natural, f"{points}/9+"))),
        locations=[e.but(natural=f"{points}/0+", worn="") if e.name == "Head" else e for e in stats.locations],
    )
