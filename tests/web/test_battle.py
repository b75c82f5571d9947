"""A battle's screens, without a browser."""

import json
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from mechconvert import battle as b
from mechconvert.api.army.list_row import Row
from mechconvert.api.army.own_list import OwnList
from mechconvert.army import Scenario, Side
from mechconvert.combat import Mode
from mechconvert.core.reading.inputs import Upload
from mechconvert.units import Edition, Location, Rank, faces
from mechconvert.web.battle.stored import StoredBattle
from mechconvert.web.links import link_code
from mechconvert.web.versioned import packed
from tests.battle.tables import any_setup, play_out

HOSTILE = "<img src=x onerror=alert(1)> {a} & co"


def game_in(app):
    (text,) = (it for key, it in app.texts.items() if key.startswith("battle/"))
    return b.game_from_text(json.loads(text)["data"]["saved"])


def path_of(app):
    return "/".join(app.address.split("/")[:3])


def keep_list(app, key, *rows, **more):
    app.texts[f"list/{key}"] = packed(OwnList(title=key, rows=rows, **more), title=key)


def keep_battle(app, game):
    app.texts["battle/x"] = packed(StoredBattle(title="x", saved=b.game_text(game)))
    return app.open("/battle/x")


def first_game(app, **values):
    app.open("/play").tap("A first game").tap("Start the battle", seed=1, **values)
    assert not app.refusal, app.refusal
    return app


def fire(app, cm=30):
    app.tap("Attack").send("form.battle-aim", cm=cm).tap("Fire!")
    assert not app.refusal, app.refusal
    return app


def test_a_first_game_starts_in_two_taps_and_keeps_the_screen_awake(app):
    first_game(app, **{"name-0": HOSTILE})
    assert f"Your turn, {HOSTILE}" in app.text
    assert "Round 1 of 6" in app.text
    assert app.page.select("[data-awake]")
    for address in ("/log", "/options", "/unit/0", "/aim/0"):
        assert not app.open(path_of(app) + address).page.select("img[onerror]")
    assert f"{HOSTILE} against Player 2" in app.open("/play").text


def test_the_first_turn_says_how_to_set_up_and_win_and_the_options_always_do(app):
    assert "50 cm apart, face to face, on a bare table" in first_game(app).text
    assert "after round 6, the mech with fewer damage cubes wins" in app.text
    assert not app.tap("End the turn").page.select("#briefing")
    assert "on a bare table" in app.tap("Options").text


@pytest.mark.parametrize(
    ("first_game", "hurt", "winner"),
    [(True, [0], 1), (True, [1], 0), (True, [0, 1], None), (False, [0], None)],
)
def test_only_a_first_game_is_won_by_fewer_damage_cubes(app, first_game, hurt, winner):
    app.open("/battle/new?first=yes").tap("Start the battle")
    setup = game_in(app).now.setup
    assert setup.first_game
    game = b.Game.start(evolve(setup, first_game=first_game))
    for unit in hurt:
        box = {"track": b.Track.ARMOUR, "location": Location.CENTER_TORSO, "box": 0}
        game = game.play(b.Mark(unit=unit, marked=True, **box))
    for _ in range(12):
        game = game.play(b.EndTurn())
    assert game.finish.winner == winner
    assert "(Our house rule.)" not in keep_battle(app, game).text
    assert app.page.select(".battle-won .ours")


def test_a_first_game_takes_its_names_from_the_address(app):
    app.open("/battle/new?first=yes&pilot-1=Ana&pilot-2=Ben")
    assert "all the rules from round 1" in app.text
    app.tap("Start the battle", starts=1)
    assert [it.name for it in game_in(app).now.players] == ["Ana", "Ben"]
    assert "Your turn, Ben" in app.text


def test_three_players_are_told_where_team_mates_start(app):
    assert "side by side" in app.open("/battle/new?players=3").tap("Start the battle").text


def test_own_dice_show_the_numbers_of_an_ordinary_die(app):
    fire(first_game(app, **{"dice-0": "yes", "dice-1": "yes"}))
    row = app.page.select_one(".battle-faces")
    kind = game_in(app).now.firing.walk.waiting.dice[0]
    for label in row.select("label"):
        number = int(label.small.text[0])
        assert str(faces(kind)[number - 1]) == label.input["value"]
    assert [it.text.strip() for it in app.page.select(".battle-next button")] == [
        app.page.select_one(".battle-own button").text.strip()
    ]


def test_a_distance_shows_every_picture_of_the_strip_that_it_covers(app):
    first_game(app).tap("Attack")

    def pictures(far):
        cells = app.page.select(f"[name=cm][value='{far}'] + span b")
        return [
            " ".join(it["class"]).replace("battle-", "").replace("stretch-", "") for it in cells
        ]

    assert pictures(5) == ["heart pale"]
    assert pictures(50) == ["tree pale", "tree strong", "fish pale", "fish strong"]


