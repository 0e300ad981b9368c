import json
from pathlib import Path

import pytest
from msgspec.structs import replace
from packaging.version import Version

from envmatrix.hosts.host import Gpu, Host
from envmatrix.matrix.rows import Build, Cuda, Cudnn, Generation
from envmatrix.matrix.tables import Matrix
from envmatrix.resolver.companions import check_pair
from envmatrix.resolver.request import ANY_VERSION, Request
from envmatrix.resolver.resolve import resolve_request
from envmatrix.resolver.rules import how_it_loads
from envmatrix.versions import Dotted, Flavour, GpuCode

RECORDS = sorted((Path(__file__).parents[1] / "data/gpu_code").glob("*.json"))
A100 = Host(
    os="linux", driver=Dotted("580.65.06"), gpus=(Gpu(name="A100", compute_capability=Dotted("8.0")),)
)


def loads(sass, ptx, capability):
    return how_it_loads(map(GpuCode, sass), map(GpuCode, ptx), Dotted(capability))


def on_pypi(matrix, package, version):
    return next(
        b for b in matrix.releases(package, "linux", "x86_64")[Version(version)] if b.channel == "pypi"
    )


def test_the_gpu_code_rule_matches_what_real_gpus_loaded():
    assert RECORDS
    for record in (json.loads(path.read_text()) for path in RECORDS):
        assert {case["loads"] for case in record["cases"]} == {"machine-code", "ptx", None}
        for case in record["cases"]:
            assert loads(case["sass"], case["ptx"], record["capability"]) == case["loads"], case


@pytest.mark.parametrize(
    ("code", "capability", "runs"),
    [
        ("8.6", "8.9", True),
        ("6.0", "6.1", True),
        ("10.0", "10.3", True),
        ("3.7", "3.5", False),
        ("8.6", "9.0", False),
        ("10.0a", "10.3", False),
        ("10.0f", "10.3", True),
        ("10.0f", "12.0", False),
    ],
)
def test_machine_code_runs_upwards_within_a_major(code, capability, runs):
    assert (loads([code], [], capability) == "machine-code") is runs


def test_versions_compare_as_numbers_and_print_as_written():
    assert Dotted("570.124.06") > Dotted("570.26")
    assert str(Dotted("550.144.03")) == "550.144.03"
    assert Flavour("cu92").cuda < Flavour("cu100").cuda
    assert Flavour("12.6") == Flavour("CU126") == Flavour("cuda 12.6.3")


@pytest.mark.parametrize(
    ("torch", "package", "version", "verdict"),
    [
        ("2.14.1", "torchvision", "0.29.2", "pass"),  # cu130 with cu132: only the major must match
        ("2.16.0", "torchaudio", "2.11.0", "fail"),  # cu132 with cu130: this one wants the minor too
        ("2.10.0", "torchaudio", "2.11.0", "fail"),  # its metadata names no torch at all
        ("1.0.1", "torchvision", "0.2.2.post3", "pass"),  # pure Python: any CUDA will do
        ("1.2.0", "torchvision", "0.5.0", "fail"),
    ],
)
def test_pairing(frozen_matrix, torch, package, version, verdict):
    builds = on_pypi(frozen_matrix, "torch", torch), on_pypi(frozen_matrix, package, version)
    assert check_pair(frozen_matrix, *builds).verdict == verdict


@pytest.mark.parametrize(
    ("gap", "note"),
    [
        ({"sass": None}, None),
        ({"flavour": None}, None),
        ({"flavour": Flavour("cu190")}, None),
        ({"cudnn": None}, "cudnn-unknown"),
        ({"evidence": "inferred"}, "inferred"),
        ({"pythons_from_release": True}, "pythons-from-release"),
    ],
)
def test_a_large_gap_is_never_offered_and_a_small_one_is_noted(frozen_matrix, gap, note):
    build = replace(on_pypi(frozen_matrix, "torch", "2.11.0"), **gap)
    facts = [row for kind in (Cuda, Cudnn, Generation) for row in frozen_matrix.rows(kind)]
    resolution = resolve_request(Matrix.of([build, *facts]), [A100], Request(pins={"torch": ANY_VERSION}))
    if note:
        assert [found.id for found in resolution.notes] == [note]
    else:
        assert resolution.refusal.causes == ("not-in-matrix",)


def test_the_frozen_copy_ends_where_the_scenarios_do(frozen_matrix):
    assert max(build.version for build in frozen_matrix.rows(Build)) == Version("2.16.0")
