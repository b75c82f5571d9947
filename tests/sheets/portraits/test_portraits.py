import base64
from collections import defaultdict

import pytest
from attrs import evolve
from defusedxml.ElementTree import fromstring

from mechconvert.sheets.portraits import portrait
from mechconvert.sheets.portraits.inking import inked
from mechconvert.sheets.portraits.looks import look_of, silhouette
from mechconvert.sheets.portraits.mechs import mech
from mechconvert.sheets.portraits.parts import anchors, part
from mechconvert.sheets.portraits.weapons import guns_of
from mechconvert.units import Kind, Location, Trait, WeaponRow
from mechconvert.units.rulebook import rulebook
from tests.designs import FINDER, converted, real

CATALOG = FINDER.catalog
THOR = CATALOG.unit("Thor")
UNARMED = evolve(THOR, weapons=(), jump_cm=0)


def armed(card, mount):
    return evolve(UNARMED, weapons=(WeaponRow(CATALOG.weapon(card), {mount: 1}),))


def drawn(unit):
    return mech(unit, look_of(unit), silhouette(unit))


def added_points(unit):
    bare = drawn(UNARMED)
    return [point for shape in drawn(unit) if shape not in bare for point in shape.points]


@pytest.fixture(scope="module")
def known():
    return [*CATALOG.units, *(found.unit for found in FINDER.shelf())]


def test_no_two_of_the_authors_units_or_the_shelfs_share_a_portrait(known):
    assert len(known) > 150
    assert len({portrait(unit) for unit in known}) == len(known)


def test_no_two_known_chassis_share_a_head_and_a_torso(known):
    wearers = defaultdict(set)
    for look in (look_of(unit) for unit in known if unit.kind is Kind.MECH):
        torso = look.part("torso")
        wearers[torso, "neck" in anchors(torso) and look.part("head")].add(look.chassis)
    assert [each for each in wearers.values() if len(each) > 1] == [{"daishi", "dire-wolf"}]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Koshi", "Koshi Six Guns"),
        ("Catapult", "Catapult CPLT-C1"),
        ("Night Gyr Prime", "Night Gyr A"),
        ("Cauldron-Born (Ebon Jaguar) B", "Cauldron-Born 2"),
        ("Grand Titan T-IT-N10M", "Grand Titan 'Vengeance'"),
    ],
)
def test_variants_share_a_chassis(one, other):
    assert look_of(evolve(THOR, name=one)).chassis == look_of(evolve(THOR, name=other)).chassis


def test_a_shared_first_word_is_not_a_shared_chassis():
    names = ("Night Gyr Prime", "Night Hawk NTK-2Q")
    assert [look_of(evolve(THOR, name=it)).chassis for it in names] == ["night-gyr", "night-hawk"]


@pytest.mark.parametrize("card", ["small-laser", "gauss-rifle", "large-srm", "sword"])
@pytest.mark.parametrize("limb", ["arm", "torso", "leg"])
def test_a_weapon_is_drawn_on_its_own_side_of_a_mech_that_faces_us(card, limb):
    assert all(at.real < 0 for at in added_points(armed(card, Location(f"right_{limb}"))))
    assert min(at.real for at in added_points(armed(card, Location(f"left_{limb}")))) > 0


def test_a_catapults_launchers_stand_above_its_shoulders():
    catapult = CATALOG.unit("Catapult")
    shoulder = anchors(look_of(catapult).part("torso"))["shoulder"]
    circles = [shape.points[0] for shape in drawn(catapult) if shape.radius]
    tubes = [at for at in circles if abs(at.real) > shoulder.real and at.imag < shoulder.imag - 10]
    assert sum(at.real > 0 for at in tubes) == sum(at.real < 0 for at in tubes) >= 9


def test_a_larger_card_is_a_larger_gun():
    sizes = [
        guns_of(armed(f"{size}-cannon", Location.LEFT_ARM))[0].size
        for size in ("small", "medium", "large", "very-large")
    ]
    assert sizes == sorted(set(sizes))


def test_jets_wings_a_shield_and_weight_all_show():
    units = [UNARMED, evolve(UNARMED, jump_cm=10), evolve(UNARMED, tons=20)]
    units += [evolve(UNARMED, traits=(it,)) for it in (Trait.WINGS, Trait.SHIELD, Trait.QUADRUPED)]
    assert len(set(map(portrait, units))) == len(units)


@pytest.mark.parametrize("name", ["Thor", "Po II Heavy Tank", "Regular"])
def test_any_unit_may_ask_for_any_silhouette(name):
    bodies = rulebook().silhouettes
    pictures = {portrait(evolve(CATALOG.unit(name), silhouette=body)) for body in bodies}
    # "tracked" is also the vehicle of its own weight, and "industrial" may be the mech of its own.
    assert len(pictures) >= len(bodies) - 2


@pytest.mark.parametrize("name", ["<script>", "雷神", "!!!", "(A)"])
def test_a_portrait_is_plain_paths_whatever_the_name(name):
    picture = portrait(evolve(THOR, name=name))
    elements = list(fromstring(picture.svg).iter())
    assert {each.tag.partition("}")[2] for each in elements} == {"svg", "g", "path"}
    assert not any({"style", "id", "width"} & {*each.keys()} for each in elements)
    assert base64.b64decode(picture.url.partition(",")[2]).decode() == picture.svg


def test_shapes_that_overlap_keep_their_order():
    apart, over = part("mitt") + part("mitt", 20), part("mitt") + part("mitt", 2)
    assert (inked(apart).count("<path"), inked(over).count("<path")) == (2, 3)


def test_a_real_boat_is_drawn_as_one(shared):
    assert silhouette(real(shared, "Monitor Naval Vessel.blk").unit) == "boat"


def test_every_real_classic_unit_gets_a_small_portrait(shared):
    units = [each.unit for each in converted(shared / "classic" / "megamek-2025.zip")[0]]
    sizes = [len(portrait(unit).svg) for unit in units]
    assert len(sizes) > 5000
    assert 1_000 < min(sizes) < max(sizes) < 20_000


def test_every_kind_of_real_infantry_gets_a_portrait(shared):
    units = [each.unit for each in converted(shared / "classic" / "infantry-2025.zip")[0]]
    kinds = {(it.silhouette, it.traits, it.jump_cm > 0, *guns_of(it)): it for it in units}
    assert {"infantry", "battle-armour", "protomech", "gun"} <= {kind[0] for kind in kinds}
    assert all(1_000 < len(portrait(unit).svg) < 20_000 for unit in kinds.values())
