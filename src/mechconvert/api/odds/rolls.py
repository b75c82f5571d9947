"""A rolled attack as text, die by die, for players without the custom dice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.odds.question import Question
from mechconvert.api.odds.report import heat_line, unfired_lines
from mechconvert.api.odds.wording import INDENT, paragraph, rules_applied, title, volley_name
from mechconvert.combat import Impact, Odds, Outcome, Shot, Unfired, UnitState
from mechconvert.core.messages import Message, message, say
from mechconvert.units import Die, Keyword, Location

Row = tuple[Message, object]


def roll_blocks(
    question: Question, odds: Odds, unfired: Sequence[Unfired], outcome: Outcome, lang: str
) -> Iterator[Block]:
    """Each shot's dice and what they did, then the cubes to put on the sheets."""
    yield from title(question)
    for shot in outcome.shots:
        volley = shot.volley
        yield Line()
        yield Line(
            volley_name(volley) if volley.is_concentrated else volley.weapon.label, bold=True
        )
        yield Table(None, [*_dice(shot), *_effects(shot, lang)], indent=INDENT)
    yield Line()
    yield from unfired_lines(odds, unfired)
    if not outcome.shots:
        return
    yield Line(message("odds.roll.total", damage=outcome.damage), bold=True)
    for line in _aftermath(outcome, bool(question.request.damage)):
        yield paragraph(line, INDENT)
    if heat := heat_line(odds.salvo, outcome.heat, question.dissipation):
        yield paragraph(heat, INDENT)
    yield from rules_applied(odds.volleys, lang)


def _faces(faces: Sequence[int]) -> str:
    return " ".join(f"[{face or '-'}]" for face in faces)


def _dice_row(die: Die, faces: Sequence[int]) -> Row:
    return message("odds.roll.dice", count=len(faces), die=die.label), _faces(faces)


def _row(key: str, text: object) -> Row:
    return message(f"odds.roll.{key}"), text


def _dice(shot: Shot) -> Iterator[Row]:
    throw = shot.throw
    yield _dice_row(shot.volley.weapon.die, throw.faces)
    if throw.rerolled:
        old, new = zip(*throw.rerolled, strict=True)
        yield _row("rerolled", f"{_faces(old)} > {_faces(new)}")
    if throw.hidden:
        yield _row("hidden", _faces(throw.hidden))
    if throw.cover_faces:
        yield _dice_row(Die.COVER, throw.cover_faces)
    if throw.covered:
        yield _row("covered", _faces(throw.covered))
    if throw.rolled != shot.damage or throw.rolled != sum(throw.faces):
        yield _row("rolled", throw.rolled)
    if throw.defence_faces:
        yield _dice_row(Die.DEFENCE, throw.defence_faces)
    if throw.ams_faces:
        yield _dice_row(Die.ANTI_MISSILE, throw.ams_faces)
    yield _row("damage", shot.damage)


def _effects(shot: Shot, lang: str) -> Iterator[Row]:
    if shot.on_shield:
        yield _row("shield", shot.on_shield)
    # Scattered points that fell alike share a line.
    for impact, times in Counter(shot.impacts).items():
        yield _row("location", _impact(evolve(impact, points=impact.points * times), times, lang))
    if shot.heat_dealt:
        yield _row("heat-dealt", shot.heat_dealt)
    pierces = Keyword.PIERCING in shot.volley.weapon.keywords
    criticals = [each.critical for each in shot.impacts if each.critical]
    if criticals := criticals or ([shot.critical] if shot.critical else []):
        yield _row("critical" if pierces else "house-critical", _symbols(criticals, lang))
    if shot.own_impact and shot.own_impact.points:
        yield _row("own-damage", _impact(shot.own_impact, 1, lang))
    mishaps = {"jammed": shot.throw.jammed, "broke": shot.throw.broke}
    for key, happened in mishaps.items():
        if happened:
            yield _row("mishap", message(f"odds.roll.{key}"))


def _symbols(symbols: Sequence[str], lang: str) -> str:
    return " ".join(f"[{say(f'terms.symbol.{symbol}', lang)}]" for symbol in symbols)


def _impact(impact: Impact, times: int, lang: str) -> Message:
    key = "odds.roll.doubled" if impact.doubled else "odds.roll.points"
    text = message(key, points=impact.points, location=impact.location.label)
    if not impact.pairs:
        return text
    faces = " > ".join(_symbols(pair, lang) for pair in impact.pairs)
    faces += f" ×{times}" if times > 1 else ""
    return message("odds.roll.located", faces=faces, text=text)


def _aftermath(outcome: Outcome, was_hurt: bool) -> Iterator[Message]:
    target = outcome.target
    if target is None:
        return
    name = target.unit.name
    if target.unit.is_infantry:
        casualties = sum(shot.casualties or 0 for shot in outcome.shots)
        yield message("odds.roll.casualties", name=name, count=casualties, left=target.bases)
    elif losses := list(_losses(target)):
        yield message("odds.roll.losses-in-all" if was_hurt else "odds.roll.losses", name=name)
        yield from losses
    if lost := [target.weapons[at].weapon.label for at in sorted(target.spent)]:
        yield message("house.marked", text=message("odds.roll.weapons-lost", weapons=lost))
    if target.wrecked and not target.downed:
        yield message("odds.roll.wrecked")
    if target.is_out_of_action:
        key = "odds.roll.destroyed" if target.is_destroyed else "odds.roll.out-of-action"
        yield message(key, name=name)
    elif target.shut_down:
        yield message("odds.roll.shut-down", name=name)
    if outcome.explodes:
        yield message("odds.roll.explodes")
    if target.heat:
        yield message("odds.roll.target-heat", name=name, heat=target.heat)


def _losses(state: UnitState) -> Iterator[Message]:
    if state.shield_lost:
        yield message("odds.roll.shield-loss", count=state.shield_lost)
    for location in Location:
        lost = {"armour": state.armour_lost, "structure": state.structure_lost}
        boxes = [
            message(f"odds.roll.{key}", count=each[location])
            for key, each in lost.items()
            if location in each
        ]
        if boxes:
            key = "odds.roll.location-lost" if state.has_lost(location) else "odds.roll.loss"
            yield message(key, location=location.label, boxes=boxes)
