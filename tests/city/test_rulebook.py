"""The rulebook's examples and tables. Its pictures are lost, so dice are inferred from its text."""

import pytest

from mechconvert.city.attack import dice_choices, rerolls
from mechconvert.city.choices import (
    Keep,
    PlaceBlack,
    PlacePair,
    RollDice,
    Score,
    TakeDamage,
    UseSkill,
)
from mechconvert.city.damage import enemy_attack, wreck
from mechconvert.city.terms import Bonus, Colour, Colours, Figure, Part, Space, Zone
from mechconvert.city.turn import play_turn
from tests.city.scripted import (
    GOLEM,
    SAURIAN,
    draw,
    game_of,
    in_state,
    lost,
    outlined,
    placed,
    skilled,
    table,
    worn,
)

RED, WHITE = Colour.RED, Colour.WHITE
BOTTOM_ROW, RIGHT_COLUMN = 1, 5


def offered(game, *dice):
    """The ways to take the enemy's attack, whether or not the player was asked."""
    asked = table(dice=dice)
    after = enemy_attack(game, asked)
    ways = [choice for choice in asked.player.offered[0] if isinstance(choice, TakeDamage)]
    return [dict(way.parts) for way in ways] or [lost(game, after)]


def test_alexs_whole_turn():
    before = skilled(game_of(GOLEM), crossed=[(1, 0), (1, 1), (1, 2), (0, 3)])
    alex = table(
        PlacePair(RED, enemy=4, own=6),
        PlaceBlack(Space.SKILLS, 5),
        PlacePair(WHITE, enemy=5, own=2),
        TakeDamage({Part.ARMS: 2}),
        draw((1, 0), (2, 0), (3, 0), (3, 1), (3, 2)),
        Keep(red=(1, 3, 5), white=(3,)),
        UseSkill(RIGHT_COLUMN, 0, WHITE, face=2, becomes=3),
        UseSkill(BOTTOM_ROW, 0, RED, face=1, becomes=None),
        Score(Figure.PAIR, same_colour=True),
        TakeDamage({Part.LEGS: 1}),
        dice=[*(6, 4, 1, 1, 2), *(3, 3, 5), *(2, 5), *(1, 3, 5, 3, 6), 2, 5],
    )
    after = play_turn(before, alex)
    assert alex.player.steps == []
    assert after.pilot.skills == {BOTTOM_ROW, RIGHT_COLUMN}
    last_choices = alex.player.offered[-2]
    assert Score(Figure.THREE_OF_A_KIND, same_colour=False) in last_choices
    # One re-roll is left, but not for the two dice that a skill has changed.
    uses = {(use.colour, use.face) for use in last_choices if isinstance(use, UseSkill)}
    assert uses == {(RED, 3), (RED, 5), (WHITE, 3)}
    assert before.hit_points - after.hit_points == 1
    assert after.bonuses == (Bonus.MINUS_ONE,)
    assert lost(before, after) == {"arms": 2, "legs": 1}
    assert not after.heads


def test_a_difference_of_one_follows_the_table_not_the_example():
    # The example deals 1 to the torso or the arms.
    assert offered(placed(game_of(GOLEM), enemy=(4, 5))) == [{"torso": 2}, {"arms": 2}]


def test_damage_beyond_a_parts_last_box_is_lost():
    before = worn(placed(game_of(GOLEM), enemy=(1, 3)), arms=1)
    after = enemy_attack(before, table(TakeDamage({Part.ARMS: 2})))
    assert lost(before, after) == {"arms": 1}


def test_a_modifier_moves_the_row_not_the_damage():
    # 1 + 2 is row 3. The example deals 2 there; the table, 3.
    game = in_state(placed(game_of(GOLEM), enemy=(4, 5)), "Raged")
    assert offered(game) == [{"legs": 3}, {"torso": 3}]


def test_the_lab_is_damaged_when_filled_in_not_when_outlined():
    game = wreck(outlined(game_of(), (0, 2)), table(draw((0, 3), (0, 4))), 2)
    assert game.damaged == set()
    assert wreck(game, table(), 2).damaged == {Zone.LAB}


