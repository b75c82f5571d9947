import pytest

from tests.army.helpers import EXAMPLES

LISTS = EXAMPLES / "lists"


def test_the_json_that_programs_rely_on(run):
    result = run("validate", LISTS / "too-dear.txt", "--cap", 200, "--json", "--lang", "es")
    (found,) = result.json["lists"]
    assert result.exit_code == 1
    assert (found["source"], found["legal"]) == (str(LISTS / "too-dear.txt"), False)
    assert (found["total"], found["cap"]) == (222, 200)
    (problem,) = found["problems"]
    assert (problem["code"], problem["severity"]) == ("over-cap", "error")
    assert "222 de 200" in problem["message"]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("thor.txt --cap 60", 0),
        ("thor.txt --cap 59", 1),
        ("thor.txt --cap 40 --scenario convoy --side defensor", 0),
        ("typo.txt --cap 60", 1),
        ("thor.txt none.txt --cap 60", 1),
        ("none.txt --cap 60", 2),
        (". --cap 60", 2),
        ("thor.txt", 2),
        ("thor.txt --cap -1", 2),
        ("thor.txt --cap 60 --scenario vip", 2),
        ("thor.txt --cap 60 --side attacker", 2),
        ("thor.txt --event event.toml", 0),
        ("thor.txt --event event.toml --cap 70", 2),
        ("thor.txt --event thor.txt", 2),
    ],
)
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_the_exit_status(run, tmp_path, arguments, status, form):
    for name, text in {"thor.txt": "Thor", "typo.txt": "Thorr", "event.toml": "cap = 60"}.items():
        (tmp_path / name).write_text(text)
    assert run("validate", *arguments.split(), *form).exit_code == status


def test_an_unreadable_file_keeps_its_place_in_the_json(run):
    lists = run("validate", "none.txt", LISTS / "escort.toml", "--json").json["lists"]
    assert [(each["legal"], each["cap"]) for each in lists] == [(False, None), (True, 150)]


def test_a_list_is_pasted_in(run):
    result = run("validate", "-", "--cap", 100, input="Thor\n2x Spider\n")
    assert "Legal: 94 of 100 points." in result.stdout


def test_a_players_own_catalog_is_custom(run, tmp_path):
    (tmp_path / "list.txt").write_text("Heron")
    (tmp_path / "own").mkdir()
    heron = (EXAMPLES / "event/entries/Marta/heron.toml").read_bytes()
    (tmp_path / "own" / "heron.toml").write_bytes(heron)
    (found,) = run("validate", "list.txt", "--cap", 30, "--catalog", "own", "--json").json["lists"]
    assert [each["code"] for each in found["problems"]] == ["custom-unit"]
