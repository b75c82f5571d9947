"""The printed pages: everything fits, cubes fit, and the figures are right."""

import math

import pytest
from attrs import evolve

from mechconvert.paper import IllegalLoadoutError, build_loadout, load_catalog
from mechconvert.paper.chassis import Location
from mechconvert.paper.damage import DESTROYED, allocate, circles
from mechconvert.paper.weapons import Action
from mechconvert.sheets.page import PrintOptions
from mechconvert.sheets.paper import play_sheet
from mechconvert.sheets.paper.drawing import Radar
from mechconvert.sheets.paper.layout import lay_out
from mechconvert.sheets.paper.play_sheet import track_length
from mechconvert.sheets.paper.spill_over import spill_lines
from tests.pages import Pages, assert_our_fonts

MOUNTS = ("left_shoulder", "right_shoulder", "left_arm", "right_arm")
HEAVIEST = build_loadout(**dict.fromkeys(MOUNTS, "ppc"), legs=5)
# With the heaviest, these hold all 13 weapons.
LOADOUTS = [
    build_loadout(),
    build_loadout(
        **dict(zip(MOUNTS, ["mortar", "rifle", "tower-shield", "plasma-sword"], strict=True))
    ),
    build_loadout(
        **dict(
            zip(MOUNTS, ["disruptor", "flamethrower", "machine-gun", "energy-whip"], strict=True)
        )
    ),
    HEAVIEST,
]
EVERY_FORM = [PrintOptions(lang, paper) for lang in ("en", "es") for paper in ("a4", "letter")]


def layout_of(loadout, paper="a4"):
    return lay_out(PrintOptions(paper=paper), track_length(loadout, load_catalog()))


def form(options):
    return f"{options.lang}-{options.paper}"


def test_the_loadouts_here_hold_every_weapon():
    assert {w for each in LOADOUTS for w in each.weapons.values()} == set(load_catalog().weapons)


@pytest.mark.parametrize("options", EVERY_FORM, ids=form)
@pytest.mark.parametrize("loadout", LOADOUTS, ids=lambda each: each.left_shoulder.id)
def test_every_weapon_fits_the_one_page(loadout, options):
    pages = Pages(play_sheet(loadout, options))
    assert (len(pages), pages.faults) == (1, [])
    # 12 weapon actions, 4 moves, 11 enemy attacks, 2 stances, and the start in the torso.
    assert len(pages.boxes[0]) == 30
    assert all(min(b.right - b.left, b.bottom - b.top) > 8.29 for b in pages.boxes[0])
    for weapon in loadout.weapons.values():
        for rule in weapon.rules():
            assert "".join(rule.text(options.lang).split()) in "".join(pages.text.split())


@pytest.mark.parametrize("options", [EVERY_FORM[0], EVERY_FORM[3]], ids=form)
def test_the_rules_take_two_pages_and_the_blank_sheet_and_the_cards_one_each(options):
    loadout = build_loadout(left_arm="none")
    pages = Pages(play_sheet(loadout, options, rules=True, blank=True, cards=True))
    assert (len(pages), pages.faults) == (5, [])
    assert [len(boxes) for boxes in pages.boxes] == [27, 0, 1, 30, 39]
    assert_our_fonts(pages)


def test_every_t_includes_the_weight_penalty():
    pages = Pages(play_sheet(HEAVIEST))
    mech = [mark.label for mark in pages.texts[0] if mark.top > 180]
    times = sorted(label for label in mech if label[0] == "T" and label[1:].isdigit())
    assert times == ["T5"] * 4 + ["T7"] * 4 + ["T8"] * 4 + ["T9"] * 4


@pytest.mark.parametrize(("loadout", "last"), [(build_loadout(), 7), (HEAVIEST, 10), (None, 10)])
def test_the_time_track_reaches_the_slowest_action_with_a_damaged_torso(loadout, last):
    assert track_length(loadout, load_catalog()) == last


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cube_fits_every_space_of_the_radar_and_the_track(paper):
    layout = layout_of(HEAVIEST, paper)
    assert all(min(space.width, space.height) > 8.5 for space in layout.spaces)
    radii = Radar.within(layout.radar).radii
    for inner, outer in zip([0, *radii], radii, strict=False):
        nearest = max(inner, 4 / math.tan(math.radians(22.5)))
        assert math.hypot(nearest + 8, 4) < outer - 0.5


