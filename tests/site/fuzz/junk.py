"""Bad input. FUZZ=20 in the environment runs twenty times as many examples."""

import os

from hypothesis import settings
from hypothesis import strategies as st

_AWKWARD = (
    *("", " ", "\0", "a\0b", "\r\n", "\ufeff", "\u202e", "👑", "İ", "ß" * 40, "x" * 3000),
    *("0", "1", "2", "3", "-1", "1.5", "1e9", "nan", "²", "٣", "9" * 10, "9" * 19, "9" * 5000),
    *("0000-00-00", "0001-01-01", "9999-12-31", "2026-02-30", "2026-W01-1", "٢٠٢٦-٠١-٠١"),
    *("0001-01", "2026-13", "9999-12", "..", "/", "//", "%", "%00", "[", "{}", "<b>", "'", '"'),
)

text = st.one_of(st.sampled_from(_AWKWARD), st.text(max_size=40))
json_values = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), text, st.just("\ud800")),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=5,
)


def examples(count):
    return settings(max_examples=count * int(os.environ.get("FUZZ", 1)))


@st.composite
def damaged(draw, originals):
    """One of the originals, with a stretch replaced, added or cut out."""
    original = draw(st.sampled_from(originals))
    start = draw(st.integers(0, len(original)))
    end = start + draw(st.sampled_from([0, 1, 2, 7, len(original)]))
    return original[:start] + draw(text) + original[end:]


def near(*originals):
    return st.one_of(st.sampled_from(originals), damaged(originals), text)
