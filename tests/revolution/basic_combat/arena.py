"""A Basic Combat played by name, with chosen dice."""

from pyrules.revolution.attributes import Characteristics
from pyrules.revolution.basic_combat.actions import Intent
from pyrules.revolution.basic_combat.attack import Attack
from pyrules.revolution.basic_combat.edits import Change
from pyrules.revolution.basic_combat.enlisting import extra
from pyrules.revolution.basic_combat.matchup import Tactics
from pyrules.revolution.basic_combat.options import BasicCombatOptions
from pyrules.revolution.basic_combat.order import due, strike_rank
from pyrules.revolution.basic_combat.start import Join, Start
from pyrules.revolution.basic_combat.state import Deployment, Fight, Gap
from pyrules.revolution.basic_combat.turns import Act, BeginRound, Declare, Pass
from pyrules.revolution.basic_combat.weapons import Delivery, Weapon
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.notation import described
from pyrules.revolution.conflict.sides import Camp
from pyrules.revolution.gear.kit import Kit
from tests.revolution.conflict.table import Table

FIGHT = "fight"
BOW = Weapon(name="Bow", delivery=Delivery.RANGED, trained=False)


def hero(name="Ilse", points=14, **more):
    """Rolls 50% at everything, and does 1d6."""
    return extra(name, 50).but(**{"camp": Camp.PLAYER, "points": points, "pool": points} | more)


def foe(name="Orc", points=12, **more):
    return hero(name, points, camp=Camp.OPPOSITION, **more)


def character(line="", name="Wren", **more):
    return described(Character(id=name.lower(), name=name, characteristics=Characteristics(), **more), line)


def kit(owner, *possessions):
    packed = Kit(id=f"{owner.id}/kit", character=owner.id)
    for possession in possessions:
        packed = packed.adding(*possession)
    return packed


class Arena(Table):
    def open(self, *fighters, gap=Gap.MELEE, surprised=None, recruits=(), **options):
        self.campaign = self.campaign.keeping([BasicCombatOptions(**options)]).campaign
        self.play(Start(FIGHT, "Fight", Deployment(gap=gap, surprised=surprised), tuple(recruits)))
        return self.play(Join(FIGHT, extras=fighters))

    @property
    def fight(self):
        return self.campaign.get(Fight, FIGHT)

    def __getitem__(self, name):
        return next(each for each in self.fight.fighters if each.name == name)

    @property
    def points(self):
        return {each.name: each.points for each in self.fight.fighters}

    @property
    def due(self):
        return [each.name for each in due(self.fight, BasicCombatOptions.of(self.campaign))]

    @property
    def rolled_against(self):
        request = self.story.rolls[0].request
        return request.attacker.score, None if request.defender.unable else request.defender.score

    def rank(self, name):
        return strike_rank(self[name], BasicCombatOptions.of(self.campaign))

    def change(self, name, **changes):
        return self.play(Change(FIGHT, self[name].but(**changes)))

    def declare(self, name, *actions, target=None, override=False, **more):
        intent = Intent(actions=actions, target=self[target].key if target else "", **more)
        return self.play(Declare(FIGHT, self[name].key, intent), override=override)

    def begin(self):
        return self.play(BeginRound(FIGHT))

    def act(self, name, *answers):
        return self.play(Act(FIGHT, self[name].key), *answers)

    def passes(self, *names):
        for name in names:
            self.play(Pass(FIGHT, self[name].key))
        return self

    def attack(self, name, *answers, override=False, **tactics):
        return self.play(Attack(FIGHT, self[name].key, Tactics(**tactics)), *answers, override=override)
