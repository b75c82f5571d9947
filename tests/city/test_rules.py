"""Each rule and ruling, a step of the turn at a time."""

import pytest
from attrs import evolve

from mechconvert.city import Ending
from mechconvert.city.attack import dice_choices, pilot_attack
from mechconvert.city.choices import (
    CrossBox,
    Keep,
    PlacePair,
    RollDice,
    Score,
    TakeDamage,
    Unlock,
    UseSkill,
)
from mechconvert.city.damage import damage_choices, enemy_attack, overheat, wreck
from mechconvert.city.destiny import black_spaces, destiny_roll
from mechconvert.city.scenario import Blow
from mechconvert.city.skills import skill_uses, train
from mechconvert.city.terms import Bonus, Colour, Figure, Part, Space, Target, Zone
from mechconvert.city.turn import play_turn
from tests.city.scripted import (
    GOLEM,
    SAURIAN,
    game_of,
    in_state,
    lost,
    outlined,
    placed,
    skilled,
    squares_drawn,
    table,
    worn,
)

RED, WHITE = Colour.RED, Colour.WHITE
ATTACK_SPACES = [Space.EXTRA_DICE, Space.REROLLS]
# All ones, then four white dice that show no figure.
QUIET_TURN = [1] * 9 + [1, 2, 4, 6]


def quiet_turn(game):
    """A turn in which the enemy takes one box and draws two squares, and nothing else happens."""
    return play_turn(game, table(dice=QUIET_TURN))


def dice_of(game):
    return dice_choices(game.scenario.mecha, game.pilot, game.turn)


def showing(game, red, white):
    return game.with_turn(evolve(game.turn, red=red, white=white))


class TestDestiny:
    def test_the_dice_that_are_left_are_rolled_again(self):
        asked = table(PlacePair(WHITE, 4, 3), dice=[1, 2, 3, 4, 5, 6, 6, 1, 2])
        game = destiny_roll(game_of(), asked)
        assert game.turn.pairs == (PlacePair(WHITE, 4, 3), PlacePair(RED, 6, 6))
        assert game.turn.black.face == 2

    def test_a_wounded_golem_fixes_the_order(self):
        asked = table(dice=[1, 2, 3, 4, 5, 1, 2, 3, 4])
        destiny_roll(in_state(game_of(GOLEM), "Wounded"), asked)
        colours = [{getattr(c, "colour", "black") for c in each} for each in asked.player.offered]
        assert colours == [{"red"}, {"white"}, {"black"}]

    def test_the_black_die_has_three_uses(self):
        assert black_spaces(game_of(), 5) == [Space.SKILLS, *ATTACK_SPACES]

    def test_skills_need_a_free_number_a_head_and_the_lab(self):
        for game in (
            skilled(game_of(), crossed=[(1, 3)]),
            worn(game_of(), head=0),
            game_of(damaged={Zone.LAB}),
        ):
            assert black_spaces(game, 5) == ATTACK_SPACES

    def test_a_damaged_power_plant_closes_the_attack_spaces(self):
        assert black_spaces(game_of(damaged={Zone.POWER_PLANT}), 5) == [Space.SKILLS]
        assert black_spaces(game_of(damaged={Zone.POWER_PLANT, Zone.LAB}), 5) == [Space.UNUSED]

    def test_an_illegal_choice_is_refused(self):
        with pytest.raises(ValueError, match="not a legal choice"):
            destiny_roll(game_of(), table(PlacePair(RED, 6, 6), dice=[1, 2, 3, 4, 5]))


