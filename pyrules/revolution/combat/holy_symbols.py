"""Holding off a vampire with a holy symbol."""

from dataclasses import dataclass

from pyrules.dice import Choice
from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.characters.fate import offer_fate
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.actions import FighterMove
from pyrules.revolution.combat.costs import Price, listed_cost, take_action
from pyrules.revolution.combat.fight import Fight, Fighter
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.opposed import Contestant, OpposedRoll, Side
from pyrules.revolution.strike_order import Opening

_RULE = "revolution/vampire-powers"


@dataclass(frozen=True)
class ShowHolySymbol(FighterMove):
    target: str

    previewed = True
    title = "Show a holy symbol"

    def play(self, fight: Fight) -> None:
        bearer, vampire, draft, roller = fight[self.fighter], fight[self.target], fight.draft, fight.roller
        paid = take_action(bearer, self.title, listed_cost("Concentrate"), Opening.POWER)
        showing = _showing(bearer, paid)
        request = OpposedRoll(attacker=showing, defender=vampire.contestant(Skill.CONCENTRATION, "Willpower"))
        outcome = offer_fate(draft, roller, draft.roll(request, roller, "A holy symbol"), bearer.character)
        bearer.tell_against(
            vampire, Happened.ROLLED, draft.last_roll, test=f"against {vampire.name}", result=outcome.verdict
        )
        if outcome.winner is not Side.ATTACKER:
            return
        vampire.set_turn(barred=(*vampire.turn.barred, bearer.id))
        vampire.tell(Happened.BECAME, state=f"cannot attack {bearer.name} this round")
        if outcome.advantage:
            loss = draft.roll(AnyDice(expr="1d6"), roller, "A holy symbol").total
            vampire.set_life(vampire.life - loss, "the holy symbol")


def _showing(bearer: Fighter, paid: Price) -> Contestant:
    """The book asks only for a fitting skill, so the bearer has the better of Willpower and Religion."""
    rolls = [bearer.contestant(Skill.CONCENTRATION, "Willpower", bearer.shifts(Skill.CONCENTRATION))]
    if (sheet := bearer.sheet) and sheet.trait("Religion"):
        rolls.append(sheet.contestant(Skill.KNOWLEDGE, ["Religion"]))
    plain = max(rolls, key=lambda each: each.score).shifted(*(each.by for each in paid.shifts))
    symbols = {"plain": plain, "relic": plain.but(bonuses=plain.bonuses + 1)}
    options = {"plain": "An ordinary one", "relic": "One that gives a Bonus"}
    notes = {key: f"{each.score}%" for key, each in symbols.items()}
    return symbols[bearer.roller.choose(Choice(bearer.name, "Which symbol?", options, "plain", notes, _RULE))]
