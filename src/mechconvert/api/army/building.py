"""Proposing legal forces."""

import re
from collections.abc import Iterator
from random import Random
from typing import TypedDict

from attrs import evolve, field, frozen

from mechconvert.api.army.battle import Battle, referee_for
from mechconvert.api.blocks import Block, Line, Problems
from mechconvert.api.choices import RequestError
from mechconvert.api.long_work import Progress, counted
from mechconvert.api.results import Ending, Result
from mechconvert.api.sources import Source, finder_for, name_of
from mechconvert.army.building.builder import NoForceError, build_force, build_opponents
from mechconvert.army.building.fair_games import build_against, building_family
from mechconvert.army.checking.referee import Referee
from mechconvert.army.families import FEWEST_PLAYERS, HANDICAPS, MOST_PLAYERS, FamilyPlayer
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.lines import read_entries
from mechconvert.army.formats.reading import read_lists
from mechconvert.army.formats.writing import list_file_text, lists_text
from mechconvert.army.lists import ArmyList
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.checks import between
from mechconvert.core.messages import ENGLISH, message, say
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.inputs import Files, Upload
from mechconvert.core.simulation import fresh_seed
from mechconvert.core.steps import Steps, finish, stage
from mechconvert.core.text import excerpt, one_line

MOST_PROPOSALS = 20


@frozen(kw_only=True)
class BuildRequest:
    """`count` forces, each with an `opponent` if asked.

    `include` has lines such as "2x Spider"; `owned` is a list of the miniatures to choose from.
    `uploads` are the unit files that those, or the event, name.

    `fill` is a half-made list to complete. `against` is a list to make an opponent for, and the
    `battle` is then as that list sees it. With `players`, each gets a force, and what is included
    is the first one's. `simple` keeps to units for a first game; `shelf` adds the starter shelf.
    """

    battle: Battle
    include: tuple[str, ...] = ()
    owned: Source | ArmyList | None = None
    opponent: bool = False
    count: int = field(default=1, validator=between(1, MOST_PROPOSALS))
    seed: int | None = None
    uploads: tuple[Upload, ...] = ()
    fill: Source | ArmyList | None = None
    against: Source | ArmyList | None = None
    players: tuple[FamilyPlayer, ...] = ()
    simple: bool = False
    shelf: bool = False

    def __attrs_post_init__(self) -> None:
        if self.opponent + bool(self.players) + (self.against is not None) > 1:
            raise RequestError(problem("building.one-way"))
        if self.players and not FEWEST_PLAYERS <= len(self.players) <= MOST_PLAYERS:
            raise RequestError(
                problem("building.family-size", low=FEWEST_PLAYERS, high=MOST_PLAYERS)
            )
        if self.fill is not None or self.against is not None:
            return  # The list's own header may give the terms.
        if self.battle.cap is None and self.battle.event is None:
            raise RequestError(problem("army.built.needs-cap"))
        if self.battle.scenario and not self.battle.side:
            raise RequestError(problem("army.built.needs-side"))


@frozen(kw_only=True)
class BuiltForces(Result):
    """Each proposal: a force and perhaps its opponent. With none, `refusal` says why.

    A front end that saves the forces may say where, in `saved_as`.
    """

    proposals: tuple[tuple[Verdict, ...], ...] = ()
    refusal: tuple[Problem, ...] = ()
    seed: int
    seed_was_given: bool
    saved_as: str | None = None
    players: tuple[FamilyPlayer, ...] = ()

    def forces(self, lang: str = ENGLISH) -> list[Verdict]:
        """Every force, titled so as to tell it from the others."""
        forces = []
        for number, proposal in enumerate(self.proposals, 1):
            suffix = f" {number}" if len(self.proposals) > 1 else ""
            for at, force in enumerate(proposal):
                key = "opponent" if at and not self.players else "force"
                is_plain = not suffix and (len(proposal) == 1 or self.players)
                title = (
                    force.army_list.title if is_plain else say(f"army.built.{key}", lang) + suffix
                )
                army_list = evolve(force.army_list, title=title, place=Place(""))
                forces.append(evolve(force, army_list=army_list))
        return forces

    def file_text(self, name: str, lang: str = ENGLISH) -> str:
        """The forces as a file of that name: .txt, .toml or .csv."""
        return list_file_text(self.forces(lang), name, lang)

    @property
    def ending(self) -> Ending:
        return Ending.DONE if self.proposals else Ending.FAILED

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        if not self.proposals:
            return {"lists": [], "problems": [each.as_json(lang) for each in self.refusal]}
        return {"seed": self.seed, "lists": [each.as_json(lang) for each in self.forces(lang)]}

    def notices(self, lang: str = ENGLISH) -> Iterator[Block]:
        warnings = dict.fromkeys(each for force in self.forces() for each in force.problems)
        yield Problems((*self.refusal, *warnings))

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.proposals:
            yield Line(lists_text(self.forces(lang), lang).rstrip())

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if self.proposals and any(each.percent != 100 for each in self.players):
            yield Line(message("building.ours"))
        if self.saved_as is not None:
            yield Line(message("cli.saved", path=self.saved_as))
        if self.proposals and not self.seed_was_given:
            yield Line(message("army.built.seed", seed=self.seed))


