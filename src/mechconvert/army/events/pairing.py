"""Pairing a Swiss round. The rulebook has no tournaments, so this is our house rule."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from mechconvert.army.event_rules import Event
from mechconvert.army.events.rounds import MOST_PAIRED, MOST_ROUNDS, Game, Round, Rounds
from mechconvert.army.events.standings import standings
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.problems import InputError, problem
from mechconvert.core.steps import Steps, finish

# The side of a player's only list for a scenario, in an event that asks for just one.
OwnSides = Mapping[tuple[str, Scenario], Side]


class _Faults(NamedTuple):
    """What is wrong with a table, the worst first. No number of later ones outweighs one."""

    same_side: int = 0
    meetings: int = 0
    bye_points: int = 0
    gap: int = 0
    lean: int = 0


def next_round(event: Event, rounds: Rounds, seed: int, sides: OwnSides | None = None) -> Round:
    """The round with the fewest faults of all that could be made. The seed settles ties."""
    return finish(pairing(event, rounds, seed, sides or {}))


def pairing(event: Event, rounds: Rounds, seed: int, sides: OwnSides) -> Steps[Round]:
    """Each player's possible tables are a step. The choice among them cannot be divided."""
    players = rounds.playing(event)
    if len(players) < 2:
        raise InputError(problem("rounds.too-few" if event.players else "rounds.no-players"))
    if len(players) > MOST_PAIRED:
        raise InputError(problem("rounds.too-many", most=MOST_PAIRED, found=len(players)))
    if len(rounds.rounds) >= MOST_ROUNDS:
        raise InputError(problem("rounds.too-many-rounds", most=MOST_ROUNDS))
    field = _Field(event, rounds, sides)
    Random(seed + len(rounds.rounds) * 2**64).shuffle(players)
    players.sort(key=lambda name: -field.points[name])
    seats = range(len(players))
    faults: dict[tuple[int, int], _Faults] = {}
    for a in seats:
        faults |= {(a, b): field.faults(players[a], players[b]) for b in seats[a + 1 :]}
        yield a / len(seats) / 2
    if len(players) % 2:
        # The bye is one more seat, which only those with the fewest byes may face.
        byes = Counter(each.bye for each in rounds.rounds)
        # Nor is it for a latecomer who has yet to play.
        seated = {name for each in rounds.rounds for name in each.players}
        turns = {name: (byes[name], name not in seated) for name in players}
        fewest = min(turns.values())
        faults |= {
            (at, len(players)): _Faults(bye_points=field.points[name])
            for at, name in enumerate(players)
            if turns[name] == fewest
        }
    pairs = _best_pairs(faults)
    return Round(
        tables=tuple(field.game(players[a], players[b]) for a, b in pairs if b in seats),
        bye=next((players[a] for a, b in pairs if b not in seats), None),
    )


def _best_pairs(faults: Mapping[tuple[int, int], Sequence[int]]) -> list[tuple[int, int]]:
    """The pairs that seat everyone, with the least of the first fault, then of the next."""
    import networkx  # Slow to import, and only pairing needs it.

    base = MOST_PAIRED * max(map(max, faults.values())) + 1
    graph, most = networkx.Graph(), base ** len(_Faults._fields)
    for pair, own in faults.items():
        cost = sum(fault * base**power for power, fault in enumerate(reversed(own)))
        graph.add_edge(*pair, weight=most - cost)
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in pairs)


class _Field:
    """What the players have played so far."""

    def __init__(self, event: Event, rounds: Rounds, sides: OwnSides) -> None:
        self.points = {each.player: each.points for each in standings(event, rounds)}
        self._sides = sides
        # Where nothing else decides, the scenarios take turns.
        turn = len(rounds.rounds) % (len(event.scenarios) or 1)
        self._scenarios = event.scenarios[turn:] + event.scenarios[:turn]
        self._met = Counter(frozenset(game.players) for game in rounds.games)
        self._played = Counter[tuple[str, Scenario | None]]()
        # How many more times each has attacked than defended: in all, and in each scenario.
        self._lean, self._lean_in = Counter[str](), Counter[tuple[str, Scenario | None]]()
        self._last: dict[str, int] = {}
        for game in rounds.games:
            for name, way in zip(game.players, (1, -1), strict=True):
                self._played[name, game.scenario] += 1
                self._lean[name] += way
                self._lean_in[name, game.scenario] += way
                self._last[name] = way
        self._widest = max(self._lean.values(), default=0) - min(self._lean.values(), default=0)

    def faults(self, one: str, other: str) -> _Faults:
        return _Faults(
            same_side=all(self._clash(one, other, it) for it in self._scenarios or (None,)),
            meetings=self._met[frozenset((one, other))] ** 2,
            gap=(self.points[one] - self.points[other]) ** 2,
            lean=self._widest - abs(self._lean[one] - self._lean[other]),
        )

    def _side(self, name: str, scenario: Scenario | None) -> Side | None:
        return self._sides.get((name, scenario)) if scenario else None

    def _clash(self, one: str, other: str, scenario: Scenario | None) -> bool:
        side = self._side(one, scenario)
        return side is not None and side is self._side(other, scenario)

    def game(self, one: str, other: str) -> Game:
        """The scenario that the two have played least; whoever has attacked less attacks."""

        def wear(scenario: Scenario) -> tuple[bool, int]:
            played = self._played[one, scenario] + self._played[other, scenario]
            return self._clash(one, other, scenario), played

        scenario = min(self._scenarios, key=wear) if self._scenarios else None

        def attacked(name: str) -> tuple[int, ...]:
            own = (Side.ATTACKER, None, Side.DEFENDER).index(self._side(name, scenario))
            return own, self._lean[name], self._lean_in[name, scenario], self._last.get(name, 0)

        return Game(players=tuple(sorted((one, other), key=attacked)), scenario=scenario)
