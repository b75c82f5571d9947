import json
import pickle
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mechconvert.core import game_numbers
from mechconvert.core.data import CATALOG
from mechconvert.core.names import slug
from mechconvert.core.problems import AmbiguousNameError, InputError, UnknownNameError
from mechconvert.core.reading.toml import read_toml
from mechconvert.sheets.fonts import icons
from mechconvert.units import Catalog, Die, Keyword, Pace, Rank, Trait, faces, moves, symbols
from mechconvert.units.rulebook import special_rule, weight_class
from mechconvert.units.weapon_file import parse_cards, standard_cards

OURS = Catalog()
# The slips that the catalog corrects.
MENDED = {
    "particle-cannon-er": [[1, 20, 2], [20, 50, 2], [50, 90, 2]],
    "tsemp": [[1, 20, 2], [20, 40, 2], [40, 60, 1]],
}


def published(shared, name):
    return json.loads((shared / "published" / f"{name}.json").read_text("utf-8"))


def test_the_cards_have_the_published_figures(shared):
    for card in published(shared, "weapons"):
        ours = OURS.weapons[card["id"]]
        assert [list(band) for band in ours.bands] == MENDED.get(card["id"], card["bands"])
        assert (ours.die, ours.heat, list(ours.keywords), ours.modifier) == (
            card["die"],
            card["heat"],
            card["keywords"],
            card.get("modifier", 0),
        )


def test_the_units_have_the_published_figures(shared):
    numbers = "tons cost move_cm move_heat jump_cm jump_heat jump_defence dissipation ams_dice"
    for sheet in published(shared, "units"):
        unit = OURS.unit(sheet["name"])
        assert (unit.name, unit.kind) == (sheet["name"], sheet["kind"])
        for key in f"{numbers} ams_heat masc_heat stealth_heat shield_boxes".split():
            assert getattr(unit, key) == sheet.get(key, 0), (unit.name, key)
        for key in ("defence", "masc_defence", "narrow_defence"):
            dice = getattr(unit, key)
            assert key not in sheet or [dice.walk, dice.run] == sheet[key]
        assert set(unit.traits) == {*sheet["traits"], *["ams"] * ("ams_dice" in sheet)}
        assert {at: [b.structure, b.armour] for at, b in unit.locations.items()} == sheet[
            "locations"
        ]
        for row, printed in zip(unit.weapons, sheet["weapons"], strict=True):
            assert (row.card.id, row.mounts) == (printed["id"], printed["mounts"])
            assert row.heat == printed.get("heat")
            assert [list(row.adds), list(row.lacks)] == [
                printed.get(k, []) for k in ("adds", "lacks")
            ]
            if unit.name != "Tokugawa Tank":
                assert [list(band) for band in row.bands or ()] == printed.get("bands", [])


def test_our_cards_pass_the_checks_that_a_players_do():
    assert parse_cards(read_toml(CATALOG / "weapons.toml")) == OURS.weapons


def test_one_of_our_cards_may_be_any_valid_toml(tmp_path, monkeypatch):
    (tmp_path / "weapons.toml").write_text(
        '["ray"]  # [new]\ndie = "laser"\nheat = 1\nbands = [\n[1, 9, 2],\n[9, 20, 1],\n]\n'
    )
    monkeypatch.setattr(game_numbers, "CATALOG", tmp_path)
    # Past both caches, so that no other test meets this card.
    monkeypatch.setattr(game_numbers, "_read", game_numbers._read.__wrapped__)
    assert standard_cards.__wrapped__()["ray"].bands == ((1, 9, 2), (9, 20, 1))


def test_each_unit_file_is_named_after_its_unit():
    names = {path.stem for path in (CATALOG / "units").iterdir()}
    assert names == {slug(unit.name) for unit in OURS.units}


def test_the_dice_are_the_rulebooks():
    totals = {die.value: sum(faces(die)) for die in Die if not symbols(die)}
    assert totals == {
        "artillery": 7,
        "missile": 10,
        "laser": 8,
        "particle": 15,
        "heat": 3,
        "melee": 15,
        "defence": 4,
        "cover": 6,
        "anti-missile": 4,
    }
    assert [len(symbols(die) or faces(die)) for die in Die] == [6] * 12


@pytest.mark.parametrize("rule", [*Keyword, *Trait])
def test_every_special_rule_has_an_entry_an_icon_and_words(rule):
    section = special_rule(rule).section
    assert section is None or re.fullmatch(r"\d+(\.\d+)*", section)
    assert rule in icons()
    assert rule.reminder.text("en") != rule.reminder.text("es")


def test_every_card_has_a_drawing_and_names_of_its_own():
    assert all(f"weapon-{card.icon}" in icons() for card in OURS.weapons.values())
    for lang in ("en", "es"):
        assert len({card.label.text(lang) for card in OURS.weapons.values()}) == len(OURS.weapons)


@pytest.mark.parametrize(
    ("tons", "name"),
    [
        (35, "light"),
        (36, "medium"),
        (55, "medium"),
        (75, "heavy"),
        (100, "assault"),
        (105, "super-heavy"),
    ],
)
def test_weight_classes(tons, name):
    assert weight_class(tons) == name


