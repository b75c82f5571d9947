"""The record of each rule that changed an attack, written by the code that applies it."""

from attrs import frozen

from mechconvert.core.messages import Message, message
from mechconvert.units import Edition, Keyword, Trait


@frozen
class Modifier:
    """One rule that was applied: a stable English `code`, and what it did."""

    code: str
    message: Message


class Notes:
    """Collects an attack's modifiers, each once."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._found: dict[str, Modifier] = {}

    @property
    def all(self) -> tuple[Modifier, ...]:
        """The modifiers, in the order applied."""
        return tuple(self._found.values())

    def add(self, code: str, /, **values: object) -> bool:
        """Note a rule. Always true, so that it can end a condition."""
        self._found[code] = Modifier(code, message(f"combat.modifier.{code}", **values))
        return True

    def counted(self, code: str, count: int, /, **values: object) -> int:
        """Note a rule that is worth `count`, unless that is 0, and give the count back."""
        if count:
            self.add(code, count=count, **values)
        return count

    def recalled(self, rule: Keyword | Trait, *, on_table: bool = False) -> bool:
        """Note a keyword or a trait in the words that the sheets print. Always true."""
        key = "combat.modifier.on-table" if on_table else "combat.modifier.reminder"
        text = rule.reminder_in(self._edition)
        self._found[rule] = Modifier(str(rule), message(key, name=rule.label, text=text))
        return True
