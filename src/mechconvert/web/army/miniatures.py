"""The miniatures that a player owns: one collection, for all their lists."""

from attrs import evolve

from mechconvert.core.messages import say
from mechconvert.web.own_lists import OwnList
from mechconvert.web.preferences import OWN
from mechconvert.web.store import Drawer
from mechconvert.web.visit import Visit

MINIATURES = Drawer("miniatures", OwnList)


def owned(visit: Visit, key: str = OWN) -> OwnList:
    """The collection, which may be empty."""
    if key != OWN or visit.store.has(MINIATURES, OWN):
        return visit.store.get(MINIATURES, key)
    return OwnList(title=say("web-army.miniatures.title", visit.lang))


def models_owned(visit: Visit) -> int:
    """How many there are. A collection that cannot be read says so on its own screen."""
    own = visit.store.all(MINIATURES).get(OWN)
    return sum(row.count for row in own.rows) if own else 0


def beside_miniatures(own: OwnList, visit: Visit) -> OwnList:
    """A list whose finder also knows the collection's own unit files."""
    collection = visit.store.all(MINIATURES).get(OWN, OwnList())
    return evolve(own, units=(*collection.units, *own.units))
