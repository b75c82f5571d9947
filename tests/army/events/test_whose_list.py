"""Which list stands when a player sends again, and that none reaches another player."""

from pathlib import Path

import pytest

from mechconvert.army import Event, check_entries, reply_text
from mechconvert.sheets.pack import status_page
from tests.army.events.test_events import send, statuses
from tests.army.formats.test_formats import workbook
from tests.army.helpers import FINDER, HERON
from tests.army.office import mail

CASES = Path(__file__).parents[1] / "cases"
TWO = Event(cap=150, players=("Bo", "Cy"))


def form(first, second):
    return {"form.csv": f"Timestamp,Player,List\n{first},Bo,Thor\n{second},Bo,Zeus\n"}


def test_the_later_answer_stands_and_the_reply_says_so():
    check = check_entries(Event(cap=150), CASES / "form-resent.csv", FINDER)
    (bo,) = check.entrants
    assert [it.total for it in bo.legal_lists] == [51 + 21]
    assert "in place of the earlier one (form-resent.csv, line 2)" in reply_text(check, bo)


@pytest.mark.parametrize(
    ("files", "totals"),
    [
        (form("12/13/2026 9:00 PM", "12/13/2026 10:00 AM"), [60]),
        (form("30/11/2026 10:00", "01/12/2026 10:00"), [51]),
        (form("03/04/2026 10:00", "03/04/2026 10:05"), [51]),
        (form("03/04/2026 10:00", "04/03/2026 10:00"), []),
        (form("13/12/2026", "13/12/2026"), []),
        (form("", "13/12/2026"), []),
        ({"a.eml": mail("Zeus", day=13), "b.eml": mail("Thor")}, [51]),
        ({"a.eml": mail("Thanks, see you there!", day=13), "b.eml": mail("Thor")}, [60]),
        ({"a.eml": mail("Zeus", day=None), "b.eml": mail("Thor")}, []),
        ({"a.eml": mail("Zeus"), "Bo.txt": "Thor"}, []),
        ({"a.eml": mail("Thor", day=13), "b.txt": "14/12/26, 18:03 - Bo: Zeus"}, [51]),
        ({"a.eml": mail("Thor", day=13), "b.txt": "13/12/26, 11:03 - Bo: Zeus"}, []),
        ({"chat.txt": "13/12/26, 18:03 - Bo: Thor\n14/12/26, 9:00 - Bo: Zeus"}, [51]),
    ],
)
def test_the_latest_stands_only_where_the_order_is_known(tmp_path, files, totals):
    bo = check_entries(TWO, send(tmp_path, files), FINDER).entrant("Bo")
    assert [it.total for it in bo.legal_lists] == totals
    assert bo.standings[0].status == ("legal" if totals else "duplicate")


def test_a_copy_of_the_latest_list_does_not_hide_that_it_replaces_another(tmp_path):
    files = {"Bo.txt": "Zeus", "a.eml": mail("Thor"), "b.eml": mail("Zeus", day=13)}
    check = check_entries(TWO, send(tmp_path, files), FINDER)
    reply = reply_text(check, check.entrant("Bo"))
    assert "b.eml: this list is the latest" in reply
    assert str(tmp_path) not in reply


CY = "Cy <cy@example.org>"
STAMP = "13/12/26, 18:03 -"
LEAKS = {
    "file": {"Bo.txt": "Player: Bo\nThor", "Cy.txt": "Player: Bo\nHellstar"},
    "folder": {"Cy/list.txt": "Player: Bo\nHellstar"},
    "sender": {"a.eml": mail("Player: Bo\nHellstar", CY)},
    "sender and file": {"Cy.eml": mail("Hellstar")},
    "attachment": {"a.eml": mail("", files={"Cy.txt": "Hellstar"})},
    "chat": {"a.txt": f"{STAMP} Cy: Player: Bo\nHellstar"},
    "talk": {"a.txt": f"{STAMP} Bo: Thor\n{STAMP} Sam: I hear that Cy has a Hellstar."},
    "sheet": {"Bo.xlsx": workbook(Bo=[["Thor"]], Cy=[["Hellstar"]])},
    "heading": {"Bo.txt": "Thor\n\nCy:\nHellstar"},
    "title": {"Bo.txt": "Thor\n\nCy's list\nHellstar"},
    "signature": {"Bo.txt": "Hellstar\nThanks,\nCy"},
    "form": {"a.csv": 'Timestamp,Your name,Your list\n1/2/26,Cy,"Player: Bo\nHellstar"'},
    "no name": {"a.csv": "Timestamp,Name,Your list\n1/2/26,Bo,Thor\n1/2/26,,Hellstar"},
    "top": {"a.csv": "Cy may bring a Hellstar\nPlayer,Unit\nBo,Thor\nCy,Zeus"},
    "unit file": {"Bo.txt": "Cy/a.toml", "Cy/a.toml": HERON.replace("Heron", "Hellstar B")},
    "namesakes": {"a.eml": mail("Thor"), "b.eml": mail("Hellstar", "Bo Ek <e@example.org>", 13)},
}


