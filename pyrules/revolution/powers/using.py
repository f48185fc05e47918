"""Using a power, from its order to its effect, and letting one go."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Choice, Roller
from pyrules.revolution.consequences import Consequence, inflict
from pyrules.revolution.powers import rituals
from pyrules.revolution.powers.auras import Aura, end
from pyrules.revolution.powers.casting import Casting, Manner, insist
from pyrules.revolution.powers.divining import answer, question_of
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.landing import is_warded, land, land_aside
from pyrules.revolution.powers.readying import Order, Ready, readied
from pyrules.revolution.powers.repertoire import Known, Prayed, Source, Stored, Vessel
from pyrules.revolution.powers.restoring import restores
from pyrules.revolution.powers.spending import use_up
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Use
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Aim, Making, Sending, Undoing, begin
from pyrules.wording import shortened


@dataclass(frozen=True)
class Cast(Move):
    """`id` names the casting, and any Conflict that it opens. `source` and `combined` are keys in a repertoire."""

    id: str
    user: str
    source: int
    order: Order
    on: tuple[str, ...] = ()
    combined: tuple[int, ...] = ()

    title = "Use a power"

    def make(self, draft: Draft, roller: Roller) -> None:
        self.on_stage(Stage(draft, roller))

    def ready(self, stage: Stage) -> Ready:
        user = stage.user(self.user)
        ready = readied(
            user, user.repertoire.source(self.source), self.order, [*map(stage.user, self.on)], self.combined
        )
        insist(stage.draft, ready.reckoning.breaches)
        ready = ready._replace(spell=ready.spell.but(secret=user.repertoire.secret))
        ready.spell.veil(stage.draft)
        return ready

    def on_stage(self, stage: Stage, ready: Ready | None = None) -> None:
        """`ready` saves working it out again, where that has just been done."""
        user, ready = stage.user(self.user), ready or self.ready(stage)
        source = user.repertoire.source(self.source)
        sending = Sending(
            cast=self.id, by=user.id, spell=ready.spell, on=self.on, thing=self.order.thing, held=ready.held
        )
        sending = sending.but(cost=max(1, ready.reckoning.life_points))
        if ready.casting.manner is Manner.RITUAL:
            use_up(stage.draft, stage.roller, user, source)
            self._begin_ritual(stage, source, ready, sending)
            return
        go_off = self._project if ready.hits_to_activate else self._activate
        holds = go_off(stage, source, ready, sending) and ready.held
        if holds and user.options.drained and user.character and stage.user(user.id).holding.is_full:
            drained = Consequence(id=f"{self.id}/drained", text="Drained", positive=user.character.npc, holder=user.id)
            stage.tell(f"{user.name} is {inflict(stage.draft, drained, stage.roller)}")

    def _project(self, stage: Stage, source: Source, ready: Ready, sending: Sending) -> bool:
        """The attack roll is the activation roll. With nobody to roll against, it simply goes off."""
        send(stage, ready, sending)
        activated = stage.worked or not stage.face
        self._settle(stage, source, ready, activated=activated)
        return activated

    def _activate(self, stage: Stage, source: Source, ready: Ready, sending: Sending) -> bool:
        user = stage.user(self.user)
        needs_roll = stage.needs_activation(ready) or not isinstance(source, Known)
        activated = not (needs_roll and ready.activation) or stage.succeeds(user, ready.activation, str(ready.spell))
        self._settle(stage, source, ready, activated=activated)
        if not activated:
            stage.tell(f"{user.name}'s {ready.spell} fails")
        elif question := question_of(user, source, self.order.bonuses):
            answer(stage, user, question)
        elif not _undoes_a_ritual(stage, ready, sending := _aimed(stage, sending)):
            send(stage, ready, sending)
        return activated

    def _settle(self, stage: Stage, source: Source, ready: Ready, *, activated: bool) -> None:
        """A failed activation costs a Life Point at most. It spends a Blessing, but leaves a scroll."""
        user, cost = stage.user(self.user), ready.reckoning
        if activated or isinstance(source, Prayed):
            use_up(stage.draft, stage.roller, user, source)
        stage.pay(user, cost.life_points if activated else cost.life_points_if_failed)

    def _begin_ritual(self, stage: Stage, source: Source, ready: Ready, sending: Sending) -> None:
        user, spell, order = stage.user(self.user), ready.spell, self.order
        plan = rituals.ritual(spell.basic_value, spell.lifetime, sacred_ground=order.sacred_ground)
        aim: Aim = question_of(user, source, order.bonuses) or sending
        if order.is_stored:
            aim = Making(product=_item(ready, source, inscribed=order.inscribed))
        own = [source.name] * (not spell.lifetime.is_item or Use.ENCHANTMENT in spell.power.uses)
        vessel = ["Create Scroll" if spell.lifetime is Lifetime.ONE_USE else "Create Spell Matrix"] * order.inscribed
        traits = [*vessel, *own, *[rituals.ENCHANTING] * spell.lifetime.is_item]
        name = f"Make {aim.product.name}" if isinstance(aim, Making) else f"Ritual of {spell}"
        begin(stage.draft, stage.roller, self.id, user, name, plan, aim, traits)


def send(stage: Stage, ready: Ready, sending: Sending) -> None:
    """Takes an activated spell to its targets, past their wards and whatever it must hit or overcome."""
    user, spell, resisted = stage.user(sending.by), sending.spell, ready.reckoning.overcome
    arrivals = (_arrival(stage, ready, user, stage.user(each)) for each in sending.on)
    reached = list(filter(None, arrivals))
    unwilling = [each for each in reached if resisted and each.id != user.id]
    if resisted and user.options.one_roll:
        for target in unwilling:
            roll, resistance = stage.as_it_stands(user, ready.skill), target.roll(*target.resistance(resisted))
            if not stage.beats(user, roll, target, resistance, str(spell), face=stage.face):
                stage.tell(f"{target.name} resists {spell}")
                reached.remove(target)
    elif resisted and (unwilling or not sending.on):
        stage.overcome(sending.but(on=[each.id for each in unwilling]), ready, resisted, unwilling)
        reached = [each for each in reached if each not in unwilling]
    elif not sending.on:
        land_aside(stage, sending)
    _reach(stage, sending, reached, wounds=max(1, ready.casting.targets))


def _arrival(stage: Stage, ready: Ready, user: User, target: User) -> User | None:
    """Whom it reaches. A Projection may strike a bystander, whose own wards then count."""
    spell = ready.spell
    if is_warded(stage, spell, user, target):
        return None
    if not spell.is_used_by(Use.PROJECTION):
        return target
    if (struck := stage.struck(user, ready, target)) is None:
        stage.tell(f"{spell} misses {target.name}")
        return None
    return None if is_warded(stage, spell, user, struck) else struck


def _reach(stage: Stage, sending: Sending, targets: list[User], wounds: int) -> None:
    for place, target in enumerate(targets):
        if blocked := stage.blocked.get(target.id):
            land(stage, sending.but(spell=sending.spell.less(blocked)), target.id)
        elif not restores(stage, sending, target, sending.cast + f"/{place}" * bool(place)):
            land(stage, sending, target.id, wounds=wounds)


def _item(ready: Ready, source: Source, *, inscribed: bool) -> Stored:
    spell = ready.spell
    lasting = Vessel.MATRIX if spell.lifetime is Lifetime.PERMANENT else Vessel.SCROLL
    vessel = lasting if inscribed else Vessel.CHARM
    scores = {name: getattr(ready.casting, name) for name in ("might", "range", "targets", "combine")}
    lifetime = source.granted.lifetime if isinstance(source, Prayed) else Lifetime.COMBAT
    casting = Casting(**scores, lifetime=lifetime, unwilling=spell.power.is_offensive)
    return Stored(name=shortened(f"{vessel.title()} of {spell}", 60), vessel=vessel, spell=spell, casting=casting)


def _aimed(stage: Stage, sending: Sending) -> Sending:
    """Asks which effect a Neutralise is for, if its one target has several, or has one that a ritual made."""
    if sending.spell.kind_of("neutralise-power") is None or len(sending.on) != 1:
        return sending
    effects = stage.user(sending.on[0]).aura.effects
    if len(effects) < 2 and not any(each.spell.ritual for each in effects):
        return sending
    options = {"all": "As many as it can, mightiest first"} | {each.cast: str(each) for each in effects}
    notes = {each.cast: "Made by a ritual, so it takes a Conflict" for each in effects if each.spell.ritual}
    choice = Choice(stage.user(sending.by).name, "End which?", options, "all", notes, "revolution/neutralise-power")
    return sending.but(aimed_at=stage.roller.choose(choice))


def _undoes_a_ritual(stage: Stage, ready: Ready, sending: Sending) -> bool:
    effects = (each for target in sending.on for each in stage.user(target).aura.effects)
    made = next((each.spell for each in effects if each.cast == sending.aimed_at and each.spell.ritual), None)
    if made is None:
        return False
    rule, spell = "revolution/dissipating-long-duration-powers", sending.spell
    stage.draft.require(not stage.is_a_fight, f"Undoing {made} is a ritual, which a fight leaves no time for", rule)
    stage.draft.require(spell.might >= made.might, f"Undoing {made} needs Might {made.might}", rule)
    kind = spell.kind_of("neutralise-power") or "Magic"
    stage.draft.require(made.system.falls_under(kind), f"{spell.name} does nothing to {made.system} powers", rule)
    plan = rituals.dissipating(ready.reckoning.value, made.basic_value, made.lifetime)
    aim, user = Undoing(cast=sending.aimed_at), stage.user(sending.by)
    begin(stage.draft, stage.roller, sending.cast, user, f"Undo {made}", plan, aim, [spell.name])
    return True


@dataclass(frozen=True)
class Drop(Move):
    """Ends a casting on one bearer, or on all of them."""

    cast: str
    bearer: str = ""

    title = "End a power"

    def make(self, draft: Draft, roller: Roller) -> None:
        ended = end(draft, lambda effect: effect.cast == self.cast, [self.bearer] if self.bearer else None)
        draft.story.lines.extend(f"{effect} ends" for effect in ended[:1])


@dataclass(frozen=True)
class EndStandardPowers(Move):
    """The end of a Conflict, for the powers that last no longer. With no `bearers` it is for everyone."""

    bearers: tuple[str, ...] | None = None

    title = "End standard powers"

    def make(self, draft: Draft, roller: Roller) -> None:
        ended = end(draft, lambda effect: effect.spell.lifetime.ends_with_a_conflict, self.bearers)
        draft.story.lines.append(f"That ends {', '.join(dict.fromkeys(map(str, ended))) or 'nothing'}")


def has_standard_powers(aura: Aura) -> bool:
    return any(each.spell.lifetime.ends_with_a_conflict for each in aura.effects)
