import hashlib

import pytest

from envmatrix.errors import InputError, UnavailableError
from envmatrix.indexes import client
from tests.support.index_server import IndexServer, wheel

WHEEL = wheel("torch", "2.0.0+cpu", files={"torch/large": bytes(5_000_000), "torch/small": "here"})


@pytest.fixture
def session(server):
    with client.open_session() as opened:
        yield opened


def test_a_member_is_read_without_the_rest_of_the_wheel(server, session):
    [file] = client.list_files(session, server.add("simple", WHEEL), "torch")
    sizes = []
    session.hooks["response"].append(lambda answer, **_: sizes.append(int(answer.headers["Content-Length"])))
    with client.open_archive(session, file.url) as archive:
        assert client.read_member(archive, "torch/small") == b"here"
        assert client.read_member(archive, "torch/absent") == b""
    assert sum(sizes) < len(WHEEL[1]) / 2


def test_a_missing_hash_can_be_computed(server, session):
    server.hashes = False
    [file] = client.list_files(session, server.add("simple", WHEEL), "torch")
    assert file.sha256 is None
    assert client.sha256_of(session, file.url) == hashlib.sha256(WHEEL[1]).hexdigest()


def test_credentials_go_to_the_indexs_own_host_alone(server, session):
    page = f'<a href="{server.url}/a.whl">a.whl</a><a href="http://files.invalid/b.whl">b.whl</a>'
    server.files["/links.html"] = page.encode()
    own, other = client.list_links(session, f"{server.url.replace('//', '//me:secret@')}/links.html")
    assert ("secret" in own.url, "secret" in other.url) == (True, False)


def test_a_folder_serves_as_an_index(tmp_path, session):
    (tmp_path / "torch").mkdir()
    (tmp_path / "torch" / WHEEL[0]).write_bytes(WHEEL[1])
    [file] = client.list_files(session, tmp_path.as_uri(), "torch")
    with client.open_archive(session, file.url) as archive:
        assert client.read_member(archive, "torch/small") == b"here"
    assert client.list_files(session, tmp_path.as_uri(), "torchvision") == []


def test_an_index_that_does_not_answer_is_named_without_its_password(session):
    with IndexServer() as gone:
        pass
    with pytest.raises(UnavailableError, match=f"Cannot read {gone.url}/torch/: no answer"):
        client.list_files(session, gone.url.replace("//", "//me:secret@"), "torch")


def test_an_address_needs_its_scheme(session):
    with pytest.raises(InputError, match="not the address of an index") as refused:
        client.list_files(session, "me:secret@mirror.invalid/simple", "torch")
    assert "secret" not in refused.value.message
