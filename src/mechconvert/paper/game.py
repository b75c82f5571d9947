"""A game in progress: the cubes and pencil marks on the sheet, and who makes the choices."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from attrs import define, evolve, field

from mechconvert.core.messages import Message
from mechconvert.paper.abilities import Abilities, abilities
from mechconvert.paper.actions import Attack, Move
from mechconvert.paper.catalog import Catalog
from mechconvert.paper.chassis import Location
from mechconvert.paper.choices import Choice, Question
from mechconvert.paper.damage import Damage
from mechconvert.paper.dice import Die
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.foe import Foe
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.weapons import Action, Keyword, Weapon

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
    narrated: bool = field(default=True, kw_only=True)  # whether the log is kept
    # Each wave that has ended: its enemies, and the units of time that it took.
    fought: list[tuple[tuple[Enemy, ...], int]] = field(factory=list, kw_only=True)
    # Called as each event is added to the log.
    onlooker: "Callable[[Game], None] | None" = field(default=None, kw_only=True, repr=False)
    _able: tuple[Damage, Loadout, Abilities] | None = field(default=None, init=False, repr=False)

    def ask(self, question: Question, choices: Sequence[Chosen]) -> Chosen:
        """The player's choice, unless there is only one."""
        if len(choices) == 1:
            return choices[0]
        choice = self.player.choose(self, question, choices)
        for each in choices:
            if each is choice:
                return each
        for each in choices:
            if type(each) is type(choice) and each == choice:
                return each
        raise ValueError(f"{choice!r} is not one of the legal choices")

    def tell(self, key: str, /, **values: object) -> None:
        """Add to the story of the game."""
        if self.narrated:
            self.log.append(Message(key, values))
            if self.onlooker:
                self.onlooker(self)

    def snapshot(self) -> "Game":
        """The cubes and pencil marks as they are now, to look at later and not to play on."""
        return evolve(self, foes=[evolve(foe) for foe in self.foes], log=[], fought=[])

    def roll(self, count: int) -> list[int]:
        """Roll some dice."""
        return [self.die() for _ in range(count)]

    def parts(self, attack: Attack) -> tuple[Weapon, Action]:
        """The weapon and the action that an attack action stands for."""
        weapon = self.loadout.weapons[attack.mount]
        return weapon, weapon.actions[attack.row]

    def able(self) -> Abilities:
        """What the 'mech can do with the damage that it has."""
        known = self._able
        if not (known and known[0] is self.damage and known[1] is self.loadout):
            known = self._able = self.damage, self.loadout, abilities(self.loadout, self.damage)
        return known[2]

    def time_of(self, action: Attack | Move) -> int:
        """An action's T, with the penalties for weight and for torso damage."""
        able = self.able()
        if isinstance(action, Attack):
            return able.mounted[action].action.time + able.penalty
        return able.move_time

    def working(self) -> tuple[Attack | Move, ...]:
        """The actions that damage has left."""
        return self.able().working

    def legal_actions(self) -> list[Attack | Move]:
        """The actions that may be chosen now."""
        return list(self.able().legal(self.squatting, self.reloading))

    def has_combo(self, mount: Location, foe: Foe) -> bool:
        """Whether the last attack was from this mount at this enemy, and that matters."""
        return (
            self.last_attack == (mount, foe)
            and self.loadout.weapons[mount].keyword is Keyword.COMBO
        )
