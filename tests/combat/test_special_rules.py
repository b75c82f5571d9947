"""Each keyword and trait has a tested effect in each edition, or is marked as left to the table."""

from fractions import Fraction

import pytest
from attrs import evolve

from mechconvert import combat
from mechconvert.combat import (
    EXPLOSION,
    Attacker,
    Cover,
    Facing,
    IllegalActionError,
    Odds,
    Support,
    Target,
    UnitState,
    plan,
    roll,
)
from mechconvert.units import Edition, Keyword, Location, Pace, Rank, Trait, WeaponRow
from mechconvert.units.rulebook import special_rule
from tests.combat import table
from tests.combat.table import Loaded, card, mech, unit

# Keyed by type too: `repair` and `grab` are both a keyword and a trait.
TESTED = set()
STILL = Target(mech(), pace=Pace.STILL)
CENTRE = "torso centre"


PLAYING = {"edition": Edition.Y2024}


@pytest.fixture
def edition(request, monkeypatch):
    """The edition that `salvo`, `odds`, `fire` and `situation` play by."""
    monkeypatch.setitem(PLAYING, "edition", request.param)


def effect_of(*rules, only=None):
    """The test runs in both editions, or in one."""
    editions = [Edition(only)] if only else list(Edition)
    TESTED.update((each, type(rule), rule) for each in editions for rule in rules)
    in_each = pytest.mark.parametrize("edition", editions, indirect=True)
    return lambda test: in_each(pytest.mark.usefixtures("edition")(test))


def salvo(*args, **kwargs):
    return table.salvo(*args, **PLAYING, **kwargs)


def odds(*args, **kwargs):
    return table.odds(*args, **PLAYING, **kwargs)


def situation(*args):
    return combat.Situation(*args, **PLAYING)


def by_edition(in_2024, in_2026):
    return in_2024 if PLAYING["edition"] is Edition.Y2024 else in_2026


@pytest.mark.parametrize("rule", [*Keyword, *Trait], ids=lambda r: f"{type(r).__name__}-{r}")
@pytest.mark.parametrize("played", Edition)
def test_every_rule_is_either_tested_or_left_to_the_table(rule, played):
    assert ((played, type(rule), rule) in TESTED) != special_rule(rule, played).on_table


def fire(weapon, *faces, cm=10, at=STILL, **volley):
    """Roll a weapon of a test mech, using up exactly these faces."""
    dice = Loaded(*faces)
    outcome = roll(salvo(weapon, cm, by=Attacker(mech(weapon)), at=at, **volley), dice)
    assert dice.left == []
    return outcome


def turns_unable(state):
    """How many of the next three turns the first weapon misses."""
    return sum(not (state := state.turn_ended()).can_fire(0) for _ in range(3))


@effect_of(Keyword.X2, Keyword.X3)
@pytest.mark.parametrize(
    ("name", "shots"), [("double-small-cannon", 2), ("small-rotary-cannon", 3)]
)
def test_multiple_shots_add_a_die_and_heat_each(name, shots):
    together, apart = odds(name), odds(name, concentrated=False)
    assert (together.dice, together.heat) == (shots, 2 * shots)
    assert (apart.dice, apart.rolls, apart.heat) == (1, shots, 2 * shots)
    assert odds(name, shots=1).heat == 2


@effect_of(Keyword.JAMS)
def test_only_an_extra_shot_jams_and_it_ends_the_burst():
    rotary = card("medium-rotary-cannon")
    assert odds(rotary, shots=1).jam == odds(rotary, count=2, shots=2).jam == 0
    assert (
        odds(rotary, concentrated=False).jam
        == 1 - (1 - by_edition(Fraction(1, 4), Fraction(1, 9))) ** 2
    )
    outcome = fire(rotary, 0, 0, 0, 0, concentrated=False)
    assert [shot.throw.jammed for shot in outcome.shots] == [False, True]
    assert (outcome.heat, turns_unable(outcome.attacker)) == (6, 1)


