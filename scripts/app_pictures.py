"""Draws the manual's pictures of the app from real screens. Run it after scripts/test's set-up."""

import io
import sys
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.web.browser.hosts import CHROMIUM, QUIET, serving  # noqa: E402
from tests.web.browser.player import PHONE, Player  # noqa: E402


def screens(player: Player) -> list[str]:
    """Make a list and start a battle, and give the addresses to show."""
    player.open("/lists").tap("New list").type("Name of the list", "Lucía")
    player.type("Agreed points", 200).tap("Choose for me")
    army = player.page.url
    player.open("/battle/new?first=yes").type("Who plays the Black Hawk?", "Lucía")
    player.type("Who plays the Thor?", "Ana").tap("Rules", "main").type("Dice seed", 3)
    player.tap("Start the battle").tap("Walk").tap("Attack").tap("30–50").tap("Fire!")
    return ["/", "/units", army, player.page.url]


def save(player: Player, addresses: list[str], name: str) -> None:
    picture = Image.new(
        "RGB", ((PHONE["width"] + 18) * len(addresses), PHONE["height"] + 2), "#fff"
    )
    for at, address in enumerate(addresses):
        shot = Image.open(io.BytesIO(player.open(address).reload().page.screenshot()))
        picture.paste(ImageOps.expand(shot, 1, "#8d99a4"), (at * (PHONE["width"] + 18), 0))
    picture.save(ROOT / "docs" / "pictures" / name, optimize=True)


if __name__ == "__main__":
    with sync_playwright() as playwright, serving("--lang", "en") as site:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        phone = browser.new_context(viewport=PHONE, has_touch=True, reduced_motion="reduce")
        someone = Player(phone, site, "installed")
        shown = screens(someone)
        save(someone, shown, "app.png")
        save(someone.open("/").tap("Español"), shown, "app-es.png")
