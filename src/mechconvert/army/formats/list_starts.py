"""Where one list of a text ends and the next begins."""

from itertools import pairwise

from attrs import evolve

from mechconvert.army.formats.beside_name import Details
from mechconvert.army.formats.drafts import (
    Draft,
    HeaderFields,
    may_be_pilots,
    read_field,
    role_fields,
)
from mechconvert.army.formats.header_lines import OWNER_FIELDS
from mechconvert.army.parts import Reason
from mechconvert.core.names import fold
from mechconvert.core.problems import InputError, Place, Severity, problem

_TALK = (Reason.SENTENCE, Reason.TITLE, Reason.MAIL, Reason.COMMENT, Reason.QUOTED)
_CARRIED_TO_NEXT_LIST = ("player", "cap", "sender")


class ListsSoFar:
    """A text's lists, and what holds for the lines to come until the next list begins."""

    def __init__(self, start: Place) -> None:
        self.drafts = [Draft(start)]
        self.squad: Details = {}
        self.ruled_off: Place | None = None
        self.signed_off = self.left_out = False
        self._stated: set[str] = set()
        self._named = False
        self._names: list[Place] = []

    @property
    def draft(self) -> Draft:
        """The list that is being read."""
        return self.drafts[-1]

    def header(self, key: str, value: str, place: Place) -> None:
        """Take a header's field, as it was typed."""
        draft = self.draft
        if key == "price":  # "Points: 200" is the cap above the units, and their sum below.
            key = "total" if draft.entries else "cap"
        # "Name" is the player's, unless the same header has a "Player" too.
        if key == "player" and self._named and not draft.entries:
            draft.fields["title"] = draft.fields.pop("player", "")
            self._names.pop()
        is_title = "player" in self._stated and not draft.entries
        self._named = key == "name" and not is_title
        self._names += [place] if self._named else []
        if key == "name":
            key = "title" if is_title else "player"
        if key not in OWNER_FIELDS:
            draft.set(key, value, place)
            return
        try:
            role = role_fields(value) if key == "title" else {}
            self.begin(role or read_field(key, value, place), place)
        except InputError as error:
            self.begin({}, place)
            self.draft.problems += error.problems

    def begin(self, fields: HeaderFields, place: Place) -> None:
        """A header starts a new list if it comes after units, or contradicts an earlier one."""
        old = self.draft.fields
        repeated = self._stated & fields.keys() & old.keys() - {"title"}
        if self.draft.entries or any(old[key] != fields[key] for key in repeated):
            self.drafts.append(
                Draft(place, {key: old[key] for key in old.keys() & _CARRIED_TO_NEXT_LIST})
            )
            self._stated = set()
        elif not self._stated:
            self.draft.place = place
        self.draft.fields |= fields
        self._stated |= fields.keys()
        self.squad, self.ruled_off = {}, None
        self.signed_off = self.left_out = False

    def done(self) -> list[Draft]:
        """The lists, once the last line is read."""
        last = self.draft
        if len(self.drafts) > 1 and not last.entries:
            # Headers below the only units that they can belong to.
            before = self.drafts[-2]
            if not self._stated & before.fields.keys():
                before.fields |= last.fields
                before.problems += last.problems
                before.parts += last.parts
                self.drafts.pop()
        for above, draft in pairwise(self.drafts):
            if "side" in draft.fields and "scenario" in above.fields:
                draft.fields.setdefault("scenario", above.fields["scenario"])
            if fold(above.fields.get("player", "")) != fold(draft.fields.get("player", "")):
                _loosen_last_words(above)
        if len(self._names) > 1 and may_be_pilots(self.drafts):
            for draft in self.drafts:
                draft.problems.append(
                    problem("entries.maybe-pilot-lines", draft.place, Severity.WARNING)
                )
        return self.drafts


def _loosen_last_words(draft: Draft) -> None:
    """What is said between two players' lists may be either's, so it goes in neither reply."""
    last = max((it.place.line or 0 for it in draft.entries if it.place), default=0)
    draft.parts = [
        evolve(it, loose=True) if it.reason in _TALK and (it.place.line or 0) > last else it
        for it in draft.parts
    ]
