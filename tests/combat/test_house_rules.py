"""Our rules for a whole battle, and a unit's state as JSON."""

import json
from pathlib import Path
from random import Random

import pytest
from attrs import evolve, fields_dict

from mechconvert.combat import (
    Attacker,
    HouseRule,
    IllegalActionError,
    Mode,
    Situation,
    Target,
    Turns,
    UnitState,
    defending_pace,
    end_turn,
    heat_dice,
    house_move,
    house_paces,
    plan,
    roll,
    state_from_json,
    state_json,
    victory,
    walk,
)
from mechconvert.core.problems import InputError
from mechconvert.units import Edition, Location, Pace, Rank
from tests.combat.table import CATALOG, Loaded, card, mech, odds, salvo, unit

THOR = UnitState(unit("Thor"))
SAMPLE = Path(__file__).parent.parent / "compatibility" / "unit-state-1" / "thor.json"


@pytest.mark.parametrize("rule", HouseRule)
def test_each_rule_is_marked_as_ours(rule):
    assert rule.marked.text().endswith("(Our house rule.)")
    assert "Regla de la casa" in rule.marked.text("es")


@pytest.mark.parametrize(
    ("left", "dice", "shuts_down"),
    [
        (17, 0, False),
        (18, 1, False),
        (20, 1, False),
        (21, 2, False),
        (24, 3, False),
        (26, 3, False),
        (27, 3, True),
    ],
)
def test_heat_after_shedding(left, dice, shuts_down):
    hot = THOR.heated(left + 14)
    ended = end_turn(hot, [1] * dice)
    assert (heat_dice(hot), ended.shed, ended.state.heat) == (dice, 14, left)
    assert (ended.state.structure(Location.CENTER_TORSO), ended.state.armour_lost) == (6 - dice, {})
    assert ended.state.shut_down == shuts_down
    assert all("house rule" in each.text() for each in ended.sentences)


def test_a_shutdown_lasts_a_turn_and_a_pilot_ignores_heat_damage():
    ended = end_turn(THOR.heated(41), [1, 1, 0], actions=1)
    assert (ended.ignored, ended.structure, ended.state.is_active) == (1, 1, False)
    assert end_turn(ended.state).state.is_active
    assert end_turn(THOR.heated(3)).state.heat == 0
    assert [
        heat_dice(UnitState(unit("Poseidon"), heat=unit("Poseidon").dissipation + n))
        for n in (29, 30)
    ] == [0, 1]
    with pytest.raises(IllegalActionError, match="3 dice"):
        end_turn(THOR.heated(41), [1])


def test_defence_lasts_from_the_last_move_and_actions_renew():
    ran = end_turn(house_move(THOR, Pace.RUN, Loaded())).state
    assert (defending_pace(THOR), defending_pace(ran)) == (Pace.WALK, Pace.RUN)
    fired = roll(plan(Situation(10, Attacker(THOR, pilot=Rank.CAPTAIN))), Random(1)).attacker
    left = [Attacker(each, pilot=Rank.CAPTAIN).actions for each in (fired, fired.turn_ended())]
    assert left == [0, 3]


def test_lost_legs():
    one = THOR.damaged(Location.LEFT_LEG, 6)
    none = one.damaged(Location.RIGHT_LEG, 6)
    assert (house_paces(one), house_paces(none)) == ((Pace.STILL, Pace.WALK), (Pace.STILL,))
    assert Pace.JUMP in one.paces
    assert plan(Situation(10, Attacker(none), house_rules=True)).volleys
    with pytest.raises(IllegalActionError):
        house_move(one, Pace.JUMP, Loaded())


def test_melee_cannot_reach_a_flyer():
    flyer = Target(unit("Hawk Moth II"))
    assert odds("sword", 1, at=flyer, house_rules=True).mean == 0 < odds("sword", 1, at=flyer).mean


