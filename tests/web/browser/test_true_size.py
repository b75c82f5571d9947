"""Every kind of document prints from Chromium and WebKit at 100%, on as many pages as its PDF."""

import base64
import shutil

import pytest

from mechconvert.sheets.fonts import FONTS
from mechconvert.sheets.html import font_url
from mechconvert.sheets.pdf import lay_out
from tests.army.helpers import EXAMPLES
from tests.printing import printed
from tests.web.browser import webkit

LISTS = {
    "convoy.txt": "Player: Ana\nConvoy attacker\nThor (Captain Ana)\n2x Regular",
    "wave.txt": "Metal Wave attacker\n" + "Regular\n" * 40,
}
# Letter is the shorter paper, and Spanish the longer language.
TIGHT = "--paper letter --lang es"
DOCUMENTS = [
    f"sheet convoy.txt --cap 100 --edition 2026 {TIGHT} -o out.html",
    "sheet wave.txt --cap 100 --parts roster -o out.html",
    "sheet Spider --style junior --parts sheets,rules -o out.html",
    f"paper sheet --torso 5 --rules --blank --cards {TIGHT} -o out.html",
    f"city sheet {TIGHT} -o out.html",
    "event announce event/event.toml -o out.html",
    "event check event/event.toml event/entries -o out",
    f"event pair event/event.toml --seed 1 {TIGHT} -o out.html",
    "event standings event/finished/event.toml -o out.html",
]


@pytest.fixture(scope="module")
def webkit_pages(tmp_path_factory):
    if not webkit.can_print():
        pytest.skip("needs WebKit's Python bindings, which scripts/setup-browsers installs")
    with webkit.printing(tmp_path_factory.mktemp("webkit")) as pages:
        yield pages


@pytest.mark.parametrize("command", DOCUMENTS)
def test_it_prints_at_true_size(command, chromium, webkit_pages, run, tmp_path):
    shutil.copytree(EXAMPLES / "event", tmp_path / "event")
    for name, text in LISTS.items():
        (tmp_path / name).write_text(text)
    result = run(*command.split())
    files = [*tmp_path.glob("out.html"), *tmp_path.glob("out/*.html")]
    assert files, result.stderr
    with chromium.new_page() as tab:
        for file in files:
            html = file.read_text("utf-8")
            tab.set_content(html)
            tab.evaluate("document.fonts.ready.then(() => 0)")
            pages = len(lay_out(_with_our_fonts(html)).pages)
            assert (len(printed(tab)), len(webkit_pages(file.as_uri()))) == (pages, pages)


def test_the_app_prints_from_webkit_at_true_size(webkit_pages, served):
    sheet, *others = webkit_pages(f"{served}#/first-game")
    assert ("Hawk" in sheet.extract_text(), len(others)) == (True, 5)


def test_a_box_that_is_too_wide_would_be_noticed(chromium):
    with chromium.new_page() as tab:
        tab.set_content('<style>@page { size: a4; margin: 0 }</style><p style="width: 216mm">x</p>')
        with pytest.raises(AssertionError, match="not at true size"):
            printed(tab)


def _with_our_fonts(html):
    for font in FONTS:
        embedded = base64.b64encode(font.path.read_bytes()).decode()
        html = html.replace(f"data:font/ttf;base64,{embedded}", font_url(font))
    return html
