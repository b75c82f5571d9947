"""How a request names its input."""

from collections.abc import Iterable

from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.reading.inputs import NO_FILES, Upload, Uploads

# An upload; or text, which is a unit's name or a path among the finder's files.
Source = Upload | str


def name_of(source: Source) -> str:
    """What to look for among the files of `finder_for`."""
    return source.name if isinstance(source, Upload) else source


def finder_for(finder: UnitFinder | None, sources: Iterable[Source | None]) -> UnitFinder:
    """A finder that also sees a request's uploads. Without one, no name reaches the disk."""
    finder = finder or UnitFinder(files=NO_FILES)
    uploads = [each for each in sources if isinstance(each, Upload)]
    return finder.with_files(Uploads(uploads, finder.files)) if uploads else finder
