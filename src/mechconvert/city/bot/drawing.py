"""Where the bot draws: tight against what is wrecked, clear of the zones, with a way out."""

from collections.abc import Sequence

from mechconvert.city.bot.worth import DECISIVE, PACE, SQUARE
from mechconvert.city.choices import Draw
from mechconvert.city.damage import shape_for, spares_city
from mechconvert.city.game import Game
from mechconvert.city.terms import SUMS, Zone
from mechconvert.core.floats import added

_LAB, _POWER_PLANT = 1.5, 4.0
_SHORT_LIST = 10
# How often each sum comes up, in 36 rolls.
_ROLLS = {total: 6 - abs(total - 7) for total in SUMS}


def _zones_at_stake(game: Game) -> list[tuple[int, float]]:
    """The squares of each zone that no shape has touched, and the cost of touching it."""
    # The reactor matters little once the enemy would fall before it explodes.
    beyond_reach = game.hit_points - PACE * game.scenario.city.reactor_turns
    reactor = min(max(2.0, 4.0 + beyond_reach), DECISIVE / 2)
    costs = {Zone.LAB: _LAB, Zone.POWER_PLANT: _POWER_PLANT, Zone.REACTOR: reactor}
    zones = game.board.zones.items()
    return [(squares, costs[zone]) for zone, squares in zones if not squares & game.drawn]


def shape_costs(game: Game) -> dict[int, float]:
    """What it would cost to draw each sum's shape now."""
    if spares_city(game):
        return dict.fromkeys(SUMS, 0.0)
    zones, costs = _zones_at_stake(game), {}
    for total in SUMS:
        cost = DECISIVE
        for bits in game.board.placements(shape_for(game, total), game.outline, game.drawn):
            harm = added(price for squares, price in zones if squares & bits)
            cost = min(cost, harm + SQUARE * bits.bit_count())
            if not harm:
                break
        costs[total] = cost
    return costs


def best_drawing(game: Game, choices: Sequence[Draw]) -> Draw:
    """Sift the placements by a quick look, then judge the room that the best ones leave."""
    board, zones = game.board, _zones_at_stake(game)
    land = board.land & ~game.drawn
    streets = land & ~sum(squares for squares, _ in zones)

    def at_a_glance(choice: Draw) -> float:
        harm = added(price for squares, price in zones if squares & choice.bits)
        exits = (board.around(choice.bits) & streets & ~choice.bits).bit_count()
        return -harm - (0.25 * exits if exits > 1 else 4.0 - exits)

    def with_room(choice: Draw) -> float:
        bits = choice.bits
        room = _largest_area(game, bits, streets & ~bits)
        return at_a_glance(choice) + SQUARE * room

    def with_next_shape(choice: Draw) -> float:
        taken = game.drawn | choice.bits
        stuck = sum(
            rolls
            for total, rolls in _ROLLS.items()
            if not any(board.placements(shape_for(game, total), choice.bits, taken))
        )
        return worths[choice.bits] - DECISIVE * stuck / 36

    worths = {choice.bits: with_room(choice) for choice in choices}
    likely = sorted(choices, key=lambda choice: -worths[choice.bits])[:_SHORT_LIST]
    best, best_worth = likely[0], with_next_shape(likely[0])
    for choice in likely[1:]:
        if worths[choice.bits] > best_worth and (worth := with_next_shape(choice)) > best_worth:
            best, best_worth = choice, worth
    return best


def _largest_area(game: Game, beside: int, free: int) -> int:
    """The enemy's trail cannot cross itself, so only one of the areas beside it will be used."""
    board, largest = game.board, 0
    exits = board.around(beside) & free
    while exits:
        first = exits & -exits
        area = first | board.reach(first, free)
        largest = max(largest, area.bit_count())
        exits &= ~area
    return largest
