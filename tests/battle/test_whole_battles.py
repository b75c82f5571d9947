"""Seeded battles of every kind, between players who choose at random."""

from itertools import product
from random import Random

import pytest

from mechconvert import battle as b
from mechconvert.army import Scenario
from mechconvert.battle import saving
from mechconvert.combat import Mode, state_from_json, state_json
from mechconvert.units import Edition, Kind, Rank
from tests.battle.tables import CATALOG, any_move

RULES = [(True, Mode.VOLLEY), (True, Mode.BRAWL), (False, Mode.VOLLEY)]


def any_setup(seed, edition, house_rules, mode):
    dice = Random(seed)
    players = tuple(
        b.Player(name=f"P{at}", side=at % 2, sums=dice.random() < 0.5, own_dice=dice.random() < 0.3)
        for at in range(dice.choice([2, 2, 3, 4]))
    )
    pieces = []
    for player in range(len(players)):
        for kind in Kind if player < 2 else [dice.choice(list(Kind))]:
            unit = dice.choice([it for it in CATALOG.units if it.kind is kind])
            size = 2 if unit.cost < 25 and kind is not Kind.INFANTRY else 1
            pieces += [
                b.Piece(
                    unit=unit,
                    player=player,
                    bases=dice.randint(1, 4),
                    rank=dice.choice(list(Rank)),
                    vip=kind is Kind.VEHICLE,
                    squad=unit.name,
                    leader=at == 1,
                )
                for at in range(size)
            ]
    return b.Setup(
        players=players,
        pieces=tuple(pieces),
        seed=seed,
        edition=edition,
        house_rules=house_rules,
        mode=mode,
        first=dice.randrange(2),
        rounds=dice.choice([3, 30]),
        scenario=dice.choice([None, *Scenario]),
    )


def play_out(seed, edition, house_rules, mode):
    game, dice = b.Game.start(any_setup(seed, edition, house_rules, mode)), Random(seed)
    while not game.finish:
        game = game.play(any_move(game.now, dice))
    return game


@pytest.mark.parametrize(
    ("seed", "edition", "rules"),
    [(at, it[0], it[1]) for at, it in enumerate(product(Edition, RULES, range(6)))],
)
def test_a_random_battle_ends_and_opens_again_the_same(seed, edition, rules):
    game = play_out(seed, edition, *rules)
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
