import pytest

from mechconvert.web.app import App
from tests.web.client import Client


@pytest.fixture(scope="session")
def flask_app():
    made = App()
    made.testing = True  # A fault is raised, and not turned into a page.
    return made


@pytest.fixture
def app(flask_app):
    """A browser with nothing stored, on the first screen."""
    return Client(flask_app).open("/")
