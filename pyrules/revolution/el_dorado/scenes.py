"""The nine scenes. The book leaves most skills and head counts to the Narrator, so those are only defaults."""

from pyrules.revolution.attributes import Characteristic
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.conflict.ending import Result
from pyrules.revolution.conflict.plan import Entrant
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.creatures.own import OwnCreature
from pyrules.revolution.el_dorado.expedition import MENDOZA, MORABE
from pyrules.revolution.el_dorado.opponents import COUNT, GUARDIAN, JOCKO, MALOZONGO, SERVANT, WARRIOR
from pyrules.revolution.el_dorado.presets import Battle, Deed, Scene, Squad, Trial, Turnout, Unready
from pyrules.revolution.gear.terms import Band
from pyrules.revolution.time_scale import TimeScale

STR, CON, DEX, INT, WIL, CHA = Characteristic

FED = "The Count has fed"
BEATEN, FOUND, NOTICED = "The pursuers are beaten", "The special find", "The search was noticed"
CANOE = "Canoe"
RIDER = "A rider"
_WINS = (Result.WON, Result.PARTLY_WON)
_LOSSES = (Result.PARTLY_LOST, Result.LOST)


def _force(name: str, pool: int = 10, rating: int = 50) -> Entrant:
    return Entrant(name=name, pool=pool, rating=rating)


def _someone(name: str, block: OwnCreature, basis: Characteristic, skill: Skill) -> Entrant:
    """Under another name, with a hidden pool, and rolling an unnamed skill with its Trait."""
    creature = block.creature
    return Entrant(name=name, pool=creature.characteristics[basis], rating=creature.score(skill), traits=1, hidden=True)


def _search(title: str, opposition: Entrant, *, improvised: bool = False) -> Trial:
    return Trial(
        title, INT, Skill.PERCEPTION, ("Vision",), opposition, turnout=Turnout.MAY_SPLIT, improvised=improvised
    )


RIVER_CHASE = Trial(
    "River chase",
    INT,
    Skill.COMMUNICATION,
    ("Command",),
    Entrant(character=MORABE.id, name="The pursuit", using=Skill.PERCEPTION, ticked=("Track",), hidden=True),
    leader=MENDOZA,
    outcomes={
        Result.WON: "No fight today. Those in armour may take a Consequence for fatigue.",
        Result.PARTLY_WON: "No fight now, but the pursuit goes on.",
        Result.PARTLY_LOST: "Canoe fight, at Close range.",
        Result.LOST: "Canoe fight, within reach.",
    },
    notes="When any Conflict ends, its Consequence for the party can be a lost soldier.",
)


def _canoe_fight(canoes: int, *, leader: bool) -> Battle:
    crews = (Squad(WARRIOR.id, 4, group=f"{CANOE} {n}", weapon="Blowgun", idle=2) for n in range(1, canoes + 1))
    return Battle(
        "Canoe fight",
        f"{canoes} canoes of 4, and " + ("Morabe with Shimmer 4" if leader else "4 Speedarts from Morabe"),
        (*crews, *[Squad(MORABE)] * leader),
        follows=(RIVER_CHASE.title,),
        after=_LOSSES,
        distance=Band.CLOSE,
        board=Result.LOST,
        disorder=True,
        unready=Unready.FIREARMS,
        speedarts=0 if leader else 4,
        notes=(
            "A canoe leaves once 2 of its crew are down. All leave if Morabe takes a Major Wound, or once 2 or 3 of"
            " the party are poisoned. Advanced Combat offers each retreat.\n"
            "The darts' poison has no printed figures. Curare stands in, and is deadly: tap a blowgun to change it."
        ),
    )


