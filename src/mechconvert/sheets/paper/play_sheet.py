"""The play sheet and the pages that can follow it, as a document to print."""

from collections.abc import Iterator

from attrs import frozen

from mechconvert.core.messages import Message, table
from mechconvert.paper.actions import FREE_MOVES, Move
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import MOUNTS, Location, MountKind, chassis
from mechconvert.paper.check import require_legal
from mechconvert.paper.dice import faces_text
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.paper.radar import RANGES, SECTORS, Side
from mechconvert.paper.weapons import Keyword, Weapon
from mechconvert.sheets.document import Document
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.paper import fitting, layout
from mechconvert.sheets.paper.drawing import Dial, Radar
from mechconvert.sheets.paper.layout import Frame, Layout, lay_out, stack_enemies
from mechconvert.sheets.paper.spill_over import SpillLine, spill_lines

_CARDS_TOP = 16.0
_CARD_HEIGHT = 44.6
_CARD_GAP = 3.6
_COLUMNS = [column * (WIDTH - layout.MOUNT_WIDTH) / 2 for column in range(3)]

PlacedEnemies = list[tuple[Enemy, Frame]]


@frozen
class Sheet:
    """One play sheet. With no load-out it is blank."""

    loadout: Loadout | None
    title: Message | None
    layout: Layout
    radar: Radar
    spills: list[SpillLine]
    enemies: PlacedEnemies


def play_sheet(
    loadout: Loadout | None,
    options: PrintOptions | None = None,
    *,
    rules: bool = False,
    cards: bool = False,
    blank: bool = False,
    catalog: Catalog | None = None,
) -> Document:
    """A load-out's play sheet, or a blank one for None.

    It may be followed by the rules summary, a blank sheet and the weapon cards, in that order.
    """
    options, catalog = options or PrintOptions(), catalog or load_catalog()
    if loadout:
        require_legal(loadout)
    sheet = _sheet(loadout, options, catalog)
    left_over = catalog.enemies_in_waves()[len(sheet.enemies) :]
    context = {
        "sheet": sheet,
        "more_enemies": list(_enemy_pages(left_over, options)),
        "rules": _rules(options.lang) if rules else [],
        "blank": _sheet(None, options, catalog) if blank and loadout else None,
        "cards": _card_pages(catalog, options) if cards else [],
        "waves": [["+".join(e.letter for e in group) for group in wave] for wave in catalog.waves],
    }
    return Document("paper/document.html.j2", context | _tools(), options)


def track_length(loadout: Loadout | None, catalog: Catalog) -> int:
    """The last number that a cube can reach, with a damaged torso or after Recoil.

    A blank sheet allows for the slowest 'mech that the catalog can build.
    """
    rules = chassis()
    weapons = list(loadout.weapons.values()) if loadout else catalog.weapons
    slowest = max([rules.move_time, *(action.time for w in weapons for action in w.actions)])
    if loadout:
        slowest += loadout.time_penalty
    else:
        kinds = map(MountKind.of, MOUNTS)
        weight = sum(max((w.weight for w in weapons if k in w.mounts), default=0) for k in kinds)
        slowest += rules.time_penalty(weight + 2 * (rules.most_armour - rules.base_armour))
    enemies = (attack.time for enemy in catalog.enemies_in_waves() for attack in enemy.attacks)
    return max(rules.track_length, slowest + 1, max(enemies) + 1)


def _sheet(loadout: Loadout | None, options: PrintOptions, catalog: Catalog) -> Sheet:
    frames = lay_out(options, track_length(loadout, catalog))
    return Sheet(
        loadout,
        loadout_title(loadout) if loadout else None,
        frames,
        Radar.within(frames.radar),
        list(spill_lines(frames.body)),
        stack_enemies(catalog.enemies_in_waves(), frames.enemies, gap=4),
    )


def _enemy_pages(enemies: list[Enemy], options: PrintOptions) -> Iterator[PlacedEnemies]:
    while enemies:
        page: PlacedEnemies = []
        for x in _COLUMNS:
            column = Frame(x, _CARDS_TOP, layout.MOUNT_WIDTH, options.height - _CARDS_TOP - 5)
            page += stack_enemies(enemies[len(page) :], column, gap=2)
        yield page
        enemies = enemies[len(page) :]


def _card_pages(catalog: Catalog, options: PrintOptions) -> list[list[tuple[Weapon | None, Frame]]]:
    """A card for each weapon, then one (None) with the arcs that the cards would cover."""
    pitch = _CARD_HEIGHT + _CARD_GAP
    frames = [
        Frame(x, _CARDS_TOP + row * pitch, layout.MOUNT_WIDTH, _CARD_HEIGHT)
        for row in range(int((options.height - _CARDS_TOP) // pitch))
        for x in _COLUMNS
    ]
    cards = [*catalog.weapons, None]
    starts = range(0, len(cards), len(frames))
    return [list(zip(cards[start:], frames, strict=False)) for start in starts]


def _rules(lang: str) -> list[list[str]]:
    return [section.splitlines() for section in table("paper-sheet", lang)["rules"].values()]


def _hit_faces(side: Side) -> dict[Location, str]:
    """The die faces of each location that can be hit from a side: "1-2"."""
    faces: dict[Location, list[int]] = {}
    for face, location in enumerate(chassis().hit_locations[side], 1):
        faces.setdefault(location, []).append(face)
    return {at: f"{on[0]}-{on[-1]}" if on[1:] else str(on[0]) for at, on in faces.items()}


def _tools() -> dict[str, object]:
    """The game's constants, and the functions that the templates measure and name with."""
    return {
        "chassis": chassis(),
        "MOUNTS": MOUNTS,
        "MOVES": [(move, move in FREE_MOVES) for move in Move],
        "RANGES": RANGES,
        "SECTORS": SECTORS,
        "KEYWORDS": list(Keyword),
        "ROW": layout.ROW,
        "ENEMY_HEADING": layout.ENEMY_HEADING,
        "LEADING": fitting.LEADING,
        "front_hits": _hit_faces(Side.FRONT),
        "side_hits": _hit_faces(Side.LEFT),
        "dial": Dial((5, 5), 4.7),
        "line_size": fitting.line_size,
        "block_size": fitting.block_size,
        "faces_text": faces_text,
    }
