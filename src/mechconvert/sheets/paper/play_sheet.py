"""The play sheet and the pages that can follow it, as a document to print."""

from collections.abc import Iterator

from attrs import frozen

from mechconvert.core.messages import say
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import MOUNTS, MountKind, chassis
from mechconvert.paper.check import require_legal
from mechconvert.paper.enemies import Enemy
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import loadout_title
from mechconvert.sheets.document import Document
from mechconvert.sheets.fitting import LEADING
from mechconvert.sheets.page import WIDTH, PrintOptions
from mechconvert.sheets.paper import field, layout
from mechconvert.sheets.paper.layout import Frame, lay_out, stack_enemies
from mechconvert.sheets.paper.marks import Mark, Marks, footer, line, paragraph
from mechconvert.sheets.paper.mech import mech, weapon_card
from mechconvert.sheets.paper.rules import rules_pages, weight_steps

_CARDS_TOP = 16.0
_CARD_HEIGHT = 44.6
_CARD_GAP = 3.6
_COLUMNS = [column * (WIDTH - layout.MOUNT_WIDTH) / 2 for column in range(3)]


@frozen
class Page:
    """Marks, under a heading unless it is a play sheet."""

    marks: list[Mark]
    heading: str = ""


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

    It may be followed by the rules, a blank sheet and the weapon cards, in that order.
    """
    options, catalog = options or PrintOptions(), catalog or load_catalog()
    if loadout:
        require_legal(loadout)
    sheet, left_over = _sheet(loadout, options, catalog)
    after = [_sheet(None, options, catalog)[0]] if blank and loadout else []
    context = {
        "title": loadout_title(loadout) if loadout else None,
        "before": [sheet, *_enemy_pages(left_over, options)],
        "rules": rules_pages(options) if rules else None,
        "after": [*after, *(_card_pages(catalog, options) if cards else ())],
        "LEADING": LEADING,
    }
    return Document("paper/document.html.j2", context, options)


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


def _sheet(
    loadout: Loadout | None, options: PrintOptions, catalog: Catalog
) -> tuple[Page, list[Enemy]]:
    """One play sheet, and the enemies that it has no room for."""
    lang, frames = options.lang, lay_out(options, track_length(loadout, catalog))
    enemies = catalog.enemies_in_waves()
    placed = stack_enemies(enemies, frames.enemies, gap=4)
    marks = [
        *mech(frames.body, loadout, options),
        *_title(frames.title, loadout, lang),
        *field.radar(frames.radar, lang),
        *field.time_track(frames.track, frames.spaces, lang),
        field.targeting(frames.targeting, lang),
        field.wave_table(frames.waves, catalog, lang),
        *(field.enemy_card(enemy, frame, lang) for enemy, frame in placed),
        *footer(options, say("paper-sheet.spill-over", lang), say("paper-sheet.ours", lang)),
    ]
    return Page(marks), enemies[len(placed) :]


def _title(frame: Frame, loadout: Loadout | None, lang: str) -> Marks:
    x, width = frame.x, frame.width
    yield line(x, 3.4, width, "Paper 'Mech", 21, "bold")
    if not loadout:
        rated = chassis().rated_weight
        weights = say("paper-sheet.weight-table", lang, rated=rated, bands=weight_steps(2))
        yield line(x, 11, width, say("paper-sheet.blank-weight", lang), 10, "bold")
        yield line(x, 15.6, width, weights, 8, "quiet")
        return
    yield paragraph(Frame(x, 8.4, width, 5.2), loadout_title(loadout).text(lang), 11, "accent")
    key, style = ("overweight", "bold hot") if loadout.time_penalty else ("weight", "bold")
    weight = say(f"paper-sheet.{key}", lang, weight=loadout.weight, penalty=loadout.time_penalty)
    yield line(x, 15.6, width, weight, 9.5, style)


def _enemy_pages(enemies: list[Enemy], options: PrintOptions) -> Iterator[Page]:
    while enemies:
        placed: list[tuple[Enemy, Frame]] = []
        for x in _COLUMNS:
            column = Frame(x, _CARDS_TOP, layout.MOUNT_WIDTH, options.height - _CARDS_TOP - 5)
            placed += stack_enemies(enemies[len(placed) :], column, gap=2)
        cards = [field.enemy_card(enemy, frame, options.lang) for enemy, frame in placed]
        yield Page([*cards, *footer(options)], say("paper-sheet.more-enemies", options.lang))
        enemies = enemies[len(placed) :]


def _card_pages(catalog: Catalog, options: PrintOptions) -> Iterator[Page]:
    """A card for each weapon."""
    lang, pitch = options.lang, _CARD_HEIGHT + _CARD_GAP
    frames = [
        Frame(x, _CARDS_TOP + row * pitch, layout.MOUNT_WIDTH, _CARD_HEIGHT)
        for row in range(int((options.height - _CARDS_TOP) // pitch))
        for x in _COLUMNS
    ]
    note = line(0, 10.6, WIDTH, say("paper-sheet.cards-note", lang), 8.5, "quiet")
    weapons = catalog.weapons
    for start in range(0, len(weapons), len(frames)):
        cards = [
            weapon_card(weapon, frame, lang)
            for weapon, frame in zip(weapons[start:], frames, strict=False)
        ]
        yield Page([note, *cards, *footer(options)], say("paper-sheet.cards", lang))
