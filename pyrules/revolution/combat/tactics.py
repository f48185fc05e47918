"""What each Tactical Effect does."""

from pyrules.dice import Choice
from pyrules.dice.any_dice import AnyDice
from pyrules.reference.entries import totals_in
from pyrules.reference.markup import plain
from pyrules.reference.shelf import entry
from pyrules.revolution.characters.skills import Skill
from pyrules.revolution.combat.attack_roll import Landing
from pyrules.revolution.combat.blows import armour_met, full_dice
from pyrules.revolution.combat.body import Trial
from pyrules.revolution.combat.boosts import Boost
from pyrules.revolution.combat.costs import listed_cost, price
from pyrules.revolution.combat.defences import Reaction, closing_cost, handling, outreaches
from pyrules.revolution.combat.exchange import Clash
from pyrules.revolution.combat.fight import Fighter
from pyrules.revolution.combat.harm import Harm, hit_location, suffer
from pyrules.revolution.combat.situations import CLOSE, SURROUNDINGS, Situation, bystanders, chosen, from_the_ground
from pyrules.revolution.combat.state import Banked, Grasp, Happened, Stance
from pyrules.revolution.combat.strokes import Handful
from pyrules.revolution.combat.weapons import Weapon
from pyrules.revolution.gear.breakage import Wear, can_damage
from pyrules.revolution.gear.kit import kit_of
from pyrules.revolution.gear.terms import Trigger
from pyrules.revolution.opposed import Side
from pyrules.revolution.skill import Level
from pyrules.revolution.wound import Effect


def proportional(clash: Clash, side: Side) -> int:
    """A number proportional to one side's skill: their tens die, or under the option a die of its own."""
    exchange, fight = clash.exchange, clash.exchange.fight
    if not fight.options.skill_die:
        return clash.outcome.roll_of(side) // 10 % 10
    score = max(1, exchange.request.of(side).score)
    *bands, top = entry("revolution", "combat_effects", "proportional-to-skill").rows
    _, die = next((row for row in bands if score in totals_in(row[0])), top)
    return fight.draft.roll(AnyDice(expr=plain(die)), fight.roller, "Proportional to skill").total


def take_initiative(clash: Clash) -> None:
    clash.loser.lose_strike_rank(
        proportional(clash, Side.ATTACKER if clash.attacking else Side.DEFENDER), "Take Initiative"
    )


def suppress(clash: Clash) -> None:
    """A burst takes no more Strike Rank than it has rounds."""
    target, rounds = clash.exchange.target, clash.exchange.rounds
    loss = proportional(clash, Side.ATTACKER)
    target.lose_strike_rank(min(loss, rounds) if rounds > 1 else loss, "Suppress")
    target.set_turn(suppressed=True)


def defend_for_nothing(clash: Clash) -> None:
    """Instinctive Defence, which an acrobat can make part of getting up and away."""
    fighter, paid, before = clash.winner, clash.exchange.defence.price, clash.before_defence
    fighter.set_turn(
        strike_rank=fighter.turn.strike_rank + min(paid.paid, before.strike_rank),
        banked=before.banked,
        used_free=before.used_free,
    )
    fighter.regain_life(paid.tires, "Instinctive Defence")
    if (
        clash.reaction is Reaction.DODGE
        and fighter.stats.knows("Acrobatics")
        and fighter.stats.knows("Martial Arts", "Capoeira")
    ):
        if can_stand(fighter):
            stand(clash)
        change_distance(clash, optional=True)


def can_stand(fighter: Fighter) -> bool:
    return not fighter.health.disabled("leg")


def stand(clash: Clash) -> None:
    clash.winner.set(stance=Stance.STANDING)


def anticipate(clash: Clash) -> None:
    clash.winner.give(Boost(name="Anticipate", once=True, only=clash.loser.id))


def daze(clash: Clash) -> None:
    clash.loser.give(Boost(name="Dazed", amount=-1, once=True))


def weapon_trial(clash: Clash, *, attacking: bool) -> Trial:
    """The loser's roll with their weapon's Trait, under the Penalties that they have at this moment."""
    loser = clash.loser
    weapon = loser.main_weapon or next(iter(loser.in_hand), None)
    around = [each for each in clash.exchange.declared.situations if each in SURROUNDINGS]
    cost = weapon and (weapon.attack_cost if attacking else weapon.parry_cost)
    guard = weapon if cost else None
    paid = price(loser, cost or listed_cost("Dodge"), weapon=guard, reaction=not attacking)
    shifts = [*chosen(around, CLOSE), *paid.shifts, *(from_the_ground(loser) if attacking else ())]
    shifts += handling(loser, weapon, attacking=attacking) if weapon else ()
    skill = Skill.RANGED_COMBAT if weapon and weapon.missile else Skill.CLOSE_COMBAT
    return Trial(skill, bool(weapon and weapon.trained), shifts)


def _fails_with_a_weapon(clash: Clash, test: str, *, attacking: bool) -> bool:
    return not clash.loser.is_able or clash.loser.test(test, *weapon_trial(clash, attacking=attacking)) is Level.FAILURE


