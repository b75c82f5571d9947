from contextlib import suppress

import pytest
from hypothesis import given, settings

from mechconvert.core.problems import AmbiguousNameError, InputError
from tests.designs import FINDER, found, item, mtf, notes, ssw, weapons
from tests.mutation import mutations

OMNI = ssw(
    item("(CL) Flamer", "HD"),
    f"""<loadout name="Prime" fcsa4="TRUE">{item("(CL) LRM-15", "LT")}</loadout>
    <loadout name="A"><heatsinks number="20"><type>Double Heat Sink</type></heatsinks>
    <jumpjets number="3"><type>Mech UMU</type></jumpjets></loadout>""",
)


def test_a_mech_converts_as_its_mtf_does():
    base = item("(R) (IS) Medium Laser", "CT") + item("(IS) @ SRM-2", "LT")
    base += item("(IS) MG Array (3 Machine Gun)", "LA") + item("(IS) PPC + PPC Capacitor", "RA")
    theirs = found(ssw(base), ".ssw")
    ours = found(
        mtf(
            "chassis:Probe",
            center_torso=["Medium Laser (R)"],
            left_arm=["ISMGA", *["Machine Gun"] * 3],
            right_arm=[*["PPC"] * 3, "PPC Capacitor"],
        )
    )
    assert theirs.unit == ours.unit
    assert notes(theirs) == {("no-counterpart", "PPC Capacitor")}


def test_each_loadout_is_a_unit_with_the_fixed_equipment():
    prime, a = (each.unit for each in FINDER.parse(OMNI.encode(), "probe.ssw"))
    flamer = {("flamethrower", "center_torso"): 1}
    assert (prime.name, prime.dissipation, prime.jump_cm) == ("Probe Prime", 14, 13)
    assert weapons(prime) == {("artemis-large-lrm", "left_torso"): 1, **flamer}
    assert (a.name, a.dissipation, a.jump_cm, weapons(a)) == ("Probe A", 20, 0, flamer)


def test_a_file_of_loadouts_is_not_one_unit(tmp_path):
    (tmp_path / "probe.ssw").write_text(OMNI)
    with pytest.raises(AmbiguousNameError, match="Probe Prime or Probe A"):
        FINDER.find("probe.ssw", tmp_path)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (ssw(item("A & B", "LA")), "line 9: is not well-formed XML"),
        (ssw(item("PPC", "XX")), "line 9, <location>: «XX» is not a mech's location"),
        (ssw(rating="fast"), "line 4, <engine>: «fast» must be a whole number"),
        ('<!DOCTYPE m [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><mech name="&b;"/>', "XML entities"),
        ("<a>" * 40 + "</a>" * 40, "nested far deeper"),
        ("<html/>", "not a Solaris Skunk Werks mech"),
    ],
)
def test_a_bad_file_says_what_is_wrong(text, says):
    with pytest.raises(InputError, match=says):
        found(text, ".ssw")


@settings(max_examples=400)
@given(mutations(OMNI))
def test_a_damaged_file_raises_only_our_errors(text):
    with suppress(InputError):
        assert FINDER.parse(text.encode(), "probe.ssw")
