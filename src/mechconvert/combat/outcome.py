"""Rolling a whole salvo, and what it leaves of both units."""

from collections.abc import Iterable, Sequence
from random import Random

from attrs import evolve, frozen

from mechconvert.combat.aiming import aims_slowly
from mechconvert.combat.arsenal import ready_weapons, unmounted
from mechconvert.combat.landing import boxes_lost
from mechconvert.combat.locations import ARMS, LEGS
from mechconvert.combat.rolling import Impact, throw
from mechconvert.combat.rules import illegal, rules
from mechconvert.combat.salvo import Salvo, guarded
from mechconvert.combat.situation import Clinger
from mechconvert.combat.state import UnitState
from mechconvert.combat.steps import Cup, DiceNeededError, Face, Stage, Step
from mechconvert.combat.under_fire import Shot, UnderFire
from mechconvert.combat.volley import RAM, STRIKE
from mechconvert.units import Die, Keyword, Location, Trait


@frozen
class Outcome:
    """A rolled salvo: its shots, the heat that they made, and both units after them.

    The attacker has gained the heat of its shots and its stealth armour; that of its move comes
    with `UnitState.moved`. For a squad it is one member, who takes any jam or breakage.
    `shielding` and `clinger` are the units that the target was shielded by and clung to by.
    """

    shots: tuple[Shot, ...]
    heat: int
    attacker: UnitState | None
    target: UnitState | None
    shielding: UnitState | None = None
    clinger: Clinger | None = None

    @property
    def clinger_falls(self) -> bool:
        """Whether the location that infantry clung to is destroyed, so that it falls off."""
        return bool(self.clinger and self.target and self.target.has_lost(self.clinger.location))

    @property
    def damage(self) -> int:
        """The damage of all the shots."""
        return sum(shot.damage for shot in self.shots)

    @property
    def explodes(self) -> bool:
        """Whether the target is destroyed with explosive cargo aboard: see `EXPLOSION`."""
        target = self.target
        return bool(target and target.is_destroyed and Trait.EXPLOSIVE_CARGO in target.unit.traits)


@frozen
class Walk:
    """An attack as far as its dice are known: it is `waiting` for a step's, or has an `outcome`."""

    steps: tuple[Step, ...]
    waiting: Step | None
    outcome: Outcome | None

    @property
    def rolled(self) -> tuple[tuple[Face, ...], ...]:
        """The faces so far, to give to `walk` again. Drop the last entry to undo it."""
        return tuple(step.faces for step in self.steps if step.dice or len(step.options) > 1)


def roll(salvo: Salvo, dice: Random, *, hit_with: Location | None = None) -> Outcome:
    """Roll a salvo and apply it.

    A ram or a strike hurts the part that the attacker chooses to `hit_with`: by default, the limb
    with the most boxes left.
    """
    return _resolve(salvo, Cup(salvo.situation.edition, dice), hit_with)


def walk(
    salvo: Salvo,
    rolled: Iterable[Sequence[Face] | None] = (),
    dice: Random | None = None,
    *,
    hit_with: Location | None = None,
) -> Walk:
    """Apply a salvo step by step, from the faces `rolled` on the table: an entry for each roll.

    `dice` rolls the entries that are None, and all after the last. Without it the walk stops at
    the first step that lacks its faces: add them, and walk again.
    """
    cup = Cup(salvo.situation.edition, dice, rolled)
    try:
        outcome = _resolve(salvo, cup, hit_with)
    except DiceNeededError as needed:
        return Walk(tuple(cup.steps), needed.step, None)
    if cup.given:
        raise illegal("steps.left-over", count=len(cup.given))
    return Walk(tuple(cup.steps), None, outcome)


def _resolve(salvo: Salvo, cup: Cup, hit_with: Location | None) -> Outcome:
    situation = salvo.situation
    attacker, squad = situation.attacker.state, situation.attacker.squad
    target = UnderFire(situation, cup)
    # Each of one unit's weapons stands for that weapon on every member of its squad.
    unused = {
        weapon: [index for index in indexes for _ in range(squad)]
        for weapon, indexes in ready_weapons(situation.attacker).items()
    }
    shots: list[Shot] = []
    heat = actions = 0
    for volley, aimed in zip(salvo.volleys, salvo.aims, strict=True):
        weapon, together = volley.weapon, volley.concentrated
        is_slow = aims_slowly(weapon, aimed.reach, situation)
        actions += volley.actions.total if aimed.bursts else 0
        for burst in guarded(aimed, situation).bursts:
            free = unused.get(unmounted(weapon), [])
            firing = [free.pop(0) for _ in free[: volley.count if together else 1]]
            for attack in burst:
                cup.next_shot(weapon)
                thrown = throw(attack, cup, shots[-1].throw if attack.same_guard else None)
                shot = target.take(volley, attack, thrown)
                if weapon in (RAM, STRIKE):
                    shot = _with_recoil(shot, attacker, hit_with, cup)
                shots.append(shot)
                heat += weapon.heat * (volley.shots if together else 1)
                attacker = attacker and _after_firing(attacker, shot, firing, is_slow, cup)
                if thrown.jammed or thrown.broke:
                    cup.tell(Stage.BROKE if thrown.broke else Stage.JAMMED)
                    break
    heat = salvo.heat_of(heat)
    if attacker:
        own_actions = max(actions - situation.attacker.support.actions, 0)
        attacker = evolve(attacker, actions_spent=attacker.actions_spent + own_actions)
        attacker = attacker.heated(heat + situation.attacker.stealth_heat)
    return Outcome(tuple(shots), heat, attacker, target.state, target.shielding, target.clinger)


def _with_recoil(shot: Shot, mech: UnitState | None, part: Location | None, cup: Cup) -> Shot:
    is_ram = shot.volley.weapon == RAM
    points = shot.throw.hit
    if is_ram:
        points = sum(cup.roll(Stage.RECOIL, [Die.MELEE] * rules().ram_own_dice))
        cup.add(points=points)
    elif points:
        cup.tell(Stage.RECOIL, points=points)
    if mech is None:
        return evolve(shot, own_impact=Impact(part or Location.UNLOCATED, points))
    standing = [each for each in mech.unit.locations if not mech.has_lost(each)]
    limbs = [each for each in standing if each in (*ARMS, *LEGS)]
    choices = standing if is_ram else limbs
    if not choices or (part and part not in choices):
        raise illegal("combat.cannot-hit-with", name=mech.unit.name)
    part = part or max(limbs or choices, key=lambda each: mech.armour(each) + mech.structure(each))
    return evolve(shot, own_impact=Impact(part, points))


def _after_firing(
    state: UnitState, shot: Shot, firing: list[int], is_slow: bool, cup: Cup
) -> UnitState:
    weapon = shot.volley.weapon
    everyone, one = frozenset(firing), frozenset(firing[:1])
    spent, stalled = state.spent, state.stalled
    if Keyword.ONE_SHOT in weapon.keywords or shot.throw.broke:
        spent |= everyone if Keyword.ONE_SHOT in weapon.keywords else one
    if Keyword.SLOW_RELOAD in weapon.keywords or shot.throw.jammed:
        stalled |= everyone if Keyword.SLOW_RELOAD in weapon.keywords else one
    state = evolve(
        state,
        spent=spent,
        resting=state.resting | everyone,
        stalled=stalled,
        aimed_slowly=state.aimed_slowly or is_slow,
    )
    own = shot.own_impact
    return boxes_lost(state, own, None, cup) if own else state
