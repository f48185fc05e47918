"""An attack rolled from the sheet, and the way from it to its damage."""

from dataclasses import replace
from typing import cast

from htpy import Node

from pyrules.campaign import Move, Story
from pyrules.links import Link
from pyrules.revolution.gear.arms import Arm
from pyrules.revolution.gear.equipping import Shoot
from pyrules.revolution.gear.melee import MeleeLine
from pyrules.revolution.gear.ranged import RangedLine
from pyrules.revolution.gear.terms import Energy, Propulsion, Trigger
from pyrules.revolution.skill import Level, Rolled, SkillRoll
from pyrules.wording import dotted
from pyrules_web.boards.reporting import Reporting
from pyrules_web.revolution.armoury.damage_links import energy_link, explosion_link, wound_link
from pyrules_web.revolution.armoury.describing import costs, effect_words
from pyrules_web.revolution.characters.section import CharacterScreen
from pyrules_web.revolution.characters.skills import Rolling
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button


def damage_link(arm: Arm, coverage: int | None = None) -> Link:
    """The wound tray, or the calculator for what that tray cannot roll."""
    line = arm.line
    if isinstance(line, RangedLine):
        if line.ammunition and line.ammunition.blast is not None:
            return explosion_link(line.ammunition.blast, line.energy, line.dice)
        if line.weapon.propulsion is Propulsion.BEAM and line.energy is not Energy.KINETIC:
            return energy_link(line.energy, line.might, line.dice, coverage)
    automatic = [effect for effect, trigger in line.effects.items() if trigger is Trigger.AUTO]
    return wound_link(arm.name, line.dice, line.might, automatic, coverage)


def line_words(arm: Arm) -> str:
    line = arm.line
    if isinstance(line, MeleeLine):
        figures = dotted(
            f"cost {costs(line.attack_cost, line.parry_cost, starred=line.weapon.opens_at_reach)}",
            line.parry_cost and f"Parry {line.parry}",
            arm.downed_only and "only a downed foe",
        )
    else:
        blast = line.ammunition and line.ammunition.blast
        figures = dotted(
            f"cost {line.attack_cost}",
            f"{line.metres} m ({line.band})",
            line.energy is not Energy.KINETIC and line.energy.title(),
            blast and f"Blast {blast}",
            line.burst and "Burst",
            f"{arm.rounds} left",
        )
    weak = line.penalties and f"needs STR {line.strength_needed}"
    return dotted(f"SR {arm.strike_rank}", figures, effect_words(line.effects), weak)


class Attacking(Rolling):
    """The skill roll, with the weapon's Trait and Penalties filled in. It stays open to lead on to the damage."""

    def __init__(self, screen: CharacterScreen, arm: Arm) -> None:
        super().__init__(screen, arm.skill)
        self.title = arm.name
        self.form = self.form.with_({"penalties": str(arm.roll.penalties)})
        self._roll = replace(self._roll, traits=_known(screen, arm))
        self._arm = arm
        self._story: Story | None = None

    def on_roll(self) -> None:
        roll = self._with(self.form.require())
        move: Move = Shoot(roll, self._arm.key) if isinstance(self._arm.line, RangedLine) else roll
        Reporting(self.app, move, told=self._rolled).run()

    def on_again(self) -> None:
        self._story = None

    def _rolled(self, story: Story) -> None:
        self._story, self._roll = story, replace(self._roll, consequences=())

    def view(self) -> Node:
        if self._story is None:
            return [h.p(".dim")[line_words(self._arm)], super().view()]
        roll = self._story.rolls[-1]
        request = cast(SkillRoll, roll.request)
        link = str(damage_link(self._arm, (request.altered or roll.outcome.faces[0]) % 10))
        hit = cast(Rolled, roll.outcome).level is not Level.FAILURE
        return [
            dice.roll_card(roll),
            h.div(".journal")[[h.p[line] for line in self._story.lines]],
            dice.roll_chips(str(roll.link)),
            h.div(".buttons")[
                big_button("Attack again", "again", primary=not hit),
                h.a(".button.primary" if hit else ".button", href=link)["Damage"],
            ],
        ]


def _known(screen: CharacterScreen, arm: Arm) -> tuple[str, ...]:
    """Martial Arts stands in for Brawl."""
    trait = screen.character.trait(arm.trait) or (arm.roll.traits and screen.character.martial_art)
    return (trait.name,) if trait else ()
