"""Army lists: choosing units, mending problems, and printing or sharing the result."""

from mechconvert.web.areas import building, does, shows

# The miniatures that a player owns are chosen just as a list's units are.
_EITHER = "/<any(list, miniatures):kind>/<key>"

ROUTES = building(
    shows("/lists", "keeping.lists"),
    does("/lists/new", "keeping.new"),
    does("/list/<key>/copy", "keeping.copy"),
    shows("/list/<key>", "roster.roster"),
    does("/list/<key>/terms", "purpose.change"),
    does("/list/<key>/event", "purpose.follow_event"),
    does("/list/<key>/no-event", "purpose.leave_event"),
    does("/list/<key>/fix", "rows.fix"),
    does("/list/<key>/count", "rows.count"),
    does("/list/<key>/row", "rows.change"),
    does("/list/<key>/part", "rows.part"),
    does(f"{_EITHER}/undo", "rows.undo"),
    shows("/list/<key>/units", "picking.for_list"),
    shows("/miniatures/<key>", "picking.for_miniatures"),
    does(f"{_EITHER}/add", "picking.add"),
    does(f"{_EITHER}/add-found", "picking.add_found"),
    does(f"{_EITHER}/take", "picking.take"),
    does("/lists/add", "picking.add_from_elsewhere"),
    does("/list/<key>/fill", "filling.fill"),
    does("/list/<key>/opponent", "filling.opponent"),
    shows("/family", "family.family"),
    does("/family/keep", "family.keep"),
    does("/family/print", "family.print_all"),
    shows("/lists/open", "opening.ask"),
    does("/lists/open", "opening.receive"),
    shows("/pasted/<key>", "opening.account"),
    does("/pasted/<key>/keep", "opening.keep"),
    does("/pasted/<key>/miniatures", "opening.keep_as_miniatures"),
    shows("/list/<key>/print", "packs.choices"),
    does("/list/<key>/print", "packs.print_pack"),
    shows("/list/<key>/share", "sharing.share"),
    does("/list/<key>/download", "sharing.download"),
    shows("/lists/shared/<code>", "sharing.shared"),
    does("/lists/shared/<code>", "sharing.keep_shared"),
    shows("/list/<key>/rules", "under_rules.followed"),
    shows("/lists/rules/<code>", "under_rules.rules"),
    does("/lists/rules/<code>", "under_rules.start"),
)
