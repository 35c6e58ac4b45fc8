# A project's pytest-benchmark tests, on main and in the working tree: no case may get more than 3% slower.
format: 1
name: pytest
device: cpu
arms:
  baseline: {revision: main}
  candidate: {revision: working-tree}
workloads:
  - id: benchmarks
    # {cases} selects those that still need pairs.
    command: [python3, -m, pytest, -p, "no:cacheprovider", --benchmark-only, -k, "{cases}", "--benchmark-json={output_dir}/results.json"]
    cwd: "{build_dir}"
    env: {PYTHONPATH: "{build_dir}/src:{build_dir}"} # so that each arm imports its own code
    report: "{output_dir}/results.json"
    reader: pytest-benchmark
