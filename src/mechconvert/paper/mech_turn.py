"""The 'mech's turn: resolving a move, or an attack with its keyword and free move."""

from itertools import combinations

from mechconvert.paper.actions import Attack, Step, radar_shift, squats_after
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.choices import Fire, Question
from mechconvert.paper.enemy_turn import choose_attack
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.shots import dice_count, shot_at
from mechconvert.paper.weapons import Keyword
from mechconvert.paper.words import space_name

_NO_TARGET = Fire()


def ways_to_fire(game: Game, attack: Attack) -> list[Fire]:
    """Each target in range and in arc, after each pair for Area; or else no target."""
    mounted = game.able().mounted[attack]
    ways = [Fire((foe,)) for foe in game.foes if foe.space in mounted.targets]
    if mounted.pairs:
        pairs = combinations([way.targets[0] for way in ways], 2)
        ways[:0] = [Fire((one, other)) for one, other in pairs if one.space.touches(other.space)]
    return ways or [_NO_TARGET]


def free_steps(game: Game) -> list[Step]:
    """What the 'mech may do for free after an attack action, besides staying."""
    return [] if game.squatting else list(game.able().free_steps)


def take_step(game: Game, step: Step) -> None:
    """Move the 'mech, which is to say every enemy round it."""
    shift = radar_shift(step)
    for foe in game.foes:
        foe.space = shift[foe.space]
    game.squatting = squats_after(step, game.squatting)
    game.tell("paper-game.log.step", step=step.label)


def resolve_attack(game: Game, attack: Attack, targets: tuple[Foe, ...]) -> None:
    """Resolve an attack action, hasted by whatever time is left, and offer the free move."""
    weapon, action = game.parts(attack)
    if targets:
        _roll_at(game, attack, targets)
    else:
        key = "paper-game.log.wasted" if action.power else "paper-game.log.shield"
        game.tell(key, action=action.label, weapon=weapon.label)
    game.time = 0
    game.wall = attack.mount if not action.power and weapon.keyword is Keyword.WALL else None
    game.reloading = attack.mount if weapon.reloads else None
    game.last_attack = (attack.mount, targets[0]) if targets else None
    if game.foes:
        step = game.ask(Question.FREE_MOVE, [Step.STAY, *free_steps(game)])
        if step is not Step.STAY:
            take_step(game, step)


def _roll_at(game: Game, attack: Attack, targets: tuple[Foe, ...]) -> None:
    weapon, action = game.parts(attack)
    combo = game.has_combo(attack.mount, targets[0])
    dice = game.roll(dice_count(weapon, action, targets[0].space.ring, combo=combo))
    game.tell(
        "paper-game.log.hastes" if game.time else "paper-game.log.fires",
        action=action.label,
        weapon=weapon.label,
        dice=dice,
        haste=game.time,
    )
    for foe in targets:
        shot = shot_at(weapon.keyword, action.crush, foe.enemy.armour, foe.hit_points, game.time)
        if not (again := shot.faces[2]).isdisjoint(dice):
            dice = [game.die() if die in again else die for die in dice]
            game.tell("paper-game.log.accurate", dice=dice)
        _wound(game, attack.mount, foe, min(shot.damage(dice), foe.hit_points))


def _wound(game: Game, mount: Location, foe: Foe, points: int) -> None:
    foe.hit_points -= points
    if not foe.hit_points:
        game.foes.remove(foe)
        game.tell("paper-game.log.destroys", foe=foe.label)
        return
    game.tell("paper-game.log.wounds", foe=foe.label, points=points, count=foe.hit_points)
    if not points:
        return
    keyword = game.loadout.weapons[mount].keyword
    disabled = foe.enemy.attacks[: foe.enemy.disabled(foe.hit_points)]
    if keyword is Keyword.EMP or any(each is foe.attack for each in disabled):
        choose_attack(game, foe)
        key = "paper-game.log.emp" if keyword is Keyword.EMP else "paper-game.log.disabled"
        game.tell(key, attack=foe.attack.label, time=foe.time)
    if keyword is Keyword.RECOIL:
        foe.time += 1
        game.tell("paper-game.log.recoil", time=foe.time)
    elif keyword is Keyword.PULL:
        _pull(game, mount, foe)


def _pull(game: Game, mount: Location, foe: Foe) -> None:
    here = foe.space
    nearby = dict.fromkeys([here, here.closer(), here.clockwise(-1), here.clockwise(1)])
    game.last_attack = (mount, foe)  # So that the player can see who is being pulled.
    arc = chassis().arcs[mount]
    foe.space = game.ask(Question.PULL, [space for space in nearby if space.sector in arc])
    if foe.space != here:
        game.tell("paper-game.log.pulled", space=space_name(foe.space))
