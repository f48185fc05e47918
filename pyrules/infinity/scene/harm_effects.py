"""The Wound, Breach or Metanoia Effect that an attacker picks for each Harm."""

from functools import cache

from pyrules.infinity.cast.character import MAX_TEXT
from pyrules.infinity.cast.conditions import Condition
from pyrules.infinity.cast.rolls import Task
from pyrules.infinity.cast.tracks import Track
from pyrules.infinity.scene.actor import Actor
from pyrules.infinity.scene.hurting import afflict, harm, hurt, listed_damage
from pyrules.infinity.scene.trying import attempt, best_skill
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry

CLOSED = " (closed)"

_TOPICS = {Track.VIGOUR: "damage", Track.RESOLVE: "psywar", Track.FIREWALL: "infowar"}
_NEEDS_NEURAL = ("Blind", "Brain Blast")
_LASTING = ("Cripple", "Disable Function", "Lock Connection", "System Disruption", "Tag")
# Those that need no roll and no further choice.
_USUAL = {
    Track.VIGOUR: ("Bleeding", "Dazed", "Cripple"),
    Track.RESOLVE: ("Emotional State",),
    Track.FIREWALL: ("System Disruption", "Lock Connection", "Tag"),
}


def rule_for(track: Track) -> str:
    return f"{track.harm[0].lower()}-effects"


@cache
def listed_effects(track: Track) -> dict[str, str]:
    return {str(name): str(text) for name, text in entry("infinity", _TOPICS[track], rule_for(track)).rows}


def effects_on(target: Actor, track: Track, harms: int) -> dict[str, str]:
    """The effects that these Harms allow, with what each does. A Fault has none, nor a Wound that ends the fight."""
    sheet = target.sheet
    falls = sheet.standing > 1 or sheet.with_harms(track, harms).out
    if not harms or track not in sheet.tracks or (track is Track.VIGOUR and (falls or target.is_object)):
        return {}
    listed = listed_effects(track).items()
    return {name: plain(text) for name, text in listed if sheet.profile.neural or name not in _NEEDS_NEURAL}


def usual_effects(target: Actor, track: Track, harms: int) -> list[str]:
    fresh = [name for name in _USUAL[track] if name not in target.sheet.troubles]
    return (fresh or list(_USUAL[track]))[:harms]


def choose_effects(attacker: Actor, target: Actor, track: Track, effects: dict[str, str], harms: int) -> None:
    for _ in range(harms if effects else 0):
        options = {name: name for name in (*usual_effects(target, track, 1), *effects)}
        question = f"Which {track.harm[0]} Effect does {target.name} suffer?"
        apply_effect(attacker, target, track, attacker.chooses(question, options, effects, rule_for(track)))


def apply_effect(attacker: Actor, target: Actor, track: Track, effect: str) -> None:
    if track is Track.RESOLVE:
        _sway(attacker, target, effect)
        return
    text = listed_effects(track)[effect]
    if effect not in ("Bleeding", "Dazed"):  # Gaining the condition says it all.
        target.does(f"{effect}. {plain(text)}")
    match effect:
        case "Bleeding":
            afflict(target, Condition.BLEEDING)
        case "Dazed":
            afflict(target, Condition.STAGGERED if target.has(Condition.DAZED) else Condition.DAZED)
        case "Horrific Wound":
            hurt(target, Track.RESOLVE, listed_damage(text), "a Horrific Wound")
        case "Knockout":
            _unless_resisted(target, "Resistance", track, Condition.UNCONSCIOUS)
        case "Blind":
            _unless_resisted(target, best_skill(target, ("Resistance", "Tech")), track, Condition.BLIND)
        case "Brain Blast" if target.sheet.harms(track):
            target.becomes(target.sheet.with_harms(track, -1))
            harm(target, Track.VIGOUR)
        case _ if effect in _LASTING:
            mark(target, effect)


def mark(target: Actor, effect: str) -> None:
    target.becomes(target.sheet.with_state(effects=tuple(dict.fromkeys((*target.sheet.state.effects, effect)))))


def _unless_resisted(target: Actor, skill: str, track: Track, condition: Condition) -> None:
    if not attempt(target, Task(skill, target.sheet.harms(track))).passed:
        afflict(target, condition)


def _sway(attacker: Actor, target: Actor, effect: str) -> None:
    sheet = target.sheet
    needed = sheet.profile.intransigence + sheet.state.stubborn.count(effect)
    if sheet.harms(Track.RESOLVE) + sheet.state.fallen < needed:
        target.does(f"holds out against {effect}, short of their Intransigence")
        return
    target.does(f"{effect}. {plain(listed_effects(Track.RESOLVE)[effect])}")
    links = sheet.social_links
    if effect in ("Create Social Connection", "Forge Friendship"):
        names = (each.name for each in (attacker, *target.stage.present()) if each != target and not each.is_object)
        name = attacker.chooses("A link to whom?", {name: name for name in names} or {attacker.name: attacker.name})
        links = list(dict.fromkeys((*links, name)))
    elif effect in ("Break Social Connection", "Gain/Lose Access") and links:
        link = attacker.chooses("Which link?", {link: link for link in links})
        switched = link.removesuffix(CLOSED) if link.endswith(CLOSED) else link + CLOSED
        links = [each for each in links if each != link] + [switched] * (effect == "Gain/Lose Access")
    else:
        mark(target, effect)
        return
    target.becomes(sheet.but(profile=sheet.profile.but(links="\n".join(links)[:MAX_TEXT])))
