"""E-mails and office files, laid out as their programs save them."""

import io
import zipfile
from email.message import EmailMessage

from mechconvert.army import Referee
from mechconvert.core.reading.inputs import Upload
from tests.army.helpers import FINDER

_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)


def checked(name, content, judge=None, finder=FINDER, **terms):
    data = content.encode() if isinstance(content, str) else content
    judge = judge or Referee(finder=finder, **({"cap": 1000} | terms))
    return judge.check_file(Upload(name, data))


def warnings(verdict):
    return [each.code for each in (*verdict.errors, *verdict.warnings)]


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


def words(text, effect=""):
    return f"<w:r><w:rPr>{effect}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(text, bullet=False):
    marks = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>' if bullet else ""
    return f"<w:p>{marks}{text if text.startswith('<') else words(text)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def docx(*blocks, **others):
    body = "".join(it if it.startswith(("<w:p>", "<w:tbl>")) else paragraph(it) for it in blocks)
    files = {"document": f"<w:body>{body}</w:body>", **others}
    return zipped({f"word/{it}.xml": f"<w:{it} {_WORD}>{files[it]}</w:{it}>" for it in files})


def ods_row(*cells, row="", cell=""):
    filled = (
        it
        if it.startswith("<table")
        else f"<table:table-cell {cell}><text:p>{it}</text:p></table:table-cell>"
        for it in cells
    )
    rest = '<table:table-cell table:number-columns-repeated="16380"/>'
    return f"<table:table-row {row}>{''.join(filled)}{rest}</table:table-row>"


def ods(*rows):
    struck = '<style:text-properties style:text-line-through-style="solid"/>'
    rest = ods_row(row='table:number-rows-repeated="1048570"')
    content = (
        f"<office:document-content {_ODF}><office:automatic-styles>"
        f'<style:style style:name="ce1">{struck}</style:style></office:automatic-styles>'
        '<office:body><office:spreadsheet><table:table table:name="Hoja1">'
        f"{''.join(rows)}{rest}</table:table></office:spreadsheet></office:body>"
        "</office:document-content>"
    )
    return zipped({"content.xml": content})


def mail(text, sender="Bo Lind <bo@example.org>", day=12, html=None, subject="My list", files=()):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, subject
    if day:
        message["Date"] = f"{day} Dec 2026 10:00:00 +0100"
    if text is None:
        message.set_content(html, subtype="html")
    else:
        message.set_content(text)
        if html:
            message.add_alternative(html, subtype="html")
    for name, data in dict(files).items():
        data = data.encode() if isinstance(data, str) else data
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()
