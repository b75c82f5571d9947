"""What each way of moving gives a unit and costs it (§2.1, §2.3.3, §5.5)."""

from attrs import frozen

from mechconvert.core.labels import Labelled
from mechconvert.units.rulebook import standard
from mechconvert.units.terms import Trait
from mechconvert.units.unit import Unit


class Pace(Labelled, words="terms.pace.{}"):
    """How a unit moved this turn."""

    STILL = "still"
    WALK = "walk"
    RUN = "run"
    JUMP = "jump"
    MASC_WALK = "masc-walk"
    MASC_RUN = "masc-run"

    @property
    def is_running(self) -> bool:
        """Whether this counts as a run, with MASC or without."""
        return self in (Pace.RUN, Pace.MASC_RUN)


@frozen
class Move:
    """A whole turn's distance, heat and defence dice. A narrow profile's dice come on top."""

    cm: int
    heat: int
    defence: int


def moves(unit: Unit) -> dict[Pace, Move]:
    """Every pace that the unit can take."""
    cm, heat, walk = unit.move_cm, unit.move_heat, unit.defence.walk
    run = walk if unit.defence.run is None else unit.defence.run
    hovering = standard().rotor_defence if Trait.ROTOR in unit.traits else 0
    found = {Pace.STILL: Move(0, 0, walk if unit.defence.run is None else hovering)}
    if cm:
        found[Pace.WALK] = Move(cm, heat, walk)
    if cm and unit.motorised:
        found[Pace.RUN] = Move(2 * cm, 2 * heat, run)
    if unit.jump_cm:
        found[Pace.JUMP] = Move(unit.jump_cm, unit.jump_heat, walk + unit.jump_defence)
    if cm and (extra := unit.masc_defence):
        extra_run = extra.walk if extra.run is None else extra.run
        found[Pace.MASC_WALK] = Move(2 * cm, heat + unit.masc_heat, walk + extra.walk)
        found[Pace.MASC_RUN] = Move(3 * cm, 2 * heat + unit.masc_heat, run + extra_run)
    return found
