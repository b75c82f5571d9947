"""The search for the best load-outs."""

import json
from itertools import product
from random import Random

import pytest
from attrs import evolve

from mechconvert.api.paper import best
from mechconvert.api.paper.best import PaperBestRequest, find_best_loadouts
from mechconvert.api.paper.loadouts import Refit
from mechconvert.core.problems import InputError
from mechconvert.paper import build_loadout, check_loadout, load_catalog
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.search import trials
from mechconvert.paper.search.builds import Workshop, build_of, loadout_from, mirrored
from mechconvert.paper.search.form import Form
from mechconvert.paper.search.standings import standings
from mechconvert.paper.search.trials import Showing

CATALOG = load_catalog()
QUICK = PaperBestRequest(seed=1, effort=1, top=3)


def workshop(max_weight=12, fixed=None, without=()):
    return Workshop(CATALOG, max_weight, fixed or {}, frozenset(map(CATALOG.weapon, without)))


@pytest.fixture(scope="module")
def quick():
    return find_best_loadouts(QUICK)


def test_the_list_is_best_first_and_within_the_weight(quick):
    builds = quick.as_json()["builds"]
    rates = [each["win_rate"] for each in builds]
    assert (len(rates), rates) == (3, sorted(rates, reverse=True))
    for each in builds:
        verdict = check_loadout(build_loadout(**each["loadout"]))
        assert verdict.legal
        assert verdict.weight == each["weight"] <= 12
        assert each["good_at"]
    assert "the bot's results" in quick.text()
    assert "resultados del bot" in quick.text("es")


def test_pieces_carried_as_json_give_the_whole_searchs_answer(quick):
    piece, done = find_best_loadouts(evolve(QUICK, games_at_once=17)), []
    while not piece.finished:
        done.append(piece.done)
        state = json.loads(json.dumps(piece.as_json()))["state"]
        piece = find_best_loadouts(evolve(piece.request, state=state))
    assert piece.as_json() == quick.as_json()
    assert len(done) > 8
    assert done == sorted(set(done))


def test_the_number_of_cores_changes_nothing(quick, monkeypatch):
    monkeypatch.setattr(best, "cores", lambda: 3)
    monkeypatch.setattr(best, "_WORTH_SHARING", 0)
    monkeypatch.setattr(trials, "_play", None)  # Only the workers can play.
    told = []
    assert (
        find_best_loadouts(QUICK, progress=lambda *at: told.append(at)).as_json() == quick.as_json()
    )
    assert (told[0], told[-1]) == ((0, quick.total), (quick.total, quick.total))


@pytest.mark.parametrize(
    "change", [{"seed": 2}, {"max_weight": 11}, {"state": "[]"}, {"state": "{"}]
)
def test_the_state_of_another_search_is_refused(change):
    piece = find_best_loadouts(evolve(QUICK, games_at_once=1))
    with pytest.raises(InputError, match="another search"):
        find_best_loadouts(evolve(piece.continued(), **change))


def made_up(monkeypatch, chance):
    """Games that take no time: `chance` gives a load-out's true win rate. Returns the dice used."""
    dice = []

    def play(catalog, trial):
        dice.append(trial.dice)
        rate = chance(loadout_from(trial.build, catalog))
        wins = sum(Random(f"{trial.dice}/{n}").random() < rate for n in trial.numbers)
        return Showing(len(trial.numbers), wins, 80 * wins, 20 * wins, 50 * wins)

    monkeypatch.setattr(trials, "_play", play)
    monkeypatch.setattr(best, "cores", lambda: 1)
    return dice


def test_the_race_finds_a_planted_winner_and_the_swap_towards_it(monkeypatch):
    def chance(loadout):
        ids = {weapon.id for weapon in loadout.weapons.values()}
        return (
            0.2 + 0.35 * ("energy-whip" in ids) + 0.2 * ("mortar" in ids) + 0.1 * (loadout.legs - 3)
        )

    made_up(monkeypatch, chance)
    result = find_best_loadouts(PaperBestRequest(seed=3, effort=50))
    assert chance(result.builds[0].loadout) == pytest.approx(0.95)
    assert result.swap.result.loadout.weapons[result.swap.location].id == "energy-whip"
    assert "Energy Whip in place of" in result.text()


