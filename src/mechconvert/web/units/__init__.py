"""Finding a unit, and all there is to know about it."""

from mechconvert.web.areas import does, shows

ROUTES = (
    shows("/units", "gallery.gallery"),
    shows("/units/<int:page>", "gallery.gallery"),
    does("/units/open", "opening.open_files"),
    does("/units/forget-megamek", "opening.forget_megamek"),
    shows("/unit", "unit_page.unit_page"),
    does("/unit/print", "unit_page.print_sheet"),
    does("/unit/picture", "pictures.choose"),
    shows("/picture/<key>", "pictures.its_unit"),
    shows("/compare", "comparing.compare"),
)
