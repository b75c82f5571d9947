from pathlib import Path

import pytest
from flask import has_request_context

from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.data import CATALOG
from mechconvert.core.reading.inputs import Disk
from mechconvert.web.app import App
from mechconvert.web.host import Host
from tests.web.client import Client


@pytest.fixture(scope="session")
def flask_app():
    """Its finder can reach the disk, as that of `serve` can."""
    made = App(Host(finder=UnitFinder()))
    made.testing = True  # A fault is raised, and not turned into a page.
    return made


@pytest.fixture
def app(flask_app, monkeypatch):
    """A browser with nothing stored, on the first screen. No request may look on the disk."""
    for name in ("is_file", "is_folder", "upload", "open", "walk", "real_path"):
        monkeypatch.setattr(Disk, name, _only_our_catalog(getattr(Disk, name)))
    return Client(flask_app).open("/")


def _only_our_catalog(method):
    def guarded(disk, path, *others):
        if has_request_context() and not Path(path).is_relative_to(CATALOG):
            pytest.fail(f"a request looked for {path} on the disk")
        return method(disk, path, *others)

    return guarded
