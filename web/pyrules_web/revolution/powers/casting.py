"""The casting sheet: steppers, targets, and what they come to."""

from functools import cache, partial

from htpy import Node

from pyrules.errors import Refused
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.powers.casting import Breach, Manner
from pyrules.revolution.powers.duration import Lifetime
from pyrules.revolution.powers.readying import Order, Ready, at_hand, first_order, includes, is_manipulable, readied
from pyrules.revolution.powers.repertoire import Gadget, Known, Prayed, Source
from pyrules.revolution.powers.terms import Attribute, System, Use
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast
from pyrules.wording import counted, dotted
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.edging import Edging
from pyrules_web.revolution.powers import words
from pyrules_web.revolution.powers.venue import Venue
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.controls import Control, Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips, tap, term

TARGETS_SHOWN = 9
_ATTRIBUTES = "revolution/power-attributes"
STEPPERS = {
    Attribute.MIGHT: Stepper("might", _ATTRIBUTES),
    Attribute.RANGE: Stepper("range", "revolution/extended-range", note=words.band),
    Attribute.TARGETS: Stepper("targets", _ATTRIBUTES),
    Attribute.COMBINE: Stepper("combine", "revolution/combine"),
}
_MANNERS = {Manner.CAST: "Now", Manner.HELD: "Hold it", Manner.RITUAL: "Ritual"}
_LIFETIMES = {
    Lifetime.COMBAT: "One Conflict",
    Lifetime.ADVENTURE: "Adventure",
    Lifetime.NARRATIVE: "Narrative",
    Lifetime.ONE_USE: "One-use item",
    Lifetime.PERMANENT: "Permanent",
}
_THING = Text("thing", prose=True, rare=True)
_THING_IN_VIEW = Text("thing", prose=True)
_UNWILLING = Switch("unwilling")
_RITUAL = (Switch("sacred_ground"),)
_INSCRIBED = Switch("inscribed")
_SHIFTS = tuple(Stepper(name, "revolution/bonuses-and-penalties", rare=True) for name in ("bonuses", "penalties"))


