"""How to play MechGame, and all that a first game needs."""

from collections.abc import Iterator

from attrs import field, frozen

from mechconvert.api.blocks import Block, Line
from mechconvert.api.choices import each_of
from mechconvert.api.results import Result
from mechconvert.core.checks import sized
from mechconvert.core.messages import ENGLISH, message
from mechconvert.sheets.document import Document
from mechconvert.sheets.pack import force_pack
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.parts import Part, some_parts
from mechconvert.sheets.record import RecordSheet
from mechconvert.sheets.rules import rules_document
from mechconvert.sheets.rules.first_game import first_game_numbers, first_mechs
from mechconvert.units import Unit
from mechconvert.units.pilots import Pilot


@frozen(kw_only=True)
class RulesRequest:
    """The rules pages, in the language, edition and style of the `options`."""

    options: PrintOptions = field(factory=PrintOptions)


@frozen(kw_only=True)
class FirstGameRequest(RulesRequest):
    """One pack for both players of a first game. It has no roster, as nobody made a list.

    The `pilots` are the names on its sheets.
    """

    parts: tuple[Part, ...] = field(
        default=(), converter=some_parts, validator=each_of(set(Part) - {Part.ROSTER})
    )
    pilots: tuple[str, ...] = field(default=(), validator=sized(0, 2))


@frozen
class RulesPages(Result):
    """Pages to print, and the `mechs` of the first game, which takes so many `minutes`."""

    document: Document
    mechs: tuple[Unit, ...]
    minutes: int

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        return {
            "edition": self.document.options.edition.value,
            "first_game": {"mechs": [each.name for each in self.mechs], "minutes": self.minutes},
        }

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        one, other = (each.name for each in self.mechs)
        yield Line(message("rules.first.summary", one=one, other=other, minutes=self.minutes))


def make_rules(request: RulesRequest) -> RulesPages:
    """How to play: two pages, or in the junior style one page of pictures."""
    return RulesPages(rules_document(request.options), first_mechs(), first_game_numbers().minutes)


def make_first_game(request: FirstGameRequest) -> RulesPages:
    """The first game's two sheets, with the dice, the rules and the standees once."""
    mechs = first_mechs()
    pilots = (Pilot(name) for name in (*request.pilots, "", ""))
    sheets = [*map(RecordSheet, mechs, pilots)]
    pack = force_pack((), request.options, parts=request.parts or None, loose=sheets)
    return RulesPages(pack, mechs, first_game_numbers().minutes)
