from fractions import Fraction
from itertools import product

import pytest
from attrs import evolve

from mechconvert.combat import (
    Actions,
    Attacker,
    Cover,
    Guard,
    Odds,
    Salvo,
    Situation,
    Target,
    Volley,
    by_distance,
    by_guard,
    by_stance,
    concentrations,
    plan,
    unfired,
)
from mechconvert.units import Pace, Rank
from tests.combat.table import CATALOG, card, mech, salvo, unit


def groupings(weapon, count):
    """Every way to fire some or none of `count` identical weapons."""
    yield []
    for weapons in range(1, count + 1):
        for shots in range(weapons, weapons * weapon.shots + 1):
            for together in (True, False):
                for rest in groupings(weapon, count - weapons):
                    yield [Volley(weapon, weapons, shots=shots, concentrated=together), *rest]


@pytest.mark.parametrize("target", [Target(), Target(defence=6), Target(cover=3)])
def test_the_plan_is_the_best_of_every_salvo_within_each_heat_budget(target):
    cannon, laser = card("double-large-cannon"), card("small-pulse-laser")
    situation = Situation(10, Attacker(mech(cannon, cannon, *[laser] * 3), pace=Pace.WALK), target)

    def heats_and_means(weapon, count):
        salvos = (Salvo(situation, volleys) for volleys in groupings(weapon, count))
        return {(each.weapon_heat, Odds(each).mean) for each in salvos}

    pairs = list(product(heats_and_means(cannon, 2), heats_and_means(laser, 3)))
    for budget in range(2, 26):
        best = max(one[1] + two[1] for one, two in pairs if 2 + one[0] + two[0] <= budget)
        chosen = plan(situation, heat=budget)
        assert (Odds(chosen).mean, chosen.heat <= budget) == (best, True)
    assert Odds(plan(situation)).mean == best


def test_concentrating_pays_only_against_much_defence():
    def gain(defence):
        (choice,) = concentrations(salvo("small-laser", count=3, at=Target(defence=defence)))
        return choice.gain

    assert gain(0) == (4 - 6) * Fraction(4, 3)
    assert gain(6) > 0


def test_the_plan_can_be_told_how_to_fire():
    situation = Situation(10, Attacker(unit("Spider")), Target(defence=9))
    assert [each.is_concentrated for each in plan(situation).volleys] == [True]
    assert not plan(situation, concentrate=False).volleys[0].is_concentrated
    assert plan(evolve(situation, target=Target()), concentrate=True).volleys[0].is_concentrated
    # Each laser makes 3 heat, and the Alpha Strike 2 more.
    assert [plan(situation, alpha_strike=True, heat=most).heat for most in (4, 7, 8)] == [0, 5, 8]


def test_a_squads_budget_is_for_each_member_and_a_vehicle_has_none():
    squad = plan(Situation(10, Attacker(unit("Spider"), squad=3)), heat=5)
    assert (sum(each.shots for each in squad.volleys), squad.heat) == (3, 3)
    tank = Situation(30, Attacker(unit("Behemoth II")))
    assert plan(tank, heat=0) == plan(tank)


def test_weapons_that_differ_only_in_their_arc_concentrate():
    situation = Situation(10, Attacker(mech(card("small-laser", "turret"), card("small-laser"))))
    assert [each.count for each in plan(situation, concentrate=True).volleys] == [2]


def test_pilot_actions_go_where_the_range_allows_and_they_help_most():
    gunner = Attacker(mech(card("large-laser")), pilot=Rank.SOLDIER)
    # In the open, +1 on a nearly certain hit beats a re-roll, worth under 1 on average.
    assert plan(Situation(10, gunner)).volleys[0].actions == Actions(damage=1)
    assert plan(Situation(50, gunner)).volleys[0].actions == Actions(rerolls=1)
    assert plan(Situation(50, gunner, Target(cover=1))).volleys[0].actions == Actions(cover=1)


def test_cover_and_defence_are_compared_on_the_same_salvo():
    guards = by_guard(salvo("micro-laser", at=Target(cover=1, defence=1)))
    # One laser die survives cover half the time. Less 0, 1 or 2, its faces add up to 8, 3 or 1.
    after_defence = (3 * 8 + 2 * 3 + 1 * 1) / Fraction(36)
    assert (guards[Guard.COVER].mean, guards[Guard.DEFENCE].mean) == (Fraction(2, 3), after_defence)


def test_stances_cover_every_pace_and_level():
    stances = by_stance(Situation(10, Attacker(unit("Spider")), Target(unit("Hellion"))), plan)
    means = {stance: each.mean for stance, each in stances.items()}
    assert means[Pace.STILL] == 2 * 3 * Fraction(4, 3)
    assert means[Pace.STILL] > means[Pace.WALK] > means[Pace.RUN] > means[Pace.MASC_RUN]
    assert means[Cover.LIGHT] > means[Cover.PARTIAL] > means[Cover.TACTICAL] > means[Cover.TOTAL]


def test_distances_are_split_only_where_the_odds_change():
    situation = Situation(0, Attacker(mech(card("large-laser"), card("small-lrm"))))
    stretches = by_distance(situation, plan, [card("large-laser"), card("small-lrm")])
    laser, missile = Fraction(4, 3), Fraction(5, 3)
    assert [(each.from_cm, each.to_cm, each.odds.mean) for each in stretches] == [
        (1, 20, 4 * laser),
        (20, 40, 4 * laser + missile),
        (40, 60, 3 * laser + missile),
        (60, 80, missile),
    ]


def test_every_weapon_of_every_unit_is_either_fired_or_accounted_for():
    for attacker, cm in product(CATALOG.units, (3, 55)):
        fired = plan(Situation(cm, Attacker(attacker), Target(unit("Raven"))))
        counts = [each.count for each in (*fired.volleys, *unfired(fired))]
        assert sum(counts) == sum(row.count for row in attacker.weapons), (attacker.name, cm)
