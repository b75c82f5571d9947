"""Paper 'Mech's load-outs and City Defence's sheets, without a browser."""

import json
from pathlib import Path

import pytest

from mechconvert import paper
from mechconvert.api.paper.best import PaperBestRequest, find_best_loadouts
from mechconvert.api.paper.loadouts import Refit
from mechconvert.api.paper.rating import Rating
from mechconvert.core.reading.inputs import Upload
from mechconvert.web.games.better import Shortlist
from mechconvert.web.links import from_link, link_code
from tests.web.client import words

ROOT = Path(__file__).resolve().parents[2]
SNIPER = ROOT / "examples/paper/sniper.toml"
HOSTILE = '<img src=x onerror=alert(1)> & "co"'


@pytest.fixture
def bench(app):
    return app.open("/loadouts").tap("Build a 'mech")


def test_a_mount_offers_what_fits_it_and_the_weight_follows(bench):
    bench.tap("R. shoulder")
    offered = {it["value"] for it in bench.page.select(".games-fitting")}
    assert {"ppc", "mortar", "none"} <= offered
    assert "fist" not in offered
    assert "P dice rolled T time taken W weight" in bench.text
    assert "It would weigh 13 of 12, so every action takes 1 longer." in bench.text
    bench.tap("PPC")
    assert "Weight 13 of 12 W: every action +1 T." in bench.text
    assert "lower the armour of the legs to 3" in bench.text
    assert "Weight 12 of 12 W" in bench.tap("Legs").tap("Armour 3").text
    assert "Weight 9 of 12 W" in bench.tap("L. arm").tap("Empty").text


def test_a_load_out_that_was_never_changed_is_used_again(bench):
    at = bench.address
    assert bench.post("/loadouts/new").address == at
    bench.tap("Legs").tap("Armour 3").post("/loadouts/new")
    assert words(bench.page.h1) == "Paper 'Mech 2"


def test_the_odds_of_each_attack(bench):
    # Four dice, each with two tries at beating the bike's armour of 2: 4 × 8/9.
    assert "Laser: Full Charge P4 T4 3.56" in bench.text
    assert (
        "Laser: Full Charge P4 T4 0.89" in bench.send("#odds form", figure="damage_per_time").text
    )


def test_the_win_rate_is_the_librarys_and_stands_until_a_part_changes(bench):
    rate = f"{paper.simulate(paper.build_loadout(), 200, seed=1).wins} of 200"
    assert rate in bench.finish().text
    assert "with the app as its pilot" in bench.text
    assert rate in bench.send("#file form", name="Rex").text
    assert "0 of 200 games" in bench.tap("L. arm").tap("Rifle").text


@pytest.mark.parametrize(("wins", "in_ten"), [(9, 0), (10, 1), (169, 8), (170, 9), (190, 10)])
def test_wins_are_told_to_the_nearest_in_ten(wins, in_ten):
    assert Rating(200, wins).in_ten == in_ten


def test_the_search_in_pieces_shortlists_what_the_library_finds(bench):
    at = bench.address
    bench.open(f"{at}/better?seed=3&effort=1&keep=right-arm&keep=legs")
    assert bench.page.select_one("form[data-auto] a")["href"] == f"#{at}"
    request = PaperBestRequest(seed=3, effort=1, top=3, changes=Refit(right_arm="fist", legs=4))
    found = [Refit(**it.loadout.as_json()) for it in find_best_loadouts(request).builds]
    while "/found/" not in bench.address:
        bench.send("form[data-auto]")
    shortlist = from_link(bench.address.rpartition("/")[2], Shortlist).loadouts
    assert list(shortlist[:3]) == found
    assert Refit(**paper.build_loadout().as_json()) in shortlist


def test_only_what_wins_more_is_offered_and_it_is_rated_the_same_once_saved(app):
    slow = {"right_arm": "missile", "legs": 5}
    at = app.post("/loadouts/new", **slow).address
    app.open(f"{at}/found/{link_code(Shortlist((Refit(), Refit(**slow))))}").finish()
    offered, own = app.page.select(".games-builds > li")
    assert (words(offered.h2), words(own.h2)) == ("Clearly better", "Yours")
    assert [words(it) for it in offered("mark")] == ["Fist", "armour 4"]
    rating = words(offered.select_one(".games-rating"))
    assert rating in app.tap("Save as a new 'mech").finish().text
    assert app.address != at
    app.open(f"{app.address}/found/{link_code(Shortlist((Refit(**slow),)))}").finish()
    assert "None of those tried wins more often than yours" in app.text
    assert len(app.page.select(".games-builds > li")) == 1


