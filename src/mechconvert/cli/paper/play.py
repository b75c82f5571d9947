"""`mechconvert paper play`."""

from typing import Any

import click

from mechconvert.api.blocks import Line
from mechconvert.api.paper.play import PaperPlayRequest, play_paper
from mechconvert.cli.commands import command, option
from mechconvert.cli.paper.board import draw_mech
from mechconvert.cli.paper.keyboard import LeftGameError, ask
from mechconvert.cli.paper.loadouts import loadout_argument, loadout_options
from mechconvert.cli.showing import show_blocks
from mechconvert.cli.simulating import seed_or_fresh
from mechconvert.core.messages import message
from mechconvert.core.reading.inputs import DISK, Upload


@command("play", "paper-cli.play")
@loadout_argument
@loadout_options
@seed_or_fresh
@option("--watch", is_flag=True, help="paper-cli.option.watch")
def play(source: str | Upload | None, **asked: Any) -> None:
    if isinstance(source, str) and DISK.is_file(source):
        source = Upload.of(source)  # Read once, since every answer replays the game.
    now = play_paper(PaperPlayRequest(source=source, **asked), DISK)
    show_blocks([now.welcome()])
    while prompt := now.prompt:
        # The story comes first: on a small screen, it is what scrolls away.
        show_blocks([Line(), *now.blocks()])
        try:
            answer = ask(now, prompt)
        except LeftGameError:
            show_blocks([Line(message("paper-game.left"))])
            return
        now = play_paper(now.answered(answer), DISK)
    show_blocks(now.blocks())
    click.echo("\n".join(["", *draw_mech(now.game)]))
    show_blocks(now.remarks())