@effect_of(Keyword.FRAGILE)
def test_a_fragile_weapon_breaks_on_all_blanks_even_if_it_rerolls():
    assert odds("gauss-rifle").breakage == by_edition(Fraction(1, 16), Fraction(1, 81))
    outcome = fire(card("gauss-rifle", "reroll"), 0, 0, 0, 0, 3, CENTRE)
    assert (outcome.damage, turns_unable(outcome.attacker)) == (3, 3)
    assert turns_unable(fire(card("gauss-rifle"), 0, 0, 0, 2, CENTRE).attacker) == 0


@effect_of(Keyword.SLOW_AIM, only="2024")
def test_slow_aim_loses_a_die_after_running_and_forbids_running_after():
    dice = {pace: odds("gauss-rifle", by=Attacker(pace=pace)).dice for pace in Pace}
    assert {pace for pace in Pace if dice[pace] == 3} == {Pace.RUN, Pace.MASC_RUN}
    after = fire(card("gauss-rifle"), 0, 0, 0, 2, CENTRE).attacker
    assert after.paces == (Pace.STILL, Pace.WALK)
    assert Pace.RUN in after.turn_ended().paces


@effect_of(Keyword.INDIRECT_FIRE)
def test_indirect_fire_alone_reaches_total_cover():
    total, enclosed = Target(cover=Cover.TOTAL), Target(cover=Cover.ENCLOSED)
    assert (
        odds(card("large-srm", "indirect-fire"), at=total).damage
        == odds("large-srm", at=Target(cover=3)).damage
    )
    assert odds("large-srm", at=total).obstacle.key == "combat.obstacle.total"
    assert odds("large-lrm", 30, at=enclosed).obstacle.key == "combat.obstacle.enclosed"


@effect_of(Keyword.IGNORES_COVER)
def test_ignoring_cover_leaves_the_defence_but_does_not_reach_the_unreachable():
    laser = card("large-laser", "ignores-cover")
    expected = odds("large-laser", at=Target(defence=1)).damage
    assert odds(laser, at=Target(cover=Cover.TACTICAL, defence=1)).damage == expected
    assert odds(laser, at=Target(cover=Cover.TOTAL)).mean == 0


@effect_of(Keyword.SCATTER)
def test_scatter_rolls_a_location_for_each_point():
    (shot,) = fire(card("small-srm"), 3, "arm left", "arm right", "leg left").shots
    assert [each.points for each in shot.impacts] == [1, 1, 1]


@effect_of(Keyword.HEAT_DAMAGE, Keyword.MINOR_HEAT_DAMAGE)
def test_heat_damage_warms_only_mechs():
    assert fire(card("flamethrower"), 1, 1, 1, 0, CENTRE).target.heat == 3
    assert fire(card("plasma-rifle"), 4, 4, CENTRE).target.heat == 4
    assert fire(card("plasma-rifle"), 5, 0, CENTRE).target.heat == 3
    assert odds("flamethrower", at=STILL).heat_dealt.mean == 2
    assert odds("flamethrower", at=Target(unit("Condor Tank"))).heat_dealt.mean == 0


@effect_of(Keyword.REROLL)
def test_a_reroll_takes_the_lowest_die_only_if_it_is_under_the_mean():
    # A missile die: half the time a 2 or a 3 stays (mean 7/3), else it is a new die (mean 5/3).
    assert odds("small-streak-srm").mean == 2
    assert fire(card("small-pulse-laser"), 1, 0, 3, CENTRE).damage == 4
    assert fire(card("small-pulse-laser"), 2, 3, CENTRE).damage == 5


