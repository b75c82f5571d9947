"""How quickly a large field is paired."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from attrs import evolve

from benchmarks.timing import ROOT, Result, mechconvert, slowdown
from mechconvert.army import Event, Scenario, event_text
from mechconvert.army.events.pairing import next_round
from mechconvert.army.events.rounds import Rounds
from mechconvert.army.events.rounds_file import rounds_text


def measure(folder: Path) -> Iterator[Result]:
    players = tuple(f"Player {number}" for number in range(64))
    event, rounds, rng = (
        Event(cap=200, players=players, scenarios=tuple(Scenario)),
        Rounds(),
        Random(1),
    )
    for seed in range(5):
        paired = next_round(event, rounds, seed)
        played = tuple(evolve(game, winner=rng.choice(game.players)) for game in paired.tables)
        rounds = Rounds(rounds=(*rounds.rounds, evolve(paired, tables=played)))
    (folder / "event.toml").write_text(event_text(event), "utf-8")
    pair, text = mechconvert("event", "pair", folder / "event.toml"), rounds_text(rounds)

    def pair_afresh() -> None:
        (folder / "event.rounds.toml").write_text(text, "utf-8")
        pair()

    one = mechconvert("validate", ROOT / "examples" / "lists" / "lance.txt", "--cap", 200)
    yield slowdown("Pairing round 6 of 64 players, against `validate`", pair_afresh, one, 3)
