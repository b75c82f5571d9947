"""The printed pages."""

import pytest
from attrs import evolve

from mechconvert.city import limits, with_new_city
from mechconvert.city.scenario import AttackDice, Blow, RerollBand, Reward, Skill, Skills, State
from mechconvert.city.terms import Bonus, Colour, Colours, Figure, Part, Picture, Target, Trick
from mechconvert.sheets.city import city_sheets
from mechconvert.sheets.city.drawings import map_view
from mechconvert.sheets.page import PrintOptions
from tests.city.scripted import GOLEM, SAURIAN
from tests.pages import Pages, assert_our_fonts


def largest():
    """A scenario with everything at its limit."""
    name = "Wmwm " * 7 + "Wmwmw"
    option = dict.fromkeys(list(Target)[1:], limits.DAMAGE)
    blow = Blow(name, (option,) * limits.DAMAGE_OPTIONS, no_skills=True, knockdown=True, shape=12)
    swaps = {total: total + 1 for total in range(2, 12)}
    state = State(name, 1, -5, swaps, tuple(Colour), Figure.LONG_STRAIGHT)
    enemy = evolve(
        SAURIAN.enemy,
        hit_points=limits.HIT_POINTS,
        extra_hit_points=(),
        picture=Picture.NONE,
        states=tuple(evolve(state, at=at + 1) for at in range(limits.STATES)),
        attacks=dict.fromkeys(range(6), blow),
        shapes=dict.fromkeys(range(2, 13), ("X" * limits.SHAPE_SIDE,) * limits.SHAPE_SIDE),
    )
    side = limits.GRID_SIDE
    skills = (Skill(Trick.SET, (Colours.WHITE,) * limits.SKILL_USES),) * side
    bonuses = (Bonus.MINUS_ONE, Bonus.UNLOCK_SKILL)
    mecha = evolve(
        SAURIAN.mecha,
        parts=dict.fromkeys(Part, limits.PART_BOXES),
        skills=Skills(((1,) * side,) * side, skills, skills),
        dice=dict.fromkeys(range(6), AttackDice(4, 4, 4)),
        rerolls=tuple(RerollBand(2 * at + 7, Colours.ANY) for at in range(limits.REROLL_BANDS)),
        figures=dict.fromkeys(Figure, Reward(limits.DAMAGE, bonuses, bonuses)),
    )
    rows = ("SLPR".ljust(limits.MAP_SIDE, "."), *["." * limits.MAP_SIDE] * (limits.MAP_SIDE - 1))
    city = evolve(SAURIAN.city, map=rows, reactor_turns=limits.REACTOR_TURNS)
    penalties = dict.fromkeys((1, 2, 3), blow)
    overheating = evolve(SAURIAN.overheating, heads=penalties, tails=penalties)
    return evolve(SAURIAN, name=name, enemy=enemy, mecha=mecha, city=city, overheating=overheating)


@pytest.mark.parametrize(
    ("scenario", "lang", "paper", "players"),
    [
        (SAURIAN, "en", "letter", 1),
        (SAURIAN, "es", "a4", 2),
        (GOLEM, "en", "a4", 1),
        (GOLEM, "es", "letter", 4),
    ],
)
def test_a_table_gets_an_enemy_a_sheet_each_and_the_rules(scenario, lang, paper, players):
    pages = Pages(city_sheets(scenario, PrintOptions(lang, paper), players=players))
    assert pages.faults == []
    assert len(pages) == 1 + players + 2
    assert_our_fonts(pages)
    zones, skill_grid = 3, 8
    assert len(pages.boxes[0]) == scenario.enemy.hit_points_against(players) + zones
    assert len(pages.boxes[players]) == sum(scenario.mecha.parts.values()) + skill_grid


def test_the_tables_are_put_into_words():
    english = city_sheets(SAURIAN).html(embed_fonts=False)
    assert "<b>Punch:</b> 2 to the head or 3 to the arms." in english
    assert "A sum of 6, 7 or 8 draws shape 12." in english
    spanish = city_sheets(GOLEM, PrintOptions("es")).html(embed_fonts=False)
    assert "<b>Golpe al núcleo:</b> 3 al tórax y 1 a la cabeza. Este turno no" in spanish
    assert "Coloca en orden: rojos, blancos, negro." in spanish


def test_only_house_values_are_starred():
    def body(scenario):
        return city_sheets(scenario).html(embed_fonts=False).partition("<body>")[2]

    assert all(text in body(SAURIAN) for text in ("The city*", ">3*<", ">4<", "* House value"))
    assert "*" not in body(evolve(SAURIAN, house_values=()))


def test_a_seed_prints_its_city_and_its_number():
    html = city_sheets(SAURIAN, seed=7).html(embed_fonts=False)
    assert "City no. 7" in html
    assert map_view(with_new_city(SAURIAN, 7).city.map).patches["reactor"].edge in html


def test_a_players_words_stay_words():
    html = city_sheets(evolve(SAURIAN, name="<script>{{ 1 }}")).html(embed_fonts=False)
    assert "&lt;script&gt;{{ 1 }}" in html
    assert "<script>" not in html


def test_the_largest_scenario_prints_whole():
    pages = Pages(city_sheets(largest(), PrintOptions("es", "letter"), seed=10**40))
    assert pages.faults == []
    assert sum(map(len, pages.boxes)) == limits.HIT_POINTS + 3 + 4 * limits.PART_BOXES + 16
