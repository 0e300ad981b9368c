"""Reading shapes, and searching for a limit."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from envmatrix.remote.smoke_limit import CEILING, largest_working
from envmatrix.remote.smoke_measure import cudnn_version
from envmatrix.smoke.options import parse_shape
from envmatrix.smoke.report import shape_text

sizes = st.integers(3, 10**6)


@pytest.mark.parametrize(
    ("name", "typed", "clean"),
    [
        (
            "lstm",
            " Batch = 8_000 , HIDDEN_SIZE=50, Bidirectional=True,",
            "batch=8000,hidden=50,bidirectional",
        ),
        ("lstm", "num-layers=1,bidirectional=no", ""),
        ("conv3d", "size=4X5\N{MULTIPLICATION SIGN}6", "depth=4,height=5,width=6"),
        ("conv3d", "size=7,in_channels=2", "size=7x7x7,channels=2"),
    ],
)
def test_a_shape_as_people_type_it(name, typed, clean):
    assert parse_shape(name, typed) == parse_shape(name, clean)


def test_the_sizes_land_where_they_belong():
    assert parse_shape("lstm", "batch=8000,steps=200,input=1,hidden=50,layers=2,bidirectional") == {
        "batch": 8000,
        "steps": 200,
        "input": 1,
        "hidden": 50,
        "layers": 2,
        "bidirectional": 1,
        "dropout": 0,
    }


@given(sizes, sizes, st.booleans(), st.integers(0, 3))
def test_a_printed_shape_can_be_pasted(first, second, switch, padding):
    for name, text in (
        ("lstm", f"batch={first},steps={second},bidirectional={switch},dropout=0.{padding}"),
        ("conv3d", f"batch={first},size={second},padding={padding}"),
    ):
        shape = parse_shape(name, text)
        assert parse_shape(name, shape_text(shape)) == shape


def search(limit, works, fails):
    tried = []
    found = largest_working(lambda value: tried.append(value) or value <= limit, works, fails)
    return found, tried


@given(st.integers(1, 2**31), st.integers(1, 2**31))
def test_the_search_is_exact_from_either_side(limit, start):
    found, tried = search(limit, *((start, None) if start <= limit else (1, start)))
    assert found == (limit, limit + 1)
    assert len(tried) == len(set(tried)) <= 50


def test_a_limit_just_under_a_power_of_two_takes_one_slow_try():
    assert search(65535, 200, None) == ((65535, 65536), [256, 1024, 4096, 16384, 65536, 65535])


def test_the_search_ends_where_nothing_fails():
    assert search(float("inf"), 1, None)[0] == (CEILING, None)


@pytest.mark.parametrize(
    ("number", "text"), [(7605, "7.6.5"), (8902, "8.9.2"), (91900, "9.19.0"), (None, None)]
)
def test_cudnn_changed_its_numbering_at_9(number, text):
    assert cudnn_version(number) == text
