"""The load-out that every request takes: a file, changes, or both."""

from attrs import asdict, field, frozen

from mechconvert.core.checks import InvalidValueError
from mechconvert.core.messages import Message, message
from mechconvert.core.names import slug
from mechconvert.core.problems import InputError, Place, Problem, problem
from mechconvert.core.reading.inputs import Files, Upload
from mechconvert.core.reading.toml import parse_toml
from mechconvert.paper.catalog import Catalog, load_catalog
from mechconvert.paper.chassis import BODY, Location
from mechconvert.paper.loadout import Loadout
from mechconvert.paper.loadout_file import build_loadout, parse_loadout, refitted
from mechconvert.paper.weapons import Weapon

# An upload; a path among the files; or the standard load-out, as "standard" or None.
LoadoutSource = Upload | str | None

_STANDARD = ("standard", "estandar")


@frozen(kw_only=True)
class Refit:
    """Changes to any load-out, with weapons by name. What is None stays as it was."""

    name: str | None = None
    left_shoulder: str | None = None
    right_shoulder: str | None = None
    left_arm: str | None = None
    right_arm: str | None = None
    torso: int | None = None
    legs: int | None = None


@frozen(kw_only=True)
class LoadoutRequest:
    """A load-out, the changes to make to it, and the catalog in play."""

    source: LoadoutSource = None
    changes: Refit = Refit()
    catalog: Catalog = field(factory=load_catalog, repr=False)


def describes_loadout(request: LoadoutRequest) -> bool:
    """Whether a request says anything of a load-out."""
    return request.source is not None or request.changes != Refit()


def loadout_of(request: LoadoutRequest, files: Files) -> Loadout:
    """The load-out of a file, or the standard one, with the changes made."""
    source, catalog = request.source, request.catalog
    if source is None or (
        isinstance(source, str) and not files.is_file(source) and slug(source) in _STANDARD
    ):
        base = build_loadout(catalog=catalog)
    elif weapon := named_weapon(request, files):
        mount, place = f"left-{weapon.mounts[0]}", Place(str(source))
        raise InputError(problem("paper.not-a-file", place, mount=mount, weapon=weapon.id))
    else:
        file = source if isinstance(source, Upload) else files.upload(source)
        base = parse_loadout(parse_toml(file.text(), file.name), catalog)
    try:
        return refitted(base, asdict(request.changes), catalog, _flag)
    except InvalidValueError as error:
        raise InputError(Problem(error.problems[0].message, _flag("name"))) from None


def named_weapon(request: LoadoutRequest, files: Files) -> Weapon | None:
    """The weapon that was named in place of a load-out file, if one was."""
    if isinstance(request.source, str) and not files.is_file(request.source):
        return request.catalog.find_weapon(request.source)
    return None


def fitted(loadout: Loadout, location: Location) -> Message:
    """A mount's weapon, or the armour of the torso or the legs."""
    if location in BODY:
        return message("paper-cli.check.armour", armour=loadout.armour[location])
    weapon = loadout.weapons.get(location)
    return weapon.label if weapon else message("paper.empty-mount")


def _flag(key: str) -> Place:
    return Place(f"--{key.replace('_', '-')}")
