# Two versions of a Triton kernel, each in a script that calls run(print_data=True) on its perf_report.
format: 1
name: triton
arms:
  baseline: {variables: {script: kernel_old.py}}
  candidate: {variables: {script: kernel.py}}
workloads:
  - id: kernel
    command: [python3, "{script}"]
    reader: triton
    # unit: GB/s  # the script's ylabel, which older versions of Triton do not print
    warmup_runs: 1 # compiles and tunes the kernel
    role: info
    metrics:
      - {case: "*/Triton*", role: control} # the other lines, such as Torch, are only reported