class TestEnemyAttack:
    @pytest.mark.parametrize(
        ("bonus", "boxes", "squares"),
        [
            (None, {"torso": 4}, 2 + 4),
            (Bonus.MINUS_ONE, {"torso": 3, "head": 1}, 4),
            (Bonus.NO_CITY_DAMAGE, {"torso": 4}, 0),
            (Bonus.NO_MECHA_DAMAGE, {}, 4),
            (Bonus.STUN, {}, 0),
        ],
    )
    def test_a_knockdown_under_each_bonus(self, bonus, boxes, squares):
        before = placed(outlined(game_of(bonuses=(bonus,)), (4, 5)), enemy=(1, 6))
        after = enemy_attack(before, table(dice=[1, 1]))
        assert (lost(before, after), squares_drawn(before, after)) == (boxes, squares)
        assert after.bonuses == ()

    def test_a_spared_city_leaves_the_outline_empty(self):
        before = placed(outlined(game_of(bonuses=(Bonus.NO_CITY_DAMAGE,)), (0, 4)))
        after = enemy_attack(before, table())
        assert (after.outline, after.damaged) == (before.outline, set())

    def test_a_row_off_the_table_is_the_nearest(self):
        high = placed(in_state(game_of(), "Moribund"), enemy=(1, 6))
        assert lost(high, enemy_attack(high, table(dice=[1, 1]))) == {"torso": 4}
        low = placed(in_state(game_of(GOLEM), "Moribund"), enemy=(2, 2))
        assert lost(low, enemy_attack(low, table())) == {"head": 1}

    def test_a_destroyed_part_cannot_soak_up_a_blow(self):
        before = worn(placed(game_of(), enemy=(1, 2)), legs=0)
        assert lost(before, enemy_attack(before, table())) == {"torso": 2}

    def test_a_blow_on_destroyed_parts_alone_is_lost(self):
        before = worn(placed(game_of(), enemy=(1, 4)), head=0, arms=0)
        assert lost(before, enemy_attack(before, table())) == {}

    def test_a_core_strike_bars_skills(self):
        game = enemy_attack(skilled(placed(game_of(), enemy=(1, 5)), 1), table())
        assert list(skill_uses(showing(game, (1,), (2,)))) == []

    @pytest.mark.parametrize(("total", "squares"), [(5, 4), (6, 6), (7, 6), (8, 6), (9, 5)])
    def test_panic_draws_the_shape_of_twelve_for_six_to_eight(self, total, squares):
        before = in_state(game_of(), "Panicked")
        assert squares_drawn(before, wreck(before, table(), total)) == squares

    def test_the_enemy_is_in_one_state_at_a_time(self):
        panicked, moribund = SAURIAN.enemy.states
        points = (panicked.at + 1, panicked.at, moribund.at + 1, moribund.at, 1)
        names = ["", "Panicked", "Panicked", "Moribund", "Moribund"]
        assert [SAURIAN.enemy.state_at(left).name for left in points] == names


class TestSkills:
    def test_a_box_that_completes_no_line_wins_nothing(self):
        asked = table(CrossBox(1, 1))
        game = train(placed(game_of(), black=(Space.SKILLS, 1)), asked)
        assert asked.player.offered == [[CrossBox(0, 0), CrossBox(1, 1)]]
        assert (game.pilot.crossed, game.pilot.skills) == ({(1, 1)}, set())

    def test_a_head_lost_after_the_die_was_placed_learns_nothing(self):
        game = worn(placed(game_of(), black=(Space.SKILLS, 1)), head=0)
        assert train(game, table()).pilot.crossed == set()

    @pytest.mark.parametrize(
        ("skill", "changes"),
        [
            (2, {(RED, 2, 5), (WHITE, 6, 1)}),
            (0, {(RED, 2, n) for n in (1, 3, 4, 5, 6)} | {(WHITE, 6, n) for n in range(1, 6)}),
            (5, {(WHITE, 6, 5)}),
            (3, {(RED, 2, 1), (RED, 2, 3)}),
            (1, {(RED, 2, None), (WHITE, 6, None)}),
        ],
    )
    def test_what_each_skill_can_do(self, skill, changes):
        uses = skill_uses(showing(skilled(game_of(), skill), (2,), (6,)))
        assert {(use.colour, use.face, use.becomes) for use in uses} == changes

    def test_no_die_takes_two_skills_and_no_circle_is_filled_twice(self):
        game = skilled(placed(game_of(), own=(1, 2)), 2, 3)
        asked = table(UseSkill(2, 0, RED, 1, 6), dice=[1, 2, 2, 2])
        assert pilot_attack(game, asked).pilot.spent == {(2, 0)}
        uses = [choice for choice in asked.player.offered[-1] if isinstance(choice, UseSkill)]
        assert uses == [UseSkill(2, 1, WHITE, 2, 5)]


class TestPilotAttack:
    def test_a_double_rolls_four_dice_of_any_colours(self):
        assert dice_of(placed(game_of(), own=(3, 3))) == [RollDice(n, 4 - n) for n in range(5)]

    def test_lost_limbs_take_their_colour_even_from_the_black_die(self):
        game = placed(game_of(), own=(6, 2), black=(Space.EXTRA_DICE, 6))
        assert dice_of(worn(game, arms=0)) == [RollDice(4, 0), RollDice(3, 0)]
        assert dice_of(worn(game, legs=0)) == [RollDice(0, 2), RollDice(0, 4)]

    def test_a_mecha_without_limbs_rolls_nothing(self):
        game = worn(placed(game_of()), arms=0, legs=0)
        assert pilot_attack(game, table()).hit_points == game.hit_points

    @pytest.mark.parametrize(
        ("own", "ways", "fewest"),
        [((4, 2), 4, Keep((1, 2), ())), ((6, 4), 4, Keep((), (3, 4))), ((6, 5), 16, Keep((), ()))],
    )
    def test_only_the_bands_dice_are_rolled_again(self, own, ways, fewest):
        asked = table(dice=[1, 2, 3, 4])
        pilot_attack(placed(game_of(), own=own), asked)
        [keeps] = asked.player.offered
        assert len(keeps) == ways
        assert fewest in keeps

    def test_only_four_of_a_kind_or_better_executes_the_golem(self):
        game = placed(in_state(game_of(GOLEM), "Execute"), own=(1, 2))
        weak = pilot_attack(game, table(Score(Figure.THREE_OF_A_KIND, True), dice=[1, 2, 2, 2]))
        assert (weak.hit_points, weak.bonuses) == (game.hit_points, (Bonus.NO_CITY_DAMAGE,))
        strong = pilot_attack(game, table(Score(Figure.FOUR_OF_A_KIND), dice=[2, 2, 2, 2]))
        assert strong.ending is Ending.VICTORY

    @pytest.mark.parametrize(("head", "skills"), [(1, {4}), (0, set())])
    def test_six_of_a_kind_deals_ten_stuns_and_unlocks_a_skill_for_a_head(self, head, skills):
        before = worn(placed(game_of(), own=(1, 6)), head=head)
        after = pilot_attack(
            before, table(None, Score(Figure.SIX_OF_A_KIND), Unlock(4), dice=[3] * 6)
        )
        assert before.hit_points - after.hit_points == 10
        assert Bonus.STUN in after.bonuses
        assert after.pilot.skills == skills


