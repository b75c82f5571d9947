"""The 2026 edition: figures worked out from its rules, and the examples in its book."""

from fractions import Fraction
from functools import partial

import pytest
from attrs import evolve

from mechconvert.combat import (
    Actions,
    Attacker,
    Clinger,
    Cover,
    Facing,
    IllegalActionError,
    Odds,
    Situation,
    Support,
    Target,
    UnitState,
    plan,
    roll,
)
from mechconvert.conversion.steps import nearest
from mechconvert.units import Band, Die, Edition, Location, Pace, Rank, editions, faces
from tests.combat import table
from tests.combat.table import Loaded, card, chances, every_roll, mech, unit

salvo, odds = partial(table.salvo, edition="2026"), partial(table.odds, edition="2026")
situation = partial(Situation, edition=Edition.Y2026)
THOR = Target(unit("Thor"), pace=Pace.STILL)
CENTRE = "torso centre"


def test_only_the_artillery_die_changes():
    numbers = [die for die in Die if die not in (Die.LOCATION, Die.SIDE, Die.CRITICAL)]
    changed = {die: faces(die, Edition.Y2026) for die in numbers}
    assert {die: it for die, it in changed.items() if it != faces(die)} == {
        Die.ARTILLERY: (3, 3, 2, 2, 0, 0)
    }


@pytest.mark.parametrize(
    ("edition", "mean", "breaks", "jams", "both_jam"),
    [("2024", "7/2", "1/16", "5/16", "21/32"), ("2026", "5", "1/81", "1/9", "233/729")],
)
def test_the_artillery_die(edition, mean, breaks, jams, both_jam):
    of = partial(table.odds, edition=edition)
    one, both = of("double-large-cannon"), of("double-large-cannon", count=2)
    found = of("large-cannon").mean, of("gauss-rifle").breakage, one.jam, both.jam
    assert found == tuple(map(Fraction, (mean, breaks, jams, both_jam)))
    assert (one.dice, both.dice, both.heat) == (4, 6, 16)


@pytest.mark.parametrize(
    ("weapon", "cm", "mean"),
    [
        ("large-cannon", 30, "109/27"),
        ("large-cannon", 50, "83/27"),
        ("large-lrm", 30, "4"),
        ("large-lrm", 60, "3"),
        ("medium-laser", 30, "8/9"),
        ("small-srm", 20, "1/6"),
    ],
)
def test_the_range_penalty(weapon, cm, mean):
    assert odds(weapon, cm).mean == Fraction(mean)


def test_the_second_of_two_bands_is_one_setting(monkeypatch):
    medium = evolve(
        editions.edition_rules(Edition.Y2026), second_of_two_bands=editions.Reach.MEDIUM
    )
    monkeypatch.setattr(editions, "edition_rules", lambda _: medium)
    found = odds("medium-laser", 30).mean, odds("small-srm", 20).mean
    assert found == (Fraction(61, 36), Fraction(2, 3))


def test_solitaires_stabilised_laser():
    fired = plan(situation(35, Attacker(unit("Solitaire"))), only=["heavy-large-laser"])
    (volley,) = Odds(fired).volleys
    assert (volley.dice, volley.reach, volley.mean) == (4, "long", Fraction(5617, 1296))


@pytest.mark.parametrize(
    ("cm", "mean", "before"), [(30, "5032/729", 8.2), (60, "72209/23328", 6.3)]
)
def test_a_thor_against_a_walking_spider(cm, mean, before):
    pair = cm, Attacker(unit("Thor")), Target(unit("Spider"))
    assert Odds(plan(situation(*pair))).mean == Fraction(mean)
    assert round(float(Odds(plan(Situation(*pair))).mean), 1) == before


def test_concentrated_fire_pays_once_and_separate_shots_each():
    together = roll(salvo("medium-laser", 30, 2), Loaded(3, 3, 3, CENTRE, CENTRE))
    apart = roll(
        salvo("medium-laser", 30, 2, concentrated=False), Loaded(3, 3, CENTRE, 3, 3, CENTRE)
    )
    assert (together.damage, apart.damage) == (7, 8)


