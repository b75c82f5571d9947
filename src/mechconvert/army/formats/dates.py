"""The dates on messages and on a form's answers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from mechconvert.army.sending import SentAt

DAY = r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}"
TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?)?"

_DAY = re.compile(DAY)
_TIME = re.compile(r"(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?(?: ?([ap])\.? ?m)?", re.IGNORECASE)


def read_dates(texts: Sequence[str]) -> list[SentAt | None]:
    """The dates of one file. One such as 13/12 shows where all of them have their day."""
    both = [(_moment(it, day_first=True), _moment(it, day_first=False)) for it in texts]
    ways = [way for way in (0, 1) if all(pair[way] for pair in both if any(pair))] or [0, 1]
    readings = (tuple(filter(None, (pair[way] for way in ways))) for pair in both)
    return [SentAt(each) if each else None for each in readings]


def _moment(text: str, *, day_first: bool) -> datetime | None:
    if not (found := _DAY.search(text[:100])):
        return None
    first, second, year = map(int, re.split(r"[./-]", found[0]))
    day, month = (first, second) if day_first else (second, first)
    if first > 31:
        year, month, day = first, second, year
    hour = minute = seconds = 0
    if time := _TIME.search(text[:100].replace(found[0], " ")):
        hour, minute, seconds = int(time[1]), int(time[2]), int(time[3] or 0)
        hour = hour % 12 + 12 * (time[4].lower() == "p") if time[4] else hour
    with suppress(ValueError):
        return datetime(year + 2000 * (year < 100), month, day, hour, minute, seconds)
    return None


def mail_date(text: str) -> SentAt | None:
    """The date in an e-mail's header."""
    from email.utils import parsedate_to_datetime

    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(text)
        return SentAt(
            (moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).replace(tzinfo=None),),
            zoned=True,
        )
    return None
