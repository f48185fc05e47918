"""How the powers on a combatant show in Advanced Combat: as the board's own boosts."""

from pyrules.revolution.combat.boosts import Boost, Boosted
from pyrules.revolution.combat.defences import Reaction
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import PARALYSED, Plight
from pyrules.revolution.combat.rounds import reread_sheet
from pyrules.revolution.combat.state import Happened, Phase
from pyrules.revolution.combat.stats import Stats
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.powers.auras import Effect, aura_of, keep
from pyrules.revolution.powers.boons import MARK, PALSY, Arm, Frame, boost_name, boosts_of
from pyrules.revolution.powers.lending import Loan, loan_for
from pyrules.revolution.powers.reshaping import reshape
from pyrules.revolution.powers.shapes import shape_of


def bearer(fighter: Fighter) -> str:
    return fighter.character if fighter.sheet else fighter.id


def show(fighter: Fighter) -> None:
    """Brings a combatant's boosts into line with their aura.

    A power ends when one of its boosts has been used up, or taken off by hand.
    """
    before, boosts = aura_of(fighter.draft, bearer(fighter)), fighter.now.boosts
    names = [each.name for each in boosts if each.name.startswith(MARK)]
    shown = [each.shown for each in before.effects]
    if all(who == fighter.id for who, _ in shown) and sum(count for _, count in shown) == len(names):
        return
    aura = before.without(lambda each: each.shown[0] == fighter.id and names.count(boost_name(each)) < each.shown[1])
    shape, own = shape_of(aura), fighter.draft.get(Stats, fighter.now.own_stats or fighter.now.stats)
    loan = Loan() if fighter.sheet else loan_for(own, aura)
    if shape or loan.key or fighter.now.own_stats:
        reshape(fighter, shape, loan)
    if fighter.now.dominated and not aura.has("dominate-species"):
        change_sides(fighter, fighter.now.camp.other)
    frame = _frame(fighter, loan)
    given = [[_marked(each, effect) for each in boosts_of(frame, aura, effect)] for effect in aura.effects]
    effects = [effect.but(shown=(fighter.id, len(its))) for effect, its in zip(aura.effects, given, strict=True)]
    wanted = (*(each for each in boosts if not each.name.startswith(MARK)), *(each for its in given for each in its))
    if (aura := aura.but(effects=effects)) != before:
        keep(fighter.draft, aura)
    reread_sheet(fighter)
    if sorted(wanted, key=repr) == sorted(boosts, key=repr):
        return
    slowed = min(0, fighter.boosted(Boosted.STRIKE_RANK))
    fighter.set(boosts=wanted)
    if fighter.fight.board.phase is Phase.ACTION:
        fighter.lose_strike_rank(max(0, slowed - fighter.boosted(Boosted.STRIKE_RANK)), "a power")
    _paralyse(fighter, was=PALSY in boosts, now=PALSY in wanted)


def _marked(boost: Boost, effect: Effect) -> Boost:
    """Anyone can see a paralysis."""
    return boost.but(secret=True) if effect.spell.secret and boost != PALSY else boost


def change_sides(fighter: Fighter, camp: Camp) -> None:
    """Under a Dominate, and back again when it ends."""
    for foe in fighter.engaged_with:
        fighter.disengage(foe)
    fighter.set(camp=camp, foe="", dominated=not fighter.now.dominated)
    fighter.tell(Happened.BECAME, state="changes sides")


def _frame(fighter: Fighter, loan: Loan) -> Frame:
    stats, evasions = fighter.stats, (Reaction("dodge"), Reaction("take cover"))
    return Frame(
        [Arm(e.name, e.thing, e.natural, bool(e.missile), e.blocks, e.trained, e.family) for e in stats.weapons],
        {each.value: each.title() for each in evasions if stats.knows(each)},
        None if fighter.sheet else stats.characteristics,
        stats.size,
        stats.move,
        loan.lent,
    )


def _paralyse(fighter: Fighter, *, was: bool, now: bool) -> None:
    if now and not was:
        fighter.fall(Plight.OUT, PARALYSED)
    elif was and not now and fighter.health.cause == PARALYSED:
        fighter.record(plight=Plight.ABLE, cause="")
        fighter.tell(Happened.BECAME, state="can move again")
