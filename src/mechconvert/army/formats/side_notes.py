"""What stands on a line of units and is none of them: strikes, comments, another game's figures."""

import re
from functools import lru_cache

from mechconvert.army.formats.beside_name import details_in
from mechconvert.army.formats.lines import bare
from mechconvert.army.formats.words import meaning
from mechconvert.army.limits import LINE_LENGTH
from mechconvert.army.parts import Reason
from mechconvert.core.names import fold

_STRUCK_OUT = re.compile(
    r"~~[^~]+~~|(?<![\w~])~[^~ ][^~]*~(?!\w)|<(s|del|strike)>[^<]*</\1>|(?:.[\u0335\u0336])+"
)
# Plain text has no strikes, so people fence a name in: "--Zeus--", "~ Zeus ~", "xx Zeus xx".
_FENCED = re.compile(
    r"(?<![^\s,;(*_>•])[-–—]++\w[^,;]*?(?<=[\w)])[-–—]++(?!\w)"
    r"|(?<![^\s,;])(?P<mark>[-–—]{2,}+|~++|[xX]{2,}+) ?[^,;]*?[\w)] ?(?P=mark)(?!\w)"
    r"|^(?P<one>[-–—xX]) .*\w.* (?P=one)$"
)
# The "#2" of "Thor #2" tells two models apart, and starts no comment.
_COMMENT = re.compile(r"(?:^| )(?:#(?!\d{1,3}\b)|//).*")
_MODEL_NUMBER = re.compile(r"(?<=\S) ?#\d{1,3}\b")
_FIGURE = r"(?:BV ?2?|PV|battle value|point value|skill|gunnery|piloting|tonnage|c-bills)"
_AMOUNT = r"\d+(?:[.,]\d{3})*"
_OTHER_GAME = re.compile(
    rf"\b(?:(?:total|base|adjusted|adj\.?) )?{_FIGURE}(?: total)?(?: ?[:=] ?| |(?<=V)){_AMOUNT}"
    rf"(?:/{_AMOUNT})?\b"
    rf"|(?<![\w-]){_AMOUNT} ?(?:BV2?|PV|c-bills)\b"
    r"|(?:\b(?:G/P|skills?):? ?)?(?<=[ (\[:])G?[0-8] ?/ ?P?[0-8](?![\w/])"
    r"|\bG:? ?[0-8],? P:? ?[0-8]\b",
    re.IGNORECASE,
)
_EMPTIED = re.compile(r"[(\[][ ,;/|–—-]*[)\]]")
_LAST_REMARK = re.compile(r"(.*\S)(?: ?[(\[]([^()\[\]]*)[)\]]|(?: [-–—<>=]+|:) ([^-–—:]*))")
_CROSSES = "❌❎✖✗✘🚫⛔👎🗑"
_TIMES_SIGN = re.compile(r"(?<=\d) ?✖\ufe0f?(?= ?[^\W\d])|✖\ufe0f?(?= ?\d{1,2}$)")

Notes = tuple[tuple[str, Reason], ...]


def struck_out(text: str) -> str:
    """A text marked as struck out, as a document's or a cell's is before it is read."""
    return "\n".join(f"~~{it.replace('~', '')}~~" if it.strip() else it for it in text.split("\n"))


def without_strikes(text: str) -> tuple[str, Notes]:
    """A text without what is struck out in it, and that."""
    text = text.replace("~~~~", "")
    notes = tuple((each[0].strip("~"), Reason.STRUCK_OUT) for each in _STRUCK_OUT.finditer(text))
    return (_tidied(_STRUCK_OUT.sub(" ", text)) if notes else text), notes


def without_fenced(line: str) -> tuple[str, Notes]:
    """A line of units without what is fenced in, and that. Only a heading is so adorned."""
    found = _FENCED.finditer(line) if len(line) <= LINE_LENGTH else ()
    notes = tuple((each[0], Reason.STRUCK_OUT) for each in found)
    if not notes:
        return line, ()
    rest = _tidied(_FENCED.sub(" ", line))
    # A count or a price that is left alone went with its unit.
    is_empty = details_in(re.sub(r"[()\[\]]", ",", bare(rest))) is not None or not fold(bare(rest))
    return "" if is_empty else rest, notes


@lru_cache(maxsize=4096)  # An event's lists repeat the same few lines.
def without_notes(line: str) -> tuple[str, Notes]:
    """A line without what is not to be counted in it, and each of those with its reason."""
    if len(line) > LINE_LENGTH:
        return line, ()
    text, notes = without_strikes(_TIMES_SIGN.sub("×", line))
    if comment := _COMMENT.search(text):
        if comment.start() and is_crossing_off(comment[0]):
            return "", (*notes, (text, Reason.CROSSED_OFF))
        text, notes = text[: comment.start()], (*notes, (comment[0].strip(), Reason.COMMENT))
    remark = _LAST_REMARK.fullmatch(text)
    is_remarked = remark and not meaning("field", remark[1]) and not meaning("mark", remark[1])
    if any(cross in text for cross in _CROSSES) or (
        remark and is_remarked and is_crossing_off(remark[2] or remark[3] or "")
    ):
        return "", (*notes, (text, Reason.CROSSED_OFF))
    if numbers := _MODEL_NUMBER.findall(text):
        notes += tuple((each.strip(), Reason.LAYOUT) for each in numbers)
        text = _MODEL_NUMBER.sub("", text)
    # "Total: 5/8" gives no skills.
    is_header = (
        meaning("field", text.partition(":")[0]) in ("total", "price", "sent") and "/" in text
    )
    if not is_header and (figures := _OTHER_GAME.findall(text)):
        notes += ((", ".join(figures), Reason.OTHER_GAME),)
        text = _tidied(_OTHER_GAME.sub(" ", text))
    return text, notes


def is_crossing_off(remark: str) -> bool:
    """Whether a remark says just that its unit is not taken: "dropped", "al final no"."""
    return meaning("change", remark) == "off" or (
        meaning("answer", remark) == "no" and remark.strip(" #/").isalpha()
    )


def _tidied(text: str) -> str:
    text = " ".join(_EMPTIED.sub(" ", text).split())
    return re.sub(r"(?: ?[,;])+(?= ?[,;])", "", text).lstrip(" ,;").rstrip(" ,;:|–—-")