def family_player(text: str) -> FamilyPlayer:
    """A player as typed: "Dad", "Lucía=150" or "Lucía=150%"."""
    low, high = HANDICAPS
    parts = re.fullmatch(r"([^=]+)(?:= *(\d{1,3}) *%? *)?", text)
    if not parts or not parts[1].strip() or not low <= int(parts[2] or 100) <= high:
        raise RequestError(problem("building.bad-handicap", text=excerpt(text), low=low, high=high))
    return FamilyPlayer(parts[1], int(parts[2] or 100))


def build_forces(
    request: BuildRequest, finder: UnitFinder | None = None, progress: Progress | None = None
) -> BuiltForces:
    """Propose legal forces. One seed gives the same ones every time."""
    return finish(building(request, finder, progress))


def building(
    request: BuildRequest, finder: UnitFinder | None, progress: Progress | None = None
) -> Steps[BuiltForces]:
    """`build_forces`, in steps."""
    referee = referee_for(request.battle, finder_for(finder, request.uploads))
    files, flag = referee.finder.files, Place("--include")
    entries = tuple(it for text in request.include for it in read_entries(one_line(text), flag))
    wanted = ArmyList(entries=entries, place=flag if request.include else Place(""))
    rival = None if request.against is None else _only_list(request.against, files)
    if request.fill is not None:
        begun = _only_list(request.fill, files)
        # What it claims as its total is that of the half that it has.
        wanted = evolve(begun, entries=begun.entries + entries, total=None)
    if rival is not None or request.fill is not None:
        referee = _on_the_terms_of(rival or wanted, referee)
    owned = None if request.owned is None else _collection(request.owned, files)
    seed = fresh_seed() if request.seed is None else request.seed
    built = BuiltForces(seed=seed, seed_was_given=request.seed is not None, players=request.players)
    how: _How = {
        "include": wanted,
        "owned": owned,
        "rng": Random(seed),
        "simple": request.simple,
        "shelf": request.shelf,
    }

    stages, proposals = request.count + (owned is not None), []
    if owned is not None:
        yield from stage(referee.lookup.ahead(owned.entries), 0, stages)
    try:
        for at in counted(range(stages - request.count, stages), progress):
            proposing = _proposing(request, referee, rival, how)
            proposals.append((yield from stage(proposing, at, stages)))
    except NoForceError as error:
        return evolve(built, refusal=error.problems)
    return evolve(built, proposals=tuple(proposals))


class _How(TypedDict):
    include: ArmyList
    owned: ArmyList | None
    rng: Random
    simple: bool
    shelf: bool


def _proposing(
    request: BuildRequest, referee: Referee, rival: ArmyList | None, how: _How
) -> Steps[tuple[Verdict, ...]]:
    yield 0
    if request.players:
        return (yield from building_family(referee, request.players, **how))
    if rival is not None:
        return (build_against(referee, rival, **how),)
    return build_opponents(referee, **how) if request.opponent else (build_force(referee, **how),)


def _only_list(source: Source | ArmyList, files: Files) -> ArmyList:
    if isinstance(source, ArmyList):
        return source
    first, *others = read_lists(source, files)
    if others:
        raise InputError(problem("building.several-lists", Place(name_of(source))))
    return first


def _on_the_terms_of(army_list: ArmyList, referee: Referee) -> Referee:
    """What the request leaves out is taken from a list's own header."""
    stated = referee.check(army_list)
    settled = referee.for_role(stated.scenario, stated.side)
    settled.cap = stated.agreed_cap
    return settled


def _collection(source: Source | ArmyList, files: Files) -> ArmyList:
    """All the lists of a file, as one."""
    if isinstance(source, ArmyList):
        return source
    first, *others = read_lists(source, files)
    for other in others:
        entries, problems = first.entries + other.entries, first.problems + other.problems
        first = evolve(first, entries=entries, problems=problems)
    return first
