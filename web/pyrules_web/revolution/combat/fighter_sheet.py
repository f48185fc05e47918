"""One combatant: their health, their weapons, and every number to edit."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.errors import Refused
from pyrules.links import Link
from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.combat.body import Body, signed
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.costs import fatigue_threshold
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import Poison
from pyrules.revolution.combat.roster import Leave, Reread, SetApart
from pyrules.revolution.combat.rounds import pairings
from pyrules.revolution.combat.state import Phase, Use
from pyrules.revolution.combat.stats import SKILLS, Stats
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.creatures.models import Location
from pyrules.wording import dotted
from pyrules_web.boards.playing import play_undoably
from pyrules_web.picker import Item, option
from pyrules_web.revolution.combat import menus, rows, turn
from pyrules_web.revolution.combat.board import CombatScreen
from pyrules_web.revolution.combat.editing import M, edit, explode, putting, regroup
from pyrules_web.revolution.combat.poisons import poison_items
from pyrules_web.revolution.combat.tending import Tender
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, chip, chips, term

_FIGURES = f"toughness might strike_rank life_points encumbrance move {' '.join(SKILLS.values())} worn natural"
_WEAPON = "damage might attack_cost parry_cost strike_rank parry trained"
_RARE_WEAPON = "reach opening_cost ready_cost penalties hands toughness off_hand flail magic blocks coverage energy"
_SHOOTING = "band shots reload_cost reload_rounds automatic burst blast"


class FighterSheet(Sheet, Tender):
    def __init__(self, screen: CombatScreen, fighter: str) -> None:
        super().__init__(screen.app)
        self._screen, self.board, self.who = screen, screen.id, fighter
        self.title = self.body.name

    @property
    def body(self) -> Fighter:
        return self._screen.fight[self.who]

    def healers(self) -> list[tuple[str, Body]]:
        return [(each.id, each) for each in self._screen.fight.standing(self.body.now.camp)]

    def play(self, move: Move) -> None:
        self._screen.play(move)

    def view(self) -> Node:
        try:
            fighter = self.body
        except Refused as gone:
            return h.p[f"{gone}."]
        stats, phase = fighter.stats, fighter.fight.board.phase
        powers = (f"{each.name} {each.might or ''}".strip() for each in stats.powers)
        figures: Node = [
            [term("Toughness", "revolution/toughness"), f" {stats.toughness} · "],
            [term("Armour", "revolution/armour-coverage"), f" {stats.whole_body.armour or 'none'} · "],
            [term("Fatigue Threshold", "revolution/fatigue-threshold"), f" {fatigue_threshold(fighter)}"],
            dotted(" ", f"Move {fighter.move}", *powers),
            stats.rule and [" · ", term("Stat block", f"revolution/{stats.rule}")],
        ]
        numbers = chips(
            phase is Phase.ACTION and chip(f"Strike Rank {fighter.turn.strike_rank}", "edit_turn"),
            stats.life_points > 0 and chip(f"Life Points {signed(fighter.life)} of {stats.life_points}", "edit_life"),
        )
        boosts = [chip(f"{each} ×", "end_boost", place) for place, each in enumerate(fighter.now.boosts)]
        weapons = [option(turn.attack_line(fighter, e), _state_of(fighter, e), "weapon", e.name) for e in stats.weapons]
        return [
            numbers,
            h.p(".dim")[figures],
            rows.badges((), tuple(rows.conditions(fighter))),
            h.div(".part")[self.health_view(fighter)],
            chips(
                chip("Stance and place…", "edit_place"), chip("Boost…", "boost"), chip("More…", "fighter_menu"), boosts
            ),
            h.div(".rows")[weapons],
            h.small[turn.reactions_line(fighter)],
            phase is Phase.ACTION and h.div(".foot")[big_button("Act now", "actions", self.who, primary=True)],
        ]

    def on_edit_turn(self) -> None:
        now = self.body.now
        rare = "waiting aimed stunned used_free"
        edit(
            self.app,
            now.name,
            now.turn,
            "strike_rank passed",
            lambda new: putting("Edit Strike Rank", now.but(turn=new)),
            rare=rare,
        )

    def on_edit_place(self) -> None:
        usual = "stance distance in_cover mounted shield_as_cover in_formation subdued withdrawn"
        rare = "name mount_might surprise concentration"
        edit(self.app, self.title, self.body.now, usual, partial(putting, f"Edit {self.title}"), rare=rare)

    def on_boost(self) -> None:
        now = self.body.now

        def giving(boost: Boost) -> Move:
            return putting(f"Give {boost.name}", now.but(boosts=(*now.boosts, boost)))

        hint = "Rolls change by Bonuses, or by Penalties if negative. With no rounds given, it lasts the fight."
        edit(self.app, "Boost", Boost(name="Boost"), "name of amount rounds once", giving, rare="per_round", hint=hint)

    def on_end_boost(self, place: int) -> None:
        now = self.body.now
        self.play(putting("End a boost", now.but(boosts=(*now.boosts[:place], *now.boosts[place + 1 :]))))

    def on_fighter_menu(self) -> None:
        fighter, screen, app = self.body, self._screen, self.app
        foe = pairings(screen.fight).get(self.who)
        items = [
            Item(
                "Opening Move", partial(menus.opening_moves, screen, [fighter]), menus.intent_words(fighter.now.intent)
            ),
            Item("Whom they face", self._pick_foe, foe.name if foe else ""),
            Item("Side and group", partial(regroup, screen, (self.who,))),
            Item("Figures", self._edit_figures, "Toughness, skills, armour and Traits"),
            Item("Characteristics", self._edit_characteristics, "For Opening Moves and Parallel Conflicts"),
            *[Item("Hit locations", self._pick_location)] * bool(fighter.stats.locations),
            Item("Explosion", partial(explode, screen, (self.who,))),
            *(
                Item(f"Open the {e.name}", partial(app.go, Link("board", {"id": e.conflict})))
                for e in fighter.struggles
            ),
        ]
        if self._shares():
            items.append(
                Item(
                    "Figures of their own", partial(self.play, SetApart(self.board, self.who)), "Apart from the clones"
                )
            )
        if fighter.sheet:
            items.append(
                Item("Open the sheet", partial(app.go, Link("revolution/character", {"id": fighter.character})))
            )
            items.append(
                Item("Reread the sheet", partial(self.play, Reread(self.board, self.who)), "Each round does this too")
            )
        screen.pick(self.title, [*items, Item("Remove from the fight", self._remove)])

    def _shares(self) -> bool:
        return sum(each.now.stats == self.body.now.stats for each in self._screen.fight.everyone) > 1

    def _edit_stats(self, value: M, usual: str, changed: Callable[[M], Stats], rare: str = "") -> None:
        hint = "This changes all the clones." * self._shares()

        def saving(new: M) -> Move:
            stats = changed(new)
            return putting("Edit figures", stats, *self._screen.fight.as_hidden_as(stats))

        edit(self.app, self.title, value, usual, saving, rare=rare, hint=hint)

    def _edit_figures(self) -> None:
        stats = self.body.stats

        def changed(new: Stats) -> Stats:
            return new if new.worn == stats.worn else new.but(pieces=())

        self._edit_stats(stats, _FIGURES, changed, "traits size melee_size rides hidden")

    def _edit_characteristics(self) -> None:
        fighter = self.body
        stats, scores = fighter.stats, fighter.stats.characteristics
        clones = [each.now for each in self._screen.fight.everyone if each.now.stats == stats.id]

        def saving(new: Characteristics) -> Move:
            nimble = (each.but(dexterity=new.dexterity) for each in clones)
            return putting("Edit figures", stats.but(characteristics=new), *nimble)

        edit(self.app, self.title, scores, " ".join(Characteristics.model_fields), saving)

    def _pick_location(self) -> None:
        stats = self.body.stats

        def changed(new: Location) -> Stats:
            return stats.but(locations=[new if each.rolls == new.rolls else each for each in stats.locations])

        items = [
            Item(
                e.name,
                partial(self._edit_stats, e, "toughness worn natural", changed),
                dotted(f"Toughness {e.toughness}", e.armour),
            )
            for e in stats.locations
        ]
        self._screen.pick("Hit locations", items)

    def _pick_foe(self) -> None:
        now = self.body.now
        foes = self._screen.fight.standing(now.camp.other)
        self._screen.pick(
            "Whom they face", [Item(e.name, partial(self.play, putting("Face a foe", now.but(foe=e.id)))) for e in foes]
        )

    def _remove(self) -> None:
        self.app.close(self)
        play_undoably(self.app, Leave(self.board, (self.who,)), f"Removed {self.title}.")

    def on_weapon(self, name: str) -> None:
        fighter = self.body
        weapon, now, stats = fighter.weapon(name), fighter.now, fighter.stats

        def changed(new: Weapon) -> Stats:
            return stats.but(weapons=[new if each.name == name else each for each in stats.weapons])

        def coated(venom: Poison | None) -> Move:
            return putting(f"Poison the {name}", changed(weapon.but(venom=venom)))

        def used(use: Use) -> Move:
            return putting(f"Edit the {name}", now.but(uses=now.uses | {weapon.thing: use}))

        held = tuple({*now.held} ^ {weapon.thing})
        swap = Item(
            "Out of hand" if fighter.holds(weapon) else "In hand",
            partial(self.play, putting(name, now.but(held=held))),
            "At no cost",
        )
        rare = f"{_RARE_WEAPON} {_SHOOTING * bool(weapon.missile)}"
        venoms = [Item("No poison", partial(self.play, coated(None))), *poison_items(self.app, coated)]
        items = [
            *[swap] * (not weapon.natural),
            Item("Figures", partial(self._edit_stats, weapon, _WEAPON, changed, rare)),
            Item(
                "Shots and damage",
                partial(edit, self.app, name, fighter.use_of(weapon), "fired reloading damage fouled", used),
            ),
            Item(
                "Poison it",
                partial(self._screen.pick, f"Poison the {name}", venoms),
                "For all the clones" * self._shares(),
            ),
        ]
        self._screen.pick(name, items)


def _state_of(fighter: Fighter, weapon: Weapon) -> str:
    use = fighter.use_of(weapon)
    return dotted(
        "Broken" if fighter.is_broken(weapon) else "Ready" if fighter.holds(weapon) else "Not in hand",
        weapon.missile and use.fired and f"{max(0, weapon.shots - use.fired)} of {weapon.shots} shots",
        use.damage and f"{use.damage} damage",
        weapon.venom and weapon.venom.name,
        *(f"{effect.replace('-', ' ').title()} ({trigger})" for effect, trigger in weapon.effects.items()),
    )
