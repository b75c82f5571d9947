"""The bot uses each weapon as it is meant, and the simulation reports its games."""

from collections import Counter

import pytest

from mechconvert.paper import (
    Bot,
    Ending,
    Question,
    Result,
    build_loadout,
    load_catalog,
    new_game,
    play_game,
    simulate,
)
from mechconvert.paper.choices import Attack, Circle, Fire, Step, Wait
from mechconvert.paper.simulation import sum_up
from tests.paper.table import (
    LEFT_ARM,
    LEFT_SHOULDER,
    LONG,
    MEDIUM,
    RIGHT_ARM,
    TORSO,
    foe,
    marks,
    table,
)


def stories(games=12, **parts):
    """How often each kind of event came up, alone and with the weapon that it names."""
    told = Counter()
    for seed in range(games):
        game = new_game(build_loadout(**parts), Bot(), seed=seed)
        play_game(game)
        for event in game.log:
            kind = event.key.rpartition(".")[2]
            told[kind] += 1
            told[kind, str(event.values.get("weapon"))] += 1
    return told


def test_the_bot_clearly_beats_random_play():
    loadout = build_loadout()
    bot, at_random = simulate(loadout, 80, seed=1), simulate(loadout, 80, seed=1, at_random=True)
    assert bot.interval[0] > at_random.interval[1] + 0.5


@pytest.mark.parametrize(
    "weapon",
    [weapon for weapon in load_catalog().weapons if weapon.id not in ("wing-shield",)],
    ids=lambda weapon: weapon.id,
)
def test_the_bot_hits_with_every_weapon_and_seldom_wastes_it(weapon):
    parts = dict.fromkeys(["left_shoulder", "right_shoulder", "left_arm", "right_arm"], "none")
    parts |= {f"{side}_{weapon.mounts[0]}": weapon.id for side in ("left", "right")}
    told = stories(6, **parts)
    assert told["destroys"] >= 6
    assert told["wasted"] * 4 < told["fires"] + told["hastes"]


@pytest.mark.parametrize(
    ("parts", "events"),
    [
        ({}, [("shield", "Wing Shield"), "attacks-shield", ("fires", "Fist"), "hastes"]),
        ({"right_shoulder": "ppc", "legs": 3}, [("fires", "PPC")]),
        (
            {"left_shoulder": "none", "left_arm": "tower-shield"},
            [("shield", "Tower Shield"), "attacks-shield"],
        ),
        ({"left_arm": "energy-whip"}, ["pulled"]),
    ],
    ids=["standard", "ppc", "wall", "pull"],
)
def test_the_bot_uses_the_special_abilities(parts, events):
    told = stories(**parts)
    assert [event for event in events if told[event] < 3] == []


@pytest.mark.parametrize(
    ("sector", "time", "defends"), [(3, 1, True), (3, 3, False), (6, 1, False)]
)
def test_the_bot_defends_only_when_a_blow_is_about_to_land_in_the_arc(sector, time, defends):
    game = table(foe("A", MEDIUM, sector, time=time))
    choice = Bot().choose(game, Question.ACTION, game.legal_actions())
    assert (getattr(choice, "mount", None) is LEFT_SHOULDER) == defends


def test_the_bot_hastes_to_destroy_an_enemy_that_is_about_to_fire():
    artillery = foe("A", MEDIUM, time=1, hit_points=1)
    game = table(artillery)
    game.action, game.time = Attack(LEFT_ARM, 2), 1
    assert Bot().choose(game, Question.WAITING, [Wait(), Fire((artillery,))]) != Wait()


def test_the_bot_walks_in_to_punch():
    game = table(foe("A", LONG), left_arm="fist", right_shoulder="none")
    steps = [Step.STAY, Step.LEFT, Step.RIGHT, Step.SQUAT, Step.FORWARDS]
    assert Bot().choose(game, Question.FREE_MOVE, steps) is Step.FORWARDS


def test_the_bot_takes_two_targets_with_the_mortar():
    one, two = foe("T", MEDIUM, 3), foe("F", MEDIUM, 4)
    game = table(one, two, left_shoulder="mortar")
    game.action = Attack(LEFT_SHOULDER, 0)
    shots = [Fire((one,)), Fire((one, two)), Fire((two,))]
    assert Bot().choose(game, Question.ACTIVE, shots) == shots[1]


def test_the_bot_repairs_a_failing_torso_first():
    game = table()
    game.damage = marks(TORSO, 1, 2, 3) | marks(RIGHT_ARM, 1, 2)
    choices = [Circle(RIGHT_ARM, 1), Circle(TORSO, 3)]
    assert Bot().choose(game, Question.REPAIR, choices) == Circle(TORSO, 3)


def test_a_simulation_adds_up_its_results():
    results = {
        Result(Ending.VICTORY, 4, 20): 3,
        Result(Ending.VICTORY, 4, 10): 1,
        Result(Ending.DESTROYED, 4): 4,
        Result(Ending.DISARMED, 2): 2,
    }
    run = sum_up(results, waves=4)
    assert (run.games, run.win_rate, run.mean_score) == (10, 0.4, 17.5)
    assert run.losses_by_wave == {1: 0, 2: 2, 3: 0, 4: 4}


def test_a_seed_repeats_a_simulation():
    runs = [simulate(build_loadout(), 10, seed=seed) for seed in (4, 4, 5)]
    assert runs[0] == runs[1] != runs[2]
