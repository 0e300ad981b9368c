import json

import pytest

from envmatrix.errors import InputError
from envmatrix.hosts.host import Gpu, Host, Watchdog
from envmatrix.hosts.host_files import read_hosts, write_hosts
from envmatrix.versions import Dotted

CARD = Gpu(name="Tesla T4", compute_capability=Dotted("7.5"), memory_mib=15360, pci_id="10de:1eb8")
HOST = Host(name="Büro", os="windows", driver=Dotted("551.86"), gpus=(CARD,), watchdog=Watchdog())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_saved_host_comes_back(tmp_path, encoding):
    [path] = write_hosts([HOST], tmp_path)
    text = json.dumps(json.loads(path.read_text()) | {"added_later": 1}, indent=4, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_hosts([path]) == read_hosts([tmp_path]) == [HOST]


def test_a_saved_host_is_replaced_unless_it_was_edited(tmp_path):
    [path] = write_hosts([HOST], tmp_path)
    assert write_hosts([HOST], tmp_path) == [path]
    path.write_text(edited := path.read_text().replace("551.86", "560.94"))

    with pytest.raises(InputError, match="was edited"):
        write_hosts([HOST], tmp_path)
    assert path.read_text() == edited


def test_a_short_file_written_by_hand(tmp_path):
    (tmp_path / "node7.json").write_text(
        '{"os": "Linux", "arch": "ARM64", "gpus": [{"name": "a"}, {"name": "b"}]}'
    )
    [host] = read_hosts([tmp_path])
    assert (host.name, host.os, host.arch, host.gpus[1].index) == ("node7", "linux", "aarch64", 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not a host file"),
        ("Machine   node1", "not a host file"),
        ("[]", "no JSON object"),
        ("[" * 100_000, "not a host file"),
        ('{"schema": 2, "os": "linux", "gpus": []}', "schema 2"),
        ('{"os": "linux", "gpu": [{"name": "A100"}]}', '"gpus"'),
        ('{"os": "linux", "gpus": [], "python": 3.10}', "python"),
        ('{"os": "plan9", "gpus": []}', "plan9"),
        ('{"schema": 1, "targets": []}', "several machines"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_named(tmp_path, text, said):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(InputError, match=r"bad\.json") as raised:
        read_hosts([tmp_path])
    assert said in raised.value.message


def test_an_empty_folder_is_no_fleet(tmp_path):
    with pytest.raises(InputError, match="no host files"):
        read_hosts([tmp_path])


def test_each_host_gets_its_own_file_inside_the_folder(tmp_path):
    hosts = [Host(name=name, os="linux") for name in ("pod", "POD", "../a b", "")]
    files = write_hosts(hosts, tmp_path)
    assert files == [tmp_path / name for name in ("pod.json", "pod+2.json", "a-b.json", "host.json")]


def test_anothers_file_is_kept(tmp_path):
    (tmp_path / "node.json").write_text("{}")
    with pytest.raises(InputError, match="did not write"):
        write_hosts([Host(name="node", os="linux")], tmp_path)
    assert (tmp_path / "node.json").read_text() == "{}"
