"""A fair game for a family. The choices and the seed live in the address."""

from attrs import evolve, frozen

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.building import BuildRequest
from mechconvert.army.building.fair_games import (
    FEWEST_PLAYERS,
    HANDICAPS,
    MOST_PLAYERS,
    FamilyPlayer,
)
from mechconvert.army.forces import Verdict
from mechconvert.army.limits import MOST_BUILD_CAP
from mechconvert.core.messages import message, say
from mechconvert.core.problems import InputError, Problem
from mechconvert.web.addresses import address
from mechconvert.web.army import keeping
from mechconvert.web.army.filling import proposed
from mechconvert.web.army.miniatures import beside_miniatures, models_owned
from mechconvert.web.army.packs import pack_of
from mechconvert.web.army.wording import for_screen
from mechconvert.web.own_lists import OwnList
from mechconvert.web.replies import Go, Print, Screen, screen
from mechconvert.web.visit import Visit

_USUAL_CAP = 80
_SEEDS = 10**9
_PERCENTS = (50, 75, 100, 125, 150, 200)
_BOXES = ("simple", "owned", "shelf")


@frozen
class _Asked:
    """A name and a handicap for each seat that is taken."""

    seats: tuple[tuple[str, int], ...]
    cap: int
    seed: int


def family(visit: Visit) -> Screen | Go:
    """The players, and a force for each that follows every change."""
    if "seed" not in visit.form:
        return Go(address("/family", seed=1, simple="yes", owned=models_owned(visit) > 0))
    asked = _asked(visit)
    forces: tuple[Verdict, ...] = ()
    try:
        forces = _forces(asked, visit)
        problems: list[Problem] = [for_screen(it) for force in forces for it in force.warnings]
    except InputError as error:
        problems = list(error.problems)
    values: dict[str, object] = {"players": len(asked.seats), "cap": asked.cap, "seed": asked.seed}
    values |= {box: "yes" for box in _BOXES if visit.form.ticked(box)}
    for at, (name, percent) in enumerate(asked.seats, 1):
        values |= {f"name{at}": name, f"percent{at}": percent}
    return screen(
        "army/family",
        asked=asked,
        forces=forces,
        problems=problems,
        values=values,
        again=address("/family", **values | {"seed": (asked.seed + 1) % _SEEDS}),
        sizes=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
        percents=sorted({*_PERCENTS, *(percent for _, percent in asked.seats)}),
        miniatures=models_owned(visit),
    )


def keep(visit: Visit) -> Go:
    """Keep each player's force as a list; then go to the lists, or to a battle with them."""
    keys = []
    for force in _forces(_asked(visit), visit):
        own = OwnList(player=force.army_list.player, cap=force.agreed_cap or _USUAL_CAP)
        keys.append(keeping.keep(visit, own.with_members(force.members, visit.finder)))
    then = address("/battle/new", list=keys) if visit.form.ticked("battle") else "/lists"
    return Go(then, message("web-army.kept", count=len(keys)))


def print_all(visit: Visit) -> Print:
    """Everyone's sheets, with the rules and the dice once."""
    title = say("web-army.family.title", visit.lang)
    own = evolve(beside_miniatures(OwnList(), visit), title=title)
    return pack_of(_forces(_asked(visit), visit), own, visit)


def _asked(visit: Visit) -> _Asked:
    form = visit.form
    players = form.whole("players", FEWEST_PLAYERS, MOST_PLAYERS) or FEWEST_PLAYERS
    seats = (
        (form.name(f"name{at}"), form.whole(f"percent{at}", *HANDICAPS) or 100)
        for at in range(1, players + 1)
    )
    cap = form.whole("cap", 1, MOST_BUILD_CAP) or _USUAL_CAP
    return _Asked(tuple(seats), cap, form.whole("seed", 0, _SEEDS) or 0)


def _forces(asked: _Asked, visit: Visit) -> tuple[Verdict, ...]:
    players = tuple(
        FamilyPlayer(name or say("web-army.family.player", visit.lang, number=at), percent)
        for at, (name, percent) in enumerate(asked.seats, 1)
    )
    request = BuildRequest(battle=Battle(cap=asked.cap), players=players, seed=asked.seed)
    return proposed(visit, OwnList(), request)