class TestOverheating:
    @pytest.mark.parametrize(
        ("own", "black", "boxes"),
        [
            ((1, 2), (Space.SKILLS, 6), {}),
            ((1, 2), (Space.UNUSED, 6), {}),
            ((1, 2), (Space.REROLLS, 6), {"head": 1}),
            ((6, 6), (Space.EXTRA_DICE, 5), {"torso": 1}),
            ((6, 6), (Space.EXTRA_DICE, 6), {"head": 3}),
        ],
    )
    def test_every_six_in_the_pilots_zone_counts_and_no_other(self, own, black, boxes):
        before = placed(game_of(bonuses=(Bonus.STUN,)), (6, 6), own, black)
        after = overheat(before, table())
        assert (lost(before, after), after.heads) == (boxes, not boxes)

    def test_tails_wrecks_the_city(self):
        before = placed(game_of(heads=False), own=(6, 1))
        after = overheat(before, table())
        assert (lost(before, after), squares_drawn(before, after), after.heads) == ({}, 2, True)


class TestEndings:
    def test_victory_comes_before_overheating(self):
        game = worn(game_of(hit_points=1, bonuses=(Bonus.STUN,)), torso=1)
        dice = [6] * 9 + [2] * 4
        assert play_turn(game, table(dice=dice)).ending is Ending.VICTORY

    def test_the_last_torso_loses_the_game(self):
        game = worn(game_of(), head=0, torso=1)
        assert quiet_turn(game).ending is Ending.PILOTS_ELIMINATED

    def test_an_eliminated_pilot_draws_the_shape_and_then_sits_out(self):
        before = worn(game_of(players=3), head=0, torso=1)
        game = play_turn(before, table(dice=[1] * 9))
        assert (game.ending, squares_drawn(before, game)) == (None, 2)
        seats = [game.active] + [(game := quiet_turn(game)).active for _ in range(3)]
        assert seats == [1, 2, 1, 2]

    def test_a_bonus_helps_whoever_plays_next(self):
        poker = Score(Figure.FOUR_OF_A_KIND, same_colour=True)
        # After placing the three colours, and choosing a part, a shape, a box and the dice.
        first = table(*[None] * 7, poker, dice=[1] * 9 + [2] * 4)
        before = play_turn(game_of(players=2), first)
        after = quiet_turn(before)
        assert (before.active, lost(before, after, seat=1)) == (1, {})
        assert lost(after, quiet_turn(after), seat=0) == {"head": 1}

    def test_the_reactor_gives_four_more_turns_of_any_player(self):
        game = quiet_turn(outlined(game_of(players=2), (0, 10), (1, 10), (2, 10), (3, 10)))
        assert Zone.REACTOR in game.damaged
        endings = [(game := quiet_turn(evolve(game, bonuses=(Bonus.STUN,)))).ending for _ in "1234"]
        assert endings == [None, None, None, Ending.REACTOR_EXPLODED]

    def test_a_shape_that_does_not_fit_loses_the_game(self):
        lane = game_of(city=("S...~LPR", "~~~~~~~~"))
        assert wreck(lane, table(), 3).ending is None
        assert wreck(lane, table(), 5).ending is Ending.NO_ROOM

    def test_more_pilots_face_more_hit_points(self):
        enemy = evolve(SAURIAN.enemy, hit_points=30, extra_hit_points=(10, 15))
        assert [enemy.hit_points_against(pilots) for pilots in (1, 2, 3, 8)] == [30, 40, 45, 45]


def test_a_blow_on_a_named_part_and_on_any_adds_up():
    blow = Blow(damage=({Target.TORSO: 1, Target.ANY: 2},))
    choices = damage_choices(worn(game_of(), head=0, legs=0).pilot, blow)
    assert choices == [TakeDamage({Part.TORSO: 3}), TakeDamage({Part.TORSO: 1, Part.ARMS: 2})]
