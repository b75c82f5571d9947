import re
from fractions import Fraction
from importlib.metadata import version
from pathlib import Path
from string import Formatter

import click
import pytest

import mechconvert
from mechconvert.core.data import TEMPLATES
from mechconvert.core.messages import (
    MESSAGES,
    Advice,
    advising,
    all_of,
    either,
    has_message,
    languages,
    message,
    say,
    table,
)

AREAS = sorted({path.stem for path in MESSAGES.glob("*/*.toml")})


def placeholders(entries, prefix=""):
    found = {}
    for key, entry in entries.items():
        if isinstance(entry, dict):
            found |= placeholders(entry, f"{prefix}{key}.")
        else:
            found[prefix + key] = {name for _, name, _, _ in Formatter().parse(entry) if name}
    return found


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("lang", [lang for lang in languages() if lang != "en"])
def test_every_language_has_the_same_keys_and_placeholders(area, lang):
    assert placeholders(table(area, lang)) == placeholders(table(area, "en"))


def test_every_key_written_in_the_source_exists():
    key = re.compile(rf"""["']((?:{"|".join(AREAS)})\.[a-z0-9_.-]*[a-z0-9])["']""")
    files = [*Path(mechconvert.__file__).parent.rglob("*.py"), *TEMPLATES.rglob("*.j2")]
    used = {found for path in files for found in key.findall(path.read_text(encoding="utf-8"))}
    file_name = re.compile(r"\.(toml|j2|css|csv|html|txt|pdf|zip)$")
    assert len(used) > 20
    assert [key for key in used if not file_name.search(key) and not has_message(key)] == []


def test_click_still_says_the_sentences_that_we_translate():
    source = "".join(path.read_text("utf-8") for path in Path(click.__file__).parent.glob("*.py"))
    sentences = [text.encode("unicode_escape").decode() for text in table("click", "en").values()]
    if version("click").startswith("8.4."):
        sentences.remove("Positional arguments")  # That heading came with 8.5.
    assert [sentence for sentence in sentences if f'"{sentence}"' not in source] == []


def test_plurals_follow_the_count():
    assert say("core.more-faults", "en", count=1) == "and 1 more problem."
    assert say("core.more-faults", "es", count=3) == "y 3 problemas más."


def test_numbers_take_the_languages_decimal_mark():
    assert say("core.as-is", "es", text=Fraction(25, 2)) == "12,5"
    assert say("core.as-is", "en", text=70.0) == "70"


def test_lists_are_joined_in_words():
    assert either(["a", "b", "c"]).text("es") == "a, b o c"
    assert all_of([message("core.a-list"), 2]).text("en") == "a list and 2"
    assert either(["brazo", "hombro"]).text("es") == "brazo u hombro"
    assert all_of(["Ana", "Irene"]).text("es") == "Ana e Irene"
    assert all_of(["a"]).text() == "a"


def test_braces_in_a_value_stay_text():
    assert say("core.as-is", "en", text="{text.__class__}") == "{text.__class__}"


def test_what_is_wrong_is_said_alike_everywhere_and_the_advice_fits_the_reader():
    fault = message("army.no-side", scenario="Convoy")
    wrong = "Convoy has two sides, and none is stated (§8.2)."
    line = "Add a line «Side: attacker» or «Side: defender» to the list"
    with advising(Advice.APP):
        assert fault.text() == f"{wrong} {line}."
        with advising(Advice.BUILDER):
            assert message("core.as-is", text=fault).text() == f"{wrong} Choose one."
    assert fault.text() == f"{wrong} {line}, or --side to the command."


def test_advice_may_be_plural_or_absent():
    fault = message("rounds.unfinished", count=2, number=1, tables="2 and 3")
    assert fault.text().endswith("tables 2 and 3. Record them with «mechconvert event result».")
    with advising(Advice.BUILDER):
        assert fault.text().endswith("round 1 needs the results of tables 2 and 3.")


def test_the_apps_advice_needs_no_value_that_the_message_lacks():
    needs = placeholders({area: table(area, "en") for area in AREAS})
    for key, wanted in needs.items():
        entry, _, form = key.rpartition(".")
        if form in ("app", "builder") and f"{entry}.advice" in needs:
            assert wanted <= needs[f"{entry}.advice"] | needs.get(f"{entry}.says", set()), key
