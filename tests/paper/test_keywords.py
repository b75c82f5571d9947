"""Each keyword, Crush, and the notes of the Missile and the Mortar."""

import pytest

from mechconvert.paper import Question
from mechconvert.paper.choices import Attack, Fire, Move, Space, Step, Wait
from mechconvert.paper.enemy_turn import enemy_acts
from mechconvert.paper.engine import fight
from mechconvert.paper.mech_turn import ways_to_fire
from tests.paper.table import (
    CLOSE,
    LEFT_ARM,
    LEFT_SHOULDER,
    LONG,
    MEDIUM,
    RIGHT_ARM,
    RIGHT_SHOULDER,
    SHORT,
    TORSO,
    fire,
    foe,
    marks,
    run_until_the_script_ends,
    table,
)


@pytest.mark.parametrize(("dice", "time"), [([5, 1], 4), ([4, 1], 3)])
def test_recoil_pushes_the_time_cube_only_after_damage(dice, time):
    tank = foe("T", time=3)
    fire(table(tank, dice=dice), RIGHT_SHOULDER, 0, tank)
    assert tank.time == time


def test_recoil_pushes_the_cube_of_a_newly_chosen_attack():
    tank = foe("T", time=1)
    fire(table(tank, dice=[5, 5]), RIGHT_SHOULDER, 0, tank)
    assert (tank.attack.name, tank.time) == ("PPC", 5)


def test_sniper_lowers_armour_by_one():
    tank = foe("T")
    fire(table(tank, dice=[3, 4], left_arm="rifle"), LEFT_ARM, 0, tank)
    assert tank.hit_points == 3


def test_kickback_needs_the_squat_stance():
    game = table(foe("T"), left_arm="ppc")
    assert Attack(LEFT_ARM, 0) not in game.legal_actions()
    game.squatting = True
    assert Attack(LEFT_ARM, 0) in game.legal_actions()


@pytest.mark.parametrize(
    ("sector", "time", "dice", "damage"),
    [
        (3, 0, [4, 5, 1, 1, 1, 2], marks(LEFT_SHOULDER, 2)),
        (3, 1, [1, 6, 1, 1, 1, 1], marks(TORSO, 1)),
        (7, 0, [1, 6, 1, 1, 1, 1], marks(TORSO, 1)),
    ],
    ids=["active and in arc", "not yet active", "out of arc"],
)
def test_reflex_takes_attacks_while_defend_is_active(sector, time, dice, damage):
    artillery = foe("A", LONG, sector)
    game = table(artillery, dice=dice)
    game.action, game.time = Attack(LEFT_SHOULDER, 0), time
    enemy_acts(game, artillery)
    assert (game.damage, game.die.left) == (damage, [])


@pytest.mark.parametrize(("dice", "expected"), [([5, 6], ("PPC", 4)), ([4], ("Laser", 1))])
def test_emp_makes_a_damaged_enemy_choose_again(dice, expected):
    tank = foe("T", time=1)
    fire(table(tank, dice=dice, left_arm="disruptor"), LEFT_ARM, 0, tank)
    assert (tank.attack.name, tank.time) == expected


@pytest.mark.parametrize(("ring", "rolled"), [(CLOSE, 5), (SHORT, 4), (MEDIUM, 3)])
def test_proximity_loses_a_die_each_ring(ring, rolled):
    tank = foe("T", ring)
    game = table(tank, dice=[1] * 5, left_arm="flamethrower")
    fire(game, LEFT_ARM, 2, tank)
    assert len(game.die.left) == 5 - rolled


def test_accurate_rolls_each_miss_once_more():
    mech = foe("M", attack=2)
    game = table(mech, dice=[5, 4, 1, 6, 4])
    fire(game, LEFT_ARM, 1, mech)
    assert (mech.hit_points, game.die.left) == (4, [])


def test_area_applies_one_roll_to_two_neighbours():
    helo, tank, far = foe("H", MEDIUM, 3, attack=1), foe("T", MEDIUM, 4), foe("B", SHORT, 2)
    game = table(helo, tank, far, dice=[3, 5, 1], left_shoulder="mortar")
    ways = [way.targets for way in ways_to_fire(game, Attack(LEFT_SHOULDER, 0))]
    assert ways == [(helo, tank), (helo,), (tank,), (far,)]
    fire(game, LEFT_SHOULDER, 0, helo, tank)
    assert (helo.hit_points, tank.hit_points) == (2, 3)


