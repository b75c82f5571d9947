import json
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from mechconvert.api.odds.attack import work_out_odds
from mechconvert.api.odds.request import OddsRequest
from mechconvert.combat import Cover, Facing, exact
from mechconvert.core import dice
from mechconvert.core.problems import MechconvertError
from mechconvert.core.reading.inputs import Upload
from mechconvert.units import Pace, Rank, unit_text
from tests.combat.table import card, mech

# The mean of a laser die, [3, 2, 1, 1, 1, 0].
LASER_MEAN = Fraction(4, 3)


def ask(attacker=None, target=None, **choices):
    return work_out_odds(OddsRequest(attacker=attacker, target=target, **choices))


def upload(*weapons, **figures):
    return Upload("mine.toml", unit_text(mech(*weapons, **figures)).encode())


def test_an_uploaded_unit_attacks_and_the_answer_has_its_own_words():
    found = ask(upload(*[card("small-laser")] * 3), range=5)
    assert found.odds.mean == 6 * LASER_MEAN
    assert "Average damage: 8.0." in found.text()
    assert "8,0" in found.text("es")


def test_without_a_finder_no_name_reaches_the_disk(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(upload(card("small-laser")).data)
    with pytest.raises(MechconvertError):
        ask(str(path), range=5)


def test_without_a_range_every_distance_is_worked_out():
    found = ask(weapon="medium-laser").stretches
    assert [(each.to_cm, each.odds.mean / LASER_MEAN) for each in found] == [(20, 3), (40, 2)]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("range", cm) for cm in (-1, 10_000, float("nan"))),
        *(("squad", count) for count in (0, 41, 1.5, "2", True)),
        *(("cover", cover) for cover in (31, "thick")),
        *{"command": 13, "ams": 31, "ecm": 41, "disrupt": 41, "heat": -1, "bearing": 361}.items(),
        *{"pace": "crawl", "target_pace": 1, "rank": "general", "facing": "up"}.items(),
    ],
)
def test_a_request_refuses_what_the_command_line_would(name, value):
    with pytest.raises(MechconvertError, match=name):
        OddsRequest(attacker="Thor", target="Spider", **{name: value})


def test_a_whole_crew_and_a_command_unit_spend_every_action():
    crewed = upload(card("small-srm"), pilots=3)
    found = ask(crewed, range=5, rank=Rank.CAPTAIN, command=12)
    # A missile die, [3, 2, 2, 1, 1, 1], never misses, so each action is worth its point.
    assert found.odds.mean == Fraction(5, 3) + 3 * 3 + 12


@pytest.mark.parametrize("attacker", ["Cygnus", "Raven"])
@pytest.mark.parametrize("target", ["Raven", "Centurion"])
def test_a_units_own_equipment_adds_to_the_most_that_friends_give(attacker, target):
    found = ask(
        attacker, target, range=10, rank=Rank.CAPTAIN, command=12, ams=30, ecm=40, disrupt=40
    )
    assert sum(each.actions.total for each in found.odds.salvo.volleys) == 3 + 12


@pytest.mark.parametrize(("concentrate", "rolls"), [(False, 80), (True, 2)])
def test_a_squad_too_large_for_one_roll_fires_in_several(concentrate, rolls):
    found = ask("Spider", range=10, squad=40, concentrate=concentrate).odds
    assert sum(each.rolls for each in found.volleys) == rolls
    assert max(each.dice for each in found.volleys) <= 60
    # Each roll has a medium laser's 3 dice, and one more for each other laser in it.
    assert found.mean == found.damage.mean == (3 * rolls + 80 - rolls) * LASER_MEAN


def test_a_squad_of_fifteen_cygnus_fires_every_shot():
    found = ask("Cygnus", range=10, squad=15, roll=True)
    assert sum(each.shots for each in found.odds.salvo.volleys) == 15 * (2 * 2 + 4)


def test_weapons_that_do_not_reach_are_not_counted_as_shots():
    # Of a Pack Hunter's 11 weapons, only the particle cannon reaches so far.
    found = ask("Pack Hunter", range=60, squad=40)
    assert sum(each.shots for each in found.odds.salvo.volleys) == 40


def test_a_seed_gives_the_released_roll_on_every_python():
    rolled = ask("Spider", "Thor", range=10, roll=True, seed=4).as_json()["roll"]
    assert [shot["faces"] for shot in rolled["shots"]] == [(2, 1, 3), (3, 3, 3)]
    assert rolled["target"]["structure_lost"] == {"center_torso": 6}


def test_a_figure_in_json_is_the_float_nearest_its_fraction():
    # Six means of 4/3, added as floats, come to another number before Python 3.12.
    found = ask(weapon="micro-laser", count=6, separate=True, range=5).as_json()
    assert (found["mean"], found["distribution"]["0"]) == (8, 1 / 6**6)
    assert found["any_damage"] == (6**6 - 1) / 6**6


def test_threads_get_the_answers_that_one_thread_gets():
    def answer(choices):
        found = ask("Cygnus", "Raven", cover=Cover.PARTIAL, facing=Facing.REAR, **choices)
        return found.text("es"), json.dumps(found.as_json())

    questions = [{"range": 10, "pace": Pace.RUN}, {}, {"range": 10, "roll": True, "seed": 1}] * 3
    expected = [answer(each) for each in questions]
    for each in (*vars(dice).values(), *vars(exact).values()):
        getattr(each, "cache_clear", int)()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(9) as threads:
            assert list(threads.map(answer, questions)) == expected
    finally:
        sys.setswitchinterval(interval)
