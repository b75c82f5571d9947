from collections import Counter

import pytest

from mechconvert import InputError, api
from mechconvert.units import Die
from mechconvert.web.assets import assets
from tests.web.client import words


def test_every_job_of_the_first_screen_opens_in_both_languages(app):
    addresses = {link["href"].removeprefix("#") for link in app.page.select("a[href^='#']")}
    for lang in ("en", "es"):
        app.post("/saved/prefer", lang=lang)
        assert {it: app.refusal for it in addresses if app.open(it).refusal} == {}


def test_every_picture_that_the_style_names_is_there():
    style = assets()["app.css"]().decode()
    named = {part.partition('"')[0] for part in style.split('url("pictures/')[1:]}
    assert len(named) > 9
    assert all(b"<svg" in assets()[f"pictures/{name}"]() for name in named)


def test_a_first_game_prints_both_mechs_and_remembers_the_paper(app):
    mechs = [words(it) for it in app.tap("A first game").page("figcaption")]
    app.tap("Print the game", paper="letter", style="junior", **{"pilot-2": "Lucía"})
    assert len(mechs) == 2
    assert all(mech in words(app.printed) for mech in mechs)
    assert ["Lucía" in words(it) for it in app.printed.select(".page")[:2]] == [False, True]
    assert "Dice faces" not in words(app.printed)
    assert "Dice faces" in words(app.tap("Print the game", dice="yes", paper="letter").printed)
    assert app.open("/saved").page.select_one("[name=paper][checked]")["value"] == "letter"


def test_the_tray_keeps_its_roll_until_a_die_is_tapped(app):
    app.open("/dice").tap("laser").tap("laser").tap("missile").tap("Take out: laser").tap("Roll")
    faces = [words(it) for it in app.page.select(".tray-die")]
    assert sorted(face.partition(":")[0] for face in faces) == ["laser", "missile"]
    assert [words(it) for it in app.open(app.address).page.select(".tray-die")] == faces
    first, second = app.tap(faces[0]).page.select(".tray-die")
    assert (first.has_attr("disabled"), words(second)) == (True, faces[1])


@pytest.mark.parametrize(("edition", "blanks"), [("2024", 1 / 2), ("2026", 1 / 3)])
def test_the_tray_rolls_the_editions_artillery_die(edition, blanks):
    dice = (Die.ARTILLERY,) * 60
    rolls = (
        api.roll_dice(api.DiceRequest(dice=dice, seed=it, edition=edition)) for it in range(50)
    )
    faces = Counter(each.face for roll in rolls for each in roll.dice)
    assert set(faces) == {0, 2, 3}
    assert faces[0] / 3000 == pytest.approx(blanks, abs=0.03)


def test_a_die_that_is_not_in_the_tray_cannot_be_rolled_again():
    with pytest.raises(InputError):
        api.DiceRequest(dice=(Die.LASER,), seed=1, again=(1,))
