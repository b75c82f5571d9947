"""MechGame's units and weapon cards, and the catalog that holds them."""

from mechconvert.units.catalog import Catalog
from mechconvert.units.editions import Edition, range_penalties
from mechconvert.units.movement import Move, Pace, moves
from mechconvert.units.pilots import Pilot, Rank
from mechconvert.units.rulebook import faces, symbols
from mechconvert.units.search import Search
from mechconvert.units.terms import Die, Keyword, Kind, Location, Trait, WeightClass
from mechconvert.units.unit import Boxes, Defence, Unit
from mechconvert.units.unit_file import unit_text
from mechconvert.units.weapon import Band, Weapon, WeaponRow

__all__ = [
    "Band",
    "Boxes",
    "Catalog",
    "Defence",
    "Die",
    "Edition",
    "Keyword",
    "Kind",
    "Location",
    "Move",
    "Pace",
    "Pilot",
    "Rank",
    "Search",
    "Trait",
    "Unit",
    "Weapon",
    "WeaponRow",
    "WeightClass",
    "faces",
    "moves",
    "range_penalties",
    "symbols",
    "unit_text",
]
