"""The attack that the table is about to roll, and what each side will spend on it."""

from dataclasses import replace

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.revolution import consequences
from pyrules.revolution.basic_combat.attack import Attack
from pyrules.revolution.basic_combat.damage import damage
from pyrules.revolution.basic_combat.matchup import Matchup, Modifier, Stance, Tactics
from pyrules.revolution.basic_combat.prospects import Prospect, prospect
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.wards import arriving, reflects
from pyrules.revolution.basic_combat.weapons import Delivery
from pyrules.revolution.conflict.exchange import Shift, Use, opposed
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.opposed import OpposedRoll
from pyrules.revolution.skill import MAX_SHIFTS
from pyrules.wording import counted, dotted, percent
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, chip, chips, tap


class NextAttack:
    """Here `tactics.bonuses` numbers the banked Bonuses that are switched from their default.

    By default a side's Bonuses go on its own attack, and are kept when it defends.
    """

    def __init__(self, fight: Fight, key: str, tactics: Tactics, campaign: Campaign) -> None:
        self._fight, self._campaign = fight, campaign
        self.matchup = matchup = Matchup(self._fight, key, tactics, campaign)
        characters = (matchup.attacker.character, matchup.defender.character)
        self._offered = {each.id: each for each in consequences.offered(campaign, characters, fight.id)}
        self._tactics = replace(
            tactics,
            bonuses=tuple(sorted(matchup.usual_support.symmetric_difference(tactics.bonuses))),
            consequences=tuple(use for use in tactics.consequences if use.consequence in self._offered),
        )

    def move(self) -> Attack:
        return Attack(self._fight.id, self.matchup.attacker.key, self._tactics)

    def card(self) -> Node:
        matchup, tactics = self.matchup, self._tactics
        shifts = [
            *map(Shift.of_bonus, self._fight.bank.numbered(tactics.bonuses)),
            *(Shift.of_consequence(self._offered[each], penalty) for each, penalty in tactics.consequences),
        ]
        request = opposed(*matchup.contenders(), shifts, for_effect=False, draws=True)
        attack, defence, weapon = matchup.attack, matchup.defence, matchup.weapon
        foes, shooting = len(self._fight.standing(attack.who.camp.other)), weapon.delivery.is_missile
        choosing = not defence.who.guard and len(self._fight.standing(attack.who.camp)) > 1
        return h.section("#next.card.next.now", aria_label="The next attack")[
            _side(0, attack.who.name, weapon.name, _rolls(attack, request.attacker.score), attack.modifiers),
            _options(
                shooting and chip("Moving target", "moving_target", on=matchup.moving_target),
                weapon.burst and weapon.delivery is Delivery.RANGED and chip("Burst", "burst", on=tactics.burst),
                *self._spends(attack.who.camp),
            ),
            _side(1, defence.who.name, "defends", _rolls(defence, request.defender.score), defence.modifiers),
            _options(
                foes > 1 and chip("Another target…", "targets"),
                choosing and chip("Against all foes", "against_all", on=matchup.against_all),
                bool(matchup.shimmers) and chip("Shimmer", "shimmer", on=tactics.shimmer),
                *self._spends(defence.who.camp),
            ),
            _chances(request, self._stakes(), matchup.defender.name, prospect(matchup, request)),
        ]

    def _stakes(self) -> str:
        who, weapon, target = self.matchup.attacker, self.matchup.weapon, self.matchup.defender
        if (blow := arriving(weapon, who, target)) is None:
            return f"but {target.name} is immune"
        besides = " and a blast" * weapon.blast + (f" and {weapon.venom.name}" if weapon.venom else "")
        reflected = ". A failure is reflected" * reflects(target, weapon)
        return f"for {damage(blow, target, self.matchup.options)}{besides}{reflected}"

    def _spends(self, camp: Camp) -> list[Node]:
        spends: list[Node] = [
            chip(f"Bonus: {each.source}", "bonus", each.number, on=each.number in self._tactics.bonuses)
            for each in self._fight.bank.bonuses
            if each.camp is camp
        ]
        for each in self._offered.values():
            use = Use(each.id, penalty=each.positive != (camp is Camp.PLAYER))
            if not use.penalty or ConflictOptions.of(self._campaign).consequence_penalties:
                label = f"Penalty from {each}" if use.penalty else str(each)
                spends.append(chip(label, "spend", *use, on=use in self._tactics.consequences))
        return spends


def _rolls(stance: Stance, score: int) -> str:
    return f"{stance.rating.trait or stance.rating.skill.title()} {score}%" if stance.rating else "No defence"


@cached
def _options(*offered: Node) -> Node:
    return any(offered) and chips(offered)


@cached
def _side(side: int, name: str, doing: str, rolls: str, modifiers: tuple[Modifier, ...]) -> Node:
    reasons = [
        f"{reason}: {counted(shifts, 'Bonus', 'Bonuses') if shifts > 0 else counted(-shifts, 'Penalty', 'Penalties')}"
        for reason, shifts in modifiers
    ]
    return h.div(".row")[
        h.p[h.b[name], f" · {doing}", h.small[dotted(*reasons)]],
        h.button(".chip", tap("stance", side), aria_label=f"{rolls}. Change {name}'s roll")[f"{rolls} ✎"],
    ]


@cached
def _chances(request: OpposedRoll, stakes: str, target: str, likely: Prospect) -> Node:
    helped = request.but(attacker=request.attacker.but(bonuses=min(request.attacker.bonuses + 1, MAX_SHIFTS)))
    wins, with_a_bonus = (percent(each.odds().attacker) for each in (request, helped))
    worth = dotted(
        likely.loss and f"{likely.loss:.1f} points on average",
        likely.out and f"{percent(likely.out)} to put {target} out",
        with_a_bonus != wins and f"{with_a_bonus} to win with a Bonus",
    )
    return h.p(".dim")[f"The attack wins {wins} of the time, {stakes}", worth and [h.br, worth]]
