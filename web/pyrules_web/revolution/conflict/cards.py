"""The cards of the Conflict board."""

from htpy import Node

from pyrules.campaign import Campaign
from pyrules.links import Link
from pyrules.revolution.characters.options import BY_THE_BOOK, CharacterOptions
from pyrules.revolution.conflict.ending import Ending, Finish, Result
from pyrules.revolution.conflict.exits import Opening
from pyrules.revolution.conflict.options import ConflictOptions
from pyrules.revolution.conflict.outcome import consequences_due
from pyrules.revolution.conflict.plan import Violence
from pyrules.revolution.conflict.reckoning import ConflictOdds
from pyrules.revolution.conflict.setup import Setup
from pyrules.revolution.conflict.sides import Camp, Participant, Pool
from pyrules.revolution.conflict.state import Conflict, Frozen
from pyrules.revolution.conflict.transition import fight_follows, surprised
from pyrules.wording import dotted, percent
from pyrules_web.revolution.notes import narrators_notes
from pyrules_web.ui import dice
from pyrules_web.ui import elements as h
from pyrules_web.ui.cards import tags
from pyrules_web.ui.html import cached, chip, chips, link_chip, tap, term

MANY_POOLS = 3

RESULTS = {
    Result.WON: "If the players win",
    Result.PARTLY_WON: "On the players' Quick Exit",
    Result.UNDECIDED: "With no result",
    Result.PARTLY_LOST: "On the opposition's Quick Exit",
    Result.LOST: "If the players lose",
}
_WHO_DECIDES = {
    Finish.VICTORY: "If the table disagrees, the loser says what defeat means. It must be of use to the winner.",
    Finish.QUICK_EXIT: "A lesser result, but still a win.",
    Finish.TERMS: "The side that gave way names a lesser result.",
    Finish.WITHDRAWAL: "The winning side says what it gets.",
    Finish.NO_RESULT: "None, and no Consequences.",
}


def board_link(board_id: str) -> Link:
    return Link("board", {"id": board_id})


def rolls(who: Participant, options: CharacterOptions = BY_THE_BOOK) -> str:
    """What someone rolls, as the book writes it: Ride [Horse] 89%."""
    if who.unable:
        return "nothing"
    named = [who.using.title() if who.using else "", f"[{', '.join(who.ticked)}]" if who.ticked else ""]
    return " ".join([*filter(None, named), f"{who.contestant(options).score}%"])


def pools(conflict: Conflict) -> Node:
    in_play = {pool.key for camp in Camp for pool in conflict.pools_in_play(camp)}
    by_camp = sorted(conflict.pools, key=lambda pool: pool.camp is Camp.OPPOSITION)
    drawn = [_pool(pool, out=pool.key not in in_play, editable=not conflict.ending) for pool in by_camp]
    return h.div(".pools.many" if len(drawn) > MANY_POOLS else ".pools")[drawn]


@cached
def _pool(pool: Pool, *, out: bool, editable: bool) -> Node:
    points: Node = [h.b["?"]] if pool.unknown else [h.b[pool.points], f" / {pool.size}"]
    labels = ["Hidden"] * pool.hidden + ["Decisive"] * pool.decisive + ["Out"] * (out and editable)
    return h.button(
        f"#{pool.key}.card.pool.{pool.camp}{'.out' * out}",
        tap("pool", pool.key),
        disabled=not editable,
    )[
        h.span(".row")[h.b[pool.name], h.span(".points")[points]],
        h.progress(value=pool.points, max=pool.size, aria_hidden="true"),
        tags(*labels),
    ]


def quick_exit(conflict: Conflict, opening: Opening, playing_on: Setup | str, taken: ConflictOdds | None) -> Node:
    """In place of the question of `playing_on` comes the reason, if there is none."""
    leaving = ", ".join(conflict[key].name for key in opening.leaving)
    gives = f"It takes {leaving} out, and the rest play on." if leaving else "Take a partial win, or play on."
    then = f" The players then win {percent(taken.attacker)} of the time." if taken else ""
    return h.section(".card.prompt")[
        h.h2[f"{conflict.side_name(opening.camp)} can take a ", term("Quick Exit", "revolution/quick-exit")],
        h.p(".dim")[f"{opening.ahead} is at least twice {opening.behind}. {gives}{then}"],
        chips(
            h.button(".chip.on", tap("quick_exit", opening.camp.value, *opening.leaving))[
                f"Take {leaving} out" if leaving else "Take it"
            ],
        ),
        h.p(".dim")[f"{playing_on}."] if isinstance(playing_on, str) else _playing_on(playing_on),
    ]


def _playing_on(setup: Setup) -> Node:
    return [h.p(".dim")[f"Playing on to the end{', one pair at a time' * setup.in_pairs}:"], dice.odds(setup)]


def frozen(conflict: Conflict, waiting: Frozen, campaign: Campaign) -> Node:
    over = waiting.ending and waiting.ending.words(*map(conflict.side_name, Camp))
    return h.section(".card.prompt.now")[
        h.h2[term("Frozen", "revolution/secondary-conflicts"), f" for {waiting.name}"],
        h.p(".dim")[f"It is over: {over}." if over else "Resume when it is over. Its loser loses points here."],
        waiting.board in campaign.saved and chips(link_chip("Open it", str(board_link(waiting.board)))),
    ]


def who_decides(ending: Ending, campaign: Campaign) -> str:
    if ending.led_to_combat:
        return "The winner gets what they wanted."
    if ending.winner and ConflictOptions.of(campaign).narrator_describes:
        return "The Narrator says what it means."
    return _WHO_DECIDES[ending.finish]


def outcome(conflict: Conflict, ending: Ending, campaign: Campaign) -> Node:
    means = conflict.terms.outcomes.get(ending.result)
    due = [
        chip(f"Consequence for {pool.name}", "afflict", pool.key) for pool, *_ in consequences_due(conflict, campaign)
    ]
    return h.section("#outcome.card.result.now")[
        h.p(".verdict")[conflict.status],
        h.p[term("Effect", "revolution/conflict-outcome"), f": {ending.effect or who_decides(ending, campaign)}"],
        means and h.p(".dim")[f"Narrator's note: {means}"],
        _violence(conflict, ending, campaign),
        chips(
            chip("Change the Effect" if ending.effect else "Note the Effect", "effect"),
            due,
            not ending.led_to_combat and fight_follows(conflict) and chip("To combat…", "fight"),
        ),
    ]


def _violence(conflict: Conflict, ending: Ending, campaign: Campaign) -> Node:
    rule = "revolution/transition-to-combat-time"
    if not (ending.led_to_combat or fight_follows(conflict)):
        return conflict.terms.violence is not Violence.NONE and h.p[term("No fight", rule), " follows."]
    caught = surprised(conflict, campaign)
    surprise = caught and (
        f" {conflict.side_name(caught)} is surprised: a Penalty on each one's first roll in Basic Combat,"
        " or 5 Strike Rank less in the first round of Advanced Combat."
    )
    return h.p[term("A fight", rule), " follows.", surprise]


def notes(conflict: Conflict) -> Node:
    terms = conflict.terms
    outcomes = () if conflict.ending else tuple((RESULTS[result], text) for result, text in terms.outcomes.items())
    return narrators_notes(terms.notes, ("Hidden goal", terms.hidden_goal), *outcomes)


def heading(conflict: Conflict, campaign: Campaign) -> Node:
    parent = campaign.find(Conflict, conflict.terms.parent)
    return _heading(dotted(conflict.scale.label, parent and f"Secondary to {parent.name}"))


@cached
def _heading(words: str) -> Node:
    return h.p(".dim")[words]
