"""A game's screen. The address may `pick` an action, ask for a `hint`, or go back to a `step`."""

from collections.abc import Iterator

from attrs import evolve, frozen

from mechconvert.api.paper.menu import KEEP_WAITING, action_name
from mechconvert.api.paper.play import PaperGame, Prompt, ending_text
from mechconvert.api.paper.prospects import Prospect, prospect
from mechconvert.core.messages import Message, message
from mechconvert.paper.actions import Attack, Move
from mechconvert.paper.choices import Choice, Fire, Wait
from mechconvert.paper.damage import unfilled
from mechconvert.paper.game import Game
from mechconvert.paper.words import space_name
from mechconvert.sheets.city.pictures import faces
from mechconvert.web.radar import RADAR
from mechconvert.web.replies import Screen, screen
from mechconvert.web.solo.record import GAMES, best_games
from mechconvert.web.solo.sheet import parts, track
from mechconvert.web.solo.story import told
from mechconvert.web.visit import Visit


@frozen
class Option:
    """A legal choice, the answer that makes it, and what it would do. One `gives_up` an attack."""

    answer: int
    choice: Choice
    label: Message
    prospect: Prospect
    gives_up: bool = False

    @property
    def is_action(self) -> bool:
        """Whether it is tapped on the 'mech, and not among the buttons."""
        return isinstance(self.choice, Attack | Move)


def table(visit: Visit, key: str) -> Screen:
    """The table as it stands, or as one step of what has just happened left it."""
    record = visit.store.get(GAMES, key)
    played = record.played()
    # What the address asks for holds only for the turn in which it was asked.
    asked = visit.form.text if visit.form.text("turn") == record.turn else lambda _: ""
    step = next((at for at in range(len(played.story)) if str(at) == asked("step")), None)
    game = played.game if step is None else played.moments[step]
    prompt = played.prompt if step is None else None
    options = list(_options(game, prompt)) if prompt else []
    hint = prompt.advice if prompt and asked("hint") else None
    pick = str(hint.answer) if hint else asked("pick")
    picked = next((it for it in options if it.is_action and str(it.answer) == pick), None)
    current = prospect(game, game.action) if isinstance(game.action, Attack) else Prospect()
    shown = picked.prospect if picked else current
    story = list(told(played.story, visit.lang))
    return screen(
        "solo/table",
        key=key,
        record=record,
        game=game,
        prompt=prompt,
        buttons=[it for it in options if not it.is_action],
        actions={it.choice: it for it in options if it.is_action},
        hint=hint,
        picked=picked,
        shown=shown,
        step=step,
        story=story,
        turn_began=max(
            (at for at, it in enumerate(story[: (step or 0) + 1]) if not it.follows), default=0
        ),
        log=list(told(played.game.log, visit.lang)) if asked("log") else None,
        parts=list(parts(game)),
        track=track(game),
        radar=RADAR,
        faces=faces,
        places=[(foe, foe.space) for foe in game.foes],
        shifts=[(foe, to) for foe, to in shown.shifts if picked and to != foe.space],
        score=unfilled(game.loadout, game.damage),
        action_name=action_name,
        space_name=space_name,
        **_ending(visit, key, played),
    )


def _options(game: Game, prompt: Prompt) -> Iterator[Option]:
    for entry in (entry for menu in prompt.menus for entry in menu.entries):
        if entry.answer is not None:
            choice = Wait() if entry.answer == KEEP_WAITING else prompt.choices[entry.answer]
            option = Option(entry.answer, choice, entry.label, prospect(game, choice))
            yield _early(game, option) if game.time and choice == Fire() else option


def _early(game: Game, option: Option) -> Option:
    """Haste with no target raises a shield sooner, but throws any other attack away."""
    if isinstance(game.action, Attack) and not game.parts(game.action)[1].power:
        return evolve(option, label=message("web-solo.at-once"))
    return evolve(option, label=message("web-solo.give-up"), gives_up=True)


def _ending(visit: Visit, key: str, played: PaperGame) -> dict[str, object]:
    end = played.outcome
    best = best_games(visit.store.all(GAMES)) if end else []
    place = best.index(key) + 1 if key in best else None
    return {"outcome": end, "ending": ending_text(end) if end else None, "place": place}
