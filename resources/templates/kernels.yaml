# A sweep over TIRx kernels on every free GPU. `pairbench kernels` runs this plan, with a workload for each
# entry of its workloads file.
format: 1
name: kernels
variables: {python: python3}
device: pool
idle_percent: 10
stranger_percent: 10
idle_timeout_seconds: 1000000000
retries: 5
# A card can look free and still fail at its first real work.
probe:
  - "{python}"
  - -c
  - |
    import torch
    square = torch.ones(512, 512, dtype=torch.float16, device="cuda")
    total = (square @ square)[0, 0].item()
    assert total == 512, "the product is wrong"
    print("PROBE_OK")
threshold_percent: 1
ours: [tir, tirx, "tir_*", "tirx_*"]
drift_percent: 3
drift_runs: 3
defaults:
  command: ["{python}", -m, tirx_kernels.bench, --kernel, "{kernel}", --config, "{config}",
            --json-file, "{output_dir}/result.json"]
  # The profiler writes a file of a fixed name into the working directory.
  cwd: "{scratch_dir}"
  report: "{output_dir}/result.json"
  reader: tir-bench
  unit: ms
  timeout_seconds: none
workloads:
  - id: gemm
    matrix: {kernel: [fp16_bf16_gemm], config: [fp16_1024x1024x1024, fp16_4096x4096x4096]}
