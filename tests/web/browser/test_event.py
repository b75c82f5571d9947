"""An organiser's whole tournament, by taps."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from mechconvert.army import read_event
from mechconvert.core.reading.inputs import Upload

ENTRIES = Path(__file__).parents[3] / "examples/event/entries"


def test_a_tournament_from_its_rules_to_its_winner(player):
    player.tap("Tournament", "nav").check().type("Name", "Spring Cup").type("Points", 100)
    player.tap("Convoy Assault").tap("Create the tournament").tap("Lieutenant")
    player.type("Names, one on each line", "Ana\nJosé\nLuis\nMarta").tap("Add")
    player.choose("Unit", "Poseidon").tap("Ban it").tap("Approved units").check()
    event = read_event(player.tap("The tournament's files").download("Just the rules"))
    assert (event.cap, event.highest_rank, event.banned) == (100, "lieutenant", ("Poseidon",))

    player.tap("Next: announce it").type("When, where", "9 May, at the library").check()
    (page,) = player.print("Print the announcement")
    assert "Banned: Poseidon" in page.extract_text()
    assert ("Build and check" in page.extract_text()) == (player.host == "static")
    assert "Spring Cup" in player.tap("Try it").text
    player.back()

    files = [Upload(it.name, it.read_bytes()) for it in ENTRIES.rglob("*.*") if it.stem != "lists"]
    player.tap("Entries").check().drop("files", *files).tap("Paste a message")
    player.type("The message", "Convoy, attacker\nheron.toml\nCougar").type("Who sent it", "Marta")
    assert "2 of 4 ready" in player.tap("Add it").check().text
    player.tap("Marta", "#ready").check().type("At this price", 36).tap("Approve Heron")
    assert "Checksum" in player.download("Download").text()
    assert any("Heron" in each.extract_text() for each in player.print("Print the pack"))
    player.tap("Luis").tap("Change or remove").check().type("What it says", "Centurion")
    assert "35/100" in player.tap("Save and check again").text

    replies = player.tap("Entries").tap("Replies and reports").download("Download them all")
    assert b"data:font/ttf" in ZipFile(BytesIO(replies.data)).read("status.html")

    player.tap("Rounds").check().tap("Pair round 1")
    assert len(player.tap("Tables and result slips").print("Print")) == 2
    with player.context.expect_page() as opening:
        player.tap("Projector view")
    projector = opening.value
    projector.set_default_timeout(120_000)  # A new tab starts its own Python.
    projector.wait_for_selector("#scores")
    player.tap("Ana", "#tables").check()
    projector.wait_for_selector("#scores .event-won:has-text('Ana')")
    projector.close()
    player.reload().tap("Standings").check()
    assert player.page.locator(".event-leader th").inner_text().startswith("Ana")
    player.open(player.page.url.replace("standings", "projector")).check()
