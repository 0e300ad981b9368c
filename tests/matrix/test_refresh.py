import datetime
import shutil

import pytest
from msgspec.structs import replace

from envmatrix.errors import UnavailableError
from envmatrix.matrix.load import bundled_folder, load_matrix, user_folder
from envmatrix.matrix.rows import Build, Companion
from envmatrix.matrix_tools import refresh as refresh_module
from envmatrix.util import codec
from tests.support.index_server import companion_wheel, torch_wheel
from tests.support.matrix_folder import contents, write_rows

LINUX = "cp312-cp312-manylinux_2_28_x86_64"
WINDOWS = "cp312-cp312-win_amd64"
CUDA = {"cuda": "12.6", "sass": ["6.0", "9.0"], "ptx": ["9.0"], "cudnn": "9.10.2.21"}
RELEASE = (
    torch_wheel("3.0.0", tag=LINUX, **CUDA),
    torch_wheel("3.0.0", tag=LINUX.replace("312", "313"), **CUDA),
    torch_wheel("3.0.0", tag=WINDOWS),
    companion_wheel(
        "torchvision",
        "1.0.0",
        torch="==3.0.0",
        flavour="cu126",
        tag="py3-none-manylinux_2_28_x86_64",
        requires_python=">=3.11",
    ),
)
READ = {
    "package": "torch",
    "version": "3.0.0",
    "channel": "pypi",
    "os": "linux",
    "arch": "x86_64",
    "flavour": "cu126",
    "sass": ("6.0", "9.0"),
    "ptx": ("9.0",),
    "cudnn": "9.10.2.21",
    "pythons": ("3.12", "3.13"),
    "glibc": "2.28",
    "evidence": "wheel",
    "source": (f"torch-3.0.0-{LINUX}.whl version.py CUDAConfig.h METADATA",),
}
RESOLVE = "resolve --gpu 9.0 --driver 570.26 --os linux --json"


@pytest.fixture
def refresh(cli, server, folder):
    index = server.add("simple", *RELEASE)
    return lambda flags="": cli(f"matrix refresh --source pypi --index-url {index} {flags}")


def linux_torch():
    [build] = load_matrix().builds("torch", "linux", "x86_64")
    return build


def curate(folder, **changes):
    row = codec.convert(READ | {"source": ["release notes"]} | changes, Build)
    write_rows(folder / "builds" / "curated.yaml", [row])
    return row


def test_it_shows_a_diff_and_writes_nothing_until_told(refresh, folder):
    before = contents(folder)
    ran = refresh()
    assert "+- {version: '3.0.0', os: linux" in ran.out
    assert "4 new rows and 0 changed. Nothing was saved" in ran.out
    assert contents(folder) == before


@pytest.mark.parametrize(
    "quirks",
    [
        {},
        {"json": True},
        {"hashes": False},
        {"redirects": True},
        {"ranges": False, "redirects": True},
        {"ranges": "no-suffix", "redirects": True},
        {"stumbles": [429, 503, 500]},
        {"missing_status": 403},
    ],
    ids=str,
)
def test_any_simple_index_gives_the_same_rows(refresh, server, quirks):
    vars(server).update(quirks)
    assert refresh("--write").status == 0
    assert linux_torch() == codec.convert(READ, Build)


def test_a_new_release_resolves_by_refresh_alone(refresh, cli, folder):
    refresh("--write")
    stack = cli(RESOLVE, "--python", "3.13").json["stack"]
    assert (stack["torch"], stack["torchvision"], stack["flavour"]) == ("3.0.0", "1.0.0", "cu126")
    assert (folder / "date.txt").read_text() == f"{datetime.date.today()}\n"
    assert cli("matrix check").status == 0


def test_a_second_run_opens_no_wheel_and_changes_nothing(refresh, server):
    refresh("--write")
    server.requests.clear()
    assert refresh("--json").json["diff"] == ""
    assert not [path for path in server.requests if path.endswith(".whl")]
    assert refresh("--json --all").json["diff"] == ""
    assert [path for path in server.requests if path.endswith(".whl")]


def test_a_deleted_pairing_comes_back(refresh, folder):
    refresh("--write")
    before = contents(folder)
    (folder / "companions.yaml").unlink()
    refresh("--write")
    assert contents(folder) == before


