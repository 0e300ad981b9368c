import textwrap

import pytest

from envmatrix.doctor.facts import normalize
from envmatrix.doctor.paste.clean import clean
from envmatrix.doctor.paste.extract import read_facts
from envmatrix.util import codec
from tests.support.doctor_cases import load


@pytest.mark.parametrize("shape", load("shapes.yaml"), ids=lambda shape: shape["text"][:50].strip())
def test_shape_gives_its_facts(frozen_matrix, shape):
    facts = normalize(frozen_matrix, read_facts(clean(shape["text"])))
    read = codec.plain(facts) | codec.plain(
        {
            "gpus": [gpu.name for gpu in facts.gpus],
            "capabilities": [gpu.compute_capability for gpu in facts.gpus],
            "torch": facts.version("torch"),
            "torchvision": facts.version("torchvision"),
        }
    )
    assert {
        name: list(read[name]) if isinstance(read[name], tuple) else read[name] for name in shape["facts"]
    } == shape["facts"]


def test_a_path_that_folding_cut_is_whole_again():
    path = "/env/lib/python3.10/site-packages/torch/lib/libtorch_cuda.so:"
    text = f"{'it fails whenever I start the program, ' * 8}ImportError: {path} undefined symbol"
    assert path in clean(textwrap.fill(text, 50, break_on_hyphens=False))
