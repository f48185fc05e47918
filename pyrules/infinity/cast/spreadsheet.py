"""NPCs as CSV, one to a row, in the columns that GMs already keep."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice, zip_longest
from typing import NamedTuple

from pyrules.errors import BadInput, Refused
from pyrules.infinity.cast.attack_cell import attack_cell, read_attack
from pyrules.infinity.cast.character import Character, Profile, Role
from pyrules.infinity.cast.skills import skills_by_field
from pyrules.infinity.cast.stat_block import stat_block, texts_of, training_fields, with_stat_block
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import MAX_WEAPONS, Weapon
from pyrules.links.fields import build, fields_of
from pyrules.model import Model, whole
from pyrules.wording import shortened

MAX_BYTES = 1_000_000
MAX_NPCS = 1000
HEADER_WITHIN = 20

_ATTRIBUTES = {
    "AGI": "agility",
    "AWA": "awareness",
    "BRW": "brawn",
    "COO": "coordination",
    "INT": "intelligence",
    "PER": "personality",
    "WIL": "willpower",
}
_AFTER_FIELDS = ("Firewall", "Resolve", "Vigour", "Security", "Morale", "Armour", "BTS", "Members", "Intransigence")
_LAST = ("Ally", "Neural", "Flies", "Talents", "Links", "Notes")
_ALSO = {"type": "role", "bra": "brawn", "vigor": "vigour", "armor": "armour", "fireteamsize": "members"}
_ATTACK_PARTS = ("Name", "Range/Damage", "Qualities")
_PROSE = ("name", "talents", "links", "notes")
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = r"'*\s*[-=+@]"


class Extras(Model):
    copies: int = whole("Copies", 50, least=1, default=1)
    points: int = whole("Infinity Points", 5, default=0)


class Listed(NamedTuple):
    """An NPC that was read. It has no id yet."""

    character: Character
    copies: int


class Roster(NamedTuple):
    npcs: list[Listed]
    problems: list[str]
    noted_columns: list[str]

    def characters(self, new_id: Callable[[], str]) -> list[Character]:
        made: list[Character] = []
        for character, copies in self.npcs:
            made.append(character.but(id=new_id()))
            for _ in range(copies - 1):
                made.append(character.cloned(new_id(), (each.name for each in made)))
        return made


def read(content: bytes) -> Roster:
    """Every NPC that can be read, and what is wrong with each row that cannot."""
    if len(content) > MAX_BYTES:
        raise Refused(f"This file is over {MAX_BYTES // 1_000_000} MB. Split it into smaller ones")
    try:
        header, rows = _table(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refused("This file is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”") from None
    except csv.Error as error:
        raise Refused(f"This file is not valid CSV ({error}). Check its quotation marks") from None
    fields = [_field(title) for title in header]
    if twice := next(
        (title for title, field in zip(header, fields, strict=True) if field and fields.count(field) > 1), ""
    ):
        raise Refused(f"Two columns both mean “{shortened(twice)}”. Rename or remove one")
    roster = Roster([], [], [title for title, field in zip(header, fields, strict=True) if title and not field])
    count = 0
    for number, cells in rows:
        try:
            roster.npcs.append(_npc(header, fields, cells))
            count += roster.npcs[-1].copies
        except BadInput as problem:
            name = dict(zip(fields, cells, strict=False)).get("name")
            roster.problems.append(f"Row {number}{f' ({shortened(name)})' if name else ''}, {problem}")
        if count + len(roster.problems) > MAX_NPCS:
            raise Refused(f"This file has over {MAX_NPCS} NPCs, counting copies. Split it into smaller ones")
    return roster


def write(characters: Iterable[Character]) -> bytes:
    npcs = [each for each in characters if each.role is not Role.PLAYER]
    attacks = range(1, max((len(npc.weapons) for npc in npcs), default=1) + 1)
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow([*_columns(), *(f"Attack {n} {part}" for n in attacks for part in _ATTACK_PARTS)])
    for npc in npcs:
        cells = _cells(npc)
        cells += [""] * len(_ATTACK_PARTS) * (len(attacks) - len(npc.weapons))
        writer.writerow(f"'{cell}" if re.match(_FORMULA, cell) else cell for cell in cells)
    return text.getvalue().encode("utf-8-sig")


@cache
def _columns() -> dict[str, str]:
    """The field behind each column, in the order of export."""
    training = {
        f"{subject} {part}": name
        for subject in skills_by_field()
        for part, name in zip(("EXP", "FOC"), training_fields(subject), strict=True)
    }
    first = {"Name": "name", "Classification": "role", "Copies": "copies", **_ATTRIBUTES, **training}
    return first | {title: title.lower() for title in (*_AFTER_FIELDS, *_LAST)} | {"Infinity Points": "points"}


def _squeezed(title: str) -> str:
    return re.sub(r"[\W_]", "", title).lower()


@cache
def _spellings() -> dict[str, str]:
    titles = {field.title: name for name, field in fields_of(stat_block(Role.TROOPER)).items()}
    attacks = {f"Attack {n} {part}": f"Attack {n} {part}" for n in range(1, MAX_WEAPONS + 1) for part in _ATTACK_PARTS}
    return {_squeezed(title): name for title, name in (titles | _columns() | attacks | _ALSO).items()}


def _field(title: str) -> str:
    return _spellings().get(_squeezed(title), "")


def _table(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header and the rows under it. Whichever separator gives a Name column and another is the file's."""
    for separator in ",;\t|":
        for at, cells in enumerate(islice(_rows(text, separator, strict=False), HEADER_WITHIN), 1):
            known = set(filter(None, map(_field, cells)))
            if "name" in known and len(known) > 1:
                rows = list(enumerate(_rows(text, separator, strict=True), 1))[at:]
                return cells, ((number, row) for number, row in rows if any(row) and row != cells)
    raise Refused("No header row was found. It needs a Name column and others such as Classification, AGI and Vigour")


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    for cells in csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=strict):
        yield [(cell[1:] if re.match(f"'{_FORMULA}", cell) else cell).strip() for cell in cells]


