"""A fair game for a family. The choices and the seed live in the address."""

from attrs import frozen

from mechconvert.api.army.battle import Battle
from mechconvert.api.army.list_build import dealing
from mechconvert.api.army.list_members import list_of
from mechconvert.army.families import FEWEST_PLAYERS, HANDICAPS, MOST_PLAYERS, FamilyPlayer
from mechconvert.army.forces import Verdict
from mechconvert.army.limits import MOST_BUILD_CAP
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.core.messages import message, say
from mechconvert.core.problems import InputError
from mechconvert.core.steps import Steps, stage
from mechconvert.sheets.document import Document
from mechconvert.sheets.parts import Part
from mechconvert.web.addresses import address
from mechconvert.web.army import keeping
from mechconvert.web.army.filling import CHOOSING, choice
from mechconvert.web.army.miniatures import models_owned
from mechconvert.web.army.packs import LAYING_OUT, pack_of
from mechconvert.web.replies import Go, Print, Screen, screen
from mechconvert.web.resuming import resumed
from mechconvert.web.visit import Visit

_USUAL_CAP = 80
_SEEDS = 10**9
_PERCENTS = (50, 75, 100, 125, 150, 200)
_BOXES = ("simple", "owned", "shelf")


@frozen
class _Asked:
    """A name and a handicap for each seat that is taken."""

    seats: tuple[tuple[str, int], ...]
    battle: Battle
    seed: int


def family(visit: Visit) -> Screen | Go:
    """The players, and a force for each that follows every change."""
    if "seed" not in visit.form:
        # Few of anyone's miniatures are simple, so the two together would leave too little.
        return Go(
            address("/family", seed=1, **{"owned" if models_owned(visit) else "simple": "yes"})
        )
    asked = _asked(visit)
    try:
        forces = resumed(visit, CHOOSING, _dealing(asked, visit))
        problems = [it for force in forces for it in force.warnings]
    except InputError as error:
        forces, problems = (), list(error.problems)
    battle = asked.battle
    values: dict[str, object] = {"players": len(asked.seats), "cap": battle.cap, "seed": asked.seed}
    values |= {"scenario": battle.scenario, "side": battle.side}
    values |= {box: "yes" for box in _BOXES if visit.form.ticked(box)}
    for at, (name, percent) in enumerate(asked.seats, 1):
        values |= {f"name{at}": name, f"percent{at}": percent}
    return screen(
        "army/family",
        asked=asked,
        names=[player.name for player in _players(asked, visit)],
        forces=forces,
        problems=problems,
        values=values,
        again=address("/family", **values | {"seed": (asked.seed + 1) % _SEEDS}),
        sizes=range(FEWEST_PLAYERS, MOST_PLAYERS + 1),
        percents=sorted({*_PERCENTS, *(percent for _, percent in asked.seats)}),
        scenarios=[(it, it.label) for it in Scenario if len(asked.seats) == len(Side)],
        miniatures=models_owned(visit),
        parts=list(Part),
        usual=[it for it in Part if it is not Part.STANDEES or "owned" not in values],
        here=address("/family", **values),
    )


def keep(visit: Visit) -> Go:
    """Keep each player's force as a list; then go to the lists, or to a battle with them."""
    forces = resumed(visit, CHOOSING, _dealing(_asked(visit), visit))
    keys = [keeping.keep(visit, list_of(force, visit.finder)) for force in forces]
    then = address("/battle/new", list=keys) if visit.form.ticked("battle") else "/lists"
    return Go(then, message("web-army.kept", count=len(keys)))


def print_all(visit: Visit) -> Print:
    """Everyone's sheets, with the rules and the dice once."""

    def steps() -> Steps[Document]:
        forces = yield from stage(_dealing(_asked(visit), visit), 0, 2)
        return (yield from stage(pack_of(forces, visit), 1, 2))

    return Print(resumed(visit, LAYING_OUT, steps()), say("web-army.family.title", visit.lang))


def _asked(visit: Visit) -> _Asked:
    form = visit.form
    players = form.whole("players", FEWEST_PLAYERS, MOST_PLAYERS) or FEWEST_PLAYERS
    seats = (
        (form.name(f"name{at}"), form.whole(f"percent{at}", *HANDICAPS) or 100)
        for at in range(1, players + 1)
    )
    # The form still has its scenario at the tap that seats a third player.
    scenario = form.choice("scenario", Scenario) if players == len(Side) else None
    battle = Battle(
        cap=form.whole("cap", 1, MOST_BUILD_CAP) or _USUAL_CAP,
        scenario=scenario,
        side=(form.choice("side", Side) or Side.ATTACKER) if scenario else None,
    )
    return _Asked(tuple(seats), battle, form.whole("seed", 0, _SEEDS) or 0)


def _players(asked: _Asked, visit: Visit) -> tuple[FamilyPlayer, ...]:
    return tuple(
        FamilyPlayer(name or say("web-army.family.player", visit.lang, number=at), percent)
        for at, (name, percent) in enumerate(asked.seats, 1)
    )


def _dealing(asked: _Asked, visit: Visit) -> Steps[tuple[Verdict, ...]]:
    return dealing(_players(asked, visit), asked.battle, choice(visit, asked.seed), visit.finder)
