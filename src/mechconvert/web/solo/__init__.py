"""Paper 'Mech, played on the screen."""

from mechconvert.web.areas import does, shows

ROUTES = (
    shows("/solo", "lobby.lobby"),
    does("/solo/new", "lobby.new"),
    does("/solo/open", "lobby.open_file"),
    does("/solo/<key>/download", "lobby.download"),
    shows("/solo/<key>", "table.table"),
    does("/solo/<key>/answer", "turns.answer"),
    does("/solo/<key>/undo", "turns.undo"),
)
