"""What an organiser settles for a player, and what the player is then told."""

import pytest

from mechconvert.api.army.own_list import EventRules
from mechconvert.api.folders import unpacked
from mechconvert.web.links import link_code
from tests.web.client import words
from tests.web.test_event import EXAMPLE, opened, saved_file, status_of, text_file
from tests.web.test_event_desk import drop, totals

RULES = 'name = "Cup"\ncap = 100\nscenarios = ["convoy"]'
BOTH = "Attacker:\nThor\n\nDefender:\nZeus"


@pytest.fixture
def cup(app):
    return opened(app, text_file("cup.toml", f'{RULES}\nplayers = ["Ana", "Bo"]'))


def reply(app, at, name):
    return app.open(f"{at}/player?name={name}").page.select_one(".event-reply").text


def names(app, at):
    return [it.name.rpartition("/")[2] for it in unpacked([saved_file(app, at, "all")])]


def test_the_organiser_says_which_side_a_list_is_for(app, cup):
    drop(app, cup, text_file("Ana.txt", "Thor\nZeus")).open(f"{cup}/player?name=Ana")
    assert app.tap("Count it for that game").field == "role"
    app.tap("Count it for that game", role="convoy defender")
    again = opened(app, saved_file(app, cup, "all"))
    assert "Legal: 111 of 150" in reply(app, again, "Ana")
    assert status_of(app, again)["Ana"] == ["missing", "legal"]


def test_a_message_that_is_no_list_needs_attention_until_it_is_seen(app, cup):
    drop(app, cup, text_file("Ana.txt", BOTH))
    app.post(f"{cup}/paste", message="[4/1/27, 9:12] Ana: Marta, quita el Thor y pon un Raven")
    assert "0 of 2 ready" in app.open(f"{cup}/entries").text
    assert "a message for you to read" in app.text
    assert "Ana (pasted message).txt" in names(app, cup)
    text = reply(app, cup, "Ana")
    assert "could not be counted" in text
    assert [it for it in ("All your lists", "llegal", "Error") if it in text] == []
    assert "1 of 2 ready" in app.tap("Seen").open(f"{cup}/entries").text


@pytest.mark.parametrize(("name", "units"), [("Ana", "heron.toml"), ("Cy", "Zeus")])
def test_a_reply_does_not_blame_a_player_who_waits_for_the_organiser(app, cup, name, units):
    heron = text_file("heron.toml", (EXAMPLE / "entries/Marta/heron.toml").read_text("utf-8"))
    drop(app, cup, heron, text_file(f"{name}.txt", BOTH.replace("Zeus", units)))
    text = reply(app, cup, name)
    assert "waits for the organiser" in text
    assert [it for it in ("Please mend", "llegal", "Error") if it in text] == []
    assert "heron.toml" not in words(app.page.select_one(".event-lines"))


def test_an_ended_tournament_is_still_ended_when_its_zip_is_opened(app, cup):
    app.post(f"{cup}/pair", last=0).send("#table-1-1", result="first").tap("Final standings")
    again = opened(app, saved_file(app, cup, "all"))
    assert "Final standings" in app.open(f"{again}/standings").text


@pytest.mark.parametrize(("first", "second"), [("José Mari", "Jose Mari"), ("McKay", "mckay")])
def test_a_typed_sender_keeps_the_spelling_that_is_known(app, first, second):
    at = opened(app, text_file("cup.toml", RULES))
    drop(app, at, text_file("list.txt", f"Player: {first}\nDefender:\nZeus"))
    app.post(f"{at}/paste", message="La de atacante queda así:\nThor", sender=second)
    assert status_of(app, at) == {first: ["legal", "legal"]}


def test_only_the_original_is_kept_and_restoring_it_swaps_the_two(app, cup):
    drop(app, cup, text_file("Ana.txt", "Attacker:\nThorr\nSpiderr"))
    app.open(f"{cup}/player?name=Ana").tap("Change to Thor").tap("Change to Spider")
    for total in (0, 77):
        (button,) = app.open(f"{cup}/entries").page.select("#removed button")
        app.send(button.find_parent("form"))
        assert totals(app, cup) == {"Ana": [total]}


def test_both_lists_of_a_nameless_file_go_to_their_player(app, cup):
    drop(app, cup, text_file("list.txt", BOTH)).open(f"{cup}/entries").tap("Open")
    assert "holds other lists too" in app.text
    app.tap("Give it to them", owner="Bo")
    assert totals(app, cup) == {"Bo": [60, 51]}


def test_files_are_named_in_the_organisers_language(app, cup):
    app.locales = ["es"]
    drop(app, cup, text_file("Ana.txt", BOTH)).open(f"{cup}/player?name=Ana")
    app.tap("Cambiar o quitar").send(".drop", files=text_file("nueva.txt", "Raven"))
    assert "Ana Asalto al Convoy atacante.txt" in names(app, cup)
    assert totals(app, cup) == {"Ana": [25, 51]}
    assert app.post(f"{cup}/reports", what="csv").download.name == "cup-informe.csv"


def test_sending_one_list_leads_to_the_next(app):
    app.open(f"/lists/rules/{link_code(EventRules(text=RULES))}").tap("Choose my", player="Ana")
    assert app.page.h1.text == "Cup - attacker"
    app.open(f"{app.address}/share").tap("Make the list: Convoy Assault, defender")
    assert app.page.h1.text == "Cup - defender"
    app.open(f"{app.address}/share")
    assert "Player: Ana" in app.text
    assert "Agreed cap: 100" in app.text
    assert "Make the list" not in app.text


def test_a_list_moves_to_changed_rules_only_on_a_tap(app):
    app.open(f"/lists/rules/{link_code(EventRules(text=RULES))}").tap("Choose my", player="Ana")
    own, stored = app.address, dict(app.texts)
    app.open(f"/lists/rules/{link_code(EventRules(text=RULES.replace('100', '80')))}")
    assert ("These rules differ" in app.text, app.texts) == (True, stored)
    assert "These rules differ" not in app.tap("Move it to these rules").text
    assert "of 80" in app.open(own).text
