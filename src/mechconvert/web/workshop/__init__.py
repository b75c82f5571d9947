"""A player's own units: typed from a paper sheet, or changed from any other."""

from mechconvert.web.areas import does, shows

ROUTES = (
    shows("/workshop", "starting.workshop"),
    does("/workshop/new", "starting.from_paper"),
    does("/workshop/copy", "starting.from_unit"),
    shows("/workshop/<key>", "bench.bench"),
    does("/workshop/<key>/type", "bench.type_in"),
    does("/workshop/<key>/save", "bench.save"),
    shows("/workshop/<key>/cards", "weapons.cards"),
    does("/workshop/<key>/arm", "weapons.add_card"),
    does("/workshop/<key>/count", "weapons.change_count"),
    shows("/workshop/<key>/items", "equipment.items"),
    does("/workshop/<key>/equip", "equipment.add"),
    does("/workshop/<key>/unequip", "equipment.remove"),
)
