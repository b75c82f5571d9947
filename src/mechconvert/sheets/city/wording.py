"""A scenario's tables in words, in one language."""

from collections.abc import Iterable, Mapping

from attrs import frozen

from mechconvert.city.scenario import Blow, Scenario, State
from mechconvert.city.terms import Bonus, Figure, Target
from mechconvert.core.messages import Message, all_of, either, message, say
from mechconvert.core.text import one_line


@frozen
class Wording:
    """Puts one scenario into one language."""

    scenario: Scenario
    lang: str

    def say(self, key: str, /, **values: object) -> str:
        """An entry of the sheets' message table."""
        return say(f"city-sheet.{key}", self.lang, **values)

    def name(self, name: str) -> str:
        """One of the scenario's own names."""
        return one_line(self.scenario.translated(name, self.lang))

    def star(self, key: str) -> str:
        """The mark of a house value, if the key is one."""
        return "*" if self.scenario.is_house_value(key) else ""

    def blow(self, blow: Blow) -> str:
        """What a row of the attack or overheating table does."""
        options = either(map(_damage, blow.damage))
        return self._sentences(
            [
                blow.damage and options.text(self.lang),
                blow.no_skills and self.say("blow.no-skills"),
                blow.knockdown and self.say("blow.knockdown"),
                blow.shape and self.say("blow.shape", sum=blow.shape),
            ]
        ) or self.say("blow.nothing")

    def state(self, state: State) -> str:
        """What a state changes."""
        order = [message(f"city-sheet.colour.{colour}") for colour in state.order]
        figure = self.say(f"figure.{state.needs}").lower()
        return self._sentences(
            [
                state.modifier and self.say("state.modifier", modifier=_signed(state.modifier)),
                state.swap_shapes and self._swaps(state.swap_shapes),
                order and self.say("state.order", colours=order),
                state.needs is not Figure.PAIR and self.say("state.needs", figure=figure),
                state.needs is Figure.FOUR_OF_A_KIND and self.say("state.straight-counts"),
            ]
        )

    def bonuses(self, bonuses: Iterable[Bonus]) -> str:
        """Some bonuses, by their short names."""
        return " + ".join(self.say(f"bonus.{bonus}") for bonus in bonuses)

    def _swaps(self, swaps: Mapping[int, int]) -> str:
        shape, *others = set(swaps.values())
        if not others:
            return self.say("state.swap", sums=either(sorted(swaps)), shape=shape)
        return self.say("state.swaps", swaps=[f"{old}→{swaps[old]}" for old in sorted(swaps)])

    @staticmethod
    def _sentences(parts: Iterable[object]) -> str:
        # The mark of a ruling follows the full stop.
        return " ".join(f"{part}." for part in parts if part).replace("†.", ".†")


def _damage(option: Mapping[Target, int]) -> Message:
    return all_of(
        message(f"city-sheet.damage.{at}", points=points) for at, points in option.items()
    )


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
