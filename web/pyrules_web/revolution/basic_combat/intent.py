"""The sheet in which one fighter states their intent."""

from functools import cache, partial

from htpy import Node

from pyrules.links import Link
from pyrules.links.fields import text_of
from pyrules.registry import load
from pyrules.revolution.basic_combat.actions import ACTIONS_RULE, MAX_ZONE, Action, Intent
from pyrules.revolution.basic_combat.edits import Remove, Reread
from pyrules.revolution.basic_combat.fighters import Fighter
from pyrules.revolution.basic_combat.intents import attacking, target_of
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import strike_rank
from pyrules.revolution.basic_combat.state import Fight
from pyrules.revolution.basic_combat.turns import Declare
from pyrules.revolution.characters.character import Character
from pyrules.wording import dotted
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.basic_combat import sheets
from pyrules_web.revolution.basic_combat.cards import plan
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Pick, Text
from pyrules_web.ui.editing import Editing, Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, term

TARGETS_SHOWN = 8
ZONES_EACH_WAY = 3

_WORDS = Text("words", prose=True, placeholder="A Trait, an item, a power or a deed")
_WORDED = {Action.SUPPORT, Action.USE, Action.POWER}


class IntentSheet(Sheet, Editing[Intent]):
    """Picking a weapon or a target fills in the Actions that the attack needs. The form holds the Zone and words."""

    def __init__(self, app: App, board: str, key: str) -> None:
        super().__init__(app)
        self._board, self._key = board, key
        who = self._fight[key]
        self.title, self._intent = who.name, who.intent
        self.form = Form(Intent, {"zone": text_of(who.intent.zone), "words": who.intent.words})

    @property
    def _fight(self) -> Fight:
        return self.app.campaign.get(Fight, self._board)

    @property
    def _who(self) -> Fighter:
        typed = self.form.value or self._intent
        moving = not {Action.MOVE, Action.RUN}.isdisjoint(self._intent.actions)
        intent = self._intent.but(zone=typed.zone if moving else None, words=typed.words)
        return self._fight[self._key].but(intent=intent)

    def on_weapon(self, place: int) -> None:
        self._replan(weapon=place)

    def on_target(self, key: str) -> None:
        self._replan(target=key)

    def on_targets(self) -> None:
        sheets.pick_target(self.app, self._fight, self._who, self.on_target)

    def _replan(self, **changes: object) -> None:
        self._intent = self._intent.but(**changes)
        who = self._who
        if who.weapon and not who.taken and (target := target_of(self._fight, who)):
            self._intent = attacking(who, who.intent.weapon, target, BasicCombatOptions.of(self.app.campaign))

    def on_action(self, name: str) -> None:
        """A Main Action takes the place of any other, and comes last."""
        action, actions = Action(name), self._intent.actions
        kept = [each for each in actions if each is not action and not (each.is_main and action.is_main)]
        self._intent = self._intent.but(
            actions=sorted(kept + [action] * (action not in actions), key=lambda each: each.is_main)
        )

    def on_twice(self) -> None:
        actions = self._intent.actions
        self._intent = self._intent.but(actions=actions[:-1] if _is_doubled(actions) else actions + actions[-1:])

    def on_declare(self) -> None:
        self.form.require()
        Playing(self.app, Declare(self._board, self._key, self._who.intent), partial(self.app.close, self)).run()

    def on_numbers(self) -> None:
        self.app.close(self)
        sheets.change_vitals(self.app, self._board, self._fight[self._key])

    def on_weapons(self) -> None:
        self.app.close(self)
        sheets.pick_weapon(self.app, self._board, self._fight[self._key])

    def on_other_changes(self) -> None:
        app, fight, who = self.app, self._fight, self._fight[self._key]
        app.close(self)
        items = [Item("Skills and Traits", partial(sheets.change_scores, app, fight.id, who), "For this fight")]
        if fight.under_way and who.next_action:
            items.append(Item("Act now", partial(app.handle, "up", who.key)))
        if app.campaign.find(Character, who.character):
            items += [
                Item("Open the sheet", partial(app.go, Link("revolution/character", {"id": who.character}))),
                Item("Read the sheet again", Playing(app, Reread(fight.id, who.key)).run, "After a change of gear"),
            ]
        items.append(Item("Poison", lambda: load(f"{sheets.POISONS}:dose")(app, fight.id, who), "A dose, here and now"))
        items.append(Item("Remove", partial(play_undoably, app, Remove(fight.id, who.key), f"Removed {who.name}.")))
        app.sheets.append(Picker(app, who.name, items))

    def view(self) -> Node:
        fight, who = self._fight, self._who
        intent, foes = who.intent, fight.standing(who.camp.other)
        moving = not {Action.MOVE, Action.RUN}.isdisjoint(intent.actions)
        self.sections = [
            Section((*[_zones(who.zone)] * moving, *[_WORDS] * bool(_WORDED.intersection(intent.actions))))
        ]
        weapons = [chip(each.name, "weapon", n, on=n == intent.weapon) for n, each in enumerate(who.weapons)]
        targets = [chip(each.name, "target", each.key, on=each.key == intent.target) for each in foes[:TARGETS_SHOWN]]
        rank = strike_rank(who, BasicCombatOptions.of(self.app.campaign))
        return [
            chips(chip("Numbers…", "numbers"), chip("Weapons…", "weapons"), chip("More…", "other_changes")),
            bool(weapons) and _choice("With", *weapons),
            bool(foes) and _choice("Against", *targets, len(foes) > TARGETS_SHOWN and chip("Others…", "targets")),
            _actions(intent.actions),
            self.fields(),
            h.div(".foot")[
                h.small[dotted(plan(who, {each.key: each.name for each in foes}), f"Strike Rank {max(0, rank)}")],
                big_button("Declare", "declare", primary=True),
            ],
        ]


@cache
def _zones(here: int) -> Pick:
    near = range(max(here - ZONES_EACH_WAY, -MAX_ZONE), min(here + ZONES_EACH_WAY, MAX_ZONE) + 1)
    options = {"": "The target's"} | {str(zone): f"{zone}{' (here)' * (zone == here)}" for zone in near}
    return Pick("zone", "revolution/movement-and-range-basic-combat", options=options)


def _is_doubled(actions: tuple[Action, ...]) -> bool:
    return len(actions) > 1 and actions[-1] is actions[-2]


@cached
def _choice(title: Node, *options: Node) -> Node:
    return h.div(".field.wide")[h.p[title], chips(options)]


@cached
def _actions(chosen: tuple[Action, ...]) -> Node:
    def offered(*, main: bool) -> list[Node]:
        return [chip(each.title(), "action", each.value, on=each in chosen) for each in Action if each.is_main is main]

    twice = (
        bool(chosen) and not chosen[-1].is_main and chip(f"{chosen[-1].title()} twice", "twice", on=_is_doubled(chosen))
    )
    return [
        _choice(term("Delay Actions", ACTIONS_RULE), *offered(main=False), twice),
        _choice(term("Main Action", ACTIONS_RULE), *offered(main=True)),
    ]
