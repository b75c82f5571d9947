import shutil

import pytest

from mechconvert.core.data import TEMPLATES
from mechconvert.sheets.overlays import template_warnings


@pytest.fixture
def printed(run, tmp_path):
    def with_own(files):
        for name, text in files.items():
            (tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "own" / name).write_text(text, "utf-8")
        (tmp_path / "a.txt").write_text("Spider")
        return run("sheet", "a.txt", "--templates", "own", "-o", "a.html")

    return with_own


def test_a_players_style_comes_after_ours(printed, tmp_path):
    own = {"pack/style.css": '\ufeff{% include "mine.css" %}', "mine.css": ".seal { color: pink }"}
    result = printed(own | {".DS_Store": ""})
    html = (tmp_path / "a.html").read_text("utf-8")
    assert (result.exit_code, "own" in result.stderr, "\ufeff" in html) == (0, False, False)
    assert html.index(".above-foot {") < html.index("color: pink")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("paper/mech.html.j2", "retired"),
        ("record/styles.css", "record/style.css"),
        ("record/style.css.txt", "changes nothing"),
        ("fonts/icons.ttf", "changes nothing"),
        ("record/sheets.html.j2", "record/all.css"),
    ],
)
def test_a_file_that_does_not_do_its_job_is_named(printed, name, said):
    result = printed({name: "x"})
    assert result.exit_code == 0
    assert (name in result.stderr, said in " ".join(result.stderr.split())) == (True, True)


def test_a_template_that_does_not_fit_its_view_model_is_refused_at_its_line(printed):
    old = (TEMPLATES / "pack/reference.html.j2").read_text("utf-8").splitlines()
    at = next(at for at, line in enumerate(old) if "drawn(face.pips" in line)
    old[at] = "{% for x, y in face.pips %}{% endfor %}"
    result = printed({"pack/reference.html.j2": "\n".join(old)})
    assert (result.exit_code, f"reference.html.j2, line {at + 1}" in result.stderr) == (2, True)


def test_a_copy_of_our_templates_needs_no_warning(tmp_path):
    shutil.copytree(TEMPLATES, tmp_path / "own")
    assert template_warnings(tmp_path / "own") == []
