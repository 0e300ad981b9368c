import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from envmatrix.hosts.probe_output import host_from_output
from envmatrix.remote.probe import MARK
from envmatrix.resolver.drivers import has_broken_driver
from envmatrix.util import codec

DATA = yaml.safe_load((Path(__file__).parents[1] / "data/detect/machines.yaml").read_text())


def output_of(facts):
    return MARK + json.dumps(DATA["base"] | facts) + "\n"


def picked(found, wanted):
    return {key: found[key] for key in wanted}


@pytest.mark.parametrize("name", DATA["machines"])
def test_machine(matrix, name):
    machine = DATA["machines"][name]
    host = json.loads(json.dumps(codec.plain(host_from_output(matrix, output_of(machine["facts"])))))
    gpus = machine.get("gpus", [])
    assert picked(host, machine["host"]) == machine["host"]
    assert [picked(*pair) for pair in zip(host["gpus"], gpus, strict=True)] == gpus
    assert machine.get("problem", "") in (host["driver_problem"] or "")


def test_banners_and_labels_are_skipped(matrix):
    output = output_of(DATA["machines"]["h200"]["facts"])
    assert host_from_output(matrix, f"Welcome!\n0: {output}Bye") == host_from_output(matrix, output)


@pytest.mark.parametrize(
    "output", ["", "Permission denied", MARK + '{"platform": "linux"}', MARK + '{"platf']
)
def test_an_unfinished_answer_is_no_host(matrix, output):
    assert host_from_output(matrix, output) is None


@given(status=st.none() | st.integers(-11, 255), stdout=st.binary().map(lambda raw: raw.decode("latin-1")))
def test_no_answer_of_nvidia_smi_makes_a_cpu_machine(matrix, status, stdout):
    smi = {"status": status, "fields": DATA["fields"], "stdout": stdout}
    assert has_broken_driver(host_from_output(matrix, output_of({"smi": smi})))
