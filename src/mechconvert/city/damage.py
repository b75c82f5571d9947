"""Steps 2 and 6: what the enemy's attack and overheating do to the mecha and the city."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from mechconvert.city.choices import Draw, TakeDamage
from mechconvert.city.game import Game, Pilot, Turn
from mechconvert.city.scenario import Blow, Drawing
from mechconvert.city.table import Table
from mechconvert.city.terms import DIFFERENCES, FACES, Bonus, Ending, Part, Space, Target, Zone


def enemy_attack(game: Game, table: Table) -> Game:
    """The difference of the enemy's dice strikes the mecha; their sum wrecks the city."""
    first, second = (pair.enemy for pair in game.turn.pairs)
    blow, city_spared = enemy_blow(game, abs(first - second)), spares_city(game)
    game = evolve(game, bonuses=())
    if blow:
        game = suffer(
            game, table, evolve(blow, knockdown=False, shape=None) if city_spared else blow
        )
    return game if city_spared else wreck(game, table, first + second)


def enemy_blow(game: Game, difference: int) -> Blow | None:
    """The row of the attack table after modifiers, unless a bonus spares the mecha."""
    if Bonus.STUN in game.bonuses or Bonus.NO_MECHA_DAMAGE in game.bonuses:
        return None
    row = difference + game.state.modifier - (Bonus.MINUS_ONE in game.bonuses)
    return game.scenario.enemy.attacks[min(max(row, DIFFERENCES[0]), DIFFERENCES[-1])]


def spares_city(game: Game) -> bool:
    """Whether a bonus stops the enemy from drawing this turn."""
    return Bonus.STUN in game.bonuses or Bonus.NO_CITY_DAMAGE in game.bonuses


def overheat(game: Game, table: Table) -> Game:
    """Pay for the sixes in the pilot's attack zone, then turn the coin over."""
    sixes = sixes_placed(game.turn)
    if not sixes:
        return game
    return evolve(suffer(game, table, penalties(game)[sixes]), heads=not game.heads)


def sixes_placed(turn: Turn) -> int:
    """How many dice in the pilot's attack zone show a six."""
    black = turn.black_on(Space.EXTRA_DICE) or turn.black_on(Space.REROLLS)
    return [black, *(pair.own for pair in turn.pairs)].count(FACES[-1])


def penalties(game: Game) -> Mapping[int, Blow]:
    """The side of the overheating table that the coin shows."""
    overheating = game.scenario.overheating
    return overheating.heads if game.heads else overheating.tails


def suffer(game: Game, table: Table, blow: Blow) -> Game:
    """Apply a row of a table."""
    if choices := damage_choices(game.pilot, blow):
        taken = table.ask(game, choices).parts
        boxes = {part: max(0, left - taken.get(part, 0)) for part, left in game.pilot.boxes.items()}
        game = game.with_pilot(evolve(game.pilot, boxes=boxes))
        if not any(pilot.has(Part.TORSO) for pilot in game.pilots):
            return evolve(game, ending=Ending.PILOTS_ELIMINATED)
    if blow.no_skills:
        game = game.with_turn(evolve(game.turn, no_skills=True))
    if blow.knockdown:
        game = wreck(game, table, sum(table.roll(2)))
    return game if blow.shape is None else wreck(game, table, blow.shape)


def damage_choices(pilot: Pilot, blow: Blow) -> list[TakeDamage]:
    """The ways to take a blow. A destroyed part cannot be chosen to soak it up."""
    return [
        TakeDamage(parts)
        for option in blow.damage
        for parts in _spelt_out(option, pilot)
        if any(map(pilot.has, parts))
    ]


def _spelt_out(option: Mapping[Target, int], pilot: Pilot) -> Iterator[Mapping[Part, int]]:
    named = {Part(at.value): points for at, points in option.items() if at is not Target.ANY}
    if Target.ANY not in option:
        yield named
        return
    for part in filter(pilot.has, Part):
        yield {**named, part: named.get(part, 0) + option[Target.ANY]}


def shape_for(game: Game, total: int) -> Drawing:
    """The shape that a sum draws in the enemy's present state."""
    return game.scenario.enemy.shapes[game.state.swap_shapes.get(total, total)]


def wreck(game: Game, table: Table, total: int) -> Game:
    """Outline a sum's shape beside the last one, then fill that one in."""
    if game.ending:
        return game
    placements = game.board.placements(shape_for(game, total), game.outline, game.drawn)
    choices = [Draw(bits) for bits in placements]
    if not choices:
        return evolve(game, ending=Ending.NO_ROOM)
    outline = table.ask(game, choices).bits
    hit = {zone for zone, squares in game.board.zones.items() if squares & game.outline}
    explodes = game.explodes
    if explodes is None and Zone.REACTOR in hit:
        explodes = game.turn_number + game.scenario.city.reactor_turns
    drawn, damaged = game.drawn | outline, game.damaged | hit
    return evolve(game, drawn=drawn, outline=outline, damaged=damaged, explodes=explodes)
