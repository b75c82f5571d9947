import errno
import os
from pathlib import Path

import pytest

from mechconvert import InputError, OutputError
from mechconvert.core.names import close_names, fold
from mechconvert.core.reading.decoding import decode
from mechconvert.core.reading.files import guarding_inputs, read_text
from mechconvert.core.text import one_line
from mechconvert.core.writing import FileNames, safe_stem, write_file

CLEAN = "Cañón “uno”\nde 5 €\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_text_is_the_same_however_it_was_saved(encoding, line_end):
    saved = CLEAN.replace(" ", "\u00a0").replace("\n", line_end).encode(encoding)
    assert decode(saved, "a") == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "mac-roman"])
def test_text_with_the_line_ends_of_an_old_mac(encoding):
    assert decode(CLEAN.replace("\n", "\r").encode(encoding), "a") == CLEAN


@pytest.mark.parametrize(
    "saved",
    [*map(CLEAN.encode, ["utf-16-le", "utf-16-be", "utf-32"]), CLEAN.encode("utf-16")[:-1]],
    ids=["unmarked-le", "unmarked-be", "utf-32", "cut-short"],
)
def test_what_only_a_guess_could_read_gets_advice_on_saving_it(saved):
    with pytest.raises(InputError, match=r"a\.txt: .*encoding.*save it as plain text \(UTF-8\)"):
        decode(saved, "a.txt")


def test_a_line_pasted_in_another_encoding_garbles_no_name():
    with pytest.raises(InputError, match="UTF-8"):
        decode("Jugador: José\n".encode() + "Batería láser\n".encode("cp1252"), "a.txt")


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match=r"a\.png: is not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 200)), "a.png")


def test_a_name_cannot_steer_a_terminal():
    assert one_line("A\x1b[2J\u202e\n B") == "A\ufffd[2J B"


def test_names_fold_and_close_ones_are_ranked():
    assert fold("  Gùn (GN-2O) ") == "gun gn 2o"
    assert close_names("spidr", ["Thor", "Spider SL-L", "Spider"]) == ["Spider", "Spider SL-L"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("LM1/A", "LM1-A"),
        ("../../etc", "etc"),
        ("nul", "_nul"),
        ("...", "_"),
        ("ñ" * 200, "ñ" * 75),
    ],
)
def test_a_name_becomes_a_safe_file_name(name, stem):
    assert safe_stem(name) == stem


def test_no_file_name_is_given_twice():
    names = FileNames("out")
    taken = [names.take(name, ".pdf").name for name in ("Thor", "THOR", "Thor (2)")]
    assert taken == ["Thor.pdf", "THOR (2).pdf", "Thor (2) (2).pdf"]


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(errno.ENOSPC, "full"), OutputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_full_disk_or_ctrl_c_leaves_the_old_file_and_no_other(
    tmp_path, monkeypatch, fault, raised
):
    (tmp_path / "a.pdf").write_text("old")

    def write_half(path, data):
        path.write_text("half")
        raise fault

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(raised):
        write_file(tmp_path / "a.pdf", b"new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.pdf": "old"}


def test_an_input_is_not_written_over_under_another_name(tmp_path):
    (tmp_path / "a").write_text("mine")
    os.link(tmp_path / "a", tmp_path / "b")
    with guarding_inputs():
        read_text(tmp_path / "a")
        with pytest.raises(OutputError, match="one of the files being read"):
            write_file(tmp_path / "b", "theirs")
