# Three comparisons on the GPU, with the matrix product that comes with Pairbench: a gain, a control and a regression.
# Each arm gives the variables its own values; the workloads use them as {placeholders}.
format: 1
name: Matrix products on the GPU
device: auto
variables:
  matmul: pairbench-matmul

arms:
  baseline:
    variables: {kernel: naive, extra: 0}
  candidate:
    variables: {kernel: tiled, extra: 30}

max_seconds: 20

defaults:
  reader: json # the time comes from the GPU's own clock
  timeout_seconds: 60

workloads:
  - id: tiling
    title: Tiles in shared memory in place of the naive product
    role: primary # must improve by 5%
    command: ["{matmul}", --kernel, "{kernel}", --output, "{output_dir}/output.bin"] # the arms must agree on this file

  - id: same
    title: The same in both arms
    limit: 10% # a control may cost this much more; 3% is the default
    command: ["{matmul}", --seconds, 0.5]

  - id: extra
    title: Extra work in the candidate
    command: ["{matmul}", --seconds, 0.5, --extra, "{extra}"]