@effect_of(Keyword.ANTI_INFANTRY, Trait.ENTRENCH)
def test_only_infantry_that_can_entrench_and_stays_still_is_dug_in():
    def bases(weapon, name, pace):
        return Odds(salvo(weapon, at=Target(unit(name), pace=pace, defence=0))).bases_removed.mean

    assert bases("small-cannon", "Regular", Pace.WALK) == by_edition(Fraction(7, 6), Fraction(5, 3))
    assert bases("small-cannon", "Trackbike", Pace.STILL) == by_edition(
        Fraction(7, 6), Fraction(5, 3)
    )
    assert bases("small-cannon", "Regular", Pace.STILL) == 0
    assert bases("machine-gun", "Regular", Pace.STILL) == by_edition(Fraction(1, 2), Fraction(2, 3))


@effect_of(Keyword.ANTI_VEHICLE)
def test_anti_vehicle_doubles_what_gets_past_the_defence():
    laser, tank = card("small-laser", "anti-vehicle"), Target(unit("Behemoth II"))
    assert fire(laser, 3, 1, 1, at=tank).damage == 6
    assert fire(laser, 3, 1, CENTRE).damage == 4


@effect_of(Keyword.ONE_SHOT, Keyword.SLOW_RELOAD)
def test_one_shot_is_spent_and_slow_reload_misses_a_turn():
    assert (
        turns_unable(fire(card("small-rocket-launcher"), by_edition(1, 2), CENTRE, cm=30).attacker)
        == 3
    )
    assert turns_unable(fire(card("tsemp"), 0, 0).attacker) == 1


@effect_of(Keyword.REDUCES_DEFENCE)
@pytest.mark.parametrize(("defence", "left"), [(5, 3), (1, 0)])
def test_reduced_defence_is_two_dice_less(defence, left):
    expected = odds("very-large-cannon", at=Target(defence=left)).damage
    assert (
        odds(card("very-large-cannon", "reduces-defence"), at=Target(defence=defence)).damage
        == expected
    )


@effect_of(Keyword.REPAIR, Trait.REPAIR)
def test_repair_needs_the_trait_or_a_tool():
    hurt = UnitState(mech()).damaged(Location.CENTER_TORSO, 3)
    for mechanic in (mech(traits=["repair"]), mech(card("claw", "repair"))):
        assert hurt.repaired(UnitState(mechanic)).armour_lost == {Location.CENTER_TORSO: 2}
    without_arm = UnitState(mech(card("claw", "repair"))).damaged(Location.RIGHT_ARM, 9)
    for mechanic in (UnitState(mech()), without_arm):
        with pytest.raises(IllegalActionError, match="repair gear"):
            hurt.repaired(mechanic)


@effect_of(Keyword.ELECTROMAGNETIC)
def test_an_electromagnetic_hit_shuts_down_and_downs_flyers_but_does_no_damage():
    volley = odds("tsemp", at=STILL)
    assert (volley.damage.chances(), volley.shutdown) == ({0: 1}, Fraction(8, 9))
    target = fire(card("tsemp"), 3, 0).target
    assert (target.is_active, target.turn_ended().is_active) == (False, True)
    flyer = Target(unit("Hawk Moth II"), defence=0)
    assert fire(card("tsemp"), 3, 0, at=flyer).target.turn_ended().is_out_of_action
    soldiers = Target(unit("Regular"), defence=0)
    assert fire(card("tsemp"), 5, 5, at=soldiers).target == soldiers.state
    assert odds("tsemp", at=soldiers).shutdown == 0


@effect_of(Keyword.PIERCING)
def test_piercing_damage_rolls_the_critical_die():
    assert fire(card("blade"), 2, CENTRE, "aim", cm=3).shots[0].critical == "aim"
    assert fire(card("blade"), 1, 2, cm=3, at=Target(defence=1)).shots[0].critical is None
    # Stopped by a 1 against a 1 or a 2 (1/6 × 1/2), or by a 2 against a 2 (1/3 × 1/6).
    assert odds("blade", 3, at=Target(defence=1)).critical == 1 - Fraction(5, 36)


BEARINGS = (None, 0, 45, 46, 90, 135, 180, 270, -45)


