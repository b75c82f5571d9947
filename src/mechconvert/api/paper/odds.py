"""The exact odds of each attack against each enemy."""

from collections.abc import Iterator

from attrs import frozen

from mechconvert.api.blocks import Block, Line, Table, in_words
from mechconvert.api.paper.loadouts import LoadoutRequest, loadout_of
from mechconvert.api.results import Result
from mechconvert.core.messages import ENGLISH, Message, message, number
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.odds import ActionOdds, loadout_odds
from mechconvert.paper.weapons import Keyword

# The figures that have a table, and how each is written.
FIGURES = {"damage": ".2f", "damage_per_time": ".2f", "destroy_chance": ".0%"}


@frozen(kw_only=True)
class PaperOddsRequest(LoadoutRequest):
    """The attacks of a load-out, or of `every_weapon`, resolved `haste` units of time early."""

    haste: int = 0
    every_weapon: bool = False


@frozen
class PaperOdds(Result):
    """The odds of each attack that is possible with so much haste."""

    loadout: Loadout
    haste: int
    actions: tuple[ActionOdds, ...]
    enemies: tuple[Enemy, ...]

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        listed = [action.as_json() for action in self.actions]
        return {"haste": self.haste, "time_penalty": self.loadout.time_penalty, "actions": listed}

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.haste:
            yield Line(message("paper-cli.odds.hasted", haste=self.haste), paragraph=True)
        if not self.actions:
            yield Line(message("paper-cli.odds.nothing"))
            return
        for figure in FIGURES:
            yield from (self.table(figure, lang), Line())
        for enemy in self.enemies:
            values = {"letter": enemy.letter, "armour": enemy.armour, "circles": enemy.hit_points}
            yield Line(message("paper-cli.odds.enemy", name=enemy.label, **values))
        yield Line()
        for weapon in dict.fromkeys(action.weapon for action in self.actions):
            if rules := weapon.rules():
                parts = (in_words(each, lang) for each in (weapon.label, "·", *rules))
                yield Line(" ".join(parts), paragraph=True)

    def table(self, figure: str, lang: str) -> Table:
        """One of the `FIGURES`: a row has an action, its P, its T, and a cell for each enemy."""
        header = [message(f"paper-cli.odds.{figure}"), "", "", *(e.letter for e in self.enemies)]
        rows = [
            [
                _label(action),
                f"P{action.dice}",
                f"T{action.time}",
                *(number(getattr(each, figure), lang, FIGURES[figure]) for each in action.against),
            ]
            for action in self.actions
        ]
        return Table(header, rows, right=range(1, len(header)))


def weigh_paper_attacks(request: PaperOddsRequest, files: Files = NO_FILES) -> PaperOdds:
    """Work out what each attack does to each enemy."""
    loadout, haste, catalog = loadout_of(request, files), request.haste, request.catalog
    actions = loadout_odds(loadout, haste=haste, every_weapon=request.every_weapon, catalog=catalog)
    return PaperOdds(loadout, haste, tuple(actions), catalog.enemies)


def _label(odds: ActionOdds) -> Message:
    label = message("paper-cli.odds.action", weapon=odds.weapon.label, action=odds.action.label)
    if odds.range:
        return message("paper-cli.odds.case", action=label, case=odds.range.label)
    if odds.combo:
        return message("paper-cli.odds.case", action=label, case=Keyword.COMBO.label)
    return label
