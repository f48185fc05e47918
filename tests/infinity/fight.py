"""A small scene to play moves on, with chosen dice and chosen answers."""

from pyrules.campaign import Campaign, play
from pyrules.dice import Replay, Roller
from pyrules.infinity.cast.character import Character, Profile, State
from pyrules.infinity.cast.conditions import Affliction
from pyrules.infinity.pools import Pools, pools_of
from pyrules.infinity.scene.attack import Attack, Declaration
from pyrules.infinity.scene.state import Combatant, Scene, Turn, Zone

ZONES = ("A", "B", "C", "D")
BLANK = 3


def person(name, role="player", weapons=(), training=None, points=0, having=(), **profile):
    """Every attribute is 8, which gives no bonus damage."""
    state = State(infinity_points=points, afflictions=[Affliction(condition=each) for each in having])
    profile = Profile(name=name, role=role, **profile)
    return Character(id=name, profile=profile, training=training or {}, weapons=weapons, state=state)


class Script(Roller):
    """Numbers are faces. A word answers the next question, by its key, and after those the defaults are taken."""

    def __init__(self, script):
        self.faces = Replay(each for each in script if isinstance(each, int))
        self.answers = [each for each in script if isinstance(each, str)]
        self.asked = []

    def die(self, purpose, sides):
        return self.faces.die(purpose, sides)

    def choose(self, choice):
        self.asked.append(choice)
        answer = self.answers.pop(0) if self.answers else choice.default
        assert answer in choice.options, choice.options
        return answer


class Fight:
    """It is the first person's turn. `at` gives each one's zone, and the zones lie in a row."""

    def __init__(self, *cast, at="", momentum=0, heat=0, harm="screen", zones=(), **scene):
        places = [
            Combatant(id=each.id, zone=zone, acted=each is cast[0])
            for each, zone in zip(cast, at or "A" * len(cast), strict=True)
        ]
        given = {zone.name: zone for zone in zones}
        board = Scene(
            id="s",
            name="Fight",
            zones=[given.get(name, Zone(name=name)) for name in ZONES],
            borders=[("A", "B"), ("B", "C"), ("C", "D")],
            combatants=places,
            turn=Turn(who=cast[0].id),
            **scene,
        )
        self.first = cast[0].id
        self.campaign = Campaign().keeping([*cast, board, Pools(momentum=momentum, heat=heat, harm=harm)]).campaign

    def __getitem__(self, name):
        return self.campaign.get(Character, name)

    @property
    def scene(self):
        return self.campaign.get(Scene, "s")

    @property
    def pools(self):
        return pools_of(self.campaign)

    def play(self, move, *script):
        roller = Script(script)
        played = play(self.campaign, move, roller)
        assert (roller.faces.unused, roller.answers) == (0, [])
        self.campaign, self.rolls, self.asked = played.campaign, played.story.rolls, roller.asked
        self.events = played.story.events
        return self

    def attack(self, target, *script, using=None, by=None, **declared):
        by = by or self.first
        weapon = [each.name for each in self[by].attacks].index(using) if using else 0
        return self.play(Attack("s", by, Declaration(target=target, weapon=weapon, **declared)), *script)

    @property
    def test(self):
        return self.rolls[0].request
