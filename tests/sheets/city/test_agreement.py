"""What the pages print is what the engine plays, and our rulings are marked as ours."""

import html
import re
from functools import cache

import pytest
from attrs import evolve

from mechconvert.city.damage import enemy_blow
from mechconvert.city.destiny import black_spaces
from mechconvert.city.dice_figures import reward_of, scores
from mechconvert.city.scenario import BlackDie, Blow, Skill, Skills, State
from mechconvert.city.terms import (
    DICE_OF_A_COLOUR,
    Colour,
    Colours,
    Figure,
    Part,
    Space,
    Target,
    Trick,
)
from mechconvert.core.messages import say, table
from mechconvert.sheets.city import city_sheets
from mechconvert.sheets.city.pilot import pilot_view
from mechconvert.sheets.city.wording import Wording
from mechconvert.sheets.page import PrintOptions
from tests.city.scripted import GOLEM, SAURIAN, game_of, in_state, worn

# Other numbers in every place that the pages could have taken for granted.
ODD = evolve(
    GOLEM,
    city=evolve(GOLEM.city, reactor_turns=7),
    mecha=evolve(GOLEM.mecha, black_die=BlackDie(4, 5, 6)),
    enemy=evolve(GOLEM.enemy, hit_points=47),
)
SCENARIOS = {"saurian": SAURIAN, "golem": GOLEM, "odd": ODD}
EVERY_SHEET = pytest.mark.parametrize(
    ("name", "lang"), [("saurian", "en"), ("golem", "es"), ("odd", "en")]
)


def pages_of(scenario, lang="en"):
    body = city_sheets(scenario, PrintOptions(lang)).html(embed_fonts=False).partition("<body>")[2]
    return body.split("<section")[1:]


@cache
def pages(name, lang="en"):
    return pages_of(SCENARIOS[name], lang)


