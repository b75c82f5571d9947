"""Step 3, the skill grid, and the use of skills on attack dice."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from mechconvert.city.choices import CrossBox, Unlock, UseSkill
from mechconvert.city.game import Game, Turn
from mechconvert.city.grid import Square
from mechconvert.city.scenario import Skills
from mechconvert.city.table import Table
from mechconvert.city.terms import FACES, Colour, Colours, Part, Space, Trick


def open_boxes(game: Game, face: int) -> list[CrossBox]:
    """The boxes of the skill grid that show a face and are not yet crossed out."""
    return [
        CrossBox(y, x)
        for y, row in enumerate(game.scenario.mecha.skills.grid)
        for x, number in enumerate(row)
        if number == face and (y, x) not in game.pilot.crossed
    ]


def lines_through(skills: Skills, box: CrossBox) -> dict[int, set[Square]]:
    """The skills of a box's row and column, each with the boxes of its line."""
    rows, columns = len(skills.rows), len(skills.columns)
    return {
        box.row: {(box.row, x) for x in range(columns)},
        rows + box.column: {(y, box.column) for y in range(rows)},
    }


def train(game: Game, table: Table) -> Game:
    """Cross out the black die's number, and gain the skill of each line that this completes."""
    face, pilot = game.turn.black_on(Space.SKILLS), game.pilot
    if not face or not pilot.has(Part.HEAD):
        return game
    box = table.ask(game, open_boxes(game, face))
    crossed = pilot.crossed | {(box.row, box.column)}
    lines = lines_through(game.scenario.mecha.skills, box)
    gained = {skill for skill, line in lines.items() if line <= crossed}
    return game.with_pilot(evolve(pilot, crossed=crossed, skills=pilot.skills | gained))


def unlock(game: Game, table: Table) -> Game:
    """Gain any one skill, as a figure's bonus."""
    pilot, count = game.pilot, len(game.scenario.mecha.skills.all)
    locked = [Unlock(skill) for skill in range(count) if skill not in pilot.skills]
    if not locked or not pilot.has(Part.HEAD):
        return game
    return game.with_pilot(evolve(pilot, skills=pilot.skills | {table.ask(game, locked).skill}))


def skill_uses(game: Game) -> Iterator[UseSkill]:
    """Every way to use a skill now. No die takes more than one."""
    pilot, turn = game.pilot, game.turn
    for number in () if turn.no_skills else sorted(pilot.skills):
        skill = game.scenario.mecha.skills.all[number]
        for colour, faces in ((Colour.RED, turn.red), (Colour.WHITE, turn.white)):
            circles = [
                circle
                for circle, colours in enumerate(skill.uses)
                if colours.allows(colour) and (number, circle) not in pilot.spent
            ]
            if not circles:
                continue
            # A circle that serves for either colour is worth saving.
            circle = min(circles, key=lambda at: skill.uses[at] is Colours.ANY)
            for face in dict.fromkeys(faces):
                if faces.count(face) > turn.altered.count((colour, face)):
                    for becomes in _results(skill.does, face):
                        yield UseSkill(number, circle, colour, face, becomes)


def _results(trick: Trick, face: int) -> Sequence[int | None]:
    match trick:
        case Trick.INVERT:
            return [FACES[0] + FACES[-1] - face]
        case Trick.NUDGE:
            return [other for other in (face - 1, face + 1) if other in FACES]
        case Trick.SET:
            return [other for other in FACES if other != face]
        case Trick.REROLL:
            return [None]


def use_skill(game: Game, table: Table, use: UseSkill) -> Game:
    """Fill in the circle and change the die."""
    game = game.with_pilot(evolve(game.pilot, spent=game.pilot.spent | {(use.skill, use.circle)}))
    return game.with_turn(with_die_changed(game.turn, use, use.becomes or table.die()))


def with_die_changed(turn: Turn, use: UseSkill, becomes: int) -> Turn:
    """The attack dice after a skill has turned one of them to a face."""
    dice = {Colour.RED: turn.red, Colour.WHITE: turn.white}
    faces = [*dice[use.colour], becomes]
    faces.remove(use.face)
    dice[use.colour] = tuple(sorted(faces))
    altered = (*turn.altered, (use.colour, becomes))
    return evolve(turn, red=dice[Colour.RED], white=dice[Colour.WHITE], altered=altered)
