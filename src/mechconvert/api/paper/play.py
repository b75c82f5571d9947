"""A game of Paper 'Mech, a question at a time.

A game is its seed and the answers so far. Each request plays it again from the start, so a front
end keeps nothing else, and takes a move back by dropping an answer.
"""

from collections.abc import Iterable, Iterator, Sequence

from attrs import asdict, evolve, field, frozen

from mechconvert.api.blocks import Block, Line, Tone
from mechconvert.api.paper.loadouts import LoadoutRequest, loadout_of
from mechconvert.api.paper.menu import KEEP_WAITING, Entry, Menu, describe, menus
from mechconvert.api.paper.weapons import weapon_blocks
from mechconvert.api.results import Result
from mechconvert.core.checks import InvalidValueError, sized
from mechconvert.core.messages import ENGLISH, Message, message
from mechconvert.core.reading.inputs import NO_FILES, Files
from mechconvert.core.simulation import fresh_seed
from mechconvert.paper import engine
from mechconvert.paper.bot.players import Bot
from mechconvert.paper.choices import Choice, Question, Wait
from mechconvert.paper.game import Game
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.paper.words import penalty_text

# Far more than the longest game asks for.
MOST_ANSWERS = 100_000


@frozen(kw_only=True)
class PaperPlayRequest(LoadoutRequest):
    """A game so far: the `answer` of each entry picked. With `watch`, the bot plays the rest."""

    seed: int = field(factory=fresh_seed)
    answers: tuple[int, ...] = field(default=(), validator=sized(0, MOST_ANSWERS))
    watch: bool = False


@frozen
class Prompt:
    """A question, its menus, and the entry that the bot would pick."""

    question: Question
    menus: tuple[Menu, ...]
    advice: Entry
    choices: tuple[Choice, ...] = ()

    @property
    def between_waves(self) -> bool:
        """Whether only the 'mech matters, and not the radar."""
        return self.question in (Question.REPAIR, Question.STANCE)

    def hint(self, menu: Menu) -> Message:
        """The bot's advice, by its number on a menu. What is not there is behind the last entry."""
        numbers = (n for n, e in enumerate(menu.entries, 1) if e.answer == self.advice.answer)
        at = next(numbers, len(menu.entries))
        return message("paper-game.hint", number=at, choice=self.advice.label)


@frozen
class PaperGame(Result):
    """The table, what happened since the last answer, and either a `prompt` or an `outcome`.

    `moments` holds the table as each event of the `story` left it.
    """

    request: PaperPlayRequest
    game: Game
    story: tuple[Message, ...]
    prompt: Prompt | None = None
    outcome: engine.Result | None = None
    moments: tuple[Game, ...] = field(default=(), repr=False)

    def answered(self, answer: int) -> PaperPlayRequest:
        """The request that goes on with the game."""
        return evolve(self.request, answers=(*self.request.answers, answer))

    def welcome(self) -> Line:
        """What to say as the game starts."""
        loadout = self.game.loadout
        values = {"weight": loadout.weight, "penalty": penalty_text(loadout.time_penalty)}
        title, seed = loadout_title(loadout), self.request.seed
        return Line(
            message("paper-game.welcome", loadout=title, seed=seed, **values), paragraph=True
        )

    def weapon_rules(self) -> Iterator[Block]:
        """The figures and rules of the 'mech's weapons."""
        for weapon in dict.fromkeys(self.game.loadout.weapons.values()):
            yield from weapon_blocks(weapon)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        prompt = self.prompt
        return {
            "seed": self.request.seed,
            "answers": list(self.request.answers),
            "story": [event.text(lang) for event in self.story],
            "menus": [menu.as_json(lang) for menu in prompt.menus] if prompt else [],
            "advice": prompt.advice.answer if prompt else None,
            "outcome": asdict(self.outcome) if self.outcome else None,
        }

    def blocks(self, lang: str = ENGLISH) -> Iterable[Block]:
        return [Line(event, paragraph=True) for event in self.story]

    def remarks(self, lang: str = ENGLISH) -> Iterator[Block]:
        if end := self.outcome:
            yield Line(ending_text(end), bold=True, tone=Tone.GOOD if end.won else Tone.BAD)


def ending_text(end: engine.Result) -> Message:
    """How a game ended, in a sentence or two."""
    values = {"wave": end.wave, "score": end.score, "limit": engine.LONGEST_WAVE}
    return message(f"paper-game.ending.{end.ending}", **values)


def play_paper(request: PaperPlayRequest, files: Files = NO_FILES) -> PaperGame:
    """Play up to the first question that has no answer yet, or to the end."""
    player, loadout = _Replay(request), loadout_of(request, files)
    game = engine.new_game(loadout, player, seed=request.seed, catalog=request.catalog)
    game.onlooker = player.look
    try:
        outcome = engine.play_game(game)
    except _UnansweredError as stop:
        return evolve(player.so_far(game), prompt=stop.prompt)
    if player.answered < len(request.answers):
        raise InvalidValueError.at(
            ("answers",),
            "core.wrong-count",
            found=len(request.answers),
            low=0,
            high=player.answered,
        )
    return evolve(player.so_far(game), outcome=outcome)


class _UnansweredError(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class _Replay:
    """Gives the answers of a request, and stops the game when they run out."""

    def __init__(self, request: PaperPlayRequest) -> None:
        self._request, self._bot, self._waiting = request, Bot(), False
        self.answered = self.told = 0
        self._moments: list[Game] = []

    def look(self, game: Game) -> None:
        if self.answered == len(self._request.answers):
            self._moments.append(game.snapshot())

    def so_far(self, game: Game) -> PaperGame:
        story = tuple(game.log[self.told :])
        return PaperGame(self._request, game, story, moments=tuple(self._moments))

    def choose(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        if self._waiting and question is Question.WAITING and self.told == len(game.log):
            return Wait()
        if self.answered < len(self._request.answers):
            return self._next_answer(game, question, choices)
        advice = self._bot.choose(game, question, choices)
        if self._request.watch:
            return advice
        # Two kinds of choice may be equal as text or as tuples.
        at = [(type(each), each) for each in choices].index((type(advice), advice))
        entry = Entry(describe(game, advice), at)
        raise _UnansweredError(
            Prompt(question, menus(game, question, choices), entry, tuple(choices))
        )

    def _next_answer(self, game: Game, question: Question, choices: Sequence[Choice]) -> Choice:
        answer = self._request.answers[self.answered]
        low, high = KEEP_WAITING if question is Question.WAITING else 0, len(choices) - 1
        if not low <= answer <= high:
            path = ("answers", self.answered)
            raise InvalidValueError.at(path, "core.out-of-range", value=answer, low=low, high=high)
        self.answered, self.told = self.answered + 1, len(game.log)
        self._waiting = answer == KEEP_WAITING
        return Wait() if self._waiting else choices[answer]
