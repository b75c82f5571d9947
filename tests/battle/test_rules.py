"""What a battle remembers and decides, from dice given as rolled on the table.

A Thor walks for 2 heat and sheds 14. Its weapons are an LRM (0), a particle cannon (1), a splinter
cannon (2) and two small lasers (3 and 4). Its heat track has 17 solid boxes and three zones of 3.
"""

import pytest

from mechconvert import battle as b
from mechconvert.army import Scenario
from mechconvert.battle import saving, shooting, situations
from mechconvert.battle.sums import Sum
from mechconvert.combat import Cover, IllegalActionError, Mode
from mechconvert.core.problems import InputError
from mechconvert.units import Edition, Keyword, Location, Pace, Rank, Trait
from tests.battle.tables import CATALOG, piece, played, start

END, DONE, REST = b.EndTurn(), b.Done(), b.Roll(rest=True)
CANNON = b.Aim(unit=0, target=1, cm=30, weapons=(1,))


def heat(unit, points):
    return b.Correct(unit, b.Figure.HEAT, points)


def destroy(unit):
    return b.Correct(unit, b.Figure.DESTROYED, 1)


def having(rule):
    return next(it.name for it in CATALOG.units if rule in it.special_rules)


def test_an_attack_from_the_tables_dice_is_told_in_both_languages():
    game = played(start("Thor", "Thor"), b.Travel(0, Pace.WALK), CANNON, [4, 0], [1, 0])
    game = played(game, ["arm", "left"], ["blank"], DONE, END)
    assert [it.sentence.text() for it in game.log] == [
        "The battle begins. First to play: Ana.",
        "Thor #1 walks.",
        "Thor #1 attacks Thor #2 from the front, with no cover.",
        "ER particle cannon rolls 4, 0: 4 in all.",
        "Defence rolls 1, 0, so 4 becomes 3.",
        "The location dice show arm, left: 3 to the left arm.",
        "Thor #2, left arm: loses 2 armour and 1 structure.",
        "The critical die shows: blank. (Our house rule.)",
        "Thor #1 does 3 damage to Thor #2.",
        "Ana: end of turn.",
        "Thor #1 sheds 9 heat, which leaves 0. (Our house rule.)",
    ]
    assert game.undo().news[0].sentence.text("es") == "Thor #1 hace 3 de daño a Thor #2."


def test_nobody_is_asked_to_defend_against_no_damage():
    assert played(start("Thor", "Thor"), CANNON, [0, 0]).now.firing.walk.outcome.damage == 0


def test_a_volley_holds_each_side_to_its_turn_and_each_weapon_to_one_shot():
    game = played(start("Thor", "Thor"), b.Travel(0, Pace.RUN), CANNON, [0, 0], DONE)
    for move in (b.Travel(0, Pace.WALK), b.Travel(1, Pace.WALK), game.moves[1]):
        with pytest.raises(IllegalActionError):
            game.play(move)
    game = played(game, END, END)
    assert (game.now.round, game.now.turns.side) == (2, 0)
    assert game.now.units[0].weapon_state(1) is b.WeaponState.READY
    assert [it.state.pace for it in game.now.units] == [Pace.RUN, Pace.STILL]


def test_a_brawl_alternates_actions_until_both_pass():
    game = played(start("Thor", "Thor", mode=Mode.BRAWL), b.Travel(0, Pace.WALK))
    assert game.now.turns.side == 1
    game = played(game, END)
    assert len(b.sights(game.now, b.Aim(unit=0, target=1, cm=30)).fire.groups) == 1
    alpha = b.sights(game.now, b.Aim(unit=0, target=1, cm=30, alpha_strike=True))
    assert alpha.heat == 2 + 5 + 7 + 4 + 2
    game = played(game, CANNON, [0, 0], DONE, END)
    assert game.now.round == 1
    assert played(game, END).now.round == 2


def test_without_house_rules_anyone_acts_and_heat_does_nothing():
    game = played(start("Thor", "Thor", house_rules=False), b.Travel(1, Pace.RUN), heat(0, 50), END)
    state = game.now.units[0].state
    assert (state.heat, state.shut_down, state.structure_lost, game.now.risks) == (
        36,
        False,
        {},
        (),
    )


