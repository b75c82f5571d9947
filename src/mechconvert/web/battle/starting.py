"""Setting a battle up. Until it starts, every choice lives in the address."""

from attrs import frozen

from mechconvert.api.army.list_check import check_list
from mechconvert.api.army.own_list import OwnList
from mechconvert.api.battle.starting import NewBattleRequest, Seat, first_forces, start_battle
from mechconvert.army.forces import Verdict
from mechconvert.army.lists import ArmyList
from mechconvert.army.scenarios import Scenario, Side
from mechconvert.battle import Player
from mechconvert.battle.setup import MOST_PLAYERS, MOST_ROUNDS, MOST_SEED
from mechconvert.combat import HouseRule, Mode
from mechconvert.core.edition import Edition
from mechconvert.core.messages import say
from mechconvert.core.problems import MechconvertError, Problem, problem
from mechconvert.sheets.rules.first_game import first_game_numbers
from mechconvert.web.battle.stored import BATTLES, stored
from mechconvert.web.forms import FieldError
from mechconvert.web.links import from_link
from mechconvert.web.own_lists import LISTS
from mechconvert.web.replies import Go, Screen, screen
from mechconvert.web.visit import Visit

_LINK, _FIRST, _BY_HAND = "link", "first-", "by-hand"


@frozen
class _Force:
    """What a player picked, and its list; or why that cannot be had."""

    choice: str
    verdict: Verdict
    edition: Edition | None = None
    problems: tuple[Problem, ...] = ()


def new(visit: Visit) -> Screen:
    """The players, their forces and the rules."""
    lists = visit.store.all(LISTS)
    forces = _forces(visit, lists)
    request = _request(visit, forces)
    return screen(
        "battle/new",
        is_first=visit.form.ticked("first"),
        lists=lists,
        first_forces=first_forces(),
        forces=forces,
        names=[_typed_name(visit, at) for at in range(len(forces))],
        request=request,
        chosen_turns=request.mode if request.house_rules else _BY_HAND,
        turn_rules=[(Mode.VOLLEY, HouseRule.VOLLEY), (Mode.BRAWL, HouseRule.BRAWL)],
        editions=[(each, each.label) for each in Edition],
        scenarios=[(each, each.label) for each in Scenario],
    )


def start(visit: Visit) -> Go:
    """Save the battle, with its own copy of every unit."""
    forces = _forces(visit, visit.store.all(LISTS))
    for at, force in enumerate(forces):
        if force.problems:
            raise FieldError(f"force-{at}", *force.problems)
    report = start_battle(_request(visit, forces))
    return Go(f"/battle/{visit.store.add(BATTLES, stored(report, visit.lang))}", replace=True)


def _forces(visit: Visit, lists: dict[str, OwnList]) -> list[_Force]:
    form = visit.form
    asked = form.texts("list")[:MOST_PLAYERS] + [_LINK] * form.ticked("link-0")
    spare = [] if form.ticked("first") else [key for key, it in lists.items() if it.rows]
    usual = [*asked, *(key for key in spare if key not in asked)]
    count = form.whole("players", 2, MOST_PLAYERS) or min(max(len(asked), 2), MOST_PLAYERS)
    usual += [f"{_FIRST}{at % 2}" for at in range(len(usual), count)]
    return [_force(visit, at, form.text(f"force-{at}") or usual[at]) for at in range(count)]


def _force(visit: Visit, at: int, choice: str) -> _Force:
    if mech := {f"{_FIRST}{n}": it for n, it in enumerate(first_forces())}.get(choice):
        return _Force(choice, mech)
    link = visit.form.text(f"link-{at}").strip()
    try:
        if choice == _LINK and not link:
            raise FieldError(f"link-{at}", problem("web-battle.new.needs-link"))
        code = link.rpartition("/")[2]
        own = from_link(code, OwnList) if choice == _LINK else visit.store.get(LISTS, choice)
        army = check_list(own, visit.finder)
        return _Force(choice, army.verdict, army.event.edition if army.event else None)
    except MechconvertError as error:
        return _Force(choice, Verdict(army_list=ArmyList()), problems=error.problems)


def _request(visit: Visit, forces: list[_Force]) -> NewBattleRequest:
    """Whatever the form leaves to them is taken from the lists."""
    form = visit.form
    seats = tuple(Seat(_player(visit, at, forces), it.verdict) for at, it in enumerate(forces))
    scenario = next((it.force.scenario for it in seats if it.force.scenario), None)
    if form.text("scenario"):
        scenario = None if form.text("scenario") == "open" else form.choice("scenario", Scenario)
    defenders = (it.player.side ^ (it.force.side is Side.ATTACKER) for it in seats if it.force.side)
    defender = form.whole("defender", 0, 1)
    is_by_hand = form.text("turns") == _BY_HAND
    usual_rounds = first_game_numbers().rounds if form.ticked("first") else None
    editions = (it.edition for it in forces if it.edition)
    return NewBattleRequest(
        seats=seats,
        edition=form.choice("edition", Edition) or next(editions, visit.edition),
        house_rules=not is_by_hand,
        mode=(not is_by_hand and form.choice("turns", Mode)) or Mode.VOLLEY,
        first=form.whole("starts", 0, 1),
        rounds=form.whole("rounds", 1, MOST_ROUNDS) if "players" in form else usual_rounds,
        scenario=scenario,
        defender=next(defenders, 0) if defender is None else defender,
        seed=form.whole("seed", 0, MOST_SEED),
        first_game=form.ticked("first"),
    )


def _typed_name(visit: Visit, at: int) -> str:
    """In this form; or, until it is sent, on the screen that prints the first game."""
    return visit.form.name(f"name-{at}" if f"name-{at}" in visit.form else f"pilot-{at + 1}")


def _player(visit: Visit, at: int, forces: list[_Force]) -> Player:
    """A list that two players share gains its battle once."""
    form, force = visit.form, forces[at]
    side = form.whole(f"side-{at}", 0, 1) if len(forces) > 2 else None
    is_own = visit.store.has(LISTS, force.choice) and force.choice not in (
        it.choice for it in forces[:at]
    )
    usual = force.verdict.army_list.player if is_own or force.choice == _LINK else ""
    return Player(
        name=_typed_name(visit, at)
        or usual
        or say("web-battle.new.player", visit.lang, number=at + 1),
        side=at % 2 if side is None else side,
        sums=form.ticked(f"sums-{at}"),
        own_dice=form.ticked(f"dice-{at}"),
        source=force.choice if is_own else "",
    )
