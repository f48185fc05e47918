"""Every total of any dice expression, with its chance. Dice explode as deep as they do when rolled."""

from collections.abc import Mapping
from functools import cache, lru_cache, reduce
from math import comb

from pyrules.dice.distribution import Distribution, certain
from pyrules.dice.expression import OPERATORS, Explode, Expression, Modifier, Operation, Pool, Reroll, Select
from pyrules.dice.following import any_of, followed
from pyrules.dice.heaps import Share, Stage, kept_shares
from pyrules.dice.runs import NOTHING, Reckoner, Run

# For each face, what a die that shows it adds to the total once later modifiers have had their way.
Worth = Mapping[int, Run]
Faces = Mapping[int, float]


@lru_cache(maxsize=32)
def spread(expression: Expression) -> Distribution[int]:
    """The distribution of an expression's total.

    >>> from pyrules.dice.notation import parse
    >>> round(spread(parse("4d6dl1")).chance_of(18), 4)
    0.0162
    """
    return _Spreader().of(expression)


def rerolled(faces: Faces, reroll: Reroll) -> Faces:
    """How likely each face is after a reroll. It serves as well for how many dice can be expected to show each."""
    landing = reroll.landing(len(faces))
    share = dict.fromkeys(landing, sum(faces[face] for face in reroll.on) / len(landing))
    return {face: (0 if face in reroll.on else weight) + share.get(face, 0) for face, weight in faces.items()}


class _Spreader(Reckoner):
    def of(self, expression: Expression) -> Distribution[int]:
        match expression:
            case Operation(left, operator, right):
                one, other = self.of(left), self.of(right)
                self.spend(4 * len(one.ways) * len(other.ways))
                return one.combine(other, OPERATORS[operator])
            case Pool():
                low, chances = self._pool(expression)
                return Distribution((total, chance) for total, chance in enumerate(chances, low) if chance)
            case _:
                return certain(expression)

    def _pool(self, pool: Pool) -> Run:
        sides = range(1, pool.sides + 1)
        if not (pool.modifiers and pool.number):
            return self.times(pool.number, Run(1, [1 / pool.sides] * pool.sides))
        stages, after = _stages_of(pool)
        worth = followed(self, {face: Run(face, [1.0]) for face in sides}, after)
        if not stages:
            return self.times(pool.number, any_of(self, sides, worth))
        rerolls = [each for each in stages[0].changes if isinstance(each, Reroll)]
        if len(stages) == 1 and len(rerolls) == len(stages[0].changes):
            faces = reduce(rerolled, rerolls, _fair(sides))
            return self._ranked(faces, pool.number, stages[0].kept(pool.number), worth)

        @cache
        def total(share: Share) -> Run:
            faces, number, ranks = share
            if len(ranks) < number:
                return self._ranked(_fair(faces), number, ranks, worth)
            return self.times(number, any_of(self, faces, worth))

        shares = kept_shares(self, pool.number, pool.sides, stages)
        return self.mixed((chance, reduce(self.plus, map(total, kept), NOTHING)) for kept, chance in shares.items())

    def _ranked(self, faces: Faces, number: int, ranks: range, worth: Worth) -> Run:
        """The total of the dice that take these places, when `number` alike dice are sorted from low to high.

        Faces are dealt out in order, from the end nearer to the kept dice. `dealt` holds, for each number of
        dice that have a face so far, the kept total. Any that are left at the end take the last face.
        """
        if not ranks:
            return NOTHING
        from_top = number - ranks.start < ranks.stop
        first, last = (number - ranks.stop, number - ranks.start) if from_top else (ranks.start, ranks.stop)
        *order, final = sorted((face for face in faces if faces[face]), reverse=from_top)
        self.spend(15 * (len(order) - 1) * last * last + 30 * last if order else 0)
        dealt, finished, undealt = {0: NOTHING}, [], 1.0
        for face in order:
            share = faces[face] / undealt
            undealt -= faces[face]
            sums = [self.times(kept, worth[face]) for kept in range(last - first + 1)]
            cases: list[list[tuple[float, Run]]] = [[] for _ in range(last)]
            for done, total in dealt.items():
                left, start = number - done, max(done, first)
                chances = [comb(left, n) * share**n * (1 - share) ** (left - n) for n in range(left + 1)]
                for now in range(done, last):
                    cases[now].append(
                        (chances[now - done], self.plus(total, sums[now - start]) if now > start else total)
                    )
                finished.append((sum(chances[last - done :]), self.plus(total, sums[last - start])))
            dealt = dict(enumerate(map(self.mixed, cases)))
        for done, total in dealt.items():
            finished.append((1.0, self.plus(total, self.times(last - max(done, first), worth[final]))))
        return self.mixed(finished)


def _fair(faces: range) -> Faces:
    return dict.fromkeys(faces, 1 / len(faces))


def _stages_of(pool: Pool) -> tuple[list[Stage], list[Modifier]]:
    """The modifiers up to each keeping or dropping, and those after the last. One that drops nothing is left out."""
    stages: list[Stage] = []
    changes: list[Modifier] = []
    number: int | None = pool.number
    for modifier in pool.modifiers:
        if not isinstance(modifier, Select):
            changes.append(modifier)
            number = None if isinstance(modifier, Explode) else number
        elif number is None or number != (number := len(modifier.kept(range(number)))):
            before, selects = stages.pop() if stages and not changes else (tuple(changes), ())
            stages.append(Stage(before, (*selects, modifier)))
            changes = []
    return stages, changes
