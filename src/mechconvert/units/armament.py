"""A unit's weapons in a few words."""

from collections import Counter

from mechconvert.core.messages import Message, message
from mechconvert.units.unit import Unit


def armament(unit: Unit) -> Message:
    """A unit's weapons in one line."""
    counts: Counter[Message] = Counter()
    for row in unit.weapons:
        counts[row.card.label] += row.count
    weapons = [
        message("classic.pieces", count=count, item=label) if count > 1 else label
        for label, count in counts.items()
    ]
    return message("core.as-is", text=weapons) if weapons else message("conversion.variant.unarmed")
