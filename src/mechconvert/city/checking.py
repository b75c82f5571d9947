"""Everything that would stop a scenario from being played or printed."""

from collections.abc import Iterable, Mapping
from itertools import islice

from attrs import asdict

from mechconvert.city import limits, terms
from mechconvert.city.dice_figures import DICE_NEEDED
from mechconvert.city.faults import error, has_rows, named, warning
from mechconvert.city.map_checks import drawing_faults
from mechconvert.city.scenario import Blow, Enemy, Mecha, Scenario, Skills, State
from mechconvert.city.terms import DICE_OF_A_COLOUR, DIFFERENCES, FACES, SUMS, Colour, Colours
from mechconvert.core.checks import Fault, Faults, KeyPath, key_text, range_faults, size_faults
from mechconvert.core.messages import languages
from mechconvert.core.names import hint
from mechconvert.core.problems import InputError, Place, Problem, Severity, problem
from mechconvert.core.text import excerpt

# The values that the rulebook has lost, which are the ones that a sheet can mark.
HOUSE_KEYS = (
    "name",
    "enemy.hit_points",
    "enemy.states.at",
    "enemy.shapes",
    "city.map",
    "mecha.parts",
    "mecha.skills",
    "mecha.dice",
    *(f"mecha.dice.{difference}" for difference in DIFFERENCES),
    "mecha.figures",
    *(f"mecha.figures.{figure}" for figure in terms.Figure),
    "overheating.tails",
)


def scenario_faults(scenario: Scenario) -> list[Fault]:
    """A scenario's first faults, in the order of its file."""
    faults = _faults(scenario)
    first = list(islice(faults, limits.FAULTS_SHOWN))
    return [*first, error((), "city-scenario.fault.more-faults")] if any(faults) else first


def require_playable(scenario: Scenario, players: int = 1) -> None:
    """Raise an `InputError` unless so many players can play the scenario."""
    if not 1 <= players <= limits.PLAYERS:
        raise InputError(
            problem("city-scenario.player-count", players=excerpt(players), most=limits.PLAYERS)
        )
    refuse_errors(
        Problem(
            fault.message, Place(excerpt(scenario.name), key=key_text(fault.path)), fault.severity
        )
        for fault in scenario_faults(scenario)
    )


def refuse_errors(problems: Iterable[Problem]) -> None:
    """Raise the problems that are errors, if any are."""
    if errors := [each for each in problems if each.severity is Severity.ERROR]:
        raise InputError(*errors)


def _faults(scenario: Scenario) -> Faults:
    yield from named(("name",), scenario.name)
    for at, key in enumerate(scenario.house_values):
        if key.lower() not in HOUSE_KEYS:
            advice = hint(key, HOUSE_KEYS)
            yield error(("house_values", at), "core.unknown-value", value=excerpt(key), hint=advice)
    yield from _enemy_faults(scenario.enemy)
    yield from drawing_faults(scenario.city.map, scenario.enemy.shapes)
    turns = scenario.city.reactor_turns
    yield from range_faults(("city", "reactor_turns"), turns, 1, limits.REACTOR_TURNS)
    yield from _mecha_faults(scenario.mecha)
    yield from _table_faults(("overheating", "heads"), scenario.overheating.heads, terms.SIXES)
    yield from _table_faults(("overheating", "tails"), scenario.overheating.tails, terms.SIXES)
    for lang, names in scenario.translations.items():
        if lang not in languages():
            advice = hint(lang, languages())
            yield error(("translations", lang), "core.unknown-key", hint=advice)
        for name, translation in names.items():
            yield from named(("translations", lang, name), translation)


def _enemy_faults(enemy: Enemy) -> Faults:
    wrong = list(range_faults(("enemy", "hit_points"), enemy.hit_points, 1, limits.HIT_POINTS))
    yield from wrong
    path: KeyPath = ("enemy", "extra_hit_points")
    yield from size_faults(path, enemy.extra_hit_points, 0, limits.PLAYERS - 1)
    for at, extra in enumerate(() if wrong else enemy.extra_hit_points):
        yield from range_faults((*path, at), extra, 0, limits.HIT_POINTS - enemy.hit_points)
    yield from size_faults(("enemy", "states"), enemy.states, 0, limits.STATES)
    seen = set()
    for at, state in enumerate(enemy.states):
        path = ("enemy", "states", at)
        yield from _state_faults(path, state)
        if not wrong and not 1 <= state.at <= enemy.hit_points:
            yield error((*path, "at"), "city-scenario.fault.state-off-track", most=enemy.hit_points)
        elif state.at in seen:
            yield error((*path, "at"), "city-scenario.fault.states-together", at=state.at)
        seen.add(state.at)
    yield from _table_faults(("enemy", "attacks"), enemy.attacks, DIFFERENCES)
    yield from has_rows(("enemy", "shapes"), enemy.shapes, SUMS)


