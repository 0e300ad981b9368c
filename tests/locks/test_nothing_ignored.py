"""What a file or a flag says reaches the lock, and what the user changes in a lock stays."""

import pytest

from tests.support.index_server import wheel

STACK = "torch==2.4.1 --source pypi"


@pytest.fixture(autouse=True)
def _published(world):
    extra = 'opt-einsum; extra == "opt-einsum"'
    world.publish(*world.pypi_stack("2.4.1", requires=[extra]), wheel("opt-einsum", "3"))
    world.publish(wheel("old", "1", requires=["numpy<1.26"]))
    world.publish(*(wheel("numpy", version) for version in ("1.24.4", "1.25.2", "1.26.4", "2.0.0")))


def test_an_extra_of_torch_is_locked(world):
    world.lock("torch[opt-einsum]==2.4.1 --source pypi")

    assert ("torch[opt-einsum]==2.4.1" in world.text(), world.pins()["opt-einsum"]) == (True, "3")


@pytest.mark.parametrize(("more", "expected"), [("", "1.26.4"), ("old", "1.24.4")])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("env.yml", "dependencies:\n  - numpy=1.24|1.26"),
        ("pyproject.toml", '[tool.poetry.dependencies]\nnumpy = "~1.24 || ~1.26"'),
    ],
)
def test_a_release_between_two_alternatives_is_not_taken(world, name, text, more, expected):
    (world.folder / name).write_text(text)

    world.lock(f"{more} {STACK} -r {name}")

    assert world.pins()["numpy"] == expected


def test_a_tilde_that_the_shell_left_means_the_home_folder(world, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(world.folder / "home"))

    assert world.run(f"lock {STACK} --gpu 4090 --os linux --output=~/locks").status == 0
    assert [path.name for path in world.folder.iterdir()] == ["home"]
    assert (world.folder / "home/locks/requirements.txt").exists()


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("lock", "requirements.txt"),
        ("lock --format pylock", "pylock.toml"),
        ("lock --format uv", "pyproject.toml"),
        ("dockerfile", "Dockerfile"),
        ("dockerfile", "compose.yaml"),
    ],
)
def test_an_edited_output_is_overwritten_only_with_force(world, command, name):
    def run(flag=""):
        return world.run(f"{command} {STACK} --gpu 4090 --os linux -o out {flag}").status

    run()
    path = world.out / name
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))  # as git checks it out on Windows
    assert run() == 0
    path.write_text(edited := f"{world.text(name)}# mine\n", encoding="utf-8")

    assert (run(), world.text(name)) == (2, edited)
    assert (run("--force"), "# mine" in world.text(name)) == (0, False)
