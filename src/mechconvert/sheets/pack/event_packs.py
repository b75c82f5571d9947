"""The folder of an event's packs: a PDF for each player."""

from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from mechconvert.army import EventCheck
from mechconvert.army.events.written_files import bring_up_to_date
from mechconvert.core.problems import Problem
from mechconvert.core.workers import cores, share_out
from mechconvert.core.writing import FileNames, write_file
from mechconvert.sheets.document import Document

# Laying out six lists takes some 400 MB.
_MOST_WORKERS = 4


def pack_paths(check: EventCheck, folder: Path) -> dict[str, Path]:
    """Each player's file. It is the same whoever else is printed."""
    names = FileNames(folder)
    return {entrant.name: names.take(entrant.name, ".pdf") for entrant in check.entrants}


def set_aside_old_packs(check: EventCheck, folder: Path) -> list[Problem]:
    """Move away each earlier pack whose lists are no longer its player's legal ones."""
    paths = pack_paths(check, folder)
    stamps = {
        paths[entrant.name]: " ".join(each.checksum for each in entrant.legal_lists)
        for entrant in check.entrants
        if entrant.legal_lists
    }
    return bring_up_to_date(folder, ".pdf", stamps)


def save_pdfs(
    documents: Mapping[Path, Document], progress: Callable[[int, int], None] | None
) -> None:
    """Write documents as PDF files, on several cores where there are several of both."""
    from mechconvert.sheets.pdf import to_pdf

    left = deque(documents)
    if progress:
        progress(0, len(documents))

    def save(pdf: bytes) -> None:
        write_file(left.popleft(), pdf)
        if progress:
            progress(len(documents) - len(left), len(documents))

    if (workers := min(cores(), len(left), _MOST_WORKERS)) > 1:
        pages = (document.html(embed_fonts=False) for document in documents.values())
        share_out(to_pdf, pages, workers, save)
    while left:
        save(documents[left[0]].pdf())
