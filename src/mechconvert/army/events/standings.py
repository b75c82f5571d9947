"""Points and tie-breaks. The rulebook has no tournaments, so these are our house rules."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve, frozen

from mechconvert.army.event_rules import Event
from mechconvert.army.events.rounds import Rounds
from mechconvert.army.numbers import army_numbers
from mechconvert.core.names import fold


@frozen(kw_only=True)
class Score:
    """How a player stands. Those whom no tie-break parts share a `place`."""

    place: int = 0
    player: str
    points: int
    wins: int
    draws: int
    losses: int
    byes: int
    opponents_points: int
    beaten_points: int
    dropped: bool

    @property
    def merit(self) -> tuple[int, ...]:
        """Points, then each tie-break in turn."""
        return self.points, self.opponents_points, self.beaten_points, self.wins


def standings(event: Event, rounds: Rounds) -> tuple[Score, ...]:
    """Everyone's score, best first."""
    ranked: list[Score] = []
    by_name = sorted(_scores(event, rounds), key=lambda each: fold(each.player))
    for place, score in enumerate(sorted(by_name, key=lambda it: it.merit, reverse=True), 1):
        is_tied = ranked and ranked[-1].merit == score.merit
        ranked.append(evolve(score, place=ranked[-1].place if is_tied else place))
    return tuple(ranked)


def _scores(event: Event, rounds: Rounds) -> Iterator[Score]:
    names, worth = rounds.everyone(event), army_numbers().scoring
    won, drew, lost = ({name: list[str]() for name in names} for _ in range(3))
    for game in rounds.games:
        for name, other in (game.players, game.players[::-1]):
            if game.is_over:
                (drew if game.draw else won if game.winner == name else lost)[name].append(other)
    # A round that has only been paired may yet be paired afresh.
    byes = Counter(each.bye for each in rounds.rounds if each.has_results)
    playing = set(rounds.playing(event))
    points = {
        name: worth.win * len(won[name])
        + worth.draw * len(drew[name])
        + worth.loss * len(lost[name])
        + worth.bye * byes[name]
        for name in names
    }
    for name in names:
        yield Score(
            player=name,
            points=points[name],
            wins=len(won[name]),
            draws=len(drew[name]),
            losses=len(lost[name]),
            byes=byes[name],
            opponents_points=sum(points[it] for it in (*won[name], *drew[name], *lost[name])),
            beaten_points=sum(points[it] for it in won[name]),
            dropped=name not in playing,
        )
