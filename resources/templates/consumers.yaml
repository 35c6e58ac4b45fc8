# The saved binaries of ten programs built on hrx-rs. `pairbench consumers` runs this plan.
format: 1
name: consumers
variables:
  artifacts: "{plan_dir}/artifacts/consumer-migration"
  workspace: "{plan_dir}/.."
  bin: "{artifacts}/{arm}-bin"
  snapshot: ~/.cache/huggingface/hub/models--Comfy-Org--MiniMax-H3/snapshots/a98869194787969724c7425d95d0ed73ce9202af
arms: {baseline: {}, candidate: {}}
rule: median
pairs: 3
wait_for_idle: false
on_disturbed: record
inputs:
  - {file: "{artifacts}/inputs/arcface.rgb", pattern: ramp, count: 37632, step: 37}                 # 112 × 112 × 3
  - {file: "{artifacts}/inputs/dino.f32", pattern: sine, count: 150528, step: 0.037, amplitude: 0.6} # 3 × 224 × 224

defaults:
  role: info
  reader: json
  json_lines: true
  metrics: [{name: median_ms, positive: true}]
  env: {HF_HUB_OFFLINE: "1", HRX_OFFLINE: "1"}
  unset: [HRX_RUNTIME_DIR, HRX_LOOM_LIBRARY, HRX_GPU_LIBRARY, HRX_ROCR_LIBRARY, HRX_FABRIC_LIBRARY,
          HRX_AMDF_LIBRARY, HRX_NPU_LIBRARY]

workloads:
  - id: hrxdb
    command: ["{bin}/hrxdb/hrxdb-bench", --rows, 1000000, --dimensions, 384, --samples, 30, --k, 10,
              --output, "{output_dir}/report.json"]
    report: "{output_dir}/report.json"
    require:
      - {when: {path: /batch}, path: /batch, integer: true, min: 1, max: 64, message: invalid HRXDB report batch size}
      - {unless: {path: /batch, min: 2}, path: /trials, min_items: 1, max_items: 1,
         message: qualification requires one HRXDB schedule per workload}
    metrics:
      - {name: median_ms, positive: true, when: {path: /batch, min: 2}, path: /batch_median_ms}
      - {name: median_ms, positive: true, unless: {path: /batch, min: 2}, path: /trials/0/search_median_ms}

  - id: dinov3
    command: ["{bin}/dinov3-hrx/dinov3-hrx", --offline, --max-batch, 1, --input, "{artifacts}/inputs/dino.f32",
              --benchmark, 30, --output, "{output_dir}/output.f32"]

  - id: arcface
    command: ["{bin}/arcface-hrx/arcface-hrx", --offline, --max-batch, 1, --input, "{artifacts}/inputs/arcface.rgb",
              --benchmark, 30, --output, "{output_dir}/output.f32"]

  - id: dinov3_descriptors
    command: ["{bin}/dinov3-hrx/bench_descriptors", rgb, 4, 100, "{output_dir}/output.f32", --variant, vits16plus]

  - id: scrfd_detect
    command: ["{bin}/scrfd-hrx/bench_detect_batch", 6, 100, 1920, 1080, "{output_dir}/output.json"]

  - id: faceswap_resident
    command: ["{bin}/faceswap-hrx/bench_resident_pipeline", "{workspace}/faceswap-hrx/artifacts/benchmark-1080.png",
              "{workspace}/faceswap-hrx/artifacts/source-embedding.json", 256, "false", 30, "{output_dir}/output.rgb"]

  - id: scrfd
    command: ["{bin}/scrfd-hrx/scrfd-hrx", --offline, --max-batch, 1,
              --input, "{workspace}/scrfd-hrx/tests/fixtures/t1.png", --benchmark, 30,
              --output, "{output_dir}/output.json"]

  - id: h3_audio
    command: ["{bin}/h3-hrx/bench_runtime", "{snapshot}", "{output_dir}/output.f32"]

  - id: krea_generation
    command: ["{bin}/krea2-hrx/bench_runtime", "{output_dir}/output.rgb"]

  - id: qwen_generation
    command: ["{bin}/qwen-image-hrx/qwen-image", --offline, benchmark, --runs, 2,
              --prompt, a red ceramic cup on a wooden table, --width, 512, --height, 512, --steps, 2, --seed, 42,
              --vae-tiling, --output, "{output_dir}/output.png"]
    outputs: ["output*.png"]
    require:
      - {identical: "output*.png", message: Qwen repeated requests changed the generated image}
      - {when: {file: output.benchmark.json}, file: output.benchmark.json, min_items: 2,
         message: Qwen warm timing requires at least two requests}
      - {unless: {file: output.benchmark.json}, file: output.json}

# What an arm needs besides `runtime: FOLDER`, and the library that such a folder must hold.
x-arm-with-runtime: {env: {HRX_RUNTIME_DIR: "{runtime}"}}
x-runtime-library: libamdf.so
# The keys for a GPU that is reserved. A manifest needs them.
x-exclusive-device: {wait_for_idle: true, idle_percent: 0, idle_timeout_seconds: 30, on_busy: fail, on_disturbed: retry}
