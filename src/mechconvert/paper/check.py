"""Whether a load-out is legal, what it weighs, and how to make it lighter."""

from collections.abc import Iterator
from itertools import combinations, product

from attrs import frozen

from mechconvert.core.messages import ENGLISH, Message, all_of, either, message
from mechconvert.core.problems import MechconvertError, Problem, Severity, problem
from mechconvert.core.text import excerpt
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import BODY, Location, MountKind, chassis
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.words import term

_MOST_CHANGES_LISTED = 6


class IllegalLoadoutError(MechconvertError):
    """The load-out breaks the rules, so it cannot be printed or played."""


@frozen
class LoadoutCheck:
    """The verdict on a load-out. Each of `ways_to_lighten` alone ends the time penalty."""

    weight: int
    time_penalty: int
    problems: tuple[Problem, ...]
    ways_to_lighten: tuple[Message, ...]

    @property
    def legal(self) -> bool:
        """Whether it may be played. Overweight is legal."""
        return all(each.severity is not Severity.ERROR for each in self.problems)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        """The verdict as `--json` prints it."""
        return {
            "legal": self.legal,
            "weight": self.weight,
            "time_penalty": self.time_penalty,
            "problems": [each.as_json(lang) for each in self.problems],
            "ways_to_lighten": [way.text(lang) for way in self.ways_to_lighten],
        }


def check_loadout(loadout: Loadout, catalog: Catalog | None = None) -> LoadoutCheck:
    """Judge a load-out. Lighter weapons are suggested from `catalog`."""
    problems = list(_faults(loadout))
    excess = loadout.weight - chassis().rated_weight
    ways = _ways_to_shed(excess, loadout, catalog or load_catalog()) if not problems else []
    if excess > 0:
        values = {"weight": loadout.weight, "excess": excess, "penalty": loadout.time_penalty}
        problems.append(Problem(Message("paper.overweight", values), None, Severity.WARNING))
    if not any(weapon.attacks for weapon in loadout.weapons.values()):
        problems.append(problem("paper.unarmed", severity=Severity.WARNING))
    return LoadoutCheck(loadout.weight, loadout.time_penalty, tuple(problems), tuple(ways))


def require_legal(loadout: Loadout) -> None:
    """Raise every fault of an illegal load-out."""
    if faults := list(_faults(loadout)):
        raise IllegalLoadoutError(*faults)


def _faults(loadout: Loadout) -> Iterator[Problem]:
    for mount, weapon in loadout.weapons.items():
        if MountKind.of(mount) not in weapon.mounts:
            yield problem(
                "paper.wrong-mount",
                mount=mount.label,
                weapon=weapon.label,
                kind=term("on-mount", weapon.mounts[0]),
            )
    low, high = chassis().base_armour, chassis().most_armour
    for part in BODY:
        if not low <= (armour := loadout.armour[part]) <= high:
            name = part.label
            yield problem("paper.bad-armour", part=name, armour=excerpt(armour), low=low, high=high)


@frozen(eq=False)
class _Saving:
    weight: int
    advice: Message
    empties: bool = False


_Way = tuple[_Saving, ...]


def _ways_to_shed(excess: int, loadout: Loadout, catalog: Catalog) -> list[Message]:
    """Ways that keep every mount armed come first, and of those the ones that waste no W."""
    if excess <= 0:
        return []
    savings = [_savings(location, loadout, catalog) for location in Location]
    armed = [[saving for saving in each if not saving.empties] for each in savings]
    ways = dict.fromkeys([*_fewest_changes(excess, armed), *_fewest_changes(excess, savings)])
    best = sorted(ways, key=_sacrifice)
    return [_in_words(way) for way in best[: _MOST_CHANGES_LISTED // len(best[0])]]


def _fewest_changes(excess: int, savings: list[list[_Saving]]) -> list[_Way]:
    """For each smallest set of locations that can shed enough, its least sacrifice."""
    for count in range(1, len(savings) + 1):
        ways = []
        for parts in combinations(savings, count):
            if enough := [way for way in product(*parts) if sum(s.weight for s in way) >= excess]:
                ways.append(min(enough, key=_sacrifice))
        if ways:
            return ways
    return []


def _sacrifice(way: _Way) -> tuple[int, int]:
    return sum(saving.empties for saving in way), sum(saving.weight for saving in way)


def _in_words(way: _Way) -> Message:
    changes = all_of(saving.advice for saving in way)
    return message("paper.lighten.way", changes=changes, saved=_sacrifice(way)[1])


def _savings(location: Location, loadout: Loadout, catalog: Catalog) -> list[_Saving]:
    """One change for each number of W that a location could give up."""
    weight, where = loadout.weight_at(location), term("of-location", location)
    found = []
    for saved in range(1, weight + 1):
        if location in BODY:
            armour = loadout.armour[location] - saved
            found.append(
                _Saving(saved, message("paper.lighten.armour", where=where, armour=armour))
            )
            continue
        old = loadout.weapons[location].label
        fitting = (w for w in catalog.weapons if MountKind.of(location) in w.mounts)
        if lighter := [w.label for w in fitting if w.weight == weight - saved]:
            advice = message("paper.lighten.swap", where=where, old=old, new=either(lighter))
            found.append(_Saving(saved, advice))
        elif saved == weight:
            advice = message("paper.lighten.remove", where=where, old=old)
            found.append(_Saving(saved, advice, empties=True))
    return found
