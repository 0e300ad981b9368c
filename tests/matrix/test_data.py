"""What the bundled data must hold, whatever a refresh adds."""

import pytest
from packaging.version import Version

from envmatrix.matrix.rows import Build, Companion
from envmatrix.versions import within


def find(matrix, label, channel, os):
    builds = matrix.builds(label.split()[0], os, "x86_64")
    return next((build for build in builds if (build.label, build.channel) == (label, channel)), None)


@pytest.mark.parametrize(
    ("label", "channel", "os", "capability", "has_it"),
    [
        ("torch 0.3.1 cu90", "pytorch", "linux", "5.0", False),
        ("torch 1.3.0 cu101", "pypi", "linux", "3.5", True),
        ("torch 1.3.1 cu101", "pypi", "linux", "3.5", False),
        ("torch 1.3.1 cu101", "pytorch", "windows", "3.5", True),
        ("torch 2.7.1 cu128", "pytorch", "linux", "7.0", False),
        ("torch 2.8.0 cu128", "pypi", "linux", "7.0", True),
        ("torch 2.11.0 cu128", "pytorch", "linux", "7.0", False),
        ("torch 2.8.0 cu128", "pytorch", "windows", "6.1", True),
        ("torch 2.10.0 cu128", "pypi", "linux", "5.0", False),
        ("torch 2.10.0 cu129", "conda-forge", "linux", "5.0", True),
    ],
)
def test_support_comes_and_goes_by_release_system_and_channel(matrix, label, channel, os, capability, has_it):
    assert (capability in map(str, find(matrix, label, channel, os).sass)) == has_it


def test_a_companion_that_was_never_published_has_no_row(matrix):
    assert find(matrix, "torchvision 0.11.2 cu111", "pytorch", "linux")
    assert not find(matrix, "torchvision 0.11.2 cu111", "pytorch", "windows")


def test_every_cuda_build_of_torch_has_its_gpu_list_and_cudnn(matrix):
    builds = [build for build in matrix.rows(Build) if build.package == "torch" and build.cuda]
    assert [build.label for build in builds if not (build.sass and build.cudnn)] == []


def test_every_torch_has_a_torchvision(matrix):
    bounds = [row.torch for row in matrix.rows(Companion) if row.package == "torchvision"]
    releases = [Version(version.base_version) for version in matrix.versions("torch")]
    assert [release for release in releases if not any(within(release, one) for one in bounds)] == []
