"""A package comes from where the project's own tool would take it."""

import re
import subprocess
import sys

import pytest

from envmatrix.locks.uv.run import uv_program
from tests.support.index_server import IndexServer, wheel

PACKAGES = ("six", "attrs", "inner")
PROJECT = (
    '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.10"\ndependencies = ["six", "attrs"]\n'
)
CORP = '[[tool.uv.index]]\nname = "corp"\nurl = "{corp}"\n'
FROM_CORP = '[tool.uv.sources]\nsix = {{index = "corp"}}\n'
# Each with the versions of six, attrs and inner. The main index has 2 and 9, corp 1, and the other one 3.
UV_PROJECTS = {
    "explicit index": (f"{FROM_CORP}{CORP}explicit = true", "199"),
    "named index": (FROM_CORP + CORP, "111"),
    "unused explicit index": (f"{CORP}explicit = true", "999"),
    "two unnamed indexes": ('[[tool.uv.index]]\nurl = "{other}"\n[[tool.uv.index]]\nurl = "{corp}"', "311"),
    "default index": (f"{CORP}default = true", "111"),
    "extra-index-url": ('[tool.uv]\nextra-index-url = ["{corp}"]', "111"),
    "best match": ('[tool.uv]\nextra-index-url = ["{corp}"]\nindex-strategy = "unsafe-best-match"', "999"),
    "override": ('[tool.uv]\noverride-dependencies = ["inner==2"]', "992"),
    "source for another OS": (
        FROM_CORP.replace("}}", """, marker = "os_name == 'java'"}}""") + f"{CORP}explicit = true",
        "999",
    ),
}
POETRY = '[tool.poetry.dependencies]\nattrs = "*"\nsix = {six}\n' + CORP.replace("uv.index", "poetry.source")


@pytest.fixture
def corp(world):
    """A private index with an old release of each package, beside a main one with newer ones."""

    def releases(version):
        return [wheel(name, version, requires=["inner"] if name == "six" else []) for name in PACKAGES]

    world.publish(*world.pypi_stack("2.4.1"), *releases("2"), *releases("9"))
    with IndexServer() as server:
        server.index = server.add("corp", *releases("1"))
        server.other = server.add("other", wheel("six", "3", requires=["inner"]))
        yield server


def lock(world, name, text):
    (world.folder / name).write_text(text)
    return world.lock(f"torch==2.4.1 --source pypi -r {name}")


def versions(text):
    pins = dict(re.findall(r"\b(six|attrs|inner)(?:===?|-)([0-9])\b", text))
    return "".join(pins.get(name, "-") for name in PACKAGES)


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("case", UV_PROJECTS)
def test_a_uv_project_is_locked_as_uv_locks_it(world, corp, case):
    tables, expected = UV_PROJECTS[case]
    if "default" in tables:
        corp.add("corp", *world.pypi_stack("2.4.1"))

    ran = lock(world, "pyproject.toml", PROJECT + tables.format(corp=corp.index, other=corp.other))

    main = [] if "default" in tables else ["--default-index", f"{world.pypi.url}/simple"]
    by_uv = output_of(uv_program(), "export", "--python", sys.executable, "--no-hashes", *main)
    assert (ran.status, versions(world.text()), versions(by_uv)) == (0, expected, expected)


@pytest.mark.slow
@pytest.mark.parametrize(("option", "expected"), [("--extra-index-url", "999"), ("--index-url", "111")])
def test_a_requirements_file_is_locked_as_pip_installs_it(world, corp, option, expected, newest_pip):
    corp.add("corp", *world.pypi_stack("2.4.1"))

    lock(world, "requirements.txt", f"{option} {corp.index}\nsix\nattrs")

    by_pip = output_of(*newest_pip, "install", "--dry-run", "--ignore-installed", "-r", "requirements.txt")
    assert (versions(world.text()), versions(by_pip.splitlines()[-1])) == (expected, expected)


@pytest.mark.parametrize(
    "text",
    [
        PROJECT + UV_PROJECTS["explicit index"][0],
        POETRY.replace("{six}", '{{version = "*", source = "corp"}}') + 'priority = "explicit"',
    ],
    ids=["uv", "poetry"],
)
def test_an_explicit_index_serves_its_package_and_no_other(world, corp, text):
    ran = lock(world, "pyproject.toml", text.format(corp=corp.index))

    assert (ran.status, versions(world.text())) == (0, "199")
    assert f"six @ {corp.index}/six-1" in world.text()  # by its name, pip would ask the main index
    assert {path for path in corp.requests if "/six" not in path} == set()
    assert not [path for path in world.pypi.requests if "/six" in path]


def test_a_package_that_its_own_index_lacks_is_not_taken_from_the_main_one(world, corp):
    text = PROJECT + UV_PROJECTS["explicit index"][0].format(corp=f"{corp.url}/empty")

    assert (lock(world, "pyproject.toml", text).status, world.out.exists()) == (1, False)


def test_poetry_tries_a_supplemental_source_last(world, corp):
    corp.add("corp", wheel("attrs", "10"), wheel("own", "1"))
    text = POETRY.format(six='"*"\nown = "*"', corp=corp.index) + 'priority = "supplemental"'

    assert lock(world, "pyproject.toml", text).status == 0
    assert (versions(world.text()), "\nown" in world.text()) == ("999", True)


def test_a_workspace_member_comes_from_its_folder(world, corp):
    (member := world.folder / "libs" / "six").mkdir(parents=True)
    (member / "pyproject.toml").write_text('[project]\nname = "six"\nversion = "0"\ndependencies = ["inner"]')
    tables = '[tool.uv.sources]\nsix = {workspace = true}\n[tool.uv.workspace]\nmembers = ["libs/*"]'

    ran = lock(world, "pyproject.toml", PROJECT + tables)

    assert (ran.status, versions(world.text())) == (0, "-99")
    assert "libs/six" in world.text("requirements-unhashed.txt")


def test_a_wheel_below_a_folder_named_work_is_no_conda_build_folder(world, corp):
    (world.folder / "work").mkdir()
    folder = world.wheel_folder(own := wheel("six", "4"), name="work/dist")

    ran = lock(world, "requirements.txt", f"six @ {(folder / own[0]).as_uri()}")

    assert (ran.status, versions(world.text())) == (0, "4--")


@pytest.mark.parametrize("status", [401, pytest.param(500, marks=pytest.mark.slow)])  # a 500 is retried
@pytest.mark.parametrize("wanted", ["six", "only-private"])
def test_an_extra_index_that_fails_is_never_taken_for_an_empty_one(world, corp, status, wanted):
    corp.broken = {f"/{wanted}/": status}

    ran = lock(world, "requirements.txt", f"--extra-index-url {corp.index}\n{wanted}")

    assert (ran.status, str(status) in ran.json["error"]["message"], world.out.exists()) == (3, True, False)


@pytest.mark.parametrize("name", ["six", "inner"])
def test_an_index_of_a_uv_project_that_refuses_is_not_passed_over(world, corp, name):
    corp.broken = {f"/{name}/": 401}

    ran = lock(world, "pyproject.toml", PROJECT + CORP.format(corp=corp.index))

    assert (ran.status, "401" in ran.json["error"]["message"], world.out.exists()) == (3, True, False)


def test_a_supplemental_source_that_is_not_needed_need_not_answer(world, corp, closed_url):
    text = POETRY.format(six='"*"', corp=closed_url) + 'priority = "supplemental"'

    assert (lock(world, "pyproject.toml", text).status, versions(world.text())) == (0, "999")
