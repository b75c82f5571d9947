"""Pairing, results and standings."""

import csv
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from mechconvert import InputError
from mechconvert.api.army.event_pair import PairRequest, pair_round
from mechconvert.api.army.event_result import ResultRequest, record_results
from mechconvert.api.army.event_standings import event_standings
from mechconvert.api.army.tournament import RoundsRequest
from mechconvert.army import Event, Scenario
from mechconvert.army.events.pairing import next_round
from mechconvert.army.events.rounds import Rounds
from mechconvert.core.reading.inputs import Upload

SAMPLES = Path(__file__).parents[2] / "compatibility"
FOUR = 'cap = 100  # ours\nplayers = ["Ana", "José", "Luis", "Marta"]\n'


def every_pairing(names):
    if not names:
        yield []
        return
    for other in names[1:]:
        for rest in every_pairing([name for name in names[1:] if name != other]):
            yield [(names[0], other), *rest]


def play(event, count, rng):
    """Each round with the points, meetings and byes before it, counted here."""
    rounds, points, met, byes = Rounds(), Counter(), Counter(), Counter()
    for _ in range(count):
        paired = next_round(event, rounds, rng.randrange(1000))
        yield paired, points, met, byes
        games = []
        for game in paired.tables:
            winner = rng.choice([*game.players, *game.players, None])
            points.update({winner: 3} if winner else game.players)
            met[frozenset(game.players)] += 1
            games.append(evolve(game, winner=winner, draw=winner is None))
        if paired.bye:
            points[paired.bye] += 3
            byes[paired.bye] += 1
        rounds = evolve(rounds, rounds=(*rounds.rounds, evolve(paired, tables=tuple(games))))


@pytest.mark.parametrize("size", range(2, 10))
@pytest.mark.parametrize("seed", range(3))
def test_no_pairing_is_better_by_brute_force(size, seed):
    names = list("ABCDEFGHI"[:size])

    def faults(pairs, bye):
        repeats = sum(met[frozenset(pair)] ** 2 for pair in pairs)
        return byes[bye], repeats, points[bye], sum((points[a] - points[b]) ** 2 for a, b in pairs)

    for paired, *before in play(Event(cap=9, players=tuple(names)), size + 1, Random(seed)):
        points, met, byes = before
        best = min(
            faults(pairs, bye)
            for bye in (names if size % 2 else [None])
            for pairs in every_pairing([name for name in names if name != bye])
        )
        assert sorted(paired.players) == names
        assert faults([game.players for game in paired.tables], paired.bye) == best


@pytest.mark.parametrize("size", [8, 15, 32])
def test_scenarios_and_sides_are_shared_out(size):
    event = Event(cap=9, players=tuple(f"P{n}" for n in range(size)), scenarios=tuple(Scenario))
    lean, played = Counter(), Counter()
    for paired, *_ in play(event, 5, Random(size)):
        for game in paired.tables:
            lean.update({game.players[0]: 1, game.players[1]: -1})
            played.update((name, game.scenario) for name in game.players)
        assert max(map(abs, lean.values())) <= 2
    for name in event.players:
        for one, other in combinations(Scenario, 2):
            assert abs(played[name, one] - played[name, other]) <= 1 + size % 2


@pytest.fixture
def event(run):
    Path("e.toml").write_text(FOUR, "utf-8")
    return lambda command, *more: run("event", command, "e.toml", *more)


def tables(result):
    return [table["players"] for table in result.json["tables"]]


def test_a_round_stays_until_every_result_is_in(event):
    first = tables(event("pair", "--seed", 1, "--json"))
    assert tables(event("pair", "--seed", 2, "--json")) == first
    assert tables(event("pair", "--redo", "--seed", 1, "--json")) == first
    event("result", "--winner", first[0][0])
    stuck = event("pair", "--json")
    assert (stuck.exit_code, tables(stuck)) == (1, first)
    assert "result of table 2" in stuck.stderr
    assert event("pair", "--redo").exit_code == 2
    event("result", "--winner", first[1][1].upper())
    second = event("pair", "--json")
    assert (second.json["round"], set(tables(second)[0])) == (2, {first[0][0], first[1][1]})


def test_a_result_is_corrected_and_a_wrong_request_changes_nothing(event):
    (one, other), _ = tables(event("pair", "--json"))
    event("result", "--winner", one)
    assert f"Before: {one} wins" in event("result", "--draw", other).stdout
    saved = Path("e.rounds.toml").read_bytes()
    for wrong in (["--winner", other], ["--winner", "Lius"], ["--round", 2], ["--drop", "Nadie"]):
        assert event("result", "--winner", one, *wrong).exit_code == 2
    assert Path("e.rounds.toml").read_bytes() == saved
    assert [it["points"] for it in event("standings", "--json").json["standings"]] == [1, 1, 0, 0]
    assert event("result", "--clear", one, "--json").json["waiting"] == [1, 2]


