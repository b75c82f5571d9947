"""The worth of each action, in the outlook's currency."""

from collections.abc import Sequence
from functools import cache
from math import inf

from mechconvert.paper.abilities import Mounted
from mechconvert.paper.actions import Attack, Move, Step, steps
from mechconvert.paper.bot import weights
from mechconvert.paper.bot.defence import route
from mechconvert.paper.bot.outlook import Outlook, Threat
from mechconvert.paper.radar import Space
from mechconvert.paper.weapons import Keyword

# An attack with nothing to hit is worth less than any move that gets nowhere.
_POINTLESS = -1000.0
# Looking up a member of an enum is slow on Python 3.11.
_COMBO, _EMP, _RECOIL = Keyword.COMBO, Keyword.EMP, Keyword.RECOIL


def best_action(outlook: Outlook, actions: Sequence[Attack | Move]) -> Attack | Move:
    """The action whose worth most exceeds the cost of its time."""
    game = outlook.game
    able = game.able()
    every_step, of_move, free = _ways_to_move(able.moves, able.free_steps, game.squatting)
    costs = outlook.costs(every_step, able.move_time)
    staying, time_cost = costs[0], weights.TIME * outlook.pressure
    free_move = staying - min(map(costs.__getitem__, free))
    best, most, shields = actions[0], -inf, {}
    for action in actions:
        if type(action) is Attack:
            mounted = able.mounted[action]
            time = mounted.action.time + able.penalty
            if mounted.action.power:
                earned = (attack_worth(outlook, mounted, time) or _POINTLESS) + free_move
            elif (action.mount, time) in shields:
                continue
            else:
                earned = shields[action.mount, time] = (
                    _shield_worth(outlook, mounted, time) + free_move
                )
        else:
            earned, time = staying - min(costs[of_move[action]]), able.move_time
        if (worth := earned - time_cost * time) > most:
            best, most = action, worth
    return best


@cache
def _ways_to_move(
    moves: tuple[Move, ...], free: tuple[Step, ...], squatting: bool
) -> tuple[tuple[Step, ...], dict[object, slice], list[int]]:
    """Every step, with staying first; where each move's steps are; and where the free ones are."""
    every, of_move = [Step.STAY], dict[object, slice]()
    for move in moves:
        own = steps(move, squatting)
        of_move[move] = slice(len(every), len(every) + len(own))
        every += own
    return tuple(every), of_move, [0, *(() if squatting else map(every.index, free))]


def attack_worth(outlook: Outlook, mounted: Mounted, when: int, haste: int = 0) -> float:
    """The worth of an attack resolved in `when` units of time, at its best target or pair."""
    best: float | None = None
    found: list[tuple[float, Space]] = []
    for threat in outlook.threats:
        foe = threat.foe
        space = foe.space if foe.time > when else route(threat.pace, 0, when)[foe.space]
        if space in mounted.in_range:
            worth = shot_worth(outlook, mounted, threat, space, when, haste)
            if best is None or worth > best:
                best = worth
            if mounted.pairs:
                best = _with_a_second_target(best, worth, space, found)
                found.append((worth, space))
    return best or 0.0


def _with_a_second_target(
    best: float, worth: float, space: Space, others: list[tuple[float, Space]]
) -> float:
    return max([best, *(other + worth for other, at in others if at.touches(space))])


def shot_worth(
    outlook: Outlook, mounted: Mounted, threat: Threat, space: Space, when: int, haste: int
) -> float:
    """The worth of an attack on one enemy: the time that it saves, and what its keyword adds."""
    game, foe, keyword = outlook.game, threat.foe, mounted.keyword
    squatting, (ring, sector), (reach, time, period, _) = game.squatting, space, threat.pace
    combo = keyword is _COMBO and game.has_combo(mounted.attack.mount, foe)
    left = threat.quarry.shots[mounted, ring, combo, haste]
    before, shooting = threat.quarry.best[squatting][space]
    worth = spent = 0.0
    if shooting:
        after = 0.0
        for hit_points, chance in enumerate(left):
            after += chance * shooting[hit_points]
        after += (1 - left[0]) * (before - shooting[foe.hit_points])
        worth = (before - after) * threat.urgency
    if ring <= reach:
        # Whatever the enemy has spent of its wait is lost to it if its attack is stopped.
        blow = threat.dice[squatting] * outlook.risks.per_die[squatting][sector]
        spent = blow * (1 - ((time - when - 1) % period + 1) / period)
    if keyword is _EMP:
        worth += (1 - left[0] - left[-1]) * spent
    elif keyword is _RECOIL:
        worth += (1 - left[0] - left[-1]) * threat.fire
    return worth + weights.FORESTALL * left[0] * spent


def _shield_worth(outlook: Outlook, shield: Mounted, when: int) -> float:
    """Reflex takes the attacks of one instant; a wall takes those of the time that follows."""
    game, risks, mount = outlook.game, outlook.risks, shield.attack.mount
    reflex = shield.keyword is Keyword.REFLEX
    spared = 0.0
    for threat in outlook.threats:
        foe = threat.foe
        space = foe.space
        if (reflex and foe.time != when) or space.sector not in shield.arc or game.wall is mount:
            continue
        dice: float = threat.dice[game.squatting] * foe.in_range
        if not reflex and foe.time <= when:
            dice = weights.WALL * threat.quarry.rates[game.squatting]
        elif not reflex:
            dice = weights.WALL / weights.IMMINENT * dice * (foe.time <= when + weights.IMMINENT)
        unshielded = risks.per_die[game.squatting][space.sector]
        spared += dice * (unshielded - risks.on_shield(mount, space.side))
    return spared * outlook.caution