@pytest.mark.parametrize("edition", Edition)
def test_criticals(edition):
    target = Target(mech(card("large-laser"), card("small-laser")), pace=Pace.STILL)
    fired = salvo("small-laser", at=target, edition=edition, house_rules=True)
    arm = ["arm", "right"]
    for dice in ([1, 1], [2, 2]):  # Only armour, and then the whole arm.
        assert walk(fired, [dice, arm]).outcome
    assert walk(fired, [[3, 0], arm]).waiting.is_ours
    assert walk(fired, [[3, 0], arm, ["heat"]]).outcome.target.heat == 1
    assert walk(fired, [[3, 0], arm, ["blank"]]).outcome.target.spent == set()
    assert walk(fired, [[3, 0], arm, ["aim"]]).waiting.options == (1, 0)
    chosen = walk(fired, [[3, 0], arm, ["aim"], [0]])
    assert chosen.outcome.target.spent == {0}
    assert chosen.steps[-1].sentence.text().endswith("weapon: Large laser. (Our house rule.)")
    assert walk(salvo("small-laser", at=target, edition=edition), [[3, 0], arm]).outcome


def test_turn_order():
    def goes(turns, *passes):
        for passed in passes:
            yield turns.round, turns.side, turns.ending(passed=passed)
            turns = turns.next(passed=passed)

    assert list(goes(Turns(first=1), False, False, False)) == [
        (1, 1, (1,)),
        (1, 0, (0,)),
        (2, 1, (1,)),
    ]
    assert list(goes(Turns(mode=Mode.BRAWL), True, False, True, True, False)) == [
        (1, 0, ()),
        (1, 1, ()),
        (1, 0, ()),
        (1, 1, (0, 1)),
        (2, 0, ()),
    ]


def test_victory():
    troops, dead = UnitState(unit("Regular"), 4), THOR.damaged(Location.CENTER_TORSO, 13)
    start = [THOR, troops], [THOR]
    thinned = [THOR, troops.thinned(3)], [evolve(THOR, shut_down=True)]
    assert victory(start, thinned) is None
    on_points = victory(start, thinned, time_is_up=True)
    assert (on_points.winner, on_points.destroyed) == (1, (0, 3 * troops.unit.cost))
    assert victory(start, start, time_is_up=True).winner is None
    last = victory(start, ([dead, troops], [dead]))
    assert last.sentence(["Ana", "Leo"]).text().startswith("The win goes to Ana")


def test_a_state_comes_back_from_json():
    for each in CATALOG.units:
        state = roll(plan(Situation(10, Attacker(THOR), Target(each))), Random(1)).target
        assert state_from_json(json.dumps(state_json(state))) == state
    assert set(state_json(THOR)) == {"format", *fields_dict(UnitState)}


def test_the_first_format_still_opens():
    state = state_from_json(SAMPLE.read_text(encoding="utf-8"))
    assert (state.unit.name, state.heat, state.pace, state.shot_at) == (
        "Thor",
        4,
        "run",
        ("Spider",),
    )
    assert (state.has_lost(Location.RIGHT_ARM), state.spent) == (True, {0})


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"format": 2}, "format"),
        ({"heat": -1}, "heat"),
        ({"heat": "hot"}, "heat"),
        ({"bases": 99}, "bases"),
        ({"spent": [40]}, "spent"),
        ({"armour_lost": {"left_arm": 3}}, "left_arm"),
        ({"structure_lost": {"front": 0}}, "front"),
        ({"unit": 3}, "unit"),
    ],
)
def test_a_spoilt_state_is_refused_with_its_place(change, says):
    with pytest.raises(InputError, match=says):
        state_from_json(state_json(THOR) | change, "game.json")


@pytest.mark.parametrize("text", ["", "[1]", "3", "{}", "[" * 100_000], ids=len)
def test_what_is_no_state_is_refused(text):
    with pytest.raises(InputError, match=r"game\.json"):
        state_from_json(text, "game.json")
