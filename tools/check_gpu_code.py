"""Compare the GPU-code rule with the first GPU of this machine. Needs nvcc.

Builds one kernel for each SASS and PTX target that nvcc knows, sees which load, and prints a record
for tests/data/gpu_code/. Exits 1 where the hardware and the rule disagree.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from envmatrix import detect
from envmatrix.resolver.rules import how_it_loads
from envmatrix.versions import GpuCode

PROGRAM = """
__global__ void answer(int *out) { *out = 42; }
int main() {
  int *on_gpu, result = 0;
  cudaMalloc(&on_gpu, sizeof result);
  answer<<<1, 1>>>(on_gpu);
  if (cudaGetLastError() != cudaSuccess) return 1;
  cudaMemcpy(&result, on_gpu, sizeof result, cudaMemcpyDeviceToHost);
  return result != 42;
}
"""
SUFFIXED = ["90a", "100a", "100f", "120f"]


def run(*command, **environment):
    env = {**os.environ, "CUDA_DEVICE_ORDER": "PCI_BUS_ID", "CUDA_CACHE_DISABLE": "1", **environment}
    return subprocess.run(command, capture_output=True, text=True, timeout=300, env=env, check=False)


def observe(source, kind, number):
    program = source.with_name(f"{kind}_{number}")
    code = f"{'sm' if kind == 'sass' else 'compute'}_{number}"
    if run("nvcc", source, "-o", program, f"-gencode=arch=compute_{number},code={code}").returncode:
        return None
    loads = None
    if run(program, CUDA_DISABLE_PTX_JIT="1").returncode == 0:
        loads = "machine-code"
    elif run(program).returncode == 0:
        loads = "ptx"
    return {"sass": [], "ptx": [], kind: [re.sub(r"(\d[af]?)$", r".\1", number)], "loads": loads}


def main():
    host = detect()
    gpu = host.gpus[0]
    numbers = re.findall(r"sm_(\d+)", run("nvcc", "--list-gpu-code").stdout) + SUFFIXED
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        source = Path(folder) / "answer.cu"
        source.write_text(PROGRAM)
        jobs = [pool.submit(observe, source, kind, number) for kind in ("sass", "ptx") for number in numbers]
        cases = [case for job in jobs if (case := job.result())]
    record = {
        "gpu": gpu.name,
        "capability": str(gpu.compute_capability),
        "driver": str(host.driver),
        "nvcc": re.search(r"V[\d.]+", run("nvcc", "--version").stdout)[0],
        "cases": cases,
    }
    print(json.dumps(record))
    wrong = [
        case
        for case in cases
        if case["loads"]
        != how_it_loads(map(GpuCode, case["sass"]), map(GpuCode, case["ptx"]), gpu.compute_capability)
    ]
    print(f"{len(cases) - len(wrong)} of {len(cases)} agree with the rule", *wrong, sep="\n", file=sys.stderr)
    return 1 if wrong or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
