"""Pages as a PDF, which `serve` alone can write. A large pack takes a minute, so it pauses."""

from collections.abc import Callable

from mechconvert.core.steps import Steps
from mechconvert.web.replies import Download, Print, Reply, remember_paper
from mechconvert.web.resuming import resumed
from mechconvert.web.visit import Visit


def wants_pdf(visit: Visit) -> bool:
    """Whether the button for a PDF was pressed."""
    return visit.host.installed and visit.form.ticked("pdf")


def as_pdf(view: Callable[[Visit], Reply], visit: Visit) -> Reply:
    """The PDF of what a view prints. The view is not run again after a pause."""
    reply = resumed(visit, "web.writing-pdf", _writing(view, visit))
    remember_paper(visit)
    return reply


def _writing(view: Callable[[Visit], Reply], visit: Visit) -> Steps[Reply]:
    from mechconvert.sheets.pdf import writing_pdf

    reply = view(visit)
    if not isinstance(reply, Print):
        return reply
    pdf = yield from writing_pdf(reply.document.html(embed_fonts=False))
    return Download(f"{reply.name}.pdf", pdf)