def text(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>|^[^<]*>", " ", markup)).split())


def tables(page):
    """Each table's rows of cells, without its headings."""
    return [
        [cells for row in each.split("<tr")[1:] if (cells := list(map(text, row.split("<td")[1:])))]
        for each in re.findall(r"<table.*?</table>", page, re.DOTALL)
    ]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def assert_says(cell, blow, lang):
    hits = [(at, points) for option in blow.damage for at, points in option.items()]
    rest = [2] * blow.knockdown + [blow.shape] * bool(blow.shape)
    assert numbers(cell) == [points for _, points in hits] + rest
    assert all(say(f"city-sheet.damage.{at}", lang, points=points) in cell for at, points in hits)
    assert (say("city-sheet.blow.no-skills", lang) in cell) == blow.no_skills


@EVERY_SHEET
def test_the_enemys_sheet(name, lang):
    scenario = SCENARIOS[name]
    enemy = scenario.enemy
    health, attacks, zones, heat = tables(pages(name, lang)[0])
    assert [n for _, boxes in health for n in numbers(boxes)] == [*range(enemy.hit_points, 0, -1)]
    for words, boxes in health:
        [state] = {id(state): state for state in map(enemy.state_at, numbers(boxes))}.values()
        assert words.startswith(scenario.translated(state.name, lang))
        assert (f"{state.modifier:+}" in words.replace("−", "-")) == bool(state.modifier)
        assert set(numbers(words)) >= {*state.swap_shapes, *state.swap_shapes.values()}
        colours = [say(f"city-sheet.colour.{colour}", lang) for colour in state.order]
        assert ", ".join(colours) in words
    assert [int(key) for key, _ in attacks] == list(enemy.attacks)
    for key, cell in attacks:
        assert_says(cell, enemy_blow(game_of(scenario), int(key)), lang)
    turns = scenario.city.reactor_turns
    assert numbers(zones[-1][1]) == [*range(turns, 0, -1), turns]
    for sixes, (_, heads, tails) in enumerate(heat, 1):
        assert_says(heads, scenario.overheating.heads[sixes], lang)
        assert_says(tails, scenario.overheating.tails[sixes], lang)


@EVERY_SHEET
def test_a_pilots_sheet(name, lang):
    mecha, page = SCENARIOS[name].mecha, pages(name, lang)[1]
    words = table("city-sheet", lang)
    dice, bands, figures = tables(page)
    for key, letters in dice:
        row = mecha.dice[numbers(key)[0]]
        printed = [letters.count(words["initial"][colour]) for colour in ("red", "white", "any")]
        assert printed == [row.red, row.white, row.any]
    for sums, allowed in bands:
        assert {words["reroll"][mecha.rerolls_for(total)] for total in numbers(sums)} == {allowed}
    for figure, (title, _, damage, one_colour, always) in zip(Figure, figures, strict=True):
        reward = mecha.figures[figure]
        assert (title.strip(" †"), numbers(damage)) == (words["figure"][figure], [reward.damage])
        assert one_colour == " + ".join(words["bonus"][bonus] for bonus in reward.same_colour)
        assert always == " + ".join(words["bonus"][bonus] for bonus in reward.always)
    black = mecha.black_die
    assert re.findall(r"÷ (\d)", text(page)) == [
        f"{black.red}",
        f"{black.white}",
        f"{black.rerolls}",
    ]
    assert re.findall(r"(?:than|más de) (\d)", text(page)) == [f"{DICE_OF_A_COLOUR}"]
    grid = [int(number) for number in re.findall(r'class="box number"[^>]*>(\d)', page)]
    assert grid == [number for row in mecha.skills.grid for number in row]
    for skill, shown in zip(mecha.skills.all, page.split('class="skill ')[1:], strict=True):
        circles = " ".join(words["initial"][use] for use in skill.uses)
        assert text(shown).startswith(f"{words['skill'][skill.does]} {circles}")
    boxes = [part.count('class="box" ') for part in page.split('class="part ')[1:]]
    assert boxes == [mecha.parts[part] for part in Part]


def test_every_figure_drawn_scores_and_both_straights_hurt_an_executing_golem():
    needs = in_state(game_of(GOLEM), "Execute").state.needs
    for row in pilot_view(Wording(GOLEM, "en"), 280).figures:
        hands = [tuple(len(pips) for _, pips in example.dice) for example in row.examples]
        best = [scores(hand[:3], hand[3:])[-1] for hand in hands]
        assert {score.figure for score in best} == {row.figure}
        if row.figure is Figure.STRAIGHT:
            assert hands == [(1, 2, 3, 4, 5), (2, 3, 4, 5, 6)]
            assert all(reward_of(score, GOLEM.mecha.figures, needs)[0] for score in best)
    assert "four of a kind or better hurts it. A straight counts.†" in text(pages("golem")[0])


def test_the_black_die_needs_a_head_to_go_on_skills():
    assert Space.SKILLS not in black_spaces(worn(game_of(), head=0), 1)
    assert "Only while your head and the Lab stand" in text(pages("golem")[1])
    assert "Skills needs your head" in text(pages("golem")[2])


@pytest.mark.parametrize(
    "ruling",
    [
        "set it aside, at no cost.†",
        "states do not add up.†",
        "below 0 counts as 0, and above 5 as 5.†",
        "It cannot cover water, the footprint or another shape, or leave the map.†",
        "won in any colours.†",
        "A straight is 5 dice in a row: 1 to 5, or 2 to 6.†",
    ],
)
def test_a_ruling_is_marked(ruling):
    assert ruling in text(pages("golem")[2])


def test_both_languages_mark_as_many_rulings_and_give_the_same_numbers():
    for english, spanish in zip(pages("golem")[2:], pages("golem", "es")[2:], strict=True):
        assert english.count("†") == spanish.count("†")
        assert set(numbers(text(english))) == set(numbers(text(spanish)))


@EVERY_SHEET
def test_a_page_has_the_footnotes_of_its_marks_and_no_others(name, lang):
    for page in pages(name, lang):
        body, footer = map(text, page.split("<footer"))
        assert [mark in body for mark in "*†"] == [mark in footer for mark in "*†"]


def test_the_worked_turn_is_what_the_rulebooks_tables_give():
    # The enemy has 4 and 3, and the pilot 6 and 2. Red 2, 5, 5 is flipped to three red fives.
    full, turn = SAURIAN.enemy.hit_points, text(pages("saurian")[3])
    for words in (
        "differ by 1: 2 to the legs or 2 to the torso. She takes 2 to the legs.",
        "add up to 7",
        "rings “Flip a die over”",
        "differ by 4, so she rolls 3 red and 2 white",
        "add up to 8: she may re-roll white dice",
        "turns a red 2 into a 5",
        f"for 3 damage: the enemy goes from {full}* hit points to {full - 3}",
        "“No city damage”",
        "heads: 1 to any part.",
    ):
        assert words in turn


def test_the_worked_turn_follows_any_scenario():
    ordered = State("Wary", GOLEM.enemy.hit_points, order=(Colour.BLACK, Colour.WHITE, Colour.RED))
    wary = evolve(GOLEM, enemy=evolve(GOLEM.enemy, states=(ordered,)))
    assert "all five dice. She picks black" in text(pages_of(wary)[3])
    deadly = dict.fromkeys(range(6), Blow(damage=({Target.TORSO: 20},)))
    short = text(pages_of(evolve(GOLEM, enemy=evolve(GOLEM.enemy, attacks=deadly)))[3])
    assert "She takes 8 to the torso." in short
    assert "Her own" not in short
    skill = (Skill(Trick.REROLL, (Colours.ANY,)),)
    tiny = evolve(GOLEM, mecha=evolve(GOLEM.mecha, skills=Skills(((6,),), skill, skill)))
    assert "Her figure is pair" in text(pages_of(tiny)[3])