def test_on_a_boundary_the_higher_mean_after_the_penalty_wins():
    # One die more is worth 4/3: more than one point of penalty, and less than two.
    three = evolve(card("large-laser"), bands=(Band(1, 20, 3), Band(20, 40, 4), Band(40, 60, 1)))
    two = evolve(three, bands=three.bands[:2])
    assert (odds(three, 20).reach, odds(two, 20).reach) == ("medium", "short")
    assert table.odds(two, 20).reach == "long"


@pytest.mark.parametrize(
    ("dice", "where", "armour", "structure"),
    [
        ((3, 1, 0), CENTRE, {"center_torso": 1}, {"center_torso": 3}),
        ((3, 3, 1), CENTRE, {"center_torso": 1}, {"center_torso": 6}),
        ((3, 1, 0), "torso left", {"left_torso": 1, "center_torso": 1}, {"left_torso": 2}),
        ((3, 0, 0), "arm left", {"left_arm": 2}, {"left_arm": 1}),
    ],
)
def test_a_thor_from_behind(dice, where, armour, structure):
    fired = salvo("medium-laser", at=evolve(THOR, facing=Facing.REAR))
    after = roll(fired, Loaded(*dice, where)).target
    assert (after.armour_lost, after.structure_lost) == (armour, structure)
    assert after.is_destroyed == (sum(dice) == 7)
    assert all(after.armour(at) == 0 for at in after.unit.locations if after.has_lost(at))


def test_scatter_and_vehicles_gain_nothing_from_behind():
    fired = salvo("small-srm", at=evolve(THOR, facing=Facing.REAR))
    after = roll(fired, Loaded(3, CENTRE, CENTRE, CENTRE)).target
    assert (after.armour_lost, after.structure_lost) == ({"center_torso": 3}, {})
    tank = Target(unit("Behemoth II"), defence=0, facing=Facing.REAR)
    assert roll(salvo("micro-laser", at=tank), Loaded(3)).target.armour_lost == {"rear": 3}


def test_further_targets():
    def penalty(name, number, weapon="large-laser"):
        state = evolve(unit(name), weapons=mech(card(weapon)).weapons)
        return odds(weapon, 1, by=Attacker(state, target_number=number)).penalty

    assert [penalty("Thor", number) for number in (1, 2, 3)] == [0, 1, 2]
    assert penalty("Poseidon", 3) == penalty("Thor", 3, "sword") == 0
    assert odds("large-laser", 50, by=Attacker(target_number=2)).penalty == 3
    assert table.odds("large-laser", by=Attacker(target_number=2)).penalty == 0
    for name in ("Behemoth II", "Regular"):
        fired = Odds(plan(situation(3, Attacker(unit(name), target_number=3))))
        assert {each.penalty for each in fired.volleys if each.reach == "short"} == {0}


def test_targets_keep_their_number_for_the_turn():
    state, numbers = UnitState(unit("Thor")), []
    for name in "abac":
        state, number = state.aiming_at(name)
        numbers.append(number)
    assert (numbers, state.turn_ended().aiming_at("c")[1]) == ([1, 2, 1, 3], 1)


@pytest.mark.parametrize(("cm", "mean"), [(10, "26525/3888"), (30, "40283/7776"), (50, "443/216")])
def test_a_captains_large_laser(cm, mean):
    captain = Attacker(mech(card("large-laser")), pilot=Rank.CAPTAIN)
    assert Odds(plan(situation(cm, captain))).mean == Fraction(mean)


@pytest.mark.parametrize(
    ("cm", "actions"),
    [
        (10, Actions(damage=1)),
        (10, Actions(cover=1)),
        (30, Actions(rerolls=2)),
        (30, Actions(location=1)),
        (50, Actions(rerolls=1)),
    ],
)
def test_actions_that_are_gone(cm, actions):
    with pytest.raises(IllegalActionError, match="only re-rolls"):
        salvo("large-laser", cm, by=Attacker(pilot=Rank.CAPTAIN), actions=actions)


def test_a_morningstar_lends_two_friends_a_location_reroll_each():
    assert Support.of(unit("MorningStar"), to_friend=30, pilot=Rank.LIEUTENANT).actions == 2
    fired = salvo(
        "micro-laser", by=Attacker(support=Support(actions=1)), actions=Actions(location=1)
    )
    (shot,) = roll(fired, Loaded(3, "arm left", "centre")).shots
    assert shot.impacts[0].location is Location.CENTER_TORSO


