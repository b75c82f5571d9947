import re

import pytest
from bs4 import BeautifulSoup

from mechconvert.api import FirstGameRequest, RulesRequest, make_first_game, make_rules
from mechconvert.sheets import PrintOptions
from tests.pages import Pages, assert_our_fonts


def rules(lang="en", paper="a4", **others):
    return make_rules(RulesRequest(options=PrintOptions(lang, paper, **others))).document


def soup(document):
    return BeautifulSoup(document.html(embed_fonts=False), "html.parser")


def words(element):
    return " ".join(re.sub("[\uf100-\uf8ff]", "", element.get_text(" ")).split())


@pytest.mark.parametrize(("style", "count"), [("full", 2), ("junior", 1)])
@pytest.mark.parametrize(
    ("lang", "paper", "edition"),
    [("es", "letter", "2026"), ("es", "a4", "2024"), ("en", "letter", "2024")],
)
def test_the_pages_fit_and_say_their_edition(style, count, lang, paper, edition):
    pages = Pages(rules(lang, paper, edition=edition, style=style))
    assert (len(pages), pages.faults) == (count, [])
    assert all(any(edition in mark.label for mark in page) for page in pages.texts)
    if paper == "a4":
        assert_our_fonts(pages)


# 3 + 2 + 1 + 1, less 1 at medium range in 2026, less 1 of defence. Thor's arm has 4 boxes.
@pytest.mark.parametrize(
    ("edition", "sum_", "cubes", "behind"),
    [("2024", "7 − 1 = 6", [4, 2], "double damage"), ("2026", "6 − 1 = 5", [4, 1], "only 1 point")],
)
def test_the_example_follows_the_edition(edition, sum_, cubes, behind):
    page = soup(rules(edition=edition))
    assert sum_ in words(page)
    assert behind in words(page)
    assert [len(each.select(".filled")) for each in page.select(".located")] == cubes


def test_house_rules_are_marked_and_the_books_are_not():
    ours = " ".join(map(words, soup(rules()).select(".house-rule")))
    assert [it in ours for it in ("sheds", "critical die", "120 cm", "From behind")] == [1, 1, 1, 0]


def test_our_rulings_amid_the_books_rules_are_marked():
    ours = " ".join(map(words, soup(rules()).select(".house-rule, .ours")))
    assert [it in ours for it in ("On a tie", "between two ranges", "spent less")] == [1, 1, 0]
    scenes = soup(rules(style="junior")).select(".scene")
    assert [words(it.h2)[4:] for it in scenes if it.select(".ours")] == [
        "Heat up, cool down",
        "Reach the skull to win",
    ]


def test_the_first_game_is_one_pack_for_two():
    game = make_first_game(FirstGameRequest())
    assert [(each.name, each.cost, bool(each.traits)) for each in game.mechs] == [
        ("Black Hawk", 60, False),
        ("Thor", 60, False),
    ]
    assert [each.get("title") or each.text for each in soup(game.document).select("h1")] == [
        "Black Hawk",
        "Thor",
        "Dice and icons",
        "Dice faces",
        "How to play MechGame",
        "Standees and markers",
        "Measuring strip",
    ]


def test_the_command(run, tmp_path):
    assert run("rules", "--lang", "es", "--edition", "2026", "-o", "r.html").exit_code == 0
    html = (tmp_path / "r.html").read_text("utf-8")
    assert ("Cómo jugar" in html, "edición de 2026" in html) == (True, True)
    assert run("rules", "-o", "r.txt").exit_code == 2
