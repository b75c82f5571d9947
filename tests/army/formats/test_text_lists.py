import pytest

from mechconvert.army import parse_lists
from mechconvert.core.problems import InputError
from mechconvert.units import Pilot, Rank
from tests.army.helpers import check, check_file, codes, referee, units


@pytest.mark.parametrize(
    "line",
    [
        *("3x Spider", "3 x spider", "3×SPIDER", "x3 Spider", "spider x3", "Spider (x3)"),
        *("Spider*3", "3 Spiders", "tres Spiders", "- 3x Spider", "• 3x Spider", "2) 3x Spider"),
        *("> * **3x Spider**", "3x Spider 51", "3x Spider - 51 pts", "3x Spider (17 each)"),
        *("3x Spider (17 c/u) = 51", "Spider x3 [51 puntos]", "3\tSpider\t51,00"),
        *("3x Spider.....51", "3x Spider  # fast", "3x\u00a0Spider", "3x “Spider”"),
    ],
)
def test_three_spiders_however_they_are_typed(line):
    verdict = check(line)
    assert (units(verdict), verdict.total, codes(verdict)) == ([("Spider", 3)], 51, [])


@pytest.mark.parametrize(
    ("line", "name", "price"),
    [
        ("Crimson Hawk 4", "Crimson Hawk 4", 37),
        ("Crimson Hawk 34", "Crimson Hawk", 34),
        ("Crimson Hawk 4 37", "Crimson Hawk 4", 37),
        ("ForestryMech ED-X4B", "ForestryMech ED-X4B", 7),
        ("JI-100 Recovery Vehicle - 15", "JI-100 Recovery Vehicle", 15),
        ("bateria laser", "Laser Battery", 10),
    ],
)
def test_a_number_in_a_name_is_no_price_or_count(line, name, price):
    verdict = check(line)
    assert (units(verdict), verdict.total, codes(verdict)) == ([(name, 1)], price, [])


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Centurian", "unknown-unit"),
        ("Tank", "ambiguous-unit"),
        ("Spider 3", "unclear-number"),
        ("2 - Spider", "unclear-count"),
        ("1.5x Spider", "unclear-count"),
        ("0x Spider", "bad-count"),
        ("1001x Regular", "bad-count"),
        ("Spider (the red one)", "unknown-mark"),
        ("Nonesuch Prime", "unknown-unit"),
        ("Zeus with the big gun", "unclear-line"),
        ("Scenario: picnic", "unknown-scenario"),
        ("missing.toml", "no-file"),
        ("Spider " * 80, "long-line"),
    ],
)
def test_a_doubtful_line_is_an_error_at_its_line_and_is_never_guessed(line, code):
    verdict = check(f"Thor\n{line}")
    assert [(each.code, each.place.line) for each in verdict.problems] == [(code, 2)]
    assert (verdict.legal, verdict.complete, verdict.total) == (False, False, 60)


def test_a_misspelling_gets_every_close_name():
    assert "Centurion, Centurion Gladiator" in check("Centurian").problems[0].text()


def test_a_small_number_in_brackets_is_a_price_with_a_word_on_counts():
    (warning,) = check("Spider (3)").problems
    assert warning.code == "wrong-price"
    assert "«3x Spider»" in warning.text()


@pytest.mark.parametrize(
    "line", ["Mobile HQ (VIP)", "mobile hq vip", "VIP: Mobile HQ", "Mobile HQ - VIP - 11 pts"]
)
def test_the_vip_mark(line):
    verdict = check(line, scenario="vip", side="defender")
    assert ([each.vip for each in verdict.members], codes(verdict)) == ([True], [])


@pytest.mark.parametrize("text", ["VIP: Mobile HQ\nMobile HQ", "Mobile HQ\nVIP: Mobile HQ"])
def test_a_vip_line_points_at_a_vehicle_that_is_listed(text):
    verdict = check(text, scenario="vip", side="defender")
    assert (verdict.total, verdict.legal) == (11, True)


@pytest.mark.parametrize(
    "line",
    [
        "Thor (Lieutenant Ana Ruiz)",
        "Thor (piloto: Ana Ruiz, teniente)",
        "Thor (Ana Ruiz, 5 battles)",
        "Thor [pilot Ana Ruiz; 2 actions] 60",
        "Thor - teniente Ana Ruiz - 60 ptos",
    ],
)
def test_the_pilot_marks(line):
    assert check(line).members[0].pilot == Pilot("Ana Ruiz", Rank.LIEUTENANT)


def test_one_of_a_line_leads_it_and_has_the_pilot():
    leader, rest = check("3x Spider (escuadra Roja, líder, capitán Gil)").members
    assert (leader.count, leader.leader, leader.pilot) == (1, True, Pilot("Gil", Rank.CAPTAIN))
    assert (rest.count, rest.leader, rest.pilot, rest.squad) == (2, False, Pilot(), "Roja")


def test_a_squads_heading_holds_until_a_blank_line():
    verdict = check("Squad A:\n- Spider (leader)\n- Spider\n\nThor\nEscuadra de 2 Raven")
    assert [each.squad for each in verdict.members] == ["A", "A", None, "1"]
    assert codes(verdict) == []


def test_unnamed_squads():
    verdict = check("2x Spider (squad)\nSpider (leader)\n2x Spider (squad)\n2x Raven (squad)")
    assert [each.squad for each in verdict.members] == ["1", "1", "2", "3"]


def test_several_units_on_a_line():
    assert check("Mechs: Thor (60), 2x Spider, 34 pts + Raven and Zeus").total == 60 + 34 + 25 + 51


