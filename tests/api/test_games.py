"""Paper 'Mech and City Defence, from bytes alone."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from attrs import evolve

from mechconvert.api.city.check import check_city_scenario
from mechconvert.api.city.new import NewScenarioRequest, start_city_scenario
from mechconvert.api.city.scenarios import ScenarioRequest
from mechconvert.api.city.sheet import CitySheetRequest, make_city_sheets
from mechconvert.api.city.simulate import CitySimulationRequest, simulate_city
from mechconvert.api.long_work import Piece
from mechconvert.api.paper.catalog import PaperCatalogRequest, read_paper_catalog
from mechconvert.api.paper.check import check_paper_loadout
from mechconvert.api.paper.loadouts import LoadoutRequest, Refit
from mechconvert.api.paper.odds import PaperOddsRequest, weigh_paper_attacks
from mechconvert.api.paper.play import PaperPlayRequest, play_paper
from mechconvert.api.paper.sheet import PaperSheetRequest, make_paper_sheet
from mechconvert.api.paper.simulate import PaperSimulationRequest, simulate_paper
from mechconvert.api.paper.weapons import list_paper_weapons
from mechconvert.api.results import Ending
from mechconvert.core.problems import MechconvertError
from mechconvert.core.reading.inputs import Upload, Uploads

LOADOUT = Upload("mine.toml", 'name = "../Ñandú"\nleft_arm = "none"\n'.encode("utf-16"))
SLING = b"""
[[weapons]]
name = "Sling"
weight = 1
mounts = ["arm"]
range = "short"
actions = [
    { name = "A", power = 1, time = 1 },
    { name = "B", power = 2, time = 2 },
    { name = "C", power = 3, time = 3 },
]
"""
RUNS = [
    (simulate_paper, PaperSimulationRequest(sources=("standard", LOADOUT), games=5, seed=3)),
    (simulate_city, CitySimulationRequest(games=5, seed=3, at_random=True)),
]
# In a process of its own, where no table of the bots has been worked out yet.
NO_FLOAT_SUMS = """
import builtins
from mechconvert import city, paper

def strict_sum(values, start=0, add_up=sum):
    total = add_up(values, start)
    assert not isinstance(total, float), "sum() rounds floats differently from Python 3.12 on"
    return total

