"""What is fired: identical weapons, together or one by one, and the pilot actions behind them."""

from attrs import Factory, field, frozen

from mechconvert.combat.rules import MOST_SHOTS, illegal, rules
from mechconvert.core.checks import between
from mechconvert.core.messages import Message, message
from mechconvert.units import Band, Die, Keyword, Weapon

# More than a whole crew and a command unit have between them. A salvo checks the real count.
_MOST_ACTIONS = 99


@frozen(kw_only=True)
class Actions:
    """Pilot actions spent on one roll (§3.1, §5.2).

    They add `damage`, buy `rerolls` of damage dice, take away `cover` dice, or re-roll a
    `location` die. The 2026 edition keeps only the two re-rolls.
    """

    damage: int = field(default=0, validator=between(0, _MOST_ACTIONS))
    rerolls: int = field(default=0, validator=between(0, _MOST_ACTIONS))
    cover: int = field(default=0, validator=between(0, _MOST_ACTIONS))
    location: int = field(default=0, validator=between(0, _MOST_ACTIONS))

    @property
    def total(self) -> int:
        """How many are spent."""
        return self.damage + self.rerolls + self.cover + self.location


NO_ACTIONS = Actions()


def _every_shot(volley: "Volley") -> int:
    return volley.count * volley.weapon.shots


@frozen
class Volley:
    """`count` identical weapons firing `shots` between them: by default, all that they can.

    `concentrated` shots are one roll (§2.3.1); otherwise each is its own roll, and the `actions`
    go to the first.
    """

    weapon: Weapon
    count: int = field(default=1, validator=between(1, MOST_SHOTS))
    shots: int = field(default=Factory(_every_shot, takes_self=True), kw_only=True)
    concentrated: bool = field(default=True, kw_only=True)
    actions: Actions = field(default=NO_ACTIONS, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not self.count <= self.shots <= (most := _every_shot(self)):
            name = self.weapon.label
            raise illegal("combat.wrong-shots", count=self.count, weapon=name, most=most)

    @property
    def is_concentrated(self) -> bool:
        """Whether several shots do make one roll."""
        return self.concentrated and self.shots > 1

    @property
    def shots_by_weapon(self) -> list[int]:
        """The shots of each weapon, shared evenly."""
        return even_shares(self.shots, self.count)


def even_shares(amount: int, shares: int) -> list[int]:
    """An amount split as evenly as it can be, larger shares first: 7 in 3 is 3, 2, 2."""
    each, over = divmod(amount, shares)
    return [each + 1] * over + [each] * (shares - over)


@frozen
class Blow(Weapon):
    """An attack that needs no weapon, written as a card so that the same rules resolve it."""

    @property
    def label(self) -> Message:
        return message(f"combat.blow.{self.id}")


RAM = Blow("ram", Die.MELEE, 0, (Band(0, rules().contact_cm, rules().ram_dice),))
STRIKE = Blow(
    "strike",
    Die.MELEE,
    0,
    (Band(0, rules().contact_cm, rules().strike_dice),),
    (Keyword.ANTI_INFANTRY, Keyword.ANTI_VEHICLE),
)
EXPLOSION = Blow("explosion", Die.HEAT, 0, (Band(0, rules().explosion_cm, rules().explosion_dice),))
# A can opener's attack, where it has no melee weapon.
ASSAULT = Blow("assault", Die.MELEE, 0, (Band(0, rules().contact_cm, rules().assault_dice),))
