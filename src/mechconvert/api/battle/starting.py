"""A new battle, from checked lists or from the first game's mechs."""

from collections.abc import Iterator
from functools import cache

from attrs import evolve, frozen

from mechconvert.api.battle.playing import BattleReport
from mechconvert.army.forces import Member, Verdict
from mechconvert.army.lists import ArmyList
from mechconvert.army.scenarios import Scenario
from mechconvert.battle import Game, Piece, Player, Setup
from mechconvert.combat import Mode
from mechconvert.combat.rules import MOST_IN_A_GROUP
from mechconvert.core.edition import DEFAULT_EDITION, Edition
from mechconvert.core.problems import InputError, problem
from mechconvert.core.simulation import fresh_seed
from mechconvert.sheets.rules.first_game import first_mechs
from mechconvert.units import Rank


@frozen
class Seat:
    """A player and their force, which need not be legal."""

    player: Player
    force: Verdict


@frozen(kw_only=True)
class NewBattleRequest:
    """Two to four seats, and the rules as in a `Setup`. Without a `seed`, one is drawn."""

    seats: tuple[Seat, ...]
    edition: Edition = DEFAULT_EDITION
    house_rules: bool = True
    mode: Mode = Mode.VOLLEY
    first: int | None = None
    rounds: int | None = None
    scenario: Scenario | None = None
    defender: int = 0
    seed: int | None = None
    first_game: bool = False

    @property
    def points(self) -> tuple[int, int]:
        """What each side's forces cost."""
        first, second = (
            sum(seat.force.total for seat in self.seats if seat.player.side == side)
            for side in (0, 1)
        )
        return first, second

    @property
    def chooser(self) -> int | None:
        """The side with fewer points chooses who starts (§8). On a tie they roll for it."""
        first, second = self.points
        return None if first == second else int(second < first)


def start_battle(request: NewBattleRequest) -> BattleReport:
    """A battle before its first move. Unless `first` says who starts, the chooser does."""
    for seat in (seat for seat in request.seats if not seat.force.complete):
        raise InputError(problem("battle.wrong.incomplete", name=seat.player.name))
    setup = Setup(
        players=tuple(seat.player for seat in request.seats),
        pieces=tuple(
            piece
            for player, seat in enumerate(request.seats)
            for member in seat.force.members
            for piece in _pieces(member, player)
        ),
        seed=fresh_seed() if request.seed is None else request.seed,
        edition=request.edition,
        house_rules=request.house_rules,
        mode=request.mode,
        first=(request.chooser or 0) if request.first is None else request.first,
        rounds=request.rounds,
        scenario=request.scenario,
        defender=request.defender,
        first_game=request.first_game,
    )
    return BattleReport(Game.start(setup))


@cache
def first_forces() -> tuple[Verdict, ...]:
    """The first game's two forces, of one mech each."""
    return tuple(
        Verdict(army_list=ArmyList(title=unit.name), members=(Member(unit=unit, price=unit.cost),))
        for unit in first_mechs()
    )


def _pieces(member: Member, player: int) -> Iterator[Piece]:
    """Of several models, the first has the line's marks and its pilot. Bases stay together."""
    first = Piece(
        unit=evolve(member.unit, cost=member.price),
        player=player,
        pilot=member.pilot.name,
        rank=member.pilot.rank or Rank.CADET,
        vip=member.vip,
        squad=member.squad,
        leader=member.leader,
        source=member.place.source if member.place else "",
    )
    rank = Rank.CADET if member.leader else first.rank
    other = evolve(first, pilot="", vip=False, leader=False, rank=rank)
    size = MOST_IN_A_GROUP if member.unit.is_infantry else 1
    for placed in range(0, member.count, size):
        yield evolve(other if placed else first, bases=min(size, member.count - placed))
