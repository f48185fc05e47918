"""The odds of turning down a Quick Exit. They are worked out only when asked for."""

from htpy import Node

from pyrules.errors import NoExactOdds
from pyrules.revolution.basic_combat.fighting_on import fighting_on
from pyrules.revolution.basic_combat.state import Fight, Hit
from pyrules.wording import counted, dotted, percent
from pyrules_web.app import App
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h


class FightingOn(Sheet):
    title = "Odds of fighting on"

    def __init__(self, app: App, fight: Fight, hit: Hit) -> None:
        super().__init__(app)
        self._fight, self._hit = fight, hit

    def view(self) -> Node:
        try:
            duel = fighting_on(self._fight, self.app.campaign, self._hit.by, self._hit.on)
            odds = duel.odds()
        except NoExactOdds as reason:
            return h.p(".card")[f"{reason}."]
        sides = ((duel.attacker, odds.attacker), (duel.defender, odds.defender))
        rows = [(f"{who.name} wins", percent(chance)) for who, chance in sides]
        rows += [("Both fall", percent(odds.both))] * (odds.both > 0)
        others = sum(each.standing for each in self._fight.fighters) - len(sides)
        return [
            h.p[dotted(" against ".join(f"{who.name} on {who.pool}" for who, _ in sides), odds.words()[-1])],
            h.section(".card.rows")[[h.p[h.span[words], h.b[chance]] for words, chance in rows]],
            others > 0 and h.p[f"This leaves out {counted(others, 'other fighter')}, so it is not the whole fight."],
            h.p(".dim")[duel.assumes],
        ]
