"""Strategies that the fuzz tests share. FUZZ=50 runs fifty times the examples, and new ones each time."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

TIMES = int(os.environ.get("FUZZ", "1"))

NUMBERS = st.integers(-2, 12) | st.sampled_from([99, 1000, 2**31, 2**63, -(2**63), 10**40])
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)
_PUNCTUATION = [bytes([byte]) for byte in b"\0\n\r\t\"'[]{},.=#-09\\\xff"] + [b"\\ud800", b"9" * 5000]


def examples(count):
    return settings(
        max_examples=count * TIMES,
        derandomize=TIMES == 1,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def phrases(words, most=8):
    """Mostly words that the parser knows, so that it gets past the first."""
    return st.builds(
        str.join,
        st.sampled_from([" ", " ", "", ", "]),
        st.lists(st.sampled_from(words) | st.text(max_size=4), max_size=most),
    )


@st.composite
def damaged(draw, content):
    """A good file with a few stretches replaced, or repeated."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        end = start + draw(st.sampled_from([0, 0, 1, 1, 5, 40, 400]))
        patch = st.sampled_from([b"", content[start:end] * 2, *_PUNCTUATION]) | st.binary(max_size=3)
        content = content[:start] + draw(patch) + content[end:]
    return content


@st.composite
def with_unknown_word(draw, texts):
    """One of the valid texts, with a word that no reader knows at the start, the end or between two words."""
    words = draw(st.sampled_from(texts)).split(" ")
    unknown = st.sampled_from(["maybe", "not", "except", "perhaps", "zzz", "blorp", "почти"])
    words.insert(draw(st.integers(0, len(words))), draw(unknown | st.text("qxzj", min_size=4, max_size=6)))
    return " ".join(words)
