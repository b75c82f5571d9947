"""The screens of a battle that is under way."""

from mechconvert.web.battle.pilots import offers
from mechconvert.web.battle.stored import Opened
from mechconvert.web.replies import Go, Screen
from mechconvert.web.visit import Visit


def table(visit: Visit, key: str, scene: str = "") -> Screen:
    """Whatever the battle waits for. Its `scene` only tells one turn's address from the next."""
    battle = Opened(visit, key)
    if battle.now.firing:
        return battle.screen("dice", said=visit.form.whole("said", 0, 10**6))
    if battle.now.risks:
        return battle.screen("heat")
    if finish := battle.report.game.finish:
        return battle.screen("end", finish=finish, offers=offers(battle))
    return battle.screen("objective" if battle.now.asks else "board")


def unit(visit: Visit, key: str, unit: int) -> Screen | Go:
    """One unit, to see and to correct."""
    battle = Opened(visit, key)
    if battle.is_rolling:
        return Go(battle.address)
    return battle.screen("unit", at=unit, it=battle.now.unit(unit))


def log(visit: Visit, key: str) -> Screen:
    """The battle in plain sentences: the latest round, or another."""
    battle = Opened(visit, key)
    rounds = battle.report.rounds
    shown = visit.form.whole("round", 1, 9999) or rounds[-1][0]
    told = [it for number, each in rounds if number == shown for it in each]
    return battle.screen(
        "log", rounds=sorted({(it, it) for it, _ in rounds}), shown=shown, told=told
    )


def options(visit: Visit, key: str) -> Screen:
    """How each player plays, the turn, and the battle as a whole."""
    return Opened(visit, key).screen("options")
