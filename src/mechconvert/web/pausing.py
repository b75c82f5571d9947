"""Long work in the middle of any request. A busy worker hears nothing, so it stops for breath.

The page then shows how far the work has got, with a button to cancel, and sends the same request
again. The work must remember its own place; the request, which did not end, has changed nothing.
"""

from time import monotonic

from mechconvert.core.messages import Message, message

PIECE_SECONDS = 0.35


class StillWorkingError(Exception):
    """The browser must ask again. `doing` says how many are `done`, of a `total`."""

    def __init__(self, doing: Message, done: int, total: int) -> None:
        super().__init__(doing, done, total)
        self.doing, self.done, self.total = doing, done, total

    def as_json(self, lang: str) -> dict[str, object]:
        return {"working": {"words": self.doing.text(lang), "share": self.done / self.total}}


class Pausing:
    """A `Progress` that stops the request once it has been told of a piece's worth of work."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._until: float | None = None

    def __call__(self, done: int, total: int) -> None:
        if self._until is None:
            self._until = monotonic() + PIECE_SECONDS
        elif monotonic() >= self._until and done < total:
            self._until = None
            raise StillWorkingError(message(self._key, done=done, total=total), done, total)