@effect_of(Keyword.TURRET, Keyword.ARC_90, Keyword.ARC_180, Keyword.REAR)
@pytest.mark.parametrize(
    ("mount", "keywords", "bears"),
    [
        ("rear", ["turret"], BEARINGS),
        ("front", [], (None, 0, 45, 46, 90, 135, 270, -45)),
        ("front", ["arc-180"], (None, 0, 45, 46, 90, 270, -45)),
        ("front", ["arc-90"], (None, 0, 45, -45)),
        ("right", ["arc-90"], (None, 45, 46, 90, 135)),
        ("left", ["arc-90"], (None, 270, -45)),
        ("rear", ["arc-90"], (135, 180)),
        ("front", ["rear"], (135, 180)),
    ],
)
def test_arcs(mount, keywords, bears):
    row = WeaponRow(card("small-laser", *keywords), {Location(mount): 1})
    tank = evolve(unit("Behemoth II"), weapons=(row,))
    fires = [plan(situation(10, Attacker(tank, bearing=each))).volleys for each in BEARINGS]
    assert tuple(each for each, fired in zip(BEARINGS, fires, strict=True) if fired) == bears


@effect_of(Trait.AMS)
def test_anti_missile_dice_add_up_and_subtract_after_cover():
    guard = mech(traits=["ams"])
    assert [Support.of(guard, to_friend=cm).ams_dice for cm in (30, 31)] == [2, 0]
    target = Target(guard, pace=Pace.STILL, cover=1, support=Support.of(guard, to_friend=30))
    # Cover drops the 1, and four anti-missile dice take 3 from the 5 left.
    outcome = fire(card("large-srm"), 3, 2, 1, 1, 1, 1, 1, 0, CENTRE, CENTRE, at=target)
    assert (outcome.damage, outcome.target.heat) == (2, 1)
    assert odds("small-laser", at=Target(guard, defence=0)).mean == Fraction(8, 3)


def test_an_anti_missile_system_goes_with_its_location():
    centurion = UnitState(unit("Centurion")).damaged(Location.LEFT_TORSO, 7)
    assert centurion.has_lost(Location.LEFT_TORSO)
    assert Support.of(centurion, to_friend=0).ams_dice == 0


JAMMER = Target(mech(traits=["ecm"]), pace=Pace.STILL)


@effect_of(Trait.ECM, only="2024")
def test_ecm_takes_a_die_at_long_range_and_the_guidance_of_missiles():
    assert [odds("large-laser", cm, at=JAMMER).dice for cm in (10, 40, 41)] == [4, 4, 2]
    assert [odds("medium-laser", 30, at=JAMMER).dice, odds("small-laser", at=JAMMER).dice] == [1, 2]
    assert odds("large-streak-srm", at=JAMMER).damage == odds("large-srm").damage
    assert odds("small-pulse-laser", at=JAMMER).damage == odds("small-pulse-laser").damage
    hidden = evolve(JAMMER, cover=Cover.TOTAL)
    assert odds("large-lrm", 30, at=hidden).obstacle.key == "combat.obstacle.unguided"
    assert odds("artillery", 30, at=hidden).mean > 0
    assert [Support.of(JAMMER.state, to_friend=cm).ecm for cm in (20, 21)] == [1, 0]


def test_each_ecm_needs_its_own_disruptor_and_a_disruptor_protects_nobody():
    disruptor = Attacker(JAMMER.state, disruptive=True)
    twice = evolve(JAMMER, support=Support(ecm=1))
    assert not situation(20, disruptor, JAMMER).under_ecm
    assert situation(21, disruptor, JAMMER).under_ecm
    assert situation(20, Attacker(JAMMER.state), JAMMER).under_ecm
    assert situation(20, disruptor, twice).under_ecm
    assert not situation(20, evolve(disruptor, support=Support(disruption=1)), twice).under_ecm
    assert not situation(50, Attacker(), evolve(JAMMER, disruptive=True)).under_ecm


@effect_of(Trait.ACTIVE_PROBE)
def test_a_probe_cancels_an_ecm_within_20_cm():
    scout = Attacker(mech(traits=["active-probe"]))
    assert [situation(cm, scout, JAMMER).under_ecm for cm in (20, 21)] == [False, True]


