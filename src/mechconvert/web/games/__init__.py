"""The two print-and-play games: Paper 'Mech's load-outs, and City Defence's sheets."""

from mechconvert.web.areas import does, shows

ROUTES = (
    shows("/loadouts", "hangar.hangar"),
    does("/loadouts/new", "hangar.new"),
    does("/loadouts/open", "hangar.open_files"),
    does("/loadouts/print", "hangar.print_sheet"),
    shows("/loadout/<key>", "bench.bench"),
    does("/loadout/<key>/refit", "bench.refit"),
    does("/loadout/<key>/rate", "bench.rate"),
    does("/loadout/<key>/download", "bench.download"),
    shows("/loadout/<key>/better", "better.search"),
    shows("/loadout/<key>/found/<code>", "better.compare"),
    shows("/city", "city.choose"),
    does("/city/print", "city.print_sheets"),
    does("/city/open", "enemies.open_file"),
    does("/city/download", "enemies.download"),
    shows("/enemy/<key>", "enemies.chosen"),
)
