"""The skill grid: numbers to cross out, on lines that lead to the skills which they unlock."""

from attrs import frozen

from mechconvert.city.scenario import Skill, Skills
from mechconvert.sheets.city.pictures import Spot

_LEFT, _TOP = 35, 4


@frozen
class SkillLine:
    """A row or a column: its line, its skill's name and the circles for its uses."""

    skill: Skill
    line: Spot
    name: Spot
    uses: Spot


@frozen
class SkillGrid:
    """The lines, and the numbers' boxes, whose type is centred by its `leading`."""

    rows: list[SkillLine]
    columns: list[SkillLine]
    numbers: list[tuple[int, Spot]]
    leading: float


def skill_grid(skills: Skills) -> SkillGrid:
    """The grid, as large as its panel allows."""
    wide, high = min(92 / len(skills.columns), 28), min(33 / len(skills.rows), 11)
    end, bottom = _LEFT + len(skills.columns) * wide, _TOP + len(skills.rows) * high
    side = high - 1.6
    rows, columns = [], []
    name: Spot
    for row, skill in enumerate(skills.rows):
        y = _TOP + row * high
        line = (_LEFT + wide / 2, y + high / 2 - 0.6, end - _LEFT - wide / 2, 1.2)
        name = (end, y + 0.7, 42, high - 1.4)
        rows.append(SkillLine(skill, line, name, (end + 43, y + high / 2 - 2.5, 23)))
    for column, skill in enumerate(skills.columns):
        x = _LEFT + column * wide
        line = (x + wide / 2 - 0.6, _TOP + high / 2, 1.2, bottom - 3 - high / 2)
        name = (x + 0.5, bottom + 0.7, wide - 1, 8.2)
        columns.append(SkillLine(skill, line, name, (x, bottom + 9.6, wide)))
    numbers: list[tuple[int, Spot]] = [
        (number, (_LEFT + (column + 0.5) * wide - side / 2, _TOP + row * high + 0.8, side, side))
        for row, across in enumerate(skills.grid)
        for column, number in enumerate(across)
    ]
    return SkillGrid(rows, columns, numbers, side - 0.7)