@effect_of(Trait.TAG, Trait.LIGHT_TAG)
@pytest.mark.parametrize(("trait", "reach"), [("tag", 65), ("light-tag", 40)])
def test_a_tag_makes_missiles_reduce_defence(trait, reach):
    lrm, cannon = card("large-lrm"), card("medium-cannon")
    spotter = Attacker(mech(lrm, cannon, traits=[trait]))

    def against(defence, weapon, cm, by=None):
        return odds(weapon, cm, by=by, at=Target(defence=defence)).damage

    assert against(3, lrm, reach, spotter) == against(1, lrm, reach)
    assert against(3, lrm, reach + 1, spotter) == against(3, lrm, reach + 1)
    assert against(3, cannon, reach, spotter) == against(3, cannon, reach)


@effect_of(Trait.FIRE_CONTROL, only="2024")
def test_fire_control_rerolls_a_location_die_of_direct_fire_unless_jammed():
    laser, lrm = card("small-laser"), card("thunderbolt")
    aimer = Attacker(mech(laser, lrm, traits=["fire-control"]))
    behind = Target(facing=Facing.REAR)
    # 5 rolls in 9 hit a torso, and a re-roll mends a third of the others.
    torso = Fraction(5, 9) + Fraction(4, 27)
    assert odds(laser, by=aimer, at=behind).mean == Fraction(8, 3) * (1 + torso)
    assert odds(lrm, 30, by=aimer, at=behind).mean == Fraction(10, 3) * Fraction(14, 9)
    jammed = evolve(JAMMER, facing=Facing.REAR)
    assert odds(laser, by=aimer, at=jammed).mean == Fraction(8, 3) * Fraction(14, 9)


@effect_of(Trait.MASC)
def test_masc_adds_the_walking_dice_and_twice_in_a_row_risks_the_legs():
    runner = mech(traits=["masc"])
    assert [Target(runner, pace=each).defence_dice for each in (Pace.MASC_WALK, Pace.MASC_RUN)] == [
        4,
        6,
    ]
    once = UnitState(runner).moved(Pace.MASC_WALK, Loaded())
    assert (once.heat, once.structure_lost) == (4, {})
    assert once.moved(Pace.MASC_RUN, Loaded(0)).structure_lost == {}
    burnt = once.moved(Pace.MASC_RUN, Loaded(1))
    assert burnt.structure_lost == {Location.LEFT_LEG: 1, Location.RIGHT_LEG: 1}
    assert burnt.armour_lost == {}
    assert once.moved(Pace.WALK, Loaded()).moved(Pace.MASC_RUN, Loaded()).structure_lost == {}


@effect_of(Trait.SHIELD)
def test_a_shield_takes_frontal_damage_until_it_is_gone():
    knight = Target(mech(traits=["shield"], shield_boxes=5), pace=Pace.STILL)
    first = fire(card("small-laser"), 3, 1, at=knight).target
    assert (first.shield, first.armour_lost) == (1, {})
    second = fire(card("small-laser"), 3, 1, CENTRE, at=evolve(knight, state=first)).target
    assert (second.shield, second.armour_lost) == (0, {Location.CENTER_TORSO: 3})
    flanked = fire(card("small-laser"), 3, 1, CENTRE, at=evolve(knight, facing=Facing.LEFT))
    assert flanked.target.shield == 5
    assert Odds(salvo("small-laser", at=knight)).past_shield.mean == Fraction(1, 36)


@effect_of(Trait.STEALTH_ARMOUR)
def test_stealth_armour_drops_the_lowest_die_or_two_with_ecm_and_costs_heat():
    ghost = Target(mech(traits=["stealth-armour"]), pace=Pace.STILL)
    laser = card("medium-laser")
    assert fire(laser, 3, 1, 2, CENTRE, at=ghost).damage == 5
    assert fire(laser, 3, 1, 2, CENTRE, at=evolve(ghost, support=Support(ecm=1))).damage == 3
    assert fire(laser, 3, 1, 2, CENTRE, at=evolve(ghost, stealth=False)).damage == 6
    assert salvo(laser, by=Attacker(mech(laser, traits=["stealth-armour"]), stealth=True)).heat == 8


