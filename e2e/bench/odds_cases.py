"""A small and a large question of each kind: its link, the figure to read from it, and the baseline."""

from icepool import d

from e2e.bench.icepool_odds import (
    conflict,
    damage,
    draining,
    face_to_face,
    infinity_whole_attack,
    located,
    melee,
    opposed,
    parallel,
    poison,
    rerolled_test,
    revolution_whole_attack,
    separate_pools,
    skill,
    skill_test,
    trap,
    whole_body,
    wound,
)
from pyrules.dice import notation, spreads


def odds(key):
    return lambda question: getattr(question.odds(), key)


def whole_spread(question):
    return spreads.spread(notation.parse(question.expr)).mean(float)


ARMOUR = "armour=2/1+,5/3+,8/9+"
CASES = {
    "Infinity test": [
        ("infinity/test?tn=11&focus=1", odds("passed"), lambda: skill_test(11, 1, 2, 1)),
        (
            "infinity/test?tn=15&focus=4&d20s=5&difficulty=5&helpers=12/2,9/1,10/0,13/3",
            odds("passed"),
            lambda: skill_test(15, 4, 5, 5, [(12, 2), (9, 1), (10, 0), (13, 3)]),
        ),
    ],
    "Test with rerolls": [
        ("infinity/test?tn=11&focus=1&rerolls=1", odds("passed"), lambda: rerolled_test(11, 1, 2, 1, 1)),
        (
            "infinity/test?tn=13&focus=4&d20s=5&team=4&difficulty=8&rerolls=3",
            odds("passed"),
            lambda: rerolled_test(13, 4, 9, 8, 3),
        ),
    ],
    "Face-to-face": [
        ("infinity/face-to-face?a_tn=11&d_tn=9", odds("attacker"), lambda: face_to_face((11, 0, 2), (9, 0, 2))),
        (
            "infinity/face-to-face?a_tn=15&a_focus=4&a_d20s=5&d_tn=14&d_focus=3&d_d20s=5",
            odds("attacker"),
            lambda: face_to_face((15, 4, 5), (14, 3, 5)),
        ),
    ],
    "Damage": [
        ("infinity/damage?base=1&cd=4&vicious=1&soak=1&cover=2", odds("harm"), lambda: damage(1, 4, 1, 0, 1, 2)),
        (
            "infinity/damage?base=2&cd=24&vicious=2&piercing=1&soak=9&cover=12",
            odds("harm"),
            lambda: damage(2, 24, 2, 1, 9, 12),
        ),
    ],
    "Revolution skill": [("revolution/skill?skill=63", odds("success"), lambda: skill(63))],
    "Opposed roll": [("revolution/opposed?a_skill=112&d_skill=71", odds("attacker"), lambda: opposed(112, 71))],
    "Wound": [
        (f"revolution/wound?weapon=1d8&might=2&toughness=6&{ARMOUR}", odds("serious"), lambda: wound((1, 8), 2, 6)),
        (
            f"revolution/wound?weapon=8d12&might=25&toughness=80&{ARMOUR}",
            odds("serious"),
            lambda: wound((8, 12), 25, 80),
        ),
    ],
    "Infinity whole attack": [
        (
            "infinity/attack?a_tn=11&a_focus=1&d_tn=9&h_base=1&h_cd=4&h_vicious=1&h_soak=1&h_cover=2",
            odds("harm_with_momentum"),
            lambda: infinity_whole_attack((11, 1, 2), (9, 0, 2), 1, 4, 1, 0, 1, 2),
        ),
        (
            "infinity/attack?a_tn=15&a_focus=4&a_d20s=5&d_tn=14&d_focus=3&d_d20s=5"
            "&h_base=2&h_cd=14&h_vicious=2&h_piercing=1&h_soak=9&h_cover=8",
            odds("harm_with_momentum"),
            lambda: infinity_whole_attack((15, 4, 5), (14, 3, 5), 2, 14, 2, 1, 9, 8),
        ),
    ],
    "Revolution whole attack": [
        (
            f"revolution/whole-attack?a_skill=80&d_skill=60&h_weapon=1d8&h_might=2&h_toughness=6&h_{ARMOUR}"
            "&impale=effect&parry=2",
            odds("serious"),
            lambda: revolution_whole_attack(80, 60, (1, 8), 2, 2, whole_body(6)),
        ),
        (
            f"revolution/whole-attack?a_skill=130&d_skill=90&h_weapon=8d12&h_might=25&h_toughness=80&h_{ARMOUR}"
            "&impale=effect&parry=6",
            odds("serious"),
            lambda: revolution_whole_attack(130, 90, (8, 12), 25, 6, whole_body(80)),
        ),
    ],
    "Whole attack over locations": [
        (
            "revolution/whole-attack?a_skill=80&d_skill=60&h_weapon=1d8&h_might=2&h_toughness=6&impale=effect&parry=2"
            "&locations=2:5:5/6+;1:6:5/0+;2:4:5/5+;1:5:5/3+",
            odds("serious"),
            lambda: revolution_whole_attack(80, 60, (1, 8), 2, 2, located((2, 5, 6), (1, 6, 0), (2, 4, 5), (1, 5, 3))),
        ),
        (
            "revolution/whole-attack?a_skill=130&d_skill=90&h_weapon=8d12&h_might=25&h_toughness=80&impale=effect"
            f"&parry=6&locations={';'.join(f'2:{70 + 2 * n}:5/{n}+' for n in range(10))}",
            odds("serious"),
            lambda: revolution_whole_attack(130, 90, (8, 12), 25, 6, located(*[(2, 70 + 2 * n, n) for n in range(10)])),
        ),
    ],
    "Whole Conflict": [
        (
            "revolution/conflict?a_skill=72&a_pool=13&d_skill=50&d_pool=10",
            odds("attacker"),
            lambda: conflict(72, 50, 13, 10),
        ),
        (
            "revolution/conflict?a_skill=66&a_pool=70&d_skill=61&d_pool=80",
            odds("attacker"),
            lambda: conflict(66, 61, 70, 80),
        ),
    ],
    "Separate pools": [
        (
            "revolution/conflict?a_skill=72&a_pool=13&a_then=55/11&d_skill=50&d_pool=10",
            odds("attacker"),
            lambda: separate_pools([(72, 13), (55, 11)], [(50, 10)]),
        ),
        (
            "revolution/conflict?a_skill=72&a_pool=13&a_then=55/11,64/15,81/12,47/14"
            "&d_skill=66&d_pool=20&d_then=50/15,50/15,70/18",
            odds("attacker"),
            lambda: separate_pools(
                [(72, 13), (55, 11), (64, 15), (81, 12), (47, 14)], [(66, 20), (50, 15), (50, 15), (70, 18)]
            ),
        ),
    ],
    "Draining": [
        (
            "revolution/conflict?a_skill=72&a_pool=13&d_skill=50&d_pool=10&d_drains=1",
            odds("attacker"),
            lambda: draining(72, 50, 13, 10),
        ),
        (
            "revolution/conflict?a_skill=66&a_pool=60&d_skill=61&d_pool=50&d_drains=1",
            odds("attacker"),
            lambda: draining(66, 61, 60, 50),
        ),
    ],
    "Parallel Conflicts": [
        (
            "revolution/parallel-odds?a_skill=72&a_pool=13&d_skill=50&d_pool=10&d_then=60/8&parallel=1/2/11",
            odds("attacker"),
            lambda: parallel(72, (50, 13, 10), (60, 11, 8)),
        ),
        (
            "revolution/parallel-odds?a_skill=72&a_pool=40&d_skill=50&d_pool=45&d_then=60/38,66/50"
            "&parallel=1/2/35,1/3/44",
            odds("attacker"),
            lambda: parallel(72, (50, 40, 45), (60, 35, 38), (66, 44, 50)),
        ),
    ],
    "Trap": [
        (
            "revolution/trap-odds?a_skill=62&a_pool=13&d_skill=50&d_pool=10&t_skill=80&r_skill=45",
            odds("attacker"),
            lambda: trap((80, 45), 62, 50, 13, 10),
        ),
        (
            "revolution/trap-odds?a_skill=62&a_pool=60&d_skill=70&d_pool=50&t_skill=100&r_skill=45",
            odds("attacker"),
            lambda: trap((100, 45), 62, 70, 60, 50),
        ),
    ],
    "Poison": [
        (
            "revolution/poison-odds?a_skill=62&a_pool=13&a_passive=1&d_skill=50&might=3d6",
            odds("attacker"),
            lambda: poison(50, 62, 13, 3 @ d(6)),
        ),
        (
            "revolution/poison-odds?a_skill=62&a_pool=50&a_passive=1&d_skill=70&might=10d8&remedy=15",
            odds("attacker"),
            lambda: poison(70, 62, 50, 10 @ d(8) - 15),
        ),
    ],
    "Fighting on": [
        (
            "revolution/melee-odds?a_skill=72&p_skill=72&a_pool=13&a_damage=1d8+1&a_advantage=1d8+1d6+1&a_dexterity=11"
            "&d_skill=60&g_skill=55&d_pool=6&d_damage=1d6-1&d_advantage=2d6-1",
            odds("attacker"),
            lambda: melee((72, 72, 13, d(8) + 1), (60, 55, 6, d(6) - 1)),
        ),
        (
            "revolution/melee-odds?a_skill=92&p_skill=80&a_pool=60&a_damage=2d8+3&a_advantage=2d8+1d6+3&a_dexterity=11"
            "&d_skill=110&g_skill=90&d_pool=50&d_damage=1d10-2&d_advantage=1d10+1d6-2",
            odds("attacker"),
            lambda: melee((92, 80, 60, 2 @ d(8) + 3), (110, 90, 50, d(10) - 2)),
        ),
    ],
    "Sum of dice": [
        ("dice?expr=3d6", whole_spread, lambda: (3 @ d(6)).mean()),
        ("dice?expr=60d12", whole_spread, lambda: (60 @ d(12)).mean()),
    ],
    "Keep highest": [
        ("dice?expr=4d6kh3", whole_spread, lambda: d(6).highest(4, 3).mean()),
        ("dice?expr=24d20kh9", whole_spread, lambda: d(20).highest(24, 9).mean()),
    ],
    "Exploding dice": [
        ("dice?expr=2d6!", whole_spread, lambda: (2 @ d(6).explode(depth=20)).mean()),
        ("dice?expr=8d8!", whole_spread, lambda: (8 @ d(8).explode(depth=20)).mean()),
    ],
    "Keep after exploding": [
        ("dice?expr=2d6!1kh2", whole_spread, lambda: d(6).explode_to_pool(2, [1], depth=20).highest(2).sum().mean()),
        ("dice?expr=5d8!1kh3", whole_spread, lambda: d(8).explode_to_pool(5, [1], depth=20).highest(3).sum().mean()),
    ],
}
