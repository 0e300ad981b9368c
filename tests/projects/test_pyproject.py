from pathlib import Path

import pytest

from envmatrix.errors import InputError
from tests.support.projects import SAMPLES, family, note_ids, pythons, texts


@pytest.mark.parametrize(("os", "flavour"), [("linux", "cu124"), ("windows", "cpu")])
def test_uvs_sources_choose_the_build_for_the_target(read, os, flavour):
    project = read((SAMPLES / "pyproject.toml").read_text(), "pyproject.toml", os=os)
    assert family(project) == f"torch>=2.4 torchvision torchaudio {flavour}"
    assert pythons(project) == ["3.10", "3.11", "3.12"]
    assert [(each.text, each.origin) for each in project.dependencies] == [("einops", "pyproject.toml:7")]
    assert project.sources.extra_index_urls == ()


def test_uvs_sources_and_constraints_are_read(read):
    project = read(
        '[project]\ndependencies = ["a", "b"]\n[tool.uv]\nconstraint-dependencies = ["c<2"]\n'
        '[tool.uv.sources]\na = {git = "https://h/a", tag = "v1"}\nb = {index = "own"}\n'
        '[[tool.uv.index]]\nname = "own"\nurl = "https://h/simple"\nexplicit = true',
        "pyproject.toml",
    )
    assert texts(project.dependencies) == ["a @ git+https://h/a@v1", "b"]
    assert [(own.package, own.url) for own in project.sources.package_indexes] == [("b", "https://h/simple")]
    assert (project.sources.extra_index_urls, texts(project.constraints)) == ((), ["c<2"])


def test_poetrys_ranges_and_sources(read):
    project = read(
        '[tool.poetry.dependencies]\npython = "~3.9"\ntorch = {version = "^1.12.1", source = "torch"}\n'
        'a = "^0.4.1"\nb = "1.2"\nc = {version = "*", extras = ["x"], python = "<3.11"}\n'
        'd = {version = "1", optional = true}\n'
        '[[tool.poetry.source]]\nname = "torch"\nurl = "https://download.pytorch.org/whl/cu116"',
        "pyproject.toml",
    )
    assert (family(project), pythons(project)) == ("torch<2,>=1.12.1 torchvision cu116", ["3.9"])
    assert texts(project.dependencies) == ["a<0.5,>=0.4.1", "b==1.2", 'c[x]; python_version < "3.11"']


def test_dependencies_that_setuptools_reads_from_a_file(read):
    Path("base.in").write_text("torch==2.2.2")
    text = '[project]\ndynamic = ["dependencies"]\n[tool.setuptools.dynamic]\ndependencies.file = ["base.in"]'
    assert family(read(text, "pyproject.toml")) == "torch==2.2.2 torchvision"


def test_torch_in_an_extra_is_pointed_out(read):
    project = read('[project.optional-dependencies]\ngpu = ["torch==2.0.1"]', "pyproject.toml")
    assert (family(project), note_ids(project)) == ("torch torchvision", ["extra-not-read"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[project]\nname = ", "is not a valid pyproject.toml"),
        ("[project]\nname = x\n", "pyproject.toml:2: this is not"),
        ('[project]\ndependencies = "torch"', "project.dependencies"),
        ('[project]\ndependencies = [\n"a",\n"b c"]', "pyproject.toml:4: `b c` is not a requirement"),
        ('[project]\nrequires-python = "3.9"', "pyproject.toml:2: `3.9` is not a range"),
        ('[project]\ndynamic = ["dependencies"]', "worked out at build time"),
        ("[tool.black]", "has neither [project]"),
    ],
)
def test_bad_input_names_its_place(read, text, message):
    with pytest.raises(InputError) as raised:
        read(text, "pyproject.toml")
    assert message in raised.value.message


def test_of_the_packages_tied_to_pytorchs_index_only_torchs_runtime_is_freed(read):
    project = read(
        '[project]\ndependencies = ["triton", "xformers"]\n'
        '[tool.uv.sources]\ntriton = {index = "pt"}\nxformers = {index = "pt"}\n'
        '[[tool.uv.index]]\nname = "pt"\nurl = "https://download.pytorch.org/whl/cu128"\nexplicit = true',
        "pyproject.toml",
    )
    assert [own.package for own in project.sources.package_indexes] == ["xformers"]