@pytest.mark.parametrize(
    ("letter", "haste", "damage"), [("H", 0, 2), ("F", 0, 1), ("T", 0, 1), ("T", 1, 0)]
)
def test_weak_adds_two_armour_but_a_six_always_hurts(letter, haste, damage):
    target = foe(letter, attack=1)
    game = table(target, dice=[4, 5, 6], left_arm="machine-gun")
    fire(game, LEFT_ARM, 0, target, haste=haste)
    assert 4 - target.hit_points == damage


def test_pull_moves_a_damaged_target_within_the_arc():
    tank = foe("T", SHORT, 5)
    game = table(tank, dice=[5, 1], answers=[Space(CLOSE, 5)], left_arm="energy-whip")
    fire(game, LEFT_ARM, 0, tank)
    assert game.player.asked[0] == (Question.PULL, [(SHORT, 5), (CLOSE, 5), (SHORT, 4)])
    assert tank.space == (CLOSE, 5)


def test_pull_needs_damage():
    tank = foe("T", SHORT)
    game = table(tank, dice=[4, 1], left_arm="energy-whip")
    fire(game, LEFT_ARM, 0, tank)
    assert [question for question, _ in game.player.asked] == [Question.FREE_MOVE]


def test_combo_adds_one_die_against_the_same_target():
    tank, mech = foe("T"), foe("M")
    game = table(tank, mech, dice=[1] * 30)

    def punch(target):
        before = len(game.die.left)
        fire(game, RIGHT_ARM, 0, target)
        return before - len(game.die.left)

    assert [punch(tank), punch(tank), punch(tank), punch(mech)] == [2, 3, 3, 2]
    fire(game, LEFT_SHOULDER, 0)
    assert punch(mech) == 2


@pytest.mark.parametrize(
    ("sector", "dice", "filled"),
    [(3, [4, 6, 5, 1, 1, 1, 2, 4, 1], [1]), (7, [4, 6, 5, 1, 1, 1, 1], [1, 2])],
    ids=["in arc", "out of arc"],
)
def test_parry_makes_the_enemy_roll_its_hits_again(sector, dice, filled):
    artillery = foe("A", LONG, sector)
    game = table(artillery, dice=dice, left_arm="plasma-sword")
    enemy_acts(game, artillery)
    assert (game.damage, game.die.left) == (marks(LEFT_ARM, *filled), [])


def test_wall_takes_attacks_until_the_next_attack_action_resolves():
    artillery = foe("A", LONG)
    dice = [6, 5, 5, 5, 5, 3, 1, 6, 1, 1, 1, 1]
    game = table(artillery, dice=dice, left_arm="tower-shield")
    fire(game, LEFT_ARM, 1)
    enemy_acts(game, artillery)
    assert game.damage == marks(LEFT_ARM, 3)
    fire(game, RIGHT_ARM, 0)
    enemy_acts(game, artillery)
    assert game.damage == marks(LEFT_ARM, 3) | marks(TORSO, 1)


def test_guard_cannot_be_hasted():
    game = table(foe("A"), answers=[Attack(LEFT_ARM, 1)], patient=False, left_arm="tower-shield")
    question, choices = run_until_the_script_ends(fight, game)  # At 13 W, Guard takes T2.
    assert question is Question.WAITING
    assert not any(isinstance(choice, Fire) for choice in choices)


@pytest.mark.parametrize(
    ("hit_points", "die", "haste", "left"), [(3, 4, 0, 0), (3, 3, 0, 3), (5, 5, 0, 4), (3, 4, 1, 3)]
)
def test_crush_destroys_on_a_die_above_the_hit_points(hit_points, die, haste, left):
    mech = foe("M", attack=2, hit_points=hit_points)
    game = table(mech, dice=[die])
    fire(game, RIGHT_ARM, 2, mech, haste=haste)
    assert (mech.hit_points, mech in game.foes) == (left, left > 0)


def test_the_missile_cannot_attack_twice_in_a_row():
    artillery, missile = foe("A", LONG, time=9), Attack(RIGHT_SHOULDER, 0)
    answers = [
        missile,
        Wait(),
        Fire((artillery,)),
        Step.FORWARDS,
        Move.WALK_FORWARDS,
        Step.FORWARDS,
    ]
    game = table(artillery, dice=[1, 1], answers=answers, patient=False)
    run_until_the_script_ends(fight, game)
    offered = [missile in choices for asked, choices in game.player.asked if asked == "action"]
    assert offered == [True, False, True]


def test_the_mortar_cannot_attack_at_close_range():
    game = table(foe("T", CLOSE), left_shoulder="mortar")
    assert ways_to_fire(game, Attack(LEFT_SHOULDER, 0)) == [Fire()]
