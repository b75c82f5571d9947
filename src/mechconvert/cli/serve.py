"""`mechconvert serve`."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from mechconvert.api.blocks import Line
from mechconvert.cli.commands import command, option
from mechconvert.cli.finding import from_option, saved_settings, unit_finder
from mechconvert.cli.language import language
from mechconvert.cli.options import catalog_option, templates_option
from mechconvert.cli.showing import report, show_blocks
from mechconvert.cli.values import Whole
from mechconvert.core.edition import DEFAULT_EDITION
from mechconvert.core.messages import ENGLISH, message
from mechconvert.core.reading.inputs import DISK, Upload

# A browser keeps what is saved under the port, so it must be the same one every time.
_USUAL_PORT = 8642


@command("serve", "web.serve")
@option("--port", type=Whole(0, 65535), default=_USUAL_PORT, metavar="N", help="web.serve.port")
@option("--no-browser", is_flag=True, help="web.serve.no-browser")
@from_option
@catalog_option
@templates_option
def serve(
    port: int,
    no_browser: bool,
    megamek: str | None,
    catalog_folder: Path | None,
    templates: Path | None,
) -> None:
    from mechconvert.web.host import Host
    from mechconvert.web.paper_catalog import catalog_files
    from mechconvert.web.server import LOOPBACK, listening

    # English is also what a system with no language set says, so it gives way to the browser's.
    lang = None if language() == ENGLISH else language()
    finder = unit_finder(catalog_folder, megamek)
    edition = saved_settings().edition or DEFAULT_EDITION
    host = Host(
        installed=True,
        finder=finder,
        paper_files=catalog_files(_paper_files(catalog_folder) if catalog_folder else ()),
        templates=templates,
        lang=lang,
        edition=edition,
    )
    with listening(host, port) as server, suppress(KeyboardInterrupt):
        address = f"http://{LOOPBACK}:{server.port}/"
        show_blocks([Line(message("web.serving", address=address))])
        if not no_browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()


def _paper_files(folder: Path) -> list[Upload]:
    """The catalog's part for Paper 'Mech. Its faults are told now, and not on every screen."""
    from mechconvert.api.paper.catalog import PaperCatalogRequest, read_paper_catalog
    from mechconvert.paper.catalog import own_uploads

    request = PaperCatalogRequest(folder=str(folder), serves_all_games=True)
    report(read_paper_catalog(request, DISK).problems)
    return own_uploads(folder, DISK)