@effect_of(Trait.NARROW_PROFILE)
def test_a_narrow_profile_survives_reduction_and_counts_in_cover():
    slim = Target(mech(traits=["narrow-profile"]), pace=Pace.STILL)
    expected = odds("very-large-cannon", at=Target(defence=1)).damage
    assert odds(card("very-large-cannon", "reduces-defence"), at=slim).damage == expected
    assert fire(card("medium-laser"), 3, 3, 1, 1, 2, CENTRE, at=evolve(slim, cover=1)).damage == 4
    assert [Target(unit("Nyx"), pace=each).narrow_dice for each in (Pace.WALK, Pace.RUN)] == [1, 2]


@effect_of(Trait.COMMAND)
def test_only_a_command_unit_lends_actions_and_only_within_30_cm():
    def lent(name, cm):
        return Support.of(unit(name), to_friend=cm, pilot=Rank.CAPTAIN).actions

    assert [lent("Mobile HQ", 30), lent("Mobile HQ", 31), lent("Thor", 5)] == [3, 0, 0]
    assert Attacker(pilot=Rank.SOLDIER, support=Support(actions=3)).actions == 4


@effect_of(Trait.EXPLOSIVE_CARGO)
def test_explosive_cargo_hits_all_within_10_cm_with_five_heat_dice():
    truck = unit("J-37")
    wreck = fire(card("large-laser"), 3, 3, 3, 3, at=Target(truck, pace=Pace.STILL))
    assert wreck.explodes
    assert not fire(card("small-laser"), 1, 0, at=Target(truck, pace=Pace.STILL)).explodes
    blast = Attacker(wreck.target)
    assert [odds(EXPLOSION, cm, by=blast).mean for cm in (10, 11)] == [Fraction(5, 2), 0]
    assert odds(EXPLOSION, by=blast, at=Target(cover=1)).mean < Fraction(5, 2)
    with pytest.raises(IllegalActionError, match="no explosive cargo"):
        salvo(EXPLOSION, by=Attacker(unit("Thor")))


@effect_of(Trait.ROTOR)
def test_a_rotor_defends_while_hovering_and_has_a_cover_die_less():
    hovering = Target(unit("Hawk Moth II"), pace=Pace.STILL)
    assert hovering.defence_dice == 2
    hidden = evolve(hovering, defence=0, cover=Cover.PARTIAL)
    assert odds("large-laser", at=hidden).damage == odds("large-laser", at=Target(cover=1)).damage


@effect_of(Trait.QUADRUPED)
@pytest.mark.parametrize(("traits", "is_lame"), [(["quadruped"], True), ([], False)])
def test_a_quadruped_cannot_run_on_three_limbs_nor_fight_on_two(traits, is_lame):
    three = UnitState(mech(traits=traits)).damaged(Location.LEFT_ARM, 5)
    assert (Pace.RUN not in three.paces, three.is_out_of_action) == (is_lame, False)
    assert three.damaged(Location.RIGHT_LEG, 7).is_out_of_action == is_lame


@effect_of(Trait.INFANTRY)
def test_infantry_has_a_cover_die_more_only_in_cover_and_ignores_heat():
    def damage(cover, state=None):
        return odds("large-laser", at=Target(state, defence=0, cover=cover)).damage

    assert damage(Cover.LIGHT, unit("Regular")) == damage(2)
    assert damage(Cover.NONE, unit("Regular")) == damage(0)
    bikes = salvo("small-laser", by=Attacker(UnitState(unit("Trackbike"), bases=3)))
    assert (Odds(bikes).mean, bikes.heat) == (8, 0)


