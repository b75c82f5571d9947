"""A tournament's announcement."""

from collections.abc import Iterator
from random import Random

from attrs import evolve, field, frozen

from mechconvert.api.army.tournament import scoring_rule
from mechconvert.api.blocks import Block, Line, Table
from mechconvert.api.results import Result
from mechconvert.api.sources import Source, finder_for, name_of
from mechconvert.army.building.builder import NoForceError, build_force
from mechconvert.army.checking.referee import Referee
from mechconvert.army.event_rules import Event
from mechconvert.army.events.announcement import Announcement, announcement, public_rules
from mechconvert.army.events.event_file import event_text, read_event
from mechconvert.army.forces import Verdict
from mechconvert.army.scenarios import Side, side_rules
from mechconvert.conversion.finder import UnitFinder
from mechconvert.core.messages import ENGLISH, message
from mechconvert.sheets.document import Document
from mechconvert.sheets.event import event_page
from mechconvert.sheets.page import PrintOptions

# A sample for a higher cap would crowd the page, and show nothing more.
_SAMPLE_POINTS = 300


@frozen(kw_only=True)
class AnnounceRequest:
    """An event's file, and `notes` of the organiser's: the date, the place, where to send lists."""

    event: Source
    notes: tuple[str, ...] = ()


@frozen
class RulesLink:
    """Where players build a list under the rules, and that address's QR code as a `data:` URL."""

    address: str
    picture: str | None = None


@frozen
class AnnouncedEvent(Result):
    """What the players need to know, as a page or as a message to paste."""

    event: Event
    announcement: Announcement
    notes: tuple[str, ...] = ()
    _public: Event = field(kw_only=True)

    def rules_text(self) -> str:
        """A short event file that may be published: it names no player, nor any unit of theirs."""
        lines = event_text(self._public).splitlines()
        return "".join(f"{line}\n" for line in lines if line and not line.startswith("#"))

    def page(self, options: PrintOptions | None = None, link: RulesLink | None = None) -> Document:
        """The page to print or to send."""
        options = options or PrintOptions()
        context = {
            "notes": self.notes,
            "link": link,
            "told": self.announcement,
            "sample": self.announcement.sample_text(options.lang),
            "scoring": scoring_rule("announce.scoring"),
        }
        return event_page("announcement", self.event, context, options)

    def as_json(self, lang: str = ENGLISH) -> dict[str, object]:
        told = self.announcement
        return {
            "event": self.event.name,
            "edition": self.event.edition.value,
            "notes": list(self.notes),
            "rules": [each.text(lang) for each in told.rules],
            "send": [each.text(lang) for each in told.to_send],
            "prices": [each._asdict() for each in told.prices],
            "sample": told.sample_text(lang),
        }

    def blocks(self, lang: str = ENGLISH) -> Iterator[Block]:
        told = self.announcement
        yield Line(self.event.name or message("announce.title"), bold=True)
        yield from map(Line, self.notes)
        games = (message("announce.pairing"), scoring_rule("announce.scoring"))
        for key, lines in (("rules", told.rules), ("send", told.to_send), ("games", games)):
            yield from (Line(), Line(message(f"announce.heading.{key}"), bold=True))
            yield from (Line(each, "  ", paragraph=True) for each in lines)
        yield from (Line(), Line(message("announce.heading.prices"), bold=True))
        prices = [(each.name, each.price) for each in told.prices if not each.banned]
        yield Table(None, prices, right=(1,), indent="  ")
        if sample := told.sample_text(lang):
            yield from (Line(), Line(message("announce.heading.sample"), bold=True))
            yield from map(Line, sample.splitlines())


def announce_event(request: AnnounceRequest, finder: UnitFinder | None = None) -> AnnouncedEvent:
    """The rules, prices and bans, what to send, and a legal sample list."""
    finder = finder_for(finder, ())
    event = read_event(request.event, finder.catalog, finder.files)
    public = public_rules(event, name_of(request.event), finder)
    told = evolve(announcement(public, finder), sample=_sample(event, finder))
    return AnnouncedEvent(event, told, request.notes, public=public)


def _sample(event: Event, finder: UnitFinder) -> Verdict | None:
    scenario = event.scenarios[0] if event.scenarios else None
    small = evolve(event, approved=(), cap=min(event.cap, _SAMPLE_POINTS))
    side = Side.ATTACKER if scenario else None
    referee = Referee(event=small, scenario=scenario, side=side, finder=finder)
    try:
        force = build_force(referee, rng=Random(1))
    except NoForceError:
        return None
    return evolve(force, agreed_cap=event.cap, cap=side_rules(scenario, side).cap(event.cap))
