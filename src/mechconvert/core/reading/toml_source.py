"""What `tomllib` does not tell about a file's text: lines, depth and typing slips."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from mechconvert.core.checks import KeyPath
from mechconvert.core.limits import NESTING
from mechconvert.core.reading.records import field_name

_QUOTES = "\"'“”„«»‘’"
_FLAGS = ("true", "false")
# A key's whole value. With three digits the comma could mark thousands, and stays an error.
_DECIMAL_COMMA = r"(?m)^([ \t]*+[\w-]++[ \t]*+=[ \t]*+[-+]?[0-9]++),([0-9]{1,2})(?=[ \t]*(?:#|$))"


@cache
def _token_pattern() -> re.Pattern[str]:
    # Every string may run to the end of its line or file, so that no text is scanned twice.
    return re.compile(
        r"""(?P<comment>\#[^\n]*)
        |(?P<string>\"\"\"(?:[^\\]|\\.?)*?(?:\"{3,5}|\Z) | '''.*?(?:'{3,5}|\Z)
            |"(?>(?:[^"\\\n]|\\[^\n]?)*)"? | '[^'\n]*+'?)
        |(?P<curly>[“”„]{3}.*?(?:[“”]{3}|\Z) | [“”„«][^“”»"\n]*+[“”»"]? | [‘’][^‘’'\n]*+[‘’']?)
        |(?P<word>[\w+-]+)
        |(?P<mark>[\[\]{}=,.\n])""",
        re.VERBOSE | re.DOTALL,
    )


def _tokens(text: str) -> Iterator[tuple[str, str, int]]:
    line = 1
    for token in _token_pattern().finditer(text):
        if token.lastgroup != "comment":
            yield str(token.lastgroup), token[0], line
        line += token[0].count("\n")


def too_deep(text: str) -> int | None:
    """The line where brackets or dotted keys nest past the limit, if they do."""
    if text.count("[") + text.count("{") + text.count(".") <= 3 * NESTING:
        return None  # Too few to trouble the parser, and most files end here.
    depth = dots = 0
    for kind, token, line in _tokens(text):
        if kind == "mark":
            depth = max(0, depth + (token in "[{") - (token in "]}"))
            dots = dots + 1 if token == "." else 0
            if depth > NESTING or dots > NESTING:
                return line
    return None


def repaired(text: str) -> str:
    """The text with curly quotes straightened, decimal commas as points, and `True` as `true`."""

    def mend(token: re.Match[str]) -> str:
        found = token[0]
        if token.lastgroup == "curly" and len(found) > 1 and found[-1] in _QUOTES:
            width = 3 if len(found) > 5 and set(found[:3]) <= set("“”„") else 1
            quote = ("'" if found[0] in "‘’" else '"') * width
            return f"{quote}{found[width:-width]}{quote}"
        return found.lower() if found.lower() in _FLAGS else found

    return _token_pattern().sub(mend, re.sub(_DECIMAL_COMMA, r"\1.\2", text))


@lru_cache(maxsize=4)
def key_lines(text: str) -> Mapping[KeyPath, int]:
    """The line of every key and list entry of a valid file."""
    return _Scanner(text).lines


class _Scanner:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._tokens = [*_tokens(text), ("mark", "\n", 0)]
        self._at = 0
        self._table_lists: dict[KeyPath, int] = {}
        table: KeyPath = ()
        while self._skip("\n"):
            if self._next == "[":
                table = self._header()
            else:
                self._value(self._key(table))

    @property
    def _next(self) -> str:
        return self._tokens[self._at][1] if self._at < len(self._tokens) else ""

    def _skip(self, *marks: str) -> bool:
        while self._next in marks:
            self._at += 1
        return bool(self._next)

    def _mark(self, path: KeyPath) -> KeyPath:
        self.lines.setdefault(path, self._tokens[min(self._at, len(self._tokens) - 1)][2])
        return path

    def _key(self, path: KeyPath) -> KeyPath:
        while self._skip(".") and self._next not in ("=", "]"):
            if path in self._table_lists:
                path = (*path, self._table_lists[path])
            path = self._mark((*path, field_name(self._next)))
            self._at += 1
        self._at += 1
        return path

    def _header(self) -> KeyPath:
        start = self._at
        self._skip("[")
        is_list = self._at - start > 1
        path = self._key(())
        if is_list:
            self._table_lists[path] = self._table_lists.get(path, -1) + 1
            path = self._mark((*path, self._table_lists[path]))
            self._at += 1
        return path

    def _value(self, path: KeyPath) -> None:
        opening = self._next
        self._at += 1
        if opening not in ("[", "{"):
            while self._next not in ("\n", ",", "]", "}", ""):
                self._at += 1
            return
        index = 0
        while self._skip("\n", ",") and self._next not in ("]", "}"):
            self._value(self._mark((*path, index)) if opening == "[" else self._key(path))
            index += 1
        self._at += 1
