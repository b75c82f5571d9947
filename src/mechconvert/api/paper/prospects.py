"""What a choice would do as the table stands: where it reaches, its odds, and whom it moves."""

from collections.abc import Iterable
from fractions import Fraction

from attrs import evolve, frozen

from mechconvert.paper.actions import Attack, Move, Step, radar_shift, steps
from mechconvert.paper.choices import Choice, Fire
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.odds import damage_chances
from mechconvert.paper.radar import SPACES, Space, after_enemy_move
from mechconvert.paper.shots import dice_count, shot_at


@frozen
class Chance:
    """An attack on one enemy as it is now. One out of reach is taken to have just come within it.

    `needs` is the lowest face that damages, and `damage` the circles that it may expect to fill.
    """

    foe: Foe
    in_reach: bool
    dice: int
    needs: int | None
    hits: Fraction
    destroys: Fraction
    damage: Fraction


@frozen
class Prospect:
    """The spaces that a choice attacks or shields, its odds, and where it may leave each enemy.

    An attack's `shifts` are the next moves of the enemies that act before it does.
    """

    reach: frozenset[Space] = frozenset()
    chances: tuple[Chance, ...] = ()
    shifts: tuple[tuple[Foe, Space], ...] = ()

    def will_reach(self, foe: Foe) -> bool:
        """Whether an attack reaches an enemy once that has made any move among the `shifts`."""
        return dict(self.shifts).get(foe, foe.space) in self.reach

    @property
    def likely(self) -> tuple[Chance, ...]:
        """The chances against the enemies that it reaches, now or after their next move."""
        return tuple(it for it in self.chances if it.in_reach or self.will_reach(it.foe))


def prospect(game: Game, choice: Choice) -> Prospect:
    """What a player should know before making a choice. It rolls no die."""
    match choice:
        case Attack():
            first = (it for it in game.foes if it.enemy.moves and it.time <= game.time_of(choice))
            shifts = tuple((foe, after_enemy_move(foe.space, foe.attack.reach)) for foe in first)
            return evolve(_attack(game, choice, game.foes, haste=0), shifts=shifts)
        case Fire() if isinstance(game.action, Attack):
            return _attack(game, game.action, choice.targets, game.time)
        case Move():
            return _moved(game, steps(choice, game.squatting))
        case Step():
            return _moved(game, [choice])
        case Space() if game.last_attack:
            return Prospect(shifts=((game.last_attack[1], choice),))
    return Prospect()


def _moved(game: Game, ways: Iterable[Step]) -> Prospect:
    shifts = ((foe, radar_shift(step)[foe.space]) for step in ways for foe in game.foes)
    return Prospect(shifts=tuple(shifts))


def _attack(game: Game, attack: Attack, targets: Iterable[Foe], haste: int) -> Prospect:
    mounted = game.able().mounted[attack]
    if not mounted.targets:
        return Prospect(frozenset(space for space in SPACES if space.sector in mounted.arc))
    return Prospect(mounted.targets, tuple(_chance(game, attack, foe, haste) for foe in targets))


def _chance(game: Game, attack: Attack, foe: Foe, haste: int) -> Chance:
    weapon, action = game.parts(attack)
    reach = game.able().mounted[attack].targets
    ring = min({space.ring for space in reach}, key=lambda each: abs(each - foe.space.ring))
    dice = dice_count(weapon, action, ring, combo=game.has_combo(attack.mount, foe))
    shot = shot_at(weapon.keyword, action.crush, foe.enemy.armour, foe.hit_points, haste)
    chances = damage_chances(shot, dice)
    return Chance(
        foe,
        in_reach=foe.space in reach,
        dice=dice,
        needs=min(shot.faces[0] | shot.faces[1], default=None),
        hits=1 - chances[0],
        destroys=sum(chances[foe.hit_points :], Fraction()),
        damage=sum((min(n, foe.hit_points) * p for n, p in enumerate(chances)), Fraction()),
    )
