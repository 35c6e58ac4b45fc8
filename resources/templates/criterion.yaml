# A crate's Criterion benchmarks, on main and in the working tree: no case may get more than 3% slower.
format: 1
name: criterion
device: cpu
variables: {bench: benchmarks} # the name of its [[bench]] in Cargo.toml
build: {command: cargo bench --no-run}
arms:
  baseline: {revision: main}
  candidate: {revision: working-tree}
workloads:
  - id: benchmarks
    # {cases} selects those that still need pairs. Each run is one sample, so it may be short.
    command: [cargo, bench, --bench, "{bench}", --, "{cases}", --noplot, --warm-up-time, 1, --measurement-time, 2]
    cwd: "{build_dir}"
    env: {CRITERION_HOME: "{scratch_dir}"}
    identity: ["{build_dir}/Cargo.lock"]
    reader: criterion
