from mechconvert.api.battle.playing import PlayRequest, play_battle
from mechconvert.api.battle.starting import NewBattleRequest, Seat, start_battle
from mechconvert.army import ArmyList, Member, Verdict
from mechconvert.battle import Correct, EndTurn, Figure, Player
from mechconvert.units import Catalog, Pilot, Rank


def seat(name, side, unit, **more):
    member = Member(unit=Catalog().unit(unit), **more)
    return Seat(Player(name=name, side=side), Verdict(army_list=ArmyList(), members=(member,)))


def test_lines_become_pieces_and_the_cheaper_side_starts():
    squad = seat(
        "Ana", 0, "Spider", price=30, count=2, leader=True, pilot=Pilot("Kai", Rank.CAPTAIN)
    )
    request = NewBattleRequest(seats=(squad, seat("Ben", 1, "Regular", price=1, count=45)))
    setup = start_battle(request).now.setup
    assert [(it.rank, it.bases, it.unit.cost) for it in setup.pieces] == [
        (Rank.CAPTAIN, 1, 30),
        (Rank.CADET, 1, 30),
        (Rank.CADET, 40, 1),
        (Rank.CADET, 5, 1),
    ]
    assert setup.first == 1


def test_a_saved_battle_goes_on_and_reports_its_log():
    seats = seat("Ana", 0, "Thor", price=60), seat("Ben", 1, "Spider", price=60)
    saved = start_battle(NewBattleRequest(seats=seats)).saved
    saved = play_battle(PlayRequest(saved=saved, moves=(EndTurn(),))).saved
    report = play_battle(PlayRequest(saved=saved, undo=1, moves=(Correct(1, Figure.DESTROYED, 1),)))
    assert (report.as_json()["winner"], report.as_json()["side"], report.survivors) == (0, 0, (0,))
    assert report.text("es").splitlines()[:2] == ["Ana contra Ben", "Ronda 1"]
    assert "  Spider is destroyed!" in report.text().splitlines()
