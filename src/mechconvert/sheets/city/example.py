"""The worked turn in words and dice, with the numbers of the scenario being printed."""

from collections.abc import Callable, Iterator, Mapping

from attrs import frozen

from mechconvert.city import choices as kinds
from mechconvert.city.attack import pilot_attack, rerolls
from mechconvert.city.damage import enemy_attack, enemy_blow, overheat, penalties, sixes_placed
from mechconvert.city.destiny import destiny_roll
from mechconvert.city.dice_figures import reward_of
from mechconvert.city.game import Game
from mechconvert.city.scenario import Blow
from mechconvert.city.skills import train
from mechconvert.city.terms import Colour, Part
from mechconvert.city.worked_turn import Move, Phase, Played, worked_turn
from mechconvert.core.messages import all_of, message, say
from mechconvert.sheets.city.drawings import MapView, Patch, map_view, patch
from mechconvert.sheets.city.pictures import Faces, faces
from mechconvert.sheets.city.wording import Wording


@frozen
class Line:
    """What happens in one of the turn's steps, and the dice to show beside it."""

    step: str
    text: str
    dice: tuple[tuple[Colour, Faces], ...] = ()


@frozen
class ExampleView:
    """The turn, and the city once the enemy has attacked."""

    introduction: str
    lines: list[Line]
    map: MapView
    outline: Patch


def example_view(words: Wording, players: int) -> ExampleView:
    """One turn against the scenario's enemy."""
    turn, teller = worked_turn(words.scenario, players), _Teller(words)
    tellers: dict[Phase, Callable[[Played], Iterator[Line]]] = {
        destiny_roll: teller.destiny,
        enemy_attack: teller.enemy,
        train: teller.skills,
        pilot_attack: teller.attack,
        overheat: teller.overheating,
    }
    lines = [line for phase, played in turn.items() for line in tellers[phase](played)]
    attacked, grid = turn[enemy_attack].after, words.scenario.mecha.skills.grid
    crossed = [grid[row][column] for row, column in sorted(attacked.pilot.crossed)]
    head_start = teller.say("head-start", numbers=all_of(crossed)) if crossed else ""
    return ExampleView(
        f"{teller.say('introduction')} {head_start}",
        lines,
        map_view(words.scenario.city.map),
        patch(frozenset(attacked.board.squares(attacked.drawn & ~attacked.board.start))),
    )


def _dice(handfuls: Mapping[Colour, kinds.Faces]) -> tuple[tuple[Colour, Faces], ...]:
    return tuple((colour, faces(dice, 5.6)) for colour, dice in handfuls.items() if dice)


def _attack_dice(game: Game) -> tuple[tuple[Colour, Faces], ...]:
    return _dice({Colour.RED: game.turn.red, Colour.WHITE: game.turn.white})


@frozen
class _Teller:
    words: Wording

    def say(self, key: str, /, **values: object) -> str:
        return say(f"city-example.{key}", self.words.lang, **values)

    def destiny(self, played: Played) -> Iterator[Line]:
        left = list(played.before.state.order or Colour)
        for number, move in enumerate(played.moves):
            dice = _dice(dict(zip(left, move.rolled, strict=True)))
            match move.choice:
                case kinds.PlacePair(colour, enemy, own):
                    placed = self.say(f"pair.{colour}", enemy=enemy, own=own)
                case kinds.PlaceBlack(space, face):
                    colour, placed = Colour.BLACK, self.say(f"black.{space}", face=face)
            left.remove(colour)
            yield Line("destiny", f"{self.say('roll-rest' if number else 'roll')} {placed}", dice)

    def enemy(self, played: Played) -> Iterator[Line]:
        game = played.before
        first, second = (pair.enemy for pair in game.turn.pairs)
        blow = self.words.blow(enemy_blow(game, abs(first - second)) or Blow())
        text = self.say("difference", difference=abs(first - second), blow=blow)
        dice = _dice({pair.colour: (pair.enemy,) for pair in game.turn.pairs})
        yield Line("mecha", text + self._boxes_lost(played), dice)
        if not played.after.ending:
            star = self.words.star("enemy.shapes")
            yield Line("city", self.say("sum", sum=first + second, star=star))

    def skills(self, played: Played) -> Iterator[Line]:
        black, all_skills = played.before.turn.black, self.words.scenario.mecha.skills.all
        if not played.moves or not black:
            yield Line("skills", self.say("no-box"))
            return
        gained = [
            self.say("gained", skill=self.words.say(f"skill.{all_skills[skill].does}"))
            for skill in sorted(played.after.pilot.skills)
        ]
        text = " ".join([self.say("box", face=black.face), *gained])
        yield Line("skills", text, _dice({Colour.BLACK: (black.face,)}))

    def attack(self, played: Played) -> Iterator[Line]:
        games = [*(move.game for move in played.moves[1:]), played.after]
        for move, after in zip(played.moves, games, strict=True):
            if text := self._attack_move(move):
                scored = isinstance(move.choice, kinds.Score)
                dice = () if scored else _attack_dice(after)
                yield Line("score" if scored else "attack", text, dice)

    def _attack_move(self, move: Move) -> str:
        turn, mecha = move.game.turn, self.words.scenario.mecha
        first, second = (pair.own for pair in turn.pairs)
        match move.choice:
            case kinds.RollDice(red, white):
                difference = abs(first - second)
                star = self.words.star(f"mecha.dice.{difference}")
                own = {"first": first, "second": second, "difference": difference}
                return self.say("dice", **own, red=red, white=white, star=star)
            case kinds.Keep(red, white):
                allowed = self.say(f"allowed.{rerolls(mecha, turn)}", sum=first + second)
                count = len(turn.red + turn.white) - len(red + white)
                return f"{allowed} {self.say('again', count=count)}" if count else allowed
            case kinds.UseSkill(colour=colour, face=face, becomes=becomes):
                return self.say(f"skill.{colour}", face=face, becomes=becomes)
            case kinds.Score() as score:
                return self._score(move.game, score)
        return ""

    def _score(self, game: Game, score: kinds.Score) -> str:
        if score.figure is None:
            return self.say("no-figure")
        damage, bonuses = reward_of(score, game.scenario.mecha.figures, game.state.needs)
        text = self.say(
            "score-one-colour" if score.same_colour else "score",
            figure=self.words.say(f"figure.{score.figure}").lower(),
            damage=f"{damage}{self.words.star(f'mecha.figures.{score.figure}')}",
            before=f"{game.hit_points}{self.words.star('enemy.hit_points')}",
            after=max(0, game.hit_points - damage),
        )
        return f"{text} {self.say('bonus', bonus=self.words.bonuses(bonuses))}" if bonuses else text

    def overheating(self, played: Played) -> Iterator[Line]:
        pairs, sixes = played.before.turn.pairs, sixes_placed(played.before.turn)
        if not sixes:
            yield Line("overheating", self.say("no-sixes"))
            return
        blow = self.words.blow(penalties(played.before)[sixes])
        text = self.say("sixes", count=sixes, blow=blow) + self._boxes_lost(played)
        dice = _dice({pair.colour: (pair.own,) for pair in pairs})
        yield Line("overheating", f"{text} {self.say('coin')}", dice)

    def _boxes_lost(self, played: Played) -> str:
        before, after = played.before.pilot.boxes, played.after.pilot.boxes
        lost = [
            message(f"city-sheet.damage.{part}", points=before[part] - after[part])
            for part in Part
            if before[part] > after[part]
        ]
        return f" {self.say('takes', damage=all_of(lost))}" if lost else ""