def test_a_tap_marks_or_clears_just_that_box(app):
    first_game(app).tap("Thor")
    boxes = ".battle-at-left_leg button"
    app.send(app.page.select(boxes)[2].find_parent("form"), app.page.select(boxes)[2])
    assert [it["aria-pressed"] == "true" for it in app.page.select(boxes)] == [0, 0, 1, 0, 0, 0]
    assert game_in(app).now.units[1].state.armour(Location.LEFT_LEG) == 3
    app.send(app.page.select(boxes)[2].find_parent("form"), app.page.select(boxes)[2])
    assert game_in(app).now.units[1].state.armour(Location.LEFT_LEG) == 4


def test_the_aim_shows_what_can_fire_and_an_unticked_weapon_stays_ready(app):
    first_game(app).tap("End the turn").tap("Attack").send("form.battle-aim", cm=30)
    assert "Small laser ×2: reaches only 20 cm." in app.text
    app.send("form.battle-aim", weapon=["1"]).tap("Fire!").tap("Roll the rest").tap("Done")
    assert game_in(app).now.units[1].state.resting == {1}
    assert game_in(app).now.units[1].state.heat == 7


def test_own_dice_and_the_sums_with_help_for_a_wrong_answer(app):
    first_game(app, **{"sums-0": "yes", "dice-0": "yes", "dice-1": "yes", "name-0": "Ana"})
    app.tap("Attack").send("form.battle-aim", cm=30).send("form.battle-aim", weapon=["0"])
    app.tap("Fire!").tap("That is what I rolled")
    assert "tap one face in each row" in app.refusal
    app.tap("That is what I rolled", **{f"face-{at}": it for at, it in enumerate([3, 2, 1, 1])})
    assert "Ana, how many in all? 3 + 2 + 1 + 1 = ?" in app.text
    assert "Not 6. Let's count them together: 1 2 3 4 5 6 7" in app.tap("6").text
    assert "That's right!" in app.tap("7").text
    app.tap("That is what I rolled", **{"face-0": 2, "face-1": 0})
    assert "7 − 2 = ?" in app.text
    assert "get through!" not in app.text
    app.tap("4")
    assert len(app.page.select(".battle-taken")) == 2
    app.tap("5").tap("That is what I rolled", **{"face-0": "leg", "face-1": "left"})
    assert "Thor, left leg: loses 4 armour and 1 structure." in app.text
    assert len(app.page.select(".battle-fresh")) == 5


def test_undo_redo_and_taking_an_attack_back(app):
    fire(first_game(app).tap("Walk")).tap("Roll the rest")
    rolled = game_in(app).now.firing.walk.rolled
    app.tap("Take it back")
    assert len(game_in(app).moves) == 1
    app.tap("Redo").tap("Redo")
    assert game_in(app).now.firing.walk.rolled == rolled


def test_a_form_from_before_the_last_move_does_nothing(app):
    old = first_game(app).page
    app.tap("End the turn")
    app.page = old
    app.tap("End the turn")
    assert "already moved on" in app.notice.text
    assert game_in(app).moves == (b.EndTurn(),)


def test_lists_give_the_scenario_and_survivors_gain_one_battle_once(app):
    spiders = Row(id="s", unit="Spider", count=2, pilot="Kai")
    keep_list(app, "a", spiders, Row(id="r", unit="Regular", count=3, battles=2), player="Ana")
    vip = Row(id="v", unit="Mobile HQ", vip=True)
    keep_list(app, "b", vip, scenario=Scenario.VIP, side=Side.DEFENDER)
    app.open("/battle/new?list=a&list=b").tap("Start the battle")
    setup, path = game_in(app).now.setup, path_of(app)
    assert (setup.scenario, setup.defender, setup.players[0].name) == (Scenario.VIP, 1, "Ana")
    assert [(it.pilot, it.bases) for it in setup.pieces] == [("Kai", 1), ("", 1), ("", 3), ("", 1)]

    assert "Defender: Player 2. Attacker: Ana." in app.text
    assert all(it in app.text for it in ("100 cm apart", "by destroying the VIP"))

    del app.texts["list/b"]
    app.open(f"{path}/unit/1").tap("out of action")
    app.open(f"{path}/unit/3").tap("out of action").open(path)
    assert "Victory for Ana: the VIP is lost." in app.text
    offered = app.page
    app.tap("Add the battle")
    app.page, app.notice = offered, None
    app.tap("Add the battle")
    rows = json.loads(app.texts["list/a"])["data"]["rows"]
    assert [(it.get("pilot"), it.get("battles")) for it in rows] == [
        ("Kai", 1),
        (None, None),
        (None, 3),
    ]


