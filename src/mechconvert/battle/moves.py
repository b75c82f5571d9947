"""All that players can do in a battle. Saved battles hold these, so their fields never change.

A `unit` or a `target` is an index into the setup's pieces, and a `weapon` into that unit's state's.
"""

from enum import StrEnum

from attrs import field, frozen

from mechconvert.battle.setup import MOST_ROUNDS
from mechconvert.combat import Actions, Cover, Facing
from mechconvert.combat.rules import FARTHEST_CM, MOST_IN_A_GROUP, MOST_SHOTS
from mechconvert.combat.volley import NO_ACTIONS
from mechconvert.core.checks import between, sized
from mechconvert.core.labels import Labelled
from mechconvert.units import Location, Pace


class Blow(Labelled, words="combat.blow.{}"):
    """An attack without weapons."""

    STRIKE = "strike"
    RAM = "ram"
    ASSAULT = "assault"
    EXPLOSION = "explosion"


class WeaponState(Labelled, words="battle.weapon.{}"):
    """A `JAMMED` or reloading weapon is `WAITING` in its unit's next turn."""

    READY = "ready"
    FIRED = "fired"
    JAMMED = "jammed"
    WAITING = "waiting"
    SPENT = "spent"
    LOST = "lost"


class Track(Labelled, words="battle.track.{}"):
    """A kind of damage box."""

    ARMOUR = "armour"
    STRUCTURE = "structure"
    SHIELD = "shield"


class Figure(StrEnum):
    """What `Correct` sets. The last four are 1 for yes."""

    HEAT = "heat"
    BASES = "bases"
    WOUNDS = "wounds"
    ACTIONS = "actions"
    STEALTH = "stealth"
    SHUT_DOWN = "shut-down"
    DESTROYED = "destroyed"
    CLINGING = "clinging"


class Objective(Labelled, words="battle.objective.{}"):
    """Who is at the Metal Wave's objective."""

    NOBODY = "nobody"
    HELD = "held"
    REACHED = "reached"


@frozen(kw_only=True)
class Aim:
    """What the players measured and chose for an attack.

    Without `weapons` or a `blow`, the best weapons that do not overheat are chosen. `bearing` is
    in degrees clockwise from straight ahead. `helpers` are units of either side near enough to
    lend their equipment, and `squad` those that fire with it. Identical weapons are grouped in the
    best way, unless they fire `apart` or `together`.
    """

    unit: int
    target: int
    cm: float = field(validator=between(0, FARTHEST_CM))
    facing: Facing = Facing.FRONT
    cover: Cover = Cover.NONE
    weapons: tuple[int, ...] | None = None
    blow: Blow | None = None
    bearing: int = 0
    helpers: tuple[int, ...] = ()
    squad: tuple[int, ...] = ()
    apart: bool = False
    together: bool = False
    single_shots: bool = False
    keeps_actions: bool = False
    alpha_strike: bool = False
    unseen: bool = False
    disruptive: bool = False
    shielded_by: int | None = None
    clings_to: Location | None = None
    bases_in_range: int | None = field(default=None, validator=between(1, MOST_IN_A_GROUP))


@frozen(kw_only=True)
class Group:
    """A volley, by one of its weapons; with none, the aim's blow."""

    weapon: int | None = None
    count: int = 1
    shots: int = 1
    concentrated: bool = True
    actions: Actions = NO_ACTIONS


@frozen
class Travel:
    """A unit's move for this turn."""

    unit: int
    pace: Pace


@frozen
class Fire:
    """Begin an attack, as `sights` gives it. With its groups, it outlasts changes to our advice."""

    aim: Aim
    groups: tuple[Group, ...] = field(validator=sized(0, MOST_SHOTS))


@frozen
class Roll:
    """The dice that are due: the `faces` from the table, or ours. `rest` finishes an attack."""

    faces: tuple[str, ...] = ()
    rest: bool = False


@frozen
class Answer:
    """The right answer to a sum."""

    number: int


@frozen
class Done:
    """Put a rolled attack's cubes on the sheets."""


@frozen
class EndTurn:
    """End this side's turn; in a brawl, pass."""


@frozen
class Report:
    """Say who is at the objective."""

    objective: Objective


@frozen
class Mark:
    """Mark or clear one damage box by hand, counting from 0."""

    unit: int
    track: Track
    box: int
    location: Location | None = None
    marked: bool = True


@frozen
class Correct:
    """Set one of a unit's figures by hand."""

    unit: int
    figure: Figure
    value: int


@frozen
class SetWeapon:
    """Set a weapon's state by hand."""

    unit: int
    weapon: int
    state: WeaponState


@frozen
class SetPace:
    """Change a unit's pace by hand. With none, it has yet to move this turn."""

    unit: int
    pace: Pace | None = None


@frozen
class SetTurn:
    """Set the round, the side whose go it is, and the last round."""

    round: int = field(validator=between(1, MOST_ROUNDS))
    side: int = field(validator=between(0, 1))
    rounds: int | None = field(default=None, validator=between(1, MOST_ROUNDS))


@frozen
class Prefer:
    """Change how a player plays."""

    player: int
    sums: bool = False
    own_dice: bool = False


@frozen
class Declare:
    """End the battle as the table says. With no winner it is a draw."""

    winner: int | None = field(default=None, validator=between(0, 1))


Correction = Mark | Correct | SetWeapon | SetPace | SetTurn
Move = Travel | Fire | Roll | Answer | Done | EndTurn | Report | Prefer | Declare | Correction
