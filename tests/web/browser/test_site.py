"""The static site as it is built: its size, and the Python that it carries."""

import gzip
import json
import shutil
import subprocess
from email.message import EmailMessage
from pathlib import Path

from tests.army import office
from tests.army.formats.test_formats import SAME, TEXT
from tests.classic.test_saw import saw
from tests.designs import blk, mtf, ssw
from tests.web.browser import every_job
from tests.web.browser.hosts import SUB_PATH

ROOT = Path(__file__).parents[3]


def test_the_site_is_12_mb_or_less_compressed_and_has_its_licences(site_folder):
    site = site_folder / SUB_PATH
    files = (path.read_bytes() for path in site.rglob("*") if path.is_file())
    assert sum(len(gzip.compress(data, 1)) for data in files) <= 12_000_000
    licences = (site / "licences.txt").read_text("utf-8").lower()
    for name in ("pyodide", "flask", "networkx", "font-source-sans-pro", "open font license"):
        assert name in licences


def sample_files():
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "José <jose@example.org>", "Mi ejército"
    mail.set_content(TEXT, charset="windows-1252")
    rows = [office.ods_row("Unit", "Pilot"), office.ods_row("Thor", "José")]
    lists = {
        **SAME,
        "lance.txt": (ROOT / "examples/lists/lance.txt").read_bytes(),
        "word.docx": office.docx(*TEXT.splitlines()),
        "calc.ods": office.ods(*rows),
        "mail.eml": mail.as_bytes(),
        "web-mail.eml": office.mail(None, html="<p>Thor</p><p>Raven</p>"),
        "force.mul": '<unit><entity chassis="Locust" model="LCT-1V"></entity></unit>',
    }
    classic = {"a.mtf": mtf(), "b.blk": blk(), "c.ssw": ssw(), "d.saw": saw()}
    classic |= {"all.zip": office.zipped({"ñ.mtf": mtf(), "b.blk": blk()})}
    classic |= {"lince.mtf": (ROOT / "examples/classic/lince.mtf").read_bytes()}
    for folder, files in {"lists": lists, "classic": classic}.items():
        for name, data in files.items():
            yield f"{folder}/{name}", data.encode() if isinstance(data, str) else data


def test_every_job_has_the_native_result_with_only_the_sites_modules(
    site_folder, tmp_path, monkeypatch
):
    shutil.copytree(ROOT / "examples/event", tmp_path / "event")
    for name, data in sample_files():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    monkeypatch.chdir(tmp_path)
    native = every_job.answers()
    assert {name for name, (ending, _) in native.items() if ending} <= {"entries", "force.mul"}

    run = ["node", ROOT / "scripts/node/run.mjs", site_folder / SUB_PATH, every_job.__file__]
    subprocess.run([*run, tmp_path], check=True)
    in_browser = json.loads((tmp_path / "answers.json").read_text("utf-8"))
    assert [name for name in native if in_browser[name] != native[name]] == []