def test_heat_burns_and_shuts_down_until_the_end_of_the_next_turn():
    game = played(start(piece("Thor", 0, rank=Rank.SOLDIER), "Thor"), heat(0, 41), END, [1, 1, 0])
    state = game.now.units[0].state
    assert (state.heat, state.shut_down, state.structure(Location.CENTER_TORSO)) == (27, True, 5)
    game = played(game, END)
    assert not game.now.may_act(0)
    assert played(game, END, END).now.may_act(0)


def test_the_advice_keeps_out_of_the_heat_zones():
    now = played(start("Thor", "Thor"), b.Travel(0, Pace.STILL), heat(0, 24)).now
    advised = b.sights(now, b.Aim(unit=0, target=1, cm=30))
    assert (advised.aim.weapons, advised.heat, advised.heat_dice) == ((1,), 31, 0)
    assert b.sights(now, b.Aim(unit=0, target=1, cm=30, weapons=(0, 1))).heat_dice == 2


def test_a_jam_lasts_through_the_next_turn():
    game = start("Cygnus", "Thor")
    weapons = game.now.units[0].state.weapons
    gun = next(at for at, it in enumerate(weapons) if Keyword.JAMS in it.weapon.keywords)
    aim = b.Aim(unit=0, target=1, cm=10, weapons=(gun,), together=True)
    game = played(game, aim, [0, 0, 0, 0], REST, DONE)
    states = []
    for _ in range(3):
        states.append(game.now.units[0].weapon_state(gun))
        game = played(game, END, END)
    assert states == ["jammed", "waiting", "ready"]


def test_masc_twice_running_rolls_a_heat_die_for_the_legs():
    run = b.Travel(0, Pace.MASC_WALK)
    game = played(start(having(Trait.MASC), "Thor"), run, END, END, run, [1])
    assert game.now.units[0].state.structure_lost[Location.LEFT_LEG] == 1


def test_a_squad_fires_as_one_and_spends_its_leaders_action():
    mate = piece("Pack Hunter", 0, squad="a")
    chief = piece("Pack Hunter", 0, squad="a", leader=True, rank=Rank.SOLDIER)
    game = start(mate, "Thor", mate, chief)
    aim = b.Aim(unit=0, target=1, cm=30, squad=(2, 3), together=True)
    game = played(game, aim)
    assert len(game.now.firing.walk.waiting.dice) == 4  # Two dice, and one for each mate.
    now = played(game, REST, DONE).now
    assert len({(now.units[at].state.heat, now.units[at].state.resting) for at in (0, 2, 3)}) == 1
    assert now.actions(3) == (0, 1)


def test_further_targets_are_counted_in_2026():
    game = played(start("Thor", "Thor", piece("Spider", 1), edition=Edition.Y2026), CANNON, [0, 0])
    second = b.sights(played(game, REST, DONE).now, b.Aim(unit=0, target=2, cm=10, weapons=(2,)))
    assert second.odds.volleys[0].penalty == 1


def test_a_can_opener_clings_until_its_location_is_lost():
    game = start(piece(having(Trait.CAN_OPENER), 0, bases=1), "Thor", edition=Edition.Y2026)
    aim = b.Aim(unit=0, target=1, cm=0.5, clings_to=Location.CENTER_TORSO)
    game = played(game, aim, REST, DONE)
    assert game.now.units[0].clings == (1, Location.CENTER_TORSO)
    assert situations.targets(game.now, 1) == ()
    assert played(game, destroy(1)).now.units[0].clings is None


def test_a_mech_with_no_limbs_is_offered_no_strike():
    game, touching = start("Thor", "Thor"), b.Aim(unit=0, target=1, cm=0.5)
    assert b.sights(game.now, touching).aim.blow is b.Blow.STRIKE
    for limb in (Location.LEFT_ARM, Location.RIGHT_ARM, Location.LEFT_LEG, Location.RIGHT_LEG):
        game = played(game, *(b.Mark(0, b.Track.STRUCTURE, box, limb) for box in (0, 1)))
    assert b.sights(game.now, touching).fire is None


