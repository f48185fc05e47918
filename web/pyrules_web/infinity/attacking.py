"""The sheet that declares an attack. Each option on it shows the chance of a Harm if it were picked."""

from dataclasses import replace
from functools import partial

from htpy import Node

from pyrules.dice import Question
from pyrules.errors import Refused
from pyrules.infinity.cast.skills import all_skills
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.aiming import Strike
from pyrules.infinity.scene.attack import RETURN_FIRE, Attack, Declaration, planned, reactions_to
from pyrules.infinity.scene.buying import affordable
from pyrules.infinity.scene.trying import NO_EFFORT, Effort, Prepared
from pyrules.wording import dotted, percent
from pyrules_web.app import App
from pyrules_web.infinity.declaring import Declaring, effort_controls, pick, prices, targets_of
from pyrules_web.infinity.rows import weapon_words
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import cached

LIKELY_TARGETS = 4

_MORE = "more"


class AttackSheet(Declaring[Declaration]):
    def __init__(self, app: App, board: str, who: str) -> None:
        super().__init__(app, board, who)
        actor = self.actor
        self.title = f"{actor.name} attacks"
        self._targets = targets_of(actor)
        if not self._targets:
            raise Refused("There is nobody to attack. Add someone to the scene first")
        first = map(actor.stage.actor, list(self._targets)[:LIKELY_TARGETS])
        self._likely = [each.id for each in first if each.side is not actor.side and not each.sheet.out]
        self._unfolded = set() if actor.sheet.weapons else {"weapon"}
        target = actor.stage.actor(next(iter(self._targets)))
        weapon = next(at for at in range(len(actor.sheet.attacks)) if not Strike(actor, target, at).objection)
        self.form = Form(Declaration, {"target": target.id, "weapon": str(weapon)})
        self._figures: dict[tuple[object, ...], str] = {}
        self._figured_for = app.campaign

    def move(self, effort: Declaration) -> Attack:
        return Attack(self.board, self.who, effort)

    def edit(self, form: Form[Declaration]) -> None:
        """A new weapon or target starts the other side's answer again, and a new weapon the Reloads."""
        changed = [name for name in ("weapon", "target", "reaction") if form[name] != self.form[name]]
        if changed and form[changed[0]] == _MORE:
            self._unfolded.add(changed[0])
            return
        stale = ("d_",) * bool(changed) + ("reloads",) * ("weapon" in changed)
        stale += ("reaction",) * ("weapon" in changed or "target" in changed)
        self.form = replace(form, texts={name: text for name, text in form.texts.items() if not name.startswith(stale)})

    def forecast(self, actor: Actor, effort: Declaration) -> tuple[Prepared, Question]:
        plan = planned(actor, effort)
        if objection := plan.objection:
            raise Refused(f"{actor.name} {objection.reason}")
        return plan.prepared, plan.question

    def main_controls(self, actor: Actor) -> Node:
        if self._figured_for is not self.app.campaign:
            self._figures, self._figured_for = {}, self.app.campaign
        at, target = int(self.form["weapon"]), self.form["target"]
        declared = self.form.value or Declaration(weapon=at, target=target, reaction=self.form["reaction"])
        plan = planned(actor, declared)
        figure, weapon = partial(self._figure, actor, declared), plan.weapon
        dice = {field: figure(**_one_more(declared, field)) for field in affordable(actor, declared, weapon)}
        picks = (self._weapons(actor, declared), self._target(actor, declared), self._reactions(plan, declared))
        self.sections = [Section(effort_controls(actor.side, reloads=True))]
        parries = None
        if defence := plan.defence:
            self.sections.append(Section(effort_controls(defence.defender.side, prefix="d_"), "Defender", "d_"))
            fields = affordable(defence.defender, defence.effort)
            worths = {field: figure(defence=defence.effort.but(**_one_more(defence.effort, field))) for field in fields}
            parries = prices(tuple(worths.items()), defence.defender.name, "d_")
        return [
            _summary(weapon.name, weapon_words(actor.sheet, weapon)),
            [each.view(self.form, each.name) for each in picks if each],
            prices(tuple(dice.items()), actor.name),
            parries,
        ]

    def _figure(self, actor: Actor, declared: Declaration, **changes: object) -> str:
        """The chance of a Harm with some fields changed, or what forbids that attack."""
        key = tuple((vars(declared) | changes).values())
        if key not in self._figures:
            plan = planned(actor, declared.model_copy(update=changes))
            objection = plan.objection
            self._figures[key] = objection.brief if objection else percent(plan.question.harm_chance())
        return self._figures[key]

    def _afresh(self, actor: Actor, declared: Declaration, **changes: object) -> str:
        """The figure for a weapon or a target. Any but the one already picked would clear the Reaction."""
        if all(getattr(declared, name) == value for name, value in changes.items()):
            return self._figure(actor, declared)
        return self._figure(actor, declared, reaction="", defence=NO_EFFORT, **changes)

    def _weapons(self, actor: Actor, declared: Declaration) -> Control:
        """Their own weapons and the one in hand have figures. The rest are the same for everyone, and many."""
        sheet, unfolded = actor.sheet, "weapon" in self._unfolded
        options = {str(at): each.name for at, each in enumerate(sheet.attacks)} if unfolded else {}
        for at in sorted({declared.weapon, *range(len(sheet.weapons))}):
            reloads = declared.reloads * (at == declared.weapon)
            options[str(at)] = f"{sheet.attack(at).name}\n{self._afresh(actor, declared, weapon=at, reloads=reloads)}"
        options |= {} if unfolded else {_MORE: "Others…\nPsywar and basic"}
        return pick("weapon", options, "infinity/attack-types", most_chips=len(options))

    def _target(self, actor: Actor, declared: Declaration) -> Control:
        unfolded = "target" in self._unfolded
        options = dict(self._targets) if unfolded else {}
        for who in dict.fromkeys((*self._likely, declared.target)):
            if actor.stage.scene.place_of(who):
                options[who] = dotted(self._targets[who], self._afresh(actor, declared, target=who))
        options |= {} if len(options) == len(self._targets) else {_MORE: "Anyone…"}
        return pick("target", options, "infinity/distances")

    def _reactions(self, plan: Strike, declared: Declaration) -> Control | None:
        actor, offered = plan.attacker, reactions_to(plan.attacker, plan.target, plan.weapon)
        if not offered and not declared.reaction:
            return None
        options = {"": "None"}
        for name, price in offered.items():
            defence = declared.defence if name == declared.reaction else NO_EFFORT
            # What Return Fire does to the attacker comes first, so no figure can be given for what follows.
            silent = name == RETURN_FIRE or plan.objection
            figure = not silent and self._figure(actor, declared, reaction=name, defence=defence)
            options[name] = f"{'Defend: ' * (name in all_skills())}{name}\n{dotted(price, figure)}"
        return pick("reaction", options, "infinity/reactions")


def _one_more(effort: Effort, field: str) -> dict[str, int]:
    """Momentum and Heat buy the same d20, so one figure serves both."""
    field = "heat" if field == "momentum" else field
    return {field: getattr(effort, field) + 1}


@cached
def _summary(name: str, words: str) -> Node:
    return h.p(".dim")[f"{name}: {words}. Each % is the chance of a Harm."]
