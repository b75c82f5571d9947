"""The radar, the time track, damage, repairs and the end of the game."""

import pytest
from attrs import evolve

from mechconvert.paper import Ending, Question, load_catalog
from mechconvert.paper.actions import radar_shift
from mechconvert.paper.choices import Attack, Circle, Fire, Move, Space, Step, Wait
from mechconvert.paper.enemy_turn import enemy_acts, roll_attack
from mechconvert.paper.engine import fight, play_game, repair
from mechconvert.paper.mech_turn import free_steps, ways_to_fire
from mechconvert.paper.weapons import Action
from tests.paper.table import (
    CLOSE,
    ENEMIES,
    LEFT_ARM,
    LEFT_SHOULDER,
    LEGS,
    LONG,
    MEDIUM,
    RIGHT_ARM,
    RIGHT_SHOULDER,
    SHORT,
    TORSO,
    foe,
    marks,
    run_until_the_script_ends,
    table,
)

ALL_SIX = range(1, 7)


@pytest.mark.parametrize(
    ("step", "ring", "expected"),
    [  # Where the enemies of sectors 1 to 8 end up.
        (Step.FORWARDS, CLOSE, "C8 C1 C2 C5 C6 C7 S7 S8"),
        (Step.FORWARDS, LONG, "L8 L1 M3 M4 L6 L7 L7 L8"),
        (Step.BACKWARDS, CLOSE, "C2 C3 S3 S4 C4 C5 C6 C1"),
        (Step.BACKWARDS, LONG, "L2 L3 L3 L4 L4 L5 M7 M8"),
        (Step.LEFT, SHORT, "S2 S3 S4 S5 S6 S7 S8 S1"),
        (Step.RIGHT_AND_SQUAT, SHORT, "S8 S1 S2 S3 S4 S5 S6 S7"),
    ],
)
def test_a_step_moves_every_enemy(step, ring, expected):
    after = [radar_shift(step)[Space(ring, sector)] for sector in range(1, 9)]
    assert " ".join(f"{'CSML'[space.ring]}{space.sector}" for space in after) == expected


@pytest.mark.parametrize(
    ("mount", "sectors"),
    [
        (LEFT_SHOULDER, "1234"),
        (RIGHT_SHOULDER, "3456"),
        (LEFT_ARM, "123458"),
        (RIGHT_ARM, "234567"),
    ],
)
def test_a_target_must_be_in_the_mounts_arc_and_in_range(mount, sectors):
    foes = [foe("T", ring, sector) for ring in (MEDIUM, LONG) for sector in range(1, 9)]
    ways = ways_to_fire(table(*foes, **{mount.key: "laser"}), Attack(mount, 0))
    assert [way.targets[0].space for way in ways] == [(MEDIUM, int(each)) for each in sectors]


@pytest.mark.parametrize(
    ("letter", "start", "end"),
    [
        ("B", (MEDIUM, 3), (SHORT, 3)),
        ("B", (SHORT, 3), (SHORT, 2)),
        ("B", (SHORT, 4), (SHORT, 5)),
        ("B", (SHORT, 1), (SHORT, 8)),
        ("B", (SHORT, 7), (SHORT, 7)),
        ("B", (LONG, 7), (MEDIUM, 7)),
        ("A", (LONG, 3), (LONG, 3)),
    ],
)
def test_an_enemy_closes_in_or_circles_to_the_rear(letter, start, end):
    enemy = foe(letter, *start)
    enemy_acts(table(enemy, dice=[1] * 6), enemy)
    assert enemy.space == end


@pytest.mark.parametrize(
    ("sector", "locations"),
    [
        (3, [TORSO, LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_ARM, RIGHT_ARM, LEGS]),
        (8, [TORSO, LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_ARM, RIGHT_ARM, LEGS]),
        (1, [LEFT_SHOULDER] * 2 + [LEFT_ARM] * 3 + [LEGS]),
        (5, [RIGHT_SHOULDER] * 2 + [RIGHT_ARM] * 3 + [LEGS]),
    ],
)
def test_hit_locations(sector, locations):
    for roll, location in enumerate(locations, 1):
        bike = foe("B", sector=sector)
        game = table(bike, dice=[roll, 6, 1])
        enemy_acts(game, bike)
        assert game.damage == marks(location, 1)


@pytest.mark.parametrize(("sector", "damage"), [(7, marks(TORSO, 1)), (4, frozenset())])
def test_armour_is_one_lower_from_the_rear(sector, damage):
    bike = foe("B", sector=sector)
    game = table(bike, dice=[1, 5])
    enemy_acts(game, bike)
    assert game.damage == damage


@pytest.mark.parametrize(("letter", "rolled"), [("A", 4), ("B", 1)])
def test_squatting_spares_a_die_and_the_legs(letter, rolled):
    enemy = foe(letter)
    game = table(enemy, dice=[6, 6, 1, 6] + [1] * (rolled - 1))
    game.squatting = True
    enemy_acts(game, enemy)
    assert (game.damage, game.die.left) == (marks(TORSO, 1), [])


def test_squatting_limits_the_moves():
    game = table()
    assert free_steps(game) == [Step.FORWARDS, Step.LEFT, Step.RIGHT, Step.SQUAT]
    game.squatting = True
    moves = [each for each in game.legal_actions() if isinstance(each, Move)]
    assert (moves, free_steps(game)) == ([Move.WALK_FORWARDS, Move.TURN_OR_CHANGE_STANCE], [])


