"""The exact odds of a whole salvo."""

from fractions import Fraction
from functools import cached_property

from attrs import field, frozen

from mechconvert.combat import exact
from mechconvert.combat.effects import shield_in_the_way
from mechconvert.combat.kill import Kill, kill_chance
from mechconvert.combat.salvo import Salvo, guarded
from mechconvert.combat.situation import Facing
from mechconvert.combat.state import UnitState
from mechconvert.combat.volley_odds import VolleyOdds, any_of
from mechconvert.core.dice import Distribution
from mechconvert.units import Kind, Location, Trait


@frozen
class Odds:
    """What a whole salvo can do. The target is taken as it stood before the first shot."""

    salvo: Salvo
    # For the chance of a kill, where that is an estimate.
    seed: int = field(default=0, kw_only=True)

    @cached_property
    def volleys(self) -> tuple[VolleyOdds, ...]:
        """The odds of each volley."""
        pairs = zip(self.salvo.volleys, self.salvo.aims, strict=True)
        return tuple(VolleyOdds(volley, self.salvo.situation, aimed) for volley, aimed in pairs)

    @cached_property
    def damage(self) -> Distribution:
        """The damage of all the volleys."""
        return self._total(exact.damage)

    @property
    def mean(self) -> Fraction:
        """The mean damage."""
        return sum((each.mean for each in self.volleys), Fraction())

    @property
    def any_damage(self) -> Fraction:
        """The chance of at least a point of damage."""
        return any_of(each.any_damage for each in self.volleys)

    @property
    def jam(self) -> Fraction:
        """The chance that some weapon jams."""
        return any_of(each.jam for each in self.volleys)

    @property
    def breakage(self) -> Fraction:
        """The chance that some weapon breaks."""
        return any_of(each.breakage for each in self.volleys)

    @property
    def shutdown(self) -> Fraction:
        """The chance that the target is shut down."""
        return any_of(each.shutdown for each in self.volleys)

    @property
    def critical(self) -> Fraction:
        """The chance that the critical die is rolled at least once."""
        return any_of(each.critical for each in self.volleys)

    @property
    def past_shield(self) -> Distribution | None:
        """The damage that gets past the target's shield, if one is in the way."""
        shield = shield_in_the_way(self.salvo.situation.target)
        return self.damage.map(lambda points: points - shield) if shield else None

    @cached_property
    def bases_removed(self) -> Distribution | None:
        """How many bases of infantry the salvo is enough to remove, however many there are."""
        state = self.salvo.situation.target.state
        if state is None or not state.unit.is_infantry:
            return None
        if self.salvo.situation.target.is_entrenched:
            return self._total(exact.harm)
        wounds = state.structure_lost.get(Location.BODY, 0)
        return self.damage.map(lambda points: (points + wounds) // state.boxes_per_base)

    @property
    def destroys(self) -> Fraction | None:
        """The chance of destroying the target, from its present damage. See `kill`."""
        return self.kill.destroys if self.kill else None

    @cached_property
    def kill(self) -> Kill | None:
        """The chance of destroying the target and each location, if there is a target.

        It is exact for infantry and vehicles. For a mech it may be an estimate, and then says so.
        """
        situation = self.salvo.situation
        target, state = situation.target, situation.target.state
        if state is None:
            return None
        if self.bases_removed is not None:
            return Kill(destroys=self.bases_removed.at_least(state.bases))
        if target.kind is Kind.MECH or target.clinger:
            return self._certain_survival(state) or kill_chance(self.salvo, seed=self.seed)
        side = situation.attacker.clings_to or Location(target.facing)
        boxes = state.armour(side) + state.structure(side)
        falls = self.damage.at_least(boxes + shield_in_the_way(target))
        crashes = self.shutdown * (situation.is_2026 and target.has(Trait.ROTOR))
        destroys = any_of([falls, crashes, Fraction(state.is_destroyed)])
        return Kill(destroys=destroys, loses={} if state.has_lost(side) else {side: falls})

    def _certain_survival(self, state: UnitState) -> Kill | None:
        """The answer, where the most damage is too little to cost the target any location."""
        standing = [at for at in Location if at in state.unit.locations and not state.has_lost(at)]
        target = self.salvo.situation.target
        armoured = not (self.salvo.situation.is_2026 and target.facing is Facing.REAR)
        fewest = min(
            (state.structure(at) + state.armour(at) * armoured for at in standing), default=0
        )
        if self.damage.most >= fewest + shield_in_the_way(target) or self.critical:
            return None
        loses = dict.fromkeys(standing, Fraction())
        return Kill(destroys=Fraction(state.is_destroyed), loses=loses)

    def _total(self, measure: exact.Measure) -> Distribution:
        aims = (guarded(aimed, self.salvo.situation) for aimed in self.salvo.aims)
        return exact.in_all((burst for aimed in aims for burst in aimed.bursts), measure)
