"""E-mails, documents, chats, forms and other builders' text. Thor and Zeus cost 111."""

import pytest

from mechconvert.core.problems import InputError
from tests.army.formats.test_formats import workbook
from tests.army.helpers import HERON, codes, units
from tests.army.office import checked, docx, mail, ods, ods_row, paragraph, table, warnings, words

ROWS = [["Unit", "Qty"], ["Thor", "1"], ["Zeus", "1"]]
HTML_ROWS = "".join(f"<tr><td><p>{unit}</p></td><td><p>{n}</p></td></tr>" for unit, n in ROWS)
BO = {
    "android.txt": "13/12/26, 9:15 a. m. - Los mensajes están cifrados.\n"
    "13/12/26, 9:16 a. m. - Bo Lind: Hola!! Llevo un Thor y un Zeus\n"
    "13/12/26, 9:17 a. m. - Bo Lind: <Multimedia omitido>",
    "iphone.txt": "[12/13/26, 6:03:11\u202fPM] Bo Lind: Hi! my list 👇\n"
    "\u200e[12/13/26, 6:03:40\u202fPM] Bo Lind: 🤖 Thor\n🤖 Zeus\n"
    "[12/13/26, 6:05:00\u202fPM] Sam: Got it\n[12/13/26, 6:06:00\u202fPM] Sam: brill",
    "copied.txt": "[12/12, 18:03] Bo Lind: *Thor*\n_Zeus_",
    "web.txt": "[18:03, 12/12/2026] Bo Lind: Thor, Zeus",
    "telegram.txt": "Bo Lind, [12.12.2026 18:03]\nThor\nZeus",
    "telegram-mac.txt": "Bo Lind, [Dec 12, 2026 at 6:03 PM]\nThor\nZeus",
    "telegram-iphone.txt": "> Bo Lind:\nThor\nZeus",
    "telegram-android.txt": "Bo Lind:\nThor\nZeus",
    "pasted-mail.txt": "De: Bo Lind <bo@example.org>\nAsunto: lista\n\nThor\nZeus",
    "google.csv": "Marca temporal,Dirección de correo electrónico,¿Cómo te llamas?,"
    "¿A qué club perteneces?,Escribe tu lista (una unidad por línea),¿Algo más?\n"
    '12/12/2026 10:00:01,a@example.org,Bo Lind,Norte,"Thor\nZeus",Llego tarde',
    "microsoft.csv": "ID,Start time,Completion time,Email,Name,What's your name?,"
    'What are you bringing?\n1,12/13/26 10:00,12/13/26 10:02,anonymous,,Bo Lind,"Thor, Zeus"',
    "two-questions.csv": "Timestamp,Full name,Army name,Which mechs?,Any other units?\n"
    "2026/12/13 10:00:00 AM GMT,Bo Lind,Herons,Thor,Zeus",
    "numbered.csv": "Timestamp,Name,Mech 1,Mech 2\n1/2/26,Bo Lind,Thor,Zeus",
    "plain.eml": mail("Hi Sam,\n\nThor\nZeus\n\nBo"),
    "surname.eml": mail("Thor\nZeus", '"Lind, Bo" <b@example.org>'),
    "html.eml": mail(None, html="<style>p{}</style><p>Hi,</p><ul><li>Thor<li>Zeus</ul>Bo<br>"),
    "table.eml": mail("?", html=f"<p>Hello Sam</p><table>{HTML_ROWS}</table><p>Thanks,<br>Bo</p>"),
    "attached.eml": mail("List attached.\nThe Lind family", files={"a.xlsx": workbook(A=ROWS)}),
    "forwarded.eml": mail(
        "---------- Forwarded message ---------\nFrom: Bo Lind <bo@example.org>\n\nThor\nZeus",
        "Sam <sam@example.org>",
    ),
    "inner.eml": mail("See below.", "s@example.org", files={"m.eml": mail("Thor\nZeus")}),
    "bullets.docx": docx("Player: Bo Lind", paragraph("Thor", True), words("Ze") + words("us")),
    "table.docx": docx("Hi Sam,", "Player: Bo Lind", table(*ROWS), "Total: 111", "Thanks,", "Bo"),
    "tables.docx": docx(
        "Player: Bo Lind", table(*ROWS[:2]), "Apoyo", table(["Cantidad", "Mech"], ["1", "Zeus"])
    ),
    "both.docx": docx("Herons", "Player: Bo Lind", "Mechs", "Zeus", table(*ROWS[:2])),
    "calc.ods": ods(ods_row("Jugador", "Bo Lind"), *(ods_row(*row) for row in ROWS)),
    "markdown.md": "Player: Bo Lind\n\n| Unit | Qty |\n|---|---|\n| Thor | 1 |\n| Zeus | 1 |",
}


@pytest.mark.parametrize("name", BO)
def test_bo_linds_list_however_it_arrives(name):
    (verdict,) = checked(name, BO[name])
    assert (verdict.army_list.player, verdict.total, warnings(verdict)) == ("Bo Lind", 111, [])