def test_pilots_earn_actions_at_1_3_and_8_battles():
    assert [Rank.after(battles).actions for battles in range(10)] == [0, 1, 1, 2, 2, 2, 2, 2, 3, 3]


def figures(name):
    return {pace: (it.cm, it.heat, it.defence) for pace, it in moves(OURS.unit(name)).items()}


def test_running_doubles_distance_and_heat_and_a_jump_adds_two_dice():
    assert figures("Thor") == {
        "still": (0, 0, 0),
        "walk": (14, 2, 2),
        "run": (28, 4, 4),
        "jump": (14, 3, 4),
    }


def test_masc_triples_a_run_and_adds_its_printed_dice():
    assert figures("Hellion")[Pace.MASC_RUN] == (51, 4, 8)


def test_a_flyer_keeps_two_dice_when_it_hovers():
    assert figures("Donar Assault Helicopter")[Pace.STILL] == (0, 0, 2)


def test_only_motorised_infantry_runs_and_its_one_defence_always_holds():
    assert figures("Regular") == {"still": (0, 0, 1), "walk": (5, 0, 1)}
    assert figures("Trackbike")[Pace.RUN] == (50, 0, 4)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("SPIDER", "Spider"),
        ("centurión", "Centurion"),
        ("mining mech", "MiningMech"),
        ("condor", "Condor Tank"),
        ("bateria laser", "Laser Battery"),
    ],
)
def test_names_as_people_type_them(typed, name):
    assert OURS.unit(typed).name == name


def test_a_name_that_fits_several_is_never_guessed():
    with pytest.raises(AmbiguousNameError, match="Elemental I, Elemental II or Elemental III"):
        OURS.unit("elemental")


def test_a_misspelt_name_gets_every_close_one():
    with pytest.raises(UnknownNameError, match="Centurion, Centurion Gladiator"):
        OURS.unit("Centurian")


def test_a_card_is_found_by_its_spanish_name():
    assert OURS.weapon("cañon de particulas").id == "particle-cannon"


@pytest.fixture
def folder(tmp_path):
    thor = (CATALOG / "units" / "thor.toml").read_text("utf-8")
    (tmp_path / "units").mkdir()
    (tmp_path / "units" / "mine.toml").write_text(thor.replace("cost = 60", "cost = 55"), "utf-8")
    (tmp_path / "odin.toml").write_text(
        thor.replace('"Thor"', '"Odin"').replace('"small-laser"', '"Rayo"'), "utf-8"
    )
    card = 'die = "laser"\nheat = 1\nbands = [[1, 30, 2]]\n'
    (tmp_path / "weapons.toml").write_text(f"[Rayo]\n{card}[medium-laser]\n{card}", "utf-8")
    return tmp_path


def test_a_players_folder_overlays_the_catalog(folder):
    catalog = Catalog(folder)
    assert (len(catalog.units), catalog.unit("thor").cost) == (len(OURS.units) + 1, 55)
    assert catalog.unit("odin").weapons[-1].card.label.text("es") == "Rayo"
    assert catalog.weapons["medium-laser"].label.text("es") == "Láser medio"


def test_a_unit_with_a_changed_figure_or_card_is_not_official(folder):
    catalog = Catalog(folder)
    official = [
        catalog.is_official(catalog.unit(it)) for it in ("Thor", "Odin", "Spider", "Cougar")
    ]
    assert official == [False, False, False, True]


def test_a_players_card_may_have_its_bands_on_several_lines(tmp_path):
    (tmp_path / "weapons.toml").write_text(
        '[ray]\ndie = "laser"\nheat = 1\nbands = [\n[1, 9, 2],\n[9, 20, 1],\n]\n'
    )
    assert Catalog(tmp_path).weapon("ray").bands == ((1, 9, 2), (9, 20, 1))


def test_threads_may_share_a_catalog_from_its_first_use(folder):
    catalog, interval = Catalog(folder), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            found = list(threads.map(catalog.unit, ["Thor", "Odin", "Spider", "Cougar"] * 4))
    finally:
        sys.setswitchinterval(interval)
    assert [unit.cost for unit in found[:2]] == [55, 60]
    assert found == [Catalog(folder).unit(unit.name) for unit in found[:4]] * 4


def test_a_catalog_in_use_can_be_sent_to_another_process():
    thor = OURS.unit("Thor")
    assert pickle.loads(pickle.dumps(OURS)).unit("Thor") == thor


def test_two_of_a_players_files_cannot_share_a_name(folder):
    (folder / "copy.toml").write_bytes((folder / "odin.toml").read_bytes())
    with pytest.raises(InputError, match=r"«Odin» is also in .*copy\.toml"):
        Catalog(folder).unit("Thor")


def test_a_fault_in_a_players_card_names_its_line(folder):
    (folder / "weapons.toml").write_text(
        '[ray]\ndie = "laser"\nheat = 1\nbands = [[1, 9, 1], [12, 20, 1]]'
    )
    with pytest.raises(InputError, match=r"weapons\.toml, line 4.*Start it at 9"):
        Catalog(folder).unit("Thor")


def test_every_name_is_known_before_any_unit_is_built(monkeypatch):
    expected = [name for unit in Catalog().units for name in (unit.name, *unit.other_names)]
    monkeypatch.delattr(Catalog, "parse_unit")
    assert Catalog().names == expected
