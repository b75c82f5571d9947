"""A player's own Paper 'Mech weapons, enemies and waves, in a form to save with a game."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePath

from attrs import frozen

from mechconvert.core.reading.inputs import Upload, text_file
from mechconvert.paper.catalog import Catalog, catalog_with, load_catalog


@frozen
class CatalogFile:
    """One file of the catalog's `paper` folder, without the path to it."""

    name: str
    text: str


CatalogFiles = tuple[CatalogFile, ...]


def catalog_files(uploads: Iterable[Upload]) -> CatalogFiles:
    """Some files, as they are stored."""
    return tuple(CatalogFile(PurePath(it.name).name, it.text().strip()) for it in uploads)


@lru_cache(maxsize=8)
def catalog_of(files: CatalogFiles) -> Catalog:
    """Our catalog, under those files."""
    if not files:
        return load_catalog()
    return catalog_with(text_file(it.name, it.text) for it in files)
