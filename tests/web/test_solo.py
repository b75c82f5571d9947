"""Paper 'Mech on the screen, without a browser."""

import json
from pathlib import Path

import pytest

from mechconvert import paper
from mechconvert.core.reading.inputs import Upload
from tests.web.client import words

ROOT = Path(__file__).resolve().parents[2]
WHIP_AND_MORTAR = b'left_arm = "energy-whip"\nright_arm = "tower-shield"\nleft_shoulder = "mortar"'


@pytest.fixture
def game(app):
    """A bike enters at long range, in sector 6."""
    return app.open("/solo").tap("Start", seed=1)


def follow_the_bot(app):
    while not app.page.select_one("#ending"):
        app.tap("Hint")
        button = app.page.select_one(".advised, #picked .main")
        app.send(button.find_parent("form"), button)
    return app


def dock(app):
    return words(app.page.select_one(".solo-dock"))


def test_a_tap_shows_reach_and_odds_and_a_second_one_chooses(game):
    assert not game.page.select_one("#reach")["d"]
    before = dict(game.texts)
    game.tap("Single Launch")
    assert game.page.select_one("#reach")["d"].count("Z") == 4 * 4
    # Two dice, each above armour 2 two times in three; the bike has two circles.
    assert "2 dice, need 3+: 89% to damage, 44% to destroy." in dock(game)
    assert game.texts == before
    assert "Your action: Missile: Single Launch" in dock(game.tap("Single Launch"))
    assert "Choose your next action." in dock(game.tap("Undo"))


def test_an_attack_says_when_its_target_has_yet_to_come(app):
    # Only the right arm covers the bike's sector, and a laser reaches medium range.
    app.post("/loadouts/open", files=Upload("a.toml", b'left_arm = "fist"\nright_arm = "laser"'))
    game = app.send("[action='/solo/new']", seed=1)
    assert "Its next move brings it into reach." in dock(game.tap("Quick Pulse"))
    assert "No enemy is in reach yet." in dock(game.tap("Punch"))


def test_an_illegal_action_cannot_be_tapped(app):
    app.post("/loadouts/open", files=Upload("a.toml", b'right_shoulder = "ppc"'))
    app.send("[action='/solo/new']", seed=1)
    assert len(app.page.select(".right-shoulder .solo-row[disabled]")) == 3
    assert "fires only while you squat" in words(app.page.select_one(".right-shoulder"))


def test_an_enemys_turn_step_by_step(game):
    def bike():
        return words(game.page.select_one(".solo-foes"))

    game.tap("Full Charge").tap("Choose it").tap("Step by step")
    assert "long range" in bike()
    assert "It moves" not in game.text
    game.tap("Next")
    assert "medium range" in bike()
    assert "It moves to medium range" in game.text
    assert "Time until your action is ready: 3." in dock(game.tap("Next"))


def test_the_first_turn_has_a_tip_and_the_moves_at_hand(game):
    assert "How to play" in words(game.page.select_one("#tip"))
    move = game.page.select_one(".solo-moves button")
    assert words(move) in dock(game.send(move.find_parent("form"), move))
    assert not game.tap("Choose it").page.select("#tip")


def test_waiting_is_the_main_choice_and_throwing_an_attack_away_says_so(game):
    game.tap("Uppercut").tap("Choose it")
    assert words(game.page.select_one(".solo-dock .main")).startswith("Wait")
    assert "Give up this attack" in words(game.page.select_one(".solo-dock .plain"))
    assert "is wasted" in game.tap("Give up this attack").text


def test_a_tap_on_an_outdated_screen_does_nothing(game):
    outdated = game.tap("Full Salvo").page
    before = dict(game.tap("Quick Pulse").tap("Choose it").texts)
    game.page = outdated
    game.tap("Choose it")
    assert "already moved on" in words(game.notice)
    assert game.texts == before


@pytest.mark.parametrize("answer", ["16", "-1", "x", ""])
def test_an_answer_that_was_not_offered_is_refused(game, answer):
    before = dict(game.texts)
    assert game.send(".solo-dock", answer=answer).refusal
    assert game.texts == before


def test_the_hints_are_the_bots_and_a_game_keeps_its_load_out(app, tmp_path):
    app.post("/loadouts/open", files=Upload("whip.toml", WHIP_AND_MORTAR))
    key = app.address[1:]
    app.send("[action='/solo/new']", seed=2).post("/saved/delete", key=key)
    (tmp_path / "whip.toml").write_bytes(WHIP_AND_MORTAR)
    result = paper.play_game(
        paper.new_game(paper.read_loadout(tmp_path / "whip.toml"), paper.Bot(), seed=2)
    )
    wanted = f"Your score is {result.score}." if result.won else f"in wave {result.wave}. You lose."
    assert wanted in dock(follow_the_bot(app))
    assert "Energy Whip" in app.tap("Play again").text


def test_games_of_format_1_open_and_the_best_scores_are_in_order(app):
    sample = ROOT / "tests/compatibility/browser-1/solo.json"
    app.texts = json.loads(sample.read_text("utf-8"))["texts"]
    app.open("/solo")
    assert [words(it) for it in app.page.select("#best .solo-figure")] == ["27", "22"]
    assert "Lost in wave" in words(app.page.select_one("#others"))
    assert "Your score is 22. No. 2 among your scores." in dock(app.open("/solo/seed4"))
    assert "Your score is 27. Your best score so far!" in dock(app.open("/solo/seed15"))
    assert "Wave 1 begins." in app.tap("The whole story").text


def test_a_games_file_opens_as_a_new_game_and_cannot_claim_a_score(game):
    at, table = game.address, game.tap("Full Charge").tap("Choose it").text
    document = json.loads(game.tap("Download the game").download.data)
    document["data"] |= {"ending": "victory", "score": 99}
    game.post("/solo/open", game=Upload("a.json", json.dumps(document).encode("utf-16")))
    assert game.address != at
    assert game.text == table
    assert not game.open("/solo").page.select("#best li")


def test_a_files_title_and_date_become_one_line(game):
    document = json.loads(game.tap("Download the game").download.data)
    document["data"] |= {"title": "Rex\n\tthe \x1bBold", "started": "to\nday"}
    game.post("/solo/open", game=Upload("a.json", json.dumps(document).encode()))
    stored = json.loads(game.texts[game.address[1:]])["data"]
    assert (stored["title"], stored["started"]) == ("Rex the \ufffdBold", "to day")


@pytest.mark.parametrize(
    ("change", "words_of_refusal"),
    [
        (lambda it: it.update(format=2), "newer version"),
        (lambda it: it.clear(), "not a game"),
        (lambda it: it["data"].update(answers=[99]), "not a game"),
        (lambda it: it["data"].update(loadout="torso = 9"), "not a game"),
    ],
)
def test_a_file_that_is_no_game_is_refused(game, change, words_of_refusal):
    document = json.loads(game.tap("Download the game").download.data)
    change(document)
    game.post("/solo/open", game=Upload("a.json", json.dumps(document).encode()))
    assert (game.field, len(game.texts)) == ("game", 1)
    assert words_of_refusal in game.refusal