def test_an_e_mail_is_read_and_each_line_passed_over_is_told():
    verdict = check("De: ana@example.org\nHola, Sam:\nThor\nUn saludo\n-----\nJesus\nClub Norte")
    assert (verdict.legal, verdict.total) == (True, 60)
    assert sorted(each.place.line for each in verdict.problems) == [1, 2, 4, 6, 7]


def test_a_unit_inside_a_greeting_is_a_warning():
    verdict = check("Hi, I will also bring two Spiders\nThor")
    assert (codes(verdict), verdict.total) == (["unit-in-aside"], 60)


def test_a_unit_below_the_farewell_still_counts():
    assert check("Thor\nThanks\nSpider").total == 77


def headers(text):
    return [(it.player, it.scenario, it.side, len(it.entries)) for it in parse_lists(text)]


def test_headers_start_the_next_list_and_the_player_carries_over():
    text = """Jugador: Ana
    Escenario 1: Asalto al Convoy
    Bando: atacante
    Thor
    Bando: defensor
    Thor
    Zeus
    ## VIP, defender (300 pts)
    Mobile HQ (VIP)
    Player: Luis | Scenario: metal wave | Side: attacker
    Spider
    Convoy attacker: Raven, Nyx"""
    assert headers(text) == [
        ("Ana", "convoy", "attacker", 1),
        ("Ana", "convoy", "defender", 2),
        ("Ana", "vip", "defender", 1),
        ("Luis", "metal-wave", "attacker", 1),
        ("Luis", "convoy", "attacker", 2),
    ]


@pytest.mark.parametrize(
    "top",
    [
        "Name: Herons\nPlayer: Ana",
        "Player: Ana\nName: Herons",
        "Ana's list\nList: Herons\nName: Ana",
    ],
)
def test_a_name_is_the_players_unless_there_is_one(top):
    (army_list,) = parse_lists(f"{top}\nScenario: convoy\nConvoy attacker\nThor")
    assert (army_list.player, army_list.title) == ("Ana", "Herons")


def test_a_side_without_a_scenario_is_for_the_scenario_above():
    text = "Scenario: vip\nPlayer: Ana\nAttacker:\nThor\nPlayer: Luis\nDefender:\nZeus"
    assert headers(text) == [("Ana", "vip", "attacker", 1), ("Luis", "vip", "defender", 1)]


@pytest.mark.parametrize(
    ("heading", "role"),
    [
        ("OLEADA METÁLICA (bando normal)", ("metal-wave", "defender")),
        ("Oleada Metálica: bando de la oleada", ("metal-wave", "attacker")),
        ("Bando: convoy", ("convoy", "defender")),
        ("*Asalto al Convoy - asaltante (200 puntos)*", ("convoy", "attacker")),
    ],
)
def test_the_rulebooks_own_names_for_the_sides(heading, role):
    assert headers(f"{heading}\n o Thor") == [("", *role, 1)]


def test_a_quoted_list_counts_only_where_it_is_all_that_was_sent():
    quoted = "On Monday, 3 March, Ana wrote:\n> Thor\n> Zeus"
    assert check(quoted).total == 111
    corrected = check(f"Thor\nRaven\n{quoted}")
    assert (corrected.total, codes(corrected)) == (85, ["quoted-mail"])


def test_an_address_in_a_signature_is_no_count():
    verdict = check("Thor\n--\n12 High Street\n28001 Madrid")
    assert (verdict.total, codes(verdict)) == (60, ["not-counted"] * 2)


def test_headers_may_stand_below_the_units():
    assert headers("Thor\nPlayer: Ana\nScenario: vip (attacker)") == [("Ana", "vip", "attacker", 1)]


def test_a_header_without_units_is_an_empty_list_and_not_lost():
    assert headers("Player: Ana\nPlayer: Luis\nThor") == [
        ("Ana", None, None, 0),
        ("Luis", None, None, 1),
    ]


def test_a_rule_parts_two_lists_and_says_so_but_not_a_list_from_its_total():
    first, second = parse_lists("Thor\n-----\nTotal: 60\n=====\nZeus")
    assert (first.total, [each.code for each in second.problems]) == (60, ["new-list"])


def test_titles():
    lists = parse_lists("Lista de Ana\nThor\nLista 2\nZeus\nLance 2\nRaven")
    assert [(it.title, len(it.entries)) for it in lists] == [("Lista de Ana", 1), ("Lista 2", 2)]


def test_points_are_the_cap_above_the_units_and_the_total_below():
    (army_list,) = parse_lists("Puntos: 1.500\nThor\nPuntos: 60")
    assert (army_list.cap, army_list.total) == (1500, 60)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_list_as_it_is_really_saved(tmp_path, encoding, end):
    text = end.join(["Jugador: José", "• 2x\u00a0Batería láser – 20", "“Thor” "])
    (verdict,) = check_file(tmp_path / "LISTA.TXT", text.encode(encoding))
    assert (verdict.army_list.player, verdict.total, codes(verdict)) == ("José", 80, [])


def test_a_newer_format_is_refused():
    assert check("# format = 1\nThor").legal
    with pytest.raises(InputError, match="newer mechconvert"):
        parse_lists("# format = 2\nThor")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Thor\n" * 1001, "too-many-models"),
        ("\n" * 50_001, "too-many-lines"),
        ("Thor\n---\n" * 5001, "too-many-lists"),
    ],
    ids=["entries", "lines", "lists"],
)
def test_the_limits(text, code):
    with pytest.raises(InputError) as caught:
        parse_lists(text)
    assert caught.value.problems[0].code == code


def test_prose_stops_getting_suggestions_but_units_still_count():
    prose = "".join(f"qq{number}\n" for number in range(205))
    verdict = referee().check(parse_lists(f"{prose}Thor")[0])
    assert (codes(verdict).count("too-many-unknown"), verdict.total) == (5, 60)
