import pytest

from envmatrix.indexes import wheel_facts
from envmatrix.matrix_tools.read_wheels import listed_builds
from envmatrix.versions import Dotted, Flavour


def text(value):
    return None if value is None else str(value)


@pytest.mark.parametrize(
    ("version_py", "flavour"),
    [
        ("__version__ = '1.0.0'\ndebug = False\ncuda = '9.0.176'\n", "cu90"),
        (
            "__version__ = '2.16.0+cu132'\r\ncuda: Optional[str] = '13.2'\r\nhip: Optional[str] = None\r\n",
            "cu132",
        ),
        ("__version__ = '2.10.0+cpu'\ncuda: Optional[str] = None\n", "cpu"),
        ("__version__ = '2.9.0+rocm6.4'\ncuda = None\nhip = '6.4.43482'\n", None),
        ("__version__ = '0.15.2+cu117'\nif _check() > 0:\n    cuda = _check()\n", "cu117"),
        ("__version__ = '0.5.0'\n", None),
        ("", None),
    ],
)
def test_flavour(version_py, flavour):
    assert text(wheel_facts.flavour_of(version_py)) == flavour


@pytest.mark.parametrize(
    ("extension", "flavour"),
    [
        (b"\0libcudart.so.9.0\0", "cu90"),
        (b"\0libcudart.459720b2.so.10.2\0", "cu102"),
        (b"\0cudart64_101.dll\0", "cu101"),
        (b"\0libcudart.so.11.0\0", None),  # the name of every 11.x
        (b"\0libcudart.so.12\0", None),
        (b"\0__cudaRegisterFatBinary\0", None),  # linked statically
        (b"\0libtorch_cpu.so\0", "cpu"),
    ],
)
def test_flavour_of_an_extension(extension, flavour):
    assert text(wheel_facts.linked_flavour(extension)) == flavour


def test_gpu_list_tells_machine_code_from_ptx():
    targets = ["compute_100,code=sm_100", "compute_90a,code=sm_90a", "compute_86,code=sm_86"]
    flags = ";".join(f"-gencode;arch={target}" for target in [*targets, "compute_120,code=compute_120"])
    sass, ptx = wheel_facts.gpu_list(f'// sm_20\n#define NVCC_FLAGS_EXTRA "{flags}"\n')
    assert [*map(str, sass), "PTX", *map(str, ptx)] == ["8.6", "9.0a", "10.0", "PTX", "12.0"]
    assert wheel_facts.gpu_list('#define NVCC_FLAGS_EXTRA ""\n') is None


def test_metadata_in_its_old_and_new_spelling():
    old = "Requires-Dist: torchdata (==9)\nRequires-Dist: torch (==1.13.1+cu117)\n"
    old += 'Requires-Dist: nvidia-cudnn-cu11 (==8.5.0.96) ; platform_system == "Linux"\n'
    new = (
        "Requires-Dist: torch>=2.14.0\nRequires-Dist: nvidia-cudnn-cu13==9.28.1.4; sys_platform == 'linux'\n"
    )
    assert [wheel_facts.torch_requirement(one) for one in (old, new, "")] == ["==1.13.1", ">=2.14.0", None]
    assert [text(wheel_facts.pinned_cudnn(one)) for one in (old, new, "")] == ["8.5.0.96", "9.28.1.4", None]
    assert text(wheel_facts.built_cudnn('  {"CUDNN_VERSION", "7.6.5"}, \\')) == "7.6.5"


def test_only_a_check_of_the_major_alone_is_lenient():
    assert wheel_facts.compares_major_only("        if t_major != tv_major:\r\n")
    assert not wheel_facts.compares_major_only("        if t_major != tv_major or t_minor != tv_minor:\n")


def test_names_give_pythons_and_glibc_and_skip_what_is_not_offered():
    names = [
        "torch-2.6.0-cp39-cp39-manylinux1_x86_64.whl",
        "torch-2.6.0-cp310-cp310-manylinux1_x86_64.whl",
        "torch-2.6.0-3-cp39-cp39-manylinux1_x86_64.whl",
        "torch-2.6.0-cp313-cp313t-manylinux1_x86_64.whl",
        "torch-2.6.0+cpu-cp312-cp312-manylinux1_x86_64.whl",
        "torch-2.6.0-cp312-cp312-win_arm64.whl",
        "torch-2.6.0-cp312-cp312-musllinux_1_2_x86_64.whl",
        "torch-2.7.0rc1-cp312-cp312-win_amd64.whl",
        "torch-2.6.0.tar.gz",
    ]
    [build] = listed_builds("torch", "pypi", None, names)
    assert (build.pythons, build.glibc) == ((Dotted("3.9"), Dotted("3.10")), Dotted("2.17"))
    assert build.source == ("torch-2.6.0-3-cp39-cp39-manylinux1_x86_64.whl",)


def test_an_abi3_wheel_serves_later_pythons_and_a_bare_name_becomes_a_template():
    names = [
        "torchvision-0.30.0+cu132-cp311-abi3-win_amd64.whl",
        "torchvision-0.3.0-cp37-cp37m-win_amd64.whl",
    ]
    stable, bare = listed_builds("torchvision", "pytorch", Flavour("cu132"), names)
    assert [stable.serves(Dotted(python)) for python in ("3.10", "3.11", "3.20")] == [False, True, True]
    assert (stable.file, bare.file) == (None, "torchvision-0.3.0-{tag}-win_amd64.whl")
