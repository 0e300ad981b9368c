"""How long detection, a GPU's name and a fleet's host files take."""

import os
import statistics
import sys
import tempfile
import timeit
from pathlib import Path

from msgspec.structs import replace
from timing import judge

from envmatrix.hosts.detect import detect_host
from envmatrix.hosts.gpu_names import find_gpu
from envmatrix.hosts.host import Host
from envmatrix.hosts.host_files import read_hosts, write_hosts
from envmatrix.matrix.load import load_matrix


def milliseconds(work):
    work()  # warms the caches
    return 1000 * statistics.median(timeit.repeat(work, number=1, repeat=15))


def main():
    os.environ["VIRTUAL_ENV"] = sys.base_prefix  # a pyenv shim on PATH would add 100 ms of its own
    host = Host(os="linux", gpus=(find_gpu(load_matrix(), "H100"),) * 8)
    with tempfile.TemporaryDirectory() as folder:
        write_hosts([replace(host, name=f"node{number}") for number in range(1000)], Path(folder))
        jobs = [
            ("detecting this machine", lambda: detect_host(load_matrix()), 150),
            ("loading the GPU table and finding a name", lambda: find_gpu(load_matrix(), "rtx3090"), 8),
            ("reading 1,000 host files of 8 GPUs", lambda: read_hosts([folder]), 500),
        ]
        met = [judge(what, milliseconds(work), limit, " ms") for what, work, limit in jobs]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
