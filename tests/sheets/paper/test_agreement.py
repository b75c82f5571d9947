"""Each number and keyword on the pages is the one that the engine plays by."""

import re

import pytest

from mechconvert.core.messages import say
from mechconvert.paper import build_loadout, load_catalog
from mechconvert.paper.actions import Attack, Move
from mechconvert.paper.chassis import MOUNTS, MountKind, chassis
from mechconvert.paper.damage import DESTROYED, SLOWED, circles
from mechconvert.paper.enemy_turn import armour_against, enemy_dice, roll_attack
from mechconvert.paper.radar import Side
from mechconvert.paper.shots import Shot, dice_count
from mechconvert.paper.weapons import Keyword
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.paper import play_sheet
from mechconvert.sheets.paper.example import worked_turn
from mechconvert.sheets.paper.rules import rules_pages
from tests.paper.table import LEFT_ARM, LEGS, TORSO, fire, foe, marks, table

CATALOG = load_catalog()
pytestmark = pytest.mark.parametrize("lang", ["en", "es"])


def sheet(loadout, lang):
    return play_sheet(loadout, PrintOptions(lang)).context["before"][0].marks


def written(panel):
    return [mark.text for mark in panel.shows if mark.text]


def panel_named(page, title):
    return written(next(mark for mark in page if mark.kind == "panel" and mark.text == title))


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def faces(text):
    return range(numbers(text)[0], numbers(text)[-1] + 1)


def rules_text(lang):
    pages = rules_pages(PrintOptions(lang))
    return [point for _, half in pages.columns for section in half for point in section]


def test_every_weapon_is_printed_as_it_is_played(lang):
    for weapon in CATALOG.weapons:
        mount = next(each for each in MOUNTS if MountKind.of(each) in weapon.mounts)
        game = table(**{mount.key: weapon.id}, legs=5)
        found = panel_named(sheet(game.loadout, lang), mount.label.text(lang))
        expected = [weapon.label.text(lang), f"{game.loadout.weight_at(mount)} W"]
        for row, action in enumerate(weapon.actions):
            dice = dice_count(weapon, action, weapon.rings[0]) if weapon.rings else 0
            power, time = f"P{dice}{'*' * action.crush}", game.time_of(Attack(mount, row))
            numbered = [str(circle.number) for circle in Attack(mount, row).circles]
            expected += [action.label.text(lang), power, f"T{time}", *numbered]
        assert found[:18] == [*expected, str(game.loadout.armour[mount])]
        letters = {"en": "CSML", "es": "QCML"}[lang]
        assert found[18][-1] == (letters[weapon.rings[-1]] if weapon.rings else "–")
        assert say(f"paper.rule.{weapon.keyword}", lang) in found[-1]


def test_every_enemy_is_printed_as_it_is_played(lang):
    cards = [written(m) for m in sheet(None, lang) if m.kind == "panel" and not m.text]
    for enemy, card in zip(CATALOG.enemies, cards, strict=True):
        assert [card[0], card[-1]] == [enemy.letter, str(enemy.armour)]
        assert (say("paper-sheet.still", lang) in card) is not enemy.moves
        for attack in enemy.attacks:
            at = card.index(attack.label.text(lang), 2)
            letter = {"en": "CSML", "es": "QCML"}[lang][attack.reach]
            assert card[at + 1 : at + 4] == [f"P{attack.power}", f"T{attack.time}", letter]
            for face in faces(card[at - 1]) if enemy.attacks[1:] else ():
                assert roll_attack(enemy, enemy.hit_points, lambda face=face: face) is attack


def test_the_tables_are_the_engines(lang):
    page = sheet(None, lang)
    waves = panel_named(page, say("paper-sheet.waves", lang))
    groups = ["+".join(e.letter for e in group) for wave in CATALOG.waves for group in wave]
    assert [each for each in waves if each.isupper()] == groups
    printed = [
        each for each in panel_named(page, say("paper-sheet.targeting", lang)) if numbers(each)
    ]
    front = ["left-shoulder", "right-shoulder", "torso", "left-arm", "right-arm", "legs"]
    for side, parts, texts in (
        (Side.FRONT, front, printed[:6]),
        (Side.REAR, front, printed[:6]),
        (Side.LEFT, ["left-shoulder", "left-arm", "legs"], printed[6:]),
        (Side.RIGHT, ["right-shoulder", "right-arm", "legs"], printed[6:]),
    ):
        read = {face: part for part, text in zip(parts, texts, strict=True) for face in faces(text)}
        assert read == dict(enumerate(chassis().hit_locations[side], 1))
    dials = [mark.shows for mark in page if mark.kind == "arc_dial"]
    shaded = [{sector for sector, (_, on) in enumerate(dial, 1) if on} for dial in dials]
    assert shaded == [set(chassis().arcs[mount]) for mount in MOUNTS]


