"""Seeded battles of every kind, between players who choose at random."""

from itertools import product

import pytest

from mechconvert import battle as b
from mechconvert.battle import saving
from mechconvert.combat import Mode, state_from_json, state_json
from mechconvert.units import Edition
from tests.battle.tables import any_setup, play_out

RULES = [(True, Mode.VOLLEY), (True, Mode.BRAWL), (False, Mode.VOLLEY)]


@pytest.mark.parametrize(
    ("seed", "edition", "rules"),
    [(at, it[0], it[1]) for at, it in enumerate(product(Edition, RULES, range(5)))],
)
def test_a_random_battle_ends_and_opens_again_the_same(seed, edition, rules):
    game = play_out(any_setup(seed, edition, *rules))
    for standing in game.now.units:
        # Reading a state checks that every cube is in a box that its sheet has.
        assert state_from_json(state_json(standing.state)) == standing.state
    log = [(it.sentence.text("en"), it.sentence.text("es")) for it in game.log]
    assert log[-1][0] == game.finish.sentence.text("en")
    assert not any("None" in english or english == spanish for english, spanish in log)

    text = b.game_text(game)
    saving._recent.clear()
    again = b.game_from_text(text)
    assert again.now.units == game.now.units
    assert [it.sentence.text("en") for it in again.log] == [english for english, _ in log]
