"""Filing what players send. The name of a file or of its folder may say whose list it is."""

from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from mechconvert.api.folders import tidy_path, unused_name
from mechconvert.army.events.entry_files import name_in, players_in
from mechconvert.army.forces import Verdict
from mechconvert.army.formats.reading import CLASSIC_ENDINGS
from mechconvert.core.messages import ENGLISH, say
from mechconvert.core.names import fold
from mechconvert.core.reading.inputs import Upload
from mechconvert.core.writing import safe_stem

ENTRIES = "entries"
UNIT_ENDINGS = (".toml", *CLASSIC_ENDINGS)


def as_entries(files: Sequence[Upload], players: Sequence[str]) -> tuple[Upload, ...]:
    """Some files in the entries' folder, without any folder that only held them together."""
    while files and (top := _holder([PurePosixPath(it.name) for it in files], players)):
        files = [Upload(each.name.removeprefix(f"{top}/"), each.data) for each in files]
    return tuple(Upload(f"{ENTRIES}/{each.name}", each.data) for each in files)


def _holder(paths: Sequence[PurePosixPath], players: Sequence[str]) -> str | None:
    """The folder that has all the files, unless it may be one player's and so give their name."""
    top = paths[0].parts[0]
    if any(len(it.parts) < 2 or it.parts[0] != top for it in paths) or players_in(top, players):
        return None
    if top == ENTRIES:
        return top
    inside = (PurePosixPath(it.parts[1]) for it in paths)
    names = {fold(name_in(it.stem)) for it in inside if it.suffix.lower() not in UNIT_ENDINGS}
    return top if names == {fold(top)} or len(names - {""}) > 1 else None


def message_entry(text: str, sender: str, taken: Collection[str], lang: str = ENGLISH) -> Upload:
    """A pasted message, as a file that says so, and is named after its sender if there is one."""
    pasted = say("event.pasted", lang)
    stem = f"{safe_stem(sender)} ({pasted})" if name_in(sender) else pasted.capitalize()
    return typed_entry(unused_name(f"{ENTRIES}/{stem}.txt", taken), text)


def typed_entry(name: str, text: str) -> Upload:
    """Some text as an entry, unless it is too large to be read."""
    return Upload(name, Upload(name, text.encode()).read())


def in_place_of(old: str, new: Upload, taken: Collection[str]) -> Upload:
    """A correction, under the name of the entry that it replaces but with its own ending."""
    name = old.removesuffix(PurePosixPath(old).suffix) + PurePosixPath(tidy_path(new.name)).suffix
    return Upload(unused_name(name, taken), new.data)


def name_for(player: str, old: Verdict, lang: str = ENGLISH) -> str:
    """A name for a list's correction, which tells its player and its game if the file does not."""
    game = (each.label.text(lang) for each in (old.scenario, old.side) if each)
    return f"{ENTRIES}/{safe_stem(' '.join((player, *game)))}.txt"
