"""Every total of any dice expression, with its chance. Dice explode as deep as they do when rolled."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import takewhile
from math import comb

from pyrules.dice.distribution import Distribution, certain
from pyrules.dice.evaluation import MAX_EXPLOSIONS
from pyrules.dice.expression import OPERATORS, Explode, Expression, Modifier, Operation, Pool, Reroll, Select
from pyrules.dice.runs import NOTHING, Reckoner, Run
from pyrules.errors import NoExactOdds

# For each face, what a die that shows it adds to the total once later modifiers have had their way.
Worth = Mapping[int, Run]
Faces = Mapping[int, float]


@lru_cache(maxsize=8)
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
        if not pool.modifiers:
            return self.times(pool.number, Run(1, [1 / pool.sides] * pool.sides))
        before, selects, after = _around_selection(pool)
        fair: Faces = dict.fromkeys(range(1, pool.sides + 1), 1 / pool.sides)
        worth = self._worth(pool.sides, after)
        if not selects:
            return self.times(pool.number, self._one(fair, worth))
        if len(rerolls := [modifier for modifier in before if isinstance(modifier, Reroll)]) == len(before):
            return self._ranked(reduce(rerolled, rerolls, fair), pool.number, _kept(selects, pool.number), worth)
        match before:
            case [Explode(on)] if pool.sides in on:
                return self._ranked_after_exploding(pool, on, selects, worth)
        raise NoExactOdds(f"No exact odds for {pool.text}: it keeps or drops dice of uneven kinds")

    def _one(self, faces: Faces, worth: Worth) -> Run:
        return self.mixed((chance, worth[face]) for face, chance in faces.items())

    def _worth(self, sides: int, modifiers: Sequence[Modifier]) -> Worth:
        """Works back from the last modifier to the first."""
        worth = {face: Run(face, [1.0]) for face in range(1, sides + 1)}
        fair = dict.fromkeys(worth, 1 / sides)
        for modifier in reversed(modifiers):
            match modifier:
                case Reroll(on):
                    landing = modifier.landing(sides)
                    worth |= dict.fromkeys(on, self._one(dict.fromkeys(landing, 1 / len(landing)), worth))
                case Explode(on) if on:
                    stops = self._one({face: 1 / sides for face in worth if face not in on}, worth)
                    goes_on = self._one(dict.fromkeys(on, 1 / sides), worth)
                    extra = self._one(fair, worth)
                    for _ in range(MAX_EXPLOSIONS - 1):
                        extra = self.mixed([(1, stops), (1, self.plus(goes_on, extra))])
                    worth |= {face: self.plus(worth[face], extra) for face in on}
                case Select():
                    raise NoExactOdds("No exact odds for dice that are kept or dropped twice, with changes between")
        return worth

    def _ranked(self, faces: Faces, number: int, ranks: range, worth: Worth) -> Run:
        """The total of the dice that take these places, when `number` alike dice are sorted from low to high.

        Faces are dealt out in order, from the end nearer to the kept dice. `dealt` holds, for each number of
        dice that have a face so far, the kept total.
        """
        if not ranks:
            return NOTHING
        from_top = number - ranks.start < ranks.stop
        first, last = (number - ranks.stop, number - ranks.start) if from_top else (ranks.start, ranks.stop)
        order = sorted((face for face in faces if faces[face]), reverse=from_top)
        self.spend(15 * len(order) * last * last)
        dealt, finished, undealt = {0: NOTHING}, [], 1.0
        for face in order:
            share = 1.0 if face == order[-1] else faces[face] / undealt
            undealt -= faces[face]
            sums = [self.times(kept, worth[face]) for kept in range(last - first + 1)]
            cases: dict[int, list[tuple[float, Run]]] = {}
            for done, total in dealt.items():
                left, start = number - done, max(done, first)
                chances = [comb(left, n) * share**n * (1 - share) ** (left - n) for n in range(left + 1)]
                for now in range(done, last):
                    cases.setdefault(now, []).append((chances[now - done], self.plus(total, sums[max(0, now - start)])))
                finished.append((sum(chances[last - done :]), self.plus(total, sums[last - start])))
            dealt = {now: self.mixed(each) for now, each in cases.items()}
        return self.mixed(finished)

    def _ranked_after_exploding(self, pool: Pool, on: range, selects: list[Select], worth: Worth) -> Run:
        """The dice that exploded outrank all the others, so the two groups can be ranked apart."""
        self.spend(300 * pool.number**3 * MAX_EXPLOSIONS)
        again = len(on) / pool.sides
        chains = [((1, high), again**high * (1 - again)) for high in range(MAX_EXPLOSIONS + 1)]
        chain = Distribution([*chains, ((0, MAX_EXPLOSIONS + 1), again ** (MAX_EXPLOSIONS + 1))])
        groups = chain.repeated(pool.number, lambda a, b: (a[0] + b[0], a[1] + b[1]), (0, 0))
        lows, highs = (dict.fromkeys(faces, 1 / len(faces)) for faces in (range(1, on.start), on))

        @cache
        def ranked(is_high: bool, number: int, ranks: range) -> Run:
            if is_high and len(on) == 1:
                return self.times(len(ranks), worth[pool.sides])
            return self._ranked(highs if is_high else lows, number, ranks, worth)

        def total(low: int, high: int) -> Run:
            ranks = _kept(selects, low + high)
            among_highs = range(max(ranks.start, low) - low, max(ranks.stop, low) - low)
            return self.plus(
                ranked(False, low, range(ranks.start, min(ranks.stop, low))), ranked(True, high, among_highs)
            )

        return self.mixed((chance, total(*sizes)) for sizes, chance in groups.ways.items())


def _around_selection(pool: Pool) -> tuple[Sequence[Modifier], list[Select], Sequence[Modifier]]:
    """The modifiers before the dice are first kept or dropped, those that do it, and those after."""
    may_grow = any(isinstance(modifier, Explode) for modifier in pool.modifiers)
    idle = [m for m in pool.modifiers if isinstance(m, Select) and len(m.kept(range(pool.number))) == pool.number]
    modifiers = [modifier for modifier in pool.modifiers if may_grow or modifier not in idle]
    before = list(takewhile(lambda modifier: not isinstance(modifier, Select), modifiers))
    run = takewhile(lambda modifier: isinstance(modifier, Select), modifiers[len(before) :])
    selects = [modifier for modifier in run if isinstance(modifier, Select)]
    return (before, selects, modifiers[len(before) + len(selects) :]) if selects else ([], [], modifiers)


def _kept(selects: list[Select], number: int) -> range:
    ranks = range(number)
    for select in selects:
        ranks = select.kept(ranks)
    return ranks
