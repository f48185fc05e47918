"""The cards of the Basic Combat board."""

from itertools import islice

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.revolution.basic_combat.actions import Action
from pyrules.revolution.basic_combat.endings import consequences_due
from pyrules.revolution.basic_combat.fighters import EVERYONE, Fighter
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import declaring, due, places, strike_rank
from pyrules.revolution.basic_combat.state import Fight, Happened
from pyrules.revolution.conflict.ending import Ending
from pyrules.revolution.conflict.exits import Opening
from pyrules.revolution.conflict.sides import Camp
from pyrules.wording import dotted
from pyrules_web.recent_rolls import recalled
from pyrules_web.revolution.conflict.cards import who_decides
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import gauge, roster_row, tags
from pyrules_web.ui.html import big_button, cached, chip, chips, tap, term

RECENT_MOVES = 3
CONSEQUENCES_SHOWN = 12

SHORT_NAMES = {Action.READY: "Ready", Action.CLOSE: "Attack", Action.RANGED: "Shoot", Action.RUN: "Run"}


def action_name(action: Action) -> str:
    return SHORT_NAMES.get(action) or action.title()


def plan(who: Fighter, names: dict[str, str]) -> str:
    """The Actions that someone has left, in a line: Move, Attack · Axe → Orc."""
    intent, left = who.intent, who.intent.actions[who.taken :]
    if not left:
        return "" if intent.actions else "Waits"
    going = intent.zone is not None and left[-1] in (Action.MOVE, Action.RUN)
    where = f"Zone {intent.zone}" if going else names.get(intent.target)
    where = where and "\N{NO-BREAK SPACE}".join(where.rsplit(" ", 1))
    armed = who.weapon and not {Action.READY, Action.RELOAD, who.weapon.delivery.action}.isdisjoint(left)
    words = dotted(", ".join(map(action_name, left)), who.weapon and armed and who.weapon.name)
    return f"{words} → {where}" if where and set(left) - {Action.SUPPORT, Action.USE, Action.RELOAD} else words


def roster(fight: Fight, options: BasicCombatOptions, shown: int) -> Node:
    """In the order of declaring until the round begins, and then of Strike Rank. Whoever is out comes last."""
    now = [each.key for each in due(fight, options)]
    order = declaring(fight)
    if fight.under_way:
        order = [place.fighter for place in places(filter(lambda each: each.standing, fight.fighters), options)]
        order.sort(key=lambda each: (each.key not in now, each.next_action is None))
    order += [each for each in fight.fighters if not each.standing]
    names, scattered = {each.key: each.name for each in fight.fighters}, len({each.zone for each in order}) > 1
    rows = []
    for who in order[:shown]:
        playing = who.key in now or (who.standing and not fight.ending)
        done = not playing or (fight.under_way and who.next_action is None)
        rows.append(
            roster_row(
                who.key,
                who.name,
                ("fighter", who.key),
                lead=str(max(0, strike_rank(who, options))) if playing else "–",
                detail=plan(who, names) if playing else "",
                more=_state(who.camp, who.points, who.pool, *_marks(who, scattered, fight.ending)),
                state="now" if who.key in now else "done" * done,
            )
        )
    return [h.div(".stack.fighters")[rows], len(order) > shown and big_button("More fighters", "more_fighters")]


def _marks(who: Fighter, scattered: bool, ending: Ending | None) -> list[str]:
    if not who.standing:
        return ["Dead" if who.slain else "Has left" if who.left else "Paralysed" if who.helpless else "Out"]
    if ending:
        return []
    marks = {
        f"Zone {who.zone}": scattered,
        "In melee": who.in_melee,
        "Mounted": who.mounted,
        "Surprised": who.surprised,
        "Hidden": who.hidden,
        "Confused": who.charms.confused,
        "Entangled": who.charms.entangled,
        f"✦ {who.protection.title()} armour": who.protection is not who.armour,
        "Defends against all" if who.guard == EVERYONE else "Defends against one": who.guard,
        "Unloaded": who.weapon and not who.weapon.loaded,
    }
    return [mark for mark, applies in marks.items() if applies]


@cached
def _state(camp: Camp, points: int, pool: int, *marks: str) -> Node:
    return h.span(f".fighting.{camp}")[tags(*marks), gauge("RP", points, pool)]


@cached
def stating_intents(number: int) -> Node:
    rule = term("Statement of Intent", "revolution/basic-combat")
    return h.p(".dim")[f"Round {number} · ", rule, ". Tap anyone to change theirs. The figure is their Strike Rank."]


def last_attack(fight: Fight, campaign: Campaign) -> Node:
    """The dice of an attack and what it cost, until the fight has moved on."""
    for page in islice(fight.journal(campaign), RECENT_MOVES):
        events = [each for each in page.events if each.what in ("ATTACKED", "LOSS", "GAIN", "IMMUNE", "AILED")]
        if events:
            told = [(each.words(Happened), each.roll) for each in events]
            # A cure, a grenade or a round of poison has no attack to come before it.
            return _attack(page.id, *[("", "")] * (events[0].what != "ATTACKED"), *told)
    return None


@cached
def _attack(page_id: str, attack: tuple[str, str], *effects: tuple[str, str]) -> Node:
    words, link = attack
    rolls = [dice.dice(recalled(roll).outcome) for _, roll in (attack, *effects[:1]) if roll]
    cost = effects[0][0] if effects else "No harm done"
    return h.div("#attack.card.result.compact")[
        h.div(role="status")[
            h.div(".thrown", id=page_id)[rolls],
            dice.verdict(cost, "plain", dotted(words, *(e for e, _ in effects[1:]))),
        ],
        bool(link) and dice.roll_chips(link),
    ]


def quick_exit(fight: Fight, opening: Opening) -> Node:
    offer = f"Take {fight[opening.leaving[0]].name} out" if opening.leaving else "Take it"
    return _quick_exit(fight.side_name(opening.camp), opening.ahead, opening.behind, offer)


@cached
def _quick_exit(side: str, ahead: int, behind: int, offer: str) -> Node:
    return h.section(".card.exit")[
        h.p[f"{side}: a ", term("Quick Exit", "revolution/quick-exit"), f", at {ahead} against {behind}"],
        chips(h.button(".chip.on", tap("quick_exit"))[offer], chip("Odds of fighting on", "fighting_on")),
    ]


def outcome(fight: Fight, ending: Ending, campaign: Campaign) -> Node:
    earned = consequences_due(fight)[:CONSEQUENCES_SHOWN]
    return h.section("#outcome.card.result.now")[
        h.p(".verdict")[fight.status],
        h.p[term("Effect", "revolution/non-lethal-attacks"), ": ", ending.effect or who_decides(ending, campaign)],
        chips(
            chip("Change the Effect" if ending.effect else "Note the Effect", "effect"),
            [chip(f"Consequence for {each.name}", "afflict", each.key) for each in earned],
        ),
    ]