builtins.sum = strict_sum
paper.simulate(paper.build_loadout(), 10, seed=1)
print(city.simulate(city.load_scenario("golem"), 20, seed=1).wins)
"""


def test_an_uploaded_loadout_is_checked_and_given_back_as_a_file():
    result = check_paper_loadout(LoadoutRequest(source=LOADOUT, changes=Refit(legs=4)))
    assert (result.loadout.name, result.loadout.left_arm) == ("../Ñandú", None)
    assert "/" not in result.file_name
    saved = Upload(result.file_name, result.as_toml("es").encode())
    assert check_paper_loadout(LoadoutRequest(source=saved)).as_json()["loadout"]["legs"] == 4


def test_an_illegal_loadout_fails_its_check_and_gets_no_sheet():
    changes = Refit(torso=9)
    assert check_paper_loadout(LoadoutRequest(changes=changes)).ending is Ending.FAILED
    with pytest.raises(MechconvertError):
        make_paper_sheet(PaperSheetRequest(changes=changes))


def test_an_uploaded_catalog_arms_a_loadout():
    files = Uploads([Upload("mine/paper/sling.toml", SLING)])
    catalog = read_paper_catalog(PaperCatalogRequest(folder="mine"), files).catalog
    assert "Sling" in list_paper_weapons(LoadoutRequest(source="sling", catalog=catalog)).text()
    odds = weigh_paper_attacks(PaperOddsRequest(changes=Refit(left_arm="sling"), catalog=catalog))
    assert [each.dice for each in odds.actions if each.weapon.id == "sling"] == [1, 2, 3]


def test_a_new_scenario_can_be_edited_checked_and_printed():
    text = start_city_scenario(NewScenarioRequest(source="golem", city_seed=4)).as_toml()
    upload = Upload("mine.toml", text.encode())
    assert check_city_scenario(ScenarioRequest(source=upload)).legal
    assert "Golem" in make_city_sheets(CitySheetRequest(source=upload)).document.html()
    broken = Upload("mine.toml", text.replace("reactor_turns = ", "reactor_turns = 9").encode())
    (fault,) = check_city_scenario(ScenarioRequest(source=broken)).problems
    assert text.splitlines()[fault.place.line - 1].startswith("reactor_turns")


def test_an_uploaded_loadout_is_printed():
    assert "Ñandú" in make_paper_sheet(PaperSheetRequest(source=LOADOUT)).document.html()


def test_no_name_reaches_the_disk(tmp_path):
    (loadout := tmp_path / "loadout.toml").write_bytes(LOADOUT.data)
    (scenario := tmp_path / "city.toml").write_text(
        start_city_scenario(NewScenarioRequest()).as_toml(), encoding="utf-8"
    )
    for ask, request in [
        (check_paper_loadout, LoadoutRequest(source=str(loadout))),
        (check_city_scenario, ScenarioRequest(source=str(scenario))),
        (read_paper_catalog, PaperCatalogRequest(folder=str(tmp_path))),
    ]:
        with pytest.raises(MechconvertError):
            ask(request)


@pytest.mark.parametrize("count", [2, 7])
@pytest.mark.parametrize(("simulate", "run"), RUNS)
def test_the_pieces_of_a_run_join_into_the_whole(simulate, run, count):
    pieces = [simulate(evolve(run, piece=Piece(n, count))) for n in range(count, 0, -1)]
    whole = simulate(run)
    assert type(whole).joined(pieces) == whole
    assert all(each.text() and json.dumps(each.as_json()) for each in pieces)
    with pytest.raises(ValueError, match="all the pieces"):
        type(whole).joined(pieces[1:])


def test_progress_counts_the_games_of_every_loadout():
    steps = []
    simulate_paper(RUNS[0][1], progress=lambda *step: steps.append(step))
    assert steps == [(done, 10) for done in range(11)]


@pytest.mark.parametrize("asked", [{"games": 0}, {"games": 10**7}, {"sources": (None,) * 51}])
def test_a_run_checks_its_own_limits(asked):
    with pytest.raises(MechconvertError):
        PaperSimulationRequest(**asked)


def test_a_seed_gives_one_result_on_every_python():
    done = subprocess.run([sys.executable, "-c", NO_FLOAT_SUMS], capture_output=True, text=True)
    # As first released, on Python 3.11.
    assert (done.stdout, done.stderr) == ("12\n", "")


def test_threads_do_not_change_each_others_games():
    runs = [CitySimulationRequest(source=name, games=3, seed=1) for name in ("golem", "saurian")]
    with ThreadPoolExecutor(2) as threads:
        together = list(threads.map(simulate_city, runs))
    assert together == [simulate_city(run) for run in runs]


def test_taking_every_hint_plays_the_game_that_is_watched():
    now = play_paper(PaperPlayRequest(seed=5))
    story = [*now.story]
    while now.prompt:
        offered = [entry.answer for menu in now.prompt.menus for entry in menu.entries]
        assert json.loads(json.dumps(now.as_json("es")))["advice"] in offered
        now = play_paper(now.answered(now.prompt.advice.answer))
        story += now.story
    watched = play_paper(PaperPlayRequest(seed=5, watch=True))
    assert (now.outcome, tuple(story)) == (watched.outcome, watched.story)
    with pytest.raises(MechconvertError, match="answers"):
        play_paper(now.answered(0))


@pytest.mark.parametrize("answer", [-1, 99])
def test_an_answer_that_is_on_no_menu_is_refused(answer):
    with pytest.raises(MechconvertError, match=r"answers\[1\]"):
        play_paper(PaperPlayRequest(seed=5, answers=(answer,)))
