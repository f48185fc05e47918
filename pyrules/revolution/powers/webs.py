"""Getting out of a Web, on either board: by a Parallel Conflict of STR with one free roll a round, or by a blade."""

from pyrules.dice import Choice
from pyrules.dice.any_dice import AnyDice
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.parallel import exchange, standing
from pyrules.revolution.conflict.ending import ENDINGS, Result
from pyrules.revolution.conflict.exits import QuickExit, quick_exits
from pyrules.revolution.conflict.moves import ended
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers.auras import Effect, keep
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.terms import Quantity
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import entrant

RULE = "revolution/web"


def struggle(stage: Stage, cast: str, bearer: str, this_round: int) -> None:
    draft, roller, user = stage.draft, stage.roller, stage.user(bearer)
    aura, board = user.aura, f"{cast}/{bearer}/web"
    web = aura.effect(cast)
    draft.require(web.struggled != this_round, f"{user.name} has had this round's Free Action", RULE)
    if (conflict := draft.find(Conflict, board)) is None:
        pulling = entrant(user, Characteristic.STR, Skill.AGILITY, user.roll(Skill.AGILITY, "Brawn"), "Brawn")
        filaments = Entrant(name="Web", pool=web.strength)
        terms = Terms(goal=f"{user.name} in a Web", basis=(Characteristic.STR,), owner=aura.id)
        conflict = start(draft, roller, board, Plan(terms=terms, players=(pulling,), opposition=(filaments,)))
    if not conflict.ending:
        conflict = exchange(draft, roller, conflict, Camp.PLAYER, {})
        stage.tell(f"{user.name} struggles: {standing(conflict)}")
    if any(each.camp is Camp.PLAYER for each in quick_exits(conflict, draft)):
        _offer_exit(stage, user, board)
    ending = draft.get(Conflict, board).ending
    free = ending is not None and ending.winner is Camp.PLAYER
    keep(draft, aura.without(lambda each: each is web) if free else aura.with_effect(web.but(struggled=this_round)))
    if ending:
        stage.tell(f"{user.name} " + ("breaks free" if free else "is held fast, until the Web is cut"))


def _offer_exit(stage: Stage, user: User, board: str) -> None:
    weapons = {name: f"Slip out, and leave the {name}" for name in stage.in_hand(user)}
    other = "a layer of armour" if weapons else "a weapon or a layer of armour"
    options = {"on": "Play on", **weapons, "exit": f"Slip out, and leave {other}"}
    answer = stage.roller.choose(Choice(user.name, "Take the Quick Exit?", options, "on", rule=RULE))
    if answer != "on":
        QuickExit(board, Camp.PLAYER).make(stage.draft, stage.roller)
    if answer in weapons:
        stage.disarm(user, answer)


def left_to_cut(web: Effect) -> int:
    """Its STR and its dice for spare Size Classes, which are also the Strike Rank that it takes, less any cuts."""
    whole = min((each.amount.points for each in web.active.changes if each.quantity is Quantity.STRIKE_RANK), default=0)
    return -whole - web.spent


def cut(stage: Stage, cast: str, bearer: str, cutter: str, damage: str) -> None:
    """One blow with a blade, which cannot miss."""
    draft, user = stage.draft, stage.user(bearer)
    web = user.aura.effect(cast)
    dealt = max(0, draft.roll(AnyDice(expr=damage), stage.roller, f"{cutter} cuts the Web").total)
    web = web.but(spent=web.spent + dealt)
    if (left := left_to_cut(web)) > 0:
        keep(draft, user.aura.with_effect(web))
        stage.tell(f"{cutter} cuts {dealt} from the Web on {user.name}, which has {left} left")
        return
    keep(draft, user.aura.without(lambda each: each.cast == cast))
    stage.tell(f"{cutter} cuts through the Web on {user.name}")
    if (conflict := draft.find(Conflict, f"{cast}/{bearer}/web")) and not conflict.ending:
        draft.put(ended(conflict, draft, ENDINGS[Result.UNDECIDED]))