@pytest.mark.parametrize(
    "text",
    [
        "Force: Herons\nFaction: Lyran\n\nCommand Lance\nThor (3/4) - BV 2,306\n  Pilot: Ana Ruiz\n"
        "Zeus  Gunnery 4 Piloting 5  BV: 1348\n\nTotal BV: 3,654\nUnits: 2",
        "+ BattleMechs +\nThor [2,306 BV, 70 Tons]\nZeus [1,348 BV]\n++ Total: [3,654 BV] ++",
        "Thor - Skill 3, PV 52\nZeus [G4/P5] 38 PV",
        "Chassis\tModel\tG/P\tBV\nThor\t\t3/4\t2306\nZeus\t\t4/5\t1348",
    ],
)
def test_another_builders_figures_get_one_note(text):
    (verdict,) = checked("a.txt", text)
    assert (verdict.total, warnings(verdict)) == (111, [])
    assert sum(code.startswith("other-game") for code in codes(verdict)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Hi Sam, my list is Thor and Zeus. Thanks!",
        "Mi lista: Thor, Zeus",
        "Thor & Zeus please",
        "Thor y Zeus, gracias",
        "Thor\nZeus\nVehículos: ninguno\nPago el sábado",
        "Thor\nZeus\nRegards\nJ\n12 High Street, Leeds LS1 4AB\n"
        "If you are not its intended recipient, please delete this and ignore it.",
        "Steel Herons\n============\nThor\nZeus\n\n-Bo",
        "Thor\nZeus\nEn total 111 puntos\nEso es todo.\nMarta",
        "Sorry it is late. I finally settled on these and I think that they fit the\n"
        "points limit.\nThor\nZeus",
    ],
)
def test_sentences_around_a_list_or_holding_it(text):
    (verdict,) = checked("a.txt", text)
    assert (verdict.total, warnings(verdict)) == (111, [])


HEADER, THOR = ods_row("Unit", "Qty"), ods_row("Thor", "1")
DELETED = "<w:del><w:r><w:delText>Zeus</w:delText></w:r></w:del>"
NO_ZEUS = {
    "struck.docx": docx("Thor", words("Ze", "<w:strike/>") + words("us", "<w:strike/>")),
    "hidden.docx": docx("Thor", words("Zeus", "<w:vanish/>")),
    "tracked.docx": docx("Thor", DELETED),
    "comment.docx": docx("Thor", comments=paragraph("And Zeus?")),
    "row.docx": docx(table(*ROWS[:2], [words("Zeus", "<w:strike/>"), "1"])),
    "struck.ods": ods(HEADER, THOR, ods_row("Zeus", "1", cell='table:style-name="ce1"')),
    "hidden.ods": ods(HEADER, THOR, ods_row("Zeus", "1", row='table:visibility="collapse"')),
    "struck.eml": mail("Thor\nZeus", html="<div>Thor</div><div><strike>Zeus</strike></div>"),
    "note.eml": mail("Zeus too, if it fits", files={"a.txt": "Thor"}),
    "subject.eml": mail("Thor", subject="Zeus and this"),
}


@pytest.mark.parametrize("name", NO_ZEUS)
def test_a_unit_that_is_struck_out_hidden_or_beside_the_list_is_a_warning(name):
    (verdict,) = checked(name, NO_ZEUS[name])
    assert (verdict.total, warnings(verdict)) == (60, ["unit-in-aside"])


def test_libreoffice_saves_like_rows_once_and_merges_counts():
    merged = '<table:table-cell table:number-rows-spanned="2" office:value="2"><text:p>2,0</text:p>'
    data = ods(
        HEADER,
        ods_row("Spider", "1", row='table:number-rows-repeated="3"'),
        ods_row("Raven", f"{merged}</table:table-cell>"),
        ods_row("Zeus", "<table:covered-table-cell/>"),
    )
    assert checked("a.ods", data)[0].total == 3 * 17 + 2 * 25 + 2 * 51


def test_a_mails_subject_and_attachments():
    files = {"photo.jpg": b"\xff\xd8", "heron.toml": HERON}
    (verdict,) = checked("a.eml", mail("heron.toml", subject="Convoy (defensor)", files=files))
    assert (verdict.side, units(verdict)) == ("defender", [("Heron", 1)])
    assert warnings(verdict) == ["unread-attachment", "custom-unit"]


def test_a_list_typed_in_two_messages_is_one_with_a_warning():
    (verdict,) = checked("a.txt", "1/2/26, 18:03 - Bo: Thor, Raven\n1/2/26, 18:04 - Bo: Zeus")
    assert (verdict.total, warnings(verdict)) == (136, ["joined-messages"])


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.docx", b"Thor", "bad-document"),
        ("a.ods", docx("Thor"), "bad-document"),
        (
            "b.ods",
            ods(ods_row("Thor", row='table:number-rows-repeated="999999"')),
            "too-many-cells",
        ),
        ("a.eml", mail("Thor", files={f"{n}.txt": "" for n in range(100)}), "too-many-attachments"),
    ],
    ids=["text", "other kind", "repeats", "attachments"],
)
def test_a_file_that_cannot_be_read_names_the_cause(name, data, code):
    with pytest.raises(InputError) as caught:
        checked(name, data)
    assert caught.value.problems[0].code == code