def _state_faults(path: KeyPath, state: State) -> Faults:
    yield from named((*path, "name"), state.name)
    yield from range_faults((*path, "modifier"), state.modifier, -DIFFERENCES[-1], DIFFERENCES[-1])
    for swap in state.swap_shapes.items():
        for total in swap:
            yield from range_faults((*path, "swap_shapes", str(swap[0])), total, SUMS[0], SUMS[-1])
    if state.order and sorted(state.order) != sorted(Colour):
        yield error((*path, "order"), "city-scenario.fault.bad-order")


def _table_faults(path: KeyPath, table: Mapping[int, Blow], keys: range) -> Faults:
    yield from has_rows(path, table, keys)
    for key, blow in table.items():
        row = (*path, str(key))
        if blow.name:
            yield from named((*row, "name"), blow.name)
        yield from size_faults((*row, "damage"), blow.damage, 0, limits.DAMAGE_OPTIONS)
        for at, option in enumerate(blow.damage):
            yield from size_faults((*row, "damage", at), option, 1, len(terms.Part))
            for target, points in option.items():
                yield from range_faults((*row, "damage", at, target), points, 1, limits.DAMAGE)
        if blow.shape is not None:
            yield from range_faults((*row, "shape"), blow.shape, SUMS[0], SUMS[-1])


def _mecha_faults(mecha: Mecha) -> Faults:
    yield from has_rows(("mecha", "parts"), mecha.parts, terms.Part)
    for part, boxes in mecha.parts.items():
        yield from range_faults(("mecha", "parts", part), boxes, 1, limits.PART_BOXES)
    yield from _skill_faults(("mecha", "skills"), mecha.skills)
    yield from has_rows(("mecha", "dice"), mecha.dice, DIFFERENCES)
    for difference, dice in mecha.dice.items():
        for colour, count in asdict(dice).items():
            yield from range_faults(
                ("mecha", "dice", str(difference), colour), count, 0, DICE_OF_A_COLOUR
            )
    yield from size_faults(("mecha", "rerolls"), mecha.rerolls, 1, limits.REROLL_BANDS)
    lowest = 0
    for at, band in enumerate(mecha.rerolls):
        path: KeyPath = ("mecha", "rerolls", at, "up_to")
        if 0 <= band.up_to < lowest:
            yield error(path, "city-scenario.fault.bands-out-of-order", before=lowest - 1)
        yield from range_faults(path, band.up_to, 0, SUMS[-1] + FACES[-1])
        lowest = band.up_to + 1
    for use, divisor in asdict(mecha.black_die).items():
        yield from range_faults(("mecha", "black_die", use), divisor, 1, FACES[-1])
    yield from has_rows(("mecha", "figures"), mecha.figures, terms.Figure)
    for figure, reward in mecha.figures.items():
        path = ("mecha", "figures", figure)
        yield from range_faults((*path, "damage"), reward.damage, 1, limits.DAMAGE)
        yield from size_faults((*path, "same_colour"), reward.same_colour, 0, limits.BONUSES)
        yield from size_faults((*path, "always"), reward.always, 0, limits.BONUSES)
        if reward.same_colour and DICE_NEEDED[figure] > DICE_OF_A_COLOUR:
            yield warning((*path, "same_colour"), "city-scenario.fault.never-same-colour")


def _skill_faults(path: KeyPath, skills: Skills) -> Faults:
    for side, line in (("rows", skills.rows), ("columns", skills.columns)):
        yield from size_faults((*path, side), line, 1, limits.GRID_SIDE)
        for at, skill in enumerate(line):
            yield from size_faults((*path, side, at, "uses"), skill.uses, 1, limits.SKILL_USES)
            if Colours.NONE in skill.uses:
                yield error((*path, side, at, "uses"), "city-scenario.fault.use-for-no-die")
    if len(skills.grid) != len(skills.rows):
        found, count = len(skills.grid), len(skills.rows)
        yield error((*path, "grid"), "city-scenario.fault.grid-rows", found=found, skills=count)
    for y, row in enumerate(skills.grid):
        if len(row) != len(skills.columns):
            found, count = len(row), len(skills.columns)
            yield error(
                (*path, "grid", y), "city-scenario.fault.grid-columns", found=found, skills=count
            )
        for x, number in enumerate(row):
            yield from range_faults((*path, "grid", y, x), number, FACES[0], FACES[-1])
