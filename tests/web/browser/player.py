"""Someone with a phone, who finds things by their words."""

import re
from pathlib import Path

from mechconvert.core.reading.inputs import Upload
from tests.printing import printed

AXE = Path(__file__).resolve().parents[3] / "scripts/node/node_modules/axe-core/axe.min.js"
PHONE = {"width": 390, "height": 844}
_IDLE = """async () => {
  const idle = "html:is([data-drawn], :has(.refusal)):not([data-busy])";
  const end = Date.now() + 120000;
  do {
    if (Date.now() > end) throw new Error("the app is still busy");
    await new Promise((done) => setTimeout(done, 20));
  } while (!document.querySelector(idle));
}"""
_TOO_SMALL = """() => [...document.querySelectorAll(
    "#screen :is(a, button, select, summary, textarea, input:not([type=hidden]))")]
  .filter((it) => it.checkVisibility() && !it.closest("p a"))
  .filter((it) => {
    const box = (it.closest("label") ?? it).getBoundingClientRect();
    return box.width < 43.5 || box.height < 43.5;
  })
  .map((it) => it.outerHTML.slice(0, 120))"""
_AXE = """async () => (await axe.run("#app", { iframes: false, preload: false,
    resultTypes: ["violations"] })).violations
  .filter((it) => ["serious", "critical"].includes(it.impact))
  .map((it) => `${it.id}: ${it.nodes[0].html.slice(0, 160)} ${it.nodes[0].failureSummary}`)"""


class Player:
    """One tab. Whatever the browser complains of is kept in `faults`."""

    def __init__(self, context, site, host):
        self.context, self.site, self.host = context, site, host
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda it: it.type == "error" and self.faults.append(it.text))
        self.page.on("request", self._watch)
        self.page.add_init_script("window.print = () => { window.printed = true }")

    def _watch(self, request):
        if not request.url.removeprefix("blob:").startswith((self.site.rsplit("/", 3)[0], "data:")):
            self.faults.append(f"asked another host: {request.url}")

    def settle(self):
        """Wait until the app has nothing more to do."""
        self.page.evaluate(_IDLE)
        assert not self.faults, "\n".join(self.faults)
        return self

    def open(self, address):
        response = self.page.goto(address if "://" in address else f"{self.site}#{address}")
        assert response is None or response.ok
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def back(self):
        self.page.go_back()
        return self.settle()

    def second_tab(self):
        other = Player(self.context, self.site, self.host)
        other.faults = self.faults
        return other.open(self.page.url)

    def control(self, words, within="#app"):
        """The first link, button, choice or fold with just these words; else with them in it."""
        kinds = "a, button:enabled, summary, .chips label, label.tick"
        found = self.page.locator(within).locator(kinds).locator("visible=true")
        exact = found.filter(has_text=re.compile(rf"^\W*{re.escape(words)}\W*$"))
        some = exact if exact.count() else found.filter(has_text=words)
        assert some.count(), f"nothing says {words!r} in: {self.text}"
        return some.first

    def tap(self, words, within="#app"):
        self.control(words, within).tap()
        return self.settle()

    def type(self, label, text):
        self.page.get_by_label(label).locator("visible=true").first.fill(str(text))
        return self.settle()

    def choose(self, label, value):
        self.page.get_by_label(label).locator("visible=true").first.select_option(value)
        return self.settle()

    def drop(self, field, *uploads):
        files = [{"name": it.name, "mimeType": "text/plain", "buffer": it.data} for it in uploads]
        self.page.locator(f"input[type=file][name={field}]").first.set_input_files(files)
        return self.settle()

    def download(self, words, within="#app"):
        with self.page.expect_download() as saving:
            self.tap(words, within)
        return Upload(saving.value.suggested_filename, saving.value.path().read_bytes())

    def print(self, words, within="#app"):
        """The pages that a tap prints, which must come out at their true size."""
        self.page.evaluate("window.printed = false")
        self.tap(words, within)
        assert self.page.evaluate("window.printed"), self.text
        self.page.emulate_media(media="print")
        assert self.page.evaluate("getComputedStyle(document.body).printColorAdjust") == "exact"
        self.page.emulate_media(media="null")
        return printed(self.page)

    @property
    def text(self):
        return " ".join(self.page.locator("main").inner_text().split())

    def check(self):
        """The screen fits 360 px, every target is 44 px, and axe finds no serious fault."""
        self.page.set_viewport_size({**PHONE, "width": 360})
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        assert self.page.evaluate(_TOO_SMALL) == []
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        assert self.page.evaluate(_AXE) == []
        self.page.set_viewport_size(PHONE)
        return self
