"""Which reader a file needs."""

from pathlib import PurePath

from mechconvert.classic import blk, mtf
from mechconvert.classic.design import Design, Title
from mechconvert.core.messages import message
from mechconvert.core.problems import InputError, Place, UnsupportedError, problem
from mechconvert.core.reading.toml import parse_toml

UNIT_ENDINGS = (".mtf", ".blk", ".ssw", ".saw")
# Files that players bring and that hold no unit we can read. Each is refused by name.
_OTHER_FORMATS = {
    ".mul": "force-list",
    ".zip": "inner-zip",
    **dict.fromkeys((".hmp", ".hmv", ".mep", ".dbm"), "old-designer"),
}
ENDINGS = (*UNIT_ENDINGS, ".toml", *_OTHER_FORMATS)


def ending_of(name: str) -> str:
    """A file's ending in lower case. Notepad adds a .txt of its own, which does not count."""
    stem, _, last = name.lower().rpartition(".")
    if last == "txt" and stem.endswith((*UNIT_ENDINGS, ".toml")):
        return PurePath(stem).suffix
    return f".{last}" if stem else ""


def check_format(source: str) -> None:
    """Refuse, before reading it, a file that is no classic unit by its ending."""
    ending = ending_of(source)
    if ending not in (*UNIT_ENDINGS, ".toml"):
        why = message(f"classic.format.{_OTHER_FORMATS.get(ending, 'unknown')}")
        raise UnsupportedError(problem("classic.wrong-format", Place(source), why=why))


def parse_designs(text: str, source: str) -> list[Design]:
    """The designs in a file's text. The ending of `source` says its format."""
    check_format(source)
    if not text.strip():
        raise InputError(problem("classic.empty", Place(source)))
    ending = ending_of(source)
    if ending == ".mtf":
        return [mtf.parse_mtf(text, source)]
    if ending == ".blk":
        return [blk.parse_blk(text, source)]
    if ending == ".ssw":
        from mechconvert.classic.ssw import parse_ssw

        return parse_ssw(text, source)
    if ending == ".saw":
        from mechconvert.classic.saw import parse_saw

        return parse_saw(text, source)
    from mechconvert.classic.statistics import parse_statistics

    return [parse_statistics(parse_toml(text, source))]


def titles_in(text: str, source: str) -> list[Title]:
    """The names in a file, even of units that cannot be converted."""
    quick = {".mtf": mtf.title_of, ".blk": blk.title_of}.get(ending_of(source))
    if quick:
        return [title] if (title := quick(text)) else []
    return [design.title for design in parse_designs(text, source)]
