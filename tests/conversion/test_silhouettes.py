"""What a classic file says of how a unit looks."""

import pytest

from tests.designs import FINDER, mtf, ssw

WORKER = ssw().replace("</mech>", "<mech_type>IndustrialMech</mech_type></mech>")


@pytest.mark.parametrize(
    ("name", "text", "silhouette"),
    [
        ("a.mtf", mtf(structure="IS Industrial"), "industrial"),
        ("a.mtf", mtf(structure="Standard", armor="Heavy Industrial"), None),
        ("a.mtf", mtf(structure="Industrial", config="Quad"), None),
        ("a.ssw", WORKER, "industrial"),
        ("a.ssw", ssw(), None),
    ],
    ids=["mtf", "only its armour", "on four legs", "ssw", "a battle mech"],
)
def test_an_industrial_mech_on_two_legs_is_drawn_as_one(name, text, silhouette):
    assert FINDER.parse(text.encode(), name)[0].unit.silhouette == silhouette
