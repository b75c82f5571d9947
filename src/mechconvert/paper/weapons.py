"""Weapons, each with three actions and a keyword."""

from functools import cached_property

from attrs import field, frozen

from mechconvert.core.checks import InvalidValueError, between, sized
from mechconvert.core.labels import Labelled
from mechconvert.core.messages import Message, either, message
from mechconvert.core.names import slug
from mechconvert.paper.chassis import MountKind
from mechconvert.paper.radar import RINGS, Range
from mechconvert.paper.words import fits_a_card, named, term

MOST_POWER = 20
MOST_TIME = 9
MOST_WEIGHT = 9
EMPTY_MOUNT_WORDS = ("none", "empty", "ninguna", "ninguno", "nada", "vacio")


class Keyword(Labelled, words="paper.keyword.{}"):
    """A weapon's special ability."""

    RECOIL = "recoil"
    SNIPER = "sniper"
    KICKBACK = "kickback"
    REFLEX = "reflex"
    EMP = "emp"
    PROXIMITY = "proximity"
    ACCURATE = "accurate"
    AREA = "area"
    WEAK = "weak"
    PULL = "pull"
    COMBO = "combo"
    PARRY = "parry"
    WALL = "wall"


@frozen(cache_hash=True)
class Action:
    """One way to use a weapon. With no power it raises a shield."""

    name: str = field(validator=fits_a_card)
    power: int = field(validator=between(0, MOST_POWER))
    time: int = field(validator=between(1, MOST_TIME))
    crush: bool = False

    @cached_property
    def label(self) -> Message:
        """Its name, in any language."""
        return named(self.name)

    @property
    def power_text(self) -> str:
        """Its P as printed: a star points to the note on crushing."""
        return f"{self.power}*" if self.crush else str(self.power)


@frozen(cache_hash=True, kw_only=True)
class Weapon:
    """A weapon or a shield. One that `reloads` cannot attack twice in a row."""

    name: str = field(validator=fits_a_card)
    weight: int = field(validator=between(0, MOST_WEIGHT))
    mounts: tuple[MountKind, ...] = field(validator=sized(1, 2))
    actions: tuple[Action, Action, Action]
    keyword: Keyword | None = None
    range: Range | None = None
    min_range: Range = Range.CLOSE
    armour: int = field(default=3, validator=between(1, 5))
    reloads: bool = False

    def __attrs_post_init__(self) -> None:
        if self.id in EMPTY_MOUNT_WORDS:
            raise InvalidValueError.at(("name",), "paper.reserved-name", name=self.name)
        if self.attacks and self.range is None:
            raise InvalidValueError.at((), "core.missing-key", key="range")
        if self.range and self.min_range.ring > self.range.ring:
            raise InvalidValueError.at(("min_range",), "paper.ranges-crossed")
        shields = [number for number, action in enumerate(self.actions) if not action.power]
        if self.keyword in (Keyword.REFLEX, Keyword.WALL):
            if not shields:
                raise InvalidValueError.at(("keyword",), "paper.shield-without-action")
        elif shields:
            raise InvalidValueError.at(("actions", shields[0], "power"), "paper.no-power")

    @property
    def id(self) -> str:
        """Its name as flags and files give it: "plasma-sword"."""
        return slug(self.name)

    @cached_property
    def label(self) -> Message:
        """Its name, in any language."""
        return named(self.name)

    @property
    def mounts_label(self) -> Message:
        """Where it can go, the shoulder first."""
        return either(kind.label for kind in sorted(self.mounts, reverse=True))

    @property
    def attacks(self) -> bool:
        """Whether any of its actions rolls dice."""
        return any(action.power for action in self.actions)

    @cached_property
    def rings(self) -> tuple[int, ...]:
        """The rings of the radar that it can hit."""
        return tuple(RINGS[self.min_range.ring : self.range.ring + 1]) if self.range else ()

    def rules(self) -> list[Message]:
        """Its keyword and its notes, explained."""
        found = [keyword_rule(self.keyword), *keyword_notes(self.keyword)] if self.keyword else []
        if self.reloads:
            found.append(message("paper.note.reloads"))
        if self.min_range is not Range.CLOSE:
            found.append(message("paper.note.min-range", range=self.min_range.label))
        if any(action.crush for action in self.actions):
            found.append(message("paper.note.crush"))
        return found


def keyword_notes(keyword: Keyword) -> list[Message]:
    """Our rulings that limit what a keyword's own words promise."""
    return [message("paper.note.hasted-six")] if keyword is Keyword.WEAK else []


def keyword_rule(keyword: Keyword) -> Message:
    """A keyword's name and what it does."""
    return message("paper.note.keyword", name=keyword.label, rule=term("rule", keyword))
