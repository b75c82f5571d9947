"""A player's own list. Prices are the author's: Thor 60, Zeus 51, Spider 17."""

import pytest
from attrs import evolve

from mechconvert.api import Battle, BuildRequest, build_forces
from mechconvert.api.army.list_build import Choice, dealing, filling, opposing
from mechconvert.api.army.list_check import check_list, mended
from mechconvert.api.army.list_edit import (
    after_battle,
    spare_row,
    with_details,
    with_models_of,
    with_unit,
)
from mechconvert.api.army.list_event import under_rules
from mechconvert.api.army.list_open import adopted, opening
from mechconvert.api.army.list_print import printing
from mechconvert.api.army.list_row import Row
from mechconvert.api.army.list_share import as_message, portable
from mechconvert.api.army.own_list import EventRules, OwnList
from mechconvert.army import FamilyPlayer, Scenario, Side
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import NO_FILES, Upload, Uploads
from mechconvert.core.steps import finish
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.parts import Part
from mechconvert.units import Rank, unit_text

FINDER = UnitFinder(files=NO_FILES)
HERON = Upload("heron.toml", unit_text(evolve(FINDER.catalog.unit("Thor"), name="Heron")).encode())
ANA = Row(id="ana", unit="Thor", pilot="Ana")


def models(own):
    return [(row.unit, row.count) for row in own.rows]


def test_models_join_and_leave_the_row_that_has_no_pilot():
    own = with_unit(with_unit(OwnList(rows=(ANA,)), "Thor"), "Thor")
    assert models(own) == [("Thor", 1), ("Thor", 2)]
    assert spare_row(own, "Thor") == own.rows[1]
    assert spare_row(own, "Zeus") is None
    assert own.undone().undone().rows == (ANA,)


def test_other_lists_models_are_added_as_one_change():
    own = with_models_of(OwnList(), OwnList(rows=(ANA,)), OwnList(rows=(ANA,)))
    assert (models(own), own.rows[0].pilot, own.undone().rows) == ([("Thor", 2)], "", ())


def test_a_rank_brings_its_battles_and_typing_is_undone_whole():
    own = OwnList(rows=(evolve(ANA, battles=1),))
    for changes in ({"pilot": "Anab"}, {"pilot": "Anabel"}, {"rank": Rank.CAPTAIN}):
        own = with_details(own, own.rows[0], evolve(own.rows[0], **changes))
    assert own.rows[0].battles == 8  # §3.2
    assert own.undone().rows[0].pilot == "Ana"


def test_each_survivor_of_a_row_gains_one_battle():
    own = OwnList(rows=(Row(id="a", unit="Spider", count=3, pilot="Ana", rank=Rank.LIEUTENANT),))
    for first, second in (["Ana", ""], ["", "Ana"]):
        after = after_battle(after_battle(own, "a", first), "a", second)
        assert {(it.pilot, it.count, it.battles) for it in after.rows} == {
            ("Ana", 1, 4),
            ("", 1, 4),
            ("", 1, None),
        }
    assert after_battle(own, "gone") == own


def test_a_fix_that_parts_a_row_keeps_its_id_once():
    rows = (Row(id="hq", unit="Mobile HQ", count=2),)
    own = OwnList(rows=rows, scenario=Scenario.VIP, side=Side.DEFENDER)
    army = check_list(own, FINDER)
    (stamp,) = army.errors[0].fixes
    after = check_list(mended(own, army.fix(stamp)), FINDER)
    assert [(it.id == "hq", it.vip) for it in after.own.rows] == [(True, False), (False, True)]
    assert (after.verdict.legal, after.fix(stamp)) == (True, None)


def test_an_event_sets_the_cap_the_scenario_and_the_prices():
    rules = EventRules(text='cap = 100\nscenarios = ["convoy"]\n[prices]\nThor = 70')
    verdict = check_list(under_rules(OwnList(rows=(ANA,)), rules, FINDER.catalog), FINDER).verdict
    assert (verdict.total, verdict.cap, verdict.scenario) == (70, 100, Scenario.CONVOY)


def test_filling_is_one_change_and_an_opponent_takes_the_other_miniatures():
    owned = OwnList(rows=(Row(id="ana", unit="Spider", count=4), Row(id="b", unit="Thor", count=2)))
    choice, own = Choice(owned=owned), OwnList(cap=94, rows=(ANA,))
    filled = finish(filling(own, choice, FINDER))
    assert (models(filled), filled.undone()) == ([("Thor", 1), ("Spider", 2)], own)
    assert finish(filling(filled, choice, FINDER)) == filled
    assert models(finish(opposing(filled, choice, FINDER))) == models(filled)
    with pytest.raises(InputError, match="no units"):
        finish(opposing(OwnList(), choice, FINDER))


def test_a_seed_deals_what_the_command_line_does_and_the_share_done_only_grows():
    players = (FamilyPlayer("Dad"), FamilyPlayer("Lucía", 150))
    battle = Battle(cap=23, scenario=Scenario.CONVOY, side=Side.DEFENDER)
    built = build_forces(BuildRequest(battle=battle, players=players, seed=7, simple=True), FINDER)
    choice = Choice(seed=7, simple=True)
    assert finish(dealing(players, battle, choice, FINDER)) == built.proposals[0]
    shares = list(dealing(players, battle, choice, FINDER))
    assert 0 == shares[0] <= shares[-1] < 1
    assert shares == sorted(shares)


def test_opened_files_are_sorted_and_what_is_not_understood_is_kept():
    listed, spare = Upload("a.txt", b"heron.toml\n2x Zues"), evolve(HERON, name="spare.toml")
    opened = finish(opening([listed, HERON, spare, Upload("b.pdf", b"%PDF")], FINDER))
    assert opened.unused == ("spare.toml",)
    assert [it.place.source for it in opened.faults] == ["b.pdf"]
    own = adopted(opened.verdicts[0], FINDER)
    assert (models(own)[1], [it.title for it in own.units]) == (("Zues", 2), ["Heron"])


def test_a_portable_list_needs_none_of_its_players_files():
    own = OwnList(rows=(Row(id="a", unit="heron.toml"), ANA))
    army = portable(own, FINDER.with_files(Uploads([HERON])))
    assert check_list(army.own, FINDER).verdict.total == 120
    assert "Thor (pilot: Ana) - 60 pts" in as_message(army, "en")


def test_a_pack_tells_of_problems_and_names_no_rows_id():
    own = OwnList(rows=(evolve(ANA, id="f00d42", vip=True),), cap=50)
    steps = printing([check_list(own, FINDER).whole()], PrintOptions(), [Part.ROSTER])
    html = finish(steps).html(embed_fonts=False)
    assert "VIP" in html
    assert "10 over" in html
    assert "f00d42" not in html
