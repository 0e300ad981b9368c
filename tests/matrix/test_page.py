import random
import re
import shlex
from urllib.parse import urlencode

import pytest
from msgspec.structs import replace

from envmatrix.matrix.rows import Build, GpuModel
from envmatrix.matrix_tools.grid import fit_of, trap_results
from envmatrix.matrix_tools.page import write_page
from envmatrix.query import Query, prepare
from envmatrix.resolver.candidates import fitting
from envmatrix.versions import CPU
from tests.support import browser as browsers
from tests.support.matrix_folder import write_rows

GPUS = ["Tesla K80", "GeForce GTX 1080 Ti", "GeForce RTX 2080 Ti", "GeForce RTX 4090", "GeForce RTX 5090"]
DRIVERS = [
    "",
    "384.81",
    "441.87",
    "452.38",
    "452.39",
    "475.14",
    "480.1",
    "525.60.12",
    "525.60.13",
    "550.54.14",
]
DRIVERS += ["570.124.06", "570.26", "580.65.06", "582.28", "590.44.01", "620.10"]
SYSTEMS = {"Linux": "linux", "Windows": "windows", "WSL2": "wsl", "centos7": "centos7", "rhel6": "rhel6"}
SYSTEMS |= {
    "Linux on Arm": "linux",
    "ubuntu18.04": "ubuntu18.04",
    "debian12": "debian12",
    "debian13": "debian13",
}
CELLS = (
    "return Object.fromEntries([...grid.querySelectorAll('button')].map(b => [b.dataset.build, b.className]))"
)


def test_the_page_is_one_file_that_is_safe_to_write_again(cli, folder, frozen_matrix, tmp_path):
    write_rows(folder / "builds.yaml", [replace(frozen_matrix.rows(Build)[0], note="</script><b>")])
    write_rows(folder / "gpus.yaml", frozen_matrix.rows(GpuModel)[:1])
    path = tmp_path / "page.html"
    path.write_text("my notes")
    assert (cli("matrix page -o", path).status, path.read_text()) == (2, "my notes")
    assert cli("matrix page --force -o", path).status == 0
    first = path.read_text(encoding="utf-8")
    assert (cli("matrix page -o", path).status, path.read_text(encoding="utf-8")) == (0, first)
    assert "<b>" not in first
    assert re.findall(r'\b(?:src|href)="([^"]*)', first) == ["data:,"]


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "matrix.html"
    write_page(path)
    return path


@pytest.fixture(scope="module")
def browser(tmp_path_factory, unavailable):
    if not browsers.is_installed():
        unavailable("chromium and chromedriver are not installed")
    with browsers.chromium(tmp_path_factory.mktemp("profile")) as running:
        yield running


@pytest.fixture
def show(page, browser):
    def opened(width=1400, **choice):
        browser.open(f"{page.as_uri()}#{urlencode(choice)}", width=width)
        browser.run("return ready")
        return browser

    return opened


def text_of(browser, name):
    return browser.run("return document.getElementById(arguments[0])?.innerText", name)


def resolved_fits(gpu, driver, system, python):
    """Every build that `resolve` offers, and whether it has a caveat."""
    arch = "aarch64" if "Arm" in system else None
    query = Query(gpus=[gpu], driver=driver or None, os=SYSTEMS[system], arch=arch, python=python or None)
    problem = prepare(query)
    fits = {}
    for request in (problem.request, replace(problem.request, flavour=CPU)):
        for stack in fitting(problem.matrix, problem.hosts, request):
            build = f"{stack.torch.version} {stack.torch.flavour}"
            outcomes = [*stack.outcomes, *trap_results(problem.matrix, stack)]
            clean = fits.get(build) == "fits" or {*map(fit_of, outcomes)} == {"fits"}
            fits[build] = "fits" if clean else "caveat"
    return fits


@pytest.mark.slow
def test_every_cell_agrees_with_the_resolver(show):
    browser, choose = show(), random.Random(7).choice
    seen = set()
    for _ in range(60):
        machine = [choose(GPUS), choose(DRIVERS), choose([*SYSTEMS]), choose(["", "", "3.7", "3.10", "3.13"])]
        browser.run("FIELDS.forEach((id, n) => { byId(id).value = arguments[0][n]; }); update();", machine)
        cells = browser.run(CELLS)
        offered = {build: fit for build, fit in cells.items() if fit in ("fits", "caveat")}
        assert offered == resolved_fits(*machine), machine
        seen |= {fit for build, fit in cells.items() if "cu" in build}
    assert seen >= {"fits", "caveat", "fails"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "machine",
    [
        {"gpu": "1080ti", "driver": "580.65.06", "system": "Linux", "python": "3.12"},
        {"gpu": "RTX 4090", "driver": "551.61", "system": "Windows"},
        {"gpu": "Tesla K80", "system": "centos7"},
        {"gpu": "Tesla T4", "driver": "440.33.01", "system": "debian12", "python": "3.9"},
    ],
    ids=str,
)
def test_a_cell_gives_the_command_that_resolve_gives(show, cli, machine):
    browser = show(**machine)
    stack = cli("", *shlex.split(text_of(browser, "command"))[1:], "--json").json["stack"]
    assert text_of(browser, "install") == stack["install"]
    assert f"the newest torch that fits is {stack['torch']}" in text_of(browser, "status")


@pytest.mark.slow
def test_it_works_by_keyboard_and_a_failing_cell_gives_reason_and_source(show):
    browser = show()
    browser.press(f"{browsers.TAB}rtx 5090{browsers.TAB}550.54.14{browsers.TAB * 3}")
    start = browser.run("return document.activeElement.dataset.build")
    browser.press(browsers.RIGHT + browsers.DOWN)
    version, flavour = browser.run("return document.activeElement.dataset.build").split()
    detail = text_of(browser, "detail")
    assert version != start.split()[0]
    assert f"torch {version} {flavour}: fails" in detail
    assert "the GeForce RTX 5090 needs driver 570 or newer, and this machine has 550.54.14" in detail
    assert "Source: " in detail
    assert text_of(browser, "install") is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choice", "told"),
    [({"gpu": "GT 730"}, "Which GPU?"), ({"gpu": "<b>x"}, '"<b>x"'), ({"driver": "12.4"}, "Driver Version")],
)
def test_unclear_input_shows_no_verdicts(show, choice, told):
    browser = show(**choice)
    assert told in text_of(browser, "status")
    assert browser.run(CELLS) == {}


@pytest.mark.slow
def test_it_is_small_fits_a_phone_and_does_not_rely_on_colour(show, page):
    browser = show(width=360, gpu="RTX 4090", driver="550.54.14")
    assert page.stat().st_size < 1_500_000
    assert browser.run("return performance.getEntriesByType('resource').length") == 0
    assert browser.run("return document.documentElement.scrollWidth") == 360
    marks = browser.run(
        "return [...grid.querySelectorAll('button')].map(b => b.className + ' ' + b.innerText)"
    )
    assert len(set(marks)) == len({mark.split()[1] for mark in marks}) >= 3
