"""Each fix mends its problem. Prices are the author's: Thor 60, Zeus 51, Spider 17."""

import pytest

from mechconvert.army import Event, Referee, parse_lists
from mechconvert.army.building.fixes import fixes_for
from mechconvert.units import Rank

VIP, WAVE = "Protect the VIP, defender\n", "Scenario: metal wave\n"
EVENT = Event(
    cap=200, banned=("Zeus",), max_copies=2, max_infantry_bases=1, highest_rank=Rank.SOLDIER
)
CASES = [
    ("Cap: 100\nThor\nZeus", "over-cap", "Drop Zeus"),
    ("Cap: 100\nConvoy, defender\n2x Thor\n3x Spider", "over-cap", "Drop Thor"),
    (f"{WAVE}Side: attacker\nSpider\nThor", "too-dear", "Drop Thor"),
    (f"{WAVE}Side: attacker\nSpider\n2x Regular", "wrong-kind", "Drop 2x Regular"),
    (f"{WAVE}Side: defender\n4x Spider", "too-many-mechs", "Drop 2x Spider"),
    (f"{WAVE}2x Spider", "no-side", "Metal Wave, attacker"),
    (f"{VIP}Thor\n2x Mobile HQ", "no-vip", "Make Mobile HQ the VIP"),
    (f"{VIP}Thor (VIP)", "vip-not-vehicle", "as the VIP"),
    (f"{VIP}3x Mobile HQ (VIP)", "several-vips", "Make Mobile HQ the VIP"),
    ("Mobile HQ (VIP)", "needless-vip", "Remove the VIP mark"),
    ("Spider (squad A)", "squad-of-one", "Add another Spider"),
    ("2x Spider (squad A)\nThor (squad A)", "mixed-squad", "Take Thor out of the squad"),
    ("Spider (squad A, leader)\nSpider (squad A, leader)", "several-leaders", "Let Spider lead"),
    ("Spider (squad A, leader)\nSpider (squad A, Captain Ana)", "outranked-leader", "Let Ana lead"),
    ("Spider (leader)", "lone-leader", "Remove the leader's mark"),
    ("Thor (captain, 2 battles)", "rank-not-earned", "Use the rank that was earned"),
    ("Thor\nCenturoin\nZeus", "unknown-unit", "Change to Centurion"),
]
EVENT_CASES = [
    ("Thor\nZeus", "banned-unit", "Drop Zeus"),
    ("3x Spider", "too-many-copies", "Drop Spider"),
    ("3x Regular", "too-much-infantry", "Drop 2x Regular"),
    ("Thor (9 battles)", "rank-too-high", "Lower the rank to Soldier"),
    ("Thor\nLocust LCT-1V", "unapproved-unit", "Drop Locust LCT-1V"),
    ("Convoy, attacker\nThor", "no-scenarios-played", "Open battle"),
]


@pytest.mark.parametrize(
    ("text", "code", "first", "event"),
    [*((*it, None) for it in CASES), *((*it, EVENT) for it in EVENT_CASES)],
)
def test_every_fix_makes_the_list_legal(text, code, first, event):
    referee = Referee(event=event)
    force = referee.check(parse_lists(text if "Cap:" in text else f"Cap: 200\n{text}")[0])
    (fault,) = (it for it in force.problems if it.code == code)
    fixes = fixes_for(fault, force, referee)
    assert first in fixes[0].label.text()
    for fix in fixes:
        mended = referee.check(fix.army_list)
        assert mended.legal
        assert code not in [it.code for it in mended.problems]
