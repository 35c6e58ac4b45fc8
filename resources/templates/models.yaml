# llama-bench over models and toolbox back ends. `pairbench models` runs this plan, with the models and back
# ends that it finds in place of the matrix.
format: 1
name: models
variables: {model_dir: data/models, model_file: "{model_dir}/{model}.gguf", reps: 5, ubatch: 512}
# One model may spread over several GPUs, and some APUs always read as busy.
pin: false
wait_for_idle: false
on_disturbed: record
defaults:
  matrix: {model: [Qwen3-0.6B-Q8_0], backend: [llama-vulkan-radv, llama-vulkan-amdvlk]}
  wrapper: [toolbox, run, -c, "{backend}", --]
  grid: {row: "{model}", column: "{backend}"}
  reader: llama-bench
  timeout_seconds: none
workloads:
  - id: standard
    command: [/usr/sbin/llama-bench, -ngl, 99, -mmp, 0, -m, "{model_file}", -fa, 1, -r, "{reps}"]
  - id: longctx
    command: [/usr/sbin/llama-bench, -ngl, 99, -mmp, 0, -m, "{model_file}", -fa, 1,
              -p, 2048, -n, 32, -d, 32768, -ub, "{ubatch}", -r, 3]
# Where each known toolbox keeps llama-bench.
x-toolboxes:
  llama-vulkan-radv: /usr/sbin/llama-bench
  llama-vulkan-amdvlk: /usr/sbin/llama-bench
  llama-rocm-6.4.4: /usr/local/bin/llama-bench
  llama-rocm-7.2: /usr/local/bin/llama-bench
  llama-rocm7-nightlies: /usr/local/bin/llama-bench
# Settings by a glob of the back end's name; a later match wins.
x-backends:
  "*": {ubatch: 2048}
  "*vulkan*": {ubatch: 512}
  "*rocm*": {env: {ROCBLAS_USE_HIPBLASLT: "1"}}
