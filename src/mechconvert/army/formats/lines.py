"""One typed line into entries: "- 3x Spider (squad A) 51 pts"."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from mechconvert.army.formats.beside_name import Details, details_in, merged, read_details, tokens
from mechconvert.army.formats.words import meaning
from mechconvert.army.limits import LINE_LENGTH, MOST_MODELS
from mechconvert.army.lists import Entry
from mechconvert.core.problems import InputError, Place, problem
from mechconvert.core.text import excerpt

_BULLETS = re.compile(
    r"(?>(?:[-*+>•·‣▪◦●○■□►➤→✓✔☐–—\uf0b7] *|(?:o|\[[ xX]?\]) +"
    r"|[a-z]\) +|#\d{1,3}[.):]? +|\d{1,3}[.)º°]+-?(?!\d) *)*)"
)
_BOX = re.compile(r"(?:[-*] )?(?:\[[xX]\]|[☑☒✅✔✓]|(\[ ?\]|[☐⬜]))")
_CROSS_IN_BOX = re.compile(r"[-*+>•\d.) ]*(?:\[[xX]\]|☒)")
_KEYCAP = re.compile(r"(\d)\ufe0f?\u20e3 ?")
_PICTURES = re.compile("[\u2600-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]+")
_COUNT = re.compile(
    r"(?:(\d+) ?[x×*](?: |(?-i:(?=[A-Z])))|(\d+)[x×*]|[x×] ?(\d+) |(\d+) ) ?", re.IGNORECASE
)
_UNCLEAR_COUNT = re.compile(r"\d+[.,/]\d|\d+ ?[-–—:] ")
_BARE_NUMBER = re.compile(r"\d+ (?![x×*] )")
_NEEDLESS_DECIMALS = re.compile(r"(?<=\d)[.,]00?(?![\w.])")
_FILE = re.compile(r".*?\.(?:toml|mtf|blk|ssw)\b[\"'”»]?", re.IGNORECASE)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_NEXT_UNIT = re.compile(r"(?:[,;](?!(?<=\d.)\d)| [+&/|·] )(?![^()\[\]]*[)\]])")
_LAST_OF_SEVERAL = re.compile(r" ([a-z]{1,3}) (?![^()\[\]]*[)\]])")
_MOST_DETAIL_TOKENS = 30
_AROUND_NAME = ' -–—:=|.…*_"“”«»'


def is_ticked(line: str) -> bool | None:
    """Whether the box before a line is ticked; None if it has none."""
    box = _BOX.match(line)
    return box[1] is None if box else None


def has_cross_in_box(line: str) -> bool:
    """Whether a line starts with "[x]", which may tick it or cross it off."""
    return bool(_CROSS_IN_BOX.match(line))


def bare(line: str) -> str:
    """A line without its bullet, its emphasis and its emoji."""
    line = " ".join(_PICTURES.sub(" ", line.replace("\ufe0f\u20e3", ".")).replace("**", "").split())
    bullets = _BULLETS.match(line)
    return line[bullets.end() if bullets else 0 :].strip()


def with_keycap_counts(lines: Sequence[str]) -> list[str]:
    """Some lines, in which the emoji "2️⃣" is a count unless it numbers them 1, 2, 3."""
    found = [_KEYCAP.match(line) for line in lines]
    numbers = [int(it[1]) for it in found if it]
    if all(after == before + 1 or after == 1 < before for before, after in pairwise([0, *numbers])):
        return list(lines)
    return [
        f"{it[1]}x {line[it.end() :].removeprefix('x ')}" if it else line
        for it, line in zip(found, lines, strict=True)
    ]


def is_itemised(line: str) -> bool:
    """Whether a line has a bullet or a count before it, or names a file, as only a unit's does."""
    line = line.lstrip("> *_")
    bullets = _BULLETS.match(line)
    return bool((bullets and bullets.end()) or _COUNT.match(line) or _FILE.match(line))


def has_count(text: str) -> bool:
    """Whether a bare line says how many of its units there are."""
    return len(text) <= LINE_LENGTH and any("count" in (own or ()) for _, own in _units(text))


def names_in(text: str) -> list[str]:
    """What would be looked up, if a bare line were one of units."""
    return [name for name, _ in _units(text)]


def starts_with_number(text: str) -> bool:
    """Whether a bare line is like "2 Spider", which may be the second line of a numbered list."""
    return bool(_BARE_NUMBER.match(text))