def test_four_players_as_two_teams_and_one_from_a_link(app):
    shared = OwnList(player="Eva", rows=(Row(id="t", unit="Thor", rank=Rank.CAPTAIN),))
    link = f"https://example.org/app/#/lists/shared/{link_code(shared)}"
    app.open("/battle/new?players=4&force-3=link")
    assert "paste the link" in app.tap("Start the battle").refusal
    assert "damaged" in app.tap("Start the battle", **{"link-3": link[:-9]}).refusal
    together = {"side-1": 0, "side-3": 0, "link-3": link}
    assert "same team" in app.tap("Start the battle", **together).refusal
    app.tap("Start the battle", **{"link-3": link}).tap("End the turn")
    assert "Your turn, Player 2 and Eva" in app.text
    assert game_in(app).now.actions(3) == (3, 3)


def test_a_shared_list_leads_to_a_battle_and_is_not_kept(app):
    shared = OwnList(player="Eva", rows=(Row(id="s", unit="Spider"),))
    link = app.open(f"/lists/shared/{link_code(shared)}").page.select_one("a[href^='#/battle']")
    app.open(link["href"][1:]).tap("Start the battle")
    assert (game_in(app).now.players[0].name, game_in(app).now.units[0].name) == ("Eva", "Spider")
    assert not any(key.startswith("list/") for key in app.texts)


def test_a_battle_stored_in_format_1_opens_where_it_was_left(app):
    sample = Path(__file__).parents[1] / "compatibility/browser-1/battle.json"
    app.texts = json.loads(sample.read_text("utf-8"))["texts"]
    assert "Your turn, Ben" in app.open("/battle/sample").text
    thor, regulars = (game_in(app).now.units[at].state for at in (1, 2))
    assert (thor.armour(Location.LEFT_ARM), thor.structure(Location.LEFT_ARM)) == (0, 1)
    assert (thor.armour(Location.RIGHT_LEG), thor.spent, regulars.bases) == (3, {2}, 2)
    assert "Victory for Ben" in app.tap("Redo").text


def test_a_battle_is_downloaded_and_opened_again(app):
    fire(first_game(app)).tap("Options").tap("Download this battle")
    before, file = game_in(app), app.download
    app.texts = {}
    app.post(
        "/play/open", file=Upload(file.name, b"\xef\xbb\xbf" + file.data.replace(b"\n", b"\r\n"))
    )
    assert game_in(app).moves == before.moves
    assert "Roll the rest" in app.text
    for data in (b"", b"[1]", file.data[:-9], file.data + b'{"move":"end-turn"}'):
        assert app.post("/play/open", file=Upload("x.jsonl", data)).refusal
        assert app.field == "file"


def test_a_files_names_become_one_line_and_a_bad_format_is_damage(app):
    data = first_game(app).tap("Options").tap("Download this battle").download.data
    app.texts = {}
    app.post("/play/open", file=Upload("x", data.replace(b"Player 1", rb"Ana\r\n\tRuiz\u001b")))
    assert game_in(app).now.players[0].name == "Ana Ruiz\ufffd"
    for number, refusal in ((b'"1"', "damaged"), (b"0", "damaged"), (b"2", "format 2")):
        app.post("/play/open", file=Upload("x", data.replace(b'"format":1', b'"format":' + number)))
        assert refusal in app.refusal


@pytest.mark.parametrize(
    "move",
    ["", "[]", '{"move":"done"}', '{"move":"travel","unit":-1,"pace":"run"}',
     '{"move":"mark","unit":0,"track":"armour","box":99,"location":"left_arm"}'],
)  # fmt: skip
def test_a_wrong_move_is_refused(app, move):
    first_game(app).send("form.battle-next", move=move)
    assert app.refusal
    assert game_in(app).moves == ()


@pytest.mark.parametrize(
    ("seed", "edition", "rules", "lang"),
    [(7, Edition.Y2026, (True, Mode.BRAWL), "es"), (2, Edition.Y2024, (False, Mode.VOLLEY), "en")],
)
def test_any_moment_of_a_battle_has_its_screens(app, seed, edition, rules, lang):
    app.locales = [lang]
    game, dice = play_out(evolve(any_setup(seed, edition, *rules), rounds=2)), Random(seed)
    for back in (0, *dice.choices(range(len(game.moves)), k=8)):
        earlier = game.undo(back)
        unit = dice.randrange(len(game.now.units))
        keep_battle(app, earlier)
        assert not app.refusal
        far = dice.choice(b.distances(earlier.now, unit))[1]
        for address in (f"unit/{unit}", f"aim/{unit}?cm={far}", dice.choice(["log", "options"])):
            assert not app.open(f"/battle/x/{address}").refusal


def overheated(app):
    """The Black Hawk's sheet sheds 14, and its first coloured zone is 18 to 20: one heat die."""
    game = game_in(first_game(app))
    hot = game.play(b.Correct(unit=0, figure=b.Figure.HEAT, value=14 + 18))
    app.texts = {}
    return keep_battle(app, hot).tap("End the turn")


def test_an_overheated_mech_rolls_its_heat_die_before_the_next_turn(app):
    assert [it.dice for it in game_in(overheated(app)).now.risks] == [1]
    assert "Black Hawk is too hot" in app.text
    assert not game_in(app.tap("Roll the heat dice")).now.risks
    assert "Your turn, Player 2" in app.text
