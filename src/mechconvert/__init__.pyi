from .army.building.builder import build_force as build_force
from .army.checking.referee import Referee as Referee
from .army.formats.reading import parse_lists as parse_lists
from .classic.formats import parse_designs as parse_designs
from .conversion.converter import convert as convert
from .conversion.finder import UnitFinder as UnitFinder
from .core.messages import Message as Message
from .core.problems import AmbiguousNameError as AmbiguousNameError
from .core.problems import InputError as InputError
from .core.problems import MechconvertError as MechconvertError
from .core.problems import OutputError as OutputError
from .core.problems import Place as Place
from .core.problems import Problem as Problem
from .core.problems import Severity as Severity
from .core.problems import UnknownNameError as UnknownNameError
from .core.problems import UnsupportedError as UnsupportedError
from .core.reading.inputs import Upload as Upload
from .sheets.document import save_document as save_document
from .sheets.pack.packs import force_pack as force_pack
from .sheets.page import PrintOptions as PrintOptions
from .sheets.record.pages import record_document as record_document
from .sheets.record.sheet import RecordSheet as RecordSheet
from .units.catalog import Catalog as Catalog
from .units.unit import Unit as Unit

__version__: str
