"""An attack step by step, from the table's dice or from ours."""

from random import Random

import pytest

from mechconvert.combat import (
    RAM,
    Attacker,
    IllegalActionError,
    Situation,
    Stage,
    Support,
    Target,
    UnitState,
    plan,
    roll,
    walk,
)
from mechconvert.core.messages import languages
from mechconvert.units import Die, Edition, Pace, Rank
from tests.combat.table import card, mech, salvo, unit

PULSE = salvo("medium-pulse-laser", 20, at=Target(unit("Thor")), edition="2026")


def test_it_waits_for_each_roll_and_gives_the_sums():
    rolled, asked = [], []
    for faces in ([3, 0], [3], [1, 0], ["arm", "left"]):
        asked.append(walk(PULSE, rolled).waiting.dice)
        rolled.append(faces)
    assert asked == [(Die.LASER,) * 2, (Die.LASER,), (Die.DEFENCE,) * 2, (Die.LOCATION, Die.SIDE)]
    done = walk(PULSE, rolled)
    assert [(step.stage, step.points) for step in done.steps] == [
        ("damage", 3),
        ("reroll", 6),
        ("total", 4),
        ("defence", 3),
        ("location", 3),
        ("boxes", 3),
    ]
    assert done.steps[-1].sentence.text() == "Thor, left arm: loses 2 armour and 1 structure."
    assert (done.waiting, done.outcome.target.structure_lost) == (None, {"left_arm": 1})


@pytest.mark.parametrize(
    ("rolled", "says"),
    [
        ([[3]], "rolls 2 dice, not 1"),
        ([[3, 5]], "no face «5»"),
        ([[3, True]], "no face"),
        ([[3, "3"]], "no face"),
        ([[0, 0], [0], [0, 0], [1]], "1 roll is left unused"),
    ],
)
def test_faces_that_the_dice_cannot_show(rolled, says):
    with pytest.raises(IllegalActionError, match=says):
        walk(PULSE, rolled)


def test_one_player_rolls_and_we_roll_for_the_other():
    done = walk(PULSE, [[3, 3], None], Random(1))
    assert (done.rolled[0], len(done.rolled[1]), done.waiting) == ((3, 3), 2, None)


@pytest.mark.parametrize("edition", Edition)
def test_seeded_steps_replay_to_the_same_outcome_and_are_told_in_every_language(edition):
    def fired(cm, attacker, target):
        return plan(Situation(cm, attacker, target, edition=edition, house_rules=True))

    aimer = mech(*map(card, ("blade", "tsemp", "gauss-rifle")), traits=["fire-control"])
    ghost = Target(unit("Elemental III"), cover=1, defence=0, support=Support(ams_dice=1))
    salvos = [
        fired(10, Attacker(unit("Cygnus"), pilot=Rank.CAPTAIN), Target(unit("Dire Wolf"))),
        fired(30, Attacker(unit("Thor")), ghost),
        fired(2, Attacker(aimer), Target(unit("Centurion Gladiator"))),
        fired(10, Attacker(UnitState(unit("Trackbike"), 3)), Target(unit("Spider"))),
        salvo(RAM, 0, by=Attacker(mech(), pace=Pace.RUN), at=Target(unit("J-37")), edition=edition),
    ]
    seen = set()
    for each in salvos:
        for seed in range(8):
            done = walk(each, dice=Random(seed))
            assert done.outcome == roll(each, Random(seed))
            assert walk(each, done.rolled) == done
            assert walk(each, done.rolled[:-1]).outcome is None
            seen |= {step.stage for step in done.steps}
            for step in done.steps:
                assert all("None" not in step.sentence.text(lang) for lang in languages())
    assert set(Stage) - seen <= {"bonus", "broke", "jammed", "weapon-lost", "wrecked"}