def test_a_search_with_no_candidates_names_no_flag(bench):
    bench.open(f"{bench.address}/better?weight=1&keep=left-arm")
    assert (bench.field, "Allow more weight" in bench.refusal) == ("weight", True)


def test_the_command_lines_files_open_and_are_saved_again(app, tmp_path):
    app.post("/loadouts/open", files=Upload.of(SNIPER)).tap("Download the file")
    (tmp_path / "again.toml").write_bytes(app.download.data)
    assert paper.read_loadout(tmp_path / "again.toml") == paper.read_loadout(SNIPER)


def test_one_bad_file_stores_none_and_an_illegal_one_can_be_mended(app):
    app.post("/loadouts/open", files=[Upload.of(SNIPER), Upload("b.toml", b'left_arm = "lazer"')])
    assert (app.field, app.texts) == ("files", {})
    assert "b.toml, line 1" in app.refusal
    app.post("/loadouts/open", files=Upload("odd.toml", b'left_arm = "mortar"\ntorso = 999999999'))
    assert words(app.page.h1) == "odd"
    assert "can only be mounted on a shoulder" in app.text
    assert not app.page.select("#print, #rate")
    assert app.tap("L. arm").tap("Laser").tap("Torso").tap("Armour 4").page.select("#print")


def test_a_name_stays_text_on_the_screens_and_the_printed_pages(bench):
    bench.send("#file form", name=HOSTILE).send("#print", pages=["rules", "cards"])
    printed = words(bench.printed)
    assert all(it in printed for it in (HOSTILE, "How to play", "Weapon cards"))
    assert not bench.printed.select("img")
    for address in (bench.address, "/loadouts", "/solo"):
        assert HOSTILE in bench.open(address).text
        assert not bench.page.select("img")


def test_a_new_city_is_shown_and_printed_for_the_players_chosen(app):
    usual = app.open("/city?enemy=golem&players=3").page.select_one(".games-map")
    app.tap("Draw a new city")
    name = words(app.page.select_one("#city-name"))
    assert name.endswith(app.address.rpartition("city=")[2])
    assert app.page.select_one(".games-map") != usual
    printed = words(app.send("#print").printed)
    assert all(it in printed for it in ("The Golem", name, "for 3 pilots", "Pilot 3"))
    assert app.tap("The usual city").page.select_one(".games-map") == usual


@pytest.mark.parametrize("wrong", ["enemy=kraken", "enemy=../x.toml", "players=9", "city=x"])
def test_a_wrong_choice_of_city_names_its_field(app, wrong):
    assert app.open(f"/city?{wrong}").field == wrong.partition("=")[0]


def test_a_load_out_of_format_1_opens(app):
    sample = ROOT / "tests/compatibility/browser-1/games.json"
    app.texts = json.loads(sample.read_text("utf-8"))["texts"]
    app.open(f"/{next(iter(app.texts))}")
    assert words(app.page.h1) == "Sniper"
    assert "Rifle" in words(app.page.select_one("#part-right-shoulder"))
    assert "Wins 9 games in 10 180 of 200" in app.text


def test_a_revised_enemy_replaces_its_namesake_until_that_is_undone(app):
    text = app.open("/city").tap("Download this enemy").download.text()
    app.post("/city/open", file=Upload("mine.toml", text.encode()))
    assert "is saved" in words(app.notice)
    (key,) = (it for it in app.texts if it.startswith("enemy/"))
    app.post("/city/open", file=Upload("mine.toml", f"# revised\n{text}".encode()))
    assert "has replaced" in words(app.notice)
    assert [it for it in app.texts if it.startswith("enemy/")] == [key]
    assert "# revised" in app.texts[key]
    app.post("/saved/restore", key=app.notice.select_one("[name=key]")["value"])
    assert "# revised" not in app.texts[key]
