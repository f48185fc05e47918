"""Starting the Conflict of WIL that binds a focus or a familiar, or calls an entity."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.powers import rituals
from pyrules.revolution.powers.casting import insist
from pyrules.revolution.powers.repertoire import Focus
from pyrules.revolution.powers.spending import use_up
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Making, Summoning, begin


@dataclass(frozen=True)
class MakeFocus(Move):
    """`ritual` is the key of the Create Familiar that is used, if one is."""

    board: str
    character: str
    focus: Focus
    ritual: int | None = None
    temporary: bool = False

    title = "Make a focus"

    def make(self, draft: Draft, roller: Roller) -> None:
        user, traits = User.of(draft, self.character), [rituals.ENCHANTING]
        insist(draft, user.holding.with_focus(0, self.focus.might).breaches())
        if self.ritual:
            traits.insert(0, user.repertoire.get(self.ritual).name)
            use_up(draft, roller, user, user.repertoire.source(self.ritual))
        plan = rituals.focus(self.focus.might, temporary=self.temporary)
        name = f"{'Bind' if self.focus.familiar else 'Attune'} {self.focus.name}"
        begin(draft, roller, self.board, user, name, plan, Making(product=self.focus, temporary=self.temporary), traits)


@dataclass(frozen=True)
class Summon(Move):
    board: str
    character: str
    ritual: int
    summoning: Summoning

    title = "Summon"

    def make(self, draft: Draft, roller: Roller) -> None:
        user, called = User.of(draft, self.character), self.summoning
        traits = [user.repertoire.get(self.ritual).name]
        use_up(draft, roller, user, user.repertoire.source(self.ritual))
        plan = rituals.summoning(called.entity, called.willpower, called.skill)
        begin(draft, roller, self.board, user, f"Summon {called.entity}", plan, called, traits)