NIGHT_CAMP = Trial(
    "Night camp",
    INT,
    Skill.PERCEPTION,
    ("Hearing",),
    _force("The night", 12),
    TimeScale.NARRATIVE,
    outcomes={
        Result.PARTLY_WON: "Night fight, with the foe surprised.",
        Result.PARTLY_LOST: "Night fight, with the party surprised.",
        Result.LOST: "Night fight, with the party surprised.",
    },
    notes="A Night fight that starts before this ends freezes it.",
)
JUNGLE = Trial(
    "Jungle trek",
    CON,
    Skill.SURVIVAL,
    ("Jungle",),
    _force("The jungle", 16, 80),
    TimeScale.NARRATIVE,
    outcomes=dict.fromkeys(_WINS, "On to the bridge. The warriors attack on the way back.")
    | dict.fromkeys(_LOSSES, "Jungle fight. Allies join in if it goes badly."),
    skip=dict.fromkeys(_WINS, "The bridge"),
)
PARLEY = Trial(
    "Parley",
    CHA,
    Skill.COMMUNICATION,
    ("Language: Native",),
    _force("The other side", WARRIOR.creature.characteristics.willpower),
    turnout=Turnout.MAY_SPLIT,
    improvised=True,
)

_AMBUSH = {Result.PARTLY_WON: Camp.OPPOSITION, Result.PARTLY_LOST: Camp.PLAYER, Result.LOST: Camp.PLAYER}


def _ambush(title: str, follows: Trial, detail: str, foes: Squad) -> Battle:
    after = tuple(_AMBUSH) if follows is NIGHT_CAMP else _LOSSES
    return Battle(title, detail, (foes,), (follows.title,), after, surprise=_AMBUSH)


MISSION = _search("The mission", _force("The site"))._replace(
    outcomes={
        Result.WON: "Tick the three clues and the special find.",
        Result.PARTLY_WON: "Tick the clues that they find.",
        Result.LOST: "A clue can be their Positive Consequence.",
    },
    notes="Any Consequence for the party: hide it, and tick “The search was noticed”.",
)
EXAMINATION = _search("Examination", _force("The evidence"), improvised=True)._replace(
    outcomes={Result.WON: "They notice both signs on the body.", Result.PARTLY_WON: "They notice the first sign only."}
)
CONVERSATION = Trial(
    "Conversation",
    INT,
    Skill.COMMUNICATION,
    ("Insight",),
    _someone("The host", COUNT, INT, Skill.COMMUNICATION),
    turnout=Turnout.MAY_SPLIT,
    notes="The book prints no INT for the host. Edit the pool if 14 does not suit.",
)
_TACTICS = (
    Trial("Barricade", STR, Skill.CRAFT, (), _force("The night"), improvised=True),
    Trial("Digging", STR, Skill.AGILITY, ("Brawn",), _force("The ground"), improvised=True),
    Trial("Departure", DEX, Skill.STEALTH, ("Sneak",), _force("The way out"), improvised=True),
)
_THE_COUNT = (
    "The Count starts on 20 Life Points, or 25 once he has fed, unless he brings his own from an earlier fight.\n"
    "A holy symbol is under More… on its bearer's turn. The special find gives it a Bonus.\n"
    "When he is about to fall he changes shape, and cannot be hit. Advanced Combat offers that on his turn."
)


def _house_fight(detail: str, *foes: Squad, notes: str = "") -> Battle:
    return Battle("Fight at the house", detail, foes, tuple(each.title for each in _TACTICS), notes=notes)


_SERVANTS, _JOCKO = Squad(SERVANT.id, 4, group="Servants"), Squad(JOCKO.id, weapon="Pistol")
ALLIES = (Squad(COUNT.id, name=RIDER), Squad(SERVANT.id, 3, "Follower", "Followers"))

BRIDGE = Trial(
    "The bridge",
    DEX,
    Skill.AGILITY,
    ("Balance",),
    _force("The crossing", 15),
    hidden_goal="Be ready for what is on the far side",
    outcomes={
        Result.WON: "Plateau fight, at range.",
        Result.PARTLY_WON: "Plateau fight, unready. Their own Quick Exit is a bad result here.",
        Result.PARTLY_LOST: "Plateau fight, unready.",
        Result.LOST: "Plateau fight, unready.",
    },
)
_PLATEAU_FIGHT = Battle(
    "Plateau fight",
    "Malozongo, in close combat",
    (Squad(MALOZONGO.id),),
    notes="If it is wounded at range it leaves. It brings its wounds to the next one.",
)

