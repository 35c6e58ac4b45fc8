#!/usr/bin/python3
"""A real Google Benchmark suite of 120 cases with four planted regressions, judged at a limit of 5%.

Usage: tests/benchmarks/suite.py [TRIALS]. It needs Debian's libbenchmark-tools and python3-scipy, and exits with 1 when a target is missed.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import astuple, dataclass
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build"
SUITE = [str(BUILD / "tests/planted-suite"), "--benchmark_min_time=0.01", "--benchmark_format=json"]
LIMIT = 0.05


@dataclass
class Outcome:
    seconds: float
    named: int
    named_falsely: int
    decided: int


def outcome_of(seconds: float, named: list[str], decided: int) -> Outcome:
    planted = sum(name.endswith("/1900") for name in named)
    return Outcome(seconds, planted, len(named) - planted, decided)


def run_pairbench(folder: Path, flags: list[str], rival: Outcome | None = None) -> Outcome:
    """With `rival`, the outcome is that of the pair at which as many cases were decided, or of four times its time."""
    workload = {"id": "suite", "command": SUITE + flags, "env": {"SUITE_ARM": "{arm}"}, "reader": "auto", "limit": 1 + LIMIT}
    plan = folder / "plan.json"
    plan.write_text(json.dumps({"device": "cpu", "arms": {"baseline": {}, "candidate": {}}, "workloads": [workload]}))
    bound = ["--max-seconds", str(4 * rival.seconds)] if rival else []
    started = time.monotonic()
    run = subprocess.run([BUILD / "bin/pairbench", "run", plan, "--json", "--store", folder, *bound], capture_output=True, check=False)
    seconds = time.monotonic() - started
    summary = json.loads(run.stdout)
    decided = [one for one in summary["workloads"]["suite"]["metrics"] if one["verdict"] in ("accepted", "rejected")]
    if rival and len(decided) >= rival.decided:
        pairs = sorted(one["pairs"] for one in decided)[rival.decided - 1]
        decided = [one for one in decided if one["pairs"] <= pairs]
        with open(folder / "measurements" / summary["campaign"] / "runs.jsonl", encoding="utf-8") as journal:
            seconds = sum(record["elapsed_seconds"] for record in map(json.loads, journal) if record["pair"] < pairs)
    return outcome_of(seconds, [one["case"] for one in decided if one["verdict"] == "rejected"], len(decided))


def run_compare(folder: Path) -> Outcome:
    """compare.py draws no conclusion. A case counts as named when its U test is below 0.05 and its median beyond the limit."""
    started = time.monotonic()
    for arm in ("baseline", "candidate"):
        with open(folder / f"{arm}.json", "wb") as output:
            subprocess.run([*SUITE, "--benchmark_repetitions=10"], stdout=output, env={**os.environ, "SUITE_ARM": arm}, check=True)
    subprocess.run(
        [sys.executable, "/usr/share/benchmark/compare.py", "-d", "diff.json", "benchmarks", "baseline.json", "candidate.json"],
        cwd=folder, stdout=subprocess.DEVNULL, check=True)
    seconds = time.monotonic() - started
    rows = {row["name"]: row for row in json.loads((folder / "diff.json").read_text())}
    tested = [name for name, row in rows.items() if row["utest"] and name + "_median" in rows]
    named = [name for name in tested
             if rows[name]["utest"]["time_pvalue"] < 0.05 and rows[name + "_median"]["measurements"][0]["time"] > LIMIT]
    return outcome_of(seconds, named, len(tested))


def main() -> int:
    trials = []
    for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 3):
        with tempfile.TemporaryDirectory() as name:
            narrowed = run_pairbench(Path(name), [])
            trials.append((narrowed, run_pairbench(Path(name), ["--benchmark_filter=."], narrowed), run_compare(Path(name))))
            print(*trials[-1], file=sys.stderr, flush=True)
    print("| How | Seconds | Named, of 4 | Named falsely | Decided, of 120 |\n|---|---|---|---|---|")
    for title, outcomes in zip(("Undecided cases only", "Whole-suite pairs", "`compare.py`, 10 repetitions"), zip(*trials)):
        columns = zip(*map(astuple, outcomes))
        print(f"| {title} |", " | ".join(", ".join(f"{value:.0f}" for value in column) for column in columns), "|")
    share = statistics.median(narrowed.seconds / whole.seconds for narrowed, whole, _ in trials)
    print(f"\nThe median share of the time, at most: {share:.2f} (target: at most a third)")
    is_right = all(ours.named == 4 and ours.named_falsely == 0 and ours.decided >= 114 for ours, _, _ in trials)
    return 0 if is_right and share <= 1 / 3 else 1


if __name__ == "__main__":
    sys.exit(main())
