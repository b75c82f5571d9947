"""Whatever the load-out and however it is played, a game ends and keeps its invariants."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from mechconvert.core.messages import languages
from mechconvert.paper import (
    Bot,
    Ending,
    Loadout,
    Question,
    RandomPlayer,
    load_catalog,
    new_game,
    play_game,
)
from mechconvert.paper.choices import Attack
from mechconvert.sheets.paper.play_sheet import track_length
from tests.paper.table import LEGS, TORSO


def fitting(kind):
    return st.sampled_from([*(w for w in load_catalog().weapons if kind in w.mounts), None])


LOADOUTS = st.builds(
    Loadout,
    left_shoulder=fitting("shoulder"),
    right_shoulder=fitting("shoulder"),
    left_arm=fitting("arm"),
    right_arm=fitting("arm"),
    torso=st.integers(3, 5),
    legs=st.integers(3, 5),
)


class Referee:
    """Checks the table at every choice. Some of its choices are wild: any legal one."""

    def __init__(self, player, random, wildness):
        self.player, self.random, self.wildness = player, random, wildness
        self.wave, self.damage, self.hit_points = 0, frozenset(), {}

    def choose(self, game, question, choices):
        assert len(choices) == len({(type(each), each) for each in choices}) > 1
        self.check_mech(game, question, choices)
        self.check_foes(game)
        if self.random.random() < self.wildness:
            return self.random.choice(choices)
        return self.player.choose(game, question, choices)

    def check_mech(self, game, question, choices):
        for location, number in game.damage:
            assert 1 <= number <= (4 if location in (TORSO, LEGS) else 6)
            assert location in (TORSO, LEGS, *game.loadout.weapons)
        torso = sorted(number for location, number in game.damage if location is TORSO)
        assert torso == [1, 2, 3][: len(torso)]
        if game.wave == self.wave and game.foes:
            assert game.damage >= self.damage
        self.wave, self.damage = game.wave, game.damage
        for choice in choices:
            if isinstance(choice, Attack):
                pair = {(choice.mount, 2 * choice.row + 1), (choice.mount, 2 * choice.row + 2)}
                assert not pair <= game.damage
        assert not (game.squatting and question is Question.FREE_MOVE)
        if question in (Question.WAITING, Question.ACTIVE):
            assert all(foe.time > 0 for foe in game.foes)
        last = track_length(game.loadout, game.catalog)
        assert all(0 <= time <= last for time in (game.time, *(foe.time for foe in game.foes)))

    def check_foes(self, game):
        for foe in game.foes:
            assert foe.space.ring in range(4)
            assert foe.space.sector in range(1, 9)
            assert 0 < foe.hit_points <= self.hit_points.get(foe, 2 * len(foe.enemy.attacks))
            self.hit_points[foe] = foe.hit_points
            attacks_left = (foe.hit_points + 1) // 2
            assert foe.attack in foe.enemy.attacks[-attacks_left:]


@settings(max_examples=250)
@given(LOADOUTS, st.integers(0, 10**6), st.booleans(), st.sampled_from([0, 0.1, 0.5, 1]))
def test_every_game_ends_and_keeps_its_invariants(loadout, seed, skilled, wildness):
    random = Random(seed)
    referee = Referee(Bot() if skilled else RandomPlayer(random), random, wildness)
    game = new_game(loadout, referee, seed=seed)
    result = play_game(game)
    assert result.ending is not Ending.STALEMATE
    assert (result.ending is Ending.DESTROYED) == ((TORSO, 4) in game.damage)
    assert result.won == (result.wave == 4 and not game.foes)
    circles = 8 + 6 * len(loadout.weapons)
    assert result.score == (circles - len(game.damage) if result.won else 0)
    last_events = {event.key: event for event in game.log}.values()
    assert all(event.text(lang) for event in last_events for lang in languages())
