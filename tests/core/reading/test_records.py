from collections.abc import Mapping

from attrs import Factory, field, frozen

from mechconvert.core.reading.records import structure, unstructure
from mechconvert.units import Boxes, Location


@frozen
class Walker:
    walk: int
    run: int = Factory(lambda walker: 2 * walker.walk, takes_self=True)
    parts: Mapping[Location, Boxes] = field(factory=dict)


def test_a_record_is_written_without_its_defaults_and_reads_back():
    walker = Walker(5, 10, {Location.LEFT_LEG: Boxes(3)})
    assert unstructure(walker) == {"walk": 5, "parts": {"left_leg": {"structure": 3}}}
    assert structure(unstructure(walker), Walker) == walker


def test_the_defaults_are_written_on_request():
    assert unstructure(Walker(5), defaults=True) == {"walk": 5, "run": 10, "parts": {}}
