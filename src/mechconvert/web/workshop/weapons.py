"""Arming a unit from the weapon cards."""

from mechconvert.api.units.editing_units import row_key
from mechconvert.api.units.looking_up import WeaponsRequest, list_weapons
from mechconvert.core.messages import message
from mechconvert.sheets.dice_looks import DIE_COLOURS
from mechconvert.sheets.record.weapons import weapon_icon
from mechconvert.units.editions import keywords_in
from mechconvert.units.terms import Keyword, Location
from mechconvert.units.weapon import WEAPON_DICE, WeaponRow
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit
from mechconvert.web.workshop.work import work_on

CARD_LOOKS = {"colours": DIE_COLOURS, "weapon_icon": weapon_icon, "keywords_in": keywords_in}
_FACINGS = (Keyword.TURRET, Keyword.REAR)


def cards(visit: Visit, key: str) -> Screen:
    """The cards that fit a search, and the places that one can go."""
    work, form = work_on(visit, key), visit.form
    request = WeaponsRequest(name=form.name("q"), lang=visit.lang, house=form.ticked("house"))
    found = list_weapons(request, visit.finder).cards
    return screen(
        "workshop/cards",
        work=work,
        cards=[card for card in found if form.text("die") in ("", card.die)],
        dice=[(die, die.label) for die in WEAPON_DICE],
        mounts=[(at, at.label.text(visit.lang).capitalize()) for at in work.cards.mounts],
        facings=[(it, it.label) for it in _FACINGS],
        **CARD_LOOKS,
    )


def add_card(visit: Visit, key: str) -> Go:
    """Fit one weapon."""
    work, form = work_on(visit, key), visit.form
    catalog, name = work.cards.catalog, form.text("card")
    house = [card for card in catalog.house_cards if card.classic == name]
    card = house[0] if house else catalog.weapon(name)
    at = form.choice("at", Location) or work.cards.mounts[0]
    adds = tuple(it for it in form.choices("facing", Keyword) if it not in card.keywords)
    work.store(work.cards.armed(WeaponRow(card, {at: 1}, adds), at, 1))
    notice = message("web-workshop.fitted", weapon=card.label, at=at.label)
    return Go(f"/workshop/{key}", notice, replace=True)


def change_count(visit: Visit, key: str) -> Go:
    """One more or one fewer of a weapon, unless another tab has taken the last away."""
    work, form = work_on(visit, key), visit.form
    at, more = form.choice("at", Location), form.needed_whole("more", -1, 1)
    for row in work.cards.unit.weapons:
        if row_key(row) == form.text("row") and at and at in row.mounts:
            text = work.cards.armed(row, at, more)
            if row.mounts[at] + more < 1:
                notice = message("web-workshop.removed", name=row.card.label)
                return work.store_with_undo(text, notice)
            work.store(text)
            break
    return Go()
