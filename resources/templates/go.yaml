# The benchmarks of a Go package, on main and in the working tree: no case may get more than 3% slower.
format: 1
name: go
device: cpu
build: {command: go test -c -o bench.test .}
arms:
  baseline: {revision: main}
  candidate: {revision: working-tree}
workloads:
  - id: benchmarks
    # {cases} selects those that still need pairs.
    command: ["{build_dir}/bench.test", "-test.run=^$", "-test.bench={cases}", -test.benchmem]
    cwd: "{build_dir}"
    reader: go