def test_a_six_and_a_two_roll_three_red_and_two_white_and_reroll_the_white():
    game = placed(game_of(), own=(6, 2), black=(Space.SKILLS, 5))
    assert dice_choices(SAURIAN.mecha, game.pilot, game.turn) == [RollDice(3, 2)]
    assert rerolls(SAURIAN.mecha, game.turn) is Colours.WHITE


def test_a_black_five_adds_one_white_die_or_red_ones_up_to_four():
    game = placed(game_of(), own=(6, 2), black=(Space.EXTRA_DICE, 5))
    assert dice_choices(SAURIAN.mecha, game.pilot, game.turn) == [RollDice(4, 2), RollDice(3, 3)]


@pytest.mark.parametrize(
    ("own", "black", "dice"),
    [((6, 2), 5, "red"), ((6, 2), 2, "white"), ((6, 3), 5, "red"), ((6, 6), 6, "any")],
)
def test_the_black_die_adds_a_third_to_the_sum_where_the_example_halves_it(own, black, dice):
    assert (
        rerolls(SAURIAN.mecha, placed(game_of(), own=own, black=(Space.REROLLS, black)).turn)
        == dice
    )


@pytest.mark.parametrize("scenario", [SAURIAN, GOLEM], ids=["saurian", "golem"])
def test_the_known_values_are_as_written_and_not_marked_as_ours(scenario):
    mecha = scenario.mecha
    bands = ["none"] * 6 + ["white"] * 3 + ["red"] * 2 + ["any"] * 2
    assert [mecha.rerolls_for(total) for total in range(13)] == bands
    assert [(reward.same_colour, reward.always) for reward in mecha.figures.values()] == [
        (("minus-one",), ()),
        (("no-city-damage",), ()),
        (("no-mecha-damage",), ()),
        ((), ("stun",)),
        ((), ("stun",)),
        ((), ("unlock-skill",)),
        ((), ("stun", "unlock-skill")),
    ]
    known = {"pair": 1, "three-of-a-kind": 3, "six-of-a-kind": 10}
    for figure, reward in mecha.figures.items():
        assert scenario.is_house_value(f"mecha.figures.{figure}") == (figure not in known)
        assert reward.damage == known.get(figure, reward.damage)
    assert [row for row in mecha.dice if not scenario.is_house_value(f"mecha.dice.{row}")] == [0, 4]
    tricks = ["invert", "invert", "plus-or-minus", "plus-or-minus", "reroll", "set"]
    assert sorted(skill.does for skill in mecha.skills.all) == tricks
    heads = [blow.damage for blow in scenario.overheating.heads.values()]
    assert heads == [({"any": 1},), ({"torso": 1},), ({"any": 3},)]
    assert scenario.city.reactor_turns == 4


ANY_PART = [{part: 1} for part in Part]
CORE = [{"torso": 3, "head": 1}]
TABLES = {
    "saurian": [
        ANY_PART,
        [{"legs": 2}, {"torso": 2}],
        [{"torso": 3}, {"arms": 3}],
        [{"head": 2}, {"arms": 3}],
        CORE,
        [{"torso": 4}],
    ],
    "golem": [
        ANY_PART,
        [{"torso": 2}, {"arms": 2}],
        [{"head": 2}, {"arms": 2}],
        [{"legs": 3}, {"torso": 3}],
        CORE,
        [{"torso": 5}],
    ],
}


@pytest.mark.parametrize(("name", "scenario"), [("saurian", SAURIAN), ("golem", GOLEM)])
def test_the_enemies_tables(name, scenario):
    games = [placed(game_of(scenario), enemy=(1, face)) for face in range(1, 7)]
    assert [offered(game, 1, 1) for game in games] == TABLES[name]
    attacks = scenario.enemy.attacks
    assert [row for row in attacks if attacks[row].no_skills] == [4]
    assert [row for row in attacks if attacks[row].knockdown] == [5]
