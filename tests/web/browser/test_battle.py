"""A whole battle by taps on a phone."""

from mechconvert import battle as b
from mechconvert.api.battle.starting import NewBattleRequest, Seat, first_forces, start_battle
from mechconvert.combat import Cover, Facing
from mechconvert.units import Location, Pace

SEED = 3
MOVING = "document.getAnimations().length"


class Both:
    """Each choice is made by a tap, and in the library."""

    def __init__(self, player):
        people = b.Player(name="Ana", side=0, sums=True), b.Player(name="Ben", side=1)
        request = NewBattleRequest(
            seats=tuple(map(Seat, people, first_forces())), rounds=6, seed=SEED
        )
        self.player, self.game = player, start_battle(request).game

    def tap(self, words, move):
        self.player.tap(words)
        self.game = self.game.play(move)
        return self

    def roll(self):
        self.player.page.locator(".battle-roll").tap()
        self.player.settle()
        self.game = self.game.play(b.Roll())
        return self

    def fire(self, **aim):
        return self.tap("Fire!", b.sights(self.game.now, b.Aim(**aim)).fire)

    def finish_attack(self):
        return self.tap("Roll the rest", b.Roll(rest=True)).tap("Done", b.Done())


def test_a_seeded_battle_with_a_reload_and_an_undo_ends_as_in_the_library(player):
    player.open("/play").check().tap("A first game")
    player.type("Who plays the Black Hawk?", "Ana").type("Who plays the Thor?", "Ben")
    player.tap("I do the sums").tap("Rules", "main").type("Dice seed", SEED).check()
    player.tap("Start the battle").check()
    both = Both(player).tap("Walk", b.Travel(0, Pace.WALK))

    player.tap("Attack").tap("30–50").tap("Partial").check()
    both.fire(unit=0, target=1, cm=40, cover=Cover.PARTIAL)
    assert player.page.evaluate(MOVING) == 0
    total = sum(both.game.now.firing.walk.steps[0].faces)
    assert "Let's count" in player.tap(str(total + 1)).check().text
    both.tap(str(total), b.Answer(total)).roll()
    through = both.game.now.firing.walk.steps[-1].points
    player.reload()
    both.tap(str(through), b.Answer(through)).roll()
    player.check()
    both.finish_attack().tap("End the turn", b.EndTurn())

    player.tap("Walk").tap("Undo")
    both.tap("Stay", b.Travel(1, Pace.STILL))
    player.tap("Thor", ".battle-cards").check()
    player.page.get_by_label("right leg armour 4").tap()
    both.game = both.game.play(b.Mark(1, b.Track.ARMOUR, 3, Location.RIGHT_LEG))
    player.settle().tap("The battle")

    while not both.game.finish:
        side = both.game.now.turns.side
        player.tap("Attack").tap("25–30" if side == 0 else "20–30").tap("Back")
        both.fire(unit=side, target=1 - side, cm=27.5 if side == 0 else 25, facing=Facing.REAR)
        both.finish_attack()
        if not both.game.finish:
            both.tap("End the turn", b.EndTurn())

    said = both.game.finish.sentence.text().replace("(Our house rule.)", "house rule")
    assert said in player.check().text
    player.tap("Log").check().tap("Options").check()
    saved = b.game_from_text(player.download("Download this battle").data.decode())
    assert saved.moves == both.game.moves
    assert saved.now.units == both.game.now.units


def test_ending_the_turn_ignores_a_tap_for_its_first_half_second(player):
    player.open("/battle/new?first=yes").tap("Start the battle")
    at = """(button, ms) => {
      const copy = button.parentNode.appendChild(button.cloneNode());
      copy.getAnimations()[0].currentTime = ms;
      return getComputedStyle(copy).pointerEvents;
    }"""
    button = player.control("End the turn")
    assert [button.evaluate(at, ms) for ms in (250, 600)] == ["none", "auto"]
