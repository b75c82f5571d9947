"""Where a player's army lists are stored."""

from mechconvert.api.army.own_list import OwnList
from mechconvert.web.store import Drawer

LISTS = Drawer("list", OwnList)
