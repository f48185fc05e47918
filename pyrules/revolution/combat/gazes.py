"""The medusa's gaze: as a Reaction, against an attacker who shuts their eyes, and once it has won."""

from pyrules.revolution.combat.defences import GAZE, Reaction
from pyrules.revolution.combat.exchange import Clash, Declaration, Exchange
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import PARALYSED, Plight
from pyrules.revolution.combat.situations import Situation
from pyrules.revolution.combat.state import Happened
from pyrules.revolution.opposed import Side

PETRIFIED = "Turned to stone"


def is_caught(clash: Clash) -> bool:
    return clash.reaction is Reaction.GAZE and clash.outcome.winner is Side.DEFENDER


def fix(gazer: Fighter, victim: Fighter) -> None:
    """Opens the Conflict of WIL. The attack has already met the gazer's roll, so the first exchange waits."""
    from pyrules.revolution.combat.holds import contest_wills

    if not any((hold.name, hold.by, hold.on) == (GAZE, gazer.id, victim.id) for hold in gazer.struggles):
        contest_wills(gazer, victim, GAZE)


def blunders_into(clash: Clash) -> Clash | None:
    """Someone who attacks with their eyes shut and loses to a Dodge is bitten, as by a plain hit."""
    exchange = clash.exchange
    bite = next((each for each in exchange.target.stats.weapons if each.is_a("bite")), None)
    dodged = clash.reaction is Reaction.DODGE and clash.outcome.winner is Side.DEFENDER
    if not (bite and dodged and Situation.EYES_SHUT in exchange.declared.situations and not exchange.ranged):
        return None
    exchange.attacker.tell(Happened.BECAME, state=f"blunders into {exchange.target.name}'s {bite.name}")
    declared = Declaration(attacker=exchange.target.id, target=exchange.attacker.id, weapon=bite.name)
    outcome = clash.outcome.but(attack=clash.outcome.defence)
    return Clash(Exchange(exchange.fight, declared, counter=True), outcome, exchange.attacker, exchange.attacker.turn)


def overcome(victim: Fighter, *, completely: bool) -> None:
    if completely:
        victim.fall(Plight.DEAD, PETRIFIED)
    else:
        victim.fall(Plight.OUT, PARALYSED)
