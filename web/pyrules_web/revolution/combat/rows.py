"""The combatants as rows, with each group folded into one."""

from collections.abc import Callable, Collection, Iterable, Iterator

from htpy import Node
from markupsafe import Markup, escape

from pyrules.revolution.combat.body import Body, signed
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.health import Poisoning
from pyrules.revolution.combat.state import Grasp, Phase, Stance
from pyrules.revolution.combat.stats import Stats
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.gear.terms import Band
from pyrules.wording import counted, dotted
from pyrules_web.ui import elements as h
from pyrules_web.ui.html import cached, html, tap

Bar = tuple[str, str, int, int]


def is_known(fighter: Fighter) -> bool:
    """False in a player view, for someone whose figures are hidden."""
    return fighter.draft.find(Stats, fighter.now.stats) is not None


def group_key(fighter: Fighter) -> str:
    return fighter.now.group and f"{fighter.now.camp}/{fighter.now.group}"


def folded(fighters: Iterable[Fighter], opened: Collection[str]) -> list[list[Fighter]]:
    """Each group where its first member stands, unless it is opened, and everyone else alone."""
    rows: dict[str, list[Fighter]] = {}
    for fighter in fighters:
        key = group_key(fighter)
        rows.setdefault(key if key and key not in opened else fighter.id, []).append(fighter)
    return list(rows.values())


def conditions(fighter: Fighter) -> Iterator[str]:
    now, turn = fighter.now, fighter.turn
    if fighter.fight.board.phase is Phase.ACTION:
        flags = {"Waiting": turn.waiting, "Aiming": turn.aimed, "Stunned": turn.stunned, "Suppressed": turn.suppressed}
        yield from (name for name, on in flags.items() if on)
        if turn.banked:
            yield f"Free {turn.banked.title()}"
    states = {
        "Subdued": now.subdued,
        "Fled or surrendered": now.withdrawn,
        now.stance.title(): now.stance is not Stance.STANDING,
        "In cover": now.in_cover,
        "Mounted": now.mounted,
        "Shield as cover": now.shield_as_cover,
        "Close quarters": now.closed,
        "Surprised": now.surprise,
        f"Concentrating ×{now.concentration}": now.concentration,
    }
    yield from (name for name, on in states.items() if on)
    if now.distance and now.distance.rank > Band.CLOSE.rank:
        yield f"{now.distance.title()} range"
    if fighter.fight.board.phase in (Phase.INTENT, Phase.ACTION):
        yield from (f"Reloading, {counted(use.reloading, 'round')}" for use in now.uses.values() if use.reloading)
    yield from dict.fromkeys(map(str, now.boosts))
    for hold in fighter.struggles:
        if hold.grasp is not Grasp.POWER:
            yield f"{hold.name}d" if hold.on == fighter.id else f"{hold.name[:-1]}ing"


def poison_bar(body: Body, poisoning: Poisoning) -> Bar:
    name = poisoning.poison.name
    if poisoning.to_purge:
        return f"{name} has won", f"Might {poisoning.to_purge} to purge", 1, 1
    return _bar(body, poisoning.conflict, Camp.OPPOSITION, "rolls each round") or (name, "", 0, 1)


def bars(fighter: Fighter) -> tuple[Bar, ...]:
    """Each Parallel Conflict that is at work on them."""
    holds = (_bar(fighter, hold.conflict, hold.camp, hold.name) for hold in fighter.struggles if hold.on == fighter.id)
    return (*(poison_bar(fighter, each) for each in fighter.health.poisonings), *filter(None, holds))


def _bar(body: Body, conflict_id: str, threat: Camp, note: str) -> Bar | None:
    from pyrules.revolution.conflict.state import Conflict

    if not (conflict := body.draft.find(Conflict, conflict_id)):
        return None
    if any(pool.unknown for pool in conflict.pools):
        return f"{conflict.side_name(threat)}: the odds are hidden", note, 1, 2
    theirs, ours = conflict.total(threat), conflict.total(threat.other)
    return f"{conflict.side_name(threat)} {theirs} against {ours}", note, theirs, theirs + ours


@cached
def bar(words: str, note: str, value: int, most: int) -> Node:
    return h.span(".struggle")[
        h.small[words], h.small[note], h.progress(value=value, max=max(most, 1), aria_hidden="true")
    ]


def fighter_row(fighter: Fighter, lead: str, detail: str, action: str, state: str = "") -> Node:
    life = fighter.life if is_known(fighter) and fighter.stats.life_points > 0 else None
    state = f"{state or 'done' * (not fighter.in_the_fight)} {fighter.now.camp}"
    harms, tags = tuple(fighter.health.tags), tuple(conditions(fighter))
    return _row((action, fighter.id), fighter.name, lead, detail, state, life, harms, tags, bars(fighter))


def group_row(members: list[Fighter], lead: str, detail: str, action: str, state: str = "") -> Node:
    first = members[0]
    out = [each for each in members if not each.in_the_fight]
    gone = sum(each.now.withdrawn and each.is_able for each in out)
    down = len(out) - gone
    hurt = sum(each.in_the_fight and bool(each.health.injuries or each.health.poisonings) for each in members)
    name = f"{first.now.group} ×{len(members)} ▸"
    detail = dotted(detail, hurt and f"{hurt} hurt", down and f"{down} down", gone and f"{gone} gone")
    state = f"{'done' if len(out) == len(members) else state} {first.now.camp}"
    return _row((action, group_key(first)), name, lead, detail, state)


def listed(rows: list[list[Fighter]], one: Callable[[Fighter], Node], several: Callable[[list[Fighter]], Node]) -> Node:
    return Markup().join(html(several(row) if len(row) > 1 else one(row[0])) for row in rows)


@cached
def _row(
    action: tuple[str, str],
    name: str,
    lead: str,
    detail: str,
    state: str,
    life: int | None = None,
    harms: tuple[str, ...] = (),
    tags: tuple[str, ...] = (),
    struggles: tuple[Bar, ...] = (),
) -> Node:
    """A new round redraws every row, and escaping each part by hand is several times quicker than building nodes."""
    parts = [
        lead and f'<span class="lead">{escape(lead)}</span>',
        f'<span class="who"><b>{escape(name)}</b>',
        "<em>acts now</em>" * ("now" in state.split()),
        detail and f"<small>{escape(detail)}</small>",
        f"{badges(harms, tags)}</span>",
        "" if life is None else _life(life),
        *(bar(*each) for each in struggles),
    ]
    tapped = escape(tap(*action)["data-tap"])
    return Markup(f'<button data-tap="{tapped}" class="card member fighter {escape(state)}">{"".join(parts)}</button>')


@cached
def badges(harms: tuple[str, ...], tags: tuple[str, ...] = ()) -> Node:
    spans = [*(h.span(".tag.bad")[each] for each in harms), *(h.span(".tag")[each] for each in tags)]
    return bool(spans) and h.span(".tags")[spans]


@cached
def _life(points: int) -> Node:
    return h.span(".life.bad" if points < 0 else ".life")["LP ", h.b[signed(points)]]
