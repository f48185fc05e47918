"""The screen on which a character's marks are kept and Improvement Points are spent."""

from functools import partial

from htpy import Node

from pyrules.campaign import Move
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters import slots
from pyrules.revolution.characters.character import MAX_POINTS, Character
from pyrules.revolution.characters.improvement import (
    MAX_MARKS,
    Dedicate,
    ImproveMotivation,
    ImproveSkill,
    Learn,
    RaiseCharacteristic,
    SavePoints,
    price_of_roll,
    slot_for_increase,
)
from pyrules.revolution.characters.skills import Skill
from pyrules.wording import counted, dotted
from pyrules_web.picker import Item, Picker
from pyrules_web.revolution.characters.section import CharacterScreen, card, sheet_link
from pyrules_web.revolution.characters.traits import pick_trait
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button, cached, tap


class Improvement(CharacterScreen):
    def on_points(self, by: int) -> None:
        self.change("Edit Improvement Points", points=min(max(0, self.character.points + by), MAX_POINTS))

    def on_improve(self, skill: str) -> None:
        self.play(ImproveSkill(self.id, Skill(skill)))

    def on_improve_motivation(self, place: int) -> None:
        self.play(ImproveMotivation(self.id, place))

    def on_learn(self) -> None:
        pick_trait(self, partial(Learn, self.id))

    def on_options(self, name: str) -> None:
        character, skill = self.character, Skill(name)
        marks, saved = character.marks.get(skill, 0), character.saved_points.get(skill, 0)

        def playing(title: str, move: Move, detail: str = "") -> Item:
            return Item(title, partial(self.play, move), detail)

        def marking(title: str, number: int) -> Item:
            return Item(title, partial(self.change, title, marks=character.marks | {skill: number}))

        items = [Item("Learn a Trait or Stunt", partial(pick_trait, self, partial(Learn, self.id), skill))]
        for which in filter(skill.rests_on, Characteristic):
            slot = slot_for_increase(character, skill, which, self.options)
            items.append(
                playing(f"Raise {which.name}", RaiseCharacteristic(self.id, skill, which), f"1 point and Slot {slot}")
            )
        if character.points:
            items.append(playing(f"Save {counted(character.points, 'point')} on it", SavePoints(self.id, skill)))
        if saved:
            freed = {
                "points": min(character.points + saved, MAX_POINTS),
                "saved_points": character.saved_points | {skill: 0},
            }
            items.append(
                Item("Free its saved points", partial(self.change, "Free saved points", **freed), "To correct a slip")
            )
        if character.dedication is skill:
            items.append(playing("End the Dedication", Dedicate(self.id, None)))
        else:
            items.append(
                playing("Dedicate to it", Dedicate(self.id, skill), "Twice the Slots, for half of each award plus one")
            )
        items += [marking("Add a mark", marks + 1)] * (marks < MAX_MARKS)
        items += [marking("Remove a mark", marks - 1)] * (marks > 0)
        self.app.sheets.append(Picker(self.app, skill.title(), items))

    def cards(self, character: Character) -> Node:
        options = self.options
        skills = [
            _row(
                f"{skill.title()} {character.score(skill)}%",
                dotted(
                    f"{slots.filled(character, skill, options)} of {slots.slots(character, skill)} Slots",
                    (marks := character.marks.get(skill)) and counted(marks, "mark"),
                    (saved := character.saved_points.get(skill)) and f"{saved} saved",
                    character.dedication is skill and "Dedicated",
                ),
                price_of_roll(character.score(skill)),
                ("improve", skill),
                ("options", skill),
            )
            for skill in options.skills
        ]
        motivations = [
            _row(
                each.text,
                dotted(f"{each.score}%", "may improve" if each.may_improve else "not activated before the session"),
                price_of_roll(each.score),
                ("improve_motivation", place),
                ("rule", "revolution/improving-motivations"),
            )
            for place, each in enumerate(character.motivations)
        ]
        return [
            _points(character.points),
            card("Skills", "revolution/improving-skills", h.div(".rows")[skills]),
            bool(motivations) and card("Motivations", "revolution/improving-motivations", h.div(".rows")[motivations]),
        ]

    def dock(self, character: Character) -> Node:
        back = h.a(".button", href=str(sheet_link(self.id)))["‹ Sheet"]
        return [back, big_button(f"Learn a Trait · {counted(character.points, 'point')}", "learn", primary=True)]


@cached
def _points(points: int) -> Node:
    pool = h.div(".row")[
        h.p(".points")[h.b[points], " to spend"],
        h.button(".chip", tap("points", -1), aria_label="Points: less", disabled=not points)["−"],
        h.button(".chip", tap("points", 1), aria_label="Points: more")["+"],
    ]
    hint = h.small["An Improvement Session, on the Cast, gives them out. Tap a skill for its Traits and marks."]
    return card("Improvement Points", "revolution/improvement-points", pool, hint)


@cached
def _row(title: str, detail: str, price: int, improve: tuple[str, object], details: tuple[str, object]) -> Node:
    return h.div(".item")[
        h.button(".wording", tap(*details))[h.span[title], h.small[detail]],
        h.button(".chip", tap(*improve), aria_label=f"Roll for {price}: {title}")[f"Roll for {price}"],
    ]
