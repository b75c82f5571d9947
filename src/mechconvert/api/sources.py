"""How a request names its input."""

from collections.abc import Iterable, Sequence

from mechconvert.conversion.finder import UnitFinder, names_a_file
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.inputs import NO_FILES, Upload, Uploads

# An upload; or text, which is a unit's name or a path among the finder's files.
Source = Upload | str

_MOST_WORDS = 7


def name_of(source: Source) -> str:
    """What to look for among the files of `finder_for`."""
    return source.name if isinstance(source, Upload) else source


def finder_for(finder: UnitFinder | None, sources: Iterable[Source | None]) -> UnitFinder:
    """A finder that also sees a request's uploads. Without one, no name reaches the disk."""
    finder = finder or UnitFinder(files=NO_FILES)
    uploads = [each for each in sources if isinstance(each, Upload)]
    by_name: dict[str, Upload] = {}
    for upload in uploads:
        # One would be read in place of the other.
        if by_name.setdefault(NO_FILES.real_path(upload.name), upload).data != upload.data:
            raise InputError(problem("convert.same-upload", Place(upload.name)))
    return finder.with_files(Uploads(uploads, finder.files)) if uploads else finder


def whole_names(arguments: Sequence[str], finder: UnitFinder) -> list[str]:
    """The arguments, with the words of a name that was typed without quotes joined again."""

    def is_word(text: str) -> bool:
        files = finder.files
        return not (
            " " in text or names_a_file(text) or files.is_file(text) or files.is_folder(text)
        )

    def is_one_name(words: Sequence[str]) -> bool:
        return (
            all(map(is_word, words))
            and len(set(map(fold, words))) == len(words)
            and not all(map(finder.catalog.exactly, words))
            and finder.knows(" ".join(words))
        )

    names, left = [], list(arguments)
    while left:
        runs = (left[:count] for count in range(min(len(left), _MOST_WORDS), 1, -1))
        words = next(filter(is_one_name, runs), left[:1])
        names.append(" ".join(words))
        del left[: len(words)]
    return names


def some_sources(sources: Iterable[Source] | Source) -> tuple[Source, ...]:
    """A request's `sources`, of which there must be one at least. One may be given bare."""
    given = (sources,) if isinstance(sources, Upload | str) else tuple(sources)
    if not given:
        raise InputError(problem("convert.no-sources"))
    return given