def test_the_radar_has_the_arrows_of_the_authors_sheet():
    arrows = list(Radar.within(layout_of(build_loadout()).radar).arrows())
    # One from each space but the two furthest behind; a dotted one on each side at S, M and L.
    assert [sum(arrow.solid is solid for arrow in arrows) for solid in (True, False)] == [30, 6]


@pytest.mark.parametrize(
    ("source", "targets"),
    # On 1-2, 3-4 and 5-6, as on the author's sheet.
    [
        ("left-shoulder", ["torso", "legs", "left-arm"]),
        ("right-shoulder", ["legs", "torso", "right-arm"]),
        ("left-arm", ["legs", "torso", "left-shoulder"]),
        ("right-arm", ["torso", "legs", "right-shoulder"]),
        ("torso", ["left-shoulder", "right-shoulder", "legs"]),
        ("legs", ["left-arm", "right-arm", "torso"]),
    ],
)
def test_spill_over_leads_where_the_authors_lines_do_on_the_sheet_and_in_play(source, targets):
    layout = layout_of(build_loadout())

    def location_at(x, y):
        def away(f):
            return math.hypot(max(f.x - x, 0, x - f.right), max(f.y - y, 0, y - f.bottom))

        return min(layout.body, key=lambda name: away(layout.body[name]))

    read = {}
    for line in spill_lines(layout.body):
        ways = [(line.start, line.end), (line.end, line.start)]
        for near, far in ways[:1] if line.one_way else ways:
            if location_at(*near) == source:
                read[line.faces] = location_at(*far)
    assert read == dict(zip(["1-2", "3-4", "5-6"], targets, strict=True))
    loadout, start = build_loadout(), Location(source)
    full = frozenset(circles(loadout, start)) - {DESTROYED}
    for face in range(1, 7) if start is not Location.TORSO else ():
        passed = allocate(loadout, full, start, 1, lambda face=face: face)
        assert [where for where, _ in passed] == [source, targets[(face - 1) // 2]]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_card_laid_on_a_mount_hides_no_arc(paper):
    document = play_sheet(None, PrintOptions(paper=paper), cards=True)
    dials = [m.frame for m in document.context["before"][0].marks if m.kind == "arc_dial"]
    card = next(m.frame for m in document.context["after"][0].marks if m.kind == "panel")
    mounts = [layout_of(None, paper).body[mount.replace("_", "-")] for mount in MOUNTS]
    assert len(dials) == 4
    assert all(d.right <= m.x or m.x + card.width <= d.x for d in dials for m in mounts)


def test_the_largest_own_parts_fit_and_stay_text():
    name = "<b>W&W</b> " + "W" * 19
    monster = evolve(
        load_catalog().weapon("mortar"),
        name=name,
        keyword=load_catalog().weapon("tower-shield").keyword,
        mounts=("arm", "shoulder"),
        weight=9,
        reloads=True,
        actions=(Action(name, 20, 9, crush=True), Action(name, 0, 9), Action(name, 20, 9)),
    )
    loadout = evolve(HEAVIEST, **dict.fromkeys(MOUNTS, monster), name="<i>W" * 30)
    giant = evolve(load_catalog().enemies[-1], name=name, moves=False)
    waves = (((giant,) * 4,) * 3, *load_catalog().waves, load_catalog().waves[0])
    catalog = evolve(load_catalog(), enemies=(giant, *load_catalog().enemies), waves=waves)
    pages = Pages(play_sheet(loadout, EVERY_FORM[3], catalog=catalog))
    assert (len(pages), pages.faults) == (2, [])
    assert sum(map(len, pages.boxes)) == 30 + 4 * 3
    assert pages.text.count(name) == 4 * 4 + 4


def test_an_illegal_loadout_is_not_printed():
    with pytest.raises(IllegalLoadoutError):
        play_sheet(build_loadout(left_shoulder="fist"))