@pytest.mark.parametrize("name", LEAKS)
def test_a_list_that_may_be_anothers_is_told_only_to_the_organiser(tmp_path, name):
    check = check_entries(TWO, send(tmp_path, LEAKS[name]), FINDER)
    assert check.problems
    for entrant in check.entrants:
        assert "Hellstar" not in reply_text(check, entrant)
        assert "Hellstar" not in str([it.as_json() for it in entrant.legal_lists])


def test_an_event_without_named_players_keeps_secrets_too(tmp_path):
    check = check_entries(Event(cap=150), CASES / "leak", FINDER)
    assert (statuses(check), check.problems[0].code) == ({"Bo": ["legal"]}, "players-disagree")
    files = {"Ana Hellstar 75.txt": "Hellstar", "a.txt": "Player: Luis, Hellstar\nThor"}
    check = check_entries(Event(cap=150), send(tmp_path, files), FINDER)
    assert list(statuses(check)) == ["Ana", "Luis"]
    assert "Hellstar" not in status_page(check).html()


def test_names_that_agree_hold_nothing_back(tmp_path):
    event = Event(cap=150, players=("Ana", "Ana María", "Bo", "Cy Young"))
    files = {
        "Ana.txt": "Hi Bo,\nThor (pilot: Bo)",
        "maria.eml": mail("Zeus", "Ana María Gil <a@example.org>"),
        "Re my list.eml": mail("Raven"),
        "chat.txt": f"{STAMP} Cy: Nyx",
    }
    check = check_entries(event, send(tmp_path, files), FINDER)
    assert [it.legal_lists[0].total for it in check.entrants] == [60, 51, 25, 33]
    assert check.passed


@pytest.mark.parametrize(
    "files",
    [
        {"Bo.txt": "Thor\n\nAnd this is for Cy:\nHellstar"},
        {"Bo.txt": "Thor\n\nLa de Cy es esta:\nHellstar"},
        {"Bo.txt": "Hola, te mando la lista de Cy:\nHellstar"},
        {"Bo.txt": "Hi, here is Cy's list.\nHellstar"},
        {"all.txt": "Player: Bo\nThor\n\nHere is what Cy sent\nHellstar"},
        {"Bo.csv": "Bo,Cy\nThor,Hellstar"},
        {"a.eml": "From: Bo <bo@example.org>\nSubject: Lista de Cy\n\nHellstar"},
        {"all.txt": "Player: Bo\nThor\nPlayr: Cy\nHellstar"},
        {"all.txt": "Player: Bo\nThor\n\nHi! I will field my Hellstar\nPlayer: Cy\nHellstar"},
        {"chat.txt": f"25/12/26, 10:01 - Bo: Thor\n25/12/26, 10:02 - {'Cy ' * 50}: Hellstar"},
    ],
)
def test_units_that_are_given_to_another_player_reach_only_the_organiser(tmp_path, files):
    check = check_entries(TWO, send(tmp_path, files), FINDER)
    assert "Hellstar" not in reply_text(check, check.entrant("Bo"))
    assert check.problems


@pytest.mark.parametrize(
    "text",
    [
        "Hi Cy, here is my list:\nThor\nZeus",
        "Hi Cy here's my list for Saturday\nThor\nZeus",
        "Te mando mi lista de mechs, Cy.\nThor\nZeus\nGracias, Cy",
        "Thor (pilot: Cy)\nZeus\nI hope to play against Cy",
    ],
)
def test_a_player_may_greet_or_mention_another(tmp_path, text):
    check = check_entries(TWO, send(tmp_path, {"Bo.txt": text}), FINDER)
    assert [it.total for it in check.entrant("Bo").legal_lists] == [111]
