"""A MechGame battle, played at the table from one phone."""

from mechconvert.web.areas import does, shows

ROUTES = (
    shows("/play", "hub.play"),
    does("/play/open", "hub.take_in"),
    shows("/battle/new", "starting.new"),
    does("/battle/new", "starting.start"),
    shows("/battle/<key>", "table.table"),
    shows("/battle/<key>/at/<scene>", "table.table"),
    shows("/battle/<key>/unit/<int:unit>", "table.unit"),
    shows("/battle/<key>/log", "table.log"),
    shows("/battle/<key>/options", "table.options"),
    shows("/battle/<key>/aim/<int:unit>", "aiming.aim"),
    does("/battle/<key>/aim/<int:unit>", "aiming.fire"),
    does("/battle/<key>/move", "moves.move"),
    does("/battle/<key>/faces", "moves.faces"),
    does("/battle/<key>/answer", "moves.answer"),
    does("/battle/<key>/undo", "moves.undo"),
    does("/battle/<key>/redo", "moves.redo"),
    does("/battle/<key>/prefer", "moves.prefer"),
    does("/battle/<key>/turn", "moves.set_turn"),
    does("/battle/<key>/pilot", "pilots.reward"),
    does("/battle/<key>/again", "hub.again"),
    does("/battle/<key>/export", "hub.export"),
)
