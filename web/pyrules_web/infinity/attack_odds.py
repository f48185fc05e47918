"""The odds of a whole attack, for numbers typed in or brought by a link."""

from pyrules.infinity.whole_attack import WholeAttack, face_off
from pyrules.links import Link, call_of, link_to
from pyrules_web.app import App
from pyrules_web.infinity.hand import Hand
from pyrules_web.infinity.trays import CONTESTANT, DAMAGE
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.editing import Editing, Section, two_sides
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button

_START = {"a_tn": "12", "h_base": "1", "h_cd": "5", "h_soak": "1"}


class AttackOdds(Screen, Editing[WholeAttack]):
    tab = "Cast"
    sections = [*two_sides(CONTESTANT), Section(DAMAGE, "Damage", "h_")]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.form = Form(WholeAttack, Form.of(call_of(link).question).texts if link.fields else _START)

    def edit(self, form: Form[WholeAttack]) -> None:
        self.form = form
        if form.value:
            self.app.show_address(link_to(form.value))

    def on_roll(self) -> None:
        """The test is rolled in its own tray, which then offers the damage."""
        attack = self.form.require()
        link = link_to(face_off(attack.attacker, attack.defender) if attack.defender.tn else attack.attacker, "Attack")
        Hand("Attack", damage=attack.hit).take_up(self.app, link.path, "a_" * bool(attack.defender.tn))
        self.app.go(link)
        self.app.handle("roll")

    def view(self) -> View:
        hint = h.p(".dim")["Leave the defender's target number at 0 for no Defence. ", WholeAttack.assumes]
        dock = [dice.odds(self.form.value), big_button("Roll", "roll", primary=True)]
        return View("Attack odds", [hint, h.div(".whole-attack")[self.fields()]], game="infinity", dock=dock)
