"""NPCs from and to a spreadsheet."""

from htpy import Node

from pyrules.campaign.moves import Put
from pyrules.errors import Refused
from pyrules.infinity.cast import spreadsheet
from pyrules.infinity.cast.character import Character, Role
from pyrules.infinity.cast.spreadsheet import Listed, Roster
from pyrules.wording import counted, dotted, shortened
from pyrules_web.app import App
from pyrules_web.boards.playing import play_undoably
from pyrules_web.infinity.rows import kind_of, weapon_words
from pyrules_web.screen import Sheet
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import big_button

PAGE = 20


def import_npcs(app: App) -> None:
    def preview(name: str, content: bytes) -> None:
        app.attempt(lambda: app.sheets.append(ImportPreview(app, name, spreadsheet.read(content))))

    app.device.pick_file(preview)


def export_npcs(app: App) -> None:
    npcs = [each for each in app.campaign.all(Character) if each.role is not Role.PLAYER]
    if not npcs:
        raise Refused("There are no NPCs to export. Add one first")
    app.device.download("infinity-npcs.csv", spreadsheet.write(npcs))
    app.say(f"Exported {counted(len(npcs), 'NPC')}.")


class ImportPreview(Sheet):
    def __init__(self, app: App, name: str, roster: Roster) -> None:
        super().__init__(app)
        self.title = shortened(name)
        self._roster = roster
        self._count = counted(sum(npc.copies for npc in roster.npcs), "NPC")
        self._shown = PAGE

    def on_more_rows(self) -> None:
        self._shown += 5 * PAGE

    def on_confirm(self) -> None:
        self.app.close(self)
        move = Put(tuple(self._roster.characters(self.app.new_id)), f"Import {self._count}")
        play_undoably(self.app, move, f"Imported {self._count}.")

    def view(self) -> Node:
        npcs, problems, noted = self._roster
        return [
            bool(problems)
            and h.div(".card.journal")[
                h.b(".bad")[f"{counted(len(problems), 'row')} cannot be imported"],
                [h.p[f"{problem}."] for problem in problems[: self._shown]],
            ],
            bool(noted) and h.p(".dim")[f"Kept as notes: {shortened(', '.join(noted), 300)}."],
            h.p(".dim")["An attack's damage is read as the full figure, with bonus damage already in it."],
            h.div(".rows")[[_listed(npc) for npc in npcs[: self._shown]]],
            max(len(npcs), len(problems)) > self._shown and big_button("More", "more_rows"),
            h.div(".foot")[
                big_button(f"Import {self._count}", "confirm", primary=True) if npcs else "There is nobody to import."
            ],
        ]


def _listed(listed: Listed) -> Node:
    npc, copies = listed
    stress = (f"{npc.track_name(track)} {npc.most(track)}" for track in npc.tracks)
    return h.div(".option")[
        h.b[npc.name, copies > 1 and f" ×{copies}"],
        h.small[dotted(kind_of(npc), *stress)],
        [h.small[f"{weapon.name}: {weapon_words(npc, weapon)}"] for weapon in npc.weapons],
    ]
