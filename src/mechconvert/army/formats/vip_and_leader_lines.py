"""Lines such as "VIP: Mobile HQ", which may add a model or only mark one that is listed."""

from attrs import evolve

from mechconvert.army.formats.drafts import Draft
from mechconvert.army.lists import Entry
from mechconvert.core.names import fold
from mechconvert.core.problems import Severity, problem
from mechconvert.core.text import excerpt


def apply_label(draft: Draft, labelled: Entry, label: str) -> None:
    """Deal with an entry whose line starts with a label: "vip", "leader" or "squad"."""
    alike = [
        at
        for at, each in enumerate(draft.entries)
        if each is not labelled and fold(each.name) == fold(labelled.name)
    ]
    if label == "vip":
        if alike:
            _mark_vip(draft, alike[0])
            draft.entries.remove(labelled)
        return
    above = [draft.entries[at] for at in alike if at < draft.entries.index(labelled)]
    # "Leader: Spider" below "3x Spider" is a fourth Spider to some, and one of the three to others.
    if any(label == "leader" or each.squad is None for each in above):
        name = excerpt(labelled.name)
        draft.problems.append(
            problem("army.counted-again", labelled.place, Severity.WARNING, name=name)
        )


def _mark_vip(draft: Draft, at: int) -> None:
    entry = draft.entries[at]
    others = [evolve(entry, count=entry.count - 1, prices=())] if entry.count > 1 else []
    prices = () if others else entry.prices
    draft.entries[at : at + 1] = [evolve(entry, count=1, vip=True, prices=prices), *others]
