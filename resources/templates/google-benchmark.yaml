# Two builds of a Google Benchmark program: no case may get more than 3% slower.
format: 1
name: google-benchmark
device: cpu
arms:
  baseline: {variables: {bin: build-main}}
  candidate: {variables: {bin: build}}
workloads:
  - id: benchmarks
    # {cases} selects those that still need pairs.
    command: ["{bin}/benchmarks", "--benchmark_filter={cases}", "--benchmark_out={output_dir}/results.json"]
    report: "{output_dir}/results.json"
    reader: google-benchmark
