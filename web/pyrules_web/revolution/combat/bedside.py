"""Tending a character away from any board."""

from htpy import Node

from pyrules.campaign import Draft, Move, Story
from pyrules.dice import faces
from pyrules.revolution.characters.character import Character
from pyrules.revolution.combat import care
from pyrules.revolution.combat.body import Body, signed
from pyrules_web.app import App
from pyrules_web.boards.reporting import Reporting
from pyrules_web.revolution.combat.tending import Tender
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import chip, chips


class Bedside(Sheet, Tender):
    def __init__(self, app: App, character: str) -> None:
        super().__init__(app)
        self.who = character
        self.title = self.body.name

    def _body(self, character: str) -> Body:
        return Body(Draft(self.app.campaign, override=False), faces(), character)

    @property
    def body(self) -> Body:
        return self._body(self.who)

    def healers(self) -> list[tuple[str, Body]]:
        npc = self.app.campaign.get(Character, self.who).npc
        return [(each.id, self._body(each.id)) for each in self.app.campaign.all(Character) if each.npc == npc]

    def play(self, move: Move) -> None:
        def told(story: Story) -> None:
            if story.lines and not move.previewed:
                self.app.say(". ".join(story.lines) + ".")

        Reporting(self.app, move, told=told).run()

    def on_catch_breath(self) -> None:
        self.play(care.CatchBreath("", self.who))

    def on_heal_fast(self) -> None:
        self.play(care.HealFast("", self.who))

    def on_carry_out(self) -> None:
        self.play(care.CarryOut("", self.who, self.app.new_id()))

    def view(self) -> Node:
        body = self.body
        life = chip(f"Life Points {signed(body.life)} of {body.stats.life_points}", "edit_life")
        resting = body.health.lost > 0 and [chip("A round of rest", "catch_breath"), chip("Fast Healing", "heal_fast")]
        keeping = bool(body.health.lost > 0 or body.health.tags) and chip("Into Consequences", "carry_out")
        return h.div(".part")[chips(life), self.health_view(body), chips(resting, keeping)]
