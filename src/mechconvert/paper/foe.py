"""An enemy in play."""

from attrs import define, field

from mechconvert.core.messages import Message, message
from mechconvert.paper.enemies import Enemy, EnemyAttack
from mechconvert.paper.radar import Space


@define(eq=False)
class Foe:
    """An enemy in play. `time` is its cube on the time track; `tag` marks it on the radar."""

    enemy: Enemy
    tag: str
    space: Space
    hit_points: int
    attack: EnemyAttack
    time: int
    label: Message = field(init=False, repr=False)  # its name and its tag

    @property
    def in_range(self) -> bool:
        """Whether its chosen attack reaches the 'mech from where it is."""
        return self.space.ring <= self.attack.reach

    @label.default
    def _label(self) -> Message:
        return message("paper.foe", name=self.enemy.label, tag=self.tag)
