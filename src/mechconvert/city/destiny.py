"""Step 1, the destiny roll: five dice, placed a colour at a time."""

from attrs import evolve

from mechconvert.city.choices import PlaceBlack, PlacePair
from mechconvert.city.game import Game
from mechconvert.city.skills import open_boxes
from mechconvert.city.table import Table
from mechconvert.city.terms import Colour, Part, Space, Zone


def destiny_roll(game: Game, table: Table) -> Game:
    """Roll, place one colour, and roll the rest again, until all are placed."""
    order = game.state.order
    left = list(order or Colour)
    while left:
        roll = {colour: table.roll(1 if colour is Colour.BLACK else 2) for colour in left}
        choices: list[PlacePair | PlaceBlack] = []
        for colour in left[:1] if order else left:
            low, high = roll[colour][0], roll[colour][-1]
            if colour is Colour.BLACK:
                choices += (PlaceBlack(space, low) for space in black_spaces(game, low))
            else:
                choices += dict.fromkeys(
                    [PlacePair(colour, low, high), PlacePair(colour, high, low)]
                )
        choice = table.ask(game, choices)
        if isinstance(choice, PlaceBlack):
            left.remove(Colour.BLACK)
            game = game.with_turn(evolve(game.turn, black=choice))
        else:
            left.remove(choice.colour)
            game = game.with_turn(evolve(game.turn, pairs=(*game.turn.pairs, choice)))
    return game


def black_spaces(game: Game, face: int) -> list[Space]:
    """Where the black die may go. It is left unused only when it can go nowhere."""
    spaces = []
    if game.pilot.has(Part.HEAD) and Zone.LAB not in game.damaged and open_boxes(game, face):
        spaces.append(Space.SKILLS)
    if Zone.POWER_PLANT not in game.damaged:
        spaces += [Space.EXTRA_DICE, Space.REROLLS]
    return spaces or [Space.UNUSED]
