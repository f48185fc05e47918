"""Starting the Conflict to draw up, build, repair or understand a device."""

from dataclasses import dataclass

from pyrules.campaign import Draft, Move
from pyrules.dice import Roller
from pyrules.revolution.characters.character import Character
from pyrules.revolution.powers.casting import insist
from pyrules.revolution.powers.repertoire import Gadget, Known, Repertoire
from pyrules.revolution.powers.science import Design, Task
from pyrules.revolution.powers.users import User
from pyrules.revolution.powers.workings import Making, begin
from pyrules.wording import shortened


@dataclass(frozen=True)
class Tinker(Move):
    """Work on a device. `key` is the device to repair or understand, or the blueprint to build from."""

    board: str
    character: str
    design: Design
    task: Task
    key: int | None = None
    damage: int = 0

    @property
    def title(self) -> str:
        return f"{self.task.capitalize()}: {self.design.device.name}"

    def make(self, draft: Draft, roller: Roller) -> None:
        user, design, task = User.of(draft, self.character), self.design, self.task
        insist(draft, design.breaches())
        if task not in (Task.REPAIR, Task.UNDERSTAND):
            knows = any(isinstance(each, Known) and each.power == design.id for each in user.repertoire.assets)
            draft.require(knows, f"That needs the {design.device.name} Trait", "revolution/weird-science")
        product = Gadget(name=shortened(design.spell().name, 60), design=design, count=design.batch)
        given = user.repertoire.get(self.key) if self.key else blueprint_for(user.repertoire, design)
        if task is Task.BLUEPRINT:
            product = product.but(blueprint=True, count=1)
        elif task is Task.BUILD:
            draft.require(given, "There is no blueprint for this design", "revolution/device-creation")
            product = product.but(flaws=given.flaws) if isinstance(given, Gadget) else product
        elif task is not Task.BUILD_WITHOUT_BLUEPRINT and isinstance(given, Gadget):
            product = given.but(broken=given.broken and task is not Task.REPAIR)
        plan = design.plan(task, draft.get(Character, self.character).wealth, self.damage)
        verb = {Task.BLUEPRINT: "Draw up", Task.BUILD_WITHOUT_BLUEPRINT: "Build"}.get(task, task.title())
        begin(draft, roller, self.board, user, f"{verb} {product.name}", plan, Making(product=product, task=task))


def blueprint_for(repertoire: Repertoire, design: Design) -> Gadget | None:
    """A batch of any size comes from the same blueprint."""
    blueprints = (each for each in repertoire.assets if isinstance(each, Gadget) and each.blueprint)
    return next((each for each in blueprints if each.design.but(batch=design.batch) == design), None)
