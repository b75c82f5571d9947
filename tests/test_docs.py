"""The manual runs.

A page's blocks run in order, in a folder that holds a copy of `examples/`.
- `console`: each `$ mechconvert …` must exit 0, or as its `# exit N` says, and print the lines
  shown below it. In those, … stands for anything.
- `pycon`: a doctest.
- A block after `<!-- file: NAME -->` is saved under that name.
"""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def run_commands(block, run):
    for step in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        assert program == "mechconvert", "put other programs in an `sh` block"
        result = run(*arguments)
        status = re.search(r"# exit (\d)", command)
        assert result.exit_code == (int(status[1]) if status else 0), (command, result.output)
        printed = " ".join(result.output.split())
        for piece in (piece for line in shown for piece in line.split("…")):
            assert " ".join(piece.split()) in printed, (command, result.output)


def runnable(page):
    return re.search(r"^```(console|pycon)", page.read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if runnable(page)], ids=name_of)
def test_the_examples_run(page, run, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    names = {}
    for file_name, kind, block in BLOCK.findall(page.read_text("utf-8")):
        if file_name:
            (tmp_path / file_name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file_name).write_text(block, "utf-8")
        elif kind == "console":
            run_commands(block, run)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", BLOCK.sub("", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
