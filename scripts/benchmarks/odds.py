"""Exact odds against icepool, and the slowest pair and the slowest attack against `validate`."""

import contextlib
import io
import multiprocessing
import shlex
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Any

import icepool

from benchmarks.timing import Result, mechconvert, slowdown, usage_of
from mechconvert.cli.main import main
from mechconvert.cli.odds import odds as _loaded_before_timing  # noqa: F401
from mechconvert.combat import Odds, Salvo, Situation, Target, Volley
from mechconvert.units import Catalog, Die, Edition, Keyword, Rank, Weapon, faces
from mechconvert.units.editions import edition_rules

CATALOG = Catalog()
# (weapon, how many fire concentrated, distance, defence dice, cover dice, edition)
Case = tuple[Weapon, int, int, int, int, Edition]
# icepool is given only the rules that change a sum of dice.
_NOT_SUMS = {Keyword.INDIRECT_FIRE, Keyword.REDUCES_DEFENCE, Keyword.ELECTROMAGNETIC}
# From point blank to sniping, and then every distance at once.
_RANGES = (["--range", "5"], ["--range", "25"], [])
# The slowest that we found: 200 shots, half of them with re-rolls, a heat budget to plan for and
# every other limit at its most.
_AT_THE_LIMITS = (
    "Cygnus Hellion --range 10 --squad 25 --heat 31 --rank captain --command 12 --facing rear"
    " --cover 30 --defence 30 --ams 30"
)


def measure(folder: Path) -> Iterator[Result]:
    for edition in Edition:
        cases = _cases(edition)
        plain = [case for case in cases if Keyword.REROLL not in case[0].keywords]
        yield _against_icepool(cases, f"attacks in the {edition} edition")
        # Re-rolls are where icepool is slowest, so they must not carry the ratio alone.
        yield _against_icepool(plain, f"of them with no re-rolls, in {edition}")
    army = folder / "army.txt"
    army.write_text("Thor\n3x Spider\nMobile HQ\n", encoding="utf-8")
    validate = mechconvert("validate", army, "--cap", 200)
    hard = ["--facing", "rear", "--cover", "tactical", "--rank", "captain"]
    for options in ([], hard, [*hard, "--edition", "2026"]):
        line = _slowest(options)
        what = f"The slowest pair and its kill, `odds {shlex.join(line)}`, against `validate`"
        yield slowdown(what, mechconvert("odds", *line), validate, 5)
    what = f"At the limits, `odds {_AT_THE_LIMITS}`, against `validate`"
    worst, usual = (
        usage_of("odds", *_AT_THE_LIMITS.split()),
        usage_of("validate", army, "--cap", 200),
    )
    detail = f"{worst.seconds:.3g} s against {usual.seconds:.3g} s of processor time"
    yield Result(what, worst.seconds / usual.seconds, 150, detail)


def _against_icepool(cases: list[Case], name: str) -> Result:
    # Reading the catalog's files is start-up, like an import, so neither side is timed for it.
    _ = faces(Die.LASER), edition_rules(Edition.Y2024), Rank.CADET.actions
    runs = [(_cold(_ours, cases), _cold(_icepool, cases)) for _ in range(5)]
    if any(ours != theirs for (ours, _), (theirs, _) in runs):
        sys.exit("Our fractions differ from icepool's.")
    mine, theirs = (statistics.median(run[side][1] for run in runs) for side in (0, 1))
    what = f"Speed against icepool, with the same fractions, for {len(cases)} {name}"
    return Result(what, theirs / mine, 4, f"{mine:.3g} s against {theirs:.3g} s", at_least=True)


def _cases(edition: Edition) -> list[Case]:
    """One to four of each card that rolls differently, against defence and against cover."""
    cards = {
        (
            card.die,
            card.bands[-1].dice,
            card.shots,
            Keyword.REROLL in card.keywords,
            card.modifier,
        ): card
        for card in CATALOG.weapons.values()
        if card.die is not Die.MELEE and not _NOT_SUMS & set(card.keywords)
    }
    return [
        (card, count, card.bands[-1].to_cm, *guard, edition)
        for card, count, guard in product(cards.values(), (1, 2, 3, 4), [(4, 0), (0, 2)])
    ]


def _ours(cases: list[Case]) -> list[dict[int, Fraction]]:
    found = []
    for weapon, count, cm, defence, cover, edition in cases:
        situation = Situation(cm, target=Target(defence=defence, cover=cover), edition=edition)
        found.append(Odds(Salvo(situation, [Volley(weapon, count)])).damage.chances())
    return found


def _icepool(cases: list[Case]) -> list[dict[int, Fraction]]:
    # Each die is made once, so that icepool's own caches serve it as ours serve us.
    dice = {
        die: icepool.Die(faces(die, cases[0][-1]))
        for die in Die
        if die not in (Die.LOCATION, Die.SIDE, Die.CRITICAL)
    }
    found = []
    for weapon, count, _, defence, cover, edition in cases:
        die, size = dice[weapon.die], weapon.bands[-1].dice + count * weapon.shots - 1
        if Keyword.REROLL in weapon.keywords:
            low = [face for face in die.outcomes() if face < die.mean()]
            pool = die.reroll_to_pool(size, low, max_rerolls=count, mode="low")
        else:
            pool = die.pool(size)
        kept = (cover @ dice[Die.COVER]).map(
            lambda drop, pool=pool, size=size: pool.highest(size - drop).sum() if drop < size else 0
        )
        # Every case is in the weapon's last band, which is long unless it is the only one.
        pays = edition is Edition.Y2026 and len(weapon.bands) > 1
        penalty = (2 - (Keyword.STABILISED in weapon.keywords)) * pays
        damage = (kept + weapon.modifier - penalty - defence @ dice[Die.DEFENCE]).clip(0, None)
        total = damage.denominator()
        found.append({points: Fraction(ways, total) for points, ways in damage.items() if ways})
    return found


def _slowest(options: list[str]) -> list[str]:
    """The slowest attacker and range against the unit with most paces, then its slowest target."""
    names = [unit.name for unit in CATALOG.units]

    def slowest(lines: list[list[str]]) -> list[str]:
        # One timing is noisy, so the five slowest are timed again.
        finalists = sorted(lines, key=lambda line: _cold(_answer, line)[1])[-5:]
        return max(finalists, key=lambda line: min(_cold(_answer, line)[1] for _ in range(5)))

    attacker, _, *rest = slowest(
        [[name, "Hellion", *cm, *options] for name in names for cm in _RANGES]
    )
    return slowest([[attacker, name, *rest] for name in names])


def _answer(arguments: list[str]) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        main(["odds", *arguments], standalone_mode=False)


def _cold(job: Callable[[Any], Any], argument: object) -> tuple[Any, float]:
    """A job's result and CPU time, in a process of its own so that no cache is warm."""
    with multiprocessing.get_context("fork").Pool(1) as process:
        return process.apply(_timed, (job, argument))


def _timed(job: Callable[[Any], Any], argument: object) -> tuple[Any, float]:
    start = time.process_time()
    return job(argument), time.process_time() - start