def test_the_stated_rate_is_not_flattered_by_the_search(monkeypatch):
    dice = made_up(monkeypatch, lambda _: 0.5)
    result = find_best_loadouts(PaperBestRequest(seed=3, effort=50))
    assert result.builds[0].interval[0] < 0.5 < result.builds[0].interval[1]
    assert all(each == "3/final" for each in dice[dice.index("3/final") :])


def test_fixed_parts_and_weapons_ruled_out_hold_for_the_whole_list(monkeypatch):
    made_up(monkeypatch, lambda loadout: 0.2 + 0.05 * loadout.weight * (loadout.weight > 12))
    changes = Refit(left_arm="fist", right_shoulder="none", legs=5)
    request = evolve(
        QUICK, effort=10, changes=changes, without=("laser,Misiles", "fist"), max_weight=14
    )
    result = find_best_loadouts(request)
    assert result.builds[0].loadout.weight > 12
    for parts in (each.loadout.as_json() for each in result.builds):
        assert (parts["left_arm"], parts["right_shoulder"], parts["legs"]) == ("fist", "none", 5)
        assert not {parts["left_shoulder"], parts["right_arm"]} & {"laser", "missile", "fist"}


def test_with_everything_fixed_there_is_one_load_out_and_no_swap():
    result = find_best_loadouts(evolve(QUICK, changes=Refit(**build_loadout().as_json())))
    assert ([each.loadout for each in result.builds], result.swap) == ([build_loadout()], None)


def test_mirror_images_are_one_unless_a_fixed_mount_tells_them_apart():
    standard = build_of(build_loadout(), CATALOG)
    both = standard, mirrored(standard)
    assert len({workshop().usual_way_round(each) for each in both}) == 1
    fixed = workshop(fixed={Location.LEFT_ARM: standard[2]})
    assert fixed.usual_way_round(standard) == standard


def test_the_chassis_is_the_same_in_a_mirror():
    def other(location):
        return Location(
            location.replace("left", "?").replace("right", "left").replace("?", "right")
        )

    rules = chassis()
    for location, targets in rules.spill_over.items():
        assert sorted(map(other, targets)) == sorted(rules.spill_over[other(location)])
    for mount, arc in rules.arcs.items():
        assert {(6 - sector) % 8 + 1 for sector in arc} == set(rules.arcs[other(mount)])


@pytest.mark.parametrize("max_weight", [1, 7, 12, 17, 40])
def test_whatever_is_drawn_or_varied_is_legal(max_weight):
    shop, random = workshop(max_weight), Random(1)
    drawn = list(filter(None, (shop.drawn(random) for _ in range(40))))
    varied = list(filter(None, (shop.varied(each, random) for each in drawn * 3)))
    assert varied
    for loadout in (loadout_from(each, CATALOG) for each in drawn + varied):
        assert [
            p for p in check_loadout(loadout).problems if "overweight" not in p.message.key
        ] == []
        assert loadout.weight <= max_weight


def test_form_forecasts_a_build_that_has_not_played():
    builds = [(a, b, 0, 0, 3, 3) for a, b in product((1, 2, 3), (5, 6, 7))]
    records = {b: (100, 100 * (40 + 20 * (b[0] == 1) + 20 * (b[1] == 5))) for b in builds[1:]}
    assert max(builds, key=Form(records, workshop())) == builds[0]


def test_each_finalist_is_good_at_what_sets_it_apart():
    usual = Showing(90, 60, 0, 1200, 3000, (30, 30, 30), (20, 20, 20))
    showings = (
        evolve(usual, score=1500),
        evolve(usual, time_to_win=2400),
        evolve(usual, beaten=(30, 15, 15)),
    )
    found = standings([(build_loadout(), each) for each in showings], CATALOG, 3)
    assert [each.good_at[0].text() for each in found] == [
        "ending with little damage (mean score 25.0)",
        "winning quickly (40 units of time a game)",
        "beating a last wave of Mech, Attack Bike and Tank (100%)",
    ]