def test_the_users_folder_extends_data_that_stays_untouched(refresh, cli, folder):
    before = contents(folder)
    assert all(file.startswith(str(user_folder())) for file in refresh("--write --user --json").json["files"])
    assert contents(folder) == before
    assert cli(RESOLVE).json["stack"]["torch"] == "3.0.0"


def test_installed_data_is_never_edited(refresh, folder, monkeypatch):
    monkeypatch.delenv("ENVMATRIX_MATRIX")
    monkeypatch.setattr("envmatrix._matrix.__path__", [str(folder)])
    before = contents(folder)
    refresh("--write")
    assert contents(folder) == before
    assert linux_torch().evidence == "wheel"


def test_a_wheel_overrules_a_weaker_row_in_its_own_file(refresh, folder):
    curate(
        folder, sass=["7.0"], evidence="inferred", note="a guess", pythons=["3.9"], pythons_from_release=True
    )
    refresh("--write")
    assert linux_torch() == codec.convert(READ, Build)
    assert "CUDAConfig.h" in (folder / "builds" / "curated.yaml").read_text()


def test_a_row_that_ran_keeps_its_grade_and_record(refresh, folder):
    row = curate(folder, evidence="ran", record="records/run.json", note="on an H100", pythons=["3.12"])
    refresh("--write --all")
    assert linux_torch() == replace(row, pythons=codec.convert(READ, Build).pythons)


def test_what_a_wheel_does_not_state_is_kept(cli, server, folder):
    row = curate(folder, evidence="documented", note="from the scripts", pythons=["3.11", "3.12"])
    index = server.add("simple", torch_wheel("3.0.0", tag=LINUX, cuda="12.6"))
    cli(f"matrix refresh --source pypi --write --index-url {index}")
    assert linux_torch() == replace(row, source=(f"torch-3.0.0-{LINUX}.whl version.py", "release notes"))


def test_rows_that_the_index_lacks_and_curated_pairings_stay(refresh, folder):
    old = curate(folder, version="2.0.0")
    fields = {"package": "torchvision", "version": "1.0.0", "torch": ">=2", "source": ["tried"]}
    pairing = codec.convert(fields | {"evidence": "inferred"}, Companion)
    write_rows(folder / "companions.yaml", [pairing])
    refresh("--write --all")
    assert old in load_matrix().rows(Build)
    assert load_matrix().rows(Companion) == [pairing]


def test_yanked_files_and_a_mirrors_local_builds_are_passed_over(refresh, server):
    server.yanked.add(RELEASE[1][0])
    server.add("simple", torch_wheel("3.1.0+cpu", tag=LINUX))
    refresh("--write")
    assert [str(python) for python in linux_torch().pythons] == ["3.12"]


@pytest.mark.parametrize("fault", ["page", "wheel", "damaged"])
def test_a_failed_refresh_changes_nothing(refresh, server, folder, fault):
    if fault == "damaged":
        server.files[f"/simple/{RELEASE[3][0]}"] = b"<html>Sign in</html>"
    else:
        server.broken[{"page": "/torchaudio/", "wheel": "torchvision-1.0.0"}[fault]] = 503
    before = contents(folder)
    ran = refresh("--write")
    assert (ran.status, contents(folder)) == (3, before)
    assert f"error: Cannot read {server.url}" in ran.err


def test_a_full_disk_undoes_the_files_already_written(refresh, folder, monkeypatch):
    write = refresh_module.write_atomically

    def failing(path, content):
        if path.name == "date.txt":
            raise UnavailableError("No space left.", "Free some.")
        write(path, content)

    curate(folder, evidence="inferred")
    before = contents(folder)
    monkeypatch.setattr(refresh_module, "write_atomically", failing)
    assert (refresh("--write").status, contents(folder)) == (3, before)


def test_pips_mirror_is_used_and_its_password_kept_out(cli, server, folder, monkeypatch):
    server.login = "me:secret"
    monkeypatch.setenv("PIP_INDEX_URL", server.add("simple", *RELEASE).replace("//", "//me:secret@"))
    ran = cli("matrix refresh --source pypi --write")
    assert linux_torch().evidence == "wheel"
    server.login = "me:changed"
    refused = cli("matrix refresh --source pypi")
    assert "401" in refused.err
    assert "secret" not in ran.out + ran.err + refused.err + str(contents(folder))


