"""The odds of a whole attack, for numbers typed in or brought by a link."""

from pyrules.links import Link, call_of, link_to
from pyrules.revolution.combat.whole_attack import OWN_EFFECTS, WholeAttack
from pyrules_web.app import App
from pyrules_web.revolution.combat.tray import AttackTray
from pyrules_web.revolution.trays import WoundTray
from pyrules_web.screen import Screen, View
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Stepper, Switch
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.generated import control_for

_START = {"a_skill": "70", "d_skill": "50", "h_weapon": "1d8", "h_might": "1", "h_toughness": "6", "parry": "2"}
_HIT = tuple(each for each in WoundTray.sections[0].controls if each.name not in ("coverage", "effect"))
_RARE = (
    *("glancing", "helpless", "sabre", "beam", "ignores_armour"),
    *("soft", "bonus", "protection", "shield", "locations", "effects"),
)
_EFFECTS = (
    *(control_for(WholeAttack, name, f"revolution/{name}", rare=name == "stun") for name in OWN_EFFECTS),
    Stepper("parry", "revolution/overwhelm", blank="Safe"),
    Stepper("coverage", "revolution/armour-coverage"),
    Switch("ranged"),
    *(control_for(WholeAttack, name, rare=True) for name in _RARE),
)


class AttackOdds(Screen, Editing[WholeAttack]):
    tab = "Cast"
    sections = [*AttackTray.sections, Section(_HIT, "Damage", "h_"), Section(_EFFECTS, "Combat Effects")]

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        self.form = Form(WholeAttack, Form.of(call_of(link).question).texts if link.fields else _START)

    def edit(self, form: Form[WholeAttack]) -> None:
        self.form = form
        if form.value:
            self.app.show_address(link_to(form.value))

    def view(self) -> View:
        main = [h.div(".whole-attack")[self.fields()], h.p(".dim")[WholeAttack.assumes]]
        return View("Attack odds", main, game="revolution", dock=dice.odds(self.form.value))
