"""A whole game: waves, the time track, repairs and the score."""

from enum import StrEnum
from random import Random

from attrs import frozen

from mechconvert.paper.actions import Attack, Move, Step, steps
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import chassis
from mechconvert.paper.check import require_legal
from mechconvert.paper.choices import Choice, Fire, Question, Wait
from mechconvert.paper.damage import DESTROYED, repairable, unfilled
from mechconvert.paper.dice import picked, seeded_die
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.enemy_turn import enemy_acts, roll_attack
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game, Player
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.mech_turn import resolve_attack, take_step, ways_to_fire
from mechconvert.paper.radar import LONG, Space
from mechconvert.paper.words import space_name

# A real wave lasts about 15 units. Only a 'mech that keeps running away gets this far.
LONGEST_WAVE = 500

_WAIT = Wait()


class Ending(StrEnum):
    """How a game ended."""

    VICTORY = "victory"
    DESTROYED = "destroyed"
    DISARMED = "disarmed"
    STALEMATE = "stalemate"


@frozen
class Result:
    """How a game ended and in which wave. Only a win scores."""

    ending: Ending
    wave: int
    score: int = 0

    @property
    def won(self) -> bool:
        """Whether every wave was destroyed."""
        return self.ending is Ending.VICTORY


def new_game(
    loadout: Loadout, player: Player, *, seed: int | None = None, catalog: Catalog | None = None
) -> Game:
    """A game set up to play. The same seed and the same choices give the same game."""
    require_legal(loadout)
    return Game(loadout, catalog or load_catalog(), player, seeded_die(Random(seed)))


def play_game(game: Game) -> Result:
    """Play a new game to its end, asking its player for every choice."""
    while True:
        enemies = start_wave(game)
        ending = fight(game)
        game.fought.append((enemies, game.clock))
        if ending:
            return Result(ending, game.wave)
        if game.wave == len(game.catalog.waves):
            return Result(Ending.VICTORY, game.wave, unfilled(game.loadout, game.damage))
        repair(game, enemies)
        game.squatting = game.ask(Question.STANCE, (Step.STAND, Step.SQUAT)) is Step.SQUAT


def start_wave(game: Game) -> tuple[Enemy, ...]:
    """Roll the next wave, then each enemy's attack and the sector where it enters."""
    enemies = picked(game.catalog.waves[game.wave], game.die())
    game.wave += 1
    game.clock = 0
    game.tell("paper-game.log.wave", wave=game.wave)
    for number, enemy in enumerate(enemies):
        attack = roll_attack(enemy, enemy.hit_points, game.die)
        twins = enemies[:number].count(enemy)
        tag = f"{enemy.letter}{twins + 1}" if twins else enemy.letter
        foe = Foe(enemy, tag, Space(LONG, game.die()), enemy.hit_points, attack, attack.time)
        game.foes.append(foe)
        game.tell("paper-game.log.enters", foe=foe.label, space=space_name(foe.space))
    return enemies


def fight(game: Game) -> Ending | None:
    """Run the time track until the wave is destroyed, or the game is lost."""
    while game.foes:
        if game.action is None and (ending := _choose_action(game)):
            return ending
        if game.clock >= LONGEST_WAVE:
            return Ending.STALEMATE
        active, chosen = pass_time(game), game.action
        while active:
            foe, damage = _next_to_act(game, active), game.damage
            active.remove(foe)
            enemy_acts(game, foe)
            if game.damage is not damage and (ending := _take_stock(game)):
                return ending
        # An action chosen in this same instant can be neither hasted nor usefully changed.
        if game.action == chosen and chosen is not None:
            _mech_acts(game, chosen)
    game.wall = game.reloading = game.last_attack = None
    return None


def pass_time(game: Game) -> list[Foe]:
    """Move every cube one space down the time track, and give the enemies that are now active."""
    game.clock += 1
    game.time -= 1
    active = []
    for foe in game.foes:
        foe.time -= 1
        if not foe.time:
            active.append(foe)
    return active


def _next_to_act(game: Game, active: list[Foe]) -> Foe:
    """The player picks the order, which matters only among those that can attack."""
    if len(active) == 1:
        return active[0]
    return game.ask(Question.ENEMY_ORDER, [foe for foe in active if foe.in_range] or active[:1])


def repair(game: Game, defeated: tuple[Enemy, ...]) -> None:
    """Roll a die for each point of the defeated enemies' armour, and mend a circle for each 3+."""
    dice = game.roll(sum(enemy.armour for enemy in defeated))
    game.repairs = sum(die >= chassis().repair_roll for die in dice)
    game.tell("paper-game.log.repairs", wave=game.wave, dice=dice, count=game.repairs)
    if game.damage and game.repairs >= len(game.damage):
        game.damage = frozenset()
        game.tell("paper-game.log.as-new")
    while game.repairs and game.damage:
        game.damage -= {game.ask(Question.REPAIR, repairable(game.damage))}
        game.repairs -= 1
    game.repairs = 0


def _take_stock(game: Game) -> Ending | None:
    """After damage: the game may be lost, or the chosen action gone."""
    if DESTROYED in game.damage:
        return Ending.DESTROYED
    if not game.able().armed:
        return Ending.DISARMED
    if game.action in game.working():
        return None
    game.tell("paper-game.log.action-lost")
    game.action = None
    return _choose_action(game)


def _choose_action(game: Game) -> Ending | None:
    actions = game.legal_actions()
    if not actions or not game.able().armed:
        return Ending.DISARMED
    _begin(game, game.ask(Question.ACTION, actions))
    return None


def _begin(game: Game, action: Attack | Move) -> None:
    game.action, game.time = action, game.time_of(action)


def _mech_acts(game: Game, action: Attack | Move) -> None:
    """Once time has passed, the player may resolve the action, haste it, change it or wait."""
    able = game.able()
    choices: list[Choice] = [_WAIT] if game.time else []
    if not isinstance(action, Attack):
        choices += () if game.time else steps(action, game.squatting)
    elif not game.time or able.mounted[action].can_haste:
        choices += ways_to_fire(game, action)
    choices += able.legal(game.squatting, game.reloading)
    choice = game.ask(Question.WAITING if game.time else Question.ACTIVE, choices)
    if choice is _WAIT:
        return
    if isinstance(choice, Fire) and isinstance(action, Attack):
        resolve_attack(game, action, choice.targets)
        game.action = None
    elif isinstance(choice, Step):
        take_step(game, choice)
        game.action = game.reloading = None
    elif isinstance(choice, Attack | Move):
        _begin(game, choice)