def disarm(clash: Clash) -> None:
    if (weapon := clash.loser.main_weapon) and _fails_with_a_weapon(clash, "to keep hold", attacking=False):
        clash.loser.drop(weapon)


def is_small_enough_to_subdue(clash: Clash) -> bool:
    return clash.loser.stats.size <= clash.winner.stats.size


def subdue(clash: Clash) -> None:
    if _fails_with_a_weapon(clash, "to resist", attacking=True):
        submit(clash.loser)


def submit(fighter: Fighter) -> None:
    fighter.set(subdued=True)
    fighter.tell(Happened.BECAME, state="is subdued")


def footing_trial(fighter: Fighter) -> Trial:
    return Trial(Skill.AGILITY, fighter.stats.knows("Balance", "Acrobatics"))


def trip(clash: Clash) -> None:
    loser = clash.loser
    if loser.test("to stay up", *footing_trial(loser)) is Level.FAILURE:
        loser.set(stance=Stance.PRONE)
        loser.tell(Happened.BECAME, state="falls")


def can_bash(clash: Clash) -> bool:
    weapon = clash.winning_weapon
    return bool(weapon and (weapon.blocks or "bash" in weapon.effects))


def _winning_dice(clash: Clash) -> Handful:
    weapon = clash.winning_weapon
    return full_dice(clash.exchange) if clash.attacking or not weapon else Handful.of(weapon.damage, weapon.might)


def bash(clash: Clash) -> None:
    """They fall only against an obstacle or on bad footing."""
    clash.loser.tell(Happened.BECAME, state=f"is pushed back {_winning_dice(clash).count} m")
    known = {Situation.UNSTABLE, *[Situation.HEMMED_IN] * clash.attacking}.intersection(
        clash.exchange.declared.situations
    )
    options = {"clear": "Clear ground", "tricky": "An obstacle or bad footing"}
    choice = Choice("Narrator", f"What is behind {clash.loser.name}?", options, "clear", rule="revolution/bash")
    if known or clash.winner.roller.choose(choice) == "tricky":
        trip(clash)


def change_distance(clash: Clash, *, optional: bool = False) -> None:
    winner, loser = clash.winner, clash.loser
    ours = clash.winning_weapon or winner.main_weapon
    cost = closing_cost(ours) if ours else 0
    options = {"stay": "Stay"} if optional else {}
    if loser.id in winner.now.closed:
        options["back"] = "Step back to the usual distance"
    else:
        options |= {"close": "Close in"} if outreaches(loser, cost) else {}
        options["away"] = "Disengage"
    choice = Choice(winner.name, "Which way?", options, next(iter(options)), rule="revolution/change-distance")
    answer = winner.roller.choose(choice) if len(options) > 1 else choice.default
    if answer == "away":
        winner.disengage(loser)
    elif answer != "stay":
        winner.close_with(loser, cost if answer == "close" else None)
    winner.tell(Happened.ACTED, action=options[answer], price="free")


def extra_for_reach(clash: Clash) -> int:
    guard, exchange = clash.exchange.defence.weapon, clash.exchange
    parried = guard and clash.reaction is Reaction.PARRY and not exchange.ranged
    return (
        max(0, guard.reach - exchange.price.cost)
        if guard and parried and exchange.attacker.id not in exchange.target.now.closed
        else 0
    )


def keeps_distance_unasked(clash: Clash) -> bool:
    """With a long weapon it needs no effect, or even a win, so long as nothing else takes Strike Rank."""
    guard, target = clash.exchange.defence.weapon, clash.exchange.target
    if not guard or guard.effects.get("keep-distance") is not Trigger.AUTO or not extra_for_reach(clash):
        return False
    untrained = guard.is_pole and target.fight.options.spear_formation and not target.stats.knows("Spear Formation")
    return clash.exchange.in_person and not untrained and (clash.attacking or "take-initiative" not in clash.taken)


def can_keep_distance(clash: Clash) -> bool:
    return not clash.attacking and extra_for_reach(clash) > 0 and not keeps_distance_unasked(clash)


def keep_distance(clash: Clash) -> None:
    clash.exchange.attacker.lose_strike_rank(extra_for_reach(clash), "Keep Distance")


def can_damage_weapon(clash: Clash) -> bool:
    ours, theirs = clash.winning_weapon, clash.losing_weapon
    if not (ours and theirs and (theirs.natural or theirs.toughness)):
        return False
    if clash.reaction is Reaction.BLOCK:
        return not ours.only_thrusts
    return can_damage(ours.quality, theirs.struck_as, in_combat=True)


