"""After a battle, each surviving pilot is offered one more towards their rank."""

from attrs import evolve

from mechconvert.api.army.list_edit import after_battle
from mechconvert.core.messages import message
from mechconvert.web.battle.stored import BATTLES, Opened
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go
from mechconvert.web.visit import Visit


def offers(battle: Opened) -> dict[int, str]:
    """The survivors who are in a saved list, each with that list's id."""
    pieces, found = battle.now.setup.pieces, {}
    lists = battle.visit.store.all(LISTS)
    for at in battle.report.survivors:
        key = battle.now.owner(at).source
        is_listed = key in lists and any(row.id == pieces[at].source for row in lists[key].rows)
        if is_listed or at in battle.record.rewarded:
            found[at] = key
    return found


def reward(visit: Visit, key: str) -> Go:
    """Add the battle to some pilots, once each."""
    battle = Opened(visit, key)
    wanted, rewarded = visit.form.wholes("unit", 0, 9999), battle.record.rewarded
    due = {at: it for at, it in offers(battle).items() if at in wanted and at not in rewarded}
    for at, list_id in due.items():
        piece, own = battle.now.setup.pieces[at], visit.store.get(LISTS, list_id)
        is_platoon = piece.unit.is_infantry
        own = after_battle(own, piece.source, piece.pilot, leader=piece.leader, platoon=is_platoon)
        visit.store.put(LISTS, list_id, own)
    visit.store.put(BATTLES, key, evolve(battle.record, rewarded=(*rewarded, *due)))
    return Go(notice=message("web-battle.end.rewarded", count=len(due)))
