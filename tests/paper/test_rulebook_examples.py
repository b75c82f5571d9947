"""Each worked example of the rulebook, with its own dice."""

import re

from mechconvert.paper import Question, load_catalog
from mechconvert.paper.choices import Attack, Fire, Space, Wait
from mechconvert.paper.enemy_turn import enemy_acts
from mechconvert.paper.engine import fight, start_wave
from tests.paper.table import (
    LEFT_ARM,
    LEFT_SHOULDER,
    LONG,
    MEDIUM,
    RIGHT_SHOULDER,
    foe,
    marks,
    run_until_the_script_ends,
    table,
)


def test_a_firethrower_rolls_2_for_its_laser_and_3_for_its_place():
    game = table(dice=[5, 2, 3])
    start_wave(game)
    [enemy] = game.foes
    assert (enemy.enemy.name, enemy.attack.name, enemy.time) == ("Firethrower", "Laser", 3)
    assert enemy.space == Space(LONG, 3)


def test_m_b_t_brings_a_mech_a_bike_and_a_tank():
    game = table(dice=[1, 6, 1, 2, 4, 3])  # The bike has one attack, so it rolls only its place.
    game.wave = 3
    start_wave(game)
    assert [(each.enemy.name, each.attack.name, each.space.sector) for each in game.foes] == [
        ("Mech", "Missiles", 1),
        ("Attack Bike", "Machine Gun", 2),
        ("Tank", "PPC", 3),
    ]


def test_the_time_track_slides_two_spaces_and_the_helo_activates():
    helo, tank = foe("H", LONG, time=2), foe("T", LONG, time=5)
    game = table(helo, tank, dice=[1], answers=[Attack(RIGHT_SHOULDER, 2), Wait()], patient=False)
    run_until_the_script_ends(fight, game)
    assert (game.time, tank.time) == (2, 3)
    assert (helo.space.ring, tank.space.ring) == (MEDIUM, LONG)


def test_changing_action_after_two_units_starts_again():
    answers = [Attack(RIGHT_SHOULDER, 2), Wait(), Attack(LEFT_ARM, 1)]
    game = table(foe("A", LONG), answers=answers, patient=False)
    run_until_the_script_ends(fight, game)
    assert (game.clock, game.time) == (3, 2)  # Two units lost, then one of Laser Blast's three.


def test_example_1_artillery_damage_wraps_round_the_laser():
    artillery = foe("A", LONG)
    game = table(artillery, dice=[4, 2, 2, 4, 5, 6, 4])
    game.damage = marks(LEFT_ARM, 4, 5)
    enemy_acts(game, artillery)
    assert game.damage == marks(LEFT_ARM, 1, 2, 4, 5, 6)
    left = [each for each in game.legal_actions() if getattr(each, "mount", None) is LEFT_ARM]
    assert [game.parts(each)[1].name for each in left] == ["Laser Blast"]
    assert game.die.left == []


def test_example_2_two_points_spill_onto_the_wing_shield_ignoring_its_armour():
    artillery = foe("A", LONG)
    game = table(artillery, dice=[4, 1, 1, 4, 4, 4, 1, 5, 6])
    game.damage = marks(LEFT_ARM, 1, 2, 4, 5, 6)
    enemy_acts(game, artillery)
    assert game.damage == marks(LEFT_ARM, *range(1, 7)) | marks(LEFT_SHOULDER, 6, 1)
    assert game.die.left == []


def test_a_full_charge_hasted_by_2_fails_to_finish_the_firethrower():
    firethrower = foe("F", MEDIUM, attack=1, time=5, hit_points=2)
    answers = [Attack(LEFT_ARM, 2), Wait(), Fire((firethrower,))]
    # The example forgets Accurate: here its three re-rolls of 5 fail too, being hasted.
    game = table(firethrower, dice=[2, 2, 4, 6, 5, 5, 5], answers=answers, patient=False)
    question, _ = run_until_the_script_ends(fight, game)
    assert (firethrower.hit_points, question, game.die.left) == (1, Question.FREE_MOVE, [])


def test_the_catalog_has_the_figures_of_the_rulebook(shared):
    text = (shared / "rules" / "paper-mech-rulebook.en.txt").read_text("utf-8")
    listing = text[text.index("## Long Range Weapons") : text.index("RULES SUMMARY")]
    weapons = load_catalog().weapons
    actions = [action for weapon in weapons for action in weapon.actions]
    assert re.findall(r"<b>P(\d\*?)</b>", listing) == [each.power_text for each in actions]
    assert re.findall(r"<b>T(\d)</b>", listing) == [str(each.time) for each in actions]
    assert re.findall(r"WEIGHT: (\d)W", listing) == [str(each.weight) for each in weapons]
    mounts = [" / ".join(each.mounts).upper() for each in weapons]
    assert re.findall(r"MOUNTS: (.*\w)", listing) == mounts
    assert re.findall(r"^\*(\w+) - ", listing.lower(), re.M) == [each.keyword for each in weapons]
    attacks = [attack for enemy in load_catalog().enemies for attack in enemy.attacks]
    assert re.findall(r"^([\w ]+) ([LMSC]) P(\d) T(\d) ○", text, re.M) == [
        (each.name, each.range[0].upper(), str(each.power), str(each.time)) for each in attacks
    ]
    waves = [re.findall(r"<b>(\S+)</b>", row) for row in re.findall(r"^\(D6\).*", text, re.M)[:3]]
    assert list(zip(*waves, strict=True)) == [
        tuple("+".join(enemy.letter for enemy in group) for group in wave)
        for wave in load_catalog().waves
    ]
