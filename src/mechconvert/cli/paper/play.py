"""`mechconvert paper play`."""

import click

from mechconvert.cli.commands import command, option
from mechconvert.cli.options import seed_option
from mechconvert.cli.paper.board import draw_mech
from mechconvert.cli.paper.loadouts import Workshop, loadout_argument, loadout_options
from mechconvert.cli.paper.players import LeftGameError, Narrator, Person
from mechconvert.cli.terminal import show, show_wrapped
from mechconvert.core.messages import message
from mechconvert.core.simulation import fresh_seed
from mechconvert.paper.engine import LONGEST_WAVE, new_game, play_game
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.paper.words import penalty_text


@command("play", "paper-cli.play")
@loadout_argument
@loadout_options
@seed_option
@option("--watch", is_flag=True, help="paper-cli.option.watch")
def play(source: str | None, workshop: Workshop, seed: int | None, watch: bool) -> None:
    loadout = workshop.loadout(source)
    seed = fresh_seed() if seed is None else seed
    player = Narrator() if watch else Person()
    game = new_game(loadout, player, seed=seed, catalog=workshop.catalog)
    title, penalty = loadout_title(loadout), penalty_text(loadout.time_penalty)
    show_wrapped(
        message(
            "paper-game.welcome", loadout=title, weight=loadout.weight, penalty=penalty, seed=seed
        )
    )
    try:
        result = play_game(game)
    except LeftGameError:
        show(message("paper-game.left"))
        return
    player.catch_up(game)
    show()
    click.echo("\n".join(draw_mech(game)))
    values = {"wave": result.wave, "score": result.score, "limit": LONGEST_WAVE}
    ending = message(f"paper-game.ending.{result.ending}", **values)
    show(ending, bold=True, colour="green" if result.won else "red")
