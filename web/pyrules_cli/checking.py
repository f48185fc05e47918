"""`pyrules check`: what the page would import from a CSV file of Infinity NPCs."""

from pathlib import Path

from pyrules.errors import Refused
from pyrules.infinity.cast import spreadsheet
from pyrules.infinity.cast.attack_cell import attack_cell
from pyrules.infinity.cast.skills import Training, skills_by_field
from pyrules.infinity.cast.spreadsheet import Listed
from pyrules.wording import dotted
from pyrules_cli.answers import Answer, answer_each


def check(file: Path, *, as_json: bool) -> int:
    """Lists each NPC and then each problem, and returns the exit status."""
    findings: list[Listed | str]
    try:
        with file.open("rb") as opened:
            roster = spreadsheet.read(opened.read(spreadsheet.MAX_BYTES + 1))
        findings = [*roster.npcs, *roster.problems] or ["This file has a header but no NPCs"]
    except (Refused, OSError) as error:
        findings = [str(error)]
    return answer_each(findings, _answer, as_json=as_json)


def _answer(finding: Listed | str) -> Answer:
    if isinstance(finding, str):
        raise Refused(finding)
    npc, copies = finding
    attacks = [
        weapon.model_dump(mode="json", exclude={"skill", "no_bonus"}) | {"dice": npc.dice_of(weapon)}
        for weapon in npc.weapons
    ]
    data = npc.profile.model_dump(mode="json") | {track.value: npc.most(track) for track in npc.tracks}
    fields = {field.lower(): npc.training.get(field, Training())._asdict() for field in skills_by_field()}
    stress = (f"{npc.track_name(track)} {npc.most(track)}" for track in npc.tracks)
    lines = [
        dotted(npc.name, npc.role.title(), copies > 1 and f"{copies} copies", *stress),
        *(f"  {dotted(each.name, attack_cell(npc, each), each.qualities)}" for each in npc.weapons),
    ]
    return Answer(lines, data | {"copies": copies, "fields": fields, "attacks": attacks})
