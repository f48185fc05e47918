"""The forms that change a character."""

from collections.abc import Callable
from functools import cache

from pyrules.campaign.moves import Put
from pyrules.infinity.cast.character import MAX_FIRETEAM, MAX_INFINITY_POINTS, MAX_STRESS, Character, Profile, Role
from pyrules.infinity.cast.skills import skills_by_attribute, skills_by_field
from pyrules.infinity.cast.stat_block import stat_block, texts_of, training_fields, with_stat_block
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.cast.weapons import AttackType, Weapon
from pyrules.model import Model, whole
from pyrules_web.app import App
from pyrules_web.boards.form_sheet import FormSheet
from pyrules_web.boards.playing import play_undoably
from pyrules_web.ui.controls import Control, Notes, Pick, Stepper, Switch, Text
from pyrules_web.ui.editing import Section
from pyrules_web.ui.forms import Form, M
from pyrules_web.ui.html import chip, chips

_NAME = Text("name", prose=True)
_WEAPON = Section(
    (
        _NAME,
        Pick("type", "infinity/attack-types", options={each.value: each.title() for each in AttackType}),
        Text("range", "infinity/distances", presets=("R/C", "C", "C/M", "M", "M/L", "L")),
        Stepper("base", "infinity/damage"),
        Stepper("dice", "infinity/bonus-damage", note=lambda _: "before bonus"),
        Stepper("burst", "infinity/reloads"),
        Stepper("reloads", "infinity/reloads"),
        Text("qualities", "infinity/qualities", placeholder="Piercing 1, Vicious 2, Stun", prose=True),
        Switch("no_bonus", rare=True),
    )
)


class Vitals(Model):
    vigour: int = whole("Vigour or Structure", MAX_STRESS)
    vigour_harms: int = whole("Wounds or Faults", 99)
    resolve: int = whole("Resolve left", MAX_STRESS)
    resolve_harms: int = whole("Metanoia", 99)
    firewall: int = whole("Firewall left", MAX_STRESS)
    firewall_harms: int = whole("Breaches", 99)
    points: int = whole("Infinity Points", MAX_INFINITY_POINTS)
    standing: int = whole("Fireteam standing", MAX_FIRETEAM, least=1)


class _Named(Form[M]):
    """A name that is yet to be typed is no error until Save."""

    def problem_with(self, name: str) -> str:
        return "" if name == "name" and not self[name] else super().problem_with(name)


def edit_character(app: App, character: Character, then: Callable[[], None] | None = None) -> None:
    """Also makes one: a character who is not saved yet starts with no name."""
    is_new = character.id not in app.campaign.saved
    texts = texts_of(character) | ({"name": ""} if is_new else {})

    def saved(block: Profile) -> Put:
        return Put((with_stat_block(character, block),), f"{'Add' if is_new else 'Edit'} {block.name}")

    form = _Named(stat_block(character.role), texts)
    app.sheets.append(FormSheet(app, character.name, form, _layout(character.role), saved, then=then))


class WeaponSheet(FormSheet[Weapon]):
    """Edits the weapon at a place in the character's list. The place after the last adds one."""

    def __init__(self, app: App, character: Character, at: int) -> None:
        self._character, self._at = character, at
        old = character.weapons[at] if at < len(character.weapons) else None
        form = Form.of(old) if old else _Named(Weapon, {})
        remove = old and chips(chip("Remove it", "remove"))
        super().__init__(app, old.name if old else "New weapon", form, [_WEAPON], self._replaced_by, hint=remove)

    def on_remove(self) -> None:
        self.app.close(self)
        play_undoably(self.app, self._replaced_by(), f"Removed {self.title}.")

    def _replaced_by(self, *new: Weapon) -> Put:
        weapons = self._character.weapons
        armed = self._character.but(weapons=(*weapons[: self._at], *new, *weapons[self._at + 1 :]))
        return Put((armed,), f"Change {armed.name}'s weapons")


def edit_vitals(app: App, character: Character) -> None:
    now = {track.value: character.left(track) for track in Track}
    now |= {f"{track}_harms": character.harms(track) for track in Track}
    now |= {"points": character.state.infinity_points, "standing": character.standing}

    def saved(vitals: Vitals) -> Put:
        harms = {track: getattr(vitals, f"{track}_harms") for track in Track}
        fallen = max(0, character.profile.members - vitals.standing)
        changed = character.with_state(harms=harms, infinity_points=vitals.points, fallen=fallen)
        for track in Track:
            changed = changed.with_stress(track, getattr(vitals, track))
        return Put((changed,), f"Change {character.name}'s Stress and Harm")

    controls = [
        Stepper(name, rule)
        for track in character.tracks
        for name, rule in ((track.value, "infinity/stress"), (f"{track}_harms", "infinity/harm"))
    ]
    controls.append(Stepper("points", "infinity/infinity-points"))
    if character.profile.members > 1:
        controls.append(Stepper("standing", "infinity/fireteams"))
    form = Form(Vitals, {name: str(number) for name, number in now.items()})
    app.sheets.append(FormSheet(app, character.name, form, [Section(tuple(controls))], saved))


@cache
def _layout(role: Role) -> list[Section]:
    armour, security = Stepper("armour", "infinity/soak"), Stepper("security", "infinity/soak")
    if role is Role.OBJECT:
        tracks = (Stepper("vigour", "infinity/damage-types", note=lambda _: "Structure"), Stepper("firewall"))
        return [Section((_NAME, *tracks, armour, security, Notes("notes")))]
    soak = Section((armour, Stepper("morale", "infinity/soak"), security, Stepper("bts", "infinity/soak")), "Soak")
    rest: list[Control] = [
        *(Stepper(track.value, "infinity/stress", blank="derived", rare=True) for track in Track),
        Stepper("intransigence", "infinity/intransigence", rare=True),
        Notes("talents"),
        Notes("links", "infinity/metanoia-effects", rare=True),
        Notes("notes", rare=True),
        Switch("neural"),
        Switch("flies"),
    ]
    attributes = Section(tuple(Stepper(name.lower()) for name in skills_by_attribute()), "Attributes")
    if role is Role.PLAYER:
        skills = [_training(names, f"{attribute} skills") for attribute, names in skills_by_attribute().items()]
        return [Section((_NAME,)), attributes, *skills, soak, Section(tuple(rest))]
    roles = {each.value: each.title() for each in (Role.TROOPER, Role.ELITE, Role.NEMESIS)}
    members = Stepper("members", "infinity/fireteams", rare=role is not Role.TROOPER)
    first = (_NAME, Pick("role", "infinity/npc-types", options=roles), members)
    fields = _training(list(skills_by_field()), "Fields")
    return [Section(first), attributes, fields, soak, Section((*rest, Switch("ally")))]


def _training(subjects: list[str], title: str) -> Section:
    return Section(tuple(Stepper(name) for subject in subjects for name in training_fields(subject)), title)
