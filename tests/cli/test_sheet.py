import re
import shutil

import pytest
from pypdf import PdfReader

from tests.designs import EXAMPLES


def text_of(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_classic_file_goes_straight_to_a_pdf(run, tmp_path, paper, size):
    result = run(
        "sheet",
        EXAMPLES / "lince.mtf",
        "--paper",
        paper,
        "--pilot",
        "Ana",
        "--cost",
        48,
        "-o",
        "a.PDF",
    )
    (page,) = PdfReader(tmp_path / "a.PDF").pages
    assert (result.exit_code, round(page.mediabox.width), round(page.mediabox.height)) == (0, *size)
    assert all(words in page.extract_text() for words in ("Lince LNC-3", "Ana", "48"))


def test_a_folder_gets_a_pdf_for_each_unit_and_a_bad_one_stops_nothing(run, tmp_path):
    result = run("sheet", "Spider", "Nobody", "Spider", "-o", "Spider")
    assert result.exit_code == 1
    assert sorted(path.name for path in (tmp_path / "Spider").iterdir()) == [
        "Spider (2).pdf",
        "Spider.pdf",
    ]
    assert run("sheet", "Spider", "-o", "again.html").exit_code == 0


def test_lists_and_loose_units_go_into_one_file(run, tmp_path):
    (tmp_path / "a.txt").write_text("Regular\n")
    (tmp_path / "b.txt").write_text("Mobile HQ\n")
    assert run("sheet", "a.txt", "b.txt", "Raven", "--cap", 50, "-o", "all.pdf").exit_code == 0
    assert all(name in text_of(tmp_path / "all.pdf") for name in ("Regular", "Mobile HQ", "Raven"))


def test_a_players_template_is_laid_over_ours(run, tmp_path):
    (tmp_path / "mine" / "record").mkdir(parents=True)
    (tmp_path / "mine" / "record" / "style.css").write_text(".mine { color: teal }")
    run("sheet", "Thor", "--templates", "mine", "-o", "a.html")
    assert ".mine { color: teal }" in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["Thor", "Spidr", "-o", "a.pdf"], "Did you mean Spider"),
        (["Thor", "-o", "my", "sheet.pdf"], 'in quotes: -o "sheet.pdf"'),
        (["Thor", "--rank", "general", "-o", "a.pdf"], "Choose from Cadet, Soldier"),
        (["Thor", "-o", "a.png"], "must end in .pdf or .html"),
        (["Thor", "--picture", "none.png", "-o", "a.pdf"], "no such file"),
        (["Thor", "--cap", 200, "-o", "a.pdf"], "--cap is for army lists"),
        (["Thor"] * 201 + ["-o", "a.pdf"], "Give -o a folder"),
    ],
)
def test_bad_input_writes_nothing(run, tmp_path, arguments, says):
    result = run("sheet", *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert says in result.stderr


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Mobile HQ", ["Mobile HQ"]),
        ("Thor Centurion Gladiator Centurion", ["Thor", "Centurion Gladiator", "Centurion"]),
        ("Spider Spider lince lnc-3", ["Spider", "Spider", "Lince LNC-3"]),
    ],
)
def test_names_typed_without_quotes(run, tmp_path, typed, names):
    assert run("sheet", *typed.split(), "--from", EXAMPLES, "-o", "a.html").exit_code == 0
    html = (tmp_path / "a.html").read_text("utf-8")
    assert re.findall(r'class="bookmark" title="([^"]*)', html) == names


def test_a_file_that_notepad_renamed(run, tmp_path):
    shutil.copy(EXAMPLES / "lince.toml", tmp_path / "a.toml.txt")
    assert "the editor added .txt" in run("sheet", "a.toml", "-o", "a.html").stderr
    assert run("sheet", "a.toml.txt", "-o", "a.html").exit_code == 0


def test_a_childs_own_name_for_a_mech(run, tmp_path):
    run(
        "sheet", "Thor", "--name", "Rayo Rosa", "--rank", "capitana", "--lang", "es", "-o", "a.html"
    )
    assert all(it in (tmp_path / "a.html").read_text("utf-8") for it in ("Rayo Rosa", "Capitán"))