TEMPLE_STEPS = _search(
    "The temple steps", _someone("The place", GUARDIAN, INT, Skill.STEALTH), improvised=True
)._replace(
    outcomes=dict.fromkeys(_WINS, "They are forewarned.") | dict.fromkeys(_LOSSES, "The guardian ambushes them."),
    notes="Magical senses, such as Soul Sight, make this search needless.",
)
TEMPLE = Trial(
    "The temple",
    WIL,
    Skill.CONCENTRATION,
    ("Willpower",),
    _someone("The guardian", GUARDIAN, WIL, Skill.CONCENTRATION).but(drains=True),
    turnout=Turnout.A_POOL_EACH,
    unavoidable=True,
    notes=(
        "Weapons do nothing. Whoever it is attacking needs at least a Quick Exit to leave.\n"
        "On an Advantage it gains the points that it takes. The book sets no cap."
    ),
)

SCENES = (
    Scene("River chase", (RIVER_CHASE,)),
    Scene(
        "Canoe fight",
        tuple(_canoe_fight(canoes, leader=leader) for leader in (True, False) for canoes in (2, 3)),
        (BEATEN,),
    ),
    Scene(
        "Night camp",
        (
            NIGHT_CAMP,
            Deed.HEALING,
            _ambush("Night fight", NIGHT_CAMP, "6 warriors", Squad(WARRIOR.id, 6, group="Warriors"))._replace(
                repelled_by=RIVER_CHASE.title
            ),
            _ambush("Night fight", NIGHT_CAMP, "A jaguar", Squad("tiger", name="Jaguar"))._replace(lone=True),
            _ambush("Night fight", NIGHT_CAMP, "A cayman", Squad("crocodile", name="Cayman"))._replace(lone=True),
        ),
        (BEATEN,),
    ),
    Scene(
        "Waterfall and jungle",
        (
            JUNGLE,
            Deed.TO_THE_MISSION,
            _ambush("Jungle fight", JUNGLE, "8 warriors", Squad(WARRIOR.id, 8, group="Warriors")),
            _ambush("Jungle fight", JUNGLE, "2 jaguars", Squad("tiger", 2, "Jaguar", "Jaguars")),
            Deed.ALLIES,
            Deed.WOUND,
            PARLEY,
        ),
        (BEATEN,),
    ),
    Scene(
        "The mission",
        (MISSION, Deed.SUNSET, EXAMINATION),
        (*(f"Mission clue {n}" for n in (1, 2, 3)), FOUND, NOTICED, FED),
    ),
    Scene(
        "The house",
        (
            CONVERSATION,
            *_TACTICS,
            Deed.SPELLS,
            _house_fight("The Count, Jocko and 4 servants", Squad(COUNT.id), _JOCKO, _SERVANTS, notes=_THE_COUNT),
            _house_fight("4 servants", _SERVANTS)._replace(lone=True),
            _house_fight("Jocko, with Protection 9", _JOCKO),
        ),
        (*(f"House clue {n}" for n in (1, 2, 3)), FOUND, NOTICED, FED),
    ),
    Scene(
        "The bridge",
        (
            BRIDGE,
            _PLATEAU_FIGHT._replace(
                detail="Malozongo, at range",
                foes=(Squad(MALOZONGO.id, idle=1),),
                after=(Result.WON,),
                distance=Band.SHORT,
                follows=(BRIDGE.title,),
            ),
            _PLATEAU_FIGHT._replace(
                detail="Malozongo, with the party unready",
                follows=(BRIDGE.title,),
                after=(Result.PARTLY_WON, *_LOSSES),
                disorder=True,
                unready=Unready.FIREARMS_AND_PIKES,
            ),
            _PLATEAU_FIGHT._replace(after=(Result.WON,), rematch=True),
        ),
    ),
    Scene("The temple", (TEMPLE_STEPS, TEMPLE)),
    Scene(
        "The return",
        (
            Trial("Packing", INT, Skill.KNOWLEDGE, ("Evaluate",), _force("The load"), improvised=True),
            Battle("Fight on the way back", "20 warriors", (Squad(WARRIOR.id, 20, group="Warriors"),)),
            Deed.ALLIES,
            Deed.WOUND,
            Battle("Fight on the way back", "The Count", (Squad(COUNT.id),), notes=_THE_COUNT),
            Deed.DOWNTIME,
        ),
        (BEATEN, FOUND, FED),
    ),
)
