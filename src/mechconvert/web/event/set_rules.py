"""A tournament's rules. Each change goes into its file, whose comments stay."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from mechconvert.api.army.event_change import change_event, with_limit, without_limits
from mechconvert.army.event_rules import Event
from mechconvert.army.limits import MOST_CAP, MOST_MODELS
from mechconvert.army.scenarios import Scenario
from mechconvert.core.edition import Edition
from mechconvert.core.messages import message
from mechconvert.core.names import fold
from mechconvert.core.problems import problem
from mechconvert.units import Rank
from mechconvert.units.unit import MOST_COST
from mechconvert.web.event.saved_event import Desk, SavedEvent
from mechconvert.web.forms import FieldError, beside
from mechconvert.web.own_units import OWN_UNITS
from mechconvert.web.replies import Go, Screen
from mechconvert.web.visit import Visit


def rules(visit: Visit, key: str) -> Screen:
    """Every rule, ready to be changed."""
    desk = Desk(visit, key)
    event, catalog = desk.event, desk.finder.catalog
    units = {each.name: each for each in catalog.units if catalog.is_official(each)}
    limited = sorted({*event.banned, *event.prices, *event.copies}, key=fold)
    held = {each.name for each in (*desk.saved.units, *desk.saved.entries)}
    return desk.screen(
        "rules",
        scenarios=[(each, each.label) for each in Scenario],
        editions=[(each, each.label) for each in Edition],
        ranks=[(each, each.label) for each in Rank],
        choices=[
            *((name, f"{name} · {units[name].cost}") for name in sorted(units, key=fold)),
            *((each.name, f"{each.name} · {each.price}") for each in event.approved),
        ],
        limited=[(name, units.get(name)) for name in limited],
        lacking=[it for it in event.approved if it.file and it.file.replace("\\", "/") not in held],
        workshop=[(key, each.title) for key, each in visit.store.all(OWN_UNITS).items()],
    )


def changed(desk: Desk, how: Callable[[Event], Event]) -> SavedEvent:
    """The tournament, with other rules in its file."""
    return evolve(desk.saved, text=change_event(desk.saved.event_file, how, desk.finder))


def change(visit: Visit, key: str) -> Go:
    """Set the rules that hold for all units."""
    desk, form = Desk(visit, key), visit.form
    event = evolve(
        desk.event,
        name=form.name("name"),
        cap=form.needed_whole("cap", 1, MOST_CAP),
        scenarios=tuple(dict.fromkeys(form.choices("scenarios", Scenario))),
        both_sides=form.text("sides") != "either",
        edition=form.choice("edition", Edition) or desk.event.edition,
        highest_rank=form.choice("rank", Rank) or desk.event.highest_rank,
        max_copies=form.whole("max_copies", 1, MOST_MODELS),
        max_infantry_bases=form.whole("max_infantry_bases", 0, MOST_MODELS),
    )
    desk.save(changed(desk, lambda _: event))
    return Go()


def limit_unit(visit: Visit, key: str) -> Go:
    """Ban a unit, or give it its own price or limit of copies."""
    desk, form = Desk(visit, key), visit.form
    name, bans = form.name("unit"), form.ticked("ban")
    price, copies = form.whole("price", 1, MOST_COST), form.whole("copies", 0, MOST_MODELS)
    if not name:
        raise FieldError("unit", problem("web-event.rules.needs-unit"))
    if not bans and price is None and copies is None:
        raise FieldError("price", problem("web-event.rules.needs-limit"))
    if price is not None and desk.event.approvals(name) and not desk.finder.catalog.exactly(name):
        raise FieldError("price", problem("web-event.rules.price-of-approved", name=name))

    limit = partial(with_limit, name=name, ban=bans, price=price, copies=copies)
    with beside("unit"):
        desk.save(changed(desk, limit))
    return Go()


def free_unit(visit: Visit, key: str) -> Go:
    """Let a unit follow the general rules again."""
    desk, name = Desk(visit, key), visit.form.name("unit")
    saved = changed(desk, lambda event: without_limits(event, name))
    return desk.save_with_undo(saved, message("web-event.rules.freed", name=name))
