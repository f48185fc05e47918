"""Breaking out of a Web, on either board: a Parallel Conflict of STR, with one free roll a round."""

from pyrules.dice import Choice
from pyrules.errors import Refused
from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.parallel import exchange, standing
from pyrules.revolution.conflict.exits import QuickExit, quick_exits
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.powers.auras import keep
from pyrules.revolution.powers.stage import Stage
from pyrules.revolution.powers.workings import entrant

RULE = "revolution/web"


def struggle(stage: Stage, cast: str, bearer: str, this_round: int) -> None:
    draft, roller, user = stage.draft, stage.roller, stage.user(bearer)
    aura, board = user.aura, f"{cast}/{bearer}/web"
    if (web := next((each for each in aura.effects if each.cast == cast), None)) is None:
        raise Refused(f"{user.name} is already free")
    draft.require(web.struggled != this_round, f"{user.name} has had this round's Free Action", RULE)
    if (conflict := draft.find(Conflict, board)) is None:
        pulling = entrant(user, Characteristic.STR, Skill.AGILITY, user.roll(Skill.AGILITY, "Brawn"), "Brawn")
        filaments = Entrant(name="Web", pool=int(web.note.split()[-1]))
        terms = Terms(goal=f"{user.name} in a Web", basis=(Characteristic.STR,), owner=aura.id)
        conflict = start(draft, roller, board, Plan(terms=terms, players=(pulling,), opposition=(filaments,)))
    if not conflict.ending:
        conflict = exchange(draft, roller, conflict, Camp.PLAYER, {})
        stage.tell(f"{user.name} struggles: {standing(conflict)}")
    if any(each.camp is Camp.PLAYER for each in quick_exits(conflict, draft)):
        options = {"on": "Play on", "exit": "Slip out, and leave a weapon or a layer of armour"}
        if roller.choose(Choice(user.name, "Take the Quick Exit?", options, "on", rule=RULE)) == "exit":
            QuickExit(board, Camp.PLAYER).make(draft, roller)
    ending = draft.get(Conflict, board).ending
    free = ending is not None and ending.winner is Camp.PLAYER
    effects = [each.but(struggled=this_round) if each is web else each for each in aura.effects]
    keep(draft, aura.without(lambda each: each is web) if free else aura.but(effects=effects))
    if ending:
        stage.tell(f"{user.name} " + ("breaks free" if free else "is held fast, until the Web is cut"))
