from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.army import (
    Event,
    NoForceError,
    Scenario,
    Side,
    build_force,
    build_opponents,
    parse_lists,
    save_lists,
)
from tests.army.helpers import FINDER, HERON, referee, units

NAMES = [unit.name for unit in FINDER.catalog.units]
ROLES = [(None, None), *((scenario, side) for scenario in Scenario for side in Side)]


def listed(text):
    return parse_lists(text)[0]


def counted(*forces):
    return Counter(
        it.unit.name for force in forces for it in force.members for _ in range(it.count)
    )


def as_list(counts):
    return listed("\n".join(f"{count}x {name}" for name, count in counts.items()))


def some(most, **sizes):
    return st.dictionaries(st.sampled_from(NAMES), st.integers(1, most), **sizes)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("built")


@settings(max_examples=150)
@given(data=st.data(), role=st.sampled_from(ROLES), cap=st.integers(1, 500), seed=st.integers())
def test_whatever_is_built_and_written_is_accepted(folder, data, role, cap, seed):
    events = st.builds(
        Event,
        cap=st.just(cap),
        scenarios=st.just((role[0],) if role[0] else ()),
        max_copies=st.none() | st.integers(1, 3),
        max_infantry_bases=st.none() | st.integers(0, 6),
        banned=st.lists(st.sampled_from(NAMES), max_size=5).map(tuple),
        prices=some(90, max_size=5),
    )
    event = data.draw(st.none() | events)
    include = data.draw(st.just({}) | some(2, max_size=2))
    owned = data.draw(st.none() | some(4, min_size=1, max_size=25))
    owned = owned and Counter(owned) + Counter(include)
    asked = {"include": as_list(include), "owned": owned and as_list(owned), "rng": Random(seed)}
    judge = referee(cap=cap, scenario=role[0], side=role[1], event=event)
    try:
        two = data.draw(st.booleans())
        forces = build_opponents(judge, **asked) if two else [build_force(judge, **asked)]
    except NoForceError as error:
        reasons = error.text("es")
    else:
        reasons = None
    if reasons is not None:
        assert include or owned or cap < 30, reasons
        return
    assert counted(forces[0]) >= Counter(include)
    assert not owned or counted(*forces) <= owned
    path = folder / f"list{data.draw(st.sampled_from(['.txt', '.toml', '.csv']))}"
    for force in forces:
        save_lists([force], path, data.draw(st.sampled_from(["en", "es"])), replace=True)
        (verdict,) = referee(cap=cap, event=event).check_file(path)
        assert verdict.legal, verdict.problems
        assert (verdict.total, verdict.checksum) == (force.total, force.checksum)


@pytest.mark.parametrize("cap", [100, 150, 200, 400])
def test_a_force_spends_the_cap_and_is_mixed(cap):
    forces = [build_force(referee(cap=cap), rng=Random(seed)) for seed in range(15)]
    assert {force.total for force in forces} == {cap}
    assert len({force.checksum for force in forces}) > 12
    for force in forces:
        spent = Counter()
        for member in force.members:
            spent[member.unit.kind] += member.points
        assert spent["mech"] >= cap / 3 >= spent["infantry"], units(force)
        assert sum(each.count for each in force.members if each.unit.is_infantry) <= cap / 10


def test_a_collection_is_filled_as_well_as_it_can_be():
    # Taking the dearest first would stop at 60 + 35; the best is 51 + 49.
    owned = listed("Thor\nZeus\nHellion\nCenturion")
    assert units(build_force(referee(cap=100), owned=owned)) == [("Zeus", 1), ("Hellion", 1)]


def test_the_vip_is_a_transport_if_there_is_one():
    judge = referee(cap=100, scenario="vip", side="defender")
    force = build_force(judge, include=listed("Skanda"), owned=listed("Skanda\nJ-37\nThor"))
    assert [each.unit.name for each in force.members if each.vip] == ["J-37 Ordnance Transport"]


@pytest.mark.parametrize(
    ("terms", "totals"),
    [
        ({}, (200, 200)),
        ({"scenario": "convoy", "side": "defender"}, (300, 200)),
        ({"scenario": "vip", "side": "attacker"}, (200, 300)),
        # No two mechs cost 200: the dearest pair under it is Poseidon and Shrike BR.
        ({"scenario": "metal-wave", "side": "attacker"}, (193, 193)),
    ],
)
def test_an_opponent_is_evenly_priced(terms, totals):
    pair = build_opponents(referee(cap=200, **terms), rng=Random(1))
    assert tuple(force.total for force in pair) == totals


def test_opponents_share_a_small_collection_evenly():
    owned = listed("Thor\nBlack Hawk\n2x Spider")
    pair = build_opponents(referee(cap=200), owned=owned, rng=Random(1))
    assert [force.total for force in pair] == [77, 77]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--cap 1", "the cheapest unit allowed is Regular, at 2"),
        ("--cap 50 --include Thor", "60 of 50: 10 over"),
        ("--cap 9 --scenario metal-wave --side defender", "costs 10, and 9 points"),
        ("--cap 99 --scenario metal-wave --side attacker --include Thor", "more than 19"),
        ("--cap 99 --scenario metal-wave --side attacker --owned own.txt", "none of the units"),
        ("--cap 99 --scenario metal-wave --side defender --owned own.txt", "1 more is needed"),
        ("--cap 99 --scenario vip --side defender --owned own.txt", "must be a vehicle"),
        ("--cap 99 --include Zeus --owned own.txt", "the collection has 0"),
        ("--cap 99 --opponent --owned own.txt", "no opponent"),
    ],
)
def test_when_nothing_fits_it_says_why(run, tmp_path, arguments, reason):
    (tmp_path / "own.txt").write_text("Thor")
    result = run("build", *arguments.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


@pytest.mark.parametrize(
    "arguments", ["", "--cap 0", "--cap 10001", "--cap 9 --scenario vip", "--cap 9 --include Thorr"]
)
def test_wrong_usage(run, arguments):
    assert run("build", *arguments.split()).exit_code == 2


def test_a_seed_repeats_and_without_one_it_varies(run):
    first = run("build", "--cap", 200)
    seed = first.stderr.split("--seed ")[1].split()[0]
    assert run("build", "--cap", 200, "--seed", seed).stdout == first.stdout
    assert len({run("build", "--cap", 200).stdout for _ in range(4)}) > 1


@pytest.mark.parametrize("ending", ["txt", "toml", "csv"])
def test_a_written_list_finds_its_unit_files_and_is_not_overwritten(run, tmp_path, ending):
    (tmp_path / "heron.toml").write_text(HERON, "utf-8")
    path = f"out/list.{ending}"
    command = [
        "build",
        "--cap",
        99,
        "--include",
        "2x heron.toml (leader)",
        "--opponent",
        "-o",
        path,
    ]
    assert run(*command, "--seed", 1).exit_code == 0
    assert [each["total"] for each in run("validate", path, "--json").json["lists"]] == [99, 99]
    assert run(*command, "--seed", 2).exit_code == 2
    assert run(*command, "--seed", 2, "--force").exit_code == 0
