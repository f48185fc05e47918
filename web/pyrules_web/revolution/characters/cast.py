"""The Cast of Revolution D100: the party, the Narrator's characters, and the table's Time Scale."""

from collections import defaultdict
from functools import partial

from htpy import Node

from pyrules.campaign.moves import Put
from pyrules.model import Model, whole
from pyrules.registry import load
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.improvement import FULL_SCENARIO, HoldImprovementSession
from pyrules.revolution.characters.motivations import BeginSession, EndDanger
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.characters.party import example_party
from pyrules.revolution.consequences import PARTY
from pyrules.revolution.time_scale import ShiftTime, TimeScale, current_scale, ending_at
from pyrules.wording import counted, dotted, shortened
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import Playing, play_undoably
from pyrules_web.cast import CastScreen
from pyrules_web.picker import Item, Picker
from pyrules_web.registry.characters import CAST_TAGS
from pyrules_web.revolution.characters.consequences import ConsequenceForm, consequences_card
from pyrules_web.revolution.characters.creation import OutlineForm
from pyrules_web.revolution.characters.paper import enter_from_paper, enter_npc
from pyrules_web.revolution.characters.section import card, sheet_link
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import gauge, roster_row, tags
from pyrules_web.ui.controls import Stepper
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form
from pyrules_web.ui.html import big_button, cached, chip, chips

PAGE = 20


class Award(Model):
    points: int = whole("Points each", 99, default=FULL_SCENARIO)


class Cast(CastScreen):
    game = "revolution"

    _shown = PAGE

    def on_open(self, character_id: str) -> None:
        self.app.go(sheet_link(character_id))

    def on_new_character(self) -> None:
        items = [
            Item("Guided", lambda: self.app.sheets.append(OutlineForm(self.app)), "Step by step, by the book"),
            Item("From paper", partial(enter_from_paper, self.app), "One form, for a character who already exists"),
        ]
        self.app.sheets.append(Picker(self.app, "New character", items))

    def on_new_npc(self) -> None:
        enter_npc(self.app)

    def on_example(self) -> None:
        Playing(self.app, Put(example_party(self.app.new_id()), "Load the example party")).run()

    def on_more_characters(self) -> None:
        self._shown += PAGE

    def on_consequence(self, consequence_id: str) -> None:
        self.app.sheets.append(ConsequenceForm(self.app, PARTY, consequence_id))

    def on_time(self, name: str) -> None:
        scale = TimeScale(name)
        ended = shortened(", ".join(ending_at(self.app.campaign, scale)), 200)
        play_undoably(self.app, ShiftTime(scale), f"{scale.label}." + f" That ends {ended}." * bool(ended))

    def on_new_session(self) -> None:
        play_undoably(self.app, BeginSession(), "Every Fate pool is empty, and no Motivation is active.")

    def on_end_danger(self) -> None:
        play_undoably(self.app, EndDanger(), "No Fate pool is over its character's CHA.")

    def on_improvement_session(self) -> None:
        sheet = FormSheet(
            self.app,
            "Improvement Session",
            Form(Award, {}),
            [Section((Stepper("points", "revolution/improvement-points"),))],
            lambda award: HoldImprovementSession(award.points),
            hint=h.p(".dim")["10 for a full scenario, or as few as 4 for an interlude. Marks count on top."],
            button="Give them out",
            then=partial(self.app.say, "To spend them, open a sheet and tap More, then Improve."),
        )
        self.app.sheets.append(sheet)

    def cards(self) -> Node:
        campaign = self.app.campaign
        everyone = sorted(campaign.all(Character), key=lambda each: each.npc)
        uses_fate = CharacterOptions.of(campaign).fate
        tagged = defaultdict(list)
        for address in CAST_TAGS:
            for character_id, tag in load(address)(campaign):
                tagged[character_id].append(tag)
        overfull = any(each.fate > each.fate_limit(danger=False) for each in everyone)
        return [
            [_row(each, tagged[each.id], uses_fate) for each in everyone[: self._shown]] or _empty(),
            len(everyone) > self._shown and big_button("More characters", "more_characters"),
            _table(current_scale(campaign), bool(everyone), uses_fate, overfull),
            consequences_card("The party's Consequences", campaign, PARTY),
        ]

    def dock(self) -> Node:
        return [big_button("Add NPC", "new_npc"), big_button("New character", "new_character", primary=True)]


def _row(character: Character, names: list[str], uses_fate: bool) -> Node:
    active = sum(each.active for each in character.motivations)
    detail = dotted(
        character.npc and "NPC",
        character.rating is not None and f"{character.rating}%",
        character.concept,
        active and counted(active, "active Motivation"),
        character.points and counted(character.points, "Improvement Point"),
    )
    played = not (character.npc or character.supporting)
    fate = uses_fate and played and gauge("Fate", character.fate, character.fate_limit(danger=False))
    return roster_row(character.id, character.name, ("open", character.id), detail=detail, more=(fate, tags(*names)))


@cached
def _empty() -> Node:
    return h.div(".card.empty")[
        h.p["Nobody is here yet. Fate, wounds and Consequences stay with a character from scene to scene."],
        chips(chip("Load an example party", "example")),
    ]


@cached
def _table(current: TimeScale, peopled: bool, uses_fate: bool, overfull: bool) -> Node:
    scales = h.div(".chips.trays")[[chip(each.title(), "time", each, on=each is current) for each in TimeScale]]
    sessions = chips(
        uses_fate and chip("New session", "new_session"),
        chip("Improvement Session", "improvement_session"),
        overfull and chip("The danger is over", "end_danger"),
    )
    return [card("Time Scale", "revolution/time-scales", scales), peopled and sessions]
