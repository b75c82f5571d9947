"""A family's forces, a half-made list, and an opponent for a list."""

from collections import Counter
from pathlib import Path

import pytest

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.building import BuildRequest, build_forces
from mechconvert.army.building.fair_games import FamilyPlayer
from mechconvert.core.reading.inputs import Upload

OWNED = {"Thor": 1, "Zeus": 1, "Spider": 4, "Raven": 2, "Centurion": 1, "Regular": 12}
BOX = Upload("box.txt", "\n".join(f"{count}x {name}" for name, count in OWNED.items()).encode())


def build(cap=None, **asked):
    return build_forces(BuildRequest(battle=Battle(cap=cap), **{"seed": 1} | asked)).forces()


def used(forces):
    return sum((Counter({it.unit.name: it.count}) for f in forces for it in f.members), Counter())


def test_each_player_spends_their_handicap_and_the_file_is_legal(run):
    players = ("--player", "Dad", "--player", "Lucía=150%", "--player", "Teo=200")
    built = run("build", "--cap", 80, *players, "--seed", 1, "-o", "all.txt")
    assert "house rule" in built.stderr
    lists = run("validate", "all.txt", "--json").json["lists"]
    assert [(it["player"], it["total"], it["problems"]) for it in lists] == [
        ("Dad", 80, []),
        ("Lucía", 120, []),
        ("Teo", 160, []),
    ]


@pytest.mark.parametrize("percents", [(100, 150), (100, 100, 100), (100, 100, 150, 150)])
def test_too_few_miniatures_are_shared_in_proportion(percents):
    players = tuple(FamilyPlayer(f"P{at}", it) for at, it in enumerate(percents))
    forces = build(200, players=players, owned=BOX, include=("Zeus",))
    assert used(forces) <= Counter(OWNED)
    assert used(forces[:1])["Zeus"] == 1
    shares = [force.total / percent for force, percent in zip(forces, percents, strict=True)]
    assert max(shares) <= 1.1 * min(shares)
    assert sum(force.total for force in forces) >= 0.85 * 288  # The whole box costs 288.


def test_a_box_that_cannot_be_shared_evenly_says_so(run):
    Path("box.txt").write_text("Thor\nSpider")
    flags = ("build", "--cap", 100, "--owned", "box.txt", "--player", "A", "--player", "B")
    assert "253% more points" in run(*flags, "--seed", 1).stderr  # 60 against 17.
    assert run(*flags, "--player", "C").exit_code == 1


@pytest.mark.parametrize("players", ["A", "A B C D E", "A B=1.5", "A B=0", "A a", "A =150"])
def test_a_wrong_family_is_refused(run, players):
    flags = [word for name in players.split() for word in ("--player", name)]
    assert run("build", "--cap", 100, *flags).exit_code == 2


def test_simple_units_have_few_weapons_and_rules():
    for force in build(300, simple=True, opponent=True):
        for unit in (member.unit for member in force.members):
            assert len({row.card.id for row in unit.weapons}) <= 2
            assert len(unit.special_rules) <= 2


def test_the_shelf_is_used_only_on_request(run):
    assert all(it.official for it in build(600)[0].members)
    run("build", "--cap", 600, "--shelf", "--seed", 1, "-o", "a.txt")
    (verdict,) = run("validate", "a.txt", "--json").json["lists"]
    assert (verdict["legal"], verdict["total"]) == (True, 600)
    assert not all(it["official"] for it in verdict["units"])


def test_a_half_made_list_is_filled_from_the_box():
    half = Upload("a.txt", b"Player: Ana\nCap: 150\n2x Spider (squad)\nThor (Captain)\nTotal: 94")
    (force,) = build(fill=half, owned=BOX)
    assert (force.total, force.army_list.player, force.problems) == (150, "Ana", ())
    assert (force.members[0].squad, force.members[1].pilot.rank) == ("1", "captain")
    assert used([force]) <= Counter(OWNED)


def test_an_opponent_matches_a_list_without_its_miniatures():
    (force,) = build(against=Upload("a.txt", b"Convoy, defender\nThor\nZeus"), owned=BOX)
    assert (force.side, force.total) == ("attacker", 74)  # Two thirds of 111.
    assert used([force]).keys().isdisjoint({"Thor", "Zeus"})
