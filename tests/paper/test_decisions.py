"""A seed gives the same game as ever, however the engine and the bot are made faster."""

import hashlib

import pytest

from mechconvert.paper import Bot, build_loadout, new_game, play_game

MOUNTS = ("left_shoulder", "right_shoulder", "left_arm", "right_arm")


def story_of(weapons):
    loadout = build_loadout(**dict(zip(MOUNTS, weapons.split(), strict=True)))
    events = []
    for seed in range(8):
        game = new_game(loadout, Bot(), seed=seed)
        events.append(play_game(game).score)
        events += [(e.key, e.values.get("dice"), str(e.values.get("space"))) for e in game.log]
    return hashlib.sha256(repr(events).encode()).hexdigest()[:12]


# Recorded from a plain engine and bot, which worked everything out afresh for each choice.
# A change to the rules or to the bot's judgement needs new ones, and new win rates in the docs.
@pytest.mark.parametrize(
    ("weapons", "story"),
    [
        ("wing-shield missile laser fist", "2295dbbbb5aa"),
        ("mortar rifle tower-shield plasma-sword", "7e597f3b86b0"),
        ("disruptor flamethrower machine-gun energy-whip", "d31697d6e463"),
        ("ppc none laser fist", "3969de94f904"),
    ],
)
def test_the_bot_makes_the_recorded_decisions(weapons, story):
    assert story_of(weapons) == story
