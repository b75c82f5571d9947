"""A question's legal choices, in words."""

from collections.abc import Sequence

from attrs import frozen

from mechconvert.core.messages import Message, all_of, message
from mechconvert.paper.actions import LEG_CIRCLES, Attack, Move, Step
from mechconvert.paper.chassis import Location
from mechconvert.paper.choices import Choice, Fire, Question, Wait
from mechconvert.paper.damage import Circle
from mechconvert.paper.foe import Foe
from mechconvert.paper.game import Game
from mechconvert.paper.mech_turn import ways_to_fire
from mechconvert.paper.radar import Space
from mechconvert.paper.words import space_name

# The answer that lets time pass until something happens. Any other is a place among the choices.
KEEP_WAITING = -1

# Their first choice leaves things as they are.
_HAS_DEFAULT = (Question.WAITING, Question.FREE_MOVE, Question.PULL)


@frozen
class Entry:
    """A line of a menu. With no answer, it opens or closes the list of actions to change to.

    An attack or a circle belongs to a `location`. Where room is short, those of one location can
    stand under one `heading`, each as its `name` and `figures`.
    """

    label: Message
    answer: int | None
    location: Location | None = None
    heading: Message | None = None
    name: Message | None = None
    figures: str = ""


@frozen
class Menu:
    """A question in a sentence or two, and its entries. The first may be safe as a default."""

    sentences: tuple[Message, ...]
    entries: tuple[Entry, ...]
    has_default: bool = False

    def title(self, lang: str) -> str:
        """The question in words."""
        return " ".join(each.text(lang) for each in self.sentences)

    def as_json(self, lang: str) -> dict[str, object]:
        """The menu for a screen to lay out."""
        entries = [{"label": each.label.text(lang), "answer": each.answer} for each in self.entries]
        return {"title": self.title(lang), "entries": entries, "has_default": self.has_default}


def menus(game: Game, question: Question, choices: Sequence[Choice]) -> tuple[Menu, ...]:
    """The main menu and, where the action can be changed, a second one for that."""

    def asking(key: str) -> Message:
        return message(f"paper-game.question.{key}", time=game.time, repairs=game.repairs)

    entries = [_entry(game, choice, at) for at, choice in enumerate(choices)]
    if game.action is None or question not in (Question.WAITING, Question.ACTIVE):
        return (Menu((asking(question),), tuple(entries), question in _HAS_DEFAULT),)
    changes = [entries[at] for at, each in enumerate(choices) if isinstance(each, Attack | Move)]
    main = [entry for entry in entries if entry not in changes]
    if question is Question.WAITING and min(game.time, *(foe.time for foe in game.foes)) > 1:
        main.insert(0, Entry(message("paper-game.choice.wait"), KEEP_WAITING))
    chosen = message("paper-game.chosen", action=action_name(game, game.action))
    change, keep = (Entry(message(f"paper-game.choice.{key}"), None) for key in ("change", "keep"))
    has_default = question in _HAS_DEFAULT or len(main) == 1
    return (
        Menu((asking(question), chosen), (*main, change), has_default),
        Menu((asking("change"),), (*changes, keep)),
    )


def _entry(game: Game, choice: Choice, answer: int) -> Entry:
    label = describe(game, choice)
    if isinstance(choice, Circle):
        heading = message(f"paper-game.location.{choice.location}")
        key = "short-circle-of" if "action" in label.values else "short-circle"
        name = Message(f"paper-game.choice.{key}", label.values)
        return Entry(label, answer, choice.location, heading, name)
    if not isinstance(choice, Attack):
        return Entry(label, answer)
    weapon, action = game.parts(choice)
    twice = list(game.loadout.weapons.values()).count(weapon) > 1
    heading = message(f"paper-game.location.{choice.mount}") if twice else weapon.label
    mounts = (each for each in game.able().attacks if each.mount is choice.mount)
    if tags := _in_reach(game, *mounts):
        heading = message("paper-game.choice.reaches", choice=heading, tags="".join(tags))
    figures = f" P{action.power_text} T{game.time_of(choice)}"
    return Entry(label, answer, choice.mount, heading, action.label, figures)


def _in_reach(game: Game, *attacks: Attack) -> list[str]:
    fires = (fire for attack in attacks for fire in ways_to_fire(game, attack))
    return list(dict.fromkeys(foe.tag for fire in fires for foe in fire.targets))


def describe(game: Game, choice: Choice) -> Message:
    """A choice as a player would say it."""
    match choice:
        case Attack():
            tags, name = _in_reach(game, choice), action_name(game, choice)
            return message("paper-game.choice.reaches", choice=name, tags=tags) if tags else name
        case Move():
            return action_name(game, choice)
        case Step():
            return choice.label
        case Wait():
            return message("paper-game.choice.tick")
        case Fire():
            return _fire(game, choice)
        case Space():
            stays = game.last_attack is not None and game.last_attack[1].space == choice
            name = space_name(choice)
            return message("paper-game.choice.leave", space=name) if stays else name
        case Foe():
            return choice.label
        case Circle():
            return _circle(game, choice)


def action_name(game: Game, action: Attack | Move) -> Message:
    """An action with its P and its full T."""
    time = game.time_of(action)
    if isinstance(action, Move):
        return message("paper-game.choice.move", move=action.label, time=time)
    weapon, row = game.parts(action)
    name: object = weapon.label
    if list(game.loadout.weapons.values()).count(weapon) > 1:
        name = message("paper.foe", name=name, tag=action.mount.label)
    values = {"weapon": name, "action": row.label, "power": row.power_text, "time": time}
    return Message("paper-game.choice.attack", values)


def _fire(game: Game, fire: Fire) -> Message:
    if fire.targets:
        key = "paper-game.choice.haste" if game.time else "paper-game.choice.fire"
        return message(key, haste=game.time, targets=all_of(foe.label for foe in fire.targets))
    if game.time:
        return message("paper-game.choice.early")
    if isinstance(game.action, Attack) and not (action := game.parts(game.action)[1]).power:
        return message("paper-game.choice.resolve", action=action.label)
    return message("paper-game.choice.waste")


def _circle(game: Game, circle: Circle) -> Message:
    values = {"location": circle.location.label, "number": circle.number}
    if circle.location is Location.TORSO:
        return Message("paper-game.choice.circle", values)
    if circle.location is Location.LEGS:
        action = next(move.label for move, own in LEG_CIRCLES.items() if own == circle)
    else:
        action = game.parts(Attack.beside(circle))[1].label
    return Message("paper-game.choice.circle-of", values | {"action": action})