def read_entries(text: str, place: Place, details: Details | None = None) -> list[Entry]:
    """The entries of a bare line. `details` come from its heading, or its row's other cells."""
    if len(text) > LINE_LENGTH:
        raise InputError(problem("army.long-line", place, most=LINE_LENGTH))
    entries = []
    for name, own in _units(text):
        if own is None:
            raise InputError(problem("army.unclear-count", place, text=excerpt(text)))
        if (both := merged(details or {}, own)) is None:
            raise InputError(problem("army.marks-disagree", place, text=excerpt(text)))
        if not 1 <= (count := both.get("count", 1)) <= MOST_MODELS:
            raise InputError(
                problem("army.bad-count", place, found=excerpt(count), most=MOST_MODELS)
            )
        entries.append(Entry(name, place=place, **both))
    return entries


@lru_cache(maxsize=4096)  # An event's lists repeat the same few lines.
def _units(text: str) -> tuple[tuple[str, Details | None], ...]:
    text = _NEEDLESS_DECIMALS.sub("", text)
    units: list[str] = []
    listed = _LAST_OF_SEVERAL.sub(
        lambda word: ", " if meaning("small", word[1]) == "and" else word[0], text
    )
    for part in [text] if _FILE.match(text) else _NEXT_UNIT.split(listed):
        if units and _is_only_details(part):
            units[-1] += f", {part}"
        else:
            units.append(part.strip())
    return tuple(map(_unit, units))


def _is_only_details(text: str) -> bool:
    return details_in(re.sub(r"[()\[\]]", ",", text)) is not None


def _unit(text: str) -> tuple[str, Details | None]:
    """A unit's name and its details; no details at all where its count cannot be told."""
    whole = text
    text, details = _counted(text)
    if _UNCLEAR_COUNT.match(whole) and details.get("count") != 1:
        return whole, None
    file = _FILE.match(text)
    name, text = (file[0], text[file.end() :]) if file else ("", text)

    def lift(brackets: re.Match[str]) -> str:
        nonlocal details
        inside = details_in(brackets[1] or brackets[2] or "", bracketed=True)
        if inside is None or (both := merged(details, inside)) is None:
            return brackets[0]  # Part of the name, as in "Thor (Summoner) Prime".
        details = both
        return " | "

    text = name + _BRACKETS.sub(lift, text)
    found = tokens(text)
    words = [token[0] for token in found]
    for at, token in enumerate(found):
        if len(found) - at > _MOST_DETAIL_TOKENS:
            continue
        if token.start() < len(name) or not text[: token.start()].strip(_AROUND_NAME):
            continue
        # The 4 of "Crimson Hawk 4" looks like a price, so only the catalog can tell.
        following = "".join(words[at + 1 : at + 2])
        if not file and token[0].isdigit() and not meaning("measure", following):
            continue
        after = read_details(words[at:])
        if after is not None and (both := merged(details, after)) is not None:
            text, details = text[: token.start()], both
            break
    name = " ".join(text.replace(" | ", " ").split())
    name = name.strip("\"'“”«» ") if file else name.strip(_AROUND_NAME)
    return name or whole, details


def _counted(text: str) -> tuple[str, Details]:
    """Take "3x", "three", "4 bases of" or "squad of 3" off the front."""
    details: Details = {}
    words = text.split(" ")
    if (
        len(words) > 2
        and meaning("small", words[0]) == "and"
        and _COUNT.match(text[len(words[0]) + 1 :])
    ):
        words = words[1:]
    if len(words) > 2 and meaning("mark", words[0]) == "squad" and meaning("small", words[1]):
        details["squad"], words = "", words[2:]
    elif len(words) > 1 and meaning("mark", words[0]) == "vip" and words[0].isalpha():
        details["vip"], words = True, words[1:]
    text = " ".join(words)
    if count := _COUNT.match(text):
        details["count"], words = int(count[count.lastindex or 1]), text[count.end() :].split(" ")
    elif len(words) > 1 and (number := meaning("number", words[0])):
        details["count"], words = int(number), words[1:]
    if "count" in details and len(words) > 1 and meaning("measure", words[0]) == "count":
        words = words[2:] if meaning("small", words[1]) else words[1:]
    if len(words) > 1 and meaning("article", words[0]):
        words = words[1:]
    return " ".join(words), details
