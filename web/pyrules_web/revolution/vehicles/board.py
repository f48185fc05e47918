"""The vehicle board."""

from functools import partial

from htpy import Node
from pydantic import Field

from pyrules.model import Model, whole
from pyrules.revolution.vehicles import rounds
from pyrules.revolution.vehicles.assembly import copy_of
from pyrules.revolution.vehicles.attack import Attack
from pyrules.revolution.vehicles.battle import Battle, Fighter, Lineup, Phase, Turn, band_name
from pyrules.revolution.vehicles.examples import EXAMPLES, example
from pyrules.revolution.vehicles.hits import TakeDamage, on_vehicle_scale
from pyrules.revolution.vehicles.options import VehicleOptions
from pyrules.revolution.vehicles.outlook import outlook
from pyrules.revolution.vehicles.parts import Family
from pyrules.revolution.vehicles.vehicle import Vehicle
from pyrules.wording import counted, dotted
from pyrules_web.boards.board import BoardScreen
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import play_undoably
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.vehicles.describing import condition, summary, token_tags
from pyrules_web.revolution.vehicles.intent import Intent
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import roster_row
from pyrules_web.ui.controls import Pick, Stepper, Switch
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, term


class Harm(Model):
    damage: int = whole("Damage", 999, default=1)
    family: Family = Field(default=Family.BALLISTIC, title="Against armour")
    personal: bool = Field(default=False, title="On the personal scale")
    explosive: bool = Field(default=False, title="Explosive")
    aimed: bool = Field(default=False, title="Choose the location")


_FAMILIES = {Family.BALLISTIC.value: "Ordinary", Family.LASER.value: "Laser", Family.PARTICLE.value: "Particle"}
_HARM = [
    Section(
        (
            Stepper("damage", "revolution/vehicle-scale"),
            Pick("family", "revolution/vehicle-damage", options=_FAMILIES),
            *map(Switch, ("personal", "explosive", "aimed")),
        )
    )
]


