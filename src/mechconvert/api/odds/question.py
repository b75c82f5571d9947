"""From a request to a situation and a way of firing in it."""

from attrs import evolve, frozen

from mechconvert.api.odds.damage import with_damage
from mechconvert.api.odds.request import OddsRequest, misuse
from mechconvert.api.sources import name_of
from mechconvert.combat import (
    Attacker,
    Cover,
    Facing,
    Odds,
    Salvo,
    Situation,
    Support,
    Target,
    Unfired,
    UnitState,
    Volley,
    plan,
    spend_actions,
    unfired,
)
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import either
from mechconvert.core.problems import UnknownNameError
from mechconvert.core.text import excerpt
from mechconvert.units import Catalog, Pace, Rank, Trait, Unit, Weapon


@frozen
class Question:
    """What was asked. `fixed` is a weapon on its own or a blow; without it, a plan is chosen."""

    cm: float | None
    situation: Situation
    request: OddsRequest
    fixed: Volley | None
    weapons: tuple[Weapon, ...]

    @property
    def is_blow(self) -> bool:
        """Whether this is a ram, a strike, an explosion or an assault."""
        return self.request.in_contact

    @property
    def dissipation(self) -> int | None:
        """The attacker's, if it is a mech."""
        state = self.situation.attacker.state
        return state.unit.dissipation if state and state.unit.has_heat else None

    def fire(self, situation: Situation) -> Salvo:
        """The salvo that the request asks for."""
        return self.fire_within(self.request.heat, situation)

    def fire_within(self, heat: int | None, situation: Situation) -> Salvo:
        """The same, with another heat budget."""
        request = self.request
        if self.fixed:
            volleys = [self.fixed] if request.explosion else spend_actions(situation, [self.fixed])
            return Salvo(situation, volleys, alpha_strike=request.alpha_strike)
        return plan(
            situation,
            heat=heat,
            concentrate=request.concentrate or (False if request.separate else None),
            alpha_strike=request.alpha_strike,
            only=self.weapons,
        )

    def within_dissipation(self, odds: Odds) -> Odds:
        """The odds of the best salvo that the attacker can cool: these same ones, if it can."""
        most = self.dissipation
        if self.fixed or most is None or odds.salvo.heat <= most:
            return odds
        return Odds(self.fire_within(most, odds.salvo.situation), seed=odds.seed)

    def unfired(self, odds: Odds) -> tuple[Unfired, ...]:
        """The weapons asked about that cannot fire."""
        if fixed := self.fixed:
            obstacle = odds.volleys[0].obstacle
            return (Unfired(fixed.weapon, fixed.count, obstacle),) if obstacle else ()
        if self.request.assault:
            return ()
        asked = {(weapon.id, weapon.classic) for weapon in self.weapons}
        found = unfired(odds.salvo)
        return tuple(each for each in found if (each.weapon.id, each.weapon.classic) in asked)


def question_of(request: OddsRequest, finder: UnitFinder) -> Question:
    """Find the units and the weapon of a request, and set them against each other."""
    card = None if request.weapon is None else _card(request.weapon, finder.catalog)
    attacker, target = (
        None if source is None else finder.find(name_of(source)).unit
        for source in (request.attacker, request.target)
    )
    blow = request.blow
    fixed = Volley(blow) if blow else None
    if card and attacker is None:
        together = not (request.separate or request.alpha_strike)
        fixed = Volley(card, request.count or 1, concentrated=together)
        fixed = evolve(fixed, shots=request.shots or fixed.shots)
    weapons = (fixed.weapon,) if fixed else _weapons(attacker, card)
    cm = 0 if request.range is None and request.in_contact else request.range
    situation = Situation(
        cm or 0,
        _attacker(request, attacker),
        _target(request, target),
        edition=request.edition,
        house_rules=request.house_rules,
    )
    return Question(cm, situation, request, fixed, weapons)


def _card(name: str, catalog: Catalog) -> Weapon:
    """A wargamer may type a classic name, such as "AC/20": say which card that is."""
    try:
        return catalog.weapon(name)
    except UnknownNameError:
        from mechconvert.conversion.equipment import weapon_for

        if card := weapon_for(name, catalog.weapons):
            if card.is_house:
                return card
            raise misuse("classic-weapon", name=excerpt(name), id=card.id) from None
        raise


def _weapons(attacker: Unit | None, card: Weapon | None) -> tuple[Weapon, ...]:
    carried = tuple(row.weapon for row in attacker.weapons) if attacker else ()
    if card is None or attacker is None:
        return carried
    if found := tuple(weapon for weapon in carried if weapon.id == card.id):
        # A house card shares its id with the author's nearest card.
        same = tuple(weapon for weapon in found if weapon.classic == card.classic)
        return same if same and card.is_house else found
    ids = either(dict.fromkeys(weapon.id for weapon in carried))
    raise misuse("not-carried", name=attacker.name, weapon=card.label, ids=ids)


def _attacker(request: OddsRequest, unit: Unit | None) -> Attacker:
    if unit and request.stealth and Trait.STEALTH_ARMOUR not in unit.traits:
        raise misuse("no-stealth", name=unit.name)
    group = request.squad or 1
    if request.bases_in_range and not (
        unit and unit.is_infantry and request.bases_in_range <= group
    ):
        raise misuse("bases-in-range")
    bases, squad = (group, 1) if unit and unit.is_infantry else (1, group)
    return Attacker(
        UnitState(unit, bases) if unit else None,
        pace=request.pace
        or (Pace.RUN if request.ram and not (unit and unit.is_infantry) else Pace.STILL),
        pilot=request.rank or Rank.CADET,
        squad=squad,
        bearing=request.bearing,
        stealth=request.stealth,
        target_number=request.target_number or 1,
        bases_in_range=request.bases_in_range,
        clings_to=request.assault,
        clinging=request.clinging,
        support=Support(
            tag=request.tag, disruption=request.disrupt or 0, actions=request.command or 0
        ),
    )


def _target(request: OddsRequest, unit: Unit | None) -> Target:
    if unit and request.target_bases and not unit.is_infantry:
        raise misuse("not-infantry", name=unit.name)
    state = UnitState(unit, request.target_bases or 1) if unit else None
    target = Target(
        with_damage(state, request.damage) if state and request.damage else state,
        unseen=request.unseen,
        cover=request.cover or Cover.NONE,
        defence=request.defence,
        facing=request.facing or Facing.FRONT,
        stealth=not request.no_target_stealth,
        support=Support(ams_dice=request.ams or 0, ecm=request.ecm or 0),
    )
    return evolve(target, pace=request.target_pace or target.pace)
