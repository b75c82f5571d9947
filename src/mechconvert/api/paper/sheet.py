"""A load-out's play sheet."""

from attrs import field, frozen

from mechconvert.api.game_sheet import GameSheet
from mechconvert.api.paper.loadouts import LoadoutRequest, describes_loadout, loadout_of
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.core.writing import safe_stem
from mechconvert.paper.check import check_loadout
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.paper import play_sheet


@frozen(kw_only=True)
class PaperSheetRequest(LoadoutRequest):
    """Which pages to add. With `blank` and no load-out, the blank sheet stands alone."""

    options: PrintOptions = field(factory=PrintOptions)
    rules: bool = False
    cards: bool = False
    blank: bool = False


def make_paper_sheet(request: PaperSheetRequest, files: Files = NO_FILES) -> GameSheet:
    """The play sheet of a legal load-out."""
    only_blank = request.blank and not describes_loadout(request)
    loadout = None if only_blank else loadout_of(request, files)
    document = play_sheet(
        loadout,
        request.options,
        rules=request.rules,
        cards=request.cards,
        blank=request.blank,
        catalog=request.catalog,
    )
    name = safe_stem((loadout.name if loadout else None) or "paper-mech")
    problems = check_loadout(loadout, request.catalog).problems if loadout else ()
    return GameSheet(document, f"{name}.pdf", problems)
