"""Weapons that leave a hand, by Disarm or Drop Item, and come back to it by Draw Item."""

from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.scene.actor import Actor

_OTHER = {"": "Some other item"}


def drop(holder: Actor, chooser: Actor) -> None:
    place = holder.place
    arms = (each.name for each in holder.sheet.weapons if each.type.track is Track.VIGOUR)
    held = {name: name for name in arms if not place.has_dropped(name)}
    name = chooser.chooses(f"What does {holder.name} drop?", held | _OTHER, rule="dropped-weapons")
    holder.does(f"drops {f'the {name}' if name else 'an item'}, within Reach")
    if name:
        holder.stands(dropped=(*place.dropped, (name, place.zone)))


def draw(actor: Actor) -> None:
    dropped = dict(actor.place.dropped)
    options = {name: f"Pick up the {name}" for name in dropped} | _OTHER
    notes = {name: f"It lies in {zone}" for name, zone in dropped.items()}
    if name := actor.chooses("Draw what?", options, notes, "dropped-weapons"):
        actor.require(dropped[name] == actor.place.zone, f"must first move to {dropped[name]}", "dropped-weapons")
        actor.stands(dropped=tuple(each for each in dropped.items() if each[0] != name))
        actor.does(f"picks up the {name}")