class CastingSheet(Sheet, Edging[Order]):
    """`preset` changes the order that it starts from."""

    def __init__(self, venue: Venue, key: int, **preset: object) -> None:
        super().__init__(venue.app)
        self._venue, self._key = venue, key
        user = venue.user(venue.user_id)
        source = user.repertoire.source(key)
        order = first_order(user, source, in_combat=venue.in_combat).but(**preset)
        self.title, self.form = source.name, Form.of(order)
        self._hostile = order.unwilling or (isinstance(source, Gadget) and source.design.device.is_harmful)
        self._counters = includes(source, "neutralise-power")
        self._on = venue.usual_foe() if self._hostile else (user.id,)
        if self._counters and (marked := venue.with_powers_at_work()) and user.id not in marked:
            self._on = ()
        self._combined: tuple[int, ...] = ()
        self._seen: tuple[object, User, dict[str, str]] | None = None

    def _present(self) -> tuple[User, dict[str, str]]:
        """The user and the possible targets, which change only when the campaign does."""
        if not self._seen or self._seen[0] is not self.app.campaign:
            self._seen = (self.app.campaign, self._venue.user(self._venue.user_id), self._candidates())
        return self._seen[1:]

    def _candidates(self) -> dict[str, str]:
        """The user comes first, except that a Neutralise starts with whoever has a power at work."""
        venue = self._venue
        everyone = venue.everyone(foes_first=self._hostile or self._counters)
        marked = venue.with_powers_at_work() if self._counters else set()
        return dict(sorted(everyone.items(), key=lambda each: (each[0] not in marked, each[0] != venue.user_id)))

    def edit(self, form: Form[Order]) -> None:
        """A ritual starts out lasting for the adventure. Any other manner keeps the duration, if it offers it."""
        offered = _lifetimes(Manner(form["manner"]))
        unsuited = form["lifetime"] not in offered or form["manner"] == Manner.RITUAL
        changed = form["manner"] != self.form["manner"] and unsuited
        self.form = form.with_({"lifetime": offered[0]}) if changed else form

    def on_target(self, target: str) -> None:
        """With room for one target, a tap moves the power. With room for more, it adds one."""
        if any(self.form["thing"] in self._venue.weapons(each) for each in self._on):
            self.on_set("thing", "")
        room = max(1, self.form.number("targets") or 0)
        if target in self._on:
            self._on = tuple(each for each in self._on if each != target)
        else:
            self._on = (*self._on, target)[-room:]
        if self.form.number("targets") == 0 and set(self._on) - {self._venue.user_id} and "targets" in self._adjustable:
            self.on_set("targets", "1")

    def on_all_targets(self) -> None:
        items = [
            Item(name, partial(self.on_target, key), "Chosen" * (key in self._on))
            for key, name in self._present()[1].items()
        ]
        self.app.sheets.append(Picker(self.app, "Target", items))

    def on_combined(self, key: int) -> None:
        self._combined = tuple(set(self._combined) ^ {key})
        self.on_set("combine", str(len(self._combined)))

    def on_submit(self) -> None:
        order = self.form.require()
        if not (self._on or order.thing or order.is_stored):
            raise Refused("Pick a target, or name one under More")
        venue = self._venue
        venue.cast(Cast(self.app.new_id(), venue.user_id, self._key, order, self._on, self._combined))

    @property
    def _adjustable(self) -> list[Attribute]:
        source = self._present()[0].repertoire.source(self._key)
        if is_manipulable(source):
            return [Attribute.MIGHT, Attribute.RANGE, Attribute.TARGETS]
        if not isinstance(source, Known):
            return []
        if source.system is System.DIVINE:
            return [Attribute.MIGHT] * (source.listing.might.most != source.listing.might.starting(1))
        free = [each for each in Attribute if source.listing[each].most is None]
        if source.system is System.INNATE:
            return [each for each in free if each in (Attribute.RANGE, Attribute.TARGETS)]
        return [
            each
            for each in Attribute
            if each is Attribute.MIGHT or (each in free and (each, source.system) != (Attribute.COMBINE, System.PSI))
        ]

    def _controls(self, user: User, source: Source, ready: Ready | None) -> tuple[Control, ...]:
        controls: list[Control] = [STEPPERS[each] for each in self._adjustable]
        manner, lifetime = Manner(self.form["manner"]), Lifetime(self.form["lifetime"])
        cantrip = isinstance(source, Known) and source.system is System.DIVINE
        if self._venue.prepares and (
            isinstance(source, Prayed) or (isinstance(source, Known) and source.system is not System.INNATE)
        ):
            barred = Manner.RITUAL if cantrip else Manner.HELD if isinstance(source, Prayed) else None
            controls.append(_manner(barred))
            controls += [_duration(manner)] * (manner is not Manner.CAST and not cantrip)
            if manner is Manner.HELD and user.repertoire.foci:
                controls.append(_holder(tuple((each.key, each.name) for each in user.repertoire.foci)))
            if manner is Manner.RITUAL:
                controls += [*_RITUAL, *[_INSCRIBED] * lifetime.is_item]
        power = ready.spell.power if ready else None
        controls += [_UNWILLING] * bool(power and (power.overcome or power.overcome_if_hostile))
        thing = _THING_IN_VIEW if power and ("item" in power.on or "illusion" in power.on) else _THING
        return (*controls, *self._venue.controls, thing, *_SHIFTS)

    def view(self) -> Node:
        try:
            user, everyone = self._present()
            source = user.repertoire.source(self._key)
        except Refused as gone:
            return h.p(".dim")[f"{gone}."]
        order, targets = self.form.value, [self._venue.user(each) for each in self._on if each in everyone]
        ready = readied(user, source, order, targets, self._combined) if order else None
        self.sections = [Section(self._controls(user, source, ready))]
        shown = dict.fromkeys([*everyone][:TARGETS_SHOWN] + [user.id] + [each.id for each in targets])
        ritual = self.form["manner"] == Manner.RITUAL
        verb, skill = ("Use it", Skill.OPERATE) if isinstance(source, Gadget) else ("Cast", Skill.CONCENTRATION)
        verb = "Start the ritual" if ritual else verb
        return [
            _about(words.asset_detail(source), words.rule_of(source), *getattr(source, "flaws", ())),
            _targets(tuple((key, everyone[key], key in self._on) for key in shown), len(everyone) > len(shown)),
            ready and self._weapons(ready),
            not ritual and self.edges(self.app.campaign, user.id, skill),
            self.fields(),
            self._partners(user, source),
            h.div(".foot")[ready and self._reckoning(user, ready), big_button(verb, "submit", primary=True)],
        ]

    def _weapons(self, ready: Ready) -> Node:
        on = ready.spell.power.on
        snatches = ready.spell.hostile and ready.spell.kind_of("fly") is not None
        suits = len(self._on) == 1 and (snatches or "weapon" in on or "projectile" in on)
        names = self._venue.weapons(self._on[0]) if suits else []
        listed = [chip(name, "set", "thing", name[:40], on=name[:40] == self.form["thing"]) for name in names]
        heading = "Snatch a weapon instead" if snatches else "Which weapon, if not their first"
        return len(listed) > (not snatches) and h.div(".field.wide")[h.p[heading], chips(listed)]

    def _partners(self, user: User, source: Source) -> Node:
        if not (self.form.number("combine") and isinstance(source, Known) and Attribute.COMBINE in self._adjustable):
            return None
        known = (each for each in at_hand(user) if isinstance(each, Known))
        others = [each for each in known if each.system is source.system and each.key != source.key]
        listed = [chip(each.name, "combined", each.key, on=each.key in self._combined) for each in others]
        return h.div(".field.wide")[h.p["Combined with"], chips(listed)]

    def _reckoning(self, user: User, ready: Ready) -> Node:
        cost, holding, spell = ready.reckoning, user.holding, ready.spell
        held = ready.held and holding.hold(ready.held)
        figures = (
            ("Might", str(spell.might), "power-attributes"),
            ("Value", str(cost.value), "power-value"),
            *([("Manipulation", f"{cost.points} / {cost.limit}", "channelling")] if cost.limit is not None else []),
            *(
                [("Channelling", f"{held.channelling - held.free} / {held.channelling}", "pre-activation")]
                if held
                else []
            ),
        )
        roll = (
            ready.skill
            if cost.overcome or spell.is_used_by(Use.PROJECTION)
            else ready.activation
            if self._venue.in_combat
            else None
        )
        line = dotted(
            words.changes(spell.active(ready.casting.size).changes),
            ready.metres and words.distance(ready.metres),
            not spell.is_instant and words.lasting(spell.lifetime),
            cost.overcome and f"WIL against {cost.overcome.name}",
            roll and not spell.ritual and f"Rolls {roll.score}%",
            cost.penalties and counted(cost.penalties, "Penalty", "Penalties"),
        )
        return reckoning_card(figures, (line, "" if spell.ritual else self._venue.price(ready)), cost.breaches[:2])


