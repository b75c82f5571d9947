"""Shared by the tests of lists. Prices are those on the author's record sheets."""

from pathlib import Path

from mechconvert.army import Referee, parse_lists
from mechconvert.conversion import UnitFinder

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
FINDER = UnitFinder()
HERON = (EXAMPLES / "event" / "entries" / "Marta" / "heron.toml").read_text("utf-8")


def referee(**terms):
    return Referee(finder=FINDER, **({"cap": 1000} | terms))


def check(text, **terms):
    (army_list,) = parse_lists(text, "list.txt")
    return referee(**terms).check(army_list)


def check_file(path, content, **terms):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return referee(**terms).check_file(path)


def codes(verdict):
    return [each.code for each in verdict.problems]


def units(verdict):
    return [(each.unit.name, each.count) for each in verdict.members]
