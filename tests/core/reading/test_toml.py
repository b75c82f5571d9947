import tomllib
from enum import StrEnum

import pytest
from attrs import field, frozen
from hypothesis import given
from hypothesis import strategies as st

from mechconvert.core.checks import between
from mechconvert.core.problems import InputError
from mechconvert.core.reading.toml import parse_toml, toml_comment, toml_value


class Side(StrEnum):
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"


@frozen
class Gun:
    id: str
    shots: int = field(default=1, validator=between(1, 3))


@frozen
class Robot:
    name: str
    tons: float = 20
    jumps: bool = False
    tags: tuple[str, ...] = ()
    dice: tuple[int, int] | None = None
    boxes: dict[Side, int] = field(factory=dict)
    guns: tuple[Gun, ...] = ()


def read(text):
    return parse_toml(text, "robot.toml").structure(Robot)


def faults(text):
    with pytest.raises(InputError) as caught:
        read(text)
    return [(each.code, each.place.line, each.place.key) for each in caught.value.problems]


def test_keys_and_choices_ignore_case_and_quotes_may_be_curly():
    robot = read("NAME = “Ñu”\nJumps = True\nboxes = { Left-Arm = 2 }\n[[Guns]]\nID = ‘a’")
    assert robot == Robot("Ñu", jumps=True, boxes={Side.LEFT_ARM: 2}, guns=(Gun("a"),))


@pytest.mark.parametrize(
    ("line", "code", "key"),
    [
        ('jumps = "false"', "wrong-type", "jumps"),
        ('tags = "ecm"', "wrong-type", "tags"),
        ("tons = true", "wrong-type", "tons"),
        ("tons = nan", "wrong-type", "tons"),
        ("dice = [1, 2.9]", "wrong-type", "dice[2]"),
        ("dice = [1]", "wrong-length", "dice"),
        ("boxes = { head = 1 }", "unknown-value", "boxes.head"),
        ("tonns = 5", "unknown-key", "tonns"),
        ('Name = "b"', "repeated-key", "Name"),
        ("format = 2", "newer-format", "format"),
        ('format = "one"', "bad-format", "format"),
    ],
)
def test_nothing_is_coerced(line, code, key):
    [(found, _, where)] = faults(f'name = "a"\n{line}')
    assert (found, where) == (code, key)


def test_every_fault_is_reported_with_its_line():
    text = '''name = """two
lines = 1"""
tags = [
  "a",  # [not a bracket
  5,
]
[[guns]]
id = "x"
[[guns]]
id = "y"
shots = 9
[[guns]]
shots = 1
'''
    assert faults(text) == [
        ("wrong-type", 5, "tags[2]"),
        ("out-of-range", 11, "guns[2].shots"),
        ("missing-key", 12, "guns[3]"),
    ]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("tons = 1,500", "without a comma"),
        ("tags = [ecm]", "in quotes"),
        ('name = "b"', "already given"),
        ('tags = ["a"', "left open"),
        (r'tags = ["C:\Users"]', "with /"),
        ("hello", "key = value"),
    ],
)
def test_a_syntax_error_names_its_line_and_fix(line, advice):
    with pytest.raises(InputError, match=rf"robot.toml, line 2: .*{advice}"):
        read(f'name = "a"\n{line}')


@pytest.mark.parametrize("text", ["a = " + "[" * 5000, "a." * 5000 + "a = 1"])
def test_endless_nesting_is_refused(text):
    assert faults(text) == [("too-deep", 1, None)]


@given(st.text())
def test_any_text_stays_text_when_written(text):
    assert tomllib.loads(f"{toml_comment(text)}\nkey = {toml_value({text: [text]})}") == {
        "key": {text: [text]}
    }
