"""The settings and the saved things, and deleting them in a way that can be undone."""

from mechconvert.core.edition import Edition
from mechconvert.core.messages import languages, message, table
from mechconvert.sheets.page import Paper
from mechconvert.web.preferences import OWN, PREFERENCES
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.store import DELETED
from mechconvert.web.visit import Visit


def saved(visit: Visit) -> Screen:
    """The settings, then what is stored by kind, then what was deleted."""
    store = visit.store
    known = [kind for kind in table("web", visit.lang)["kind"] if kind != "other"]
    # A later release may have stored kinds that this one has never heard of.
    others = sorted({key.partition("/")[0] for key in store.texts} - {*known, DELETED})
    drawers = {kind: store.labels(kind) for kind in known if kind != PREFERENCES.kind}
    drawers["other"] = [label for kind in others for label in store.labels(kind)]
    gone = sorted(store.labels(DELETED), key=lambda label: label.key, reverse=True)
    return screen(
        "saved/saved",
        drawers={kind: labels for kind, labels in drawers.items() if labels},
        known=known,
        deleted=[label for label in gone if not store.is_earlier_version(label.key)],
        earlier=[label for label in gone if store.is_earlier_version(label.key)],
        faults=store.faults(PREFERENCES),
        settings_key=f"{PREFERENCES.kind}/{OWN}",
        editions=[(each, each.label) for each in Edition],
    )


def prefer(visit: Visit) -> Go:
    """Remember a language, a paper or an edition."""
    if visit.form.text("lang") in languages():
        visit.prefer(lang=visit.form.text("lang"))
    if paper := visit.form.choice("paper", Paper):
        visit.prefer(paper=paper)
    if edition := visit.form.choice("edition", Edition):
        visit.prefer(edition=edition)
    return Go()


def delete(visit: Visit) -> Go:
    """Delete what is stored under `key`, and go to the screen named by `then`."""
    deleted = visit.store.delete(visit.form.text("key"))
    then = visit.form.text("then") or None
    return Go(then, message("web.saved.deleted"), deleted, replace=True)


def restore(visit: Visit) -> Go:
    """Undo a deletion. Going back to an earlier `version` can be undone in its turn."""
    later = visit.store.restore(visit.form.text("key"))
    if visit.form.ticked("version"):
        return Go(notice=message("web.saved.went-back"), deleted=later)
    return Go(notice=message("web.saved.restored"))
