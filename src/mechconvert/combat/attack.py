"""One roll of damage dice, as bare numbers. Both the exact odds and real rolls read this record."""

from typing import NamedTuple

from mechconvert.combat.locations import HitTable
from mechconvert.combat.rules import rules
from mechconvert.combat.situation import Guard
from mechconvert.combat.volley import even_shares
from mechconvert.core.dice import Faces
from mechconvert.units import Die, Edition, Location, faces


class Attack(NamedTuple):
    """Every number that a roll needs, in the order in which the rules use them.

    Equal attacks share their odds through a cache, so this holds nothing about who or why.
    """

    die: Die
    dice: int
    # This many blanks jam the weapon; 0 if it cannot jam.
    jam_blanks: int = 0
    fragile: bool = False
    rerolls: int = 0
    # The lowest dice that stealth armour and an ECM drop.
    stealth_drop: int = 0
    modifier: int = 0
    # For the range, and for further targets.
    penalty: int = 0
    bases: int = 1
    cover_dice: int = 0
    defence_dice: int = 0
    narrow_dice: int = 0
    # It meets the cover or the defence that was rolled against the weapon's first shot.
    same_guard: bool = False
    # Damage that a defence roll has stopped already.
    dodged: int = 0
    ams_dice: int = 0
    # Halves of the damage that the target also gains as heat.
    heat_halves: int = 0
    harmless: bool = False
    pilot_damage: int = 0
    doubled: bool = False
    entrenched: bool = False
    anti_infantry: bool = False
    # The locations that share the damage; with none, each point has its own.
    locations: int | None = 1
    location_rerolls: int = 0
    # Only a mech is rolled for.
    table: HitTable | None = None
    # The location that takes it all, with no roll.
    chosen: Location | None = None
    # Each location hit rolls the critical die, which can wreck the engine.
    pierces: bool = False
    edition: Edition = Edition.Y2024

    @property
    def faces(self) -> Faces:
        """The faces of its damage die."""
        return faces(self.die, self.edition)

    def guarded(self, guard: Guard) -> "Attack":
        """The attack once the target has chosen between its cover and its defence."""
        if guard is Guard.COVER:
            return self._replace(defence_dice=0)
        return self._replace(cover_dice=0)

    def rolled(self, dice_kept: int) -> int:
        """The damage from the sum of the dice that were not dropped."""
        return max(dice_kept + self.modifier - self.penalty, 0) * self.bases

    def damage(self, hit: int) -> int:
        """The damage from what got past every defence, before it is given to locations."""
        if self.harmless or not hit:
            return 0
        return (hit + self.pilot_damage) * (2 if self.doubled else 1)

    def heat_dealt(self, hit: int) -> int:
        """The heat that the target gains from what got past every defence. Halves round up."""
        return (hit * self.heat_halves + 1) // 2

    def casualties(self, damage: int) -> int:
        """What counts against infantry: the damage, or whole bases if it is entrenched."""
        if not self.entrenched:
            return damage
        bases, over = divmod(damage, rules().soldiers_per_base)
        return bases + (self.anti_infantry and over > 0)

    def shares(self, damage: int) -> list[int]:
        """The damage to each location rolled."""
        count = damage if self.locations is None else min(self.locations, damage)
        return even_shares(damage, count) if count else []