def test_ecm_and_stealth_armour():
    def mean(*traits):
        return odds("large-laser", at=Target(mech(traits=traits), pace=Pace.STILL)).mean

    found = mean(), mean("ecm"), mean("stealth-armour"), mean("ecm", "stealth-armour")
    assert found == tuple(map(Fraction, ("16/3", "1045/216", "1045/216", "415/108")))
    armoured = Target(unit("Elemental III"), defence=0, stealth=False)
    assert odds("large-laser", at=armoured).mean == Fraction(1045, 216)


def test_a_probe_measures_to_the_ecms_carrier():
    scout, covered = Attacker(mech(traits=["active-probe"])), Target(support=Support(ecm=1))
    assert situation(10, scout, covered).under_ecm
    assert not situation(10, evolve(scout, support=Support(disruption=1)), covered).under_ecm


def test_a_friend_as_cover_takes_what_it_stops():
    shielded = evolve(THOR, shielded_by=unit("Zeus"))
    outcome = roll(salvo("medium-laser", at=shielded), Loaded(3, 2, 1, 2, 0, CENTRE, CENTRE))
    assert outcome.target.armour_lost == outcome.shielding.armour_lost == {"center_torso": 3}
    with pytest.raises(IllegalActionError, match="2026"):
        Situation(10, target=shielded)
    walked = UnitState(unit("Zeus")).moved(Pace.WALK, Loaded())
    with pytest.raises(IllegalActionError, match="cannot give cover"):
        situation(10, target=evolve(THOR, shielded_by=walked))


def test_an_unseen_target_needs_a_friends_tag_and_has_three_cover_dice():
    unseen, guided = (
        Target(unit("Regular"), defence=0, unseen=True),
        Attacker(support=Support(tag=True)),
    )
    bare = evolve(card("large-lrm"), keywords=())
    assert (
        odds("large-lrm", 30, by=guided, at=unseen).damage
        == odds(bare, 30, at=Target(cover=3)).damage
    )
    assert odds("large-lrm", 30, at=unseen).obstacle
    assert odds(bare, 30, by=guided, at=unseen).obstacle


def test_partial_cover_against_an_lrm_is_one_die():
    fired = salvo("large-lrm", 30, at=Target(unit("Behemoth II"), defence=0, cover=Cover.PARTIAL))
    assert roll(fired, Loaded(3, 2, 1, 1)).shots[0].throw.cover_faces == (1,)


@pytest.mark.parametrize(("name", "chance"), [("Thor", "1/9"), ("Poseidon", "1/27")])
def test_piercing_kills_outright(name, chance):
    needle = evolve(card("blade"), bands=(Band(1, 5, 1),))
    fired = salvo(needle, 1, at=Target(unit(name), pace=Pace.STILL))
    wrecks = chances(every_roll(lambda dice: roll(fired, dice)), lambda it: it.target.is_destroyed)
    assert wrecks[True] == Odds(fired).destroys == Fraction(chance)


def test_piercing_rolls_nothing_for_a_shield_and_kills_no_vehicle():
    knight = Target(mech(traits=["shield"]), pace=Pace.STILL)
    assert roll(salvo("blade", 1, at=knight), Loaded(4)).shots[0].critical is None
    assert odds("blade", 1, at=knight).critical == 0
    tank = Target(unit("Behemoth II"), defence=0)
    assert not roll(salvo("blade", 1, at=tank), Loaded(4, "aim")).target.is_destroyed


def test_only_the_binary_laser_is_por_dos():
    def shares_guard(name, edition):
        found = table.odds(name, concentrated=False, edition=edition).modifiers
        return "times-two" in [each.code for each in found]

    assert shares_guard("binary-large-laser", "2026")
    assert not shares_guard("binary-large-laser", "2024")
    assert not shares_guard("double-large-cannon", "2026")


def test_an_electromagnetic_hit_destroys_a_flyer_and_a_shut_down_unit_has_no_defence():
    fired = salvo("tsemp", at=Target(unit("Hawk Moth II"), defence=0))
    assert roll(fired, Loaded(3, 0)).target.is_destroyed
    assert Odds(fired).destroys == Fraction(8, 9)
    asleep = Target(UnitState(unit("Thor"), shut_down=True), pace=Pace.RUN)
    assert odds("large-laser", at=asleep).mean == Fraction(16, 3)


