"""The values of a form or an address. A wrong one is an error that names its field."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TypeVar

from flask import Request
from werkzeug.datastructures import CombinedMultiDict

from mechconvert.core.limits import NAME_LENGTH
from mechconvert.core.names import hint
from mechconvert.core.problems import InputError, MechconvertError, Problem, problem
from mechconvert.core.reading.files import too_large
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.text import excerpt, one_line, whole_number
from mechconvert.web.limits import UPLOAD_BYTES
from mechconvert.web.misplaced import MisplacedError, refuse_misplaced

Choice = TypeVar("Choice", bound=StrEnum)


class FieldError(InputError):
    """Problems to show beside one field of the form that was sent."""

    def __init__(self, field: str, *problems: Problem) -> None:
        super().__init__(*problems)
        self.field = field


@contextmanager
def beside(field: str) -> Iterator[None]:
    """Any error of the library is shown beside this field."""
    try:
        yield
    except (FieldError, MisplacedError):
        raise
    except MechconvertError as error:
        raise FieldError(field, *error.problems) from None


class Form:
    """A field that is absent or blank gives None, or nothing."""

    def __init__(self, request: Request) -> None:
        self._values = CombinedMultiDict([request.form, request.args])
        self._files, self._action = request.files, request.path

    def __contains__(self, field: str) -> bool:
        return field in self._values

    def text(self, field: str) -> str:
        """Text as it was typed, with plain line ends."""
        return self._values.get(field, "").replace("\r\n", "\n")

    def texts(self, field: str) -> list[str]:
        """Each value of a field that has several, such as ticked boxes."""
        return [value for value in self._values.getlist(field) if value]

    def name(self, field: str) -> str:
        """One short line."""
        name = one_line(self.text(field))
        if len(name) > NAME_LENGTH:
            raise FieldError(field, problem("core.bad-name", most=NAME_LENGTH))
        return name

    def ticked(self, field: str) -> bool:
        """Whether a box is ticked."""
        return bool(self.texts(field))

    def whole(self, field: str, low: int, high: int) -> int | None:
        """A whole number within limits."""
        return next(iter(self.wholes(field, low, high)), None)

    def wholes(self, field: str, low: int, high: int) -> tuple[int, ...]:
        """Each whole number of a field that has several."""
        texts = [text for text in map(one_line, self.texts(field)) if text]
        for text in texts:
            if (number := whole_number(text)) is None or not low <= number <= high:
                wrong = problem("cli.bad-whole", value=excerpt(text), low=low, high=high)
                raise FieldError(field, wrong)
        return tuple(map(int, texts))

    def needed_whole(self, field: str, low: int, high: int) -> int:
        """A whole number that must be given."""
        if (value := self.whole(field, low, high)) is None:
            raise FieldError(field, problem("web.form.needs-number", low=low, high=high))
        return value

    def choice(self, field: str, choices: type[Choice]) -> Choice | None:
        """A member of an enum, by its id."""
        return next(iter(self.choices(field, choices)), None)

    def choices(self, field: str, choices: type[Choice]) -> tuple[Choice, ...]:
        """Each member that is ticked."""
        known = [choice.value for choice in choices]
        for value in (value for value in self.texts(field) if value not in known):
            wrong = problem("core.unknown-value", value=excerpt(value), hint=hint(value, known))
            raise FieldError(field, wrong)
        return tuple(map(choices, self.texts(field)))

    def uploads(self, field: str) -> list[Upload]:
        """The files chosen or dropped in a field, of which there must be one at least."""
        uploads = []
        for file in (file for file in self._files.getlist(field) if file.filename):
            name, data = one_line(file.filename or ""), file.read(UPLOAD_BYTES + 1)
            if len(data) > UPLOAD_BYTES:
                raise FieldError(field, *too_large(name, UPLOAD_BYTES).problems)
            uploads.append(Upload(name, data))
        if not uploads:
            raise FieldError(field, problem("web.form.needs-file"))
        if len(uploads) == 1:
            refuse_misplaced(uploads[0], self._action)
        return uploads
