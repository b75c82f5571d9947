"""Damage to a file, for the tests that show that a parser raises only our own errors."""

from hypothesis import strategies as st

_SCRAPS = st.sampled_from(
    [
        *"\n \t:=,.\"'[]{}<>/#()|&-x0",
        "",
        "-1",
        "1e9",
        "9" * 30,
        "²",
        "٣",
        "é",
        "\x00",
        "true",
        "nan",
    ]
)


@st.composite
def mutations(draw, text):
    """The text with a few of its lines or letters lost, repeated or replaced."""
    for _ in range(draw(st.integers(1, 4))):
        if draw(st.booleans()):
            lines = text.split("\n")
            at, other = (draw(st.integers(0, len(lines) - 1)) for _ in range(2))
            lines[at : at + 1] = draw(st.sampled_from([[], [lines[at]] * 2, [lines[other]]]))
            text = "\n".join(lines)
        else:
            at = draw(st.integers(0, len(text)))
            text = text[:at] + draw(_SCRAPS) + text[at + draw(st.integers(0, 6)) :]
    return text
