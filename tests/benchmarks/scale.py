#!/usr/bin/env python3
"""Does the same work at one size and at ten times that, and prints the ratios of time and peak memory.

Usage: scale.py [PAIRBENCH]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = Path(sys.argv[1] if len(sys.argv) > 1 else "build/bin/pairbench").resolve()
TWO_ARMS = {"baseline": {}, "candidate": {}}
# On the limit, and so never decided.
UNDECIDED = ["sh", "-c", 'echo "{\\"median_ms\\": $(($0 == 1 ? 93 + $1 / 2 % 2 * 21 : 100)).001}"', "{new}", "{pair}"]
NSYS = """#!/bin/sh
verb=$1; while [ "$1" != -o ]; do shift; done; stem=$2; shift 2
[ $verb = stats ] || exec "$@" >"$stem.nsys-rep"
{ echo 'Time (%),Total Time (ns),Instances,Name'; sed 's/.*/1.0,1000&,6,kernel_&/' "$1"; } >"${stem}_cuda_gpu_kern_sum.csv"
"""


def arms(size):
    return {"goal": "best", "pairs": 30, "arms": {f"a{n}": {} for n in range(3 * size)},
            "workloads": [{"id": "w", "command": "true"}]}, [], [["run", "plan.json"]]


def extensions(size):
    plan = {"max_pairs": 6, "arms": {"baseline": {"variables": {"new": 0}}, "candidate": {"variables": {"new": 1}}},
            "workloads": [{"id": "w", "reader": "json", "command": UNDECIDED}]}
    return plan, [["run", "plan.json"]], [["extend", "latest", "--pairs", "4"]] * 5 * size


def servers(size):
    service = {"command": ["sh", "-c", "echo up; exec sleep 600"], "ready": {"log": "up"}}
    return {"pairs": 20 * size, "arms": TWO_ARMS, "workloads": [{"id": "w", "command": "true", "service": service}]}, [], [["run", "plan.json"]]


def profiles(size):
    plan = {"pairs": 1, "arms": TWO_ARMS, "workloads": [{"id": "w", "command": f"seq {5000 * size}"}]}
    return plan, [["run", "plan.json"]], [["explain", "latest", "--tool", "nsys"], ["export", "latest", "-o", "report.html"]]


def cost_of(plan, before, timed):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "plan.json").write_text(json.dumps({"device": "cpu"} | plan))
        Path(folder, "nsys").write_text(NSYS)
        Path(folder, "nsys").chmod(0o755)
        environment = os.environ | {"PAIRBENCH_STORE": f"{folder}/store", "PAIRBENCH_LOCK_DIR": folder, "PATH": f"{folder}:{os.environ['PATH']}"}

        def peak_of(words):
            run = subprocess.run(["/usr/bin/time", "-f", "%M", PROGRAM, *words], cwd=folder, env=environment, capture_output=True, text=True, check=False)
            if run.returncode not in (0, 1, 3) or (words[0] == "extend" and run.returncode != 3):
                sys.exit(run.stdout + run.stderr)
            return int(run.stderr.split()[-1]) / 1024

        for words in before:
            peak_of(words)
        began = time.monotonic()
        peak = max(peak_of(words) for words in timed)
        return time.monotonic() - began, peak


for label, work in (("3 and 30 arms", arms), ("5 and 50 extensions", extensions), ("40 and 400 starts of a server", servers),
                    ("profiles of 5,000 and 50,000 kernels", profiles)):
    (small_seconds, small_peak), (seconds, peak) = cost_of(*work(1)), cost_of(*work(10))
    print(f"{label}: time {seconds / small_seconds:.1f}x ({seconds:.1f} s), memory {peak / small_peak:.1f}x ({peak:.0f} MB)", flush=True)
