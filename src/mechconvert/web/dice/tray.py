"""The dice in the tray and their roll are in the address, so a reload shows the same faces."""

from mechconvert.api.dice_tray import MOST_IN_A_TRAY, DiceRequest, roll_dice
from mechconvert.core.simulation import fresh_seed
from mechconvert.sheets.dice_looks import DIE_COLOURS, pips
from mechconvert.units.terms import Die
from mechconvert.web.replies import Screen, screen
from mechconvert.web.visit import Visit


def tray(visit: Visit) -> Screen:
    """The tray, with its dice rolled if the address has a seed."""
    form = visit.form
    dice = form.choices("die", Die)
    if (out := form.whole("out", 0, MOST_IN_A_TRAY)) is not None:
        dice = dice[:out] + dice[out + 1 :]
    dice = tuple(sorted(dice + form.choices("add", Die), key=list(Die).index))
    seed = form.whole("seed", 0, 10**9)
    again = form.wholes("again", 0, MOST_IN_A_TRAY)
    request = DiceRequest(dice=dice, seed=seed or 0, again=again, edition=visit.edition)
    return screen(
        "dice/tray",
        request=request,
        rolled=roll_dice(request) if dice and seed is not None else None,
        next_seed=fresh_seed(),
        kinds=list(Die),
        most=MOST_IN_A_TRAY,
        colours=DIE_COLOURS,
        pips=pips,
    )
