"""A scenario: the enemy, the city and the mecha, as its file gives them.

Any scenario can be built; `checking` lists what would stop it from being played.
"""

from collections.abc import Mapping

from attrs import field, frozen

from mechconvert.city.terms import Bonus, Colour, Colours, Figure, Part, Picture, Target, Trick

Drawing = tuple[str, ...]


@frozen
class Blow:
    """A row of the enemy's attack table, or of the overheating table."""

    name: str = ""
    # The pilot takes one of these.
    damage: tuple[Mapping[Target, int], ...] = ()
    no_skills: bool = False
    # Two dice are rolled, and the shape of their sum is drawn.
    knockdown: bool = False
    # The sum whose shape is drawn.
    shape: int | None = None


@frozen
class State:
    """How the enemy fights from when it has `at` hit points left until its next state."""

    name: str
    at: int
    modifier: int = 0
    swap_shapes: Mapping[int, int] = field(factory=dict)
    order: tuple[Colour, ...] = ()
    needs: Figure = Figure.PAIR


@frozen
class Enemy:
    """The giant. Its attacks are looked up by difference, and its shapes by sum."""

    hit_points: int
    attacks: Mapping[int, Blow]
    shapes: Mapping[int, Drawing]
    # For two pilots, for three, and so on; the last serves for any more.
    extra_hit_points: tuple[int, ...] = ()
    states: tuple[State, ...] = ()
    picture: Picture = Picture.NONE

    def hit_points_against(self, pilots: int) -> int:
        """The hit points that it starts with."""
        return self.hit_points + (0, *self.extra_hit_points)[:pilots][-1]

    def state_at(self, hit_points: int) -> State:
        """The state that it is in with so many hit points left."""
        reached = (state for state in self.states if hit_points <= state.at)
        return min(reached, key=lambda state: state.at, default=UNHURT)


UNHURT = State("", 0)


@frozen
class City:
    """The map, a line of text for each row, and how long a damaged reactor lasts."""

    map: Drawing
    reactor_turns: int = 4


@frozen
class Skill:
    """What a full line of the skill grid wins. Each use is a circle for a colour of die."""

    does: Trick
    uses: tuple[Colours, ...]


@frozen
class Skills:
    """The skill grid's numbers, and the skill of each row and each column."""

    grid: tuple[tuple[int, ...], ...]
    rows: tuple[Skill, ...]
    columns: tuple[Skill, ...]

    @property
    def all(self) -> tuple[Skill, ...]:
        """The rows' skills, then the columns'. A skill is known by its place here."""
        return self.rows + self.columns


@frozen
class AttackDice:
    """How many dice an attack rolls; the pilot chooses the colours of `any`."""

    red: int = 0
    white: int = 0
    any: int = 0


@frozen
class RerollBand:
    """The dice that may be rolled again when the attack zone's sum is at most `up_to`."""

    up_to: int
    dice: Colours


@frozen
class BlackDie:
    """What the black die is divided by for extra red dice, extra white dice and re-rolls."""

    red: int = 2
    white: int = 3
    rerolls: int = 3


@frozen
class Reward:
    """A figure's damage, its bonuses for dice of one colour, and those that it always wins."""

    damage: int
    same_colour: tuple[Bonus, ...] = ()
    always: tuple[Bonus, ...] = ()


@frozen
class Mecha:
    """What every pilot starts with. Attack dice are looked up by difference."""

    parts: Mapping[Part, int]
    skills: Skills
    dice: Mapping[int, AttackDice]
    rerolls: tuple[RerollBand, ...]
    figures: Mapping[Figure, Reward]
    black_die: BlackDie = BlackDie()

    def rerolls_for(self, total: int) -> Colours:
        """The dice that a sum lets a pilot roll again; past the last band, the last band's."""
        return next((band for band in self.rerolls if total <= band.up_to), self.rerolls[-1]).dice


@frozen
class Overheating:
    """The penalty for each number of sixes, by the side that the coin shows."""

    heads: Mapping[int, Blow]
    tails: Mapping[int, Blow]


@frozen
class Scenario:
    """Everything that one game of City Defence needs."""

    name: str
    enemy: Enemy
    city: City
    mecha: Mecha
    overheating: Overheating
    # The keys, such as "enemy.shapes", whose values are not the rulebook's.
    house_values: tuple[str, ...] = ()
    # For each language, the names above in that language.
    translations: Mapping[str, Mapping[str, str]] = field(factory=dict)

    def translated(self, name: str, lang: str) -> str:
        """One of the scenario's names in a language, or as written if it has no translation."""
        return self.translations.get(lang, {}).get(name) or name

    def is_house_value(self, key: str) -> bool:
        """Whether a key, or a table that holds it, is among the house values."""
        return any(f"{key}.".lower().startswith(f"{mark}.".lower()) for mark in self.house_values)