def test_a_narrow_profile_has_one_more_die_running():
    slim = Target(mech(traits=["narrow-profile"]), pace=Pace.RUN, defence=0)
    assert odds("large-laser", at=slim).damage == odds("large-laser", at=Target(defence=2)).damage


def test_a_hit_on_a_clung_to_location_goes_to_the_infantry():
    clinger = Clinger(UnitState(unit("Elemental III"), 3), Location.LEFT_ARM)
    fired = salvo("micro-laser", at=evolve(THOR, clinger=clinger))
    diverted, usual = (roll(fired, Loaded(2, where)) for where in ("arm left", "arm right"))
    assert (diverted.clinger.state.bases, diverted.target) == (1, THOR.state)
    assert (usual.clinger, usual.target.armour_lost) == (clinger, {"right_arm": 2})
    torso = evolve(
        THOR, state=THOR.state.damaged(Location.LEFT_TORSO, 6).damaged(Location.LEFT_ARM, 4)
    )
    torso = evolve(torso, clinger=evolve(clinger, location=Location.LEFT_TORSO))
    assert roll(salvo("micro-laser", at=torso), Loaded(1, "arm left")).clinger_falls
    with pytest.raises(IllegalActionError, match="directly"):
        situation(5, target=Target(clinger.state, clinging=True))


def test_only_the_bases_in_range_fire():
    bikes = Attacker(UnitState(unit("Trackbike"), 5), bases_in_range=2)
    assert odds("small-laser", by=bikes).mean == 2 * Fraction(8, 3)
    assert odds("small-laser", by=evolve(bikes, bases_in_range=None)).mean == 5 * Fraction(8, 3)
    assert table.odds("small-laser", by=bikes).mean == 5 * Fraction(8, 3)


def test_troops_pay_no_range_penalty_and_guns_pay_before_multiplying():
    troops = unit("Elemental II").weapons[0].weapon
    assert odds(troops, troops.bands[-1].to_cm, by=Attacker(unit("Elemental II"))).penalty == 0
    guns = Attacker(UnitState(unit("LRM Battery"), 3))
    lrm = guns.state.weapons[0].weapon
    alone = odds(lrm, 60)
    assert (alone.penalty, odds(lrm, 60, by=guns).mean) == (2, 3 * alone.mean)


def test_the_books_rounding_of_armour():
    assert [nearest(Fraction(each)) for each in ("2.67", "2.45")] == [3, 2]


def test_the_books_concentrated_fire():
    outcome = roll(salvo("small-laser", count=3, at=THOR), Loaded(3, 2, 1, 1, *[CENTRE] * 3))
    assert ([each.points for each in outcome.shots[0].impacts], outcome.heat) == ([3, 2, 2], 6)
    near, far = (
        odds("medium-pulse-laser", cm, 4) for cm in (10, card("medium-pulse-laser").bands[-1].to_cm)
    )
    counts = {each.code: each.message.values.get("count") for each in near.modifiers}
    assert (near.dice, far.dice, far.reach, near.heat) == (6, 5, "long", 16)
    assert (counts["reroll"], counts["split"]) == (4, 4)
    cannon = unit("Pack Hunter").weapons[0].weapon
    squad = Attacker(unit("Pack Hunter"), squad=3)
    assert odds(cannon, 30, 3, by=squad).dice == 4
    assert salvo(cannon, 30, 3, by=squad).heat == cannon.heat
    assert odds(evolve(cannon, bands=(Band(1, 60, 3),)), 30, 3).dice == 5


@pytest.mark.parametrize(
    ("keywords", "dice", "bases"),
    [
        ((), (3, 3, 3, 0), 1),
        ((), (3, 3, 3, 1), 2),
        (("anti-infantry",), (3, 3, 3, 0), 2),
        (("anti-infantry",), (3, 3, 0, 0), 2),
    ],
)
def test_the_books_dug_in_infantry(keywords, dice, bases):
    dug_in = Target(UnitState(unit("Regular"), 5), pace=Pace.STILL, defence=0)
    assert (
        roll(salvo(card("large-laser", *keywords), at=dug_in), Loaded(*dice)).target.bases
        == 5 - bases
    )
