"""A player's own City Defence enemies, as the files that the command line reads."""

from attrs import evolve, frozen

from mechconvert.api.city.new import NewScenarioRequest, start_city_scenario
from mechconvert.api.city.scenarios import playable_scenario, shown_name
from mechconvert.core.messages import message
from mechconvert.core.reading.inputs import NO_FILES, Upload, text_file
from mechconvert.web.addresses import address
from mechconvert.web.forms import beside
from mechconvert.web.replies import Download, Go
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit


@frozen(kw_only=True)
class OwnEnemy:
    """A scenario file that was playable when it was opened."""

    title: str
    text: str

    @property
    def upload(self) -> Upload:
        """The file itself."""
        return text_file("enemy.toml", self.text)


OWN_ENEMIES = Drawer("enemy", OwnEnemy)


def source_of(visit: Visit, enemy: str) -> Upload | str:
    """The file of a player's enemy, by its id; or else the name of one of ours."""
    store = visit.store
    return store.get(OWN_ENEMIES, enemy).upload if store.has(OWN_ENEMIES, enemy) else enemy


def open_file(visit: Visit) -> Go:
    """Keep an enemy's file, and choose it. It takes the place of one of the same name."""
    with beside("file"):
        upload = visit.form.uploads("file")[0]
        scenario = playable_scenario(upload, NO_FILES)
    own = OwnEnemy(
        title=shown_name(scenario, scenario.name, visit.lang), text=upload.text().strip()
    )
    store, names = visit.store, (own.title, scenario.name)
    saved = store.all(OWN_ENEMIES)
    same = [key for key, other in saved.items() if other.text == own.text]
    namesakes = [key for key, other in saved.items() if other.title in names]
    if same or not namesakes:
        key = same[0] if same else store.add(OWN_ENEMIES, own)
        return evolve(chosen(visit, key), notice=message("web-games.city.opened", name=own.title))
    key = namesakes[0]
    earlier = store.delete(f"{OWN_ENEMIES.kind}/{key}")
    store.put(OWN_ENEMIES, key, own)
    notice = message("web-games.city.replaced", name=own.title)
    return evolve(chosen(visit, key), notice=notice, deleted=earlier)


def chosen(visit: Visit, key: str) -> Go:
    """The screen for printing a saved enemy."""
    visit.store.get(OWN_ENEMIES, key)
    return Go(address("/city", enemy=key, players=visit.form.text("players")), replace=True)


def download(visit: Visit) -> Download:
    """An enemy as a file to edit, with a comment on every table."""
    request = NewScenarioRequest(source=source_of(visit, visit.form.name("enemy")))
    copy = start_city_scenario(request)
    return Download(copy.file_name, copy.as_toml(visit.lang))
