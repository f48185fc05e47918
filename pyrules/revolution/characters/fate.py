"""Spending Fate on a roll, and what that does to Motivations."""

from collections.abc import Sequence
from typing import TypeVar, cast

from pyrules.campaign import Draft
from pyrules.dice import Choice, Outcome, Roller
from pyrules.revolution.characters.character import Character
from pyrules.revolution.characters.options import CharacterOptions
from pyrules.revolution.modified_roll import Spend
from pyrules.revolution.opposed import INCREASED_ADVANTAGE, Opposed, OpposedRoll, Side, Win, compared
from pyrules.revolution.skill import Level, SkillRoll

ACTIVATION = 7
DEACTIVATES = 4
FULL_RISK = 2

Payment = tuple[str, int]
AnyOutcome = TypeVar("AnyOutcome", bound=Outcome)


def worth(won: Win, side: Side, risk: int) -> int:
    """How good a result is for a side. `risk` counts the kinds of loss that a beaten attacker can suffer.

    A missed shot has none, a failed power one, and anything else two, since an Advantage makes it worse.

    >>> [worth(Win(Side.DEFENDER, advantage=True), Side.DEFENDER, risk) for risk in (0, 1, FULL_RISK)]
    [0, 1, 2]
    """
    gained = won.loss_dice if won.side is Side.ATTACKER else -min(won.loss_dice, risk)
    return gained if side is Side.ATTACKER else -gained


def offer_fate(
    draft: Draft, roller: Roller, outcome: AnyOutcome, *character_ids: str, risk: int = FULL_RISK
) -> AnyOutcome:
    """Offers Fate on the roll just made, and gives its outcome afterwards. It stays `draft.last_roll`.

    Name who made a skill roll, or the attacker and the defender of an opposed roll, with "" for a side
    that is no character. Nobody is asked who cannot afford a result of more `worth`. A Roll for Effect
    that is won with Advantage also offers Increased Advantage.
    """
    place = len(draft.story.rolls) - 1
    request = draft.last_roll.request
    if isinstance(request, OpposedRoll):
        payments = _alter_opposed(draft, roller, request, dict(zip(Side, character_ids, strict=False)), risk)
    else:
        payments = _alter_skill_roll(draft, roller, cast(SkillRoll, request), *character_ids)
    for character_id, cost in payments:
        strain_motivation(draft, roller, character_id, cost)
    draft.story.rolls.append(draft.story.rolls.pop(place))
    return cast(AnyOutcome, draft.last_roll.outcome)


def offer_increased_advantage(draft: Draft, roller: Roller, character_id: str) -> bool:
    """For a move that rolls the loss itself: whether the winner pays for one more d6."""
    bought = _buys_increased_advantage(draft, roller, character_id)
    if bought:
        strain_motivation(draft, roller, character_id, INCREASED_ADVANTAGE)
    return bought


def choose_spend(draft: Draft, roller: Roller, character_id: str, spends: Sequence[Spend]) -> Spend | None:
    """Offers the spends that a character can afford, and takes the Fate. Follow it with `strain_motivation`."""
    character = _spender(draft, character_id)
    offered = {str(spend.roll): spend for spend in spends if character and spend.cost <= character.fate}
    if not character or not offered:
        return None
    options = {key: f"{spend.goal}: make it {spend.roll % 100:02}" for key, spend in offered.items()}
    cheap = [spend for spend in offered.values() if spend.cost < DEACTIVATES]
    if cheap and character.fate >= DEACTIVATES and _active(character):
        offered["overpay"] = cheap[-1]._replace(cost=DEACTIVATES)
        options["overpay"] = f"{cheap[-1].goal}, overpaying"
    answer = roller.choose(
        Choice(
            character.name,
            f"Spend Fate? You have {character.fate}",
            {"keep": "Keep the roll"} | options,
            "keep",
            {key: _price(character, spend.cost) for key, spend in offered.items()},
            "revolution/modified-roll",
        )
    )
    if spend := offered.get(answer):
        pay(draft, character, spend.cost)
    return spend


def pay(draft: Draft, character: Character, cost: int) -> None:
    draft.require(cost <= character.fate, f"{character.name} has only {character.fate} Fate", "revolution/fate")
    draft.put(character.but(fate=max(0, character.fate - cost)))
    draft.story.lines.append(f"{character.name} spends {cost} Fate")


def strain_motivation(draft: Draft, roller: Roller, character_id: str, cost: int) -> None:
    """Four or more Fate on one effect deactivates a Motivation. One that the spend served may come back."""
    character = draft.get(Character, character_id)
    active = _active(character)
    if cost < DEACTIVATES or not active:
        return
    rule = "revolution/deactivating-motivations"
    first = next(iter(active))
    which = Choice(character.name, "Which Motivation is deactivated?", active, first, rule=rule)
    place = int(roller.choose(which) if len(active) > 1 else first)
    motivation = character.motivations[place]
    draft.put(character.with_motivation(place, active=False))
    draft.story.lines.append(f"“{motivation.text}” is deactivated")
    served = Choice(
        character.name,
        f"Was that in pursuit of “{motivation.text}”?",
        {"no": "No", "0": "Yes: roll to reactivate it", "1": "Yes, with a Bonus for roleplaying"},
        "no",
        {str(bonuses): f"{_motivation_roll(draft, motivation.score, bonuses).score}%" for bonuses in (0, 1)},
        "revolution/reactivating-motivations",
    )
    if (answer := roller.choose(served)) != "no":
        roll_motivation(draft, roller, character_id, place, int(answer))


