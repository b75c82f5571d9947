"""Units that are another's, or struck out, are never counted in silence."""

import pytest

from mechconvert.army import Event, check_entries, reply_text
from tests.army.events.test_events import send
from tests.army.formats.test_formats import workbook
from tests.army.helpers import FINDER, check, codes
from tests.army.office import mail

TWO = Event(cap=200, players=("Bo", "Cy"))
HEAD, BO, CY = ["Player", "Unit"], [["Bo", "Thor"], ["", "Zeus"]], [["Cy", "Raven"]]


def checked(tmp_path, files):
    result = check_entries(TWO, send(tmp_path, files), FINDER)
    for entrant in result.entrants:
        assert "Hellstar" not in reply_text(result, entrant)
        assert all(
            it.unit.name != "Hellstar" for each in entrant.legal_lists for it in each.members
        )
    return result, [it.total for each in result.entrants for it in each.legal_lists]


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
@pytest.mark.parametrize(
    "rows",
    [
        [HEAD, *BO, [], ["", "Hellstar"], ["", "Hellstar"], *CY],
        [HEAD, *CY, [], *BO, ["", ""], ["", "Hellstar"]],
        [HEAD, *BO, [], HEAD, ["", "Hellstar"], [], *CY],
    ],
)
def test_rows_with_no_player_below_a_blank_row_are_nobodys(tmp_path, name, rows):
    data = "\n".join(map(",".join, rows)) if name.endswith("csv") else workbook(Lists=rows)
    result, totals = checked(tmp_path, {name: data})
    assert totals == [60 + 51, 25]
    assert "Hellstar" in str(result.problems)
    assert "Hellstar" not in str([it.as_json() for it in result.entrant("Bo").legal_lists])


def test_a_blank_row_parts_nothing_in_one_players_sheet(tmp_path):
    assert checked(tmp_path, {"a.csv": "Player,Unit\nBo,Thor\n\n,Zeus"})[1] == [111]


@pytest.mark.parametrize(
    "text",
    [
        "Thor\n\n> Hellstar\n> Zeus",
        "Thor\n> Hellstar",
        "> Hellstar\n> Zeus\n\nThor",
        "> Hellstar\nThor\n> Zeus",
        "On Friday, Sam wrote:\n> Hellstar\n\nThor",
        "Hi Sam,\n\nThor\n\nOn Friday, Sam wrote:\n> Hellstar",
        "I'm bringing Thor.\n\n> Hellstar",
    ],
)
def test_one_unit_of_the_senders_own_leaves_a_quotation_out(tmp_path, text):
    assert checked(tmp_path, {"a.eml": mail(text)})[1] == [60]
    assert "quoted-mail" in codes(check(text))


def test_a_title_does_not_make_bullets_a_quotation():
    assert check("Iron Herons\n\n> Thor\n> Zeus").total == 111


STRUCK = ["--Zeus--", "-Zeus-", "~Zeus~", "~ Zeus ~", "xx Zeus xx", "XXZeusXX", "-- Zeus --"]
STRUCK += ["—Zeus—", "- --Zeus--", "2x --Zeus--", "--Zeus-- 51", "--2x Zeus (102)--", "x Zeus x"]


@pytest.mark.parametrize("line", STRUCK)
def test_a_name_that_is_fenced_in_is_struck_out(tmp_path, line):
    for text in (f"Thor\n{line}\nRaven", f"Thor\nRaven\n{line}", f"{line}\nThor\nRaven"):
        assert (check(text).total, "unit-in-aside" in codes(check(text))) == (85, True)
    result, totals = checked(tmp_path, {"Bo.csv": f"Unit\nThor\n{line}\nRaven"})
    assert totals == [85]
    assert "Zeus" in reply_text(result, result.entrant("Bo"))


@pytest.mark.parametrize(
    ("text", "total", "found"),
    [
        ("Thor, --Zeus--, Raven", 85, ["unit-in-aside"]),
        ("Thor\n[x] Zeus", 111, ["maybe-crossed-off"]),
        ("[x] Thor\n[x] Zeus", 111, []),
        ("- Thor\n-- Zeus", 111, []),
        ("-Thor - 60\n--Zeus", 111, []),
        ("-- Mechs --\nThor\nZeus", 111, []),
    ],
)
def test_bullets_and_ticks_are_told_from_strikes(text, total, found):
    assert (check(text).total, codes(check(text))) == (total, found)