@effect_of(Keyword.SLOW_AIM, only="2026")
def test_slow_aim_holds_only_at_long_range_in_2026():
    rifle = card("gauss-rifle")
    near, far = rifle.bands[0], rifle.bands[-1]
    runner = Attacker(pace=Pace.RUN)
    assert odds(rifle, near.to_cm - 1, by=runner).dice == near.dice
    assert odds(rifle, far.to_cm, by=runner).dice == far.dice - 1
    assert odds(rifle, far.to_cm, by=Attacker(pace=Pace.JUMP)).dice == far.dice
    assert Pace.RUN in fire(rifle, 0, 0, 0, 2, CENTRE).attacker.paces
    assert Pace.RUN not in fire(rifle, *[0] * far.dice, cm=far.to_cm).attacker.paces


@effect_of(Trait.ECM, only="2026")
def test_ecm_drops_the_lowest_die_at_any_range_in_2026():
    assert fire(card("medium-laser"), 3, 1, 2, CENTRE, at=JAMMER).damage == 5
    assert fire(card("medium-laser"), 3, 1, 2, 1, CENTRE, at=evolve(JAMMER, cover=1)).damage == 3
    assert odds("large-laser", 50, at=JAMMER).dice == 3
    lone = fire(card("micro-laser"), 3, at=JAMMER)
    assert (lone.damage, lone.heat) == (0, 1)
    assert odds("sword", 1, at=JAMMER).damage == odds("sword", 1).damage
    assert odds("large-streak-srm", at=JAMMER).damage == odds("large-srm", at=JAMMER).damage


@effect_of(Trait.FIRE_CONTROL, only="2026")
def test_fire_control_rerolls_a_location_even_at_long_range_in_2026():
    laser = card("medium-laser")
    aimer = Attacker(mech(laser, traits=["fire-control"]))
    (shot,) = roll(salvo(laser, 30, by=aimer, at=STILL), Loaded(3, 3, "arm left", "centre")).shots
    assert [(each.location, each.points) for each in shot.impacts] == [(Location.CENTER_TORSO, 4)]


@effect_of(Keyword.STABILISED, only="2026")
def test_stabilised_eases_the_range_penalty_but_not_a_further_target():
    laser = card("large-laser", "stabilised")
    assert [odds(laser, cm).penalty for cm in (10, 30, 50)] == [0, 0, 1]
    assert odds(laser, 30, by=Attacker(target_number=2)).penalty == 1


@effect_of(Keyword.TIMES_TWO)
def test_times_two_meets_one_defence_roll_with_both_shots():
    twin, dodging = card("small-laser", "times-two"), Target(mech())
    outcome = fire(twin, 3, 3, 2, 2, CENTRE, 2, 1, at=dodging, concentrated=False)
    assert [shot.damage for shot in outcome.shots] == [2, 0]


@effect_of(Trait.EASY_TO_PILOT)
def test_easy_to_pilot_gives_only_a_cadet_an_action():
    easy = mech(traits=["easy-to-pilot"])
    assert [Attacker(easy, pilot=rank).actions for rank in Rank] == [1, 1, 2, 3]


@effect_of(Trait.CAN_OPENER, only="2026")
def test_a_can_opener_multiplies_a_melee_die_into_the_location_that_it_picks():
    swarm = Attacker(UnitState(unit("Elemental III"), 3), clings_to=Location.CENTER_TORSO)
    thor = Target(unit("Thor"), pace=Pace.STILL)
    after = roll(plan(situation(0, swarm, thor)), Loaded(3)).target
    assert (after.armour_lost, after.structure_lost) == ({"center_torso": 7}, {"center_torso": 2})
    running = evolve(thor, pace=Pace.RUN)
    first, later = (
        Odds(plan(situation(0, evolve(swarm, clinging=each), running))) for each in (False, True)
    )
    assert first.mean < later.mean == 3 * Fraction(5, 2)
    with pytest.raises(IllegalActionError, match="not a flyer"):
        situation(0, evolve(swarm, clings_to=Location.FRONT), Target(unit("Hawk Moth II")))
