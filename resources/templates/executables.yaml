# Two builds of a program that prints one JSON object of costs. `pairbench executables` runs this plan.
format: 1
name: executables
variables: {samples: 31}
arms:
  baseline: {variables: {executable: ./baseline/stream_bench}}
  candidate: {variables: {executable: ./candidate/stream_bench}}
rule: ratio-of-medians
pairs: 5
wait_for_idle: false
on_disturbed: record
workloads:
  - id: stream_bench
    command: ["{executable}"]
    env: {HRX_BENCH_SAMPLES: "{samples}"}
    timeout_seconds: 60
    limit: 1.05
    reader: json
    metrics:
      # A difference can be near zero, so its ratio means nothing.
      - {name: graph_scheduling_difference_ns_per_kernel, unit: ns, role: info, optional: true}
      - {name: "*_gib_s", unit: GiB/s, better: higher, optional: true}
      - {name: "*_ns", unit: ns, optional: true}
      - {name: "*_us", unit: us, optional: true}
      - {name: "*_ms", unit: ms, optional: true}
      - {name: "*", better: lower}

# What an arm needs besides `runtime: FOLDER`.
x-arm-with-runtime:
  env: {HRX_RUNTIME_DIR: "{runtime}"}
  unset: [HRX_AMDF_LIBRARY, HRX_FABRIC_LIBRARY, HRX_LOOM_LIBRARY]