def test_an_index_without_torch_is_an_error(cli, server, folder):
    ran = cli(f"matrix refresh --source pypi --index-url {server.url}/typo")
    assert (ran.status, "lists no build" in ran.err) == (2, True)


def test_pytorchs_folders_give_a_row_for_each_flavour(cli, server, folder):
    server.missing_status, server.redirects = 403, True
    server.add("whl/cpu", torch_wheel("3.0.0+cpu", tag=LINUX))
    server.add("whl/cu100", torch_wheel("1.1.0", tag="cp37-cp37m-linux_x86_64", cuda="10.0", sass=["7.5"]))
    strays = (
        torch_wheel("2.0.1", tag="cp311-cp311-manylinux2014_aarch64"),
        torch_wheel("3.0.0+xpu", tag=LINUX),
    )
    server.add("whl/cu126", torch_wheel("3.0.0+cu126", tag=WINDOWS, **CUDA), *strays)
    cli(f"matrix refresh --source pytorch --write --torch-index-url {server.url}/whl")
    assert {(build.label, build.os, build.file, build.cudnn) for build in load_matrix().rows(Build)} == {
        ("torch 3.0.0 cpu", "linux", None, None),
        ("torch 1.1.0 cu100", "linux", "torch-1.1.0-{tag}-linux_x86_64.whl", None),
        ("torch 3.0.0 cu126", "windows", None, None),  # the pin in its metadata is for Linux
    }


def test_an_unreachable_pytorch_index_is_told_of_and_fatal_only_if_asked_for(
    cli, server, folder, monkeypatch
):
    server.broken["/whl/"] = 502
    monkeypatch.setattr(refresh_module, "TORCH_INDEX", f"{server.url}/whl")
    command = f"matrix refresh --json --index-url {server.add('simple', *RELEASE)}"
    done = cli(command).json
    assert (done["added"], "PyTorch's index was left out" in done["notes"][0]) == (4, True)
    assert cli(command, "--source", "pypi", "--source", "pytorch").status == 3


def test_a_new_cuda_gets_its_familys_floor_and_a_new_family_a_note(cli, server, folder):
    wheels = [
        torch_wheel(f"3.{n}.0", tag=LINUX, cuda=cuda, sass=["9.0"]) for n, cuda in enumerate(["13.9", "19.0"])
    ]
    done = cli(
        f"matrix refresh --source pypi --write --json --index-url {server.add('simple', *wheels)}"
    ).json
    toolkit, unknown = (load_matrix().cuda(build.cuda) for build in load_matrix().rows(Build))
    assert (str(toolkit.linux_floor), toolkit.linux_driver, toolkit.evidence) == ("580", None, "inferred")
    assert (unknown, done["notes"]) == (
        None,
        ["CUDA 19.0 needs a row in cuda.yaml before its builds are offered."],
    )


@pytest.mark.slow
def test_a_release_deleted_from_the_data_comes_back_from_pypi(cli, tmp_path, monkeypatch, unavailable):
    folder = shutil.copytree(bundled_folder(), tmp_path / "matrix")
    monkeypatch.setenv("ENVMATRIX_MATRIX", str(folder))
    marks = ("[torch-2.16.0-", "[torchvision-0.29.2-", "[torchaudio-2.11.1-")
    deleted = set()
    for path in [*folder.glob("builds/*-pypi.yaml"), folder / "companions.yaml"]:
        lines = path.read_text().splitlines(keepends=True)
        deleted |= {line for line in lines if any(mark in line for mark in marks)}
        path.write_text("".join(line for line in lines if line not in deleted))
    question = "resolve torch==2.16.0 torchaudio --gpu H200 --os linux --source pypi --json"
    assert cli(question).json["refusal"]
    ran = cli("matrix refresh --source pypi --write")
    if ran.status == 3:
        unavailable(ran.err)
    assert deleted <= {line for path in folder.rglob("*.yaml") for line in path.read_text().splitlines(True)}
    assert cli(question).json["stack"]["flavour"] == "cu132"
