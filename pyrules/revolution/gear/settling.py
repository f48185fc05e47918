"""What a purchase, a sale or a piece of work comes to, once its Conflict has ended."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.errors import Refused
from pyrules.revolution.characters.character import MAX_MONEY, Character
from pyrules.revolution.conflict.outcome import NoteEffect, consequences_due
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence, inflict
from pyrules.revolution.gear.challenges import proceeds
from pyrules.revolution.gear.equipping import receive
from pyrules.revolution.gear.flaws import FLAWS, QUIRK, flawed, mended, minuses, possible_flaws
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.models import Ammunition, AnyGear
from pyrules.revolution.gear.own import OwnGear
from pyrules.revolution.gear.undertakings import Aim, Undertaking
from pyrules.wording import dotted

CRAFTER = "crafter"


def deliver(draft: Draft, undertaking: Undertaking, *, makeshift: bool = False) -> None:
    """Hands over the gear as the undertaking has it, and says so."""
    gear, character = undertaking.gear, draft.get(Character, undertaking.character)
    outcome = f"{character.name} has {gear.name}"
    if undertaking.aim is Aim.BLUEPRINT or undertaking.blueprint:
        draft.put(OwnGear(id=undertaking.blueprint or f"{undertaking.id}/blueprint", gear=gear, blueprint=True))
        outcome = f"The blueprint of {gear.name} is in the armoury"
    elif undertaking.key is None:
        receive(draft, character.id, gear, makeshift=makeshift)
    else:
        kit = kit_of(draft, character.id)
        held = kit.get(undertaking.key)
        damage = 0 if undertaking.aim is Aim.REPAIR else held.damage
        before = held.before or held
        draft.put(
            kit.replacing(held.but(gear=gear, damage=damage, makeshift=makeshift, before=before if makeshift else None))
        )
        outcome = f"{gear.name} is {'repaired' if undertaking.aim is Aim.REPAIR else 'adapted'}"
    draft.story.lines.append(dotted(outcome, gear.flaws, makeshift and "Works once"))


@dataclass(frozen=True)
class Settle(Move):
    undertaking: str

    title = "Take the result"

    def make(self, draft: Draft, roller: Roller) -> None:
        undertaking = draft.get(Undertaking, self.undertaking)
        conflict = draft.get(Conflict, undertaking.board)
        if conflict.ending is None:
            raise Refused("This Conflict has not ended yet")
        draft.drop(undertaking.id)
        quick_exit = not conflict.ending.complete
        held = [None, *(each.key for each in kit_of(draft, undertaking.character).possessions)]
        if undertaking.key not in held:
            draft.story.lines.append(f"{undertaking.gear.name} is no longer there, so nothing comes of it")
        elif conflict.ending.winner is not Camp.PLAYER:
            draft.story.lines.append(f"{undertaking.name}: nothing comes of it")
        elif undertaking.aim is Aim.BUY:
            deliver(draft, undertaking)
        elif undertaking.aim is Aim.SELL:
            _sell(draft, roller, undertaking, quick_exit=quick_exit)
        else:
            gear = mended(undertaking.gear) if undertaking.aim is Aim.REPAIR else undertaking.gear
            deliver(draft, undertaking.but(gear=_with_flaws(gear, conflict, draft, roller)), makeshift=quick_exit)
        if not conflict.ending.effect:
            NoteEffect(conflict.id, draft.story.lines[-1]).make(draft, roller)
            draft.story.lines.pop()


def _with_flaws(gear: AnyGear, conflict: Conflict, draft: Draft, roller: Roller) -> AnyGear:
    """The crafter's Consequence goes into the gear, unless the Narrator leaves it on the board for the crafter."""
    pools = [due.pool for due in consequences_due(conflict, draft) if due.pool.camp is Camp.PLAYER]
    count = sum(minuses(pool.lost) for pool in pools)
    for number in range(count):
        flaws = possible_flaws(gear)
        notes = {name: _change(gear, name) for name in flaws} | {QUIRK: "No figure changes: unfit for a Stunt, say"}
        if not number:
            notes[CRAFTER] = "Give the Consequence on the Conflict's board"
        options = {name: "None: the crafter suffers instead" if name == CRAFTER else name for name in notes}
        question = f"Flaw {number + 1} of {count}. It may not defeat the item's purpose."
        answer = roller.choose(Choice("Narrator", question, options, QUIRK, notes, "revolution/crafting-flaws"))
        if answer == CRAFTER:
            return gear
        gear = flawed(gear, answer)
    if conflict.ending:
        afflicted = (*conflict.ending.afflicted, *(pool.key for pool in pools))
        draft.put(conflict.but(ending=conflict.ending.but(afflicted=afflicted)))
    return gear


def _change(gear: AnyGear, flaw: str) -> str:
    figure = FLAWS[flaw].figure
    before, after = (str(getattr(each, figure)).removesuffix(".0") for each in (gear, flawed(gear, flaw)))
    return f"{type(gear).model_fields[figure].title}: {before} → {after}"


def _sell(draft: Draft, roller: Roller, sale: Undertaking, *, quick_exit: bool) -> None:
    seller, goods = draft.get(Character, sale.character), sale.gear
    cash, status = proceeds(goods.price, quick_exit=quick_exit), f"Status raised to {goods.wealth.title()}"
    options = {"barter": f"Goods worth {goods.price:,} credits" if goods.price else "Goods of the same worth"}
    if not quick_exit:
        options = ({"cash": f"{cash:,} credits"} if cash else {}) | options | {"status": status}
    notes = {"barter": "Pick them in the armoury", "cash": "Half the price", "status": "A Consequence with one use"}
    choice = Choice(seller.name, "For what?", options, next(iter(options)), notes, "revolution/selling-equipment")
    answer = roller.choose(choice) if len(options) > 1 else choice.default
    if sale.key is not None:
        kit = kit_of(draft, seller.id)
        held = kit.get(sale.key)
        left = 0 if isinstance(held.gear, Ammunition) else held.count - sale.units
        draft.put(kit.replacing(held.but(count=left)) if left > 0 else kit.without(held.key))
    if answer == "cash":
        draft.put(seller.but(money=min(seller.money + cash, MAX_MONEY)))
    elif answer == "status":
        inflict(draft, Consequence(id=f"{sale.id}/status", text=status, positive=True, holder=seller.id), roller)
    draft.story.lines.append(f"Sold {goods.name} · {options[answer]}")
