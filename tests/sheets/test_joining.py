import io

from pypdf import PdfReader

from mechconvert.sheets import pdf
from mechconvert.sheets.pack import force_pack
from mechconvert.sheets.pieces import in_pieces
from mechconvert.sheets.record import RecordSheet, record_document
from tests.army.helpers import FINDER, check


def pack(text):
    return force_pack([check(text)], parts=["roster", "sheets"]).html(embed_fonts=False)


def test_a_units_sheet_is_one_piece_for_every_copy_and_player():
    ana, eva = (in_pieces(pack(f"Player: {name}\n3x Spider")) for name in ("Ana", "Eva"))
    assert (len(ana.pages), len({*ana.pages[1:], *eva.pages[1:]})) == (4, 1)


def test_pages_that_are_numbered_by_a_players_style_stay_together():
    numbered = "@page { @bottom-center { content: counter(page) } }</style>"
    assert len(in_pieces(pack("2x Spider").replace("</style>", numbered)).needed) == 1


def test_the_joined_file_is_the_one_laid_out_whole():
    html = pack("Player: Íñigo\n2x Spider")
    joined = PdfReader(io.BytesIO(pdf.to_pdf(html)))
    whole = PdfReader(io.BytesIO(pdf.lay_out(html).write_pdf()))

    def letters(file):
        return [sorted("".join(page.extract_text().split())) for page in file.pages]

    def bookmarks(file):
        roster, sheets = file.outline
        return [(it.title, file.get_destination_page_number(it)) for it in (roster, *sheets)]

    assert letters(joined) == letters(whole)
    assert bookmarks(joined) == [("Íñigo: Open battle", 0), ("Spider", 1), ("Spider", 2)]
    assert (joined.metadata.title, joined.root_object["/Lang"]) == ("Force pack", "en")


def test_each_font_is_embedded_once():
    sheets = [RecordSheet(FINDER.catalog.unit(name)) for name in ("Spider", "Nyx")]
    pages = PdfReader(io.BytesIO(record_document(sheets).pdf())).pages
    fonts = [it for page in pages for it in page["/Resources"]["/Font"].values()]
    assert len({it.idnum for it in fonts}) == len({it["/BaseFont"] for it in fonts})
