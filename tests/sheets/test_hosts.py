"""Printing inside another program: a server with threads, a browser, a computer with no Pango."""

import io
import subprocess
import sys
import textwrap
import warnings
from pathlib import Path

import pytest
from PIL import Image, ImageFile

from mechconvert.core.limits import PICTURE_BYTES
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import Upload
from mechconvert.sheets.record import read_picture

EXAMPLES = Path(__file__).parents[2] / "examples"
# The system's loader finds no library, so WeasyPrint behaves as it does with no Pango.
NO_PANGO = """
import cffi
def dlopen(*_):
    raise OSError("cannot load library")
cffi.FFI.dlopen = dlopen
from mechconvert.cli.main import main
main(prog_name="mechconvert")
"""


def run(script, *arguments, folder=None):
    command = [sys.executable, "-c", textwrap.dedent(script), *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=200)


def png(size=(300, 200)):
    file = io.BytesIO()
    Image.effect_noise(size, 60).save(file, "PNG")
    return file.getvalue()


def test_four_threads_make_pdfs_at_once_and_change_nothing_in_the_process(tmp_path):
    (tmp_path / "mine.png").write_bytes(png())
    script = """
        import gc, sys, threading, warnings
        from concurrent.futures import ThreadPoolExecutor
        from PIL import ImageFile
        from mechconvert import Catalog
        from mechconvert.sheets.record import RecordSheet, read_picture, record_document

        def settings():
            return sys.stdout, gc.isenabled(), tuple(warnings.filters)

        def job(_):
            start.wait()
            return record_document([RecordSheet(unit, picture=read_picture("mine.png"))]).pdf()

        unit, start = Catalog().unit("Thor"), threading.Barrier(4)
        seen = {settings()}
        with ThreadPoolExecutor(4) as pool:
            jobs = [pool.submit(job, number) for number in range(4)]
            while not all(each.done() for each in jobs):
                seen.add(settings())
                threading.Event().wait(0.01)
        assert seen == {settings()}, seen
        assert not ImageFile.LOAD_TRUNCATED_IMAGES
        (pdf,) = {each.result() for each in jobs}
        print(pdf[:4].decode())
    """
    done = run(script, folder=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "%PDF\n", "")


def test_without_pango_a_pdf_says_what_to_install_and_stdout_stays_clean(tmp_path):
    done = run(NO_PANGO, "sheet", "Thor", "-o", "a.pdf", folder=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "apt-get install libpango" in done.stderr


def test_every_html_document_is_made_with_neither_pillow_nor_weasyprint(tmp_path):
    script = """
        import sys
        sys.modules.update(PIL=None, weasyprint=None, cffi=None)
        from mechconvert.cli.main import main
        for line in sys.argv[2:]:
            words = [word.replace("@", sys.argv[1]) for word in line.split()]
            try:
                main(words, prog_name="mechconvert")
            except SystemExit as end:
                assert end.code in (0, 1, None), line
    """
    lines = (
        "sheet Thor -o record.html",
        "sheet @/lists/lance.txt -o pack.html",
        "event print @/event/event.toml @/event/entries --player José -o packs.html",
        "paper sheet @/paper/sniper.toml -o paper.html",
        "city sheet golem -o city.html",
        "event check @/event/event.toml @/event/entries -o results",
    )
    done = run(script, str(EXAMPLES), *lines, folder=tmp_path)
    assert done.returncode == 0, done.stderr
    made = {path.stem for path in tmp_path.rglob("*.html")}
    assert made > {"record", "pack", "packs", "paper", "city"}


def test_an_uploaded_picture_is_the_same_as_its_file(tmp_path):
    (tmp_path / "mine.png").write_bytes(data := png())
    picture = read_picture(Upload("mine.png", data))
    assert (picture, picture.shape) == (read_picture(tmp_path / "mine.png"), 1.5)


@pytest.mark.parametrize(
    "spoil", [lambda data: data[: len(data) // 2], lambda data: data + bytes(PICTURE_BYTES)]
)
def test_half_a_picture_or_an_oversized_one_is_refused_by_its_name(spoil, monkeypatch):
    # Pillow's default, which other tests lose by importing WeasyPrint themselves.
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", False)
    with pytest.raises(InputError, match=r"mine\.png"):
        read_picture(Upload("mine.png", spoil(png())))


def test_a_huge_picture_is_refused_where_warnings_are_errors():
    file = io.BytesIO()
    Image.new("1", (10_000, 10_000)).save(file, "PNG")
    with warnings.catch_warnings(action="error"), pytest.raises(InputError, match="megapixels"):
        read_picture(Upload("huge.png", file.getvalue()))


@pytest.mark.parametrize("progressive", [False, True])
def test_without_pillow_only_a_small_whole_jpeg_is_taken(progressive, monkeypatch):
    def jpeg(size):
        file = io.BytesIO()
        Image.new("RGB", size).save(file, "JPEG", progressive=progressive)
        return file.getvalue()

    small, refused = jpeg((30, 20)), [jpeg((901, 20)), png(), b"\xff\xd8" + bytes(50) + b"\xff\xd9"]
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert read_picture(Upload("mine.jpg", small)).shape == 1.5
    for data in (*refused, small[:-20]):
        with pytest.raises(InputError, match="cannot be read as a picture"):
            read_picture(Upload("mine.jpg", data))
