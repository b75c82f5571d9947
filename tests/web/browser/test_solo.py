"""A whole game of Paper 'Mech on a phone."""

from mechconvert import paper
from mechconvert.api.paper.play import PaperPlayRequest, play_paper

# The bot wins this game in few choices.
SEED = 15


def choose(player, answer):
    action = player.page.locator(f".solo-mech [name=pick][value='{answer}']")
    if action.count():
        action.tap()
        player.settle()
    player.page.locator(f".solo-dock [name=answer][value='{answer}']").tap()
    player.settle()


def test_a_seeded_game_ends_as_in_the_library_despite_a_reload_and_an_undo(player):
    player.open("/solo").check().tap("Play the same dice").type("Game number", SEED).tap(
        "Start"
    ).check()
    assert player.page.locator("[data-awake]").count() == 1
    game, checked = play_paper(PaperPlayRequest(seed=SEED)), set()
    while game.prompt:
        answer, question = game.prompt.advice.answer, game.prompt.question
        if len(game.request.answers) == 30:
            table = player.text
            assert player.reload().text == table
            choose(player, 0 if answer else 1)
            assert player.text != table
            assert player.tap("Undo").text == table
        if question not in checked:
            checked.add(question)
            player.tap("Hint").check()
            assert player.page.locator(".advised, #picked .main").get_attribute("value") == str(
                answer
            )
        choose(player, answer)
        game = play_paper(game.answered(answer))

    result = paper.play_game(paper.new_game(paper.build_loadout(), paper.Bot(), seed=SEED))
    assert f"Your score is {result.score}." in player.check().text
    assert (
        player.page.evaluate("document.querySelector('main').getAnimations({subtree: true})") == []
    )
    file = player.download("Download the game")
    player.tap("Best scores").check()
    assert player.page.locator("#best .solo-figure").inner_text() == str(result.score)
    assert f"Your score is {result.score}." in player.drop("game", file).text