def roll_motivation(draft: Draft, roller: Roller, character_id: str, place: int, bonuses: int = 0) -> None:
    """In danger, a Motivation is activated only by a successful roll."""
    character = draft.get(Character, character_id)
    motivation = character.motivations[place]
    request = _motivation_roll(draft, motivation.score, bonuses)
    rolled = draft.roll(request, roller, f"{character.name}: {motivation.text}")
    if rolled.level is Level.FAILURE:
        # An Advantage is worth no more than a success here, so only the cheapest spend is offered.
        spend = choose_spend(draft, roller, character_id, request.fate_spends(rolled.faces[0])[:1])
        if not spend:
            return
        draft.roll_again(request.but(altered=spend.roll), roller)
        strain_motivation(draft, roller, character_id, spend.cost)
    activate(draft, character_id, place, danger=True)


def activate(draft: Draft, character_id: str, place: int, *, danger: bool) -> None:
    before = draft.get(Character, character_id)
    after = draft.put(before.with_motivation(place, active=True, marked=True).gaining_fate(ACTIVATION, danger=danger))
    draft.story.lines.append(f"“{before.motivations[place].text}” is active: {after.name} has {after.fate} Fate")


def _alter_skill_roll(draft: Draft, roller: Roller, request: SkillRoll, character_id: str) -> list[Payment]:
    if not _spender(draft, character_id):
        return []
    spend = choose_spend(draft, roller, character_id, request.fate_spends(draft.last_roll.outcome.faces[0]))
    if not spend:
        return []
    draft.roll_again(request.but(altered=spend.roll), roller)
    return [(character_id, spend.cost)]


def _alter_opposed(
    draft: Draft, roller: Roller, request: OpposedRoll, ids: dict[Side, str], risk: int
) -> list[Payment]:
    """The loser has the first word, and the other side can answer it."""
    payments = []
    outcome = cast(Opposed, draft.last_roll.outcome)
    for side in (outcome.winner.other, outcome.winner):
        who = ids.get(side, "")
        spends = _worthwhile(request, outcome, side, risk) if _spender(draft, who) else []
        if spend := choose_spend(draft, roller, who, spends):
            request = request.altering(side, spend.roll)
            outcome = draft.roll_again(request, roller)
            payments.append((who, spend.cost))
    winner = ids.get(outcome.winner, "")
    if request.for_effect and outcome.advantage and _buys_increased_advantage(draft, roller, winner):
        draft.roll_again(request.but(increased=True), roller)
        payments.append((winner, INCREASED_ADVANTAGE))
    return payments


def _worthwhile(request: OpposedRoll, outcome: Opposed, side: Side, risk: int) -> list[Spend]:
    """The spends that gain a side more than any cheaper one does."""

    def worth_of(rolled: OpposedRoll) -> int:
        attack, defence = (rolled[each].standing(rolled.counted(each, outcome)) for each in Side)
        return worth(compared(attack, defence, draws=rolled.draws), side, risk)

    best, spends = worth_of(request), []
    for spend in request.fate_spends(side, outcome):
        if (reached := worth_of(request.altering(side, spend.roll))) > best:
            best = reached
            spends.append(spend)
    return spends


def _buys_increased_advantage(draft: Draft, roller: Roller, character_id: str) -> bool:
    character = _spender(draft, character_id)
    if not character or character.fate < INCREASED_ADVANTAGE:
        return False
    choice = Choice(
        character.name,
        f"Increase the Advantage? You have {character.fate} Fate",
        {"keep": "No", "increase": "Add 1d6 to their loss"},
        "keep",
        {"increase": _price(character, INCREASED_ADVANTAGE)},
        "revolution/increased-advantage",
    )
    if bought := roller.choose(choice) == "increase":
        pay(draft, character, INCREASED_ADVANTAGE)
    return bought


def _motivation_roll(draft: Draft, score: int, bonuses: int) -> SkillRoll:
    return SkillRoll(skill=score, bonuses=bonuses, fumbles=CharacterOptions.of(draft).fumbles)


def _spender(draft: Draft, character_id: str) -> Character | None:
    character = draft.find(Character, character_id) if character_id else None
    return character if character and character.fate and CharacterOptions.of(draft).fate else None


def _active(character: Character) -> dict[str, str]:
    return {str(place): each.text for place, each in enumerate(character.motivations) if each.active}


def _price(character: Character, cost: int) -> str:
    return f"{cost} Fate" + ", and a Motivation" * (cost >= DEACTIVATES and bool(_active(character)))
