def test_a_first_game_is_printed_in_two_taps_and_the_tray_rolls(player):
    player.tap("A first game").check()
    mechs = player.page.locator("figcaption").all_inner_texts()
    pages = player.print("Print the game")
    assert all(any(mech in page.extract_text() for page in pages) for mech in mechs)

    player.tap("Your names").type("Thor's pilot", "Zoe").tap("Play it with the app")
    assert "pilot-2=Zoe" in player.page.url

    assert len(player.back().back().tap("How to play").check().print("Print")) == 2

    player.back().tap("Roll the dice").tap("laser").tap("location").tap("Roll").check()
    faces = player.page.locator(".tray-die").all_text_contents()
    assert len(faces) == 2
    assert player.reload().page.locator(".tray-die").all_text_contents() == faces
