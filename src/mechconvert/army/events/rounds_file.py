"""The rounds file, which lies beside the event's own and may be read and mended by hand."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePath

from attrs import evolve

from mechconvert.army.event_rules import Event
from mechconvert.army.events.rounds import Game, Round, Rounds
from mechconvert.core.messages import ENGLISH, languages, say
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.reading.records import unstructure
from mechconvert.core.reading.toml import parse_toml, toml_comment, toml_value

FORMAT = 1
_COMMENT = re.compile(r"""(?>(?:[^#"']|"(?>(?:\\.|[^"\\])*)"|'[^']*+')*)(#.*)""")


def rounds_name(event_file: str) -> str:
    """The name of an event's rounds file: "cup.rounds.toml" for "cup.toml"."""
    return f"{event_file.removesuffix(PurePath(event_file).suffix)}.rounds.toml"


@lru_cache(maxsize=2)  # A screen asks for the same rounds at every tap.
def parse_rounds(text: str, event: Event, source: str = "") -> Rounds:
    """The rounds in a file's text, with each player spelt as the event spells them."""
    file = parse_toml(text, source)
    if not file.has("format"):  # An emptied file must not start the event afresh.
        raise InputError(problem("rounds.not-rounds", Place(source)))
    rounds = file.structure(Rounds, FORMAT)
    names = {fold(name): name for name in event.players}

    def spelt(name: str) -> str:
        return names.setdefault(fold(name), name)

    def tidy(game: Game) -> Game:
        players = tuple(map(spelt, game.players))
        return evolve(game, players=players, winner=game.winner and spelt(game.winner))

    return Rounds(
        rounds=tuple(
            Round(tables=tuple(map(tidy, each.tables)), bye=each.bye and spelt(each.bye))
            for each in rounds.rounds
        ),
        dropped=tuple(map(spelt, rounds.dropped)),
        last_round=rounds.last_round,
    )


def rounds_text(rounds: Rounds, lang: str = ENGLISH, before: str = "") -> str:
    """The rounds as a file. The organiser's own comments in the text `before` go to its top."""
    lines = [toml_comment(say("rounds.file", lang)), *_own_comments(before)]
    lines += [f"format = {FORMAT}", f"dropped = {toml_value(rounds.dropped)}"]
    lines += [f"last_round = {rounds.last_round}"] if rounds.last_round else []
    for number, each in enumerate(rounds.rounds, 1):
        lines += ["", f"[[rounds]]  # {number}"]
        lines += [] if each.bye is None else [f"bye = {toml_value(each.bye)}"]
        lines += ["tables = [", *(f"    {toml_value(unstructure(it))}," for it in each.tables), "]"]
    return "\n".join(lines) + "\n"


def _own_comments(text: str) -> Iterator[str]:
    tops = (toml_comment(say("rounds.file", lang)) for lang in languages())
    ours = {line for top in tops for line in top.splitlines()}
    for line in text.splitlines():
        found = _COMMENT.match(line)
        if found and found[1] not in ours and not re.fullmatch(r"\[\[rounds]] +# \d+", line):
            yield found[1]
