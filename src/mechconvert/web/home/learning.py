"""For someone who has read nothing: a first game to print, and the rules."""

from mechconvert.api.rules import FirstGameRequest, RulesRequest, make_first_game, make_rules
from mechconvert.core.edition import Edition
from mechconvert.core.messages import say
from mechconvert.sheets.parts import Part
from mechconvert.sheets.rules.first_game import first_game_numbers, first_mechs
from mechconvert.web.replies import Print, Screen, screen
from mechconvert.web.visit import Visit


def first_game(visit: Visit) -> Screen:
    """The two mechs, what else is needed, and one button."""
    return screen("home/first-game", mechs=first_mechs(), minutes=first_game_numbers().minutes)


def print_first_game(visit: Visit) -> Print:
    """One pack for both players."""
    form = visit.form
    parts = (Part.RULES, Part.SHEETS, Part.STANDEES, *[Part.DICE] * form.ticked("dice"))
    pilots = (form.name("pilot-1"), form.name("pilot-2"))
    pack = make_first_game(
        FirstGameRequest(options=visit.print_options, parts=parts, pilots=pilots)
    )
    return Print(pack.document, say("web-home.first.title", visit.lang))


def rules(visit: Visit) -> Screen:
    """The rules pages, in the style that the address names."""
    pages = make_rules(RulesRequest(options=visit.print_options))
    editions = [(each, each.label) for each in Edition]
    return screen("home/rules", document=pages.document, editions=editions)


def print_rules(visit: Visit) -> Print:
    """The rules pages alone."""
    pages = make_rules(RulesRequest(options=visit.print_options))
    return Print(pages.document, say("web-home.rules.title", visit.lang))