def test_explosive_cargo_hurts_friends_too_but_not_in_a_shelter():
    game = played(start("Thor", having(Trait.EXPLOSIVE_CARGO), piece("Spider", 1)), destroy(1))
    assert situations.targets(game.now, 1) == (0, 2)
    assert b.sights(game.now, b.Aim(unit=1, target=2, cm=2, cover=Cover.ENCLOSED)).fire is None
    game = played(game, b.Aim(unit=1, target=2, cm=2))
    assert game.now.firing.walk.waiting.weapon.id == "explosion"


def test_the_sums_are_the_total_and_then_what_gets_through():
    aim = b.Aim(unit=0, target=1, cm=30, weapons=(1,), cover=Cover.PARTIAL)
    game = played(start("Thor", "Thor", sums=True), END, END, aim, [3, 5])
    assert shooting.open_sum(game.now).added == (3, 5)
    for move in (b.Answer(7), b.Roll(), DONE):
        with pytest.raises(IllegalActionError):
            game.play(move)
    game = played(game, b.Answer(8), [1, 0])  # A cover result of 1 drops the lowest die.
    asked = shooting.open_sum(game.now)
    assert (asked.added, asked.taken, asked.answer) == ((8,), (3,), 5)


def test_counting_numbers_each_point_and_crosses_out_those_taken():
    assert Sum(added=(2, 0, 1), after=1).counting == ((1, 2), (3,))
    assert Sum(added=(3,), taken=(2,), after=1).counting == ((1, None, None),)
    assert Sum(added=(2,), taken=(5,), after=1).answer == 0


def test_the_last_round_ends_on_points_and_a_correction_changes_the_result():
    game = played(start("Thor", "Thor", piece("Spider", 1), rounds=1), destroy(2), END, END)
    assert game.finish.winner == 0
    assert played(game, b.Correct(2, b.Figure.DESTROYED, 0)).finish.winner is None
    assert played(game, b.SetTurn(2, 1)).finish is None
    assert played(game, b.Declare(1)).finish.winner == 1


def test_the_vip_decides_its_scenario():
    game = start("Thor", "Thor", piece("Mobile HQ", 0, vip=True), scenario=Scenario.VIP)
    assert played(game, destroy(0)).finish is None
    assert played(game, destroy(2)).finish.winner == 1
    assert played(game, destroy(1)).finish.winner == 0
    with pytest.raises(InputError, match="needs a VIP"):
        start("Thor", "Thor", scenario=Scenario.VIP)


def test_the_wave_returns_unless_the_objective_is_held():
    nobody, held, reached = map(b.Report, b.Objective)
    game = played(start("Thor", "Spider", scenario=Scenario.METAL_WAVE, first=0), END, nobody, END)
    assert played(game, reached).finish.winner == 1
    game = played(game, held, destroy(1))
    assert game.now.asks
    assert game.finish is None
    assert played(game, held).finish.winner == 0
    assert played(game, nobody).now.in_action(1) == (1,)  # Letting go brings it back at once.

    game = played(game.undo(2), nobody, destroy(1), nobody)
    assert game.now.in_action(1) == ()
    assert played(game, END, nobody).now.in_action(1) == (1,)


def test_undoing_a_roll_and_making_it_again_gives_the_same_dice():
    game = played(start("Thor", "Thor", own_dice=False), CANNON, REST)
    again = played(game.undo(2), b.Travel(0, Pace.STILL), CANNON, REST)
    assert again.now.firing.walk.rolled == game.now.firing.walk.rolled


def test_a_longer_or_shorter_text_replays_only_what_differs():
    game = played(start("Thor", "Spider"), END, END, END)
    opened = b.game_from_text(b.game_text(game))
    for other in (game.play(END), game.undo().play(heat(0, 1))):
        assert b.game_from_text(b.game_text(other)).positions[2] is opened.positions[2]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format":1', '"format":2', "line 1.*newer"),
        ('"end-turn"', '"dance"', "line 2.*not a saved battle"),
        ('"end-turn"', '"done"', "line 2.*Finish the attack"),
        ('"side":1', '"side":0', "line 1.*damaged"),
    ],
)
def test_a_damaged_text_names_its_line(old, new, words):
    with pytest.raises(InputError, match=words):
        saving.game_from_text(b.game_text(start("Thor", "Thor").play(END)).replace(old, new), "x")