def _lifetimes(manner: Manner) -> list[Lifetime]:
    every = list(Lifetime)
    return {Manner.CAST: every[:1], Manner.HELD: every[:3], Manner.RITUAL: every[1:] + every[:1]}[manner]


@cache
def _manner(barred: Manner | None) -> Pick:
    options = {each.value: name for each, name in _MANNERS.items() if each is not barred}
    return Pick("manner", "revolution/pre-activation", options=options)


@cache
def _duration(manner: Manner) -> Pick:
    options = {each.value: name for each, name in _LIFETIMES.items() if each in _lifetimes(manner)}
    return Pick("lifetime", "revolution/power-duration", options=options)


@cache
def _holder(foci: tuple[tuple[int, str], ...]) -> Pick:
    return Pick(
        "focus", "revolution/focusing-magic", options={"": "Channelling"} | {str(key): name for key, name in foci}
    )


@cached
def _about(detail: str, rule: str, *flaws: str) -> Node:
    return [h.p(".dim")[detail, " · ", term("Read its rule", rule)], [h.p(".dim")[flaw] for flaw in flaws]]


@cached
def _targets(listed: tuple[tuple[str, str, bool], ...], more: bool) -> Node:
    shown = [chip(name, "target", key, on=chosen) for key, name, chosen in listed]
    return h.div(".field.wide", role="group", aria_label="On")[
        h.p["On"], chips(shown, more and chip("Someone else…", "all_targets"))
    ]


@cached
def reckoning_card(
    figures: tuple[tuple[str, str, str], ...], lines: tuple[str, ...], breaches: tuple[Breach, ...]
) -> Node:
    """Live figures, each with the id of its rule, then some lines, then the limits that are broken."""
    return h.div("#reckoning.reckoning", role="status")[
        h.div[[_figure(*each) for each in figures]],
        [h.p[line] for line in lines if line],
        [h.p(".breach")[term(reason, rule)] for reason, rule in breaches],
    ]


@cached
def _figure(name: str, figure: str, rule: str) -> Node:
    return h.button(tap("rule", f"revolution/{rule}"))[h.small[name], h.b[figure]]
