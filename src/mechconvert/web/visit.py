"""One request: who asks, in what language, and what their browser holds."""

from __future__ import annotations

import json
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from attrs import evolve, frozen
from flask import Request
from werkzeug.exceptions import BadRequest

from mechconvert.core.edition import Edition
from mechconvert.core.messages import ENGLISH, languages
from mechconvert.core.problems import InputError
from mechconvert.core.reading.inputs import NO_FILES, Upload, Uploads
from mechconvert.sheets.page import Paper, PrintOptions, Style
from mechconvert.web.forms import Form
from mechconvert.web.host import Host
from mechconvert.web.kept_files import KeptFiles, RecentFiles
from mechconvert.web.own_units import own_unit_files
from mechconvert.web.pausing import Pausing
from mechconvert.web.preferences import OWN, PREFERENCES, Preferences
from mechconvert.web.store import Store

if TYPE_CHECKING:
    from mechconvert.conversion.finder import UnitFinder

_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "PR", "SV", "VE")


@frozen(kw_only=True)
class Browser:
    """What a browser says of itself: its `site` is the address at which links begin."""

    texts: dict[str, str]
    files: list[str]
    locales: list[str]
    site: str


class Visit:
    """All that a view may know."""

    def __init__(self, request: Request, host: Host, recent: RecentFiles) -> None:
        self.host = host
        self.address = request.full_path.rstrip("?")
        self.form = Form(request)
        self._browser = _browser(request)
        self.store = Store(self._browser.texts)
        sent = (file.read() for file in request.files.getlist("_kept"))
        self.files = KeptFiles(recent, sent, self._browser.files)

    @cached_property
    def preferences(self) -> Preferences:
        """What the player has chosen. The settings screen says if that cannot be read."""
        try:
            return self.store.get(PREFERENCES, OWN)
        except InputError:
            return Preferences()

    def prefer(self, **choices: Any) -> None:
        """Remember some choices."""
        self.preferences = evolve(self.preferences, **choices)
        self.store.put(PREFERENCES, OWN, self.preferences)

    @property
    def lang(self) -> str:
        """The player's choice; else the first of the browser's languages that we speak."""
        spoken = (locale.partition("-")[0].lower() for locale in self._browser.locales)
        wanted = (self.preferences.lang, self.host.lang, *spoken)
        return next((lang for lang in wanted if lang and lang in languages()), ENGLISH)

    @property
    def paper(self) -> Paper:
        """The paper that the form or the player names; else the one sold where they live."""
        country = "".join(self._browser.locales[:1]).rpartition("-")[2].upper()
        usual = Paper.LETTER if country in _LETTER_COUNTRIES else Paper.A4
        return self.form.choice("paper", Paper) or self.preferences.paper or usual

    @property
    def edition(self) -> Edition:
        """The edition of MechGame that the player follows."""
        return self.preferences.edition or self.host.edition

    @property
    def print_options(self) -> PrintOptions:
        """How this player's pages are printed, in the style that the form names."""
        style = self.form.choice("style", Style) or Style.FULL
        templates = self.host.templates
        return PrintOptions(self.lang, self.paper, templates, edition=self.edition, style=style)

    @cached_property
    def finder(self) -> UnitFinder:
        """Finds the catalog's, MegaMek's and the workshop's units. No name reaches the disk."""
        zips = self.files.uploads(filter(self.files.has, self.preferences.zips))
        finder = _finder(self.host, tuple(zips)).with_progress(Pausing("web.indexing"))
        return finder.with_files(Uploads(own_unit_files(self.store)))

    def link(self, address: str) -> str:
        """A screen's whole address, to give to someone else."""
        return f"{self._browser.site}#{address}"


@lru_cache(maxsize=2)
def _finder(host: Host, zips: tuple[Upload, ...]) -> UnitFinder:
    """One for many requests, since indexing MegaMek's units takes a second."""
    from mechconvert.conversion.finder import UnitFinder

    usual = host.finder or UnitFinder(files=NO_FILES)
    if not zips:
        return usual
    return UnitFinder(usual.catalog, zips if zips[1:] else zips[0], files=NO_FILES)


def _browser(request: Request) -> Browser:
    if (file := request.files.get("_browser")) is None:
        return Browser(texts={}, files=[], locales=list(request.accept_languages.values()), site="")
    try:
        return Browser(**json.load(file.stream))
    except (ValueError, TypeError):
        raise BadRequest from None
