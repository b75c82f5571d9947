"""The worth of each action, in the outlook's currency."""

from collections.abc import Sequence
from itertools import combinations

from mechconvert.paper.actions import Attack, Move, Step, steps
from mechconvert.paper.bot import weights
from mechconvert.paper.bot.defence import dice_rates, space_after
from mechconvert.paper.bot.offence import outcomes
from mechconvert.paper.bot.outlook import Outlook
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.enemy_turn import enemy_dice
from mechconvert.paper.foe import Foe
from mechconvert.paper.mech_turn import free_steps
from mechconvert.paper.radar import Space
from mechconvert.paper.weapons import Keyword

# An attack with nothing to hit is worth less than any move that gets nowhere.
_POINTLESS = -1000.0


def best_action(outlook: Outlook, actions: Sequence[Attack | Move]) -> Attack | Move:
    """The action whose worth most exceeds the cost of its time."""
    game = outlook.game
    move_time = game.time_of(Move.WALK_FORWARDS)
    staying = outlook.position(Step.STAY, move_time)
    gains = {
        step: outlook.position(step, move_time) - staying
        for move in actions
        if isinstance(move, Move)
        for step in steps(move, game.squatting)
    }
    free_move = max([0.0, *(gains[step] for step in free_steps(game))])

    def worth(action: Attack | Move) -> float:
        time = game.time_of(action)
        if isinstance(action, Move):
            earned = max([gains[step] for step in steps(action, game.squatting)])
        elif game.parts(action)[1].power:
            earned = (attack_worth(outlook, action, time) or _POINTLESS) + free_move
        else:
            earned = _shield_worth(outlook, action.mount, time) + free_move
        return earned - weights.TIME * outlook.pressure * time

    return max(actions, key=worth)


def attack_worth(outlook: Outlook, attack: Attack, when: int, haste: int = 0) -> float:
    """The worth of an attack resolved in `when` units of time, at its best target or pair."""
    game = outlook.game
    weapon, arc = game.loadout.weapons[attack.mount], chassis().arcs[attack.mount]
    found = []
    for foe in game.foes:
        space = space_after(foe, foe.space, 0, when)
        if space.ring in weapon.rings and space.sector in arc:
            found.append((shot_worth(outlook, attack, foe, space, when, haste), space))
    if not found:
        return 0.0
    best = max(found)[0]
    if weapon.keyword is Keyword.AREA:
        pairs = combinations(found, 2)
        best = max([best, *(one + two for (one, a), (two, b) in pairs if a.touches(b))])
    return best


def shot_worth(
    outlook: Outlook, attack: Attack, foe: Foe, space: Space, when: int, haste: int
) -> float:
    """The worth of an attack on one enemy, with what its keyword adds."""
    game = outlook.game
    weapon = game.loadout.weapons[attack.mount]
    combo = game.has_combo(attack.mount, foe)
    left = outcomes(weapon, attack.row, foe.enemy, foe.hit_points, space.ring, combo, haste)
    worth = outlook.progress(foe, space, left)
    wait = (foe.time - when - 1) % foe.attack.time + 1
    # Whatever the enemy has spent of its wait is lost to it if its attack is stopped.
    spent = outlook.next_blow(foe, space, game.squatting) * (1 - wait / foe.attack.time)
    wounded = 1 - left[0] - left[-1]
    if weapon.keyword is Keyword.EMP:
        worth += wounded * spent
    elif weapon.keyword is Keyword.RECOIL:
        worth += wounded * outlook.threat[foe]
    return worth + weights.FORESTALL * left[0] * spent


def _shield_worth(outlook: Outlook, mount: Location, when: int) -> float:
    """Reflex takes the attacks of one instant; a wall takes those of the time that follows."""
    game, risks = outlook.game, outlook.risks
    reflex = game.loadout.weapons[mount].keyword is Keyword.REFLEX
    spared = 0.0
    for foe in game.foes:
        space = foe.space
        if space.sector not in chassis().arcs[mount] or game.wall is mount:
            continue
        blow = enemy_dice(foe.attack.power, game.squatting) * foe.in_range
        if reflex:
            dice: float = blow * (foe.time == when)
        elif foe.time <= when:
            dice = weights.WALL * dice_rates(foe.enemy, foe.hit_points)[game.squatting]
        else:
            dice = weights.WALL / weights.IMMINENT * blow * (foe.time <= when + weights.IMMINENT)
        unshielded = risks.per_die[game.squatting][space.sector]
        spared += dice * (unshielded - risks.on_shield(mount, space.side))
    return spared * outlook.caution
