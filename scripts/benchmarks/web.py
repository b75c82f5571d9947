"""The static site in Chromium, over loopback: its size, its start and its taps.

Each time is set against a native `validate`. The processor's time is given too, since a busy
machine stretches the clock's.
"""

import gzip
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, sync_playwright
from static_site.__main__ import build

from benchmarks.timing import ROOT, Result, mechconvert, seconds, usage_of
from tests.web.browser.hosts import CHROMIUM, QUIET, SUB_PATH, hosting
from tests.web.browser.player import PHONE, Player

VALIDATE = ("validate", ROOT / "examples" / "lists" / "lance.txt", "--cap", 200)
STARTS, TAPS = 3, 20
# By the page's own clock, from the tap until the browser has painted the answer.
_TAP = """async (control) => {
  const start = performance.now();
  control.click();
  await new Promise((done) => document.addEventListener("screen", done, { once: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return [start / 1000, performance.now() / 1000];
}"""
_PAINT = "first-contentful-paint"
_WHEN = "(name) => performance.getEntriesByName(name)[0].startTime / 1000"


def measure(folder: Path) -> Iterator[Result]:
    if not (program := CHROMIUM):
        sys.exit("This needs Chromium, which scripts/setup-browsers installs.")
    build(folder / SUB_PATH)
    yield from measure_built(folder, program)


def measure_built(folder: Path, program: str) -> Iterator[Result]:
    files = [path.read_bytes() for path in (folder / SUB_PATH).rglob("*") if path.is_file()]
    size = sum(len(gzip.compress(data, 6)) for data in files) / 1e6
    yield Result("The static site, compressed", size, 12, f"{len(files)} files", unit=" MB")

    (native,), native_work = seconds(mechconvert(*VALIDATE)), usage_of(*VALIDATE).seconds

    def result(what: str, times: list[tuple[float, float]], target: float) -> Result:
        clock, work = map(median, zip(*times, strict=True))
        detail = f"{clock:.3g} s against {native:.3g} s, the slowest {max(times)[0]:.3g} s"
        detail += f"; processor {work:.3g} s against {native_work:.3g} s"
        return Result(f"{what}, against a native `validate`", clock / native, target, detail)

    with sync_playwright() as playwright, hosting(folder) as site:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        starts = []
        for _ in range(STARTS):
            for earlier in browser.contexts:
                earlier.close()
            phone = _Phone(browser, site)
            starts.append(phone.first_visit())
        drawn, loaded = (phone.page.evaluate(_WHEN, it) for it in (_PAINT, "python"))
        detail = f"{drawn:.3g} s against {loaded:.3g} s"
        yield Result("The first screen drawn, against Python loaded", drawn / loaded, 1, detail)
        yield result("A first visit, until its first tap is answered", starts, 15)

        phone.page.wait_for_selector("[data-warm]", state="attached", timeout=0)
        jobs = {"A change to a list": _list, "A tap in a battle": _battle}
        for what, job in {**jobs, "A tap in a Paper 'Mech game": _solo}.items():
            next_control = job(phone)
            yield result(what, [phone.timed(next_control(tap)) for tap in range(TAPS)], 1)


class _Phone(Player):
    """A player with nothing stored or cached. Its times are the clock's and the processor's."""

    def __init__(self, browser: Browser, site: str) -> None:
        context = browser.new_context(viewport=PHONE, has_touch=True, locale="en-GB")
        super().__init__(context, site, "static")
        self._processes = browser.new_browser_cdp_session()

    def _work(self) -> float:
        processes = self._processes.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(it["cpuTime"] for it in processes if it["type"] == "renderer")

    def first_visit(self) -> tuple[float, float]:
        """The first screen is tapped as soon as it is there, and Python answers when it can."""
        self.page.goto(self.site)
        before = self._work()
        _, end = self.control("A first game").evaluate(_TAP)
        assert "Print the game" in self.settle().text
        return end, self._work() - before

    def timed(self, control: Locator) -> tuple[float, float]:
        control.wait_for()
        before = self._work()
        start, end = control.evaluate(_TAP)
        work = self._work() - before
        self.settle()
        return end - start, work


def _list(phone: _Phone) -> Callable[[int], Locator]:
    """A list grows by one unit after another."""
    phone.open("/lists").tap("New list").type("Agreed points", 1000).tap("Add units")
    return phone.page.locator(".army-offers button:enabled").nth


def _battle(phone: _Phone) -> Callable[[int], Locator]:
    """Two mechs fire at each other."""
    phone.open("/play").tap("A first game").tap("Rules", "main").type("Dice seed", 3)
    phone.tap("Start the battle")
    turn = ("Stay", "Attack", "50–", "Fire!", "Roll the rest", "Done", "End the turn")
    return lambda tap: phone.control(turn[tap % len(turn)], "main")


def _solo(phone: _Phone) -> Callable[[int], Locator]:
    """The first choice that is offered, each time."""
    phone.open("/solo").tap("Play the same dice").type("Game number", 15).tap("Start")
    answers, picks = map(phone.page.locator, (".solo-dock [name=answer]", "[name=pick]"))
    return lambda _: (answers if answers.count() else picks).first