def damage_weapon(clash: Clash) -> None:
    ours, theirs, loser, fight = clash.winning_weapon, clash.losing_weapon, clash.loser, clash.winner.fight
    if not (ours and theirs):
        return
    dice, label = _winning_dice(clash), f"{clash.winner.name}'s {ours.name} on {loser.name}'s {theirs.name}"
    if theirs.natural:
        limb = hit_location(loser, _limb(loser, theirs))
        coverage = clash.outcome.roll_of(Side.ATTACKER if clash.attacking else Side.DEFENDER) % 10
        hit = fight.draft.roll(
            dice.blow(limb.toughness, armour_met(loser, limb, coverage).points, coverage), fight.roller, label
        )
        suffer(loser, Harm(hit.damage, limb, roll=fight.draft.last_roll))
        return
    toughness = theirs.toughness * (2 if theirs.struck_as.rank > ours.quality.rank else 1)
    damage = fight.draft.roll(AnyDice(expr=dice.expression), fight.roller, label).total
    through = Wear(toughness).after(damage).taken
    wear(loser, theirs, through)


def _limb(fighter: Fighter, weapon: Weapon) -> str:
    """The location behind a natural weapon."""
    parts = ("head",) if weapon.is_a("bite", "beak", "butt", "tusk") else (weapon.name.lower(), "arm", "claw", "leg")
    parts = ("leg",) if weapon.name == "Kick" else parts
    return next(
        (each.name for part in parts for each in fighter.stats.locations if each.name.lower().endswith(part)), ""
    )


def wear(fighter: Fighter, weapon: Weapon, damage: int, state: str = "") -> None:
    taken = min(fighter.use_of(weapon).damage + damage, 999)
    fighter.set_use(weapon, damage=taken)
    if state:
        fighter.tell(Happened.WEAPON, weapon=weapon.name, state=state)
    else:
        figures = {"damage": damage, "taken": taken, "toughness": weapon.toughness}
        fighter.tell(Happened.WORN, None, ["toughness"], weapon=weapon.name, **figures)
    if fighter.is_broken(weapon):
        fighter.drop(weapon, "breaks")
    kit = kit_of(fighter.draft, fighter.character)
    for possession in kit.possessions:
        if possession.key == weapon.thing:
            fighter.draft.put(kit.replacing(possession.but(damage=taken)))


def foul_shield(clash: Clash) -> None:
    """A thrust that gets through a blocking shield is left stuck in it."""
    exchange, shield = clash.exchange, clash.losing_weapon
    if shield:
        blow = full_dice(clash.exchange).blow(1, shield.toughness, effect=Effect.IMPALE)
        if exchange.fight.draft.roll(blow, exchange.fight.roller, f"{exchange.weapon.name} on {shield.name}").damage:
            exchange.target.set_use(shield, fouled=True)
            exchange.attacker.drop(exchange.weapon, "is left in the shield")


def _unheld(clash: Clash) -> bool:
    return not any(
        clash.loser.id in (hold.by, hold.on) and hold.grasp is not Grasp.POWER for hold in clash.winner.struggles
    )


def can_entangle(clash: Clash) -> bool:
    return _unheld(clash) and (clash.attacking or clash.winner.stats.knows("Swordbreaking"))


def can_grapple(clash: Clash) -> bool:
    winner = clash.winner
    return _unheld(clash) and (clash.exchange.weapon.natural if clash.attacking else winner.free_hands > 0)


def entangle(clash: Clash) -> None:
    _seize(clash, Grasp.ENTANGLE, whole=clash.attacking and clash.outcome.landing is Landing.HIT)


def grapple(clash: Clash) -> None:
    """The whole body of someone whose roll failed, or else a limb. A stunned foe is simply Subdued."""
    side = Side.DEFENDER if clash.attacking else Side.ATTACKER
    if clash.loser.turn.stunned and is_small_enough_to_subdue(clash):
        submit(clash.loser)
    else:
        clash.winner.close_with(clash.loser, 0)
        _seize(clash, Grasp.GRAPPLE, whole=clash.level(side) is Level.FAILURE)


def _seize(clash: Clash, grasp: Grasp, *, whole: bool) -> None:
    from pyrules.revolution.combat.holds import seize

    tool = clash.winning_weapon if grasp is Grasp.ENTANGLE else None
    seize(
        clash.winner, clash.loser, grasp, whole=whole, caught=clash.losing_weapon or clash.loser.main_weapon, tool=tool
    )


def counters_with(clash: Clash, *, ranged: bool) -> list[Weapon]:
    """The weapons for a Riposte or for Return Fire."""
    fighter = clash.winner
    if clash.attacking or not (fighter.turn.strike_rank or fighter.turn.banked is Banked.ACTION):
        return []
    usable = [
        each for each in fighter.in_hand if each.damage and fighter.is_loaded(each) and not fighter.is_caught(each)
    ]
    return [each for each in usable if bool(each.missile) == ranged and not each.downed_only]


def wrong_target(clash: Clash) -> None:
    others = {each.id: each.name for each in bystanders(clash.loser, clash.winner)}
    choice = Choice(
        clash.winner.name, "Who takes the shot?", others, next(iter(others)), rule="revolution/firing-into-a-crowd"
    )
    clash.victim = clash.winner.fight[clash.winner.roller.choose(choice) if len(others) > 1 else choice.default]