def test_players_drop_and_arrive_and_comments_stay(event):
    event("pair")
    with Path("e.rounds.toml").open("a") as file:
        file.write("# Luis leaves at five\n")
    assert "no result at table" in event("result", "--drop", "luis").stderr
    assert "--redo" in event("pair").stderr
    assert event("pair", "--redo", "--json").json["bye"] in ("Ana", "José", "Marta")
    event("result", "--join", 'Irene "#1"', "--join", "Luis")
    paired = event("pair", "--redo", "--json", "--lang", "es")
    seated = {*tables(paired)[0], *tables(paired)[1], paired.json["bye"]}
    assert seated == {"Ana", "José", "Luis", "Marta", 'Irene "#1"'}
    assert "# ours" in Path("e.toml").read_text("utf-8")
    text = Path("e.rounds.toml").read_text("utf-8")
    assert (text.count("# Luis leaves at five"), text.count("\n# ")) == (1, 3)


def test_the_saved_sample_gives_the_standings_worked_by_hand():
    request = RoundsRequest(
        event=Upload("e.toml", b'cap = 9\nplayers = ["Ana", "Jose", "Luis", "Marta", "Irene"]'),
        rounds=Upload.of(SAMPLES / "rounds-format-1" / "event.rounds.toml"),
    )
    scores = event_standings(request).scores
    # Ana beat José and Marta; Marta beat Luis; Irene had a bye and drew with José; Luis, a bye.
    assert [(it.player, *it.merit, it.dropped) for it in scores] == [
        ("Ana", 6, 4, 4, 2, False),
        ("Irene", 4, 1, 0, 0, False),
        ("Marta", 3, 9, 3, 1, False),
        ("Luis", 3, 3, 0, 0, True),
        ("Jose", 1, 10, 0, 0, False),
    ]
    newer = Upload("r.toml", request.rounds.data.replace(b"format = 1", b"format = 2"))
    with pytest.raises(InputError, match="Update mechconvert"):
        event_standings(evolve(request, rounds=newer))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "format = 1"),
        ('format = 1\n[[rounds]]\ntables = [{players = ["Ana", "ana"]}]', "line 3"),
        ('format = 1\n[[rounds]]\ntables = [{players = ["A", "B"], winner = "C"}]', "A or B"),
    ],
)
def test_a_damaged_rounds_file_is_refused_and_kept(event, text, said):
    Path("e.rounds.toml").write_text(text)
    refused = event("pair")
    assert (refused.exit_code, Path("e.rounds.toml").read_text()) == (2, text)
    assert said in refused.stderr


def test_an_event_runs_from_text_alone_and_its_pages_show_no_list():
    event = Upload("e.toml", b'cap = 100\nedition = 2026\nplayers = ["Ana", "<b>Luis"]')
    lists = (Upload("in/a.txt", b"Player: Ana\nHellstar"), Upload("in/b Luis.txt", b"Zeus"))
    paired = pair_round(PairRequest(event=event, entries="in", uploads=lists, seed=1))
    assert paired.tables[0].chooser == "<b>Luis"
    rounds = Upload("r.toml", paired.tournament.rounds_text().encode())
    recorded = record_results(ResultRequest(event=event, rounds=rounds, winners=("ana",)))
    rounds = Upload("r.toml", recorded.tournament.rounds_text().encode())
    standings = event_standings(RoundsRequest(event=event, rounds=rounds))
    assert list(csv.reader(standings.csv_text().splitlines()))[1][:3] == ["1", "Ana", "3"]
    for result in (paired, standings):
        body = result.page().html(embed_fonts=False).partition("<body>")[2]
        assert ("2026 edition" in body, "house rule" in body, "<b>Luis" in body) == (1, 1, 0)
        told = body + result.text() + str(result.as_json())
        assert [word for word in ("Hellstar", "Zeus", " 75", " 51") if word in told] == []


def test_players_with_one_list_each_get_their_own_sides():
    text = b'cap = 99\nscenarios = ["convoy"]\nboth_sides = false\nplayers = ["P", "Q", "R", "S"]'
    sides = {"P": "attacker", "Q": "attacker", "R": "defender", "S": "defender"}
    lists = tuple(Upload(f"in/{name} {side}.txt", b"Thor") for name, side in sides.items())
    for seed in range(4):
        request = PairRequest(event=Upload("e.toml", text), entries="in", uploads=lists, seed=seed)
        for table in pair_round(request).tables:
            assert [sides[name] for name in table.game.players] == ["attacker", "defender"]
            assert table.rolls
