"""The chapter's examples, with the book's dice. Where it prints only a loss, the d100s are ours."""

from pyrules.revolution.attributes import Characteristic, Characteristics
from pyrules.revolution.characters.character import Character
from pyrules.revolution.conflict.edits import Grant, RollLoss
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.exchange import Use
from pyrules.revolution.conflict.exits import Decree, Opening, QuickExit
from pyrules.revolution.conflict.plan import Entrant, against_consequence
from pyrules.revolution.conflict.rounds import NextRound, Shoot
from pyrules.revolution.conflict.secondary import Resume
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.conflict.start import Join
from pyrules.revolution.conflict.transition import FightElsewhere, fight_follows
from pyrules.revolution.consequences import Consequence
from pyrules.revolution.time_scale import Marker, TimeScale, current_scale
from tests.revolution.conflict.table import BOARD, LOSES, WINS, WINS_BIG, Table, plan, typed


def test_robyn_chases_the_sheriff():
    robyn, sheriff = typed("Robyn", 59, 18, traits=1, ticked=["Horse"]), typed("Sheriff", 44, 14, traits=1)
    table = Table(Marker(scale="combat"), firing_outside_combat=True)
    table.start(plan([robyn], [sheriff], {"violence": "player"}, scale="adventure"))
    assert current_scale(table.campaign) is TimeScale.ADVENTURE
    assert table.roll("Robyn", "Sheriff", 95, 18, kind=Shoot).score == (18, 14)
    assert table.play(RollLoss(BOARD, "pool-1", 1), 6).score == (12, 14)

    assert table.roll("Robyn", "Sheriff", 94, 18, 3).score == (9, 14)
    assert table.rolled_against == (89, 74)

    table.support("Robyn", "Forest").change("Sheriff", rating=30).change("Robyn", rating=29)
    assert table.roll("Sheriff", "Robyn", 38, 17, 4).score == (5, 14)
    assert (table.rolled_against, table.conflict.round.number) == ((60, 59), 2)

    table.change("Sheriff", rating=44).change("Robyn", rating=59)
    assert table.roll("Robyn", "Sheriff", 65, 74, 5, bonuses=["Forest"]).score == (5, 9)
    assert table.rolled_against == (119, 74)

    assert table.roll("Robyn", "Sheriff", 57, 43, 5).score == (0, 9)
    assert (table.conflict.status, table.conflict.round.number) == ("Sheriff wins", 4)
    assert not fight_follows(table.conflict)
    assert table.afflict("Sheriff", "He ran like a coward").consequences == ["He ran like a coward +"]


def test_the_sheriffs_cowardice_turns_the_guards_advantage_into_a_failure():
    coward = Consequence(id="coward", text="He ran like a coward", positive=True)
    table = Table(coward, late_consequences=True, consequence_penalties=True)
    table.start(plan([typed("Robyn", 30, traits=1)], [typed("Guards", 20, traits=1)]))
    table.roll("Guards", "Robyn", 50, 15, "coward as a Penalty", 2)
    assert (table.rolled_against, table.score, table.consequences) == ((20, 60), (10, 8), [])


def test_artaxerxes_routs_the_philistines_and_both_consequences_bear_on_the_pursuit():
    table = Table().start(plan([typed("Artaxerxes")], [typed("Philistines", pool=9)]))
    table.roll("Artaxerxes", "Philistines", *LOSES, 3).roll("Artaxerxes", "Philistines", *WINS_BIG, 4, 5)
    table.afflict("Artaxerxes", "Troops Weary").afflict("Philistines", "Philistines Routed")
    assert table.consequences == ["Philistines Routed +", "Troops Weary −"]

    both = [Use(each.id) for each in table.campaign.all(Consequence)]
    table.start(plan([typed("Artaxerxes")], [typed("Philistines")]), board="pursuit")
    table.roll("Artaxerxes", "Philistines", *WINS, 1, spend=both)
    assert (table.rolled_against, table.consequences) == ((80, 80), [])


def test_vorgin_sneaks_into_the_camp():
    party = [typed("Vorgin", 42, 12, traits=1, ticked=["Sneak"]), typed("Fuyoba"), typed("Rathas")]
    table = Table().start(plan(party, [typed("Guards")]))
    table.support("Fuyoba", "Camouflage").roll("Vorgin", "Guards", 67, 23, 3, bonuses=["Camouflage"])
    assert (table.rolled_against, table.score) == ((102, 50), (12, 7))
    table.support("Rathas", "Night Vision Goggles").roll("Vorgin", "Guards", *WINS, 2, bonuses=["Night Vision Goggles"])
    assert table.score == (12, 5)

    table.play(Join(BOARD, Camp.OPPOSITION, Entrant(name="Desert"), "pool-2")).change("Vorgin", rating=38)
    # The book rolls "6". An Advantage on the higher roll is worth 2d6, so that must be the total of two dice.
    table.roll("Desert", "Vorgin", 27, 54, 2, 4)
    assert (table.rolled_against, table.conflict.ending.result) == ((50, 68), Result.WON)


def test_moll_flanders_leaves_with_the_purse_at_half_her_points():
    table = Table().start(plan([typed("Moll", pool=14)], [typed("Victim", pool=11)]))
    assert table.roll("Moll", "Victim", *WINS, 3).exits == []
    table.roll("Moll", "Victim", *WINS, 1).play(QuickExit(BOARD, Camp.PLAYER))
    assert (table.conflict.ending.result, table.due) == (Result.PARTLY_WON, {})


