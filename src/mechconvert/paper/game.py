"""A game in progress: the cubes and pencil marks on the sheet, and who makes the choices."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from attrs import define, field, frozen

from mechconvert.core.messages import Message, message
from mechconvert.paper.actions import Attack, Move, Step, steps, working_actions
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.chassis import Location, chassis
from mechconvert.paper.damage import SLOWED, Circle, Damage
from mechconvert.paper.dice import Die
from mechconvert.paper.enemies import Enemy, EnemyAttack
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.radar import Space
from mechconvert.paper.weapons import Action, Keyword, Weapon


@define(eq=False)
class Foe:
    """An enemy in play. `time` is its cube on the time track; `tag` marks it on the radar."""

    enemy: Enemy
    tag: str
    space: Space
    hit_points: int
    attack: EnemyAttack
    time: int

    @property
    def in_range(self) -> bool:
        """Whether its chosen attack reaches the 'mech from where it is."""
        return self.space.ring <= self.attack.reach

    @property
    def label(self) -> Message:
        """Its name and its tag."""
        return message("paper.foe", name=self.enemy.label, tag=self.tag)


@frozen
class Wait:
    """Let one unit of time pass."""


@frozen
class Fire:
    """Resolve the chosen attack action now: with haste, if its cube is not yet active.

    It has no target if it raises a shield or is wasted, and may have two with Area.
    """

    targets: tuple[Foe, ...] = ()


class Question(StrEnum):
    """What a player is being asked, and so what the choices are."""

    ACTION = "action"  # an Attack or a Move
    WAITING = "waiting"  # Wait, a hasted Fire, or an Attack or Move to change to
    ACTIVE = "active"  # a Fire or a Step, or an Attack or Move to change to
    FREE_MOVE = "free-move"  # a Step
    PULL = "pull"  # the Space for the target, starting with its own
    ENEMY_ORDER = "enemy-order"  # the Foe that acts next
    REPAIR = "repair"  # a Circle
    STANCE = "stance"  # Step.STAND or Step.SQUAT


Choice = Attack | Move | Step | Wait | Fire | Space | Foe | Circle
Chosen = TypeVar("Chosen", bound=Choice)


class Player(Protocol):
    """Whoever makes the choices: a person, a bot or a test."""

    def choose(self, game: "Game", question: Question, choices: Sequence[Choice]) -> Choice:
        """One of `choices`, which are all legal. There are always two or more."""


@define(eq=False)
class Game:
    """Everything on the table. A player reads it; only the rules change it."""

    loadout: Loadout
    catalog: Catalog
    player: Player
    die: Die
    wave: int = 0
    foes: list[Foe] = field(factory=list)
    damage: Damage = frozenset()
    squatting: bool = False
    action: Attack | Move | None = None
    time: int = 0  # the 'mech's cube on the time track
    clock: int = 0  # units of time since the wave began
    wall: Location | None = None  # the shield that is on guard
    reloading: Location | None = None  # the weapon that may not attack next
    last_attack: tuple[Location, Foe] | None = None  # its mount and target, for Combo
    repairs: int = 0  # still to be made
    log: list[Message] = field(factory=list)

    def ask(self, question: Question, choices: Sequence[Chosen]) -> Chosen:
        """The player's choice, unless there is only one."""
        if len(choices) == 1:
            return choices[0]
        choice = self.player.choose(self, question, choices)
        for each in choices:
            if each is choice or (type(each) is type(choice) and each == choice):
                return each
        raise ValueError(f"{choice!r} is not one of the legal choices")

    def tell(self, key: str, /, **values: object) -> None:
        """Add to the story of the game."""
        self.log.append(Message(key, values))

    def roll(self, count: int) -> list[int]:
        """Roll some dice."""
        return [self.die() for _ in range(count)]

    def parts(self, attack: Attack) -> tuple[Weapon, Action]:
        """The weapon and the action that an attack action stands for."""
        weapon = self.loadout.weapons[attack.mount]
        return weapon, weapon.actions[attack.row]

    def time_of(self, action: Attack | Move) -> int:
        """An action's T, with the penalties for weight and for torso damage."""
        base = self.parts(action)[1].time if isinstance(action, Attack) else chassis().move_time
        return base + self.loadout.time_penalty + (SLOWED in self.damage)

    def working(self) -> tuple[Attack | Move, ...]:
        """The actions that damage has left."""
        return working_actions(self.loadout, self.damage)

    def legal_actions(self) -> list[Attack | Move]:
        """The actions that may be chosen now."""
        barred = [self.reloading]
        if not self.squatting:
            barred += [m for m, w in self.loadout.weapons.items() if w.keyword is Keyword.KICKBACK]
        return [
            action
            for action in self.working()
            if (
                action.mount not in barred
                if isinstance(action, Attack)
                else steps(action, self.squatting)
            )
        ]

    def has_combo(self, mount: Location, foe: Foe) -> bool:
        """Whether the last attack was from this mount at this enemy, and that matters."""
        return (
            self.last_attack == (mount, foe)
            and self.loadout.weapons[mount].keyword is Keyword.COMBO
        )