def test_the_body_is_printed_as_it_is_played(lang):
    game = table(legs=5)
    page = sheet(game.loadout, lang)
    legs = panel_named(page, LEGS.label.text(lang))
    assert [each for each in legs if numbers(each)] == [
        *(f"T{game.time_of(move)}" for move in Move),
        "5",
        "2 W",
    ]
    assert panel_named(page, TORSO.label.text(lang))[-2:] == ["5", "2 W"]
    sound = game.time_of(Move.WALK_FORWARDS)
    game.damage = marks(TORSO, 1, 2, 3)
    assert numbers(say("paper-sheet.slowed", lang)) == [game.time_of(Move.WALK_FORWARDS) - sound]
    assert numbers(say("paper-sheet.squatting", lang)) == [
        4 - enemy_dice(4, True),
        enemy_dice(1, True),
    ]
    for key in ("rear", "shaded"):
        assert numbers(say(f"paper-sheet.{key}", lang)) == [4 - armour_against(4, Side.REAR)]


def test_the_weight_table_is_the_books(lang):
    blank = next(mark.text for mark in sheet(None, lang) if "13-14" in mark.text)
    assert numbers(blank) == [12, 13, 14, 1, 15, 16, 2]
    assert [chassis().time_penalty(weight) for weight in range(12, 19)] == [0, 1, 1, 2, 2, 3, 3]


def test_every_number_in_the_rules_is_the_engines(lang):
    rules, body = chassis(), chassis().base_armour
    legs_face = rules.hit_locations[Side.FRONT].index(LEGS) + 1
    bands = [n for top in (14, 16, 18) for n in (top - 1, top, rules.time_penalty(top - 1))]
    assert [found for point in rules_text(lang) if (found := numbers(point))] == [
        [table().time_of(Move.WALK_FORWARDS)],
        [legs_face],
        [3, 4, 1, 2, 5, 6],
        [4 - armour_against(4, Side.REAR)],
        [len(circles(build_loadout(), LEFT_ARM)), 1],
        [build_loadout(left_arm="none").armour[LEFT_ARM]],
        [SLOWED.number, 1],
        [rules.repair_roll],
        [DESTROYED.number],
        [len(MOUNTS), build_loadout(left_arm="none").weight_at(LEFT_ARM)],
        [body, rules.most_armour, build_loadout(legs=body + 1).weight_at(LEGS)],
        [rules.rated_weight, *bands],
    ]


def test_every_number_in_a_keyword_is_the_engines(lang):
    def lowest_hit(keyword, armour, haste=0):
        return next(
            (d for d in range(1, 7) if Shot(keyword, False, armour, 6, haste).hits(d)), None
        )

    flame, fist = CATALOG.weapon("flamethrower"), CATALOG.weapon("fist")
    lance = [dice_count(flame, flame.actions[2], ring) for ring in range(3)]
    printed = dict(zip(Keyword, rules_pages(PrintOptions(lang)).keywords, strict=True))
    assert {key: numbers(rule) for key, (_, rule) in printed.items() if numbers(rule)} == {
        "sniper": [lowest_hit(None, 3) - lowest_hit(Keyword.SNIPER, 3)],
        "reflex": [CATALOG.weapon("wing-shield").actions[0].power],
        "proximity": [lance[0] - lance[1], lance[0] - lance[2]],
        "weak": [
            lowest_hit(Keyword.WEAK, 1) - lowest_hit(None, 1),
            *[lowest_hit(Keyword.WEAK, 5)] * 3,
        ],
        "combo": [dice_count(fist, fist.actions[0], 0, combo=True) - fist.actions[0].power],
        "wall": [CATALOG.weapon("tower-shield").actions[1].power] * 2,
    }
    # The ruling that is printed beside Weak.
    tank = foe("T")
    fire(table(tank, dice=[6, 6, 6], left_arm="machine-gun"), LEFT_ARM, 0, tank, haste=1)
    assert tank.hit_points == 4
    assert say("paper.note.hasted-six", lang) in printed[Keyword.WEAK][1]


def test_our_rulings_are_marked_and_the_mark_explained(lang):
    page = sheet(build_loadout(left_arm="none"), lang)
    assert panel_named(page, LEFT_ARM.label.text(lang))[-1].endswith("†")
    texts = [mark.text for mark in page]
    assert say("paper-sheet.shaded", lang) in texts
    assert say("paper-sheet.shaded", lang).count("†") == 2
    assert any(say("paper-sheet.ours", lang) in text for text in texts)
    assert [p.count("†") for p in rules_text(lang)] == [p.count("†") for p in rules_text("en")]


def test_the_worked_turn_is_what_the_rulebook_gives(lang):
    turn = list(worked_turn())
    assert [(each.yours, each.theirs) for each in turn] == [
        (3, 2),
        (1, 0),
        (1, 0),
        (1, 2),
        (0, 1),
        (0, 1),
    ]
    # Of 2, 4 and 6, two beat armour 3, and wrap round from circle 6.
    assert numbers(turn[2].told.text(lang)) == [4, 3, 3, 2, 4, 6, 2, 6, 6, 1]
    assert numbers(turn[4].told.text(lang)) == [1, 3, 5, 2, 1, 3, 5, 4, 3, 2]
