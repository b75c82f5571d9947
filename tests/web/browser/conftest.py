"""Every test that takes `player` runs on both hosts. The static one is under a sub-path, and its
server is stopped after the first visit, so that each job is also done offline."""

import fcntl
import os
from pathlib import Path

import pytest

from tests.web.browser.hosts import CHROMIUM, QUIET, SUB_PATH, hosting, serving
from tests.web.browser.player import AXE, PHONE, Player

TOUCH = {"viewport": PHONE, "has_touch": True, "locale": "en-GB", "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def chromium():
    if not CHROMIUM or not AXE.is_file():
        pytest.skip("needs Chromium and npm's tools, which scripts/test installs")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """A folder with the built site in it, made once for all the test processes.

    While only tests change, `BUILT_SITE` may name such a folder, which is then not built again.
    """
    if built := os.environ.get("BUILT_SITE"):
        return Path(built)
    if not AXE.is_file():
        pytest.skip("needs npm's tools, which scripts/test installs")
    from static_site.__main__ import build

    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "static-host"
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / SUB_PATH).exists():
            build(folder / SUB_PATH)
    return folder


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    settings = str(tmp_path_factory.getbasetemp() / "none.toml")
    others = {name: it for name, it in os.environ.items() if not name.startswith("MECHCONVERT")}
    with serving("--lang", "en", env={**others, "MECHCONVERT_SETTINGS": settings}) as address:
        yield address


@pytest.fixture(scope="session")
def offline_site(chromium, site_folder):
    context = chromium.new_context(**TOUCH)
    # Starting Python takes seconds, and test_releases.py makes a true first visit.
    with hosting(site_folder) as address, context.new_page() as page:
        page.goto(f"{address}licences.txt")
        page.evaluate("navigator.serviceWorker.register('offline.js').then(() => 0)")
        page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    context.set_offline(True)
    return context, address


@pytest.fixture(params=["installed", "static"])
def player(request, chromium):
    """A phone with nothing stored, on the first screen."""
    if request.param == "static":
        context, address = request.getfixturevalue("offline_site")
    else:
        context, address = chromium.new_context(**TOUCH), request.getfixturevalue("served")
    someone = Player(context, address, request.param)
    origin = "/".join(address.split("/")[:3])
    clearing = {"origin": origin, "storageTypes": "indexeddb,local_storage"}
    context.new_cdp_session(someone.page).send("Storage.clearDataForOrigin", clearing)
    yield someone.open("/")
    for page in context.pages:
        page.close()
    if request.param == "installed":
        context.close()
    assert someone.faults == []
