"""The folder of an event's packs: a PDF for each player."""

from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from mechconvert.army import EventCheck
from mechconvert.army.events.written_files import written_folder
from mechconvert.core.edition import DEFAULT_EDITION
from mechconvert.core.problems import Problem
from mechconvert.core.workers import cores
from mechconvert.core.writing import FileNames
from mechconvert.sheets.document import Document

# Each worker holds its own WeasyPrint and fonts.
_MOST_WORKERS = 4


def pack_paths(check: EventCheck, folder: Path) -> dict[str, Path]:
    """Each player's file. It is the same whoever else is printed."""
    names = FileNames(folder)
    return {entrant.name: names.take(entrant.name, ".pdf") for entrant in check.entrants}


def save_packs(
    check: EventCheck,
    documents: Mapping[str, Document],
    folder: Path,
    progress: Callable[[int, int], None] | None = None,
) -> list[Problem]:
    """Write packs by their file names, and move away each earlier one that is out of date.

    The notes say what was moved, and which of the organiser's files were kept.
    """
    paths = pack_paths(check, folder)
    # A checksum does not cover the edition, though the pack changes with it.
    edition = "" if check.event.edition is DEFAULT_EDITION else f" {check.event.edition}"
    stamps = {
        paths[entrant.name].name: " ".join(it.checksum for it in entrant.legal_lists) + edition
        for entrant in check.entrants
        if entrant.legal_lists
    }
    with written_folder(folder) as written:
        written.set_aside_stale(".pdf", stamps)
        if documents:
            _lay_out(documents, lambda name, pdf: written.write(name, pdf, stamps[name]), progress)
    return written.notes


def _lay_out(
    documents: Mapping[str, Document],
    write: Callable[[str, bytes], None],
    progress: Callable[[int, int], None] | None,
) -> None:
    """Make documents into PDF files, on several cores where there are several of both."""
    from mechconvert.sheets.pdf import to_pdfs

    left = deque(documents)
    if progress:
        progress(0, len(documents))

    def save(pdf: bytes) -> None:
        write(left.popleft(), pdf)
        if progress:
            progress(len(documents) - len(left), len(documents))

    pages = (document.html(embed_fonts=False) for document in documents.values())
    to_pdfs(pages, save, min(cores(), len(left), _MOST_WORKERS))
