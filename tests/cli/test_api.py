import pytest

import envmatrix


def test_every_public_name_loads():
    assert all(callable(getattr(envmatrix, name)) for name in envmatrix.__all__)
    assert not hasattr(envmatrix, "no_such_name")


def test_resolve(frozen):
    resolution = envmatrix.resolve(envmatrix.Query(gpus=["V100"], driver="580.65.06", os="linux"))
    assert resolution.stack.torch.label == "torch 2.14.1 cu126"


@pytest.mark.parametrize("query", [{"gpus": [None]}, {"gpus": ["V100"], "source": "npm"}, {"gpus": ["V101"]}])
def test_bad_input_raises_with_a_hint(query):
    with pytest.raises(envmatrix.InputError) as raised:
        envmatrix.resolve(envmatrix.Query(**query))
    assert raised.value.hint


@pytest.mark.parametrize(
    ("loose", "exact"),
    [
        ({"python": 3.12}, {"python": "3.12"}),
        ({"driver": 535}, {"driver": "535"}),
        ({"cuda": 12.1}, {"cuda": "12.1"}),
        ({"gpus": "T4"}, {"gpus": ["T4"]}),
        ({"gpus": [8.6]}, {"gpus": ["8.6"]}),
        ({"specs": "torch==2.4.1"}, {"specs": ["torch==2.4.1"]}),
    ],
)
def test_a_plain_value_of_another_type_is_accepted(frozen, loose, exact):
    first, second = (
        envmatrix.resolve(envmatrix.Query(**{"gpus": ["V100"], "os": "linux", **each}))
        for each in (loose, exact)
    )
    assert first.stack == second.stack is not None


def test_a_float_that_may_have_lost_a_zero_is_refused():
    with pytest.raises(envmatrix.InputError, match=r"may mean 3\.10"):
        envmatrix.resolve(envmatrix.Query(gpus=["V100"], python=3.10))


@pytest.mark.parametrize("value", [object(), {"a": 1}, [[]], "\0", -1.5, b"\xff"])
def test_any_value_in_any_field_gives_an_answer_or_an_input_error(frozen, value):
    failures = {}
    for name in envmatrix.Query.__struct_fields__:
        try:
            envmatrix.resolve(envmatrix.Query(**{"gpus": ["V100"], "os": "linux", name: value}))
        except envmatrix.InputError:
            pass
        except Exception as error:
            failures[name] = error
    assert failures == {}


def test_a_report_may_be_a_path_or_bytes(frozen, tmp_path):
    (path := tmp_path / "report.txt").write_text("RuntimeError: CUDA out of memory.", encoding="utf-16")

    assert (
        envmatrix.diagnose(path)
        == envmatrix.diagnose(path.read_bytes())
        == envmatrix.diagnose(path.read_text("utf-16"))
    )
    with pytest.raises(envmatrix.InputError):
        envmatrix.diagnose(5)
