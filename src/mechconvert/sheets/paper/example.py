"""One turn for the rules pages, played by the engine with set dice."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from mechconvert.core.messages import Message, message
from mechconvert.paper.actions import Attack, Step
from mechconvert.paper.catalog import load_catalog
from mechconvert.paper.chassis import Location
from mechconvert.paper.choices import Choice, Question
from mechconvert.paper.enemy_turn import enemy_acts
from mechconvert.paper.engine import pass_time
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.loadout_file import build_loadout
from mechconvert.paper.mech_turn import resolve_attack
from mechconvert.paper.radar import MEDIUM, Space
from mechconvert.paper.words import space_name

# They show a hit that wraps round, a re-roll, and an attack disabled.
_LOCATION, _FIRST_CIRCLE, _NEXT_ATTACK = 4, 6, 5
_DICE = (_LOCATION, 2, 4, 6, _FIRST_CIRCLE, _NEXT_ATTACK, 5, 2, 1, 4, 3)
_ATTACK = Attack(Location.LEFT_ARM, 1)


@frozen
class Moment:
    """A step of the turn, and where it leaves your time cube and the enemy's."""

    told: Message
    yours: int
    theirs: int
    letter: str


class _TurnsLeft:
    def choose(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        return Step.LEFT


def worked_turn() -> Iterator[Moment]:
    """The standard load-out against a Firethrower, from choosing an action to choosing the next."""
    enemy = next(each for each in load_catalog().enemies if each.id == "firethrower")
    foe = Foe(enemy, enemy.letter, Space(MEDIUM, 3), enemy.hit_points, enemy.attacks[0], time=2)
    game = Game(build_loadout(), load_catalog(), _TurnsLeft(), iter(_DICE).__next__, foes=[foe])

    def moment(key: str, **values: object) -> Moment:
        where = {"space": space_name(foe.space), "attack": foe.attack.label, "time": foe.time}
        told = message(f"paper-rules.example.{key}", **{"enemy": enemy.label, **where, **values})
        return Moment(told, game.time, foe.time, foe.tag)

    def logged(event: str) -> dict[str, object]:
        return dict(next(each for each in game.log if each.key.endswith(event)).values)

    weapon, action = game.parts(_ATTACK)
    game.action, game.time = _ATTACK, game.time_of(_ATTACK)
    yield moment("choose", weapon=weapon.label, action=action.label, yours=game.time)
    while not pass_time(game):
        pass
    yield moment("slide", count=game.clock, yours=game.time)
    power = foe.attack.power
    enemy_acts(game, foe)
    hit = logged(".attacks") | logged(".fills") | {"power": power, "points": len(game.damage)}
    yield Moment(
        moment("hit", roll=_LOCATION, first=_FIRST_CIRCLE, **hit).told, game.time, 0, foe.tag
    )
    yield moment("moves", roll=_NEXT_ATTACK)
    wait = game.time
    for _ in range(wait):
        pass_time(game)
    before = space_name(foe.space)
    resolve_attack(game, _ATTACK, (foe,))
    yield moment(
        "fire",
        count=wait,
        space=before,
        power=action.power,
        armour=enemy.armour,
        dice=logged(".fires")["dice"],
        again=logged(".accurate")["dice"],
        points=enemy.hit_points - foe.hit_points,
        disabled=[each.label for each in enemy.attacks[: enemy.disabled(foe.hit_points)]],
    )
    yield moment("free-move")