class BattleScreen(BoardScreen[Battle]):
    game = "revolution"
    kind = Battle

    _seen: tuple[object, Lineup] | None = None
    _onlooking = False

    @property
    def lineup(self) -> Lineup:
        """Worked out once for each state of the campaign."""
        campaign = self.app.campaign
        if not self._seen or self._seen[0] is not campaign:
            self._seen = campaign, Lineup.of(campaign, self.board)
        return self._seen[1]

    def on_add(self) -> None:
        own = [each for each in reversed(self.app.campaign.all(Vehicle)) if each.id not in self.lineup]
        items = [Item(each.name, partial(self._join, each), summary(each)) for each in own]
        items += (Item(name, partial(self._pick_side, name), "A new one, from our example") for name in EXAMPLES)
        intro = h.p(".dim")["To assemble your own, see ", h.a(href="#/revolution/vehicles")["Vehicles"], "."]
        self.app.sheets.append(Picker(self.app, "Add a vehicle", items, intro=intro))

    def _pick_side(self, name: str) -> None:
        def join(npc: bool) -> None:
            vehicle, others = example(name, self.app.new_id(), npc=npc), self.app.campaign.all(Vehicle)
            self._join(copy_of(vehicle, vehicle.id, others) if any(each.name == name for each in others) else vehicle)

        sides = [Item("The players'", partial(join, False)), Item("The Narrator's", partial(join, True))]
        self.app.sheets.append(Picker(self.app, f"Whose {name}?", sides))

    def _join(self, vehicle: Vehicle) -> None:
        self.play(rounds.Join(self.id, (vehicle,)))

    def on_another(self, vehicle_id: str) -> None:
        campaign = self.app.campaign
        self.app.sheets.clear()
        self._join(copy_of(campaign.get(Vehicle, vehicle_id), self.app.new_id(), campaign.all(Vehicle)))

    def on_leave(self, vehicle_id: str) -> None:
        self.app.sheets.clear()
        play_undoably(self.app, rounds.Leave(self.id, vehicle_id), "Removed. It is still among your vehicles.")

    def on_intent(self, vehicle_id: str) -> None:
        if fighter := self.lineup.get(vehicle_id):
            self.app.sheets.append(Intent(self.app, self.board, self.lineup, fighter))

    def on_take_damage(self, vehicle_id: str) -> None:
        def taking(harm: Harm) -> TakeDamage:
            damage = on_vehicle_scale(harm.damage) if harm.personal else harm.damage
            return TakeDamage(self.id, vehicle_id, damage, harm.family, harm.explosive, harm.aimed)

        hint = h.p(".dim")["For a hit from off the board, before armour. To just change a number, open the sheet."]
        self.app.sheets[:] = [
            FormSheet(self.app, "Take damage", Form(Harm, {}), _HARM, taking, hint=hint, button="Hit")
        ]

    def on_begin(self) -> None:
        self.play(rounds.BeginActions(self.id))

    def on_attack(self, vehicle_id: str) -> None:
        self.app.sheets.clear()
        self.play(Attack(self.id, vehicle_id))

    def on_move(self, vehicle_id: str) -> None:
        self.play(rounds.Manoeuvre(self.id, vehicle_id))

    def on_wait(self, vehicle_id: str) -> None:
        self.play(rounds.Wait(self.id, vehicle_id))

    def on_next_round(self) -> None:
        self.play(rounds.NextRound(self.id))

    def on_end(self) -> None:
        play_undoably(self.app, rounds.End(self.id), "The fight is over. Each vehicle keeps its damage.")

    def to_look_at(self) -> Node:
        """An onlooker's rows lead to no plan."""
        self._onlooking = True
        return super().to_look_at()

    def cards(self, board: Battle) -> Node:
        lineup = self.lineup
        if not lineup:
            return h.p(".card.empty")["Add the vehicles of both sides."]
        acting = {each.id for each in lineup.acting} if board.phase is Phase.ACTION else set()
        order = lineup.declaring(self.app.campaign) if board.phase is Phase.INTENT else lineup.by_strike_rank()
        return [_heading(board.round, board.phase), [self._row(each, board.phase, each.id in acting) for each in order]]

    def _row(self, fighter: Fighter, phase: Phase, acting: bool) -> Node:
        state = "now" if acting else "" if fighter.has_yet_to_act else "done"
        action = ("rule", "revolution/vehicular-combat") if self._onlooking else ("intent", fighter.id)
        more = condition(self.app.campaign.saved[fighter.id])
        if phase is Phase.OVER or (fighter.vehicle.is_out and not acting):
            return roster_row(fighter.id, fighter.name, action, lead="–", more=more, state=state)
        unit, plan = fighter.unit, fighter.unit.plan
        target = self.lineup.get(plan.target)
        detail = dotted(
            counted(fighter.zones, "Zone") if fighter.zones else "Stays put",
            plan.turn is not Turn.NONE and f"turns {plan.turn}",
            target and f"attacks {target.name} at {band_name(plan.range)}",
        )
        tags = token_tags(
            fighter.tokens,
            "Narrator" * fighter.vehicle.npc,
            "Cannot attack" * (not fighter.may_fire and not unit.acted),
            "Waiting" * bool(unit.waits_for and not acting),
            "Ready to intercept" * plan.intercepts,
        )
        lead = str(fighter.strike_rank)
        return roster_row(fighter.id, fighter.name, action, lead=lead, detail=detail, more=(more, tags), state=state)

    def rare_actions(self, board: Battle) -> Node:
        if board.phase is Phase.OVER:
            return chip("Fight on", "next_round")
        acting = board.phase is Phase.ACTION
        return [
            acting and [chip("Add a vehicle", "add"), chip("End the round", "next_round")],
            chip("End the fight", "end"),
        ]

    def dock(self, board: Battle) -> Node:
        lineup = self.lineup
        if board.phase is Phase.OVER:
            return h.a(".button.primary", href="#/revolution/vehicle-fight")["New fight"]
        if board.phase is Phase.INTENT:
            if len(lineup) <= 1:
                return big_button("Add a vehicle", "add", primary=True)
            return [big_button("Add", "add"), big_button("Start the round", "begin", primary=True)]
        if acting := lineup.acting:
            fighter = acting[0]
            attacks = fighter.may_fire and bool(lineup.targets(fighter))
            waits = attacks and rounds.can_wait(lineup, fighter)
            return _turn(fighter.id, fighter.name, attacks=attacks, waits=waits, fired=bool(fighter.unit.fired))
        if not (ending := outlook(lineup, VehicleOptions.of(self.app.campaign))):
            return big_button("Next round", "next_round", primary=True)
        ways = [("End the fight", "end"), ("Next round", "next_round")]
        other, main = reversed(ways) if ending.decided else ways
        return [h.p(".turn")[ending.reason], big_button(*other), big_button(*main, primary=True)]


@cached
def _heading(round_: int, phase: Phase) -> Node:
    rule = "revolution/vehicular-combat"
    words: Node = {
        Phase.INTENT: [term("Statement of Intent", rule), ", from the top. Tap a vehicle to change its plan."],
        Phase.ACTION: ["Actions, by ", term("Strike Rank", "revolution/vehicle-strike-rank")],
        Phase.OVER: "The fight is over",
    }[phase]
    return h.p(".dim")[h.b[f"Round {round_}"], " · ", words]


@cached
def _turn(vehicle_id: str, name: str, *, attacks: bool, waits: bool, fired: bool) -> Node:
    return [
        h.p(".turn")[h.b[name], " acts"],
        waits and big_button("Wait", "wait", vehicle_id),
        big_button("Cease fire" if fired else "Just move", "move", vehicle_id, primary=not attacks),
        attacks and big_button("Attack…", "attack", vehicle_id, primary=True),
    ]
