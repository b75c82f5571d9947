"""Proposing legal forces."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from attrs import evolve

from mechconvert.army.building.picking import Offer, Pick, pick_exactly, pick_force
from mechconvert.army.checking.members import MembersFound
from mechconvert.army.checking.referee import Referee
from mechconvert.army.checking.rules import broken_rules
from mechconvert.army.forces import Member, Verdict, models_in, total_of
from mechconvert.army.limits import MOST_BUILD_CAP, MOST_MODELS
from mechconvert.army.lists import ArmyList, Entry
from mechconvert.army.numbers import army_numbers
from mechconvert.army.scenarios import Scenario, Side, side_rules
from mechconvert.core.problems import InputError, MechconvertError, Problem, Severity, problem
from mechconvert.units import Kind, Pilot, Unit

_TRIES = 12
_CHOICES = 5
# What adding more units can mend.
_UNFINISHED = ("empty-list", "no-vip", "too-few-mechs")
_WRONG_TERMS = ("no-cap", "no-scenario", "no-side", "scenario-not-played", "no-scenarios-played")


class NoForceError(MechconvertError):
    """No legal force fits what was asked. The problems say why."""


def build_force(
    referee: Referee,
    *,
    include: ArmyList | None = None,
    owned: ArmyList | None = None,
    rng: Random | None = None,
    simple: bool = False,
    shelf: bool = False,
) -> Verdict:
    """A legal force at or just under the referee's cap, for the referee's scenario and side.

    It has every entry of `include`, and no more of any unit than `owned` has. With none
    owned, `shelf` adds the starter shelf to the catalog. `simple` adds only simple units.
    """
    builder = Builder(referee, include, owned, rng or Random(), simple=simple, shelf=shelf)
    return builder.force(builder.start, builder.stock, builder.start.cap or 0)


def build_opponents(
    referee: Referee,
    *,
    include: ArmyList | None = None,
    owned: ArmyList | None = None,
    rng: Random | None = None,
    simple: bool = False,
    shelf: bool = False,
) -> tuple[Verdict, Verdict]:
    """A force and an evenly priced one for the other side. They share the `owned` miniatures."""
    builder = Builder(referee, include, owned, rng or Random(), simple=simple, shelf=shelf)
    start, stock = builder.start, builder.stock
    other = builder.checked(ArmyList(), start.side and start.side.other)
    caps = start.cap or 1, other.cap or 1
    budget = caps[0]
    if owned is not None:
        worth = sum(builder.models[unit].price * count for unit, count in stock.items())
        budget = min(budget, worth * caps[0] // sum(caps))
    pairs, failure = [], None
    for _ in range(_TRIES):
        try:
            first = builder.force(start, stock, max(budget, start.total))
            rest = stock if owned is None else stock - unit_counts(first.members)
            even = caps[1] if first.total == caps[0] else first.total * caps[1] // caps[0]
            second = builder.force(other, rest, even)
        except NoForceError as error:
            failure, budget = error, min(caps[0], budget + caps[0] // _TRIES + 1)
            continue
        pairs.append((even - second.total, first, second))
        if even == second.total:
            break
        budget = second.total * caps[0] // caps[1]
    if not pairs:
        builder.force(start, stock, caps[0])  # If even this fails, it says why.
        raise NoForceError(problem("army.no-opponent"), *(failure.problems if failure else ()))
    # A small gap is better than two forces far below the cap.
    return min(pairs, key=lambda pair: 3 * pair[0] - pair[1].total)[1:]


def is_simple(unit: Unit) -> bool:
    """Whether a unit suits a first game: few types of weapon, and few keywords and traits."""
    taste, weapons = army_numbers().build, {row.card.id for row in unit.weapons}
    return len(weapons) <= taste.simple_weapons and len(unit.special_rules) <= taste.simple_rules


def unit_counts(members: Iterable[Member]) -> Counter[Unit]:
    """How many there are of each unit."""
    counts: Counter[Unit] = Counter()
    for member in members:
        counts[member.unit] += member.count
    return counts


def _errors(problems: Iterable[Problem]) -> list[Problem]:
    return [each for each in problems if each.severity is Severity.ERROR]


class Builder:
    """The force that was asked for, as its `start`, and the `stock` to fill it from."""

    def __init__(
        self,
        referee: Referee,
        include: ArmyList | None,
        owned: ArmyList | None,
        rng: Random,
        *,
        simple: bool,
        shelf: bool,
        few: bool = False,
    ) -> None:
        self._referee, self._rng, self._owned, self._few = referee, rng, owned, few
        self.start = start = self.checked(include or ArmyList(), referee.side)
        if not start.complete or any(each.code in _WRONG_TERMS for each in start.errors):
            raise InputError(*(each for each in start.errors if each.code not in _UNFINISHED))
        if (start.agreed_cap or 0) > MOST_BUILD_CAP:
            raise InputError(problem("army.cap-too-high", most=MOST_BUILD_CAP))
        members = self._collection(shelf)
        self.models = {member.unit: member for member in members}
        self.stock = unit_counts(members)
        if errors := [each for each in start.errors if each.code not in _UNFINISHED]:
            raise NoForceError(problem("army.bad-include"), *errors)
        for unit, count in unit_counts(start.members).items():
            if owned is not None and count > self.stock[unit]:
                found = self.stock[unit]
                raise NoForceError(
                    problem("army.not-owned", name=unit.name, wanted=count, found=found)
                )
        if simple:
            self.stock = Counter({it: count for it, count in self.stock.items() if is_simple(it)})
            if not self.stock and not start.members:
                taste = army_numbers().build
                limits = {"weapons": taste.simple_weapons, "rules": taste.simple_rules}
                raise NoForceError(problem("building.none-simple", None, Severity.ERROR, **limits))

    def checked(self, army_list: ArmyList, side: Side | None) -> Verdict:
        """A list's verdict, for one side of the table."""
        return self._referee.for_role(self._referee.scenario, side).check(army_list)

    def _collection(self, shelf: bool) -> list[Member]:
        """What may be bought: the owned miniatures, or the catalog. An event bars custom ones."""
        referee, owned = self._referee, self._owned
        if owned is None:
            units = [*referee.finder.catalog.units]
            units += (each.unit for each in referee.finder.shelf()) if shelf else ()
            owned = ArmyList(entries=tuple(Entry(unit.name, MOST_MODELS) for unit in units))
        listed = MembersFound(owned, referee.lookup, referee.event, None)
        if not listed.complete:
            raise InputError(*_errors(listed.problems))
        refused = {
            each.message.values["name"]
            for each in listed.problems
            if each.code in ("unapproved-unit", "changed-unit")
        }
        return [each for each in listed.members if each.official or each.unit.name not in refused]

    def force(self, start: Verdict, stock: Mapping[Unit, int], budget: int) -> Verdict:
        """`start` filled up to the budget."""
        asked = side_rules(start.scenario, start.side)
        members = list(start.members)
        if asked.vip_traits and not any(member.vip for member in members):
            members = self._with_vip(members, stock, budget, start.scenario)
        models, offers = self._offers(start, members, stock)
        left = budget - total_of(members)
        if asked.models is None:
            if self._few and asked.dearest is None:
                offers = _for_a_few(offers, left, models_in(members), self._rng)
            pick = self._mixed(members, offers, left)
        elif (
            pair := pick_exactly(asked.models - models_in(members), offers, left, self._rng)
        ) is None:
            raise self._no_pair(asked.models - models_in(members), offers, left)
        else:
            pick = pair
        if not members and not pick:
            if not offers:
                raise NoForceError(problem("army.nothing-allowed", role=start.role))
            best = min(models, key=lambda model: model.price)
            raise NoForceError(
                problem("army.nothing-fits", cap=budget, name=best.unit.name, price=best.price)
            )
        bought = [_bought(models[at], count) for at, count in pick.items()]
        bought.sort(
            key=lambda each: (list(Kind).index(each.unit.kind), -each.price, each.unit.name)
        )
        return self._finished(start, [*members, *bought])

    def _offers(
        self, start: Verdict, members: Sequence[Member], stock: Mapping[Unit, int]
    ) -> tuple[list[Member], list[Offer]]:
        asked, event, held = (
            side_rules(start.scenario, start.side),
            self._referee.event,
            unit_counts(members),
        )
        models, offers = [], []
        names = {member.unit.name: member.unit for member in members}
        for unit, count in stock.items():
            model, limit = self.models[unit], event.most_copies(unit) if event else None
            most = min(count, count if limit is None else limit) - held[unit]
            # Copies are limited by name, so two designs of one name are never offered together.
            is_free = names.setdefault(unit.name, unit) == unit
            if most > 0 and is_free and asked.allows(unit.kind, model.price):
                models.append(model)
                offers.append(Offer(unit.kind, model.price, most))
        return models, offers

    def _mixed(self, members: Sequence[Member], offers: Sequence[Offer], left: int) -> Pick:
        event = self._referee.event
        bases = (
            MOST_MODELS
            if not event or event.max_infantry_bases is None
            else event.max_infantry_bases
        )
        bases -= models_in(each for each in members if each.unit.is_infantry)
        held = {kind: total_of(each for each in members if each.unit.kind is kind) for kind in Kind}
        pick = pick_force(offers, left, bases, held, self._rng) if left > 0 else Counter()
        room = MOST_MODELS - models_in(members)
        for at in sorted(pick, key=lambda at: -offers[at].price):
            pick[at] = min(pick[at], room)
            room -= pick[at]
        return +pick

    def _with_vip(
        self,
        members: list[Member],
        stock: Mapping[Unit, int],
        budget: int,
        scenario: Scenario | None,
    ) -> list[Member]:
        """One VIP: a transport or a command vehicle if one is to be had, else any vehicle."""
        suited = set(side_rules(scenario, Side.DEFENDER).vip_traits)
        left = budget - total_of(members)
        models, _ = self._offers(self.start, members, stock)
        vehicles = [
            *(each for each in members if each.unit.kind is Kind.VEHICLE and not each.squad),
            *(each for each in models if each.unit.kind is Kind.VEHICLE and each.price <= left),
        ]
        if not vehicles:
            raise NoForceError(problem("army.no-vehicle", left=left))
        self._rng.shuffle(vehicles)
        vip = min(
            vehicles,
            key=lambda each: (
                not suited & set(each.unit.traits),
                each not in members,
                each.price * 3 > budget,
            ),
        )
        if vip not in members:
            return [*members, evolve(_bought(vip, 1), vip=True)]
        at = members.index(vip)
        others = [evolve(vip, count=vip.count - 1)] if vip.count > 1 else []
        return [*members[:at], evolve(vip, count=1, vip=True), *others, *members[at + 1 :]]

    @staticmethod
    def _no_pair(needed: int, offers: Sequence[Offer], left: int) -> NoForceError:
        prices = sorted(offer.price for offer in offers for _ in range(min(offer.most, needed)))
        if len(prices) < needed:
            return NoForceError(problem("army.no-mechs", count=needed - len(prices)))
        least = sum(prices[:needed])
        return NoForceError(problem("army.mechs-too-dear", least=least, left=left))

    def _finished(self, start: Verdict, members: Sequence[Member]) -> Verdict:
        force = evolve(start, members=tuple(members), problems=())
        if errors := _errors(broken_rules(force, self._referee.event)):
            raise NoForceError(*errors)
        warnings = (each for each in start.problems if each.severity is not Severity.ERROR)
        return evolve(force, problems=tuple(warnings))


def _for_a_few(offers: Sequence[Offer], left: int, held: int, rng: Random) -> list[Offer]:
    """The offers for a first game: one each of some that are too dear to make many models.

    With too few of those, the dearest will do.
    """
    room = max(1, army_numbers().build.simple_models - held)
    fitting = [at for at, it in enumerate(offers) if it.price <= left]
    dear = [at for at in fitting if offers[at].price * (room + 1) > left]
    if len(dear) >= _CHOICES:
        most = dict.fromkeys(rng.sample(dear, _CHOICES), 1)
    else:
        dearest = sorted(fitting, key=lambda at: offers[at].price)[-_CHOICES:]
        most = {at: offers[at].most for at in dearest}
    return [it._replace(most=most.get(at, 0)) for at, it in enumerate(offers)]


def _bought(model: Member, count: int) -> Member:
    """Some models of a unit, without the marks that they had in the collection."""
    return evolve(model, count=count, vip=False, squad=None, leader=False, pilot=Pilot())
