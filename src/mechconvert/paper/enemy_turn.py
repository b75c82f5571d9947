"""An enemy's turn: attack, move, and choose the next attack."""

from mechconvert.core.messages import message
from mechconvert.paper.actions import Attack
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.damage import DESTROYED, allocate
from mechconvert.paper.dice import Die, picked
from mechconvert.paper.enemies import Enemy, EnemyAttack
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.radar import Side, after_enemy_move
from mechconvert.paper.weapons import Keyword
from mechconvert.paper.words import space_name


def roll_attack(enemy: Enemy, hit_points: int, die: Die) -> EnemyAttack:
    """The attack that a die picks or, if that one is disabled, the first that is not."""
    first = enemy.disabled(hit_points)
    if first == len(enemy.attacks) - 1:
        return enemy.attacks[first]
    return enemy.attacks[max(first, picked(range(len(enemy.attacks)), die()))]


def choose_attack(game: Game, foe: Foe) -> None:
    """Give an enemy a new attack, and put its time cube at that attack's T."""
    foe.attack = roll_attack(foe.enemy, foe.hit_points, game.die)
    foe.time = foe.attack.time


def enemy_acts(game: Game, foe: Foe) -> None:
    """Resolve an enemy whose cube is on the active space."""
    if foe.in_range:
        _attack(game, foe)
        if DESTROYED in game.damage:
            return
    else:
        game.tell("paper-game.log.out-of-range", foe=foe.label, attack=foe.attack.label)
    if foe.enemy.moves and (space := after_enemy_move(foe.space, foe.attack.reach)) != foe.space:
        foe.space = space
        game.tell("paper-game.log.moves", space=space_name(space))
    choose_attack(game, foe)


def enemy_dice(power: int, squatting: bool) -> int:
    """How many dice an enemy's attack rolls."""
    return max(1, power - squatting)


def armour_against(armour: int, side: Side) -> int:
    """An armour value against an attack from one side."""
    return armour - (side is Side.REAR)


def _attack(game: Game, foe: Foe) -> None:
    shield = _shield(game, foe)
    location = shield or _hit_location(game, foe.space.side)
    armour = armour_against(game.loadout.armour[location], foe.space.side)
    dice = game.roll(enemy_dice(foe.attack.power, game.squatting))
    game.tell(
        "paper-game.log.attacks-shield" if shield else "paper-game.log.attacks",
        foe=foe.label,
        attack=foe.attack.label,
        location=location.label,
        armour=armour,
        dice=dice,
    )
    weapon = game.loadout.weapons.get(location)
    if weapon and weapon.keyword is Keyword.PARRY and _covers(location, foe) and max(dice) > armour:
        dice = [game.die() if die > armour else die for die in dice]
        game.tell("paper-game.log.parry", dice=dice)
    points = len([die for die in dice if die > armour])
    if not points:
        game.tell("paper-game.log.no-damage")
        return
    passed = allocate(game.loadout, game.damage, location, points, game.die)
    for spills, (where, filled) in enumerate(passed):
        if filled:
            game.damage = game.damage.union(filled)
            numbers = [circle.number for circle in filled]
            game.tell(
                "paper-game.log.spills" if spills else "paper-game.log.fills",
                location=where.label,
                circles=message("paper-game.log.circles", count=len(filled), numbers=numbers),
            )


def _covers(mount: Location, foe: Foe) -> bool:
    return foe.space.sector in chassis().arcs[mount]


def _shield(game: Game, foe: Foe) -> Location | None:
    """The shield that must take this attack; of two, the one with more armour."""
    raised = [game.wall] if game.wall else []
    if game.time == 0 and isinstance(game.action, Attack):
        weapon, action = game.parts(game.action)
        if weapon.keyword is Keyword.REFLEX and not action.power:
            raised.append(game.action.mount)
    if not raised:
        return None
    covering = (mount for mount in raised if _covers(mount, foe))
    return max(covering, key=game.loadout.armour.__getitem__, default=None)


def _hit_location(game: Game, side: Side) -> Location:
    while True:
        location = picked(chassis().hit_locations[side], game.die())
        if not (game.squatting and location is Location.LEGS):
            return location
