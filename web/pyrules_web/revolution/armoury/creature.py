"""One creature: average or rolled, resized, copied and edited."""

from functools import partial

from htpy import Node

from pyrules.campaign import Story, Unreadable
from pyrules.campaign.moves import Discard, Put
from pyrules.links import Link, link_to
from pyrules.links.fields import build
from pyrules.model import Model, whole
from pyrules.registry import load
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.creatures.catalogue import listings
from pyrules.revolution.creatures.editing import RollCreature, RollLocation
from pyrules.revolution.creatures.individuals import possessed, resized
from pyrules.revolution.creatures.models import MAX_SIZE, Creature
from pyrules.revolution.creatures.own import OwnCreature, creature_of
from pyrules.revolution.skill import SkillRoll
from pyrules_web.app import App
from pyrules_web.boards.playing import Playing
from pyrules_web.boards.reporting import Reporting
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.armoury import stat_block
from pyrules_web.revolution.armoury.creature_forms import CreatureEditor
from pyrules_web.screen import Screen, View
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import undo_and_redo
from pyrules_web.ui.html import big_button, chip, chips, html, link_chip, term

BESTIARY = "#/revolution/bestiary"


class CreatureLink(Model):
    id: str = ""
    size: int | None = whole("Size Class", MAX_SIZE, default=None)


class CreatureScreen(Screen):
    """The book's creatures never change: a new size is kept in the address, and a roll or an edit makes a copy."""

    tab = "Cast"

    def __init__(self, app: App, link: Link) -> None:
        super().__init__(app, link)
        given = build(CreatureLink, link.fields)
        self._id, self._size = given.id, given.size
        self._is_stock = self._id in listings()
        self._drawn: tuple[Creature | None, Node] = (None, None)
        self._sized: Creature | None = None
        if self._is_stock and self._size is not None:
            self._sized = resized(self.creature, self._size)

    @property
    def creature(self) -> Creature:
        return self._sized or creature_of(self.app.campaign, self._id)

    # Rolls

    def on_strike(self, place: int) -> None:
        creature = self.creature
        for attack in creature.attacks[place : place + 1]:
            self._open(creature.attack_roll(attack), attack.name)

    def on_skill(self, name: str) -> None:
        skill, creature = Skill(name), self.creature
        traits = creature.skills[skill].traits if skill in creature.skills else ()
        self._open(creature.skill_roll(skill, *traits[:1]), skill.title())

    def on_other_skill(self) -> None:
        creature = self.creature
        items = [Item(each.title(), partial(self.on_skill, each), f"{creature.score(each)}% raw") for each in Skill]
        self.app.sheets.append(Picker(self.app, "Which skill?", items))

    def _open(self, roll: SkillRoll, what: str) -> None:
        self.app.go(link_to(roll, f"{self.creature.name[:50]}: {what}"))

    def on_locate(self, ranged: bool) -> None:
        Reporting(self.app, RollLocation(self.creature, ranged), told=self._tell).run()

    def _tell(self, story: Story) -> None:
        self.app.say(f"Rolled {story.rolls[-1].outcome.faces[0]}: {story.lines[-1]}")

    # Changes

    def on_resize(self, by: int) -> None:
        size = (self.creature.size or 0) + by
        changed = resized(creature_of(self.app.campaign, self._id), size)
        if self._is_stock:
            self._sized = changed
            self.app.show_address(Link(self.link.path, {"id": self._id, "size": str(size)}))
        else:
            Playing(self.app, Put((OwnCreature(id=self._id, creature=changed),), f"Resize {changed.name}")).run()

    def on_roll_one(self) -> None:
        record_id = self.app.new_id() if self._is_stock else self._id
        creature = self.creature.but(name=f"{self.creature.name} (rolled)") if self._is_stock else self.creature
        Playing(self.app, RollCreature(record_id, creature), partial(self._show, record_id, "Rolled, and kept")).run()

    def on_enlist(self) -> None:
        load("pyrules_web.revolution.armoury.enlisting:enlist")(self.app, self.creature)

    def on_copy(self) -> None:
        self._keep(self.creature.but(name=f"{self.creature.name[:55]} copy"))
        self.app.handle("edit")

    def on_edit(self) -> None:
        self.app.sheets.append(CreatureEditor(self.app, self._id))

    def on_choose_host(self) -> None:
        items = [Item(each.name, partial(self._possess, key), ", ".join(each.also)) for key, each in listings().items()]
        self.app.sheets.append(Picker(self.app, "Whose body?", items))

    def _possess(self, host_id: str) -> None:
        mind, host = self.creature, creature_of(self.app.campaign, host_id)
        self._keep(possessed(host, mind).but(name=f"{mind.name[:25]} in {host.name[:30]}"))

    def on_delete(self) -> None:
        name = self.creature.name
        Playing(self.app, Discard((self._id,), name)).run()
        self.app.go(Link("revolution/bestiary", {}))
        self.app.say(f"Deleted {name}.", "Undo", self.app.on_undo)

    def _keep(self, creature: Creature) -> None:
        own = OwnCreature(id=self.app.new_id(), creature=creature)
        Playing(self.app, Put((own,), f"Add {creature.name}"), partial(self._show, own.id, "Kept")).run()

    def _show(self, record_id: str, done: str) -> None:
        if record_id != self._id:
            self.app.go(Link(self.link.path, {"id": record_id}))
            self.app.say(f"{done} among your own creatures.", "Undo", self.app.on_undo)

    # View

    def to_look_at(self) -> Node:
        creature = self.creature
        if self._drawn[0] is not creature:
            parts = (stat_block.attacks, stat_block.powers, stat_block.skills, stat_block.locations)
            notes = creature.notes and h.section(".card.part")[h.p(".notes")[creature.notes]]
            top = h.section(".card.part")[stat_block.figures(creature), _sizes(creature.size)]
            self._drawn = creature, html(h.div(".character")[top, [part(creature) for part in parts], notes])
        return self._drawn[1]

    def view(self) -> View:
        tools = undo_and_redo(self.app.campaign)
        try:
            creature = self.creature
        except Unreadable:
            gone = [h.p["That creature is not on this device."], chips(link_chip("Bestiary", BESTIARY))]
            return View("Creature", h.div(".card.empty")[gone], "revolution", tools=tools)
        own = [chip("Copy", "copy"), chip("Share", "share_record", self._id), chip("Delete", "delete")]
        changes = chips(
            chip("Copy and edit", "copy") if self._is_stock else chip("Edit", "edit"),
            bool(creature.dice) and chip("Roll one" if self._is_stock else "Reroll", "roll_one"),
        )
        more = chips(chip("Its entry and rulings", "rule", f"revolution/{self._id}") if self._is_stock else own)
        buttons: Node = [
            h.a(".button", href=BESTIARY)["‹ Bestiary"],
            big_button("Add to a fight", "enlist", primary=True),
        ]
        return View(creature.name, [changes, self.to_look_at(), more], "revolution", tools=tools, dock=buttons)


def _sizes(size: int | None) -> Node:
    if size is None:
        return chips(chip("Give it a host", "choose_host"))
    return chips(
        chip("Smaller", "resize", -1, disabled=size == 0),
        chip("Larger", "resize", +1, disabled=size == MAX_SIZE),
        h.small[term("Size template", "revolution/resizing-a-creature")],
    )