def test_leg_damage_takes_moves_from_the_top_even_free_ones():
    artillery = foe("A")
    game = table(artillery, dice=[6, 5, 5, 5, 1, 1])
    enemy_acts(game, artillery)
    assert [each for each in game.legal_actions() if isinstance(each, Move)] == [
        Move.TURN_OR_CHANGE_STANCE
    ]
    assert Step.FORWARDS not in free_steps(game)


def test_weight_and_the_third_torso_circle_slow_every_action():
    game = table(legs=5)
    game.damage = marks(TORSO, 1, 2)
    assert (game.time_of(Move.WALK_FORWARDS), game.time_of(Attack(LEFT_ARM, 2))) == (2, 5)
    game.damage = marks(TORSO, 1, 2, 3)
    assert (game.time_of(Move.WALK_FORWARDS), game.time_of(Attack(LEFT_ARM, 2))) == (3, 6)


def test_a_hit_on_an_empty_mount_spills_on_through_full_ones():
    bike = foe("B")
    game = table(bike, dice=[4, 4, 5, 1], left_arm="none")
    game.damage = marks(LEFT_SHOULDER, *ALL_SIX)
    enemy_acts(game, bike)
    assert game.damage == marks(LEFT_SHOULDER, *ALL_SIX) | marks(TORSO, 1)


def test_a_disabled_attack_gives_way_to_the_first_that_works():
    picks = [roll_attack(ENEMIES["M"], 4, lambda roll=roll: roll).name for roll in ALL_SIX]
    assert picks == ["Laser"] * 4 + ["Missiles"] * 2


def test_on_a_tie_enemies_act_first_in_the_players_order():
    one, two = foe("B", sector=3), foe("B", sector=5)
    answers = [Move.WALK_FORWARDS, two]
    game = table(one, two, dice=[6, 6, 1, 1], answers=answers, patient=False)
    question, _ = run_until_the_script_ends(fight, game)
    assert question is Question.ACTIVE
    assert game.player.asked[1] == (Question.ENEMY_ORDER, [one, two])
    assert (game.damage, one.space.sector, two.space.sector) == (marks(LEGS, 1), 2, 6)


def test_haste_is_offered_only_after_time_passes_and_never_for_a_move():
    game = table(foe("A"), answers=[Attack(LEFT_ARM, 2), Move.WALK_FORWARDS], patient=False, legs=5)
    run_until_the_script_ends(fight, game)
    fires = [any(isinstance(each, Fire) for each in choices) for _, choices in game.player.asked]
    assert fires == [False, True, False]


def test_a_destroyed_action_is_chosen_again_from_its_full_time():
    answers = [Attack(LEFT_ARM, 2), Attack(RIGHT_SHOULDER, 2)]
    game = table(foe("A", time=1), dice=[4, 6, 6, 1, 1, 1, 5], answers=answers, patient=False)
    run_until_the_script_ends(fight, game)
    assert [asked for asked, _ in game.player.asked] == ["action", "action", "waiting"]
    assert (game.clock, game.time) == (2, 3)


def test_an_attack_with_no_target_is_wasted_but_keeps_its_free_move():
    answers = [Attack(RIGHT_ARM, 0), Wait(), Fire()]
    game = table(foe("A", LONG), answers=answers, patient=False)
    assert run_until_the_script_ends(fight, game)[0] is Question.FREE_MOVE


def test_repairs_roll_the_enemies_armour_and_mend_what_the_player_picks():
    game = table(dice=[3, 2, 6, 1, 2], answers=[Circle(LEGS, 1), Circle(TORSO, 2)])
    game.damage = marks(TORSO, 1, 2) | marks(LEGS, 1, 2)
    repair(game, (ENEMIES["B"], ENEMIES["F"]))
    assert (game.damage, game.die.left) == (marks(TORSO, 1) | marks(LEGS, 2), [])


def test_the_fourth_torso_circle_ends_the_game():
    game = table(foe("B"), dice=[1, 6], answers=[Move.WALK_FORWARDS])
    game.damage, game.foes[0].time = marks(TORSO, 1, 2, 3), 1
    assert fight(game) is Ending.DESTROYED


def test_losing_the_last_weapon_ends_the_game():
    game = table(foe("B"), dice=[4, 6, 1], right_shoulder="none", right_arm="none")
    game.damage = marks(LEFT_ARM, 1, 2, 3, 4, 5)
    game.player.answers = [Move.WALK_FORWARDS]
    assert fight(game) is Ending.DISARMED


def test_running_away_for_ever_is_a_stalemate():
    game = table(foe("B", LONG), answers=[Move.WALK_BACKWARDS, Step.BACKWARDS] * 501)
    assert fight(game) is Ending.STALEMATE


@pytest.mark.parametrize(("damage", "score"), [(frozenset(), 32), (marks(LEGS, 1, 2), 30)])
def test_a_win_scores_the_blank_circles_with_no_last_repair(damage, score):
    # Wave 4 on a roll of 1, all entering in front; then each roll destroys one enemy.
    dice = [1, 6, 3, 3, 6, 3] + [6] * 18
    cannon = evolve(load_catalog().weapon("rifle"), actions=(Action("Boom", 6, 1),) * 3)
    game = table(dice=dice)
    game.loadout = evolve(game.loadout, left_shoulder=cannon, left_arm=cannon, legs=3, torso=4)
    game.wave, game.damage = 3, damage
    result = play_game(game)
    assert (result.won, result.wave, result.score) == (True, 4, score)


def test_an_illegal_choice_is_refused():
    game = table(foe("A"), answers=[Attack(LEFT_ARM, 0)], left_arm="ppc")
    with pytest.raises(ValueError, match="legal"):
        fight(game)
