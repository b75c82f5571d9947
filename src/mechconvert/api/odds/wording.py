"""The phrases and the bars that every kind of answer shares."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from mechconvert.api.blocks import Block, Line
from mechconvert.api.odds.question import Question
from mechconvert.combat import Cover, UnitState, Volley, VolleyOdds
from mechconvert.core.messages import Message, all_of, message
from mechconvert.units import Kind, Location, Trait, Weapon

INDENT = "  "
_BAR_WIDTH = 30


def percent(chance: Fraction) -> Message:
    """A chance in whole percent, never rounded to impossible or to certain."""
    whole = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and whole in (0, 100):
        return message("odds.percent", number=">99" if whole else "<1")
    return message("odds.percent", number=whole)


def average(mean: Fraction) -> Message:
    """A mean, to one decimal."""
    return message("odds.average", mean=mean)


def bar(value: Fraction, most: Fraction) -> str:
    """A bar, at its longest for `most`."""
    length = int(value / most * _BAR_WIDTH + Fraction(1, 2)) if most else 0
    return "█" * length


def several(count: int, name: object) -> Message:
    """ "3 × Small laser", or just the name for one."""
    return (
        message("odds.several", count=count, name=name)
        if count > 1
        else message("core.as-is", text=name)
    )


def volley_name(volley: Volley) -> Message:
    """The weapons of a volley, and how they fire."""
    name = several(volley.count, volley.weapon.label)
    if volley.weapon.shots > 1:
        name = message("odds.with-shots", name=name, count=volley.shots)
    if volley.shots > 1:
        name = message("odds.together" if volley.concentrated else "odds.apart", name=name)
    if spent := volley.actions.total:
        name = message("odds.with-actions", name=name, count=spent)
    return name


def paragraph(text: object, indent: str = "") -> Line:
    """A line that may be folded."""
    return Line(text, indent, paragraph=True)


def heading(key: str) -> Iterator[Block]:
    """Start a part of the answer."""
    yield Line()
    yield Line(message(key), bold=True)


def title(question: Question) -> Iterator[Block]:
    """Say who attacks whom, and all that was given or assumed about both."""
    attacker, target = question.situation.attacker, question.situation.target
    fixed = question.fixed
    who: object = _group(attacker.state, attacker.squad) if attacker.state else None
    if fixed:
        what = several(fixed.count, fixed.weapon.label)
        who = message("odds.title.blow", blow=what, name=who) if who else what
    if target.state:
        who = message("odds.title.against", attacker=who, target=_group(target.state, 1))
    where = "by-distance" if question.cm is None else "at" if question.cm else "in-contact"
    yield Line(message(f"odds.title.{where}", who=who, cm=question.cm), bold=True)
    is_described = attacker.state or question.request.pace or attacker.actions
    if (is_described or question.request.alpha_strike) and not question.request.explosion:
        facts = [message(f"odds.moved.{attacker.pace}")]
        if attacker.actions:
            facts.append(message("odds.title.actions", count=attacker.actions))
        if attacker.bearing is not None:
            facts.append(message("odds.title.bearing", degrees=attacker.bearing))
        if question.request.heat is not None:
            key = "odds.title.budget" if attacker.counts_heat else "odds.title.no-heat"
            facts.append(message(key, heat=question.request.heat))
        if question.request.alpha_strike:
            facts.append(message("odds.title.alpha-strike"))
        yield paragraph(message("odds.title.attacker", facts=facts), INDENT)
    facts = [message(f"odds.moved.{target.pace}")] if target.state else []
    if target.defence is not None or not target.state:
        facts.append(message("odds.title.defence", count=target.defence_dice))
    if target.unseen:
        facts.append(message("odds.title.unseen"))
    elif isinstance(target.cover, Cover):
        facts.append(target.cover.label)
    else:
        facts.append(message("odds.title.cover", count=target.cover))
    if target.kind is not Kind.INFANTRY:
        facts.append(message("odds.title.facing", side=target.facing.label))
    yield paragraph(message("odds.title.target", facts=facts), INDENT)
    if target.state and (lost := list(_boxes_lost(target.state))):
        yield paragraph(message("odds.title.damage", boxes=lost), INDENT)
    key = "odds.title.house-rules" if question.situation.house_rules else "editions.follows"
    yield paragraph(message(key, edition=question.situation.edition), INDENT)


def _boxes_lost(state: UnitState) -> Iterator[Message]:
    for at in Location:
        if lost := state.armour_lost.get(at, 0) + state.structure_lost.get(at, 0):
            yield message("odds.title.lost", place=at.label, count=lost)
    if state.shield_lost:
        yield message("odds.title.lost", place=Trait.SHIELD.label, count=state.shield_lost)


def rules_applied(
    volleys: Iterable[VolleyOdds], lang: str, *, without: Iterable[str] = ()
) -> Iterator[Block]:
    """List every rule applied: once if it touched every weapon, else under each."""
    skipped = set(without)
    by_weapon: dict[Weapon, dict[str, None]] = {}
    for each in volleys:
        lines = (rule.message.text(lang) for rule in each.modifiers if rule.code not in skipped)
        by_weapon.setdefault(each.volley.weapon, {}).update(dict.fromkeys(lines))
    lists = list(by_weapon.values())
    if not any(lists):
        return
    shared = [line for line in lists[0] if all(line in other for other in lists)]
    yield from heading("odds.heading.rules")
    for line in shared:
        yield paragraph(line, INDENT)
    for weapon, all_lines in by_weapon.items():
        if own := [line for line in all_lines if line not in shared]:
            yield Line(weapon.label, INDENT)
            for line in own:
                yield paragraph(line, INDENT * 2)


def listed(volleys: Iterable[Volley]) -> Message:
    """Some volleys in a sentence."""
    return all_of(map(volley_name, volleys))


def _group(state: UnitState, squad: int) -> Message:
    return several(state.bases * squad, state.unit.name)
