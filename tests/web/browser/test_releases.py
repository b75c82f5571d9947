"""A first visit to the static site, and what its later releases do to it."""

import shutil

from tests.web.browser.hosts import SUB_PATH, hosting
from tests.web.browser.player import Player

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((done) => { registration.onupdatefound = done });
  await registration.update();
  await found;
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((done) => { worker.onstatechange = done });
  return (await caches.keys()).map((name) => name.split(" ").pop());
}"""


def publish(site, name, files=("index.html", "offline.js")):
    """The same site as another release."""
    (old,) = site.glob("app-*")
    for file in (site / it for it in files):
        file.write_text(file.read_text("utf-8").replace(old.name, name), "utf-8")
    old.rename(site / name)


def test_a_new_release_replaces_the_old_and_leaves_what_is_stored(chromium, site_folder, tmp_path):
    site = shutil.copytree(site_folder / SUB_PATH, tmp_path / SUB_PATH)
    with chromium.new_context(has_touch=True, locale="en-GB") as context:
        with hosting(tmp_path) as address:
            player = Player(context, address, "static").open("/lists")
            player.tap("New list").type("Agreed points", 123)
            player.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
            first = next(site.glob("app-*")).name

            publish(site, "app-second")
            assert player.page.evaluate(UPDATE) == [first, "app-second"]
            publish(site, "app-third")
            assert player.page.evaluate(UPDATE) == ["app-second", "app-third"]
            publish(site, "app-half-published", ["offline.js"])
            assert player.page.evaluate(UPDATE) == ["app-second", "app-third"]

        context.set_offline(True)
        player.reload()
        assert player.page.locator("script").get_attribute("src").startswith("app-third/")
        assert player.page.get_by_label("Agreed points").input_value() == "123"
