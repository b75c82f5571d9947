"""Games set up by hand, with dice and choices that follow a script."""

from attrs import evolve

from mechconvert.city import load_scenario
from mechconvert.city.choices import Draw, PlaceBlack, PlacePair
from mechconvert.city.game import Turn, new_game
from mechconvert.city.grid import bits_of
from mechconvert.city.table import Table
from mechconvert.city.terms import Colour, Part

SAURIAN, GOLEM = load_scenario("saurian"), load_scenario("golem")
# Open streets, with the zones along the top.
PLAIN = ("S...L..P..R.", *["............"] * 7)


class Script:
    """Answers each question with the next step; None takes the first choice."""

    def __init__(self, steps):
        self.steps, self.offered = list(steps), []

    def choose(self, game, choices):
        self.offered.append(list(choices))
        step = self.steps.pop(0) if self.steps else None
        return choices[0] if step is None else step


def table(*steps, dice=()):
    """A table that fails the test if more dice are rolled than it was given."""
    return Table(Script(steps), iter(dice).__next__)


def game_of(scenario=SAURIAN, players=1, city=PLAIN, **changes):
    scenario = evolve(scenario, city=evolve(scenario.city, map=city))
    return evolve(new_game(scenario, players), **changes)


def placed(game, enemy=(1, 1), own=(1, 1), black=None):
    """The game after a destiny roll. `black` is a space and a face."""
    pairs = tuple(map(PlacePair, (Colour.RED, Colour.WHITE), enemy, own))
    return game.with_turn(Turn(pairs, black and PlaceBlack(*black)))


def worn(game, **boxes):
    """The game with so many boxes left on the active pilot's parts."""
    left = {**game.pilot.boxes, **{Part(part): count for part, count in boxes.items()}}
    return game.with_pilot(evolve(game.pilot, boxes=left))


def skilled(game, *skills, crossed=()):
    return game.with_pilot(evolve(game.pilot, skills=frozenset(skills), crossed=frozenset(crossed)))


def in_state(game, name):
    [state] = (state for state in game.scenario.enemy.states if state.name == name)
    return evolve(game, hit_points=state.at)


def draw(*squares):
    return Draw(bits_of(squares, len(PLAIN[0])))


def outlined(game, *squares):
    """The game with its last shape on these squares."""
    bits = draw(*squares).bits
    return evolve(game, outline=bits, drawn=game.drawn | bits)


def lost(before, after, seat=0):
    """The boxes that a pilot lost, by the part's name."""
    was, now = before.pilots[seat].boxes, after.pilots[seat].boxes
    return {part.value: was[part] - now[part] for part in Part if was[part] != now[part]}


def squares_drawn(before, after):
    return (after.drawn & ~before.drawn).bit_count()
