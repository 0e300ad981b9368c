import codecs
import sys

import pytest

from envmatrix.credentials import with_login
from envmatrix.errors import InputError
from envmatrix.hosts.host import Host
from envmatrix.indexes.pip_config import read_pip_settings
from envmatrix.indexes.sources import Sources

CONFIG = """\
[global]
index_url = "https://mirror.example/simple"  # the company's
extra-index-url =
    https://one.example/simple
    https://two.example/simple
trusted-host = one.example
no-index = yes
[install]
no-index = off
"""


@pytest.fixture
def config(no_pip_settings, monkeypatch, tmp_path):
    monkeypatch.setattr("envmatrix.indexes.pip_config._system_folders", tuple)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    return tmp_path / "pip.conf"


@pytest.mark.parametrize(
    "content",
    [CONFIG.encode(), codecs.BOM_UTF8 + CONFIG.replace("\n", "\r\n").encode(), CONFIG.encode("utf-16")],
    ids=["plain", "bom-crlf", "utf-16"],
)
def test_a_configuration_file_is_read_as_pip_reads_it(config, content):
    config.write_bytes(content)

    assert read_pip_settings().sources == Sources(
        index_url="https://mirror.example/simple",
        extra_index_urls=("https://one.example/simple", "https://two.example/simple"),
        trusted_hosts=("one.example",),
    )


def test_variables_beat_the_file_and_a_missing_folder_is_skipped(config, monkeypatch, tmp_path):
    config.write_text(CONFIG)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wheels").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", "wheels gone")

    sources = read_pip_settings().sources

    assert (sources.no_index, sources.find_links) == (True, ((tmp_path / "wheels").resolve().as_uri(),))
    assert not sources.overlaid(Sources(index_url="https://flag.example/simple")).no_index


def test_a_broken_file_is_named_by_line_without_quoting_it(config):
    config.write_text("[global]\ntimeout = 1\nhunter2\n")

    with pytest.raises(InputError, match=r"pip\.conf:3") as raised:
        read_pip_settings()

    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("url", "lent"),
    [
        ("https://host.example/a.whl", True),
        ("http://host.example/a.whl", False),
        ("https://host.example:8443/a.whl", False),
        ("https://host.example.org/a.whl", False),
    ],
)
def test_credentials_go_only_to_their_own_host(url, lent):
    assert ("secret" in with_login(url, ["https://user:secret@host.example/simple"])) is lent


@pytest.mark.skipif(sys.platform == "win32", reason="pip splits the variable at spaces")
def test_pips_constraints_count_for_this_machine_only_and_the_users_pin_wins(world, monkeypatch):
    world.publish(*world.pypi_stack("2.16.0"), *world.pypi_stack("2.11.0"))
    monkeypatch.setattr(
        "envmatrix.hosts.detect.detect_host", lambda _: Host(os="linux", driver_state="absent")
    )
    monkeypatch.setenv("PIP_CONSTRAINT", str(world.requirements("torch<=2.11.0")))

    here = world.run("lock --source pypi", "-o", world.out)
    pinned = world.run("lock torch==2.16.0 --source pypi", "-o", world.out)
    elsewhere = world.lock()

    assert [ran.json["stack"]["torch"] for ran in (here, pinned, elsewhere)] == ["2.11.0", "2.16.0", "2.16.0"]
    assert "torch<=2.11.0" in world.notes(here)["pip-constraint"]
    assert "would refuse" in world.notes(pinned)["pip-constraint"]
