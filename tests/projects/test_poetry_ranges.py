"""Poetry's version ranges mean here what they mean to poetry-core."""

import itertools

from hypothesis import example, given, settings
from hypothesis import strategies as st
from poetry.core.constraints.version import Version, parse_constraint

from envmatrix.projects.poetry import read_ranges

RELEASES = [".".join(parts) for parts in itertools.product("0123", repeat=3)]
numbers = st.lists(st.sampled_from("012"), min_size=1, max_size=3).map(".".join)
operators = st.sampled_from(["", "==", "!=", "^", "~", ">=", ">= ", ">", "<", "<="])
clauses = st.builds(str.__add__, operators, numbers) | st.sampled_from(
    ["*", "1.*", "1.2.*", "!=1.*", "~=1.1"]
)


def joined(parts, *separators):
    return st.builds(str.join, st.sampled_from(separators), st.lists(parts, min_size=1, max_size=2))


@settings(max_examples=300)
@given(joined(joined(clauses, ",", ", ", " "), " || ", "||", " | "))
@example(">=1.1, <2.3")
@example("^1.1 || ^3.0")
def test_a_range_allows_the_same_releases(text):
    ours, theirs = read_ranges(text, "pyproject.toml"), parse_constraint(text)

    assert [each for each in RELEASES if any(each in allowed for allowed in ours)] == [
        each for each in RELEASES if theirs.allows(Version.parse(each))
    ]