def _npc(header: list[str], fields: list[str], cells: list[str]) -> Listed:
    if any(cells[len(header) :]):
        raise BadInput("cells", "there are more than the header has. Put quotation marks round text with a comma")
    columns = list(zip_longest(header, fields, cells[: len(header)], fillvalue=""))
    texts = {field: cell for _, field, cell in columns if field and (field in _PROSE or cell.strip("-–—"))}
    unknown = [f"{title}: {cell}" if title else cell for title, field, cell in columns if cell and not field]
    texts["notes"] = "\n".join(filter(None, [texts.get("notes"), *unknown]))
    attacks = {name: texts.pop(name) for name in list(texts) if name.startswith("Attack ")}
    try:
        extras = build(Extras, {name: texts.pop(name, "") for name in Extras.model_fields})
        character = _character(texts, classified="role" in fields)
    except BadInput as problem:
        title = next((title for title, field, _ in columns if field == problem.field), problem.field.title())
        raise BadInput(title, problem.problem) from None
    armed = character.but(weapons=list(_weapons(character, attacks)))
    return Listed(armed.with_state(infinity_points=extras.points), extras.copies)


def _character(texts: dict[str, str], *, classified: bool) -> Character:
    if not any(text for name, text in texts.items() if name not in _PROSE):
        raise BadInput("role", "this row has no classification and no stats")
    role = texts.get("role", "" if classified else Role.TROOPER)
    if role.lower() not in set(Role) - {Role.PLAYER}:
        raise BadInput("role", f"use Trooper, Elite, Nemesis or Object, not “{shortened(role)}”")
    block = build(stat_block(Role.TROOPER), texts)
    character = with_stat_block(Character(id="", profile=Profile(name=block.name)), block)
    # A track that matches its attribute goes on following it.
    derived = {track.value: None for track in Track if character.most(track) == character.derived_stress(track)}
    return character.but(profile=character.profile.but(**derived))


def _weapons(owner: Character, cells: dict[str, str]) -> Iterator[Weapon]:
    for n in range(1, MAX_WEAPONS + 1):
        name, cell, qualities = (cells.get(f"Attack {n} {part}", "") for part in _ATTACK_PARTS)
        if name or cell:
            try:
                yield read_attack(owner, name or f"Attack {n}", cell, qualities)
            except BadInput as problem:
                raise BadInput(f"Attack {n} {problem.field}", problem.problem) from None


def _cells(npc: Character) -> list[str]:
    defaults = {name: field.default for name, field in fields_of(stat_block(Role.TROOPER)).items()}
    texts = defaults | texts_of(npc) | {track.value: str(npc.most(track)) for track in Track}
    texts |= {"role": npc.role.title(), "copies": "1", "points": str(npc.state.infinity_points)}
    attacks = (cell for each in npc.weapons for cell in (each.name, attack_cell(npc, each), each.qualities))
    return [*(texts[field] for field in _columns().values()), *attacks]
