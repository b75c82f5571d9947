import gc
import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from mechconvert.cli.main import main

# Seeded, and free of deadlines: a test never depends on luck or on the machine's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

gc.set_threshold(50_000, 5, 5)  # As the program does: layout makes many objects, little garbage.

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_sessionfinish():
    gc.freeze()  # Collecting all that the run has cached would take longer than xdist waits.


@pytest.fixture(scope="session")
def shared():
    """The reference material beside the checkout."""
    if not (SHARED / "README.md").is_file():
        pytest.skip("the reference material (../shared) is not beside this checkout")
    return SHARED


@pytest.fixture(autouse=True)
def _no_user_settings(monkeypatch, tmp_path_factory):
    for name in ("CATALOG", "PAPER", "MEGAMEK"):
        monkeypatch.delenv(f"MECHCONVERT_{name}", raising=False)
    monkeypatch.setenv("MECHCONVERT_LANG", "en")
    monkeypatch.setenv("MECHCONVERT_SETTINGS", str(tmp_path_factory.getbasetemp() / "none.toml"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the program in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, input=None):
        arguments = [str(argument) for argument in arguments]
        result = CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)
        result.json = json.loads(result.stdout) if "--json" in arguments and result.stdout else None
        return result

    return invoke
