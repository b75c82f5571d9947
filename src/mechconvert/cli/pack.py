"""`mechconvert sheet LIST`: a force pack for each list in a file."""

from pathlib import Path
from typing import Any

from mechconvert.cli.refereeing import heading, referee_for
from mechconvert.cli.terminal import remark, report, text_of
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.problems import InputError
from mechconvert.core.reading.files import AnyPath
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import PrintOptions


def force_packs(
    path: AnyPath, finder: UnitFinder, options: PrintOptions, **terms: Any
) -> list[tuple[str, Document]]:
    """A name and a pack for each list in a file. `terms` are the values of `battle_options`.

    An illegal list is printed, and says so. One with a line that names no unit is refused, as
    its pack would lack a sheet.
    """
    from mechconvert.sheets.pack import force_pack  # A lone unit's sheet does not wait for it.

    referee = referee_for(finder, **terms)
    verdicts = referee.check_file(path)
    if unknown := [each for each in verdicts if not each.complete or not each.members]:
        errors = (each for verdict in unknown for each in verdict.errors)
        raise InputError(*(each for each in errors if each.code != "no-cap"))
    packs = []
    for verdict in verdicts:
        report(each for each in verdict.problems if each.code != "no-cap")
        remark(f"{heading(verdict)}: {text_of(verdict.summary)}")
        stated = verdict.army_list
        whose = (stated.player, stated.title, text_of(verdict.role) if verdict.scenario else "")
        name = " - ".join(filter(None, (Path(path).stem, *(whose if len(verdicts) > 1 else ()))))
        packs.append((name, force_pack([verdict], options, event=referee.event)))
    return packs
