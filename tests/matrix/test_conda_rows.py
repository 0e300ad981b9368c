import io
import json
import tarfile
import zipfile

import pytest

from envmatrix.matrix.load import load_matrix
from envmatrix.matrix.rows import Build
from envmatrix.matrix_tools import read_conda
from envmatrix.matrix_tools.read_conda import CondaRecord, listed_packages, parse_search
from envmatrix.util import codec
from envmatrix.util.process import Finished
from tests.support.matrix_folder import contents

BINDINGS = {"lib/libtorch_python.so": b"\0sm_20\0...\0sm_50 sm_89 compute_89\0"}


def record(name, version, build, *depends, url="", ending=".conda"):
    return {
        "name": name,
        "version": version,
        "build": build,
        "build_number": int(build.rpartition("_")[2]),
        "subdir": "linux-64",
        "url": f"{url}/{name}-{version}-{build}{ending}",
        "depends": depends,
    }


def package(files, ending):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:bz2" if ending == ".tar.bz2" else "w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    if ending == ".tar.bz2":
        return packed.getvalue()
    outer = io.BytesIO()
    with zipfile.ZipFile(outer, "w") as archive:
        archive.writestr("pkg-pytorch.tar.zst", pytest.importorskip("zstandard").compress(packed.getvalue()))
    return outer.getvalue()


@pytest.fixture
def channel(server, folder, monkeypatch):
    """Publishes one CUDA build on loopback, and has a stand-in for micromamba find it."""

    def publish(content, ending):
        needs = ("cudnn >=9.3.0.75,<10.0a0", "__glibc >=2.17,<3.0.a0")
        found = record("pytorch", "2.5.1", "cuda118_py310h9_303", *needs, url=server.url, ending=ending)
        server.files[found["url"].removeprefix(server.url)] = content

        def search(arguments, **_):
            records = [found] if arguments[-2:] == ["linux-64", "pytorch"] else []
            return Finished(0, json.dumps({"result": {"pkgs": records}}), "")

        monkeypatch.setattr(read_conda.process, "run", search)
        monkeypatch.setattr("envmatrix.matrix_tools.refresh.require_conda", lambda: "micromamba")

    return publish


@pytest.mark.parametrize("ending", [".conda", ".tar.bz2"])
def test_the_gpu_list_is_read_from_the_package(cli, channel, ending):
    channel(package(BINDINGS, ending), ending)
    assert cli("matrix refresh --source conda-forge --write").status == 0
    [row] = codec.plain(load_matrix().rows(Build))
    facts = [row[name] for name in ("channel", "flavour", "sass", "ptx", "cudnn", "glibc", "pythons")]
    assert facts == ["conda-forge", "cu118", ("5.0", "8.9"), ("8.9",), "9.3.0.75", "2.17", ("3.10",)]


def test_a_package_without_a_gpu_list_is_told_of(cli, channel):
    channel(package({"lib/other.so": b"\0sm_50 sm_60\0"}, ".tar.bz2"), ".tar.bz2")
    assert "does not state its GPU code" in cli("matrix refresh --source conda-forge").out


@pytest.mark.parametrize("ending", [".conda", ".tar.bz2"])
def test_a_damaged_package_changes_nothing(cli, channel, folder, ending):
    channel(package(BINDINGS, ending)[:40], ending)
    before = contents(folder)
    assert (cli("matrix refresh --source conda-forge --write").status, contents(folder)) == (3, before)


def test_a_companion_has_the_torch_and_pythons_of_its_newest_rebuild():
    records = [
        record("torchvision", "0.24.0", "cpu_py39_h1_0", "pytorch >=2.7.1,<2.8.0a0"),
        record("torchvision", "0.24.0", "cpu_py312_h2_2", "pytorch * cpu*", "pytorch >=2.8.0,<2.9.0a0"),
        record("torchvision", "0.24.0", "cpu_py311_h3_1", "pytorch >=2.8.0,<2.9.0a0"),
        record(
            "torchvision",
            "0.24.0",
            "cpu_py313_h4_2",
            "pytorch >=2.8.0,<2.9.0a0",
            "python_abi 3.13.* *_cp313t",
        ),
    ]
    [listed] = listed_packages(codec.convert(records, list[CondaRecord]))
    assert (listed.build.torch, [*map(str, listed.build.pythons)]) == (">=2.8.0,<2.9", ["3.11", "3.12"])


def test_condas_own_answers():
    assert len(parse_search(json.dumps({"pytorch": [record("pytorch", "2.5.1", "cpu_py39_0")]}))) == 1
    assert parse_search('{"exception_name": "PackagesNotFoundError"}') == []
    assert parse_search('{"exception_name": "CondaHTTPError"}') is None
    assert parse_search("critical libmamba") is None
