"""What a user sets once: the MegaMek folder and the edition. The front end keeps the file."""

from collections.abc import Iterator

from attrs import evolve, field, frozen

from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.results import Result
from mechconvert.api.sources import finder_for
from mechconvert.classic.library import Library
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.edition import DEFAULT_EDITION
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.problems import InputError, Problem
from mechconvert.core.settings import Settings, stale_folder


@frozen(kw_only=True)
class SettingsRequest:
    """The settings kept in `file`; or `new` ones, which are refused unless they work."""

    file: str = ""
    settings: Settings = field(factory=Settings)
    new: bool = False


@frozen(kw_only=True)
class ReviewedSettings(Result):
    """Settings as they should be saved. `unit_count` is that of a newly chosen folder."""

    file: str
    settings: Settings
    unit_count: int | None = None
    warnings: tuple[Problem, ...] = ()

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        edition = self.settings.edition or DEFAULT_EDITION
        return {"file": self.file, "megamek": self.settings.megamek, "edition": edition.value}

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        yield Problems(self.warnings)
        if self.unit_count is not None:
            yield Line(message("convert.remembered", count=self.unit_count))

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        folder = self.settings.megamek
        yield Line(message("convert.folder-is" if folder else "convert.no-folder", folder=folder))
        yield Line(message("editions.set", edition=self.settings.edition or DEFAULT_EDITION))
        yield Line(message("convert.settings-file", path=self.file))


def review_settings(request: SettingsRequest, finder: UnitFinder | None = None) -> ReviewedSettings:
    """Whether the settings' MegaMek folder, among the finder's files, has any units."""
    file, settings, files = request.file, request.settings, finder_for(finder, ()).files
    if not (folder := settings.megamek):
        return ReviewedSettings(file=file, settings=settings)
    try:
        count = len(Library(folder, files=files))
    except InputError:
        if request.new:
            raise
        warning = stale_folder(folder, gone=not (files.is_file(folder) or files.is_folder(folder)))
        return ReviewedSettings(file=file, settings=settings, warnings=(warning,))
    if request.new:
        settings = evolve(settings, megamek=files.real_path(folder))
    return ReviewedSettings(file=file, settings=settings, unit_count=count if request.new else None)
