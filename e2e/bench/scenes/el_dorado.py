"""El Dorado: turning through its scenes, and its largest set piece, the canoe fight of 23."""

import re

from e2e.bench.scene import Scene
from e2e.bench.scenes.advanced_combat import usual_tap
from e2e.driving import tap
from tests.phone import Phone


def loaded():
    return Phone("#/revolution/el-dorado").tap("Load El Dorado")


def canoe_fight():
    return loaded().tap("Scenes…", "2. Canoe fight", "3 canoes of 4, and Morabe", "Begin round 1")


def turning(page):
    for number in range(2, 10):
        tap(page, "Scenes…", re.compile(rf"^{number}\. "))
    tap(page, re.compile("^Alberto"), "Dead", "Undo", "Redo")


def fighting(page):
    for _ in range(24):
        usual_tap(page)


SCENES = [Scene("El Dorado's scenes", loaded, turning), Scene("El Dorado's canoe fight", canoe_fight, fighting)]
