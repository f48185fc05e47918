"""Boards whose every hidden thing has a telltale name or number, and a Narrator who taps them at random."""

import json
import re
from urllib.parse import unquote

from pyrules.campaign import history
from pyrules.campaign.bundles import bundle
from pyrules.links import Link
from pyrules.revolution.basic_combat import start as basic
from pyrules.revolution.basic_combat.state import Deployment
from pyrules.revolution.combat import roster
from pyrules.revolution.combat.recruits import Recruit
from pyrules.revolution.combat.state import Combat
from pyrules.revolution.conflict.plan import Entrant, Plan, Terms
from pyrules.revolution.conflict.start import Start
from pyrules.revolution.conflict.state import Conflict
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.creatures.catalogue import stock
from pyrules.revolution.powers.catalogue import usable
from pyrules.revolution.powers.fighting import CastInFight
from pyrules.revolution.powers.learning import Keep
from pyrules.revolution.powers.readying import at_hand, first_order
from pyrules.revolution.powers.repertoire import Known
from pyrules.revolution.powers.skirmishing import CastInSkirmish
from pyrules.revolution.powers.supporting import CastInConflict
from pyrules.revolution.powers.terms import System
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.using import Cast
from pyrules_web.boards.playing import Playing
from pyrules_web.keeping.kinds import opened
from pyrules_web.keeping.looking import PlayerView
from pyrules_web.registry import BOARDS
from tests.phone import Parsed, Phone
from tests.revolution.powers.circle import MAGICIAN, person
from tests.web.test_secrets import SECRET, played

LURKER = "Plugh"
SKILL = 173
OURS = ("heal", "neutralise-power", "web", "haste", "dominate-species")
THEIRS = ("protection", "illusion", "disruption", "palsy", "resist-power", "invisibility", "damage-boosting")
# These would share the secrets, or leave the board.
AVOIDED = re.compile("Share|My dice|All boards|Delete|Remove|Rule$|Hidden|Hide|Send|Undo|Redo|Odds|Working")


def make(phone, *moves):
    for move in moves:
        Playing(phone.app, move).run()
        assert not phone.app.notice, phone.app.notice
    return phone


def table(ours=OURS, theirs=THEIRS):
    """Merlin, and a witch whose real name, notes, Consequence, Dodge and powers are secret."""
    phone = Phone()
    witch = person("witch", f"INT 30, Agility {SKILL}, {MAGICIAN}", npc=True, notes=SECRET)
    phone.app.keep(person("Merlin", f"INT 30, {MAGICIAN}"), person("Arthur"), witch.but(name=f"{SECRET} herself"))
    phone.app.keep(Consequence(id="plot", text=f"{SECRET} plot", positive=False, secret=True, signs=2))
    for who, powers in (("Merlin", ours), ("witch", theirs)):
        for power in powers:
            known = Known(name=usable(power, System.ARCANE).named(""), system=System.ARCANE, power=power)
            make(phone, Keep(who, known))
    return phone


SIDES = (
    Recruit(source="Merlin", camp="player"),
    Recruit(source="Arthur", camp="player"),
    Recruit(source="witch", name="Crone"),
)


def advanced_combat(phone):
    make(phone, roster.Start("board", "Ambush"), roster.Join("board", (*SIDES, Recruit(source=stock("orc")))))
    phone.app.keep(opened(phone.app.campaign, "board").but(notes=SECRET))
    return phone.open("#/board?id=board")


def basic_combat(phone):
    lurker = Recruit(source=stock("orc"), name=LURKER)
    make(phone, basic.Start("board", "Ambush", Deployment(gap="melee"), (*SIDES, lurker)))
    fight = opened(phone.app.campaign, "board")
    phone.app.keep(fight.with_fighters(fight.fighters[-1].but(hidden=True)))
    return phone.open("#/board?id=board")


def conflict(phone):
    terms = Terms(goal="Parley", hidden_goal=SECRET, notes=SECRET)
    players = Entrant(character="Merlin", pool=60), Entrant(character="Arthur")
    plan = Plan(terms=terms, players=players, opposition=(Entrant(character="witch", name="Crone", pool=60),))
    return make(phone, Start("board", plan)).open("#/board?id=board")


def seen_by_players(phone, board="board"):
    """What the view draws, and all that its link holds."""
    campaign = phone.app.campaign
    records = bundle(campaign, opened(campaign, board), opened, for_players=True)
    drawn = Parsed(PlayerView(phone.app, Link("players", {"id": board})).view().main).text
    held = (json.dumps(each.model_dump(mode="json"), ensure_ascii=False) for each in records)
    return unquote("\n".join((drawn, *held)))


def casting(phone, who, source, *on, **changes):
    """The move by which a character uses a power on this board."""
    campaign, user = phone.app.campaign, User.of(phone.app.campaign, who)
    board = opened(campaign, "board")
    order = first_order(user, source, in_combat=not isinstance(board, Conflict)).but(**changes)
    cast = Cast(phone.app.new_id(), who, source.key, order, on)
    if isinstance(board, Combat):
        return CastInFight("board", next((e for e in board.roster if opened(campaign, e).sheet == who), ""), cast)
    move, members = (
        (CastInConflict, board.participants) if isinstance(board, Conflict) else (CastInSkirmish, board.fighters)
    )
    return move("board", next((each.key for each in members if each.character == who), ""), cast)


def answered(phone):
    while phone.app.sheets:
        played(phone, 1)
    return phone


def begun(phone):
    return answered(phone.tap("Begin round")) if any("Begin round" in each.name for each in phone.targets) else phone


def _cast(phone, random):
    """Out of turn if need be, as by Do it anyway, since taps at random seldom get as far as a casting."""
    campaign = phone.app.campaign
    if begun(phone).app.campaign is not campaign:
        return
    who, on = random.choice(["witch", "witch", "Merlin"]), random.choice(["witch", "Merlin", "Arthur", ""])
    if sources := at_hand(User.of(phone.app.campaign, who)):
        move = casting(phone, who, random.choice(sources), *[on] * bool(on))
        phone.app.attempt(Playing(phone.app, move, override=True).run)


def _kept(campaign):
    played = (item for item in campaign.saved.items() if item[1].kind not in ("history", "step", "preferences", "tray"))
    return {record_id: saved.body for record_id, saved in played}


def _tap(phone, random):
    buttons = [each for each in phone.targets if "data-tap" in each.attributes and not AVOIDED.search(each.name)]
    main = [each for each in buttons if "primary" in each.attributes.get("class", "")]
    magic = [each for each in buttons if re.search("[Pp]ower|casts", each.name + each.attributes["data-tap"])]
    phone.press(random.choice(random.choice([main, main, magic, buttons, buttons]) or buttons))


def moves(phone, random, taps):
    """Taps at random, and after each move gives the ids of the boards. Undo must restore the records."""
    home = phone.address
    for _ in range(taps):
        before = phone.app.campaign
        casts = not phone.app.sheets and before.has("witch") and random.random() < 0.25
        (_cast if casts else _tap)(phone, random)
        after = phone.app.campaign
        if (step := history.to_undo(after)) and step != history.to_undo(before):
            assert _kept(history.undo(after).campaign) == _kept(before), f"Undo does not restore {step.title}"
            yield after.ids(*BOARDS)
        if "#/board?" not in phone.address or random.random() < 0.1:
            phone.open(home)
    for board in phone.app.campaign.ids(*BOARDS):
        assert "Share…" in phone.restarted(str(Link("board", {"id": board}))).text
