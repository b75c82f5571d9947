"""A game set up in mid-play, with scripted dice and scripted choices."""

from mechconvert.paper import Game, build_loadout, load_catalog
from mechconvert.paper.chassis import Location
from mechconvert.paper.choices import Attack, Circle, Foe, Space
from mechconvert.paper.mech_turn import resolve_attack

LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_ARM, RIGHT_ARM, TORSO, LEGS = Location
CLOSE, SHORT, MEDIUM, LONG = range(4)
ENEMIES = {enemy.letter: enemy for enemy in load_catalog().enemies}


class OutOfAnswersError(Exception):
    """The script has ended: the test looks at the table as it stands."""


class Script:
    """Gives set answers, each a choice or a function of the choices. Records the questions."""

    def __init__(self, answers, patient):
        self.answers, self.asked, self.patient = list(answers), [], patient

    def choose(self, game, question, choices):
        self.asked.append((question, list(choices)))
        if not self.answers:
            if self.patient:
                return choices[0]
            raise OutOfAnswersError
        answer = self.answers.pop(0)
        return answer(choices) if callable(answer) else answer


def table(*foes, dice=(), answers=(), patient=True, **parts):
    """A game whose `die.left` holds the dice not yet rolled. A patient player takes choice one."""

    def die():
        return die.left.pop(0)

    die.left = list(dice)
    player = Script(answers, patient)
    return Game(build_loadout(**parts), load_catalog(), player, die, foes=list(foes))


def foe(letter, ring=CLOSE, sector=3, *, attack=0, time=None, hit_points=None):
    enemy = ENEMIES[letter]
    chosen = enemy.attacks[attack]
    time = chosen.time if time is None else time
    return Foe(enemy, letter, Space(ring, sector), hit_points or enemy.hit_points, chosen, time)


def marks(location, *numbers):
    return frozenset(Circle(location, number) for number in numbers)


def fire(game, mount, row, *targets, haste=0):
    game.time = haste
    resolve_attack(game, Attack(mount, row), targets)


def run_until_the_script_ends(step, game):
    try:
        step(game)
    except OutOfAnswersError:
        return game.player.asked[-1]
    raise AssertionError("the game went on without asking")
