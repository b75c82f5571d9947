import pytest


def names(run, *arguments):
    return [unit["name"] for unit in run("units", *arguments, "--json").json["units"]]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["hawk"], ["Black Hawk", "Crimson Hawk", "Crimson Hawk 4", "Hawk Moth II"]),
        (["--name", "HAWK", "--kind", "vehículo"], ["Hawk Moth II"]),
        (["--trait", "ecm", "--weight", "light"], ["Raven", "Scimitar MK II"]),
        (["--min-cost", 75, "--sort", "cost", "--reverse"], ["Poseidon", "Shrike BR", "Hellstar"]),
        (["--max-cost", 2], ["Regular"]),
    ],
)
def test_units_filters_and_sorts(run, arguments, expected):
    assert names(run, *arguments) == expected


def test_the_kinds_add_up_to_the_catalog(run):
    assert [len(names(run, "--kind", kind)) for kind in ("mech", "vehicle", "infantry")] == [
        55,
        26,
        13,
    ]


def test_weapons_by_name_and_keyword(run):
    cards = run("weapons", "gauss", "--keyword", "frágil", "--json").json["weapons"]
    assert [(card["id"], card["heat"]) for card in cards] == [("gauss-rifle", 1)]
    assert "Rifle Gauss" in run("weapons", "gauss", "--lang", "es").stdout


def test_show_gives_the_figures_and_the_rules(run):
    text = " ".join(run("show", "centurion", "gladiator").stdout.split())
    for words in ("medium mech, 50 t, cost 44", "run 32 4 5", "Shield boxes: 10", "Scatter: Roll"):
        assert words in text


def test_a_catalog_unit_can_be_saved_to_edit(run):
    assert run("show", "Raven", "-o", "a.toml").stdout == run("show", "a.toml").stdout


def test_reminders_follow_the_edition(run):
    for command in (("show", "Locust"), ("convert", "Locust"), ("weapons",)):
        assert "By the 2024 edition" in run(*command).stdout
        assert "By the 2026 edition" in run(*command, "--edition", "2026").stdout
