"""The miniatures that a player owns: one collection, for all their lists."""

from mechconvert.api.army.own_list import OwnList
from mechconvert.core.messages import say
from mechconvert.web.preferences import OWN
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit

MINIATURES = Drawer("miniatures", OwnList)


def owned(visit: Visit, key: str = OWN) -> OwnList:
    """The collection, which may be empty."""
    if key != OWN or visit.store.has(MINIATURES, OWN):
        return visit.store.get(MINIATURES, key)
    return OwnList(title=say("web-army.miniatures.title", visit.lang))


def collection(visit: Visit) -> OwnList:
    """The collection, for other screens. One that cannot be read says so on its own."""
    return visit.store.all(MINIATURES).get(OWN, OwnList())


def models_owned(visit: Visit) -> int:
    """How many there are."""
    return sum(row.count for row in collection(visit).rows)