def test_a_healer_swaps_a_head_wound_for_depleted_supplies():
    wound = Consequence(id="wound", text="Major head wound", positive=False)
    table = Table(wound).start(against_consequence(wound, 1).but(players=[typed("Healer")]))
    table.roll("Healer", wound.text, *LOSES, 2).roll("Healer", wound.text, *WINS_BIG, 5, 5)
    assert table.afflict("Healer", "Medical supplies depleted").consequences == ["Medical supplies depleted −"]


def test_boarders_who_were_losing_the_chase_fight_at_a_disadvantage():
    table = Table(temporary_consequences=True)
    table.start(plan([typed("Rathas", pool=14)], [typed("Pursuers", pool=12)], scale="adventure"))
    assert table.roll("Rathas", "Pursuers", 90, 40, 3, 4).score == (7, 12)
    # The book takes 5 Strike Rank off in Basic Combat, which is Advanced Combat's rule. Both count as surprise.
    table.play(FightElsewhere(BOARD), "player")
    assert table.story.lines[-2:] == ["Combat Time", "Rathas is surprised"]
    table.play(Resume(BOARD), "won", 4, 5)
    assert (table.score, current_scale(table.campaign)) == ((7, 3), TimeScale.ADVENTURE)


def test_the_heroes_talk_their_way_through_the_air_galley():
    party = [typed("Fuyoba", pool=13), typed("Vorgin"), typed("Rathas")]
    table = Table().start(plan(party, [typed("Galley", pool=15)]))
    table.support("Rathas", "Guards' armour").roll("Fuyoba", "Galley", *WINS, 3, bonuses=["Guards' armour"])
    assert table.score == (13, 12)
    assert table.roll("Fuyoba", "Galley", *WINS, 3).score == (13, 9)
    assert table.roll("Vorgin", "Galley", *WINS, 4).exits == [Opening(Camp.PLAYER, 13, 5)]
    assert table.conflict.round.number == 3
    table.play(NextRound(BOARD)).play(NextRound(BOARD)).support("Rathas", "Walking out calmly")
    table.roll("Galley", "Fuyoba", *LOSES, 5, bonuses=["Walking out calmly"])
    assert (table.rolled_against, table.conflict.status) == ((50, 80), "The party wins")


def test_the_blinding_flash_opens_a_quick_exit_from_a_negotiation():
    table = Table().start(plan([typed("Fuyoba", pool=13), typed("Rathas")], [typed("Captain", pool=16)]))
    assert table.roll("Fuyoba", "Captain", *WINS, 2).score == (13, 14)
    assert table.change("Captain", unable=True).roll("Rathas", "Captain", 41, 3, 5).score == (13, 6)
    assert table.play(QuickExit(BOARD, Camp.PLAYER)).conflict.status == "The party wins by a Quick Exit"


def test_the_turks_bargain_with_the_smugglers_chief():
    ayu = Character(id="ayu", name="Ayu-Kulak", characteristics=Characteristics(charisma=9, willpower=12))
    bey = Consequence(id="bey", text="Bey", positive=True)
    party = [
        Entrant(character="ayu", rating=38, traits=1),
        typed("Arslan", 26, traits=1),
        *map(typed, ("Kenjeke", "Ulap", "Geche-Yüz", "Jebe-Tsenkher")),
    ]
    basis = {"basis": (Characteristic.CHA, Characteristic.WIL)}
    table = Table(ayu, bey, late_consequences=True).start(plan(party, [typed("Chief", 35, 14, traits=1)], basis))
    assert table.score == (11, 14)

    table.support("Arslan", "Fast Shooting").roll("Ayu-Kulak", "Chief", 19, 80, 3, bonuses=["Fast Shooting"])
    assert (table.rolled_against, table.score) == ((98, 65), (11, 11))
    table.roll("Chief", "Arslan", 19, 66, "bey as a Bonus", 3)
    assert (table.rolled_against, table.score, table.conflict.round.number) == ((65, 86), (11, 8), 1)

    assert table.roll("Ayu-Kulak", "Chief", 34, 57, 4).score == (7, 8)

    table.support("Ulap", "Confusion")
    table.start(plan([typed("Geche-Yüz")], [typed("Boxer")], {"parent": BOARD}, scale="combat"), board="bout")
    table.play(Decree("bout"), "won").board = BOARD
    assert table.conflict.frozen.ending.result is Result.WON
    assert table.play(Resume(BOARD), "won", 2, 4).exits == [Opening(Camp.PLAYER, 7, 2)]
    assert table.conflict.round.number == 3

    table.support("Kenjeke", "High Noblewoman").play(Grant(BOARD, Camp.PLAYER, "Rudeness", penalty=True))
    table.roll("Ayu-Kulak", "Chief", 90, 84, 3, 4, bonuses=["Confusion", "High Noblewoman", "Rudeness"])
    assert (table.rolled_against, table.conflict.round.number) == ((98, 65), 4)
    # The book lets the Chief finish at −5. A pool stops at 0, which is as beaten.
    assert table.story.lines[-2:] == ["Round 4 · Chief loses 7 · 2 → 0", "The party wins"]
    assert table.afflict("Chief", "Guide through the Gobi Desert").consequences == ["Guide through the Gobi Desert (+)"]
