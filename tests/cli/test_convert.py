import shutil
import zipfile

import pytest

from mechconvert.core.limits import TEXT_FILE_BYTES
from tests.designs import EXAMPLES, blk, mtf

LINCE = EXAMPLES / "lince.mtf"


@pytest.fixture
def mixed(tmp_path):
    """A folder with two good files, a bad one, and things to pass over."""
    (tmp_path / "in").mkdir()
    shutil.copy(LINCE, tmp_path / "in")
    (tmp_path / "in" / "bad.mtf").write_text(mtf(mass=3))
    (tmp_path / "in" / "._lince.mtf").write_bytes(b"\0\5")
    (tmp_path / "in" / "readme.txt").write_text("hello")
    with zipfile.ZipFile(tmp_path / "in" / "more.zip", "w") as archive:
        archive.writestr("tanks/a.blk", blk(Name="../../CON"))


def test_json_has_the_promised_shape(run, tmp_path):
    (tmp_path / "a.mtf").write_text(mtf(left_torso=["Heavy PPC"] * 4))
    (unit,) = run("convert", "a.mtf", "--json", "--lang", "es").json["units"]
    assert (unit["name"], unit["source"], unit["kind"], unit["tons"]) == (
        "Probe P-1",
        "a.mtf",
        "mech",
        70,
    )
    assert (unit["cost_estimated"], unit["defence"]) == (True, {"walk": 2, "run": 4})
    assert unit["locations"]["center_torso"] == {"structure": 7, "armour": 6}
    assert (
        unit["weapons"][0].items()
        >= {"id": "particle-cannon", "location": "left_torso", "count": 1}.items()
    )
    assert unit["notes"][0].items() >= {"code": "approximated", "item": "Heavy PPC"}.items()


@pytest.mark.usefixtures("mixed")
def test_a_batch_carries_on_past_a_bad_file_and_counts(run, tmp_path):
    result = run("convert", "in", "-o", "out", "--json")
    assert result.exit_code == 1
    assert [unit["source"] for unit in result.json["units"]] == [
        "in/lince.mtf",
        "in/more.zip/tanks/a.blk",
    ]
    assert [error["source"] for error in result.json["errors"]] == ["in/bad.mtf"]
    assert "Converted: 2. Failed: 1." in result.stderr
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        "Lince LNC-3.toml",
        "_CON.toml",
    ]


@pytest.mark.usefixtures("mixed")
def test_a_source_inside_a_zip_can_be_typed_back_in(run):
    source = "in/more.zip/tanks/a.blk"
    assert [unit["source"] for unit in run("convert", source, "--json").json["units"]] == [source]
    assert run("convert", "in/more.zip/tanks/none.blk").exit_code == 2


def test_a_saved_unit_keeps_the_cost_given_and_is_not_replaced_unasked(run):
    assert run("convert", LINCE, "--cost", 48, "-o", "a.toml").exit_code == 0
    refused = run("convert", LINCE, "-o", "a.toml")
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    (unit,) = run("show", "a.toml", "--json").json["units"]
    assert (unit["cost"], unit["cost_estimated"]) == (48, False)
    assert run("convert", LINCE, "-o", "a.toml", "--force").exit_code == 0


def test_an_input_is_never_overwritten(run, tmp_path):
    shutil.copy(EXAMPLES / "lince.toml", tmp_path)
    assert run("convert", "lince.toml", "-o", "lince.toml", "--force").exit_code == 2
    assert (tmp_path / "lince.toml").read_bytes() == (EXAMPLES / "lince.toml").read_bytes()


def test_explain_shows_the_authors_figure_beside_ours(run, tmp_path):
    (tmp_path / "a.mtf").write_text(mtf("chassis:Thor\nclanname:Summoner\nmodel:Prime"))
    assert "move (cm) 13 14 §1.2 5 × 2.5 = 12.5" in " ".join(
        run("convert", "a.mtf", "--explain").output.split()
    )
    step = run("convert", "a.mtf", "--explain", "--json").json["units"][0]["steps"][0]
    assert (step["result"], step["author"], step["section"]) == (13, 14, "1.2")


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["nothing.mtf"], "no such file"),
        (["mackie"], "add --from"),
        (["in/readme.txt"], "is not a unit file"),
        (["in/lince.mtf", "-o", "a.pdf"], "mechconvert sheet"),
        (["in/lince.mtf", "-o", ""], "give -o a name"),
        (["in", "-o", "a.toml"], "Give -o a folder"),
        (["lynx", "--from", "in"], "no unit in the MegaMek folder is called «lynx»"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(run, arguments, says):
    result = run("convert", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


@pytest.mark.parametrize(("entries", "says"), [(1, "holds more than"), (2, "is larger than")])
def test_a_zip_past_a_limit_is_refused(run, tmp_path, monkeypatch, entries, says):
    monkeypatch.setattr("mechconvert.core.reading.archive.ZIP_ENTRIES", entries)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.mtf", mtf().ljust(TEXT_FILE_BYTES + 1))
        archive.writestr("b.txt", "")
    assert says in run("convert", "a.zip").stderr


def test_a_damaged_zip_is_refused(run, tmp_path):
    (tmp_path / "a.zip").write_bytes(b"PK\3\4 and no more")
    assert "cannot be unzipped" in run("convert", "a.zip").stderr


def test_the_megamek_folder_is_set_once(run, tmp_path, monkeypatch):
    monkeypatch.setenv("MECHCONVERT_SETTINGS", str(tmp_path / "home" / "settings.toml"))
    assert run("settings", "--from", EXAMPLES, "--json").json["megamek"] == str(EXAMPLES)
    assert run("show", "erizo", "--json").json["units"][0]["name"] == "Erizo Tank"
    assert run("settings", "--forget", "--json").json["megamek"] is None
    assert run("show", "erizo").exit_code == 2
