"""What programs rely on, a line each: public names and arguments, flags, and JSON keys.

After adding to any of them, run `python -m tests.compatibility.promises` to record the addition.
"""

import enum
import inspect
import json
import shlex
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import attrs
import click
from click.testing import CliRunner

from mechconvert.cli.main import main
from tests.commands import every_command

RECORD = Path(__file__).with_name("promises.txt")
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
SAMPLES = Path(__file__).with_name("format-1")
PACKAGES = (
    "",
    ".api",
    ".battle",
    *(f".{name}" for name in ("units", "classic", "conversion", "army", "combat", "paper", "city")),
    *(f".{name}.choices" for name in ("paper", "city")),
    *(f".sheets{name}" for name in ("", ".record", ".pack", ".paper", ".city")),
    ".sheets.portraits",
    ".sheets.standees",
)
JSON_COMMANDS = {
    "convert": "convert {samples}/statistics.toml missing.mtf --explain",
    "units": "units",
    "weapons": "weapons",
    "show": "show Thor",
    "settings": "settings",
    "validate": "validate {samples}/list.txt --cap 10",
    "build": "build --cap 100 --seed 1",
    "event check": "event check {samples}/event.toml {examples}/event/entries",
    "event match": "event match {samples}/list.txt {samples}/list.csv --cap 200",
    "event pair": "event pair event.toml --seed 1",
    "event result": "event result event.toml --winner Ana",
    "event standings": "event standings event.toml",
    "odds --weapon": "odds --weapon small-laser --count 3 --range 10 --defence 2",
    "odds --range": "odds Thor Spider --range 30 --cover partial",
    "odds": "odds Spider Thor",
    "odds --roll": "odds Spider Thor --range 10 --roll --seed 1",
    "paper weapons": "paper weapons",
    "paper check": "paper check --left-arm mortar",
    "paper best": "paper best --max-weight 12 --seed 1 --effort 1",
    "paper odds": "paper odds",
    "paper simulate": "paper simulate --games 2 --seed 1",
    "city check": "city check golem",
    "city simulate": "city simulate --games 2 --seed 1",
}
# Tables whose keys are data, not promises.
DATA_TABLES = ("distribution", "locations", "losses_by_wave")


def promises():
    with TemporaryDirectory() as folder, chdir(folder):
        Path("event.toml").write_text('cap = 100\nplayers = ["Ana", "Luis"]\n', "utf-8")
        return {*_names(), *_flags(), *_json_keys()}


def _names():
    for package in (f"mechconvert{name}" for name in PACKAGES):
        module = import_module(package)
        for name in module.__all__:
            value, path = getattr(module, name), f"{package}.{name}"
            yield from _signature(path, value)
            for member in _members(value) if inspect.isclass(value) else ():
                yield from _signature(f"{path}.{member}", getattr(value, member, None))


def _members(record):
    if issubclass(record, enum.Enum):
        yield from record.__members__
    ours = (vars(each) for each in record.__mro__ if each.__module__.startswith("mechconvert"))
    fields = [field.name for field in attrs.fields(record)] if attrs.has(record) else []
    yield from (name for names in (*ours, fields) for name in names if not name.startswith("_"))


def _signature(path, value):
    """A new optional argument is a new line; any other change loses an old one."""
    yield f"{path} = {value.value!r}" if isinstance(value, enum.StrEnum) else path
    is_record = inspect.isclass(value) and not issubclass(value, enum.Enum | Exception)
    if not (is_record or (inspect.isroutine(value) and callable(value))):
        return
    parameters = inspect.signature(value).parameters.values()
    for at, each in enumerate(parameters):
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            yield (
                f"{path}({each.name})"
                if each.kind is each.KEYWORD_ONLY
                else f"{path}({at}: {each.name})"
            )
    needed = [it.name for it in parameters if it.default is it.empty and "VAR" not in it.kind.name]
    yield f"{path} needs ({', '.join(needed)})"


def _flags():
    for path, command in every_command():
        called = " ".join(("mechconvert", *path))
        yield called
        for option in (each for each in command.params if isinstance(each, click.Option)):
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{called} {flag}{'' if option.is_flag else ' VALUE'}"


def _json_keys():
    for name, command in JSON_COMMANDS.items():
        words = [it.format(samples=SAMPLES, examples=EXAMPLES) for it in shlex.split(command)]
        result = CliRunner().invoke(main, [*words, "--json"], catch_exceptions=False)
        assert result.stdout, result.stderr
        yield from (f"json {name}: {path}" for path in _paths(json.loads(result.stdout), ""))


def _paths(value, path):
    if isinstance(value, list):
        for each in value:
            yield from _paths(each, f"{path}[]")
    elif isinstance(value, dict):
        for key, each in value.items():
            inner = f"{path}.{'*' if path.endswith(DATA_TABLES) else key}"
            yield inner
            yield from _paths(each, inner)


def recorded():
    return set(RECORD.read_text("utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | promises())), "utf-8")
